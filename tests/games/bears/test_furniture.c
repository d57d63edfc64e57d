#include "fixture.h"

#define HEADING_RIGHT \
    "[level]\nbear size = 40\n[bears]\nat = 300 300\nspeed = 4\nheading = 0\n[furniture]\n"

static void a_block_turns_a_bear_back_at_the_same_speed(void **state)
{
    (void)state;
    Playthrough run = open_level(HEADING_RIGHT "block = 350 200 40 200", 1);
    const Body *const body = &((const Bears *)run.state)->bears[0].sprite.body;
    assert_int_equal(wait_ticks(&run, 8, &BEARS_BOUNCE), 1);
    check_vec2_near("centre", body->center, (Vec2){330, 300}, 0.001f);
    check_vec2_near("velocity", body->velocity, (Vec2){-4, 0}, 0.001f);
    playthrough_close(&run);
}

static void a_bumper_kicks_a_bear_away_faster(void **state)
{
    (void)state;
    Playthrough run = open_level(HEADING_RIGHT "bumper = 380 300 30", 1);
    const Body *const body = &((const Bears *)run.state)->bears[0].sprite.body;
    assert_int_equal(wait_ticks(&run, 8, &BEARS_BUMPER), 1);
    check_vec2_near("velocity", body->velocity, (Vec2){-6.8f, 0}, 0.001f);
    playthrough_close(&run);
}

static void a_fort_stops_bears_until_a_blast_opens_it(void **state)
{
    (void)state;
    Playthrough run = open_level(HEADING_RIGHT "fort = 350 96 12 600\n"
                                               "[bears]\nkind = big\nat = 400 300\nspeed = 0",
                                 1);
    const Body *const body = &((const Bears *)run.state)->bears[0].sprite.body;
    assert_int_equal(wait_ticks(&run, 30, &BEARS_BOUNCE), 1);
    assert_true(body->center.x < 300);
    assert_int_equal(run_ticks(&run, 200, click_at(400, 300), &BEARS_CHIP), 1);
    assert_true(body->center.x > 400);

    Xray xray = xray_at(&run, 0, 0);
    const XrayShape *const fort = find_shape(&xray, XRAY_MASK, (Box){350, 96, 12, 600});
    assert_non_null(fort);
    assert_false(mask_is_solid(&fort->mask, (Point){6, 300 - 96}));
    assert_true(mask_is_solid(&fort->mask, (Point){6, 420 - 96}));
    xray_free(&xray);
    playthrough_close(&run);
}

static void xray_shows_a_block_as_a_box_and_a_bumper_as_a_circle(void **state)
{
    (void)state;
    Playthrough run = open_level(HEADING_RIGHT "block = 350 200 40 200\nbumper = 700 400 30", 1);
    Xray xray = xray_at(&run, 0, 0);
    assert_non_null(find_shape(&xray, XRAY_BOX, (Box){350, 200, 40, 200}));
    assert_null(find_shape(&xray, XRAY_BOX, (Box){670, 370, 60, 60}));
    int circles = 0;
    for (size_t i = 0; i < xray.count; i++) {
        if (xray.shapes[i].kind == XRAY_CIRCLE) {
            check_vec2_near("centre", xray.shapes[i].circle.center, (Vec2){700, 400}, 0);
            check_near("radius", xray.shapes[i].circle.radius, 30, 0);
            circles++;
        }
    }
    assert_int_equal(circles, 1);
    xray_free(&xray);
    playthrough_close(&run);
}

static void two_blocks_that_meet_are_one_flat_wall(void **state)
{
    (void)state;
    for (int seam = 270; seam <= 350; seam++) {
        TextBuffer text = {0};
        text_printf(&text,
                    "[bears]\nat = 300 300\nspeed = 8\nheading = 10\n[furniture]\n"
                    "block = 350 96 40 %d\nblock = 350 %d 40 200",
                    seam - 96, seam);
        Playthrough run = open_level(text.bytes, 1);
        wait_ticks(&run, 12, NULL);
        check_vec2_near("velocity", ((const Bears *)run.state)->bears[0].sprite.body.velocity,
                        (Vec2){-7.878f, 1.389f}, 0.01f);
        playthrough_close(&run);
        text_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_block_turns_a_bear_back_at_the_same_speed),
        cmocka_unit_test(a_bumper_kicks_a_bear_away_faster),
        cmocka_unit_test(a_fort_stops_bears_until_a_blast_opens_it),
        cmocka_unit_test(xray_shows_a_block_as_a_box_and_a_bumper_as_a_circle),
        cmocka_unit_test(two_blocks_that_meet_are_one_flat_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
