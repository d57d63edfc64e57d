/* What every lesson shows beside its scene is real source, and fits. */
#include <string.h>

#include "app/catalog.h"
#include "formats/load.h"
#include "lessons/bench.h"
#include "lessons/listing.h"
#include "sim/playthrough.h"
#include "support/check.h"

static void check_explanation(const Playthrough *run)
{
    const Explanation explanation = bench_explain(run->state, run->stage.data);
    const Listing listing = listing_make(&explanation);
    if (listing.first_line == 0) {
        fail_msg("%s has no function %s", explanation.file, explanation.function);
    }
    if (listing.lit_lines_found != explanation.lit_count) {
        fail_msg("%s lights a line that %s does not have", run->game->id, explanation.function);
    }
    if (listing.count > LISTING_ROWS + 2) {
        fail_msg("%s is %d rows, too small on a projector", explanation.function, listing.count);
    }
    assert_string_equal(listing.rows[listing.count - 1].text, "}");
    assert_true(explanation.value_count > 0);
}

static void check_every_preset(const Game *game, const Mode *mode)
{
    Playthrough run;
    Problem problem;
    assert_true(playthrough_load(&run, game, (Setup){.mode = mode}, &problem));
    const Lesson *const lesson = ((const BenchStage *)run.stage.data)->lesson;
    for (int preset = 0; preset < lesson->preset_count; preset++) {
        for (int tick = 0; tick < 400; tick++) {
            check_explanation(&run);
            playthrough_step(&run, (Input){0});
        }
        playthrough_step(&run, (Input){.players[0].pressed = button_bit(BUTTON_PRESET)});
    }
    playthrough_close(&run);
}

static void every_function_and_lit_line_is_in_the_source(void **state)
{
    (void)state;
    for (int i = 0; i < LESSON_COUNT; i++) {
        check_every_preset(LESSONS[i], &BENCH_MODES[0]);
        check_every_preset(LESSONS[i], &BENCH_MODES[1]);
    }
}

static void a_line_or_function_that_has_gone_is_noticed(void **state)
{
    (void)state;
    Explanation explanation = {0};
    explain_function(&explanation, "src/collide/box.c", "box_overlaps");
    explain_taken(&explanation, "left_of =");
    explain_taken(&explanation, "no such line");
    const Listing listing = listing_make(&explanation);
    assert_string_equal(listing.rows[0].text, "bool box_overlaps(Box a, Box b)");
    assert_int_equal(listing.lit_lines_found, 1);
    explain_function(&explanation, "src/collide/box.c", "overlaps");
    assert_int_equal(listing_make(&explanation).first_line, 0);
}

/* Random clicks and keys drive every number to its limits, under the sanitizers. */
static void no_mashing_of_buttons_upsets_a_lesson(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(11);
    for (int i = 0; i < LESSON_COUNT; i++) {
        Playthrough run;
        Problem problem;
        assert_true(playthrough_load(&run, LESSONS[i], (Setup){.mode = BENCH_MODES}, &problem));
        Controls controls = {.pointing = true};
        for (int tick = 0; tick < 6000; tick++) {
            controls.pressed = tick % 600 < 100 ? button_bit(BUTTON_MORE) : 0;
            if (rng_int(&rng, 0, 30) == 0) {
                controls.pointer.x = rng_int(&rng, 0, 640);
                controls.pointer.y = rng_int(&rng, 0, 670);
                controls.move.x = rng_int(&rng, -1, 1) * MOVE_FULL;
                controls.move.y = rng_int(&rng, -1, 1) * MOVE_FULL;
                controls.held = button_bit((Button)rng_int(&rng, 0, BUTTON_COUNT - 1));
                controls.pressed = controls.held;
            }
            playthrough_step(&run, (Input){.players = {controls}});
            check_explanation(&run);
        }
        playthrough_close(&run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_function_and_lit_line_is_in_the_source),
        cmocka_unit_test(a_line_or_function_that_has_gone_is_noticed),
        cmocka_unit_test(no_mashing_of_buttons_upsets_a_lesson),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
