#include "collide/slide.h"

#include <limits.h>
#include <stdlib.h>

#include "core/scalar.h"
#include "shapes.h"

/* A 10 by 10 box against SOLID. */
typedef struct {
    const char *name;
    Point from, move, to;
    Vec2 normal, point;
} SlideCase;

static const Box SOLID = {20, 20, 20, 20};

static const SlideCase cases[] = {
    {"stopped by the left face", {0, 25}, {15, 0}, {10, 25}, {-1, 0}, {20, 30}},
    {"stopped by the right face", {50, 25}, {-15, 0}, {40, 25}, {1, 0}, {40, 30}},
    {"stopped by the top", {25, 0}, {0, 15}, {25, 10}, {0, -1}, {30, 20}},
    {"stopped by the bottom", {25, 50}, {0, -15}, {25, 40}, {0, 1}, {30, 40}},
    {"slides along a face", {0, 20}, {20, 8}, {10, 28}, {-1, 0}, {20, 29}},
    {"pushing while touching", {10, 25}, {3, 2}, {10, 27}, {-1, 0}, {20, 30}},
    {"no speed tunnels", {0, 25}, {8000000, 0}, {10, 25}, {-1, 0}, {20, 30}},
    {"nor does the highest", {0, 25}, {INT_MAX, 0}, {10, 25}, {-1, 0}, {20, 30}},
    {"nor the highest leftwards", {50, 25}, {INT_MIN, 0}, {40, 25}, {1, 0}, {40, 30}},
    {"the ints end", {50, -5}, {INT_MAX, INT_MIN}, {INT_MAX - 10, INT_MIN}, {0, 0}, {0, 0}},
    {"a slide ends with them", {10, 25}, {1, INT_MAX}, {10, INT_MAX - 10}, {-1, 0}, {20, 30}},
    {"a hair from the corner",
     {0, 0},
     {INT_MAX - 1, INT_MAX},
     {10, INT_MAX - 10},
     {-1, 0},
     {20, 20}},
    {"corner to corner goes sideways", {0, 0}, {15, 15}, {15, 10}, {0, -1}, {20, 20}},
    {"arriving at the face is a miss", {0, 25}, {10, 0}, {10, 25}, {0, 0}, {0, 0}},
    {"brushing an edge is a miss", {0, 10}, {60, 0}, {60, 10}, {0, 0}, {0, 0}},
    {"brushing a corner is a miss", {0, 20}, {20, -20}, {20, 0}, {0, 0}, {0, 0}},
    {"leaving a face is free", {10, 25}, {-3, 0}, {7, 25}, {0, 0}, {0, 0}},
    {"a box inside can get out", {25, 25}, {30, 0}, {55, 25}, {0, 0}, {0, 0}},
    {"standing still", {10, 25}, {0, 0}, {10, 25}, {0, 0}, {0, 0}},
};

static void expect_slide(const SlideCase *row, Box box, Contact contact)
{
    expect_box(row->name, box, (Box){row->to.x, row->to.y, 10, 10});
    expect_int(row->name, contact.hit, !vec2_is_zero(row->normal));
    check_vec2_near(row->name, contact.normal, row->normal, 0.0f);
    check_vec2_near(row->name, contact.point, row->point, 0.001f);
}

static void a_box_stops_at_a_face_and_slides(void **state)
{
    (void)state;
    for (int i = 0; i < (int)COUNT_OF(cases); i++) {
        const SlideCase *const row = &cases[i];
        Box box = {row->from.x, row->from.y, 10, 10};
        const Contact contact = slide_box(&box, row->move, SOLID);
        expect_slide(row, box, contact);
    }
}

/* A 10 by 10 box among two solids, in both orders. */
typedef struct {
    SlideCase slide;
    Box solids[2];
} AmongCase;

static const AmongCase among_cases[] = {
    {{"down a wall's seam", {10, 0}, {3, 5}, {10, 5}, {-1, 0}, {20, 5}},
     {{20, 10, 10, 10}, {20, 0, 10, 10}}},
    {{"over a floor's seam", {0, 0}, {5, 3}, {5, 0}, {0, -1}, {5, 10}},
     {{10, 10, 10, 10}, {0, 10, 10, 10}}},
    {{"a wall, then the floor", {0, 0}, {20, 20}, {5, 10}, {-1, 0}, {15, 10}},
     {{15, 0, 5, 30}, {0, 20, 30, 5}}},
    {{"both at once", {0, 0}, {20, 20}, {5, 5}, {0, -1}, {10, 15}},
     {{15, 0, 5, 30}, {0, 15, 30, 5}}},
    {{"no squeezing between corners", {0, 0}, {9, 9}, {0, 0}, {0, -1}, {5, 10}},
     {{10, 0, 10, 10}, {0, 10, 10, 10}}},
    {{"a ledge that only the slide meets", {0, 0}, {90, 90}, {0, 40}, {-1, 0}, {10, 5}},
     {{10, 0, 5, 20}, {0, 50, 2, 1}}},
    {{"what the wall hides is not met", {0, 0}, {40, 40}, {0, 40}, {-1, 0}, {10, 5}},
     {{10, 0, 5, 20}, {20, 30, 30, 5}}},
    {{"down a shaft that just fits", {0, 0}, {3, 50}, {0, 50}, {-1, 0}, {10, 5}},
     {{10, 0, 5, 90}, {-5, 0, 5, 90}}},
    {{"of two prongs, the upper", {0, 0}, {5, 0}, {0, 0}, {-1, 0}, {10, 2}},
     {{10, 0, 5, 2}, {10, 8, 5, 2}}},
    {{"out of one, into another", {0, 0}, {50, 0}, {20, 0}, {-1, 0}, {30, 5}},
     {{5, 0, 10, 10}, {30, 0, 1, 10}}},
    {{"empty solids", {0, 0}, {50, 0}, {50, 0}, {0, 0}, {0, 0}}, {{20, 0, 0, 10}, {30, 9, 5, -5}}},
    {{"along the last ints",
      {INT_MAX - 15, -50},
      {100, 100},
      {INT_MAX - 10, -10},
      {0, -1},
      {0x1p31f, 0}},
     {{INT_MAX - 1, 0, 1, 1}, {INT_MIN, INT_MIN, 1, 1}}},
};

static void a_box_slides_among_solids_in_either_order(void **state)
{
    (void)state;
    for (int i = 0; i < 2 * COUNT_OF(among_cases); i++) {
        const AmongCase *const row = &among_cases[i / 2];
        const Box solids[] = {row->solids[i % 2], row->solids[1 - i % 2]};
        Box box = {row->slide.from.x, row->slide.from.y, 10, 10};
        const Contact contact = slide_box_among(&box, row->slide.move, solids, 2);
        expect_slide(&row->slide, box, contact);
    }
}

static void among_no_solids_it_moves_freely(void **state)
{
    (void)state;
    Box box = {1, 2, 3, 4};
    assert_false(slide_box_among(&box, (Point){10, -10}, NULL, 0).hit);
    expect_box("where it ends", box, (Box){11, -8, 3, 4});
}

static Box scaled(Box box, int scale)
{
    return (Box){box.x * scale, box.y * scale, box.w * scale, box.h * scale};
}

enum {
    MAX_SOLIDS = 5,
    MAX_SIZE = 6,
};

typedef struct {
    Box box;
    Point move;
    Box solids[MAX_SOLIDS * MAX_SIZE * MAX_SIZE];
    size_t count;
} Scene;

typedef struct {
    Box box;
    Contact contact;
} Outcome;

static Scene random_scene(Rng *rng, int count)
{
    Scene scene = {.box = random_box(rng, 6, 0, MAX_SIZE), .count = (size_t)count};
    scene.move = point_nearest(random_vec2(rng, 10.0f));
    for (int i = 0; i < count; i++) {
        scene.solids[i] = random_box(rng, 8, 0, MAX_SIZE);
    }
    return scene;
}

static Outcome slid(const Scene *scene)
{
    Outcome outcome = {.box = scene->box};
    outcome.contact = slide_box_among(&outcome.box, scene->move, scene->solids, scene->count);
    return outcome;
}

static void expect_same(const char *what, Outcome actual, Outcome expected)
{
    expect_box(what, actual.box, expected.box);
    expect_int(what, actual.contact.hit, expected.contact.hit);
    check_vec2_near(what, actual.contact.normal, expected.contact.normal, 0.0f);
    check_vec2_near(what, actual.contact.point, expected.contact.point, 0.0f);
}

static bool is_blocked(const Scene *scene, int scale, Box fine, int across, int down)
{
    const Box next = {fine.x + across, fine.y + down, fine.w, fine.h};
    for (size_t i = 0; i < scene->count; i++) {
        const Box solid = scene->solids[i];
        if (box_overlaps(next, scaled(solid, scale)) && !box_overlaps(scene->box, solid)) {
            return true;
        }
    }
    return false;
}

/* Walks in steps so small that one lands between any two moments when edges cross. When a step
 * is blocked, it gives up the part that is to blame. */
static Box walked(const Scene *scene)
{
    Point step = scene->move;
    const int steps = 2 * max_int(abs(step.x), 1) * max_int(abs(step.y), 1);
    Box fine = scaled(scene->box, steps);
    for (int i = 0; i < steps; i++) {
        while (is_blocked(scene, steps, fine, step.x, step.y)) {
            if (is_blocked(scene, steps, fine, step.x, 0)) {
                step.x = 0;
            } else {
                step.y = 0;
            }
        }
        fine.x += step.x;
        fine.y += step.y;
    }
    return (Box){fine.x / steps, fine.y / steps, scene->box.w, scene->box.h};
}

static void it_agrees_with_a_walk_in_tiny_steps(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(2);
    int hits = 0;
    for (int i = 0; i < 30000; i++) {
        const Scene scene = random_scene(&rng, 1 + i % MAX_SOLIDS);
        const Outcome outcome = slid(&scene);
        expect_box("where it ends", outcome.box, walked(&scene));
        const bool stopped_short = outcome.box.x != scene.box.x + scene.move.x ||
                                   outcome.box.y != scene.box.y + scene.move.y;
        expect_int("whether it hit", outcome.contact.hit, stopped_short);
        hits += outcome.contact.hit;
    }
    assert_true(hits > 3000);
}

static void among_one_solid_it_is_slide_box(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(3);
    for (int i = 0; i < 10000; i++) {
        const Scene scene = random_scene(&rng, 1);
        Outcome alone = {.box = scene.box};
        alone.contact = slide_box(&alone.box, scene.move, scene.solids[0]);
        expect_same("one solid", slid(&scene), alone);
    }
}

/* Cuts each solid that the box starts outside into single pixels, and shuffles them all. */
static Scene crumbled(Rng *rng, const Scene *whole)
{
    Scene scene = {.box = whole->box, .move = whole->move};
    for (size_t i = 0; i < whole->count; i++) {
        const Box solid = whole->solids[i];
        const int pixels = box_overlaps(solid, whole->box) ? 0 : solid.w * solid.h;
        for (int pixel = 0; pixel < pixels; pixel++) {
            const int slot = rng_int(rng, 0, (int)scene.count);
            scene.solids[scene.count++] = scene.solids[slot];
            scene.solids[slot] = (Box){solid.x + pixel % solid.w, solid.y + pixel / solid.w, 1, 1};
        }
    }
    return scene;
}

static void neither_order_nor_tiling_matters(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(4);
    for (int i = 0; i < 5000; i++) {
        const Scene whole = random_scene(&rng, MAX_SOLIDS);
        const Scene tiles = crumbled(&rng, &whole);
        expect_same("in tiles", slid(&tiles), slid(&whole));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_stops_at_a_face_and_slides),
        cmocka_unit_test(it_agrees_with_a_walk_in_tiny_steps),
        cmocka_unit_test(a_box_slides_among_solids_in_either_order),
        cmocka_unit_test(among_no_solids_it_moves_freely),
        cmocka_unit_test(among_one_solid_it_is_slide_box),
        cmocka_unit_test(neither_order_nor_tiling_matters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
