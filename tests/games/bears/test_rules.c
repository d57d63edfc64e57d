#include <string.h>

#include "fixture.h"

static const Vec2 PAIR_AND_LONER[] = {{200, 300}, {260, 300}, {900, 300}};

static void finishing_early_needs_the_quota(void **state)
{
    (void)state;
    Playthrough run = open_with_bears(PAIR_AND_LONER, 3);
    const Controls finish = {.pressed = button_bit(BUTTON_SECOND)};
    run_ticks(&run, 1, finish, NULL);
    assert_int_equal(run_ticks(&run, 200, click_at(200, 300), &BEARS_QUOTA), 1);
    assert_int_equal(playthrough_status(&run).outcome, OUTCOME_PLAYING);
    run_ticks(&run, 1, finish, NULL);
    assert_int_equal(playthrough_status(&run).outcome, OUTCOME_WON);
    assert_int_equal(playthrough_status(&run).stars, 1);
    playthrough_close(&run);
}

static void the_last_pot_loses_only_once_its_chain_has_settled(void **state)
{
    (void)state;
    Playthrough run = open_with_bears(PAIR_AND_LONER, 3);
    Bears *const game = run.state;
    game->paws[0].pots_left = 1;
    run_ticks(&run, FUSE_TICKS + BLAST_TICKS / 2, click_at(900, 300), NULL);
    assert_int_equal(game->outcome, OUTCOME_PLAYING);
    wait_ticks(&run, BLAST_TICKS, NULL);
    assert_int_equal(game->outcome, OUTCOME_LOST);
    playthrough_close(&run);
}

static void no_bear_leaves_the_room_even_when_lured_into_a_corner(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 4; seed++) {
        Playthrough run = open_level("[level]\nstars = 1 2 3\n[bears]\ncount = 120", seed);
        const Bears *const game = run.state;
        const Box room = ((const BearsStage *)run.stage.data)->level.room;
        for (int tick = 0; tick < 300; tick++) {
            run_ticks(&run, 1, tick < 150 ? (Controls){0} : hold_at(room.x + 1, room.y + 1), NULL);
            for (int i = 0; i < game->bear_count; i++) {
                const Box box = body_box(game->bears[i].sprite.body);
                const Box inside = box_intersection(box, room);
                assert_memory_equal(&inside, &box, sizeof box);
            }
        }
        playthrough_close(&run);
    }
}

static void a_copy_of_the_state_is_a_full_snapshot(void **state)
{
    (void)state;
    Playthrough run = open_level(CROWDED_LEVEL, 1);
    Playthrough other = open_level(CROWDED_LEVEL, 2);
    run_ticks(&run, 125, hold_at(600, 400), NULL);
    memcpy(other.state, run.state, run.stage.state_size);
    for (int tick = 0; tick < 200; tick++) {
        wait_ticks(&run, 1, NULL);
        wait_ticks(&other, 1, NULL);
        assert_int_equal(playthrough_hash(&other), playthrough_hash(&run));
    }
    assert_true(playthrough_status(&other).score > 0);
    playthrough_close(&run);
    playthrough_close(&other);
}

static int total_score(BotKind kind)
{
    int total = 0;
    for (uint32_t seed = 1; seed <= 4; seed++) {
        Playthrough run = open_level(CROWDED_LEVEL, seed);
        Bot bot = bot_make(kind, seed);
        while (run.tick < 2000 && playthrough_status(&run).outcome == OUTCOME_PLAYING) {
            playthrough_step(&run, playthrough_bot_input(&run, &bot));
        }
        assert_int_equal(playthrough_status(&run).outcome == OUTCOME_PLAYING, kind == BOT_IDLE);
        total += playthrough_status(&run).score;
        playthrough_close(&run);
    }
    return total;
}

static void the_idle_bot_never_wins_and_skill_beats_chance(void **state)
{
    (void)state;
    assert_int_equal(total_score(BOT_IDLE), 0);
    assert_true(total_score(BOT_SKILLED) > total_score(BOT_RANDOM));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finishing_early_needs_the_quota),
        cmocka_unit_test(the_last_pot_loses_only_once_its_chain_has_settled),
        cmocka_unit_test(no_bear_leaves_the_room_even_when_lured_into_a_corner),
        cmocka_unit_test(a_copy_of_the_state_is_a_full_snapshot),
        cmocka_unit_test(the_idle_bot_never_wins_and_skill_beats_chance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
