/* Throws the ends of int and float at every function, in seeded mixtures, and checks each answer
 * in long doubles. The sanitizers catch any overflow or bad cast on the way. */
#include <float.h>
#include <limits.h>

#include "collide/bounce.h"
#include "collide/chip.h"
#include "collide/grid.h"
#include "collide/hex.h"
#include "collide/separate.h"
#include "collide/slide.h"
#include "collide/sweep.h"
#include "collide/walk.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "shapes.h"

typedef long double Real;

typedef struct {
    Real x, y;
} Place;

enum {
    ROUNDS = 20000,
    BODY_RANGE = 8000000,
};

static const Real DOUBLE_ERROR = 1e-15L;
static const Real FLOAT_ERROR = 1e-6L;

static int any_int(Rng *rng)
{
    static const int ends[] = {INT_MIN, INT_MIN + 1, INT_MIN + 9, INT_MIN / 2, 0,
                               1,       INT_MAX / 2, INT_MAX - 9, INT_MAX - 1, INT_MAX};
    return rng_int(rng, 0, 2) == 0 ? ends[rng_int(rng, 0, COUNT_OF(ends) - 1)]
                                   : rng_int(rng, -4, 20);
}

static float any_float(Rng *rng)
{
    static const float ends[] = {0,       FLT_TRUE_MIN, FLT_MIN,  0x1p24f,
                                 0x1p31f, FLT_MAX,      INFINITY, NAN};
    const float sign = rng_int(rng, 0, 2) == 0 ? -1.0f : 1.0f;
    switch (rng_int(rng, 0, 5)) {
    case 0:
        return sign * ends[rng_int(rng, 0, COUNT_OF(ends) - 1)];
    case 1:
        return ldexpf(sign * 1.7f, rng_int(rng, -149, 127));
    default:
        return sign * (float)rng_int(rng, 0, 80) / 4.0f;
    }
}

static Point any_point(Rng *rng)
{
    const int x = any_int(rng);
    return (Point){x, any_int(rng)};
}

static Vec2 any_vec2(Rng *rng)
{
    const float x = any_float(rng);
    return (Vec2){x, any_float(rng)};
}

static Circle any_circle(Rng *rng)
{
    const Vec2 center = any_vec2(rng);
    return (Circle){center, any_float(rng)};
}

static Body any_body(Rng *rng)
{
    const Vec2 center = any_vec2(rng);
    const Point size = any_point(rng);
    return (Body){center, any_vec2(rng), size.x, size.y};
}

static Real clamped(Real value, Real low, Real high)
{
    return value < low ? low : (value > high ? high : value);
}

static Real to_int_range(Real value)
{
    return clamped(value, INT_MIN, INT_MAX);
}

static bool is_valid(Box box)
{
    const Place far_corner = {(Real)box.x + box.w, (Real)box.y + box.h};
    return to_int_range(far_corner.x) == far_corner.x && to_int_range(far_corner.y) == far_corner.y;
}

static Box any_box(Rng *rng)
{
    for (;;) {
        const Point corner = any_point(rng);
        const Point size = any_point(rng);
        const Box box = {corner.x, corner.y, size.x, size.y};
        if (is_valid(box)) {
            return box;
        }
    }
}

static Place wide(Vec2 vector)
{
    return (Place){(Real)vector.x, (Real)vector.y};
}

static Real length(Place place)
{
    return sqrtl(place.x * place.x + place.y * place.y);
}

static Place moved(Place from, Place step, Real time)
{
    return (Place){from.x + step.x * time, from.y + step.y * time};
}

static Real distance(Place a, Place b)
{
    return length(moved(a, b, -1));
}

static Real distance_to_box(Place place, Box box)
{
    return distance(place, (Place){clamped(place.x, box.x, box_right(box)),
                                   clamped(place.y, box.y, box_bottom(box))});
}

/* As near as floats of that `size` can be, unless it is too large for one. */
static bool is_near(float actual, Real expected, Real size)
{
    return fabsl(expected) > (Real)FLT_MAX * (1 - FLOAT_ERROR) ||
           fabsl((Real)actual - expected) <= size * FLOAT_ERROR + 4 * (Real)FLT_TRUE_MIN;
}

static bool is_near_place(Vec2 actual, Place expected, Real size)
{
    return is_near(actual.x, expected.x, size) && is_near(actual.y, expected.y, size);
}

static void check_vector(Rng *rng)
{
    const Vec2 vector = any_vec2(rng);
    const float limit = any_float(rng);
    const Vec2 limited = vec2_limit(vector, limit);
    const Real size = length(wide(vector));
    if (!isfinite(size) || size == 0) {
        assert_true(vec2_is_zero(vec2_normalize(vector)));
        return;
    }
    const Place direction = {(Real)vector.x / size, (Real)vector.y / size};
    const Real allowed = isnan(limit) ? size : clamped((Real)limit, 0, size);
    const Vec2 normal = {0.6f, -0.8f};
    const Real along = (Real)vector.x * 0.6L - (Real)vector.y * 0.8L;
    assert_true(is_near(vec2_length(vector), size, size));
    assert_true(is_near_place(vec2_normalize(vector), direction, 1));
    assert_true(is_near_place(limited, moved((Place){0}, direction, allowed), allowed));
    assert_true(is_near_place(vec2_reflect(vector, normal),
                              moved(wide(vector), wide(normal), -2 * along), size));
    assert_true(is_near_place(angle_direction(angle_of(vector)), direction, 1));
}

static void check_number(Rng *rng)
{
    const float value = any_float(rng);
    const Real nearest = to_int_range(floorl((Real)value + 0.5L));
    assert_true(round_to_int(value) == (isnan(value) ? 0 : nearest));
    assert_true(point_nearest((Vec2){value, 0}).x == (isnan(value) ? INT_MAX : nearest));

    const Real radians = fmodl((Real)value, 360) * acosl(-1) / 180;
    const Vec2 turned = angle_rotate((Vec2){1, 0}, value);
    assert_true(isfinite(value) ? is_near_place(turned, (Place){cosl(radians), sinl(radians)}, 1)
                                : isnan(turned.x));
}

static Real shared_length(Real a, Real a_size, Real b, Real b_size)
{
    return fminl(a + a_size, b + b_size) - fmaxl(a, b);
}

static void check_boxes(Rng *rng)
{
    const Box a = any_box(rng);
    const Box b = any_box(rng);
    const Place shared = {shared_length(a.x, a.w, b.x, b.w), shared_length(a.y, a.h, b.y, b.h)};
    const bool hit = shared.x > 0 && shared.y > 0;
    assert_int_equal(box_overlaps(a, b), hit);
    expect_box("shared", box_intersection(a, b),
               hit ? (Box){max_int(a.x, b.x), max_int(a.y, b.y), (int)shared.x, (int)shared.y}
                   : (Box){0});
    assert_int_equal(box_contains(a, (Point){b.x, b.y}),
                     shared_length(a.x, a.w, b.x, 1) > 0 && shared_length(a.y, a.h, b.y, 1) > 0);
    const Place middle = {a.x + a.w / 2.0L, a.y + a.h / 2.0L};
    assert_true(is_near_place(box_center(a), middle, length(middle)));

    const int margin = any_int(rng);
    const Box grown = box_grown(a, margin);
    assert_true(is_valid(grown));
    if (margin >= 0 && !box_is_empty(a)) {
        expect_box("still covered", box_intersection(grown, a), a);
    }
    const Body body = any_body(rng);
    assert_true(is_valid(body_box(body)));
    assert_true(vec2_is_finite(body.center) || box_is_empty(body_box(body)));
    assert_true(vec2_is_finite(box_nearest(a, body.center)));
}

static bool is_circle(Circle circle)
{
    return circle.radius >= 0 && isfinite(length(wide(circle.center)));
}

static void expect_reached(bool hit, Real apart, Real reach)
{
    assert_true(hit ? apart * (1 - DOUBLE_ERROR) <= reach : apart > reach);
}

static void check_circles(Rng *rng)
{
    const Circle a = any_circle(rng);
    const Circle b = any_circle(rng);
    const Box box = any_box(rng);
    assert_int_equal(circle_contains(a, b.center), circle_overlaps(a, (Circle){b.center, 0}));
    if (is_circle(a) && is_circle(b)) {
        expect_reached(circle_overlaps(a, b), distance(wide(a.center), wide(b.center)),
                       (Real)a.radius + (Real)b.radius);
    } else {
        assert_false(circle_overlaps(a, b));
    }
    const bool hit = circle_overlaps_box(a, box);
    if (is_circle(a) && !box_is_empty(box)) {
        expect_reached(hit, distance_to_box(wide(a.center), box), (Real)a.radius);
    } else {
        assert_false(hit);
    }
    const Box near = box_intersection(box, (Box){-1000000000, -1000000000, 2000000000, 2000000000});
    const Box promised = a.radius < 1e9f ? box : near;
    assert_true(is_valid(circle_bounds(a)));
    assert_true(!circle_overlaps_box(a, promised) || box_overlaps(circle_bounds(a), promised));
}

static Real closest_approach(Place from, Place step, Place to)
{
    const Real squared = step.x * step.x + step.y * step.y;
    const Real ahead = (to.x - from.x) * step.x + (to.y - from.y) * step.y;
    return distance(moved(from, step, squared > 0 ? clamped(ahead / squared, 0, 1) : 0), to);
}

/* The gaps between the shapes at the start, at their closest, and at the sweep's time. */
typedef struct {
    Real start, least, at_hit;
} Gaps;

static void expect_sweep(Sweep sweep, Place step, Gaps gaps, Real size)
{
    const Real doubt = size * DOUBLE_ERROR;
    if (!sweep.hit) {
        assert_true(gaps.start <= doubt || gaps.least >= -doubt);
        assert_true(sweep.time == 0 && vec2_is_zero(sweep.point) && vec2_is_zero(sweep.normal));
        return;
    }
    const Real rounding = size * FLOAT_ERROR + length(step) * (Real)FLT_TRUE_MIN;
    const Real leaving = (Real)sweep.normal.x * step.x + (Real)sweep.normal.y * step.y;
    assert_true(gaps.least <= doubt && sweep.time >= 0 && sweep.time <= 1);
    assert_true(gaps.start < 0 || fabsl(gaps.at_hit) <= rounding);
    assert_true(is_near(1, length(wide(sweep.normal)), 1));
    assert_true(leaving <= length(step) * FLOAT_ERROR);
    assert_false(isnan(sweep.point.x) || isnan(sweep.point.y));
}

static void check_sweep_to_circle(Rng *rng)
{
    const Circle ball = any_circle(rng);
    const Circle still = any_circle(rng);
    const Vec2 motion = any_vec2(rng);
    const Sweep sweep = sweep_circle_circle(ball, motion, still);
    const Real reach = (Real)ball.radius + (Real)still.radius;
    if (!is_circle(ball) || !is_circle(still) || !isfinite(reach + length(wide(motion)))) {
        assert_false(sweep.hit);
        return;
    }
    const Place from = moved(wide(ball.center), wide(still.center), -1);
    const Gaps gaps = {
        .start = length(from) - reach,
        .least = closest_approach(from, wide(motion), (Place){0}) - reach,
        .at_hit = length(moved(from, wide(motion), (Real)sweep.time)) - reach,
    };
    expect_sweep(sweep, wide(motion), gaps, length(from) + reach);
}

/* A path is nearest to a box at an end, abreast of a corner, or where it crosses a side's line. */
static Real closest_to_box(Place from, Place step, Box box)
{
    Real least = fminl(distance_to_box(from, box), distance_to_box(moved(from, step, 1), box));
    for (int i = 0; i < 4; i++) {
        const Place corner = {i % 2 == 0 ? box.x : box_right(box), i < 2 ? box.y : box_bottom(box)};
        const Real across = step.x == 0 ? 0 : clamped((corner.x - from.x) / step.x, 0, 1);
        const Real down = step.y == 0 ? 0 : clamped((corner.y - from.y) / step.y, 0, 1);
        least = fminl(least, closest_approach(from, step, corner));
        least = fminl(least, distance_to_box(moved(from, step, across), box));
        least = fminl(least, distance_to_box(moved(from, step, down), box));
    }
    return least;
}

static void check_sweep_to_box(Rng *rng)
{
    const Circle ball = any_circle(rng);
    const Vec2 motion = any_vec2(rng);
    const Box box = any_box(rng);
    const Vec2 box_motion = any_vec2(rng);
    const Sweep sweep = sweep_circle_box(ball, motion, box, box_motion);
    const Place step = moved(wide(motion), wide(box_motion), -1);
    const Real reach = (Real)ball.radius;
    if (!is_circle(ball) || box_is_empty(box) || !isfinite(reach + length(step))) {
        assert_false(sweep.hit);
        return;
    }
    const Place from = wide(ball.center);
    const Gaps gaps = {
        .start = distance_to_box(from, box) - reach,
        .least = closest_to_box(from, step, box) - reach,
        .at_hit = distance_to_box(moved(from, step, (Real)sweep.time), box) - reach,
    };
    expect_sweep(sweep, step, gaps, distance(from, (Place){box.x, box.y}) + box.w + box.h + reach);
}

/* Where a centre belongs, by unfolding the room into a row of mirror images. */
static Real folded(Real center, int size, int wall, int room_size)
{
    const Real low = wall + size / 2.0L;
    const Real range = (Real)room_size - size;
    if (range <= 0) {
        return wall + room_size / 2.0L;
    }
    if (isinf(center)) {
        return center < 0 ? low : low + range;
    }
    const Real phase = fabsl(fmodl(fmodl(center, 2 * range) - low, 2 * range));
    return low + (phase <= range ? phase : 2 * range - phase);
}

static bool is_same(float a, float b)
{
    return a == b || (isnan(a) && isnan(b));
}

static void check_bounce(Rng *rng)
{
    const Body before = any_body(rng);
    const Box room = any_box(rng);
    Body body = before;
    const Contact contact = bounce_off_walls(&body, room);
    assert_true(is_same(fabsf(body.velocity.x), fabsf(before.velocity.x)));
    assert_true(is_same(fabsf(body.velocity.y), fabsf(before.velocity.y)));
    if (isnan(before.center.x) || isnan(before.center.y)) {
        assert_false(contact.hit);
        return;
    }
    const Place expected = {folded((Real)before.center.x, body.width, room.x, room.w),
                            folded((Real)before.center.y, body.height, room.y, room.h)};
    assert_true(is_near_place(body.center, expected, length(expected) + 1));
    assert_true(vec2_is_finite(contact.point));
}

static bool is_in_range(Body body)
{
    return length(wide(body.center)) < BODY_RANGE;
}

/* `share` is how much of the bounce falls to this body. */
static void expect_bounced(Vec2 after, Vec2 before, Vec2 other, Vec2 normal, Real share)
{
    const Place closing = moved(wide(other), wide(before), -1);
    const Real speed = closing.x * (Real)normal.x + closing.y * (Real)normal.y;
    if (!isfinite(speed) || speed <= 0) {
        assert_true(is_same(after.x, before.x) && is_same(after.y, before.y));
        return;
    }
    const Real size = length(wide(before)) + speed;
    assert_true(is_near_place(after, moved(wide(before), wide(normal), 2 * speed * share), size));
    assert_true(vec2_is_finite(after));
}

static void check_separation(Rng *rng)
{
    const Body first = any_body(rng);
    const Body second = any_body(rng);
    const Vec2 masses = any_vec2(rng);
    const Real share =
        masses.x == masses.y ? 0.5L : 1 / (1 + fabsl((Real)masses.x / (Real)masses.y));
    Body a = first;
    Body b = second;
    Contact contact = separate_bodies(&a, masses.x, &b, masses.y);
    assert_int_equal(contact.hit, masses.x >= 0 && masses.y >= 0 &&
                                      box_overlaps(body_box(first), body_box(second)));
    expect_bounced(a.velocity, first.velocity, second.velocity, contact.normal, share);
    expect_bounced(b.velocity, second.velocity, first.velocity, vec2_scale(contact.normal, -1),
                   1 - share);
    assert_false(contact.hit && is_in_range(a) && is_in_range(b) &&
                 box_overlaps(body_box(a), body_box(b)));

    const Box solid = any_box(rng);
    a = first;
    contact = separate_from_box(&a, solid);
    assert_int_equal(contact.hit, box_overlaps(body_box(first), solid));
    expect_bounced(a.velocity, first.velocity, (Vec2){0}, contact.normal, 1);
    assert_false(is_in_range(a) && box_overlaps(body_box(a), solid));
}

static Real slid_freely(int place, int size, int move)
{
    return clamped((Real)place + move, (Real)INT_MIN - min_int(size, 0),
                   (Real)INT_MAX - max_int(size, 0));
}

static void check_slide(Rng *rng)
{
    const Box start = any_box(rng);
    const Point move = any_point(rng);
    Box solids[4];
    for (int i = 0; i < COUNT_OF(solids); i++) {
        solids[i] = any_box(rng);
    }
    Box box = start;
    const Contact contact = slide_box_among(&box, move, solids, COUNT_OF(solids));
    const bool went_all_the_way = box.x == slid_freely(start.x, start.w, move.x) &&
                                  box.y == slid_freely(start.y, start.h, move.y);
    assert_true(is_valid(box) && contact.hit != went_all_the_way);
    for (int i = 0; i < COUNT_OF(solids); i++) {
        assert_true(box_overlaps(start, solids[i]) || !box_overlaps(box, solids[i]));
    }
    Box alone = box = start;
    assert_int_equal(slide_box(&alone, move, solids[0]).hit,
                     slide_box_among(&box, move, solids, 1).hit);
    expect_box("one solid", box, alone);
}

static void check_grid(Rng *rng)
{
    Box boxes[3];
    Grid *const grid = grid_create(COUNT_OF(boxes));
    const Box area = any_box(rng);
    size_t pairs = 0;
    size_t near = 0;
    for (int i = 0; i < COUNT_OF(boxes); i++) {
        boxes[i] = any_box(rng);
        near += box_overlaps(boxes[i], area);
        for (int j = 0; j < i; j++) {
            pairs += box_overlaps(boxes[i], boxes[j]);
        }
    }
    assert_int_equal(grid_find_pairs(grid, boxes, COUNT_OF(boxes), NULL, 0), pairs);
    assert_int_equal(grid_find_near(grid, area, NULL, 0), near);
    grid_free(grid);
}

/* A solid mask of 4 by 4, or an empty one of any shape. */
static MaskRows any_rows(Rng *rng, uint64_t words[4])
{
    words[0] = words[1] = words[2] = words[3] = UINT64_MAX;
    const Point size = any_point(rng);
    return size.x > 0 && size.y > 0 ? (MaskRows){4, 4, words} : (MaskRows){size.x, size.y, NULL};
}

static Mask mask_of(MaskRows rows)
{
    return (Mask){rows.width, rows.height, rows.words};
}

static Real area_shared(MaskRows rows, Point corner, int width, int height)
{
    return fmaxl(shared_length(0, rows.width, corner.x, width), 0) *
           fmaxl(shared_length(0, rows.height, corner.y, height), 0);
}

static void check_masks(Rng *rng)
{
    uint64_t words[4];
    const MaskRows rows = any_rows(rng, words);
    const Mask mask = mask_of(rows);
    const Mask other = mask_of(any_rows(rng, words));
    const Point point = any_point(rng);
    const Real area = area_shared(rows, point, other.width, other.height);
    assert_true(mask_overlap_area(&mask, &other, point) == area);
    assert_int_equal(mask_overlaps(&mask, &other, point), area > 0);
    assert_true(mask_is_solid(&mask, point) == area_shared(rows, point, 1, 1));

    const Box box = any_box(rng);
    const Real covered = area_shared(rows, (Point){box.x, box.y}, box.w, box.h);
    assert_true(chip_box(rows, box) == covered);
    assert_true(chip_fill_box(rows, box) == covered);

    const int radius = any_int(rng);
    int within = 0;
    for (int i = 0; i < 16 && rows.words != NULL && radius >= 0; i++) {
        const Point pixel = {i % 4, i / 4};
        const Place apart = {(Real)point.x - pixel.x, (Real)point.y - pixel.y};
        within += apart.x * apart.x + apart.y * apart.y <= (Real)radius * radius;
    }
    assert_int_equal(chip_crater(rows, point, radius), within);
}

static void check_walk(Rng *rng)
{
    uint64_t words[4];
    const Mask mask = mask_of(any_rows(rng, words));
    const Vec2 from = any_vec2(rng);
    const Vec2 to = any_vec2(rng);
    const WalkHit hit = walk_mask(&mask, from, to);
    const Place step = moved(wide(to), wide(from), -1);
    if (mask.words == NULL || !isfinite(length(step))) {
        assert_false(hit.found);
        return;
    }
    const Real doubt = (length(wide(from)) + 4) * DOUBLE_ERROR;
    if (hit.found) {
        assert_true(closest_to_box(wide(from), step, (Box){hit.pixel.x, hit.pixel.y, 1, 1}) <=
                    doubt);
        assert_true(mask_is_solid(&mask, hit.pixel) && hit.time >= 0 && hit.time <= 1);
    } else {
        assert_true(closest_to_box(wide(from), step, (Box){1, 1, 2, 2}) >= 1 - doubt);
    }
}

static void check_hex_neighbors(Rng *rng)
{
    const Point size = any_point(rng);
    const Point at = any_point(rng);
    const HexGrid grid = {
        .columns = size.x, .rows = size.y, .starts_short = rng_int(rng, 0, 1) == 0};
    const HexNeighbors neighbors = hex_neighbors(grid, (HexCell){at.y, at.x});
    for (int i = 0; i < neighbors.count; i++) {
        const HexCell cell = neighbors.cells[i];
        assert_true(hex_is_valid(grid, cell));
        assert_true(distance((Place){cell.column, cell.row}, (Place){at.x, at.y}) < 1.5L);
    }
    assert_in_range(hex_row_length(grid, at.y), 0, max_int(grid.columns, 0));
}

static void check_hex_search(Rng *rng)
{
    static const uint8_t contents[3] = {0};
    const Circle ball = any_circle(rng);
    const HexGrid grid = {ball.center, ball.radius, min_int(any_int(rng), 3), 1, false};
    const Vec2 position = any_vec2(rng);
    const HexSearch search = hex_nearest_free(grid, contents, position);
    Real least = (Real)INFINITY;
    for (int column = 0; column < grid.columns; column++) {
        least =
            fminl(least, distance(wide(hex_center(grid, (HexCell){0, column})), wide(position)));
    }
    assert_int_equal(search.found, isfinite(least) != 0);
    if (search.found) {
        const Real apart = distance(wide(hex_center(grid, search.cell)), wide(position));
        assert_true(apart <= least * (1 + DOUBLE_ERROR) + 0.001L);
    }
}

typedef struct {
    const char *name;
    void (*check)(Rng *rng);
} Check;

static void run_rounds(void **state)
{
    const Check *const row = *state;
    Rng rng = rng_from_seed(1);
    for (int i = 0; i < ROUNDS; i++) {
        row->check(&rng);
    }
}

int main(void)
{
    Check checks[] = {
        {"vector", check_vector},
        {"number", check_number},
        {"boxes", check_boxes},
        {"circles", check_circles},
        {"sweep_to_circle", check_sweep_to_circle},
        {"sweep_to_box", check_sweep_to_box},
        {"bounce", check_bounce},
        {"separation", check_separation},
        {"slide", check_slide},
        {"grid", check_grid},
        {"masks", check_masks},
        {"walk", check_walk},
        {"hex_neighbors", check_hex_neighbors},
        {"hex_search", check_hex_search},
    };
    struct CMUnitTest tests[COUNT_OF(checks)];
    for (int i = 0; i < COUNT_OF(checks); i++) {
        tests[i] = (struct CMUnitTest){
            .name = checks[i].name, .test_func = run_rounds, .initial_state = &checks[i]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
