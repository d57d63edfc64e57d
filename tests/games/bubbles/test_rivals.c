/* The ladder: each rival beats the one below, and each has a style that shows.
 *
 * It plays one match for each pair. Given a number, it plays that many, on seeds from 1:
 *     build/debug/tests/games.bubbles.rivals 50 */
#include <stdlib.h>

#include "core/array.h"
#include "fixture.h"
#include "games/bubbles/bot.h"
#include "games/bubbles/rival.h"

enum {
    LONGEST_MATCH_TICKS = 20 * 60 * TICKS_PER_SECOND
};

/* The challenger is a bot, or else the rival from the rung below. */
typedef struct {
    const char *name;
    int rung;
    Controls (*bot)(const Well *well, Bot *bot);
    bool rival_should_win;
} Pairing;

/* Slow and sloppy, and never swaps. The ladder's first rival is tuned against it. */
static const Style CHILD = {&PLAIN_TASTE,           .whim = 60.0f,        .never_swaps = true,
                            .wobble_degrees = 6.0f, .turn_degrees = 1.5f, .pause_ticks = 120};

static Controls child_bot(const Well *well, Bot *bot)
{
    return style_play(&CHILD, well, bot);
}

static Controls skilled_bot(const Well *well, Bot *bot)
{
    return bubbles_bot(well, GUIDE_FULL, bot);
}

static const Pairing PAIRINGS[] = {
    {"Dilly against a child", 1, child_bot, false},
    {"Zip against Dilly", 2, NULL, true},
    {"Rico against Zip", 3, NULL, true},
    {"Hazel against Rico", 4, NULL, true},
    {"Duchess against Hazel", 5, NULL, true},
    {"Duchess against the skilled bot", 5, skilled_bot, true},
};

/* What the rival did. */
typedef struct {
    int wins, ticks, shots, bank_shots, cuts, fallen, reversals;
} Tally;

static Controls challenger_plays(const Pairing *pairing, const Well *well, Bot *bot)
{
    return pairing->bot != NULL
               ? pairing->bot(well, bot)
               : rival_play(&RIVALS[RIVAL_DILLY + pairing->rung - 2], well, bot, false);
}

static Playthrough open_rung(int rung, uint32_t seed)
{
    const Setup setup = {.mode = game_find_mode(&BUBBLES_GAME, "ladder"),
                         .level = rung,
                         .has_seed = true,
                         .seed = seed};
    Playthrough run;
    Problem problem;
    assert_true(playthrough_load(&run, &BUBBLES_GAME, setup, &problem));
    return run;
}

static void play_match(const Pairing *pairing, uint32_t seed, Tally *tally)
{
    Playthrough run = open_rung(pairing->rung, seed);
    const Bubbles *const game = run.state;
    const Well *const rival = &game->wells[1];
    Bot bot = bot_make(BOT_SKILLED, seed);
    float last_turn = 0.0f;
    while (game->outcome == OUTCOME_PLAYING && game->tick < LONGEST_MATCH_TICKS) {
        const int shots = rival->shots;
        playthrough_step(&run, (Input){{challenger_plays(pairing, &game->wells[0], &bot)}});
        const float turn = rival->aim_degrees - rival->previous_aim_degrees;
        tally->reversals += turn * last_turn < 0.0f;
        last_turn = turn != 0.0f ? turn : last_turn;
        tally->shots += rival->shots > shots;
        tally->bank_shots += rival->shots > shots && rival->shot.point_count > 2;
        if (rival->since[SINCE_CHEERED] == 0) {
            tally->cuts++;
            for (int i = 0; i < BOARD_CELLS; i++) {
                tally->fallen += rival->leavers[i].falls && rival->leavers[i].age_ticks < 0;
            }
        }
    }
    assert_int_not_equal(game->outcome, OUTCOME_PLAYING);
    tally->wins += game->outcome == OUTCOME_LOST;
    tally->ticks += game->tick;
    playthrough_close(&run);
}

static Tally play_matches(const Pairing *pairing, int matches)
{
    Tally tally = {0};
    for (int seed = 1; seed <= matches; seed++) {
        play_match(pairing, (uint32_t)seed, &tally);
    }
    const int shots = max_int(tally.shots, 1);
    print_message("%-32s won %3d of %d in %3d s each; a shot takes %3d ticks; of 100, %2d bank, "
                  "%3d turn back, and %d cut %d loose\n",
                  pairing->name, tally.wins, matches,
                  tally.ticks / max_int(matches, 1) / TICKS_PER_SECOND, tally.ticks / shots,
                  100 * tally.bank_shots / shots, 100 * tally.reversals / shots,
                  100 * tally.cuts / shots, 100 * tally.fallen / shots);
    return tally;
}

static void each_rival_beats_the_one_below_in_a_style_of_its_own(void **state)
{
    const int matches = *(const int *)*state;
    Tally tallies[COUNT_OF(PAIRINGS)];
    for (int i = 0; i < COUNT_OF(PAIRINGS); i++) {
        tallies[i] = play_matches(&PAIRINGS[i], matches);
    }
    for (int i = 0; i < COUNT_OF(PAIRINGS); i++) {
        if ((2 * tallies[i].wins > matches) != PAIRINGS[i].rival_should_win) {
            fail_msg("%s went the wrong way", PAIRINGS[i].name);
        }
    }
    const Tally dilly = tallies[0];
    const Tally zip = tallies[1];
    const Tally rico = tallies[2];
    const Tally hazel = tallies[3];
    assert_true(dilly.reversals > 3 * dilly.shots);
    assert_true(2 * (int64_t)zip.ticks * rico.shots < (int64_t)rico.ticks * zip.shots);
    assert_true(4 * rico.bank_shots > 3 * rico.shots);
    assert_true(hazel.fallen > 3 * hazel.cuts);
}

int main(int argc, char *argv[])
{
    int64_t asked = 1;
    if (argc > 1 && !text_to_integer(argv[1], 1, 10000, &asked)) {
        print_error("The number of matches is from 1 to 10000.\n");
        return EXIT_FAILURE;
    }
    int matches = (int)asked;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(each_rival_beats_the_one_below_in_a_style_of_its_own, &matches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
