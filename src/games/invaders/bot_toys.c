#include "games/invaders/bot_toys.h"

Threat threat_of_shot(Vec2 tip, Vec2 velocity)
{
    return (Threat){tip, velocity, SHOT_WIDTH, FLOOR_Y, .minds_bricks = true};
}

Threat threat_of_toy(const Toy *toy)
{
    (void)toy;
    return (Threat){0};
}

Prospect prospect_of_toy(const Toy *toy)
{
    return (Prospect){0, NEVER_TICKS, 1, toy->kind == TOY_BOMB ? 20 : 0};
}
