/* Every row of the tables in tests/data/oracle, whose answers come from MonoGame and pygame. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "collide/circle.h"
#include "collide/mask.h"
#include "shapes.h"

enum {
    MAX_LINE_LENGTH = 8192,
};

typedef struct {
    char name[64]; /* the file and line, for a failure message */
    const char *rest;
} Row;

static int read_int(Row *row)
{
    char *end = NULL;
    const long value = strtol(row->rest, &end, 10);
    if (end == row->rest) {
        fail_msg("%s: a number is missing", row->name);
    }
    row->rest = end;
    return (int)value;
}

static Point read_point(Row *row)
{
    const int x = read_int(row);
    const int y = read_int(row);
    return (Point){x, y};
}

static Box read_box(Row *row)
{
    const Point corner = read_point(row);
    const Point size = read_point(row);
    return (Box){corner.x, corner.y, size.x, size.y};
}

static Circle read_circle(Row *row)
{
    const Point center = read_point(row);
    return (Circle){point_to_vec2(center), (float)read_int(row)};
}

static Mask *read_mask(Row *row)
{
    const Point size = read_point(row);
    const int pixel_count = size.x * size.y;
    const char *const bits = row->rest + 1;
    expect_int(row->name, (int)strspn(bits, "01"), pixel_count);
    uint8_t alpha[MAX_LINE_LENGTH] = {0};
    for (int i = 0; i < pixel_count; i++) {
        alpha[i] = bits[i] == '1' ? 255 : 0;
    }
    row->rest = bits + pixel_count;
    Mask *const mask = mask_from_alpha(alpha, size.x, size.y);
    assert_non_null(mask);
    return mask;
}

/* Returns how many rows were checked. */
static int check_table(const char *path, void (*check_row)(Row *row))
{
    FILE *const file = fopen(path, "r");
    if (file == NULL) {
        fail_msg("cannot open %s: run the tests from the project's root", path);
        return 0;
    }
    int row_count = 0;
    char line[MAX_LINE_LENGTH];
    for (int number = 1; fgets(line, sizeof line, file) != NULL; number++) {
        if (line[0] != '#') {
            Row row = {.rest = line};
            snprintf(row.name, sizeof row.name, "%s:%d", path, number);
            check_row(&row);
            assert_string_equal(row.rest, "\n");
            row_count++;
        }
    }
    fclose(file);
    return row_count;
}

static void check_rect_row(Row *row)
{
    const Box a = read_box(row);
    const Box b = read_box(row);
    expect_int(row->name, box_overlaps(a, b), read_int(row));
    expect_box(row->name, box_intersection(a, b), read_box(row));
}

static void check_point_row(Row *row)
{
    const Box box = read_box(row);
    const Point point = read_point(row);
    expect_int(row->name, box_contains(box, point), read_int(row));
}

static void check_circle_row(Row *row)
{
    const Circle a = read_circle(row);
    const Circle b = read_circle(row);
    expect_int(row->name, circle_overlaps(a, b), read_int(row));
}

static void check_mask_row(Row *row)
{
    Mask *const a = read_mask(row);
    Mask *const b = read_mask(row);
    const Point offset = read_point(row);
    expect_int(row->name, mask_overlaps(a, b, offset), read_int(row));
    expect_int(row->name, mask_overlap_area(a, b, offset), read_int(row));
    mask_free(a);
    mask_free(b);
}

static void boxes_agree_with_monogame(void **state)
{
    (void)state;
    assert_int_equal(check_table("tests/data/oracle/rect.txt", check_rect_row), 4000);
}

static void points_agree_with_monogame(void **state)
{
    (void)state;
    assert_int_equal(check_table("tests/data/oracle/point.txt", check_point_row), 1000);
}

static void circles_agree_with_monogame(void **state)
{
    (void)state;
    assert_int_equal(check_table("tests/data/oracle/circle.txt", check_circle_row), 1000);
}

static void masks_agree_with_pygame(void **state)
{
    (void)state;
    assert_int_equal(check_table("tests/data/oracle/mask.txt", check_mask_row), 400);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_agree_with_monogame),
        cmocka_unit_test(points_agree_with_monogame),
        cmocka_unit_test(circles_agree_with_monogame),
        cmocka_unit_test(masks_agree_with_pygame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
