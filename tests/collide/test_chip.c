#include "collide/chip.h"

#include <limits.h>

#include "core/rng.h"
#include "support/check.h"

enum {
    WIDTH = 70,
    HEIGHT = 12,
    WORDS = MASK_WORDS_PER_ROW(WIDTH) * HEIGHT
};

static const Box WHOLE = {0, 0, WIDTH, HEIGHT};

static const struct {
    const char *name;
    Point center;
    int radius, gone;
} craters[] = {
    {"radius 0 is one pixel", {5, 5}, 0, 1},
    {"radius 1 is a plus", {5, 5}, 1, 5},
    {"across two words", {64, 5}, 5, 81},
    {"a corner keeps a quarter", {0, 0}, 2, 6},
    {"only the rim reaches", {-3, 5}, 3, 1},
    {"a negative radius", {5, 5}, -2, 0},
    {"the largest radius", {5, 5}, INT_MAX, WIDTH *HEIGHT},
    {"the farthest centre", {INT_MIN, INT_MAX}, INT_MAX, 0},
};

static void named_craters(void **state)
{
    (void)state;
    for (int i = 0; i < (int)COUNT_OF(craters); i++) {
        uint64_t words[WORDS] = {0};
        const MaskRows rows = {WIDTH, HEIGHT, words};
        chip_fill_box(rows, WHOLE);
        check_near(craters[i].name, (float)chip_crater(rows, craters[i].center, craters[i].radius),
                   (float)craters[i].gone, 0.0f);
    }
}

static void only_changed_pixels_count(void **state)
{
    (void)state;
    uint64_t words[WORDS] = {0};
    const MaskRows rows = {WIDTH, HEIGHT, words};
    assert_int_equal(chip_fill_box(rows, (Box){-2, -2, 5, 5}), 9);
    assert_int_equal(chip_fill_box(rows, (Box){0, 0, 4, 3}), 3);
    assert_int_equal(chip_box(rows, (Box){3, 0, 0, 3}), 0);
    assert_int_equal(chip_box(rows, WHOLE), 12);
}

static void every_pixel_matches_its_definition(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(4);
    for (int trial = 0; trial < 2000; trial++) {
        uint64_t old_words[WORDS];
        uint64_t words[WORDS];
        for (int i = 0; i < WORDS; i++) {
            old_words[i] = rng_next(&rng) * UINT64_C(0x100000001);
            words[i] = old_words[i];
        }
        const MaskRows rows = {WIDTH, HEIGHT, words};
        const int left = rng_int(&rng, -8, WIDTH + 4);
        const Point at = {left, rng_int(&rng, -8, HEIGHT + 4)};
        const int size = rng_int(&rng, 0, 9);
        const Box box = {at.x, at.y, size, size + 1};
        const int kind = trial % 3;
        int changed = kind == 0 ? chip_crater(rows, at, size)

                      : kind == 1 ? chip_box(rows, box)
                                  : chip_fill_box(rows, box);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            const Point pixel = {i % WIDTH, i / WIDTH};
            const Point local = {pixel.x - at.x, pixel.y - at.y};
            const bool covered[] = {local.x * local.x + local.y * local.y <= size * size,
                                    box_contains(box, pixel), box_contains(box, pixel)};
            const bool before = mask_is_solid(&(Mask){WIDTH, HEIGHT, old_words}, pixel);
            const bool after = mask_is_solid(&(Mask){WIDTH, HEIGHT, words}, pixel);
            assert_int_equal(after, covered[kind] ? kind == 2 : before);
            changed -= before != after;
        }
        assert_int_equal(changed, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(named_craters),
        cmocka_unit_test(only_changed_pixels_count),
        cmocka_unit_test(every_pixel_matches_its_definition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
