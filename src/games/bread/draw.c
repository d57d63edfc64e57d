#include "games/bread/draw.h"

#include "core/angle.h"
#include "core/array.h"
#include "core/ease.h"
#include "games/bread/draw_raider.h"
#include "games/bread/tomatoes.h"

const Picture BREAD_TOMATO_PICTURE = {"bread/tomato", 4, 3, CELL_WIDTH, CELL_HEIGHT};
const Picture BREAD_PEPPER_PICTURE = {"bread/pepper", 4, 1, 48, 56};
const Picture BREAD_LOAF_PICTURE = {"bread/life", 2, 1, 40, 40};
static const Picture CROCKERY = {"bread/crockery", 4, 1, CELL_WIDTH, CELL_HEIGHT};
static const Picture CELL_SHADOW = {"bread/shadow", 1, 1, 72, 52};
static const Picture BAT_SHADOW = {"bread/bat_shadow", 1, 1, 144, 48};
static const Picture SPLAT = {"bread/splat", 4, 1, 96, 96};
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
    TOMATO_HAPPY,
    TOMATO_BLINK,
    TOMATO_WORRIED,
    TOMATO_STRUCK
};
enum {
    SPECTATOR_WATCHING,
    SPECTATOR_BLINK,
    SPECTATOR_CHEERING,
    SPECTATOR_HIDING
};

enum {
    BLINK_EVERY_TICKS = 260,
    BLINK_TICKS = 8,
    STRUCK_TICKS = 14,
    SPLAT_TICKS = 50,
    FLAP_TICKS = 9,
    DEAL_TICKS = 24, /* a new layout drops into place */
    CHEERING_RUN = 4,
    SEAT_LAG_TICKS = 9, /* the second spectator is half a hop behind the first */
    WORRY_DISTANCE = 130,
    TRAIL_LENGTH = 4,
    AIM_DOTS = 5,
};

static bool is_blinking(const Bread *game, int who)
{
    return (game->tick + who * 97) % BLINK_EVERY_TICKS < BLINK_TICKS;
}

static int flap(const Bread *game)
{
    return game->tick / FLAP_TICKS % 2;
}

static bool was_struck(const Bread *game, int cell, int within_ticks)
{
    return game->struck_ticks[cell] > 0 && game->tick - game->struck_ticks[cell] < within_ticks;
}

static int tomato_face(const Bread *game, int cell, Vec2 center)
{
    if (was_struck(game, cell, STRUCK_TICKS)) {
        return TOMATO_STRUCK;
    }
    if (vec2_distance(center, game->cheeses[0].center) < WORRY_DISTANCE) {
        return TOMATO_WORRIED;
    }
    return is_blinking(game, cell) ? TOMATO_BLINK : TOMATO_HAPPY;
}

static void draw_splats(const Bread *game, DrawList *list)
{
    const float opacity = list->opacity;
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        if (game->layout.cells[cell] == CELL_EMPTY && was_struck(game, cell, SPLAT_TICKS)) {
            const float age = (float)(game->tick - game->struck_ticks[cell]) / SPLAT_TICKS;
            const Vec2 center = vec2_add(box_center(layout_cell_box(&game->layout, cell)),
                                         (Vec2){0.0f, 14.0f * age * age});
            list->opacity = opacity * 0.85f * (1.0f - age);
            draw_image(list, (Image){&SPLAT, cell % SPLAT.columns, center, .tint = COLOR_BERRY});
        }
    }
    list->opacity = opacity;
}

static Vec2 drawn_cell_center(const Bread *game, int cell, const Look *look)
{
    const bool is_new =
        game->rally_ticks == 0 && game->phase == PICNIC_SERVING && game->tick > game->phase_ticks;
    const float dealt =
        is_new ? ease_overshoot(((float)game->phase_ticks + look->blend) / DEAL_TICKS) : 1.0f;
    Vec2 center = box_center(layout_cell_box(&game->layout, cell));
    center.y -= CELL_HEIGHT * (1.0f - dealt);
    if (was_struck(game, cell, STRUCK_TICKS)) {
        center.x += 2.0f * angle_sine(70.0f * (float)(game->tick - game->struck_ticks[cell]));
    }
    return center;
}

static Vec2 drawn_bat_center(const Bat *bat, const Look *look)
{
    Vec2 center = vec2_lerp(point_to_vec2(bat->previous), point_to_vec2(bat->center), look->blend);
    center.y += 0.4f * (float)bat->bump_ticks;
    return center;
}

/* These come first, so that none falls on a neighbour. */
static void draw_shadows(const Bread *game, const Look *look, DrawList *list)
{
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        if (game->layout.cells[cell] != CELL_EMPTY) {
            const Vec2 center = drawn_cell_center(game, cell, look);
            draw_image(list, (Image){&CELL_SHADOW, .center = vec2_add(center, SHADOW_OFFSET)});
        }
    }
    const Vec2 bat = drawn_bat_center(&game->bats[0], look);
    draw_image(list, (Image){&BAT_SHADOW, .center = vec2_add(bat, SHADOW_OFFSET)});
}

static void draw_layout(const Bread *game, const Look *look, DrawList *list)
{
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        const int hits = game->layout.cells[cell];
        const Vec2 center = drawn_cell_center(game, cell, look);
        if (hits == CELL_CROCKERY) {
            const int pattern = (cell + cell / LAYOUT_COLUMNS) % CROCKERY.columns;
            draw_image(list, (Image){&CROCKERY, pattern, .center = center});
        } else if (hits != CELL_EMPTY) {
            const int frame =
                (hits - 1) % 3 * BREAD_TOMATO_PICTURE.columns + tomato_face(game, cell, center);
            draw_image(list, (Image){&BREAD_TOMATO_PICTURE, frame, .center = center});
        }
    }
    const int ripest = tomatoes_ripest(game);
    if (ripest >= 0) {
        const Box box = layout_cell_box(&game->layout, ripest);
        draw_box_outline(list, box_grown(box, 6), 20.0f, 7.0f, COLOR_INK);
        draw_box_outline(list, box_grown(box, 4), 18.0f, 3.0f, COLOR_HONEY);
        draw_text(
            list, (Vec2){box_center(box).x, (float)box.y - 16.0f},
            (TextStyle){
                .size = 18.0f, .color = COLOR_HONEY, .outline = COLOR_INK, .align = ALIGN_CENTER},
            "Ripe!");
    }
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
                      is_blinking(game, seat) ? SPECTATOR_BLINK : SPECTATOR_WATCHING, SEATS[seat],
                      .tint = is_night ? MOONLIGHT : 0, .flipped = seat > 0};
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
    draw_splats(game, list);
    draw_shadows(game, look, list);
    draw_layout(game, look, list);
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
