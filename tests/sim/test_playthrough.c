/* A made-up game that counts its ticks, and is won on the third. */
#include "sim/playthrough.h"

#include <string.h>

#include "sim/timeline.h"
#include "support/check.h"

static bool open_stage(const Setup *setup, Stage *stage, Problem *problem)
{
    (void)setup;
    (void)problem;
    *stage = (Stage){.state_size = sizeof(int), .max_events = 1};
    return true;
}

static void start(void *state, void *stage, uint32_t seed)
{
    (void)state;
    (void)stage;
    (void)seed;
}

static void step(void *state, void *stage, Input input, Events *events)
{
    (void)stage;
    (void)input;
    (void)events;
    ++*(int *)state;
}

static Status status(const void *state, const void *stage)
{
    (void)stage;
    const int ticks = *(const int *)state;
    return (Status){.outcome = ticks >= 3 ? OUTCOME_WON : OUTCOME_PLAYING, .score = ticks};
}

static Hash hash(const void *state, const void *stage)
{
    return (Hash)status(state, stage).score;
}

static void draw(const void *state, const void *stage, const Look *look, DrawList *list)
{
    (void)state;
    (void)stage;
    (void)look;
    (void)list;
}

static void xray(const void *state, const void *stage, Xray *shapes)
{
    (void)state;
    (void)stage;
    (void)shapes;
}

static Controls press(const void *state, void *stage, Bot *bot)
{
    (void)state;
    (void)stage;
    (void)bot;
    return (Controls){.pressed = button_bit(BUTTON_ACTION)};
}

static const Mode MODE = {"only", "Only", .is_two_players = true};
static const Game COUNTER = {.id = "counter",
                             .title = "Counter",
                             .modes = &MODE,
                             .mode_count = 1,
                             .open = open_stage,
                             .start = start,
                             .step = step,
                             .status = status,
                             .hash = hash,
                             .draw = draw,
                             .xray = xray,
                             .bot = press};

static Playthrough open_counter(void)
{
    Playthrough run;
    Problem problem;
    assert_true(playthrough_open(&run, &COUNTER, (Setup){.mode = &MODE}, &problem));
    return run;
}

static void whatever_a_game_lacks_is_named(void **state)
{
    (void)state;
    static const char *const names[] = {".open", ".start", ".step", ".status",
                                        ".hash", ".draw",  ".xray", ".title"};
    Game games[] = {COUNTER, COUNTER, COUNTER, COUNTER, COUNTER, COUNTER, COUNTER, COUNTER};
    games[0].open = NULL;
    games[1].start = NULL;
    games[2].step = NULL;
    games[3].status = NULL;
    games[4].hash = NULL;
    games[5].draw = NULL;
    games[6].xray = NULL;
    games[7].title = NULL;
    for (int i = 0; i < COUNT_OF(games); i++) {
        Playthrough run;
        Problem problem;
        assert_false(playthrough_open(&run, &games[i], (Setup){.mode = &MODE}, &problem));
        assert_non_null(strstr(problem.cause, "'counter'"));
        assert_non_null(strstr(problem.cause, names[i]));
    }
}

static void a_game_that_is_over_stands_still(void **state)
{
    (void)state;
    Playthrough run = open_counter();
    while (run.tick < 10) {
        playthrough_step(&run, (Input){0});
    }
    assert_int_equal(playthrough_status(&run).score, 3);
    playthrough_close(&run);
}

static void a_bot_works_only_its_own_seat(void **state)
{
    (void)state;
    Playthrough run = open_counter();
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        Bot bot = bot_in_seat(BOT_RANDOM, 1, seat);
        const Input input = playthrough_bot_input(&run, &bot);
        assert_true(controls_pressed(input.players[seat], BUTTON_ACTION));
        assert_false(controls_pressed(input.players[1 - seat], BUTTON_ACTION));
    }
    playthrough_close(&run);
}

enum {
    CROWD_BYTES = 2 << 20
};

static bool open_crowd(const Setup *setup, Stage *stage, Problem *problem)
{
    open_stage(setup, stage, problem);
    stage->state_size = CROWD_BYTES;
    return true;
}

/* Counts at the far end of the state, so it is never won. */
static void step_crowd(void *state, void *stage, Input input, Events *events)
{
    step((char *)state + CROWD_BYTES - sizeof(int), stage, input, events);
}

static void seek_in_small_pieces(Timeline *timeline, Playthrough *run, int tick)
{
    timeline_seek(timeline, run, tick);
    while (timeline->is_seeking) {
        const size_t warm_before = timeline->warm_bytes;
        timeline_work(timeline, run, &run->recording);
        assert_in_range(timeline->warm_bytes - warm_before, 0, CROWD_BYTES / 4);
    }
    assert_int_equal(((const int *)run->state)[CROWD_BYTES / sizeof(int) - 1], tick);
}

static void warming_a_large_timeline_is_gradual_and_spoils_no_keyframe(void **state)
{
    (void)state;
    Game crowd = COUNTER;
    crowd.open = open_crowd;
    crowd.step = step_crowd;
    Playthrough run;
    Timeline timeline;
    Problem problem;
    assert_true(playthrough_open(&run, &crowd, (Setup){.mode = &MODE}, &problem));
    timeline_open(&timeline, &run);
    playthrough_step(&run, (Input){0});
    playthrough_step(&run, (Input){0});
    seek_in_small_pieces(&timeline, &run, 1); /* before anything is warm */
    while (run.tick < 150) {
        playthrough_step(&run, (Input){0});
        timeline_remember(&timeline, &run);
    }
    assert_int_equal(timeline.count, 3);
    for (int tick = 149; tick > 0; tick -= 7) {
        seek_in_small_pieces(&timeline, &run, tick);
    }
    timeline_close(&timeline);
    playthrough_close(&run);
}

static void count_starts(void *state, void *stage, uint32_t seed)
{
    (void)stage;
    (void)seed;
    static int starts;
    *(int *)state = -++starts;
}

static void a_kept_start_is_copied_and_not_made_again(void **state)
{
    (void)state;
    Game game = COUNTER;
    game.start = count_starts;
    Playthrough run;
    Problem problem;
    assert_true(playthrough_open(&run, &game, (Setup){.mode = &MODE, .level = 1}, &problem));
    playthrough_keep_start(&run);
    playthrough_step(&run, (Input){0});
    playthrough_restart(&run);
    assert_int_equal(playthrough_status(&run).score, -1);
    assert_int_equal(run.recording.ticks, 0);
    playthrough_close(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_a_game_lacks_is_named),
        cmocka_unit_test(a_game_that_is_over_stands_still),
        cmocka_unit_test(a_bot_works_only_its_own_seat),
        cmocka_unit_test(a_kept_start_is_copied_and_not_made_again),
        cmocka_unit_test(warming_a_large_timeline_is_gradual_and_spoils_no_keyframe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
