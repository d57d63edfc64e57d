#include "games/invaders/missiles.h"

#include "games/invaders/cues.h"
#include "games/invaders/gunners.h"
#include "games/invaders/kinds.h"

Box missile_box(const Missile *missile)
{
    if (!missile->in_play) {
        return (Box){0};
    }
    const Point tip = point_nearest(missile->position);
    const int length =
        max_int(SHOT_LENGTH, round_to_int(fabsf(missile->position.y - missile->previous.y)));
    return (Box){tip.x - SHOT_WIDTH / 2, missile->kind == SHOT_CORK ? tip.y : tip.y - length,
                 SHOT_WIDTH, length};
}

void missiles_fire(Invaders *game, int seat, Controls controls, Events *events)
{
    Gunner *const bear = &game->bears[seat];
    Missile *const cork = &game->corks[seat];
    if (controls_pressed(controls, BUTTON_ACTION)) {
        bear->trigger_ticks = TRIGGER_TICKS;
    }
    const bool wants_to = bear->trigger_ticks > 0 || controls_held(controls, BUTTON_ACTION);
    if (wants_to && !cork->in_play && bear->reload_ticks == 0) {
        const Vec2 muzzle = {(float)bear->x, MUZZLE_Y};
        *cork = (Missile){.in_play = true,
                          .kind = SHOT_CORK,
                          .position = muzzle,
                          .previous = muzzle,
                          .velocity = {0.0f, -SHOT_KINDS[SHOT_CORK].speed},
                          .owner = seat};
        game->corks_fired++;
        bear->trigger_ticks = 0;
        bear->reload_ticks = RELOAD_TICKS;
        events_add_at(events, &INVADERS_FIRE, muzzle);
    }
}

void missiles_drop(Invaders *game, const Wave *wave, ShotKind kind, Vec2 from)
{
    const ShotTraits *const traits = &SHOT_KINDS[kind];
    const float speed = traits->speed * wave->shot_pace;
    const float fall_ticks = max_float((FLOOR_Y - from.y) / speed, 1.0f);
    const Gunner *const bear = gunners_nearest(game, round_to_int(from.x));
    const float drift =
        clamp_float(((float)bear->x - from.x) / fall_ticks, -traits->max_drift, traits->max_drift);
    const int first = kind == SHOT_COG ? MAX_TOY_SHOTS : 0;
    const int end = kind == SHOT_COG ? MAX_FALLING : MAX_TOY_SHOTS;
    for (int i = first; i < end; i++) {
        if (!game->falling[i].in_play) {
            game->falling[i] = (Missile){.in_play = true,
                                         .kind = kind,
                                         .position = from,
                                         .previous = from,
                                         .velocity = {drift, speed}};
            return;
        }
    }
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
