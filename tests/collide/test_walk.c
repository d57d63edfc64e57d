#include "collide/walk.h"

#include <stdlib.h>

#include "core/rng.h"
#include "support/check.h"

static const Mask ring = {3, 3, (const uint64_t[]){0x7, 0x5, 0x7}};
static const Mask dot = {3, 3, (const uint64_t[]){0x0, 0x2, 0x0}};
static const Mask slash = {2, 2, (const uint64_t[]){0x2, 0x1}};
static const Mask backslash = {2, 2, (const uint64_t[]){0x1, 0x2}};
static const Mask nothing = {0, 0, NULL};

static const struct {
    const char *name;
    const Mask *mask;
    Vec2 from, to;
    WalkHit hit;
} cases[] = {
    {"from the left", &ring, {-2, 1.5f}, {6, 1.5f}, {true, {0, 1}, 0.25f}},
    {"from the right", &ring, {5, 1.5f}, {-3, 1.5f}, {true, {2, 1}, 0.25f}},
    {"from above", &ring, {1.5f, -2}, {1.5f, 6}, {true, {1, 0}, 0.25f}},
    {"from below", &ring, {1.5f, 5}, {1.5f, -3}, {true, {1, 2}, 0.25f}},
    {"the left edge is inside", &ring, {0, -1}, {0, 3}, {true, {0, 0}, 0.25f}},
    {"the right edge is outside", &ring, {3, -1}, {3, 4}, {0}},
    {"just left of zero is outside", &ring, {-0.25f, -1}, {-0.25f, 4}, {0}},
    {"at rest on a pixel", &ring, {0.5f, 0.5f}, {0.5f, 0.5f}, {true, {0, 0}, 0}},
    {"at rest in a hole", &ring, {1.5f, 1.5f}, {1.5f, 1.5f}, {0}},
    {"the far end counts", &dot, {0, 1}, {1, 1}, {true, {1, 1}, 1}},
    {"a diagonal wall, going down", &slash, {0, 0}, {2, 2}, {true, {1, 0}, 0.5f}},
    {"a diagonal wall, going up", &slash, {2, 2}, {0, 0}, {true, {1, 0}, 0.5f}},
    {"the other wall, going up", &backslash, {0, 2}, {2, 0}, {true, {1, 1}, 0.5f}},
    {"the other wall, going down", &backslash, {2, 0}, {0, 2}, {true, {1, 1}, 0.5f}},
    {"an enormous diagonal", &dot, {-1e30f, -1e30f}, {1e30f, 1e30f}, {true, {1, 1}, 0.5f}},
    {"an enormous miss", &ring, {-1e30f, 9}, {1e30f, 9}, {0}},
    {"an endless path", &ring, {1, 1}, {INFINITY, 1}, {0}},
    {"not a number", &ring, {1, NAN}, {1, 1}, {0}},
    {"a mask with no pixels", &nothing, {-1, -1}, {1, 1}, {0}},
};

static void check_hit(const char *name, WalkHit hit, WalkHit expected, float tolerance)
{
    check_near(name, hit.found, expected.found, 0.0f);
    check_vec2_near(name, point_to_vec2(hit.pixel), point_to_vec2(expected.pixel), 0.0f);
    check_near(name, hit.time, expected.time, tolerance);
}

static void named_paths(void **state)
{
    (void)state;
    for (int i = 0; i < (int)COUNT_OF(cases); i++) {
        check_hit(cases[i].name, walk_mask(cases[i].mask, cases[i].from, cases[i].to), cases[i].hit,
                  0.0f);
    }
}

/* Ends are in quarter pixels, so these steps land on every crossing and between each pair. */
static WalkHit finely_stepped(const Mask *mask, Point from, Point to)
{
    const int dx = to.x - from.x;
    const int dy = to.y - from.y;
    const int steps = 2 * (dx == 0 ? 1 : abs(dx)) * (dy == 0 ? 1 : abs(dy));
    Point before = {0};
    for (int i = 0; i <= steps; i++) {
        const Point pixel = {(int)floor((from.x * steps + dx * i) / (4.0 * steps)),
                             (int)floor((from.y * steps + dy * i) / (4.0 * steps))};
        const bool diagonal = i > 0 && pixel.x != before.x && pixel.y != before.y;
        const Point beside = dx > 0 ? (Point){pixel.x, before.y} : (Point){before.x, pixel.y};
        const Point tested = diagonal && mask_is_solid(mask, beside) ? beside : pixel;
        if (mask_is_solid(mask, tested)) {
            return (WalkHit){true, tested, (float)i / (float)steps};
        }
        before = pixel;
    }
    return (WalkHit){0};
}

static Point random_end(Rng *rng)
{
    const int x = rng_int(rng, -16, 48);
    return (Point){x, rng_int(rng, -16, 48)};
}

static void any_path_stops_at_its_first_solid_pixel(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(4);
    for (int trial = 0; trial < 10000; trial++) {
        uint64_t words[8];
        for (int y = 0; y < 8; y++) {
            words[y] = rng_next(&rng);
            words[y] &= rng_next(&rng);
        }
        const Mask mask = {7, 8, words};
        const Point from = random_end(&rng);
        const Point to = random_end(&rng);
        const WalkHit hit = walk_mask(&mask, vec2_scale(point_to_vec2(from), 0.25f),
                                      vec2_scale(point_to_vec2(to), 0.25f));
        const int area =
            (from.x == to.x ? 1 : abs(to.x - from.x)) * (from.y == to.y ? 1 : abs(to.y - from.y));
        const float one_step = 0.5f / (float)area;
        check_hit("a random path", hit, finely_stepped(&mask, from, to), one_step + 1e-6f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(named_paths),
        cmocka_unit_test(any_path_stops_at_its_first_solid_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
