#include "games/bread/draw.h"

#include "core/angle.h"
#include "core/array.h"
#include "games/bread/cheese.h"
#include "games/bread/draw_bats.h"
#include "games/bread/draw_pieces.h"
#include "games/bread/draw_raider.h"
#include "games/bread/draw_treats.h"

const Picture BREAD_PEPPER_PICTURE = {"bread/pepper", 4, 1, 48, 56};
const Picture BREAD_LOAF_PICTURE = {"bread/life", 2, 1, 40, 40};
const Picture BREAD_BEAR_PICTURE = {"bread/bear", 4, 1, 140, 140};
const Picture BREAD_ROOMS[BREAD_BACKDROP_COUNT] = {
    {"rooms/picnic_1", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
    {"rooms/picnic_2", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
    {"rooms/picnic_3", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
    {"rooms/picnic_4", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
};
static const Vec2 SEATS[] = {{76.0f, 620.0f}, {1204.0f, 620.0f}};
static const Color MOONLIGHT = 0x8f8cc4ffU;

enum {
    SPECTATOR_WATCHING,
    SPECTATOR_BLINK,
    SPECTATOR_CHEERING,
    SPECTATOR_HIDING
};

enum {
    FLAP_TICKS = 9,
    CHEERING_RUN = 4,
    SEAT_LAG_TICKS = 9, /* the second spectator is half a hop behind the first */
};

static int flap(const Bread *game)
{
    return game->tick / FLAP_TICKS % 2;
}

static Vec2 drawn_center(const Visitor *visitor, const Look *look)
{
    return vec2_lerp(visitor->previous, visitor->center, look->blend);
}

static void draw_timer(Vec2 center, float share, Color color, DrawList *list)
{
    draw_arc(list, center, 40.0f, 8.0f, share, COLOR_INK);
    draw_arc(list, center, 38.0f, 4.0f, share, color);
}

static void draw_tangerine(const Bread *game, const Visitor *tangerine, const Look *look,
                           DrawList *list)
{
    const Vec2 center = drawn_center(tangerine, look);
    if (tangerine->mood == MOOD_WAKING) {
        const float woken = 1.0f - (float)tangerine->ticks / TANGERINE_WARNING_TICKS;
        draw_disc(list, center, 36.0f, color_faded(COLOR_NIGHT, 0.75f));
        draw_timer(center, woken, COLOR_HONEY, list);
        draw_image(list, (Image){&PICTURE_TANGERINE, woken > 0.5f, .center = center});
    } else if (tangerine->mood == MOOD_AWAKE) {
        draw_image(list, (Image){&PICTURE_TANGERINE, 2 + flap(game), .center = center});
    }
}

static void draw_pepper(const Bread *game, const Look *look, DrawList *list)
{
    const Visitor *const pepper = &game->pepper;
    const Vec2 center = drawn_center(pepper, look);
    int frame = game->tick / (3 * FLAP_TICKS) % 2;
    if (pepper->mood == MOOD_WAKING) {
        draw_timer(center, 1.0f - (float)pepper->ticks / PEPPER_WARNING_TICKS, COLOR_HONEY, list);
        draw_text(
            list, (Vec2){center.x, center.y - 58.0f},
            (TextStyle){
                .size = 20.0f, .color = COLOR_CREAM, .outline = COLOR_INK, .align = ALIGN_CENTER},
            "Keep clear!");
    } else if (pepper->mood == MOOD_AWAKE) {
        draw_timer(center, (float)pepper->ticks / PEPPER_DEADLY_TICKS, COLOR_BERRY, list);
        frame = 2 + (look->calm ? 0 : flap(game));
    }
    draw_image(list, (Image){&BREAD_PEPPER_PICTURE, frame, .center = center});
}

static void draw_spectators(const Bread *game, bool is_night, DrawList *list)
{
    for (int seat = 0; seat < COUNT_OF(SEATS); seat++) {
        Image bear = {&BREAD_BEAR_PICTURE,
                      bread_is_blinking(game, seat) ? SPECTATOR_BLINK : SPECTATOR_WATCHING,
                      SEATS[seat], .tint = is_night ? MOONLIGHT : 0, .flipped = seat > 0};
        const int lag = seat * SEAT_LAG_TICKS;
        if (game->phase == PICNIC_LIFE_LOST && game->phase_ticks >= lag) {
            bear.frame = SPECTATOR_HIDING;
        } else if (game->phase == PICNIC_CLEARED || cheeses_best_run(game) >= CHEERING_RUN) {
            bear.frame = SPECTATOR_CHEERING;
            bear.center.y -= 10.0f * fabsf(angle_sine(10.0f * (float)((game->tick + lag) % 36)));
        }
        draw_image(list, bear);
    }
}

void bread_draw(const Bread *game, const BreadStage *stage, const Look *look, DrawList *list)
{
    const int backdrop = bread_level_now(game, stage)->backdrop;
    draw_backdrop(list, &BREAD_ROOMS[backdrop]);
    draw_spectators(game, backdrop == BREAD_NIGHT, list);
    pieces_draw(game, look, list);
    treats_draw(game, look, list);
    raider_draw(game, look, list);
    draw_pepper(game, look, list);
    bats_draw(game, look, list);
    for (int i = 0; i < TANGERINE_COUNT; i++) {
        draw_tangerine(game, &game->tangerines[i], look, list);
    }
    if (game->loaf.mood == MOOD_AWAKE) {
        const Vec2 center = drawn_center(&game->loaf, look);
        draw_timer(center, (float)game->loaf.ticks / LOAF_TICKS, COLOR_MINT, list);
        draw_image(list, (Image){&BREAD_LOAF_PICTURE, flap(game), .center = center});
    }
    cheeses_draw(game, look, list);
}
