/* The shields start at x 298, 494, 690 and 886, and y 520. Each is 96 by 64. */
#include "core/rng.h"
#include "games/invaders/hits.h"
#include "games/invaders/missiles.h"
#include "support/check.h"

typedef struct {
    const char *name;
    Vec2 from, to;
    int shield; /* -1 for a miss */
    Point local;
} HitCase;

static const HitCase CASES[] = {
    {"the left edge is inside", {298, 600}, {298, 570}, 0, {0, 63}},
    {"just left of it is outside", {297.9f, 600}, {297.9f, 500}, -1, {0, 0}},
    {"the last column is inside", {393.9f, 600}, {393.9f, 570}, 0, {95, 63}},
    {"the right edge is outside", {394, 600}, {394, 500}, -1, {0, 0}},
    {"the top edge is inside", {318, 500}, {318, 520}, 0, {20, 0}},
    {"just above it is outside", {318, 500}, {318, 519.9f}, -1, {0, 0}},
    {"the last row is inside", {300, 600}, {300, 583.9f}, 0, {2, 63}},
    {"the bottom edge is outside", {300, 600}, {300, 584}, -1, {0, 0}},
    {"the doorway is blank up to its lintel", {346, 600}, {346, 500}, 0, {48, 41}},
    {"a gap in a tower's battlements", {310, 500}, {310, 600}, 0, {12, 8}},
    {"a gap in the wall's battlements", {338, 500}, {338, 600}, 0, {40, 16}},
    {"the second shield", {514, 0}, {514, 700}, 1, {20, 0}},
    {"the third shield", {710, 0}, {710, 700}, 2, {20, 0}},
    {"the fourth shield", {906, 0}, {906, 700}, 3, {20, 0}},
    {"the nearest of four, from the right", {1080, 550}, {200, 550}, 3, {95, 30}},
    {"the nearest of four, from the left", {200, 550}, {1080, 550}, 0, {0, 30}},
};

static void detection_names_the_shield_and_the_pixel(void **state)
{
    (void)state;
    Shield shields[SHIELD_COUNT];
    shields_build(shields, SHIELD_COUNT);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const HitCase *const test = &CASES[i];
        const ShieldHit hit = shields_first_hit(shields, test->from, test->to);
        if ((hit.found ? hit.shield : -1) != test->shield || hit.local.x != test->local.x ||
            hit.local.y != test->local.y) {
            fail_msg("%s: shield %d at (%d, %d)", test->name, hit.shield, hit.local.x, hit.local.y);
        }
    }
}

static void a_shot_goes_through_an_existing_hole(void **state)
{
    (void)state;
    Shield shields[SHIELD_COUNT];
    shields_build(shields, SHIELD_COUNT);
    assert_int_equal(shields_trample(shields, (Box){540, 500, 1, 100}), 34);
    assert_false(shields_first_hit(shields, (Vec2){540, 600}, (Vec2){540, 500}).found);
    assert_true(shields_first_hit(shields, (Vec2){541, 600}, (Vec2){541, 500}).found);
}

static void a_shot_not_in_play_chips_nothing(void **state)
{
    (void)state;
    Invaders game = {.corks = {{.previous = {346, 575}, .position = {346, 560}}}};
    Events ignored = {0};
    shields_build(game.shields, SHIELD_COUNT);
    const Mask mask = shield_mask(&game.shields[0]);
    hits_resolve_corks(&game, &ignored);
    assert_true(mask_is_solid(&mask, (Point){48, 41}));

    game.corks[0].in_play = true;
    hits_resolve_corks(&game, &ignored);
    assert_false(game.corks[0].in_play);
    assert_false(mask_is_solid(&mask, (Point){48, 32}));
    assert_true(mask_is_solid(&mask, (Point){48, 31}));
}

/* When the path enters that pixel's square, by clipping it on each axis; above 1 if never. */
static double entry_time(Vec2 from, Vec2 to, Point pixel, double margin)
{
    const double starts[] = {(double)from.x - pixel.x, (double)from.y - pixel.y};
    const double moves[] = {(double)to.x - (double)from.x, (double)to.y - (double)from.y};
    double enters = 0.0;
    double leaves = 1.0;
    for (int axis = 0; axis < 2; axis++) {
        const double near = (-margin - starts[axis]) / moves[axis];
        const double far = (1.0 + margin - starts[axis]) / moves[axis];
        enters = fmax(enters, fmin(near, far));
        leaves = fmin(leaves, fmax(near, far));
    }
    return enters <= leaves ? enters : 2.0;
}

static double soonest_entry(const Shield *shields, Vec2 from, Vec2 to, double margin)
{
    double soonest = 2.0;
    for (int i = 0; i < SHIELD_COUNT; i++) {
        const Mask mask = shield_mask(&shields[i]);
        for (int cell = 0; cell < SHIELD_WIDTH * SHIELD_HEIGHT; cell++) {
            const Point local = {cell % SHIELD_WIDTH, cell / SHIELD_WIDTH};
            if (mask_is_solid(&mask, local)) {
                const Point pixel = {shields[i].position.x + local.x, SHIELD_TOP + local.y};
                soonest = fmin(soonest, entry_time(from, to, pixel, margin));
            }
        }
    }
    return soonest;
}

static Vec2 random_place(Rng *rng, Vec2 center, float reach)
{
    const float x = center.x + rng_float(rng, -reach, reach);
    return (Vec2){x, center.y + rng_float(rng, -reach, reach) / 2.0f};
}

static void any_shot_stops_at_the_first_solid_pixel(void **state)
{
    (void)state;
    const double rounding = 0.001; /* in pixels */
    Rng rng = rng_from_seed(4);
    Shield shields[SHIELD_COUNT];
    shields_build(shields, SHIELD_COUNT);
    int hits = 0;
    for (int trial = 0; trial < 600; trial++) {
        const Vec2 middle = box_center(shield_bounds(&shields[trial % SHIELD_COUNT]));
        const Vec2 from = random_place(&rng, middle, 110.0f);
        const Vec2 to = random_place(&rng, from, trial % 3 == 0 ? 20.0f : 2000.0f);
        const ShieldHit hit = shields_first_hit(shields, from, to);
        const double soonest = soonest_entry(shields, from, to, -rounding);
        if (!hit.found) {
            assert_true(soonest > 1.0);
            continue;
        }
        const Mask mask = shield_mask(&shields[hit.shield]);
        const Point pixel = {shields[hit.shield].position.x + hit.local.x,
                             SHIELD_TOP + hit.local.y};
        assert_true(mask_is_solid(&mask, hit.local));
        assert_true(entry_time(from, to, pixel, rounding) <= fmin(soonest, 1.0));
        shield_chip_crater(&shields[hit.shield], hit.local, 4);
        hits++;
    }
    assert_true(hits > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(detection_names_the_shield_and_the_pixel),
        cmocka_unit_test(a_shot_goes_through_an_existing_hole),
        cmocka_unit_test(a_shot_not_in_play_chips_nothing),
        cmocka_unit_test(any_shot_stops_at_the_first_solid_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
