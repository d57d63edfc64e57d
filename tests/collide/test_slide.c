#include "collide/slide.h"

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
    {"corner to corner goes sideways", {0, 0}, {15, 15}, {15, 10}, {0, -1}, {20, 20}},
    {"arriving at the face is a miss", {0, 25}, {10, 0}, {10, 25}, {0, 0}, {0, 0}},
    {"brushing an edge is a miss", {0, 10}, {60, 0}, {60, 10}, {0, 0}, {0, 0}},
    {"brushing a corner is a miss", {0, 20}, {20, -20}, {20, 0}, {0, 0}, {0, 0}},
    {"leaving a face is free", {10, 25}, {-3, 0}, {7, 25}, {0, 0}, {0, 0}},
    {"a box inside can get out", {25, 25}, {30, 0}, {55, 25}, {0, 0}, {0, 0}},
    {"standing still", {10, 25}, {0, 0}, {10, 25}, {0, 0}, {0, 0}},
};

static void a_box_stops_at_a_face_and_slides(void **state)
{
    (void)state;
    for (int i = 0; i < (int)COUNT_OF(cases); i++) {
        const SlideCase *const row = &cases[i];
        Box box = {row->from.x, row->from.y, 10, 10};
        const Contact contact = slide_box(&box, row->move, SOLID);
        expect_box(row->name, box, (Box){row->to.x, row->to.y, 10, 10});
        expect_int(row->name, contact.hit, !vec2_is_zero(row->normal));
        check_vec2_near(row->name, contact.normal, row->normal, 0.0f);
        check_vec2_near(row->name, contact.point, row->point, 0.001f);
    }
}

static Box scaled(Box box, int scale)
{
    return (Box){box.x * scale, box.y * scale, box.w * scale, box.h * scale};
}

/* Walks in steps so small that one lands between any two moments when edges cross. */
static Box walked(Box box, Point move, Box solid)
{
    const int steps = 2 * max_int(abs(move.x), 1) * max_int(abs(move.y), 1);
    const Box wall = scaled(solid, steps);
    Box fine = scaled(box, steps);
    Box end = {box.x + move.x, box.y + move.y, box.w, box.h};
    for (int step = 0; step < steps && !box_overlaps(box, solid); step++) {
        const Box next = {fine.x + move.x, fine.y + move.y, fine.w, fine.h};
        if (box_overlaps(next, wall)) {
            const bool was_level = fine.y < box_bottom(wall) && box_bottom(fine) > wall.y;
            if (was_level) {
                end.x = fine.x / steps;
            } else {
                end.y = fine.y / steps;
            }
            break;
        }
        fine = next;
    }
    return end;
}

static void it_agrees_with_a_walk_in_tiny_steps(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(2);
    int hits = 0;
    for (int i = 0; i < 30000; i++) {
        const Box start = random_box(&rng, 12, 0, 12);
        const Box solid = random_box(&rng, 12, 0, 12);
        const Point move = point_nearest(random_vec2(&rng, 24.0f));
        Box box = start;
        hits += slide_box(&box, move, solid).hit;
        expect_box("where it ends", box, walked(start, move, solid));
    }
    assert_true(hits > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_stops_at_a_face_and_slides),
        cmocka_unit_test(it_agrees_with_a_walk_in_tiny_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
