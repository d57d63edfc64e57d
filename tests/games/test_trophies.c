/* Every trophy can be earned, and none by doing nothing. */
#include <stdio.h>
#include <string.h>

#include "app/cabinet.h"
#include "app/catalog.h"
#include "formats/load.h"
#include "formats/replay_file.h"
#include "games/invaders/invaders.h"
#include "sim/feats.h"
#include "support/check.h"

static const int IDLE_TICKS = 20 * TICKS_PER_SECOND;
static const EventKind HIT = {.name = "hit"};
static const EventKind ARM = {.name = "arm"};
static const EventKind NEW = {.name = "new"};
static const EventKind OOPS = {.name = "oops"};

/* A script has a letter for each event, a digit for a hit with that count, and | between ticks. */
static bool script_does(Feat feat, const char *script)
{
    FeatTally tally = {0};
    Event items[16];
    Events events = {items, .capacity = COUNT_OF(items)};
    for (const char *at = script; *at != '\0'; at++) {
        if (*at == '|') {
            tally_events(&tally, &feat, &events);
            events.count = 0;
        } else if (*at >= '1' && *at <= '9') {
            events_add(&events, (Event){&HIT, .count = *at - '0', .points = 10 * (*at - '0')});
        } else {
            events_add(&events, (Event){.kind = *at == 'a' ? &ARM : *at == 'n' ? &NEW : &OOPS});
        }
    }
    return tally_is_enough(tally, &feat);
}

static void each_part_of_a_feat_has_its_edge(void **state)
{
    (void)state;
    const struct {
        Feat feat;
        const char *enough, *short_of_it;
    } cases[] = {
        {{&HIT, .count = 5}, "5|", "44a|"},
        {{&HIT, .points = 30}, "3|", "22|"},
        {{&HIT, .times = 3}, "1|1|1|", "1|1|a|"},
        {{&HIT, .times = 2, .is_at_once = true}, "11||", "1|1|"},
        {{&HIT, .times = 2, .since = &NEW}, "1|1n|", "1n1|"},
        {{&HIT, .after = &ARM, .since = &NEW}, "na|1|", "1an1|"},
        {{&HIT, .without = &OOPS}, "1|", "o|1|"},
        {{&HIT, .without = &OOPS, .allowed = 1}, "o1|", "oo1|"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        if (!script_does(cases[i].feat, cases[i].enough) ||
            script_does(cases[i].feat, cases[i].short_of_it)) {
            fail_msg("case %d", i + 1);
        }
    }
}

static bool is_done_by_made_up_events(Exhibit exhibit, const Mode *mode, Status status)
{
    const Feat *const feat = &exhibit.trophy->feat;
    Event items[32];
    Events events = {items, .capacity = COUNT_OF(items)};
    if (feat->after != NULL) {
        events_add(&events, (Event){.kind = feat->after});
    }
    for (int i = 0; feat->event != NULL && i < max_int(feat->times, 1); i++) {
        events_add(&events, (Event){feat->event, .count = feat->count, .points = feat->points});
    }
    FeatSheet sheet = {0};
    feat_sheet_mark(&sheet, (Trophies){exhibit.trophy, 1},
                    &(Setup){.level = min_int(exhibit.trophy->feat.level, mode->level_count),
                             .mode = mode,
                             .players = 2},
                    &events, status);
    return sheet.is_done[0];
}

static Progress everything_won(void)
{
    Progress progress = {0};
    for (int i = 0; i < GAME_COUNT; i++) {
        for (int m = 0; m < GAMES[i]->mode_count; m++) {
            const Mode *const mode = &GAMES[i]->modes[m];
            const bool has_map = mode->chapter_count > 0;
            for (int n = 1; n <= (has_map ? mode->level_count : 7); n++) {
                Record record = {.level = has_map ? n : NO_LEVEL,
                                 .stars = MAX_STARS,
                                 .score = n,
                                 .date = {2027, 1, has_map ? 1 : n}};
                text_copy(record.game, sizeof record.game, GAMES[i]->id);
                text_copy(record.mode, sizeof record.mode, mode->id);
                progress_add(&progress, &record);
            }
        }
    }
    return progress;
}

static void no_row_asks_the_impossible_or_shares_a_key(void **state)
{
    (void)state;
    Progress progress = everything_won();
    TrophySet keys = {0};
    for (int i = 0; i < cabinet_count(); i++) {
        const Exhibit exhibit = cabinet_at(i);
        const Game *const game = exhibit.game != NULL ? exhibit.game : GAMES[0];
        const char *const id = exhibit.trophy->feat.mode;
        const Mode *const mode = id != NULL ? game_find_mode(game, id) : game->modes;
        const Status won = {OUTCOME_WON, .stars = MAX_STARS};
        if (mode == NULL || !trophy_set_add(&keys, exhibit_key(exhibit)) ||
            exhibit_haul_is_in(exhibit, &(Progress){0}) ||
            !(exhibit_haul_is_in(exhibit, &progress) ||
              is_done_by_made_up_events(exhibit, mode, won))) {
            fail_msg("%s", exhibit_key(exhibit).text);
        }
        /* The rival's events look just like the player's. */
        const Status beaten = {OUTCOME_WON, .is_match = true, .winner = 2};
        assert_true((id != NULL && !exhibit.trophy->feat.is_won) ||
                    !is_done_by_made_up_events(exhibit, mode, beaten));
    }
    assert_true(PAW_LOOKS[PAW_LOOK_COUNT - 1].trophies <= cabinet_count());
    TextBuffer file = {0};
    Problem problem;
    trophy_set_write(&keys, &file);
    assert_true(trophy_set_read(text_in(&file), &keys, &problem));
    assert_int_equal(keys.count, cabinet_count());
    text_free(&file);
    trophy_set_free(&keys);
    progress_free(&progress);
}

static int index_of(const Game *game, const char *id)
{
    for (int i = 0; i < game->trophies->count; i++) {
        if (strcmp(game->trophies->items[i].id, id) == 0) {
            return i;
        }
    }
    fail_msg("no trophy %s", id);
    return 0;
}

static void stored_replays_earn_these(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"chain-reaction", "levels/bears-02"},   {"second-helping", "levels/bears-31"},
        {"group-hug", "levels/bears-31"},        {"wildfire", "levels/bears-03"},
        {"hats-off", "levels/bears-34"},         {"one-spark", "levels/bears-03"},
        {"fireworks", "levels/bears-16"},        {"family-reunion", "levels/bears-34"},
        {"rush-hour", "replays/bears-rush"},     {"bank-shot", "levels/bubbles-33"},
        {"bubble-bath", "levels/bubbles-02"},    {"avalanche", "levels/bubbles-06"},
        {"sore-rival", "replays/bubbles-duel"},  {"high-flyer", "replays/invaders-classic"},
        {"parry", "levels/invaders-01"},         {"dominoes", "replays/invaders-wave-6"},
        {"not-a-scratch", "levels/invaders-01"}, {"zest", "levels/bread-23"},
        {"toastie", "levels/bread-23"},          {"hot-shot", "levels/bread-24"},
        {"ketchup", "levels/bread-24"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char path[128];
        snprintf(path, sizeof path, "tests/data/stored/0.1.0/%s.replay", cases[i][1]);
        TextBuffer text = check_read_file(path);
        Replay replay;
        Playthrough run;
        Problem problem;
        Feats feats = {0};
        assert_true(replay_read(text_in(&text), catalog_find, &replay, &problem));
        assert_true(playthrough_open(&run, replay.game, replay.setup, &problem));
        const int index = index_of(run.game, cases[i][0]);
        while (!feats.own.is_done[index]) {
            if (run.tick == replay.ticks) {
                fail_msg("%s does not earn %s", path, cases[i][0]);
            }
            playthrough_step(&run, replay_input(&replay, run.tick + 1));
            feats_follow(&feats, &run, ARCADE_TROPHIES);
        }
        playthrough_close(&run);
        replay_free(&replay);
        text_free(&text);
    }
}

static void idle_through(const Game *game, const Mode *mode)
{
    Playthrough run;
    Problem problem;
    Feats feats = {0};
    const Setup setup = {.mode = mode, .level = 1, .date = {2027, 1, 1}};
    assert_true(playthrough_load(&run, game, setup, &problem));
    while (run.tick < IDLE_TICKS) {
        playthrough_step(&run, (Input){0});
        feats_follow(&feats, &run, ARCADE_TROPHIES);
    }
    for (int i = 0; i < MAX_TROPHIES_PER_GAME; i++) {
        if (feats.own.is_done[i] || feats.shared.is_done[i]) {
            fail_msg("idling in %s %s earns trophy %d", game->id, mode->id, i + 1);
        }
    }
    playthrough_close(&run);
}

static void idling_earns_nothing(void **state)
{
    (void)state;
    for (int i = 0; i < GAME_COUNT; i++) {
        for (int mode = 0; mode < GAMES[i]->mode_count; mode++) {
            if (GAMES[i]->modes[mode].dial == NULL) { /* a crowd is slow, and keeps no records */
                idle_through(GAMES[i], &GAMES[i]->modes[mode]);
            }
        }
    }
}

static void a_lucky_run_of_hits_makes_no_sharpshooter(void **state)
{
    (void)state;
    const Trophy *trophy = INVADERS_GAME.trophies->items;
    while (strcmp(trophy->id, "sharpshooter") != 0) {
        trophy++;
    }
    const Exhibit exhibit = {.trophy = trophy};
    const Mode *const campaign = INVADERS_GAME.modes;
    assert_false(
        is_done_by_made_up_events(exhibit, campaign, (Status){.outcome = OUTCOME_PLAYING}));
    assert_false(is_done_by_made_up_events(exhibit, campaign, (Status){OUTCOME_WON, .stars = 2}));
    assert_true(is_done_by_made_up_events(exhibit, campaign, (Status){OUTCOME_WON, .stars = 3}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_part_of_a_feat_has_its_edge),
        cmocka_unit_test(no_row_asks_the_impossible_or_shares_a_key),
        cmocka_unit_test(stored_replays_earn_these),
        cmocka_unit_test(a_lucky_run_of_hits_makes_no_sharpshooter),
        cmocka_unit_test(idling_earns_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
