#include "games/bread/draw_bats.h"

#include <stdlib.h>

#include "core/angle.h"
#include "core/array.h"
#include "games/bread/draw_treats.h"
#include "games/bread/treats.h"
#include "sim/seat_badge.h"

/* For each seat, a row for each of LENGTHS: happy, then bumped. */
const Picture BREAD_BATS_PICTURE = {"bread/bats", 2, 6, BAGUETTE_WIDTH, BAT_HEIGHT};
static const int LENGTHS[] = {CROUTON_WIDTH, BAT_WIDTH, BAGUETTE_WIDTH};
static const Picture SHADOW = {"bread/bat_shadow", 1, 1, 144, 48};
static const Vec2 SHADOW_OFFSET = {3.0f, 7.0f};
static const Color SOFT_TINT = 0xffffff99U;
static const Color PICKLE_TINT = 0xb8f09affU;

enum {
    TRAIL_LENGTH = 4,
    AIM_DOTS = 5,
    FIZZ_GAP_DEGREES = 90,
    BORDER_PITCH = 24, /* of the dashes between two players' halves */
    KEYS_RISE = 150,   /* of a player's keys over the bat, clear of the aiming dots */
};

/* Stretches a picture that was drawn for a bat of `drawn_width` to suit this one. */
static Image fitted(const Picture *picture, int frame, Vec2 center, const Bat *bat, int drawn_width)
{
    const float width = (float)(picture->width * bat->width) / (float)drawn_width;
    return (Image){picture, frame, center, .size = {width, (float)picture->height}};
}

static void draw_loaf(const Bat *bat, int seat, Vec2 center, DrawList *list)
{
    int nearest = 0;
    for (int i = 1; i < COUNT_OF(LENGTHS); i++) {
        if (abs(LENGTHS[i] - bat->width) < abs(LENGTHS[nearest] - bat->width)) {
            nearest = i;
        }
    }
    const int frame = (seat * COUNT_OF(LENGTHS) + nearest) * BREAD_BATS_PICTURE.columns +
                      (bat->bump_ticks > 0 || bat->hurt_ticks > 0);
    draw_image(list, fitted(&SHADOW, 0, vec2_add(center, SHADOW_OFFSET), bat, BAT_WIDTH));
    draw_image(list, fitted(&BREAD_BATS_PICTURE, frame, center, bat, LENGTHS[nearest]));
}

/* Until the game's first serve. */
static void draw_keys(const Bread *game, int seat, Vec2 center, const Look *look, DrawList *list)
{
    const PlayerNames *const names = &look->players[seat];
    if (game->phase == PICNIC_SERVING && game->tick == game->phase_ticks &&
        look_wants_advice(look) && names->move[0] != '\0') {
        const Bat *const bat = &game->bats[seat];
        const Vec2 place = {(float)(bat->left_limit + bat->right_limit) / 2.0f,
                            center.y - KEYS_RISE};
        draw_textf(list, place,
                   (TextStyle){.size = 22.0f,
                               .color = SEAT_COLORS[seat],
                               .outline = COLOR_INK,
                               .align = ALIGN_CENTER},
                   "Player %d: %s, and %s", seat + 1, names->move, names->action);
    }
}

static void draw_bat(const Bread *game, int seat, const Look *look, DrawList *list)
{
    const Bat *const bat = &game->bats[seat];
    Vec2 center = vec2_lerp(point_to_vec2(bat->previous), point_to_vec2(bat->center), look->blend);
    center.y += 0.4f * (float)bat->bump_ticks;
    if (treat_is_held(game, TREAT_PEAS)) {
        draw_image(list,
                   (Image){&BREAD_PEA_PICTURE, PEA_STRAW, .center = {center.x, center.y - 21.0f}});
    }
    draw_loaf(bat, seat, center, list);
    if (treat_is_held(game, TREAT_JAM)) {
        draw_image(list, fitted(&BREAD_TOPPING_PICTURE, TOPPING_JAM, center, bat, BAT_WIDTH));
    }
    if (treat_is_held(game, TREAT_ICE)) {
        draw_image(list, fitted(&BREAD_TOPPING_PICTURE, TOPPING_ICE, center, bat, BAT_WIDTH));
    }
    if (game->bat_count > 1) {
        const float aside = (float)bat->width / 2.0f - 16.0f;
        seat_draw_badge(list, seat,
                        (Vec2){center.x + (seat == 0 ? -aside : aside), center.y + 12.0f});
        draw_keys(game, seat, center, look, list);
    }
}

void bats_draw(const Bread *game, const Look *look, DrawList *list)
{
    for (int y = BAT_HIGHEST_Y - BAT_HEIGHT / 2; y < FIELD_FLOOR && game->bat_count > 1;
         y += BORDER_PITCH) {
        draw_box(list, (Box){FIELD_MIDDLE - 2, y, 4, BORDER_PITCH / 2}, 2.0f,
                 color_faded(COLOR_CREAM, 0.4f));
    }
    for (int seat = 0; seat < game->bat_count; seat++) {
        draw_bat(game, seat, look, list);
    }
}

static void draw_aim(const Cheese *cheese, Vec2 center, DrawList *list)
{
    for (int dot = 1; dot <= AIM_DOTS; dot++) {
        const Vec2 place =
            vec2_add(center, vec2_scale(cheese->direction, 10.0f + 20.0f * (float)dot));
        draw_disc(list, place, 5.0f, COLOR_INK);
        draw_disc(list, place, 3.0f, COLOR_CREAM);
    }
}

static void draw_trail(const Cheese *cheese, Vec2 center, DrawList *list)
{
    const Vec2 motion = vec2_subtract(cheese->center, cheese->previous);
    const Color trail = cheese->is_toasted ? COLOR_AMBER : color_faded(COLOR_CREAM, 0.2f);
    for (int step = TRAIL_LENGTH; step > 0; step--) {
        draw_disc(list, vec2_subtract(center, vec2_scale(motion, (float)step)),
                  (float)(CHEESE_RADIUS - 2 * step), trail);
    }
}

/* Bubbles circle it. A plain ring would look like a drop's token. */
static void draw_fizz(Vec2 center, int tick, DrawList *list)
{
    for (int degrees = tick % FIZZ_GAP_DEGREES; degrees < 360; degrees += FIZZ_GAP_DEGREES) {
        const Vec2 way = vec2_scale(angle_direction((float)degrees), CHEESE_RADIUS + 7.0f);
        draw_ring(list, vec2_add(center, way), 5.0f, 2.0f, COLOR_CREAM);
    }
}

static void draw_cheese(const Bread *game, const Cheese *cheese, const Look *look, DrawList *list)
{
    const Vec2 center = vec2_lerp(cheese->previous, cheese->center, look->blend);
    const Color tint = treat_is_held(game, TREAT_SOFT)     ? SOFT_TINT
                       : treat_is_held(game, TREAT_PICKLE) ? PICKLE_TINT
                                                           : 0;
    if (game->phase == PICNIC_SERVING || cheese->stuck_ticks > 0) {
        draw_aim(cheese, center, list);
    } else {
        draw_trail(cheese, center, list);
    }
    if (cheese->is_toasted) {
        draw_disc(list, center, CHEESE_RADIUS + 5.0f, COLOR_AMBER);
    }
    if (treat_is_held(game, TREAT_FIZZ)) {
        draw_fizz(center, game->tick, list);
    }
    if (cheese->stuck_ticks > 0) {
        draw_arc(list, center, CHEESE_RADIUS + 6.0f, 4.0f, (float)cheese->stuck_ticks / JAM_TICKS,
                 COLOR_ROSE);
    }
    draw_image(list, (Image){&PICTURE_CHEESE, cheese->bump_ticks > 0, center, .tint = tint});
}

void cheeses_draw(const Bread *game, const Look *look, DrawList *list)
{
    const bool is_in_play = game->phase == PICNIC_SERVING || game->phase == PICNIC_RALLY;
    for (int i = 0; i < game->cheese_count && is_in_play; i++) {
        draw_cheese(game, &game->cheeses[i], look, list);
    }
}
