#include "games/invaders/bot_toys.h"

#include "games/invaders/antics.h"
#include "games/invaders/kinds.h"

enum {
    MARGIN_TICKS = 3, /* it does not count on the very first or last moment of an opening */
};

/* How far out of its way it goes for a toy that is doing this, in ticks. */
static const int APPEALS[ACT_COUNT] = {
    [PLANE_WOBBLING] = 10, [KNIGHT_GUARDING] = -20, [KNIGHT_LOWERING] = 15, [KNIGHT_FIRING] = 15,
    [FROG_WATCHING] = -10, [FROG_PANTING] = 25,     [JACK_PEEPING] = 20,    [JACK_OUT] = 20,
    [TINKER_LOOKING] = 30, [TINKER_MENDING] = 40,   [TINKER_ADMIRING] = 30, [SOLDIER_MARCHING] = 8,
    [TOP_RESTING] = 25,    [TOP_WINDING] = 25,
};
static const int BOMB_APPEAL_TICKS = 20;

Threat threat_of_shot(Vec2 tip, Vec2 velocity)
{
    return (Threat){tip, velocity, SHOT_WIDTH, FLOOR_Y, .minds_bricks = true};
}

static Threat threat_of_dive(const Toy *plane, Point start, int wait_ticks)
{
    const Point goal = plane->antics.goal;
    const Vec2 way = vec2_subtract(point_to_vec2(goal), point_to_vec2(start));
    return (Threat){toy_muzzle(plane), vec2_scale(way, 1.0f / (float)ACTS[PLANE_DIVING].ticks),
                    TOY_WIDTH, goal.y + TOY_HEIGHT / 2, .wait_ticks = wait_ticks};
}

static Threat threat_of_aim(const Toy *soldier)
{
    const Vec2 way = vec2_subtract(point_to_vec2(soldier->antics.goal), toy_muzzle(soldier));
    Threat threat = threat_of_shot(toy_muzzle(soldier),
                                   vec2_scale(vec2_normalize(way), SHOT_KINDS[SHOT_PELLET].speed));
    threat.wait_ticks = soldier->antics.ticks_left;
    return threat;
}

Threat threat_of_toy(const Toy *toy)
{
    switch (toy->kind == TOY_NONE ? ACT_NONE : toy->antics.act) {
    case PLANE_WOBBLING:
        return threat_of_dive(toy, toy->center, toy->antics.ticks_left);
    case PLANE_DIVING:
        return threat_of_dive(toy, toy->antics.start, 0);
    case SOLDIER_AIMING:
        return threat_of_aim(toy);
    default:
        return (Threat){0};
    }
}

bool toy_is_met_at_home(const Toy *toy)
{
    return !act_is_aimed(toy->antics.act) && toy->antics.act != SOLDIER_FIRING;
}

/* It knows how long an act lasts only if that is always the same. */
static int ticks_to_go(const Toy *toy)
{
    return ACTS[toy->antics.act].spare_ticks > 0 ? NEVER_TICKS : toy->antics.ticks_left;
}

/* How long until it is back in its place, and done with hiding. */
static int opens_in(const Toy *toy)
{
    const Act act = toy->antics.act;
    const bool is_out_of_place = toy->is_away && toy_is_met_at_home(toy);
    if (!is_out_of_place && (!antics_is_guarded(toy) || act == KNIGHT_GUARDING)) {
        return 0;
    }
    int ticks = ticks_to_go(toy) + MARGIN_TICKS;
    for (Act next = ACTS[act].next; ACTS[next].going != KEEPS_PLACE; next = ACTS[next].next) {
        ticks += ACTS[next].ticks;
    }
    return ticks;
}

static int shuts_in(const Toy *toy)
{
    switch (toy->antics.act) {
    case PLANE_WOBBLING:
    case SOLDIER_AIMING:
    case SOLDIER_FIRING:
    case JACK_OUT:
    case TOP_WINDING:
        return ticks_to_go(toy) - MARGIN_TICKS;
    case TOP_RESTING:
        return ticks_to_go(toy) + ACTS[TOP_WINDING].ticks - MARGIN_TICKS;
    default:
        return NEVER_TICKS;
    }
}

/* A frog has hopped before a second cork could come, so it is worth only one at a time. */
static int corks_needed(const Toy *toy)
{
    switch (toy->antics.act) {
    case DOLL_WHOLE:
        return 2; /* and then it looks to see which twin is left */
    case KNIGHT_GUARDING:
        return KNIGHT_SHIELD_CORKS - toy->antics.uses + 1;
    default:
        return toy->link > 0 ? 0 : 1;
    }
}

Prospect prospect_of_toy(const Toy *toy)
{
    return (Prospect){opens_in(toy), shuts_in(toy), corks_needed(toy),
                      toy->kind == TOY_BOMB ? BOMB_APPEAL_TICKS : APPEALS[toy->antics.act]};
}
