#include "games/invaders/draw_gunners.h"

#include <stdio.h>

#include "core/tick_clock.h"
#include "draw/panel.h"
#include "games/invaders/gunners.h"
#include "sim/seat_badge.h"

const Picture INVADERS_BEAR_PICTURE = {"invaders/bear", 6, 1, BEAR_SIZE, BEAR_SIZE};
const Picture INVADERS_FRIEND_PICTURE = {"invaders/friend", 6, 1, BEAR_SIZE, BEAR_SIZE};

enum {
    PACE_TICKS = 6,
    RECOIL_TICKS = 7,
    KEYS_SHOWN_TICKS = 300,
    KEYS_ASIDE = 52,
    PLEA_Y = FLOOR_Y + 30, /* where it hides nothing */
    NOTE_WIDTH = 400,
    NOTE_MARGIN = 14,
};

static const float BUBBLE_RADIUS = 42.0f;
static const float FALLEN_DEGREES = -75.0f;
static const float FALLEN_SINK = 12.0f;

static GunnerPose pose_of(const Invaders *game, const Gunner *bear)
{
    if (game->phase == PHASE_HURT || bear->is_down) {
        return POSE_HIT;
    }
    if (game->phase == PHASE_CHEER) {
        return POSE_CHEERING;
    }
    const bool is_quick = held_has(&game->arms.held[bear - game->bears], PICKUP_QUICK);
    if (bear->reload_ticks > (is_quick ? QUICK_RELOAD_TICKS / 2 : RELOAD_TICKS - RECOIL_TICKS)) {
        return POSE_FIRING;
    }
    if (bear->x == bear->previous_x) {
        return POSE_IDLE;
    }
    return game->tick / PACE_TICKS % 2 == 0 ? POSE_STEP_LEFT : POSE_STEP_RIGHT;
}

static void draw_bubble(Vec2 center, float share, Color color, DrawList *list)
{
    draw_disc(list, center, BUBBLE_RADIUS, color_faded(color, 0.25f));
    draw_arc(list, center, BUBBLE_RADIUS, 4.0f, share, color);
}

/* On a pill, which is kept on the canvas. `lean` is -1 to end at `at`, and 1 to start there. */
static void draw_note(Vec2 at, float lean, TextStyle style, const char *text, DrawList *list)
{
    style.align = ALIGN_CENTER;
    style.width = NOTE_WIDTH;
    const int width = draw_measure_text(list, style, text).x + 2 * NOTE_MARGIN;
    const float half = 0.5f * (float)width;
    at.x = clamp_float(at.x + lean * half, half, CANVAS_WIDTH - half);
    panel_pill(list, box_around(at, width, round_to_int(style.size) + NOTE_MARGIN));
    draw_text(list, at, style, text);
}

/* A mat shows where the friend must stand, and a ring fills while it does. */
static void draw_plea(const Invaders *game, const Gunner *bear, Vec2 center, DrawList *list)
{
    draw_box(list, (Box){bear->x - RESCUE_REACH, FLOOR_Y - 4, 2 * RESCUE_REACH, 10}, 5.0f,
             COLOR_MINT);
    draw_bubble(center, (float)bear->rescue_ticks / RESCUE_TICKS, COLOR_MINT, list);
    char plea[64] = "Stand by me!";
    if (gunners_have_spare_life(game)) {
        const int seconds =
            (DOWN_TICKS - bear->down_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
        snprintf(plea, sizeof plea, "Stand by me, or we lose a life in %d", seconds);
    }
    draw_note((Vec2){center.x, PLEA_Y}, 0.0f, (TextStyle){.size = 24.0f, .color = COLOR_MINT}, plea,
              list);
}

static void draw_seat(const Invaders *game, int seat, Vec2 center, const Look *look, DrawList *list)
{
    const Gunner *const bear = &game->bears[seat];
    const PlayerNames *const names = &look->players[seat];
    seat_draw_badge(list, seat, (Vec2){center.x - 32.0f, FLOOR_Y - 12.0f});
    if (!bear->is_down && game->tick < KEYS_SHOWN_TICKS && look_wants_advice(look) &&
        names->move[0] != '\0') {
        const float lean = seat == 0 ? -1.0f : 1.0f;
        char keys[sizeof names->move + sizeof names->action + sizeof ", and "];
        snprintf(keys, sizeof keys, "%s, and %s", names->move, names->action);
        draw_note((Vec2){center.x + lean * KEYS_ASIDE, center.y}, lean,
                  (TextStyle){.size = 18.0f, .color = SEAT_COLORS[seat]}, keys, list);
    }
}

static void draw_bear(const Invaders *game, int seat, const Look *look, DrawList *list)
{
    const Gunner *const bear = &game->bears[seat];
    const Vec2 center = {lerp((float)bear->previous_x, (float)bear->x, look->blend),
                         FLOOR_Y - 0.5f * BEAR_SIZE};
    Image image = {seat == 0 ? &INVADERS_BEAR_PICTURE : &INVADERS_FRIEND_PICTURE,
                   (int)pose_of(game, bear), .center = center};
    if (bear->is_down) {
        image.degrees = FALLEN_DEGREES;
        image.center.y += FALLEN_SINK;
        draw_plea(game, bear, center, list);
    } else if (bear->safe_ticks > 0) {
        draw_bubble(center, (float)bear->safe_ticks / SAFE_TICKS, COLOR_SKY, list);
    }
    draw_image(list, image);
    if (game->bear_count > 1) {
        draw_seat(game, seat, center, look, list);
    }
}

/* One who is down is drawn first, so as not to hide its helper. */
void gunners_draw(const Invaders *game, const Look *look, DrawList *list)
{
    const int first = game->bears[1].is_down ? 1 : 0;
    for (int i = 0; i < game->bear_count; i++) {
        draw_bear(game, (first + i) % game->bear_count, look, list);
    }
}
