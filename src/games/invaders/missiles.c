#include "games/invaders/missiles.h"

#include "games/invaders/cues.h"
#include "games/invaders/gunners.h"
#include "games/invaders/kinds.h"

static const float SPREAD_SLOPE = 0.2f; /* sideways, for each pixel up */

Box missile_box(const Missile *missile)
{
    if (!missile->in_play) {
        return (Box){0};
    }
    const Point tip = point_nearest(missile->position);
    if (missile->kind == SHOT_CORK && missile->velocity.x != 0.0f) {
        return (Box){tip.x - SHOT_WIDTH / 2, tip.y, SHOT_WIDTH, CORK_NOSE_LENGTH};
    }
    const int length =
        max_int(SHOT_LENGTH, round_to_int(fabsf(missile->position.y - missile->previous.y)));
    return (Box){tip.x - SHOT_WIDTH / 2, missile->kind == SHOT_CORK ? tip.y : tip.y - length,
                 SHOT_WIDTH, length};
}

int missiles_room(const Invaders *game, int seat)
{
    const bool is_quick = held_has(&game->arms.held[seat], PICKUP_QUICK);
    int room = 1 + game->arms.spare_corks + (is_quick ? QUICK_SPARE_CORKS : 0);
    for (int i = 0; i < MAX_CORKS; i++) {
        const Missile *const cork = &game->corks[i];
        if (cork->in_play && cork->owner == seat && !cork->is_extra) {
            room--;
        }
    }
    return room;
}

static bool can_fire(const Invaders *game, int seat)
{
    return missiles_room(game, seat) > 0 && game->bears[seat].reload_ticks == 0;
}

static void launch(Invaders *game, int seat, Vec2 muzzle, float slope)
{
    const Held *const held = &game->arms.held[seat];
    const float speed = SHOT_KINDS[SHOT_CORK].speed;
    for (int i = 0; i < MAX_CORKS; i++) {
        if (!game->corks[i].in_play) {
            game->corks[i] =
                (Missile){.in_play = true,
                          .kind = SHOT_CORK,
                          .position = muzzle,
                          .previous = muzzle,
                          .velocity = {slope * speed, -speed},
                          .owner = seat,
                          .pierces = held_has(held, PICKUP_PIERCING) ? CORK_PIERCES : 0,
                          .bounces = held_has(held, PICKUP_BOUNCING) ? CORK_BOUNCES : 0,
                          .is_extra = slope != 0.0f};
            return;
        }
    }
}

void missiles_fire(Invaders *game, int seat, Controls controls, Events *events)
{
    Gunner *const bear = &game->bears[seat];
    const Held *const held = &game->arms.held[seat];
    if (controls_pressed(controls, BUTTON_ACTION)) {
        bear->trigger_ticks = TRIGGER_TICKS;
    }
    const bool wants_to = bear->trigger_ticks > 0 || controls_held(controls, BUTTON_ACTION);
    if (!wants_to || !can_fire(game, seat)) {
        return;
    }
    const Vec2 muzzle = {(float)bear->x, MUZZLE_Y};
    launch(game, seat, muzzle, 0.0f);
    if (held_has(held, PICKUP_SPREAD)) {
        launch(game, seat, muzzle, -SPREAD_SLOPE);
        launch(game, seat, muzzle, SPREAD_SLOPE);
    }
    game->corks_fired++;
    bear->trigger_ticks = 0;
    bear->reload_ticks = held_has(held, PICKUP_QUICK) ? QUICK_RELOAD_TICKS : RELOAD_TICKS;
    events_add_at(events, &INVADERS_FIRE, muzzle);
}

static void add_falling(Invaders *game, bool is_volley, ShotKind kind, Vec2 from, Vec2 velocity)
{
    const int first = is_volley ? 0 : MAX_TOY_SHOTS;
    const int end = is_volley ? MAX_TOY_SHOTS : MAX_FALLING;
    for (int i = first; i < end; i++) {
        if (!game->falling[i].in_play) {
            game->falling[i] = (Missile){.in_play = true,
                                         .kind = kind,
                                         .position = from,
                                         .previous = from,
                                         .velocity = velocity};
            return;
        }
    }
}

/* A shot from low down is slowed, so that there is still time to step aside. */
static float fall_speed(const Wave *wave, const ShotTraits *traits, float from_y)
{
    const float usual = traits->speed * wave->shot_pace;
    if (wave->dodge_ticks == 0) {
        return usual;
    }
    const float height = FLOOR_Y - BEAR_BODY_HEIGHT - from_y;
    return min_float(usual, max_float(height / (float)wave->dodge_ticks, SLOWEST_FALL));
}

void missiles_drop(Invaders *game, const Wave *wave, ShotKind kind, Vec2 from)
{
    const ShotTraits *const traits = &SHOT_KINDS[kind];
    const float speed = fall_speed(wave, traits, from.y);
    const float fall_ticks = max_float((FLOOR_Y - from.y) / speed, 1.0f);
    const Gunner *const bear = gunners_nearest(game, round_to_int(from.x));
    const float drift =
        clamp_float(((float)bear->x - from.x) / fall_ticks, -traits->max_drift, traits->max_drift);
    add_falling(game, kind != SHOT_COG, kind, from, (Vec2){drift, speed});
}

void missiles_throw(Invaders *game, ShotKind kind, Vec2 from, Vec2 direction)
{
    add_falling(game, false, kind, from,
                vec2_scale(vec2_normalize(direction), SHOT_KINDS[kind].speed));
}

static void move(Missile *missile)
{
    if (missile->in_play) {
        missile->previous = missile->position;
        missile->position = vec2_add(missile->position, missile->velocity);
    }
}

void missiles_move(Invaders *game)
{
    for (int i = 0; i < MAX_CORKS; i++) {
        move(&game->corks[i]);
    }
    for (int i = 0; i < MAX_FALLING; i++) {
        move(&game->falling[i]);
    }
}
