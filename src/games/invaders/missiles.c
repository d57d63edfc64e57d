#include "games/invaders/missiles.h"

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

void missiles_drop(Invaders *game, const Wave *wave, ShotKind kind, Vec2 from)
{
    const ShotTraits *const traits = &SHOT_KINDS[kind];
    const float speed = traits->speed * wave->shot_pace;
    const float fall_ticks = max_float((FLOOR_Y - from.y) / speed, 1.0f);
    const float drift = clamp_float(((float)game->bear.x - from.x) / fall_ticks, -traits->max_drift,
                                    traits->max_drift);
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
    move(&game->cork);
    for (int i = 0; i < MAX_FALLING; i++) {
        move(&game->falling[i]);
    }
}
