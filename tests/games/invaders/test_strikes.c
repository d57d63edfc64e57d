/* Any shot, at any speed, against a model that creeps along its path and looks at every step. */
#include <string.h>

#include "core/angle.h"
#include "games/invaders/cues.h"
#include "games/invaders/fixture.h"
#include "games/invaders/giant_fight.h"
#include "games/invaders/hits.h"
#include "games/invaders/kinds.h"
#include "games/invaders/march.h"
#include "games/invaders/missiles.h"

enum {
    SHOTS = 1500
};

static const float CREEP = 0.125f;
static const float WOBBLE =
    0.2f; /* a path that tells another story this far aside is too close to call */
static const float TOLERANCE = 1.0f;

typedef struct {
    StruckKind kind;
    int index;
    Box box;
    float distance;
} Thing;

typedef struct {
    Thing things[TOY_COUNT + MAX_FALLING + 1];
    int count;
} Things;

static void add_box(Things *boxes, Box near, StruckKind kind, int index, Box box)
{
    if (box_overlaps(near, box)) {
        boxes->things[boxes->count++] = (Thing){kind, index, .box = box};
    }
}

static Things boxes_near(const Invaders *game, Vec2 from, Vec2 to)
{
    const Box near = box_grown(
        box_around(vec2_lerp(from, to, 0.5f), (int)fabsf(to.x - from.x), (int)fabsf(to.y - from.y)),
        8);
    Things boxes = {0};
    for (int i = 0; i < MAX_FALLING; i++) {
        add_box(&boxes, near, STRUCK_FALLING, i, missile_box(&game->falling[i]));
    }
    for (int i = 0; i < TOY_COUNT; i++) {
        add_box(&boxes, near, STRUCK_TOY, i, toy_box(&game->march.toys[i]));
    }
    add_box(&boxes, near, STRUCK_FLYER, 0, flyer_box(&game->flyer));
    return boxes;
}

static bool nose_is_in(Vec2 tip, Box box)
{
    return tip.x + 4 > (float)box.x && tip.x - 4 < (float)(box.x + box.w) &&
           tip.y + 3 > (float)box.y && tip.y < (float)(box.y + box.h);
}

static bool is_solid(Mask mask, Point corner, Vec2 tip)
{
    return mask_is_solid(&mask,
                         (Point){(int)floorf(tip.x) - corner.x, (int)floorf(tip.y) - corner.y});
}

static Thing wall_at(const Invaders *game, Vec2 tip)
{
    for (int i = 0; i < SHIELD_COUNT && tip.y >= SHIELD_TOP; i++) {
        if (is_solid(shield_mask(&game->shields[i]), game->shields[i].position, tip)) {
            return (Thing){STRUCK_SHIELD, .index = i};
        }
    }
    if (game->giant.kind != GIANT_NONE &&
        is_solid(giant_mask(&game->giant), game->giant.corner, tip)) {
        return (Thing){.kind = STRUCK_GIANT};
    }
    const bool is_out =
        tip.x < FIELD_LEFT || tip.x > FIELD_RIGHT || tip.y < FIELD_TOP || tip.y > FLOOR_Y;
    return (Thing){.kind = is_out ? STRUCK_EDGE : STRUCK_NOTHING};
}

/* Everything on the path in turn, as far as the first pixel or edge. */
static Things creep(const Invaders *game, const Missile *cork, float aside)
{
    const Vec2 way = vec2_normalize(cork->velocity);
    const Vec2 from = vec2_add(cork->previous, (Vec2){way.y * aside, -way.x * aside});
    const int steps = (int)((vec2_length(cork->velocity) + 4 * aside) / CREEP);
    Things boxes = boxes_near(game, cork->previous, cork->position);
    Things met = {0};
    for (int step = 0; step <= steps && met.count <= cork->pierces + MAX_FALLING; step++) {
        const float distance = CREEP * (float)step;
        const Vec2 tip = vec2_add(from, vec2_scale(way, distance));
        for (int i = 0; i < boxes.count; i++) {
            if (nose_is_in(tip, boxes.things[i].box)) {
                boxes.things[i].distance = distance;
                met.things[met.count++] = boxes.things[i];
                boxes.things[i--] = boxes.things[--boxes.count];
            }
        }
        Thing wall = wall_at(game, tip);
        if (wall.kind != STRUCK_NOTHING) {
            wall.distance = distance;
            met.things[met.count++] = wall;
            break;
        }
    }
    return met;
}

static bool is_clear_cut(const Things *met, const Things *other)
{
    bool agrees = met->count == other->count;
    for (int i = 0; agrees && i < met->count; i++) {
        const Thing thing = met->things[i];
        agrees = thing.kind == other->things[i].kind && thing.index == other->things[i].index &&
                 fabsf(thing.distance - other->things[i].distance) < TOLERANCE - CREEP &&
                 (i == 0 || thing.distance - met->things[i - 1].distance > 2 * CREEP);
    }
    return agrees;
}

static Vec2 anywhere(Rng *rng)
{
    const float x = rng_float(rng, FIELD_LEFT + 1, FIELD_RIGHT - 1);
    return (Vec2){x, rng_float(rng, FIELD_TOP + 1, FLOOR_Y - 1)};
}

/* Toys of every kind and falling shots lie anywhere: over each other, the castles and the boss. */
static Battle jumble(Rng *rng, GiantKind giant)
{
    Wave wave = plain_wave();
    wave.giant = giant;
    for (int i = 0; i < TOY_ROWS * TOY_COLUMNS; i += 2) {
        const int last = i % 4 == 0 ? TOY_DUCK : TOY_KIND_COUNT - 1;
        wave.toys[i / TOY_COLUMNS][i % TOY_COLUMNS] = (uint8_t)rng_int(rng, TOY_ROBOT, last);
    }
    Battle battle = battle_of(wave, 1);
    Invaders *const game = &battle.game;
    for (int i = 0; i < TOY_COUNT; i++) {
        game->march.toys[i].center = point_nearest(anywhere(rng));
    }
    for (int i = 0; i < 12; i++) {
        const Vec2 tip = anywhere(rng);
        game->falling[i] =
            (Missile){true, i % 3 == 0 ? SHOT_MARBLE : SHOT_DART, tip, .previous = tip};
        shields_blast(game->shields, (Point){(int)tip.x, SHIELD_TOP + 5 * i}, 14);
    }
    game->flyer = (Flyer){.direction = 1, .x = rng_int(rng, FIELD_LEFT, FIELD_RIGHT)};
    return battle;
}

static Missile any_cork(Rng *rng)
{
    Missile cork = {true, SHOT_CORK, .previous = anywhere(rng)};
    const Vec2 way =
        rng_int(rng, 0, 3) == 0 ? (Vec2){0, -1} : angle_direction(rng_float(rng, 0, 360));
    const float fastest = rng_int(rng, 0, 1) == 0 ? 60.0f : 700.0f;
    cork.velocity = vec2_scale(way, rng_float(rng, 1, fastest));
    cork.position = vec2_add(cork.previous, cork.velocity);
    cork.pierces = CORK_PIERCES * rng_int(rng, 0, 1);
    cork.bounces = CORK_BOUNCES * rng_int(rng, 0, 1);
    return cork;
}

static bool is_plain(const Toy *toy)
{
    return toy->kind >= TOY_ROBOT && toy->kind <= TOY_DUCK;
}

/* Plays the model's story on `expected`. Returns false at a thing with rules of its own, which
 * a cork that pierces may or may not pass. */
static bool foretell(Invaders *expected, const Things *met, Missile *cork)
{
    for (int i = 0; i < met->count; i++) {
        const Thing thing = met->things[i];
        if (thing.kind == STRUCK_TOY && is_plain(&expected->march.toys[thing.index])) {
            expected->score += 10 * (int)expected->march.toys[thing.index].kind;
            expected->march.toys[thing.index].kind = TOY_NONE;
            if (cork->pierces-- > 0) {
                continue;
            }
            cork->in_play = cork->bounces > 0;
            return true;
        }
        if (thing.kind == STRUCK_FALLING && expected->falling[thing.index].kind == SHOT_DART) {
            expected->score += 5;
            expected->falling[thing.index].in_play = false;
            if (cork->pierces > 0) {
                continue;
            }
        }
        cork->in_play =
            thing.kind == STRUCK_EDGE && cork->bounces > 0 &&
            cork->previous.y + vec2_normalize(cork->velocity).y * thing.distance <= FLOOR_Y;
        return thing.kind != STRUCK_TOY && thing.kind != STRUCK_GIANT && thing.kind != STRUCK_FLYER;
    }
    return true;
}

static bool was_met(const Things *met, int most, StruckKind kind, int index)
{
    for (int i = 0; i < min_int(met->count, most); i++) {
        if (met->things[i].kind == kind && met->things[i].index == index) {
            return true;
        }
    }
    return false;
}

/* A cork that does not pierce changes the first thing on its path, and nothing else. */
static void check_only_the_first_changed(const Invaders *before, const Invaders *after,
                                         const Things *met)
{
    for (int i = 0; i < TOY_COUNT; i++) {
        if (!was_met(met, 1, STRUCK_TOY, i)) {
            assert_memory_equal(&after->march.toys[i], &before->march.toys[i], sizeof(Toy));
        }
    }
    for (int i = 0; i < SHIELD_COUNT; i++) {
        const bool is_chipped = memcmp(after->shields[i].words, before->shields[i].words,
                                       sizeof before->shields[i].words) != 0;
        assert_int_equal(is_chipped, was_met(met, 1, STRUCK_SHIELD, i));
    }
    if (!was_met(met, 1, STRUCK_GIANT, 0)) {
        assert_int_equal(memcmp(after->giant.words, before->giant.words, sizeof after->giant.words),
                         0);
    }
    assert_int_equal(after->flyer.direction == 0, was_met(met, 1, STRUCK_FLYER, 0));
}

static void check_resolution(const Invaders *before, Missile cork, const Things *met)
{
    Invaders after = *before;
    Invaders expected = *before;
    after.corks[0] = cork;
    hits_resolve_corks(&after, &(Events){0});
    if (cork.pierces == 0) {
        check_only_the_first_changed(before, &after, met);
    }
    if (!foretell(&expected, met, &cork)) {
        return;
    }
    assert_int_equal(after.corks[0].in_play, cork.in_play);
    assert_int_equal(after.score, expected.score);
    for (int i = 0; i < TOY_COUNT; i++) {
        assert_int_equal(after.march.toys[i].kind, expected.march.toys[i].kind);
    }
    for (int i = 0; i < MAX_FALLING; i++) {
        assert_int_equal(after.falling[i].in_play, expected.falling[i].in_play);
    }
}

static void a_cork_stops_at_the_first_solid_thing_unless_it_pierces(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(17);
    int firsts[STRUCK_KIND_COUNT] = {0};
    Battle battle;
    for (int shot = 0; shot < SHOTS; shot++) {
        if (shot % 50 == 0) {
            battle = jumble(&rng, (GiantKind)(shot / 50 % GIANT_KIND_COUNT));
        }
        const Invaders *const game = &battle.game;
        const Missile cork = any_cork(&rng);
        const Things met = creep(game, &cork, 0);
        const Things left = creep(game, &cork, -WOBBLE);
        const Things right = creep(game, &cork, WOBBLE);
        if (!is_clear_cut(&met, &left) || !is_clear_cut(&met, &right)) {
            continue;
        }
        const Strike strike = strike_find(game, &cork, cork.previous, cork.position);
        assert_int_equal(strike.kind, met.things[0].kind);
        assert_int_equal(strike.index, met.things[0].index);
        if (strike.kind != STRUCK_NOTHING) {
            check_near("distance", vec2_distance(cork.previous, strike.tip), met.things[0].distance,
                       TOLERANCE);
        }
        check_resolution(game, cork, &met);
        firsts[strike.kind]++;
    }
    for (int kind = 0; kind < STRUCK_KIND_COUNT; kind++) {
        assert_in_range(firsts[kind], 10, SHOTS);
    }
}

static void a_cork_that_creeps_through_any_toy_scores_at_most_once(void **state)
{
    (void)state;
    for (int kind = TOY_ROBOT; kind < TOY_KIND_COUNT; kind++) {
        for (int x = FIELD_MIDDLE - 24; x <= FIELD_MIDDLE + 24; x += 8) {
            Wave wave = plain_wave();
            wave.corks = 2;
            wave.toys[0][5] = (uint8_t)kind;
            Battle battle = battle_of(wave, 1);
            const Vec2 below = {(float)x, 190};
            battle.game.corks[0] = (Missile){true,
                                             SHOT_CORK,
                                             below,
                                             below,
                                             {0, -1},
                                             .pierces = CORK_PIERCES,
                                             .bounces = CORK_BOUNCES};
            int scores = 0;
            for (int tick = 0; tick < 60; tick++) {
                const int before = battle.game.score;
                missiles_move(&battle.game);
                hits_resolve_corks(&battle.game, &(Events){0});
                scores += battle.game.score != before;
            }
            assert_in_range(scores, is_plain(&(Toy){.kind = (ToyKind)kind}), 1);
            assert_in_range(battle.game.score, 0, TOY_KINDS[kind].points);
            assert_in_range(battle.game.corks[0].pierces, CORK_PIERCES - 1, CORK_PIERCES);
        }
    }
}

static void two_bears_with_every_weapon_score_each_toy_once(void **state)
{
    (void)state;
    const Controls firing = {.held = 1U << BUTTON_ACTION};
    for (uint32_t seed = 1; seed <= 4; seed++) {
        Rng rng = rng_from_seed(seed);
        Wave wave = plain_wave();
        wave.corks = MOST_CORKS_EACH;
        memset(wave.toys, TOY_MOUSE, sizeof wave.toys);
        Battle battle = battle_of(wave, 2);
        battle.game.flyer.wait_ticks = INT32_MAX;
        for (int turn = 0; turn < 300 && battle.game.phase == PHASE_BATTLE; turn++) {
            const int x = rng_int(&rng, BEAR_LEFTMOST, BEAR_RIGHTMOST);
            for (int seat = 0; seat < MAX_PLAYERS; seat++) {
                battle.game.bears[seat].x = x; /* so that their corks arrive together */
                held_take(&battle.game.arms.held[seat], PICKUPS,
                          rng_int(&rng, PICKUP_SPREAD, PICKUP_QUICK));
            }
            battle_run_both(&battle, 7, (Input){{firing, firing}});
        }
        assert_int_equal(battle.game.toys_popped, 55);
        assert_int_equal(battle.game.score, 55 * 20);
    }
}

static void a_falling_shot_at_any_speed_and_slant_stops_at_the_bear(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(3);
    Wave wave = plain_wave();
    wave.toys[0][0] = TOY_ROBOT;
    wave.castles = 0;
    const Battle start = battle_of(wave, 1);
    for (int shot = 0; shot < 300; shot++) {
        Invaders game = start.game;
        const Vec2 from = {rng_float(&rng, FIELD_LEFT, FIELD_RIGHT), 500};
        const bool is_aimed = shot % 2 == 0;
        const float wide = from.x < FIELD_MIDDLE ? -60.0f : 60.0f;
        const Vec2 goal = is_aimed ? (Vec2){FIELD_MIDDLE, 645} : (Vec2){FIELD_MIDDLE + wide, 690};
        const Vec2 velocity =
            vec2_scale(vec2_normalize(vec2_subtract(goal, from)), rng_float(&rng, 3, 400));
        game.falling[0] = (Missile){true, SHOT_DART, from, from, .velocity = velocity};
        while (game.falling[0].in_play) {
            missiles_move(&game);
            hits_resolve_falling(&game, &(Events){0});
        }
        assert_int_equal(game.bears[0].is_hit, is_aimed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cork_stops_at_the_first_solid_thing_unless_it_pierces),
        cmocka_unit_test(a_cork_that_creeps_through_any_toy_scores_at_most_once),
        cmocka_unit_test(two_bears_with_every_weapon_score_each_toy_once),
        cmocka_unit_test(a_falling_shot_at_any_speed_and_slant_stops_at_the_bear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
