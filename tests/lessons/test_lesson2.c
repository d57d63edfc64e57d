#include "lessons/lesson2_boxes.h"
#include "lessons/lessons.h"
#include "sim/content.h"
#include "support/check.h"

/* Where a preset ends when it is left alone. */
static BoxesScene played(int preset, bool improved)
{
    Mask *const bear = content_mask(PICTURE_BEAR.name, LESSON_BEAR_SIZE, LESSON_BEAR_SIZE);
    Choices choices = {.improved = improved,
                       .preset = preset,
                       .knobs = {BOXES_LESSON.presets[preset].knobs[0]},
                       .bear_mask = bear};
    BoxesScene scene = {0};
    Events events = {0};
    BOXES_LESSON.set_up(&scene, &choices);
    for (choices.tick = 1; choices.tick <= 240; choices.tick++) {
        BOXES_LESSON.step(&scene, &choices, (Hand){0}, &events);
    }
    mask_free(bear);
    return scene;
}

static void touching_edges_hit_only_as_taught(void **state)
{
    (void)state;
    for (int improved = 0; improved <= 1; improved++) {
        const BoxesScene scene = played(PRESET_TOUCHING, improved);
        assert_int_equal(scene.player.x, 200);
        assert_int_equal(scene.hit, !improved);
        assert_false(scene.library_hit);
    }
}

static void stopping_sticks_where_sliding_goes_on(void **state)
{
    (void)state;
    assert_int_equal(played(PRESET_WALL, false).player.y, 20 + 98);
    assert_int_equal(played(PRESET_WALL, true).player.y, 20 + 300);
    assert_int_equal(played(PRESET_WALL, true).player.x, 200);
}

static void a_fast_box_tunnels_only_as_taught(void **state)
{
    (void)state;
    assert_int_equal(played(PRESET_FAST, false).player.x, 30);
    assert_int_equal(played(PRESET_FAST, true).player.x, 250);
}

static void empty_corners_hit_only_as_taught(void **state)
{
    (void)state;
    assert_true(played(PRESET_SHAPES, false).hit);
    assert_false(played(PRESET_SHAPES, true).hit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(touching_edges_hit_only_as_taught),
        cmocka_unit_test(stopping_sticks_where_sliding_goes_on),
        cmocka_unit_test(a_fast_box_tunnels_only_as_taught),
        cmocka_unit_test(empty_corners_hit_only_as_taught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
