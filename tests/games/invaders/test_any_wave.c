/* Random waves with everything switched on, played to the end and then again from the file. */
#include "app/catalog.h"
#include "fixture.h"
#include "formats/replay_file.h"
#include "games/invaders/invaders.h"
#include "games/invaders/march.h"
#include "sim/playthrough.h"

enum {
    WAVES = 18,
    LONGEST_GAME_TICKS = 15 * 60 * TICKS_PER_SECOND,
};

/* Every key of the format takes part, so a new one is tried without being named here. */
static void scramble_keys(Wave *wave, Rng *rng)
{
    const Fields fields = INVADERS_LEVEL_FORMAT.fields;
    for (int i = 0; i < fields.count; i++) {
        const Field *const field = &fields.items[i];
        void *const member = (char *)wave + field->offset;
        if (field->kind == FIELD_INT || field->kind == FIELD_CHOICE) {
            *(int *)member = rng_int(rng, (int)field->low, (int)field->high);
        } else if (field->kind == FIELD_FLOAT) {
            *(float *)member = rng_float(rng, field->low, field->high);
        }
    }
}

static Wave random_wave(Rng *rng)
{
    Wave wave = plain_wave();
    scramble_keys(&wave, rng);
    wave.head.seed = (uint32_t)rng_int(rng, 1, 1000000);
    wave.volley_ticks = min_int(wave.volley_ticks, rng_int(rng, 6, 120));
    wave.giant = (GiantKind)max_int(rng_int(rng, -2 * GIANT_KIND_COUNT, GIANT_KIND_COUNT - 1), 0);
    wave.drop_row_count = TOY_ROWS;
    for (int count = rng_int(rng, 1, TOY_COUNT); count > 0; count--) {
        const int row = rng_int(rng, 0, TOY_ROWS - 1);
        const int column = rng_int(rng, 0, TOY_COLUMNS - 1);
        wave.toys[row][column] = (uint8_t)rng_int(rng, 1, TOY_KIND_COUNT - 1);
        wave.drops[row][column] = (uint8_t)rng_int(rng, 0, PICKUP_KIND_COUNT - 1);
    }
    return wave;
}

static void play_to_the_end(Playthrough *run, BotKind kind, uint32_t seed)
{
    Bot bots[MAX_PLAYERS] = {bot_in_seat(kind, seed, 0), bot_in_seat(kind, seed, 1)};
    int score = 0;
    while (playthrough_status(run).outcome == OUTCOME_PLAYING) {
        assert_true(run->tick < LONGEST_GAME_TICKS);
        playthrough_step(run, playthrough_bots_input(run, bots));
        assert_true(run->events.count < run->events.capacity);
        assert_true(playthrough_status(run).score >= score);
        score = playthrough_status(run).score;
    }
}

static void check_replay(Playthrough *run)
{
    TextBuffer file = {0};
    Replay replay;
    Playthrough again;
    Problem problem;
    playthrough_write_replay(run, &file);
    assert_true(replay_read(text_in(&file), catalog_find, &replay, &problem));
    assert_true(playthrough_rebuild(&again, &replay, &problem));
    assert_int_equal(playthrough_hash(&again), playthrough_hash(run));
    assert_int_equal(playthrough_status(&again).stars, playthrough_status(run).stars);
    playthrough_close(&again);
    replay_free(&replay);
    text_free(&file);
}

static void any_wave_ends_and_replays_alike(void **state)
{
    (void)state;
    int wins = 0;
    for (int number = 0; number < WAVES; number++) {
        Rng rng = rng_from_seed((uint64_t)number);
        Wave wave = random_wave(&rng);
        Flaw flaw;
        assert_true(level_check(&INVADERS_LEVEL_FORMAT, &wave, &flaw));
        const Setup setup = {.mode = game_mapped_mode(&INVADERS_GAME),
                             .players = 1 + number % MAX_PLAYERS,
                             .level = 1,
                             .one_level = true,
                             .levels = {&wave, sizeof wave, .capacity = 1, .count = 1}};
        const BotKind kind = (BotKind)(number % BOT_KIND_COUNT);
        Playthrough run;
        Problem problem;
        assert_true(playthrough_open(&run, &INVADERS_GAME, setup, &problem));
        play_to_the_end(&run, kind, (uint32_t)number);
        if (playthrough_status(&run).outcome == OUTCOME_WON) {
            const Invaders *const game = run.state;
            assert_int_not_equal(kind, BOT_IDLE);
            assert_int_equal(march_count(&game->march), 0);
            assert_false(giant_stands(&game->giant));
            wins++;
        }
        check_replay(&run);
        playthrough_close(&run);
    }
    assert_in_range(wins, 1, WAVES - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(any_wave_ends_and_replays_alike)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
