/* What every lesson shows beside its scene is real source, fits, and is lit as it could have run.
 */
#include <string.h>

#include "app/catalog.h"
#include "formats/load.h"
#include "lessons/bench.h"
#include "lessons/listing.h"
#include "live_values.h"
#include "sim/playthrough.h"
#include "support/check.h"

static int indent_of(const Row *row)
{
    return (int)strspn(row->text, " ");
}

static bool starts(const Row *row, const char *words)
{
    return !row->continues && strncmp(row->text + indent_of(row), words, strlen(words)) == 0;
}

/* Judges one `if` by the layout of the text alone, which the tracing never looks at. */
static void check_selection(const Row *condition)
{
    const Row *last_part = condition;
    int times_false = condition->line.times_false;
    while (strchr(last_part->text, '{') == NULL) {
        last_part++;
        times_false += last_part->continues ? 0 : last_part->line.times_false;
    }
    const bool held = last_part->line.times_true > 0;
    const Row *row = last_part + 1;
    assert_int_equal(row->line.ran, held);
    for (; indent_of(row) > indent_of(condition); row++) {
        assert_true(held || !row->line.ran);
    }
    if (starts(row, "} else if")) {
        assert_int_equal(row->line.times_true + row->line.times_false, times_false);
    } else if (starts(row, "} else")) {
        assert_int_equal(row[1].line.ran, times_false > 0);
    }
}

static void check_lights(const Shown *shown)
{
    bool has_returned = false;
    for (int i = 0; i < shown->listing.count; i++) {
        const Row *const row = &shown->listing.rows[i];
        if (starts(row, "if (") || starts(row, "} else if (")) {
            assert_int_equal(row->line.ran, row->line.times_true + row->line.times_false > 0);
            check_selection(row);
        }
        const bool is_outermost = indent_of(row) == 2 && row->kind == ROW_CODE && !starts(row, "}");
        if (is_outermost) {
            assert_int_equal(row->line.ran, shown->call.was_made && !has_returned);
        }
        has_returned = has_returned || (starts(row, "return") && row->line.ran);
    }
}

static void check_explanation(const Playthrough *run)
{
    const Shown shown = shown_in(run);
    if (shown.listing.first_line == 0) {
        fail_msg("%s has no function %s", shown.function.file, shown.function.name);
    }
    if (shown.listing.count > LISTING_ROWS + 4) {
        fail_msg("%s is %d rows, too small on a projector", shown.function.name,
                 shown.listing.count);
    }
    assert_int_equal(shown.call.is_followed, shown.call.was_made);
    check_lights(&shown);
}

/* The Lab runs the build's copy of the rules. It must do just what the files themselves do. */
static void step_beside_the_plain_rules(Playthrough *run)
{
    const Bench *const bench = run->state;
    const Lesson *const lesson = bench_lesson(run->stage.data);
    void *const scene = test_malloc(lesson->scene_size);
    memcpy(scene, bench->scene, lesson->scene_size);
    playthrough_step(run, (Input){0});
    const Choices choices = bench_choices(bench, run->stage.data);
    lesson->step(scene, &choices, (Hand){0}, &(Events){0});
    Hash plain = HASH_START;
    Hash traced = HASH_START;
    lesson->hash(scene, &plain);
    lesson->hash(bench->scene, &traced);
    assert_memory_equal(&plain, &traced, sizeof plain);
    test_free(scene);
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
            step_beside_the_plain_rules(&run);
        }
        assert_true(shown_in(&run).call.was_made);
        playthrough_step(&run, (Input){.players[0].pressed = button_bit(BUTTON_PRESET)});
    }
    playthrough_close(&run);
}

static void every_preset_is_lit_as_it_ran(void **state)
{
    (void)state;
    for (int i = 0; i < LESSON_COUNT; i++) {
        check_every_preset(LESSONS[i], &BENCH_MODES[0]);
        check_every_preset(LESSONS[i], &BENCH_MODES[1]);
    }
}

static void a_function_that_has_gone_is_noticed(void **state)
{
    (void)state;
    const Call none = {0};
    const Listing listing = listing_make((Function){"src/collide/box.c", "box_overlaps"}, &none);
    assert_string_equal(listing.rows[0].text, "bool box_overlaps(Box a, Box b)");
    assert_int_equal(listing_make((Function){"src/collide/box.c", "overlaps"}, &none).first_line,
                     0);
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
        cmocka_unit_test(every_preset_is_lit_as_it_ran),
        cmocka_unit_test(a_function_that_has_gone_is_noticed),
        cmocka_unit_test(no_mashing_of_buttons_upsets_a_lesson),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
