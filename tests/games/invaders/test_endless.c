/* The modes, and the waves that Endless and the Daily make by rule. */
#include <string.h>

#include "app/listing.h"
#include "core/array.h"
#include "formats/load.h"
#include "games/invaders/invaders.h"
#include "games/invaders/level.h"
#include "support/check.h"

/* Loading refuses any wave that fails the level check. */
static Levels made(const char *mode, Setup setup)
{
    Problem problem;
    setup.mode = game_find_mode(&INVADERS_GAME, mode);
    if (!setup_load_levels(&setup, &INVADERS_GAME, &problem)) {
        fail_msg("%s", problem.cause);
    }
    return setup.levels;
}

static Levels endless(uint32_t seed)
{
    return made("endless", (Setup){.has_seed = true, .seed = seed});
}

static const Wave *wave_at(const Levels *waves, int number)
{
    return levels_at(waves, number - 1);
}

static bool are_alike(const Wave *a, const Wave *b)
{
    return memcmp(a->toys, b->toys, sizeof a->toys) == 0 &&
           memcmp(a->drops, b->drops, sizeof a->drops) == 0 && a->motion == b->motion;
}

static unsigned kinds_in(const uint8_t grid[TOY_ROWS][TOY_COLUMNS])
{
    unsigned kinds = 0;
    for (int i = 0; i < TOY_ROWS * TOY_COLUMNS; i++) {
        kinds |= 1U << grid[i / TOY_COLUMNS][i % TOY_COLUMNS];
    }
    return kinds;
}

static void endless_uses_everything_and_introduces_each_toy_first(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 40; seed++) {
        Levels waves = endless(seed);
        unsigned known = (1U << TOY_PLANE) - 1;
        unsigned pickups = 0;
        unsigned giants = 0;
        for (int number = 1; number <= waves.count; number++) {
            const Wave *const wave = wave_at(&waves, number);
            known |= 1U << wave->introduces;
            pickups |= kinds_in(wave->drops);
            giants |= 1U << wave->giant;
            assert_int_equal(kinds_in(wave->toys) & ~known, 0);
            assert_int_equal(wave->giant != GIANT_NONE, number % 5 == 0);
            assert_true(wave->giant != GIANT_NONE || wave_toy_count(wave) >= 25);
        }
        assert_int_equal(known, (1U << TOY_KIND_COUNT) - 1);
        assert_int_equal(pickups, (1U << PICKUP_KIND_COUNT) - 1);
        assert_int_equal(giants, (1U << GIANT_KIND_COUNT) - 1);
        levels_free(&waves);
    }
}

static void endless_grows_harder_never_repeats_and_never_ends(void **state)
{
    (void)state;
    Levels waves = endless(3);
    for (int number = 2; number <= waves.count; number++) {
        const Wave *const wave = wave_at(&waves, number);
        assert_true(wave->shot_pace >= wave_at(&waves, number - 1)->shot_pace);
        for (int earlier = 1; wave->giant == GIANT_NONE && earlier < number; earlier++) {
            assert_false(are_alike(wave, wave_at(&waves, earlier)));
        }
    }
    assert_true(wave_at(&waves, 25)->shot_pace > 2.0f * wave_at(&waves, 1)->shot_pace);
    assert_true(wave_at(&waves, waves.count)->comes_again);
    levels_free(&waves);
}

static void the_seed_decides_endless(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 20; seed++) {
        Levels waves[] = {endless(seed), endless(seed), endless(seed + 1)};
        assert_true(are_alike(wave_at(&waves[0], 1), wave_at(&waves[1], 1)));
        assert_false(are_alike(wave_at(&waves[0], 1), wave_at(&waves[2], 1)));
        for (int i = 0; i < COUNT_OF(waves); i++) {
            levels_free(&waves[i]);
        }
    }
}

static void every_daily_has_its_weekdays_twist_and_differs_from_last_weeks(void **state)
{
    (void)state;
    static const char *const days[] = {"Friday",  "Saturday",  "Sunday",  "Monday",
                                       "Tuesday", "Wednesday", "Thursday"};
    Wave last_week[COUNT_OF(days)] = {0};
    Date date = {2027, 1, 1};
    for (int day = 0; day < 730; day++, date = date_after(date)) {
        Levels waves = made("daily", (Setup){.date = date});
        assert_int_equal(waves.count, 3);
        assert_non_null(strstr(wave_at(&waves, 1)->head.name, days[day % 7]));
        assert_int_not_equal(wave_at(&waves, 3)->giant, GIANT_NONE);
        assert_false(are_alike(wave_at(&waves, 1), &last_week[day % 7]));
        for (int number = 1; number <= 2; number++) {
            const Wave *const wave = wave_at(&waves, number);
            for (int place = 0; place < TOY_ROWS * TOY_COLUMNS; place++) {
                const int toy = wave->toys[place / TOY_COLUMNS][place % TOY_COLUMNS];
                assert_true(toy < TOY_PLANE || toy == wave->introduces ||
                            toy == wave_at(&waves, 1)->introduces);
            }
        }
        last_week[day % 7] = *wave_at(&waves, 1);
        levels_free(&waves);
    }
}

static void the_campaign_heads_the_menu_but_classic_is_the_default(void **state)
{
    (void)state;
    const Listing listing = listing_of(&(Subject){.game = &INVADERS_GAME});
    assert_string_equal(listing.modes[0].id, "campaign");
    assert_string_equal(game_default_mode(&INVADERS_GAME)->id, "classic");
}

static bool shows_tip(const char *mode, const char *pack, const char *title)
{
    Subject subject = {.game = &INVADERS_GAME, .setup.mode = game_find_mode(&INVADERS_GAME, mode)};
    text_copy(subject.setup.pack, sizeof subject.setup.pack, pack);
    const Listing listing = listing_of(&subject);
    for (int i = 0; i < listing.tip_count; i++) {
        if (text_matches(listing.tips[i]->title, title)) {
            return true;
        }
    }
    return false;
}

static void how_to_play_shows_only_what_can_happen(void **state)
{
    (void)state;
    static const struct {
        const char *mode, *pack;
        bool has_planes, has_stars, has_friend;
    } cases[] = {
        {"campaign", "", true, true, true},         {"classic", "", false, false, false},
        {"classic", OWN_LEVEL, true, false, false}, {"endless", "", true, false, true},
        {"daily", "", true, true, false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *const mode = cases[i].mode;
        const char *const pack = cases[i].pack;
        assert_true(shows_tip(mode, pack, "Pop the toys"));
        assert_int_equal(shows_tip(mode, pack, "Dodge the planes"), cases[i].has_planes);
        assert_int_equal(shows_tip(mode, pack, "Earn three stars"), cases[i].has_stars);
        assert_int_equal(shows_tip(mode, pack, "Help a friend up"), cases[i].has_friend);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(endless_uses_everything_and_introduces_each_toy_first),
        cmocka_unit_test(endless_grows_harder_never_repeats_and_never_ends),
        cmocka_unit_test(the_seed_decides_endless),
        cmocka_unit_test(every_daily_has_its_weekdays_twist_and_differs_from_last_weeks),
        cmocka_unit_test(the_campaign_heads_the_menu_but_classic_is_the_default),
        cmocka_unit_test(how_to_play_shows_only_what_can_happen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
