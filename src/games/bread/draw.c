#include "games/bread/draw.h"

#include "core/angle.h"
#include "core/array.h"
#include "games/bread/draw_pieces.h"
#include "games/bread/draw_raider.h"

const Picture BREAD_PEPPER_PICTURE = {"bread/pepper", 4, 1, 48, 56};
const Picture BREAD_LOAF_PICTURE = {"bread/life", 2, 1, 40, 40};
static const Picture BAT_SHADOW = {"bread/bat_shadow", 1, 1, 144, 48};
const Picture BREAD_BEAR_PICTURE = {"bread/bear", 4, 1, 140, 140};
const Picture BREAD_ROOMS[BREAD_BACKDROP_COUNT] = {
    {"rooms/picnic_1", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
    {"rooms/picnic_2", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
    {"rooms/picnic_3", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
    {"rooms/picnic_4", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
};
static const Vec2 SEATS[] = {{76.0f, 620.0f}, {1204.0f, 620.0f}};
static const Vec2 SHADOW_OFFSET = {3.0f, 7.0f};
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
    TRAIL_LENGTH = 4,
    AIM_DOTS = 5,
};

static int flap(const Bread *game)
{
    return game->tick / FLAP_TICKS % 2;
}

static Vec2 drawn_bat_center(const Bat *bat, const Look *look)
{
    Vec2 center = vec2_lerp(point_to_vec2(bat->previous), point_to_vec2(bat->center), look->blend);
    center.y += 0.4f * (float)bat->bump_ticks;
    return center;
}

static void draw_bat_shadows(const Bread *game, const Look *look, DrawList *list)
{
    const Vec2 bat = drawn_bat_center(&game->bats[0], look);
    draw_image(list, (Image){&BAT_SHADOW, .center = vec2_add(bat, SHADOW_OFFSET)});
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

static void draw_cheese(const Bread *game, const Look *look, DrawList *list)
{
    const Cheese *const cheese = &game->cheeses[0];
    const Vec2 center = vec2_lerp(cheese->previous, cheese->center, look->blend);
    if (game->phase == PICNIC_SERVING) {
        for (int dot = 1; dot <= AIM_DOTS; dot++) {
            const Vec2 place =
                vec2_add(center, vec2_scale(cheese->direction, 10.0f + 20.0f * (float)dot));
            draw_disc(list, place, 5.0f, COLOR_INK);
            draw_disc(list, place, 3.0f, COLOR_CREAM);
        }
    } else if (game->phase == PICNIC_RALLY) {
        const Vec2 motion = vec2_subtract(cheese->center, cheese->previous);
        const Color trail = cheese->is_toasted ? COLOR_AMBER : color_faded(COLOR_CREAM, 0.2f);
        for (int step = TRAIL_LENGTH; step > 0; step--) {
            draw_disc(list, vec2_subtract(center, vec2_scale(motion, (float)step)),
                      (float)(CHEESE_RADIUS - 2 * step), trail);
        }
        if (cheese->is_toasted) {
            draw_disc(list, center, CHEESE_RADIUS + 5.0f, COLOR_AMBER);
        }
    } else {
        return;
    }
    draw_image(list, (Image){&PICTURE_CHEESE, game->bats[0].bump_ticks > 0, .center = center});
}

static void draw_bat(const Bat *bat, const Look *look, DrawList *list)
{
    const Vec2 center = drawn_bat_center(bat, look);
    draw_image(list,
               (Image){&PICTURE_BAT, bat->bump_ticks > 0 || bat->hurt_ticks > 0, .center = center});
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
        } else if (game->phase == PICNIC_CLEARED || game->cheeses[0].run >= CHEERING_RUN) {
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
    draw_bat_shadows(game, look, list);
    pieces_draw(game, look, list);
    raider_draw(game, look, list);
    draw_pepper(game, look, list);
    draw_bat(&game->bats[0], look, list);
    for (int i = 0; i < TANGERINE_COUNT; i++) {
        draw_tangerine(game, &game->tangerines[i], look, list);
    }
    if (game->loaf.mood == MOOD_AWAKE) {
        const Vec2 center = drawn_center(&game->loaf, look);
        draw_timer(center, (float)game->loaf.ticks / LOAF_TICKS, COLOR_MINT, list);
        draw_image(list, (Image){&BREAD_LOAF_PICTURE, flap(game), .center = center});
    }
    draw_cheese(game, look, list);
}
