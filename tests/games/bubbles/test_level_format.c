#include <stdio.h>

#include "fixture.h"
#include "support/level_checks.h"

#define SIXTEEN "r r r r r r r r r r r r r r r r "
#define TWO_ROWS "row = rrrrrrrr\nrow = bbbbbbb\n"

static void mistakes_are_refused_with_line_and_cause(void **state)
{
    (void)state;
    static const Mistake cases[] = {
        {"[board]\nrow = rrrrrrr\n", 2, "row 1 needs 8 cells, but has 7"},
        {"[board]\nrow = rrrrrrrr\nrow = rrrrrrrr\n", 3, "row 2 needs 7 cells, but has 8"},
        {"[board]\nrow = r r x r r r r r\n", 2, "unknown colour 'x' at place 3"},
        {"[board]\nrow = r.......\n\nrow = .g.....\n", 4, "place 2 is floating"},
        {"[board]\nrow = ........\n", 0, "some bubbles"},
        {"[board]\n" TWO_ROWS TWO_ROWS TWO_ROWS TWO_ROWS TWO_ROWS TWO_ROWS, 12, "at most 10 rows"},
        {"[board]\nrows = rrrrrrrr\n", 2, "rows"},
        {"[level]\npar = 9 8\n", 2, "three stars"},
        {"[level]\ndrop = 0\n", 2, "drop"},
        {"[level]\ndrop = 3\ndrop = 4\n", 3, "drop"},
        {"[level]\nformat = 3\n", 2, "format"},
        {"[level]\nrandom rows = 9\n[board]\n" TWO_ROWS, 2, "at most 10 rows"},
        {"[level]\n\ncolours = 9\n", 3, "colours"},
        {"[level]\npush = sideways\n", 2, "ceiling"},
        {"[level]\nrounds to win = 4\n", 2, "rounds to win"},
        {"[level]\ndeal = r x\n", 2, "unknown colour 'x' at place 2"},
        {"[level]\ndeal = " SIXTEEN SIXTEEN SIXTEEN SIXTEEN "r\n", 2, "at most 64"},
        {"[level]\ndeal = r s\n", 2, "'s' at place 2 cannot be dealt"},
        {"[board]\nrow = ss..+...\n", 0, "some bubbles to pop"},
        {"[board]\nrow = r.+.....\nrow = ..g....\n", 3, "place 3 is floating"},
        {"[level]\nintroduce = dragon\n", 2, "paint pot"},
        {"[level]\ndeal = r . b\n", 2, "no gaps"},
        {"[level]\ndeal = g\n[board]\n" TWO_ROWS, 2, "'g', which is not on the board"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        check_level_refused(&BUBBLES_LEVEL_FORMAT, cases[i]);
    }
}

static void the_stored_level_opens_whole(void **state)
{
    (void)state;
    char text[1024];
    FILE *const file = fopen("tests/data/stored/bubbles-level-format-1.ini", "rb");
    assert_non_null(file);
    const size_t size = fread(text, 1, sizeof text, file);
    fclose(file);
    BubblesLevel level;
    Problem problem;
    assert_true(level_read(&BUBBLES_LEVEL_FORMAT, (Text){text, size}, &level, &problem));
    assert_string_equal(level.head.name, "Every Colour");
    assert_string_equal(level.head.hint, "Swap with {second}.");
    assert_int_equal(level.head.seed, 77);
    assert_int_equal(level.par[0], 12);
    assert_int_equal(level.par[1], 18);
    assert_int_equal(level.drop_shots, 6);
    const BubbleColor colors[BOARD_CELLS] = {1, 2, 3, 4, 5, 6, 7, 8, 1, 0, 0, 0, 0, 0, 8};
    assert_string_equal(level.deal, "kwr");
    const Board board = bubbles_level_board(&level);
    assert_memory_equal(board.colors, colors, sizeof colors);
}

static void a_deal_may_have_capitals_and_a_comment(void **state)
{
    (void)state;
    BubblesLevel level;
    Problem problem;
    assert_true(level_read(&BUBBLES_LEVEL_FORMAT,
                           text_of("[level]\ndeal = R b ; red first\n[board]\n" TWO_ROWS), &level,
                           &problem));
    assert_string_equal(level.deal, "rb");
}

static void every_built_in_level_comes_back_from_writing(void **state)
{
    (void)state;
    assert_int_equal(check_built_in_levels_come_back(&BUBBLES_GAME), 100 + 5 + 4);
}

/* Often a small number, where rules meet most, and sometimes the greatest allowed. */
static int random_number(Rng *rng, int low, int high)
{
    return rng_int(rng, 0, 7) == 0 ? high : rng_int(rng, low, min_int(high, rng_int(rng, 1, 10)));
}

static void choose_keys(BubblesLevel *level, Rng *rng)
{
    const Fields fields = BUBBLES_LEVEL_FORMAT.fields;
    for (const Field *field = fields.items; field < fields.items + fields.count; field++) {
        const bool is_whole = field->kind == FIELD_INT || field->kind == FIELD_CHOICE;
        for (int i = 0; is_whole && i < max_int(field->count, 1); i++) {
            const int number = random_number(rng, (int)field->low, (int)field->high);
            memcpy((char *)level + field->offset + (size_t)i * sizeof number, &number,
                   sizeof number);
        }
    }
    for (int i = random_number(rng, 0, MAX_DEALT_BUBBLES) - 1; i >= 0; i--) {
        level->deal[i] = BUBBLE_LETTERS[rng_int(rng, 1, BUBBLE_COLORS)];
    }
}

/* Anything that the checker accepts. */
static void make_random_level(BubblesLevel *level, Rng *rng)
{
    Flaw flaw;
    do {
        level_clear(&BUBBLES_LEVEL_FORMAT, level);
        level->head.seed = rng_next(rng);
        choose_keys(level, rng);
        level->row_count = rng_int(rng, 0, MAX_PUZZLE_ROWS);
        for (int row = 0; row < level->row_count; row++) {
            for (int column = 0; column < BOARD_COLUMNS - row % 2; column++) {
                level->rows[row][column] = (BubbleColor)rng_int(
                    rng, 0, rng_int(rng, 0, 3) == 0 ? BUBBLE_VALUES - 1 : BUBBLE_COLORS);
            }
        }
    } while (!level_check(&BUBBLES_LEVEL_FORMAT, level, &flaw));
}

static void random_levels_come_back_from_writing(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(13);
    for (int i = 0; i < 500; i++) {
        BubblesLevel level;
        make_random_level(&level, &rng);
        check_level_comes_back(&BUBBLES_LEVEL_FORMAT, &level);
    }
}

static void play_a_while(Playthrough *run, BotKind kind, uint32_t seed)
{
    const int players = run->recording.setup.players;
    Bot bots[MAX_PLAYERS] = {bot_in_seat(kind, seed, 0), bot_in_seat(BOT_RANDOM, seed, 1)};
    int most_shots = 0; /* a new round starts the count again */
    while (run->tick < 1200 && playthrough_status(run).outcome == OUTCOME_PLAYING) {
        assert_null(playthrough_status(run).headline);
        Input input = {0};
        for (int seat = 0; seat < players; seat++) {
            input.players[seat] = playthrough_bot_input(run, &bots[seat]).players[seat];
        }
        playthrough_step(run, input);
        most_shots = max_int(most_shots, well_of(run, 0)->shots);
        for (int side = 0; run->tick % 20 == 0 && side < ((Bubbles *)run->state)->well_count;
             side++) {
            assert_int_equal(board_loose(&well_of(run, side)->board).count, 0);
            assert_true(well_of(run, side)->shots_to_drop >= 1);
        }
    }
    assert_true(most_shots > 0);
}

static void random_levels_play(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(14);
    for (int i = 0; i < 80; i++) {
        Setup setup = {.mode = &BUBBLES_GAME.modes[BUBBLES_VERSUS], .players = rng_int(&rng, 1, 2)};
        make_random_level(level_add(&BUBBLES_LEVEL_FORMAT, &setup.levels), &rng);
        Playthrough run;
        Problem problem;
        assert_true(playthrough_open(&run, &BUBBLES_GAME, setup, &problem));
        play_a_while(&run, i % 4 == 0 ? BOT_SKILLED : BOT_RANDOM, rng_next(&rng));
        playthrough_close(&run);
        levels_free(&setup.levels);
    }
}

static void the_checker_refuses_cells_that_no_file_could_hold(void **state)
{
    (void)state;
    static const struct {
        int row, column;
        BubbleColor color;
    } cases[] = {{0, 1, BUBBLE_VALUES}, {1, 7, 1}, {2, 0, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        BubblesLevel level;
        Flaw flaw;
        assert_true(level_read(&BUBBLES_LEVEL_FORMAT, text_of("[board]\n" TWO_ROWS), &level,
                               &flaw.problem));
        level.rows[cases[i].row][cases[i].column] = cases[i].color;
        assert_false(level_check(&BUBBLES_LEVEL_FORMAT, &level, &flaw));
        assert_int_equal(flaw.part.index, cases[i].row);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_are_refused_with_line_and_cause),
        cmocka_unit_test(a_deal_may_have_capitals_and_a_comment),
        cmocka_unit_test(the_stored_level_opens_whole),
        cmocka_unit_test(every_built_in_level_comes_back_from_writing),
        cmocka_unit_test(random_levels_come_back_from_writing),
        cmocka_unit_test(random_levels_play),
        cmocka_unit_test(the_checker_refuses_cells_that_no_file_could_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
