/* What the campaign's waves and map promise, whatever their tuning. */
#include <string.h>

#include "formats/load.h"
#include "games/invaders/campaign.h"
#include "games/invaders/invaders.h"
#include "games/invaders/level.h"
#include "sim/playthrough.h"
#include "support/check.h"

static const Mode *campaign(void)
{
    return game_find_mode(&INVADERS_GAME, "campaign");
}

static Wave wave_number(int number)
{
    Playthrough run;
    Problem problem;
    const Setup setup = {.mode = campaign(), .level = number};
    assert_true(playthrough_load(&run, &INVADERS_GAME, setup, &problem));
    const Wave wave = *(const Wave *)levels_at(&run.recording.setup.levels, 0);
    playthrough_close(&run);
    return wave;
}

static bool has_toy(const Wave *wave, int kind)
{
    return memchr(wave->toys, kind, sizeof wave->toys) != NULL;
}

static bool has_pickup(const Wave *wave, int kind)
{
    return memchr(wave->drops, kind, sizeof wave->drops) != NULL;
}

/* The card that introduces a toy has gone by the time that the reserves come. */
static void each_new_toy_is_introduced_as_it_first_appears(void **state)
{
    (void)state;
    bool is_known[TOY_KIND_COUNT] = {0};
    for (int number = 1; number <= CAMPAIGN_WAVES; number++) {
        const Wave wave = wave_number(number);
        const Wave reserves = wave_of_reserves(&wave);
        is_known[wave.introduces] = is_known[wave.introduces] || has_toy(&wave, wave.introduces);
        for (int kind = TOY_PLANE; kind < TOY_KIND_COUNT; kind++) {
            if (!is_known[kind] && (has_toy(&wave, kind) || has_toy(&reserves, kind))) {
                fail_msg("wave %d has a '%c' too soon", number, TOY_LETTERS[kind]);
            }
        }
    }
    for (int kind = TOY_PLANE; kind < TOY_KIND_COUNT; kind++) {
        assert_true(is_known[kind]);
    }
}

static void every_pickup_is_dropped_somewhere(void **state)
{
    (void)state;
    for (int kind = PICKUP_NONE + 1; kind < PICKUP_KIND_COUNT; kind++) {
        bool is_dropped = false;
        for (int number = 1; number <= CAMPAIGN_WAVES && !is_dropped; number++) {
            const Wave wave = wave_number(number);
            const Wave reserves = wave_of_reserves(&wave);
            is_dropped = has_pickup(&wave, kind) || has_pickup(&reserves, kind);
        }
        assert_true(is_dropped);
    }
}

static void each_chapter_has_its_own_room_and_ends_in_the_boss_on_its_map(void **state)
{
    (void)state;
    for (int number = 1; number <= CAMPAIGN_WAVES; number++) {
        const Wave wave = wave_number(number);
        const Chapter *const chapter = mode_chapter_of(campaign(), number);
        assert_int_equal(wave.backdrop, 4 + (number - 1) / 6);
        assert_int_equal(wave.giant != GIANT_NONE, number % 6 == 0);
        if (wave.giant != GIANT_NONE) {
            assert_int_equal(chapter->boss, number);
            assert_ptr_equal(chapter->boss_picture, &GIANT_KINDS[wave.giant].picture);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_new_toy_is_introduced_as_it_first_appears),
        cmocka_unit_test(every_pickup_is_dropped_somewhere),
        cmocka_unit_test(each_chapter_has_its_own_room_and_ends_in_the_boss_on_its_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
