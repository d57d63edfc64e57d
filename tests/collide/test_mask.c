#include "collide/mask.h"

#include <limits.h>
#include <stdlib.h>

#include "core/memory.h"
#include "shapes.h"

enum {
    MAX_WIDTH = 200,
    MAX_HEIGHT = 6,
    TALL = 70, /* more rows than several of mask_rows.h's batches */
};

typedef struct {
    int width, height;
    uint8_t alpha[MAX_WIDTH * MAX_HEIGHT];
} Picture;

/* The lowest bit is the leftmost pixel:  ###
 *                                        #.#
 *                                        ### */
static const Mask ring = {3, 3, (const uint64_t[]){0x7, 0x5, 0x7}};
static const Mask dot = {1, 1, (const uint64_t[]){0x1}};
static const Mask bar_64 = {64, 1, (const uint64_t[]){UINT64_MAX}};
static const Mask bar_65 = {65, 1, (const uint64_t[]){UINT64_MAX, 0x1}};
static const Mask untidy_dot = {1, 1, (const uint64_t[]){UINT64_MAX}};
static const Mask nothing = {0, 0, NULL};

typedef struct {
    const char *name;
    const Mask *a, *b;
    Point offset;
    int area;
} OverlapCase;

static const OverlapCase cases[] = {
    {"a dot in the hole of a ring", &ring, &dot, {1, 1}, 0},
    {"a dot on the rim of a ring", &ring, &dot, {2, 1}, 1},
    {"a ring on itself", &ring, &ring, {0, 0}, 8},
    {"linked rings cross twice", &ring, &ring, {-1, -1}, 2},
    {"side by side is a miss", &ring, &ring, {3, 0}, 0},
    {"stacked is a miss", &ring, &ring, {0, -3}, 0},
    {"a whole word", &bar_64, &bar_64, {0, 0}, 64},
    {"the last bit of a word", &bar_64, &dot, {63, 0}, 1},
    {"the first bit of the next word", &bar_65, &dot, {64, 0}, 1},
    {"a run across two words", &bar_65, &bar_64, {1, 0}, 64},
    {"spare bits are not pixels", &untidy_dot, &bar_64, {0, 0}, 1},
    {"a mask with no pixels", &ring, &nothing, {1, 0}, 0},
    {"the largest offset", &ring, &ring, {INT_MAX, INT_MAX}, 0},
    {"the smallest offset", &ring, &ring, {INT_MIN, INT_MIN}, 0},
};

static void only_solid_pixels_overlap(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const OverlapCase test = cases[i];
        expect_int(test.name, mask_overlap_area(test.a, test.b, test.offset), test.area);
        expect_int(test.name, mask_overlaps(test.a, test.b, test.offset), test.area > 0);
    }
}

static void solid_starts_at_alpha_128(void **state)
{
    (void)state;
    Mask *const mask = mask_from_alpha((const uint8_t[]){0, 127, 128, 255}, 2, 2);
    assert_non_null(mask);
    assert_false(mask_is_solid(mask, (Point){0, 0}));
    assert_false(mask_is_solid(mask, (Point){1, 0}));
    assert_true(mask_is_solid(mask, (Point){0, 1}));
    assert_true(mask_is_solid(mask, (Point){1, 1}));
    mask_free(mask);
}

static void nothing_outside_is_solid(void **state)
{
    (void)state;
    const Point outside[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {INT_MIN, INT_MAX}};
    for (int i = 0; i < COUNT_OF(outside); i++) {
        assert_false(mask_is_solid(&untidy_dot, outside[i]));
    }
}

static void setting_a_pixel_changes_one_bit(void **state)
{
    (void)state;
    uint64_t words[MASK_WORDS_PER_ROW(65) * 2] = {0};
    assert_int_equal(COUNT_OF(words), 4);
    assert_int_equal(MASK_WORDS_PER_ROW(64), 1);
    mask_set(words, 65, (Point){63, 0}, true);
    mask_set(words, 65, (Point){2, 0}, true);
    mask_set(words, 65, (Point){64, 1}, true);
    mask_set(words, 65, (Point){63, 0}, false);
    mask_set(words, 65, (Point){5, 1}, false);
    const uint64_t expected[] = {0x4, 0, 0, 0x1};
    assert_memory_equal(words, expected, sizeof words);
}

/* AddressSanitizer calls this. Without it, a request that is too large stops the program. */
const char *__asan_default_options(void);
const char *__asan_default_options(void)
{
    return "allocator_may_return_null=1";
}

static void impossible_sizes_give_null(void **state)
{
    (void)state;
    const uint8_t alpha[] = {255};
    assert_null(mask_from_alpha(alpha, -1, 1));
    assert_null(mask_from_alpha(alpha, 1, -1));
    assert_null(mask_from_alpha(alpha, INT_MAX, INT_MAX));
    mask_free(NULL);
}

static Picture random_picture(Rng *rng)
{
    Picture picture = {.width = rng_int(rng, 0, MAX_WIDTH)};
    picture.height = rng_int(rng, 0, MAX_HEIGHT);
    const int one_in = 1 << rng_int(rng, 0, 5);
    for (int i = 0; i < picture.width * picture.height; i++) {
        picture.alpha[i] = rng_int(rng, 1, one_in) == 1 ? 255 : 0;
    }
    return picture;
}

static bool is_opaque(const Picture *picture, int x, int y)
{
    return x >= 0 && x < picture->width && y >= 0 && y < picture->height &&
           picture->alpha[y * picture->width + x] == 255;
}

static int area_pixel_by_pixel(const Picture *a, const Picture *b, Point offset)
{
    int area = 0;
    for (int y = 0; y < a->height; y++) {
        for (int x = 0; x < a->width; x++) {
            area += is_opaque(a, x, y) && is_opaque(b, x - offset.x, y - offset.y);
        }
    }
    return area;
}

static void agrees_with_a_loop_over_pixels_in_either_order(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(4);
    for (int trial = 0; trial < 100; trial++) {
        const Picture picture_a = random_picture(&rng);
        const Picture picture_b = random_picture(&rng);
        Mask *const a = mask_from_alpha(picture_a.alpha, picture_a.width, picture_a.height);
        Mask *const b = mask_from_alpha(picture_b.alpha, picture_b.width, picture_b.height);
        for (int x = -b->width - 1; x <= a->width + 1; x++) {
            const Point offset = {x, rng_int(&rng, -b->height, a->height)};
            const Point opposite = {-offset.x, -offset.y};
            const int area = area_pixel_by_pixel(&picture_a, &picture_b, offset);
            assert_int_equal(mask_overlap_area(a, b, offset), area);
            assert_int_equal(mask_overlap_area(b, a, opposite), area);
            assert_int_equal(mask_overlaps(a, b, offset), area > 0);
            assert_int_equal(mask_overlaps(b, a, opposite), area > 0);
        }
        mask_free(a);
        mask_free(b);
    }
}

/* Exactly as many rows as it needs, so that the sanitizer sees a read past either end. */
static uint64_t *rows_of(uint64_t word, int count)
{
    uint64_t *const rows = memory_new((size_t)count, sizeof *rows);
    for (int y = 0; y < count; y++) {
        rows[y] = word;
    }
    return rows;
}

static void one_pixel_is_found_in_any_row_that_is_shared(void **state)
{
    (void)state;
    uint64_t *const speck_rows = rows_of(0, TALL);
    uint64_t *const pole_rows = rows_of(1, TALL);
    const Mask speck = {1, TALL, speck_rows};
    const Mask pole = {1, TALL, pole_rows};
    for (int row = 0; row < TALL; row++) {
        speck_rows[row] = 1;
        for (int y = -TALL; y <= TALL; y++) {
            const bool is_shared = row >= y && row < y + TALL;
            assert_int_equal(mask_overlaps(&speck, &pole, (Point){0, y}), is_shared);
            assert_int_equal(mask_overlaps(&pole, &speck, (Point){0, -y}), is_shared);
        }
        speck_rows[row] = 0;
    }
    free(speck_rows);
    free(pole_rows);
}

/* One pixel to a row, in random columns, and every spare bit set. */
static Mask random_specks(Rng *rng, uint64_t rows[TALL])
{
    const Mask mask = {rng_int(rng, 1, MASK_WORD_BITS), rng_int(rng, 1, TALL), rows};
    for (int y = 0; y < mask.height; y++) {
        rows[y] = (UINT64_MAX - 1) << (mask.width - 1);
        mask_set(rows, mask.width, (Point){rng_int(rng, 0, mask.width - 1), y}, true);
    }
    return mask;
}

static void narrow_masks_hit_only_where_they_have_an_area(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(5);
    for (int trial = 0; trial < 1000; trial++) {
        uint64_t rows_a[TALL], rows_b[TALL];
        const Mask a = random_specks(&rng, rows_a);
        const Mask b = random_specks(&rng, rows_b);
        for (int x = -b.width; x <= a.width; x++) {
            const Point offset = {x, rng_int(&rng, -b.height, a.height)};
            assert_int_equal(mask_overlaps(&a, &b, offset), mask_overlap_area(&a, &b, offset) > 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_solid_pixels_overlap),
        cmocka_unit_test(solid_starts_at_alpha_128),
        cmocka_unit_test(nothing_outside_is_solid),
        cmocka_unit_test(setting_a_pixel_changes_one_bit),
        cmocka_unit_test(impossible_sizes_give_null),
        cmocka_unit_test(agrees_with_a_loop_over_pixels_in_either_order),
        cmocka_unit_test(one_pixel_is_found_in_any_row_that_is_shared),
        cmocka_unit_test(narrow_masks_hit_only_where_they_have_an_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
