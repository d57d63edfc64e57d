#include "app/results.h"

#include "app/catalog.h"
#include "app/pack_records.h"
#include "formats/replay_file.h"

static const int LEVELS_THAT_OPEN_THE_NEXT = 2;

bool results_are_fair(const Play *play)
{
    return play->run.game != NULL && play_people(play) == play->seats.count && !play->assisted &&
           !setup_is_own_level(&play->run.recording.setup) &&
           catalog_lecture_of(play->run.game) == 0;
}

bool results_count(const Play *play)
{
    return results_are_fair(play) && !play->run.recording.setup.mode->is_unscored;
}

/* A Daily that is begun before midnight may be finished after it. */
static bool is_off_day(const Play *play, Date today)
{
    const Setup *const setup = &play->run.recording.setup;
    return setup->mode->is_daily && !date_equals(setup->date, today) &&
           !date_equals(setup->date, play->begun_on);
}

/* What the record of a level on a map, or in a pack, is kept under. */
static int level_key(const Play *play)
{
    const Setup *const setup = &play->run.recording.setup;
    if (setup->pack[0] == '\0' || setup->levels.count == 0) {
        return setup->level;
    }
    return pack_records_key(play->run.game->level_format, levels_at(&setup->levels, 0));
}

static Record record_of(const Play *play, const Store *store, Status status)
{
    const Setup *const setup = &play->run.recording.setup;
    const Date today = store->host.today(store->host.context);
    Record record = {
        .edition = play->edition,
        .level = setup->mode->chapter_count > 0 ? level_key(play) : NO_LEVEL,
        .stars = status.stars,
        .score = status.score,
        .game_speed = play->slowest_speed,
        .had_full_guide = play->had_full_guide,
        .date = setup->mode->is_daily ? setup->date : today,
        .is_off_day = is_off_day(play, today),
    };
    text_copy(record.game, sizeof record.game, play->run.game->id);
    text_copy(record.mode, sizeof record.mode, setup->mode->id);
    text_copy(record.pack, sizeof record.pack, setup->pack);
    text_copy(record.name, sizeof record.name, store->settings.name);
    return record;
}

static void store_result(Play *play, Store *store, Status status)
{
    TextBuffer replay = {0};
    playthrough_write_replay(&play->run, &replay);
    play->record = record_of(play, store, status);
    play->is_best = store_add_result(store, &play->record, text_in(&replay));
    text_free(&replay);
}

static bool is_for_stars(const Play *play)
{
    return mode_has_stars(play->run.recording.setup.mode);
}

bool results_would_earn(const Play *play)
{
    if (play->recorded || !results_count(play)) {
        return false;
    }
    const Status status = playthrough_status(&play->run);
    if (!is_for_stars(play)) {
        return status.score > 0;
    }
    const bool is_kept =
        play->stars_kept >= max_int(status.stars, 1) && status.score == play->record.score;
    return !is_kept && (status.outcome == OUTCOME_WON ||
                        (status.outcome == OUTCOME_PLAYING && status.stars > 0));
}

void results_record(Play *play, Store *store)
{
    if (results_would_earn(play)) {
        store_result(play, store, playthrough_status(&play->run));
    }
    play->recorded = play->recorded || results_count(play);
}

bool results_have_new_star(const Play *play)
{
    return playthrough_status(&play->run).stars > play->stars_kept && results_would_earn(play) &&
           is_for_stars(play);
}

void results_keep_stars(Play *play, Store *store)
{
    if (results_have_new_star(play)) {
        const Status status = playthrough_status(&play->run);
        store_result(play, store, status);
        play->stars_kept = status.stars;
    }
}

RecordPlace results_place(const Play *play)
{
    const Setup *const setup = &play->run.recording.setup;
    return (RecordPlace){play->run.game->id, setup->mode->id, setup->pack};
}

const Record *results_best(const Play *play, const Progress *progress)
{
    const Setup *const setup = &play->run.recording.setup;
    const RecordPlace place = results_place(play);
    if (setup->mode->chapter_count > 0) {
        return progress_level_in(progress, place, play->edition, level_key(play));
    }
    return setup->mode->is_daily ? progress_day_in(progress, place, play->edition, setup->date)
                                 : progress_table_row(progress, place, play->edition, 0);
}

const char *results_label(const Record *record, const Mode *mode)
{
    return record->edition == mode->edition ? "Best" : "Earlier score";
}

int results_stars(const Progress *progress, RecordPlace place, int level)
{
    const Record *const best = progress_level(progress, place, level);
    return best != NULL ? best->stars : 0;
}

int results_total_stars(const Progress *progress, const Game *game, const Mode *mode)
{
    int total = 0;
    for (int level = 1; mode->chapter_count > 0 && level <= mode->level_count; level++) {
        total += results_stars(progress, (RecordPlace){game->id, mode->id, ""}, level);
    }
    return total;
}

bool results_unlock(const Progress *progress, const Game *game, const Mode *mode, int level)
{
    const RecordPlace place = {game->id, mode->id, ""};
    const Chapter *const chapter = mode_chapter_of(mode, level);
    if (level == mode->chapters[0].first || progress_level(progress, place, level) != NULL) {
        return true;
    }
    if (level == chapter->bonus) {
        return results_total_stars(progress, game, mode) >= chapter->bonus_stars;
    }
    int earlier = mode_level_before(mode, level);
    for (int counted = 0; earlier != 0 && counted < LEVELS_THAT_OPEN_THE_NEXT;) {
        if (progress_level(progress, place, earlier) != NULL) {
            return true;
        }
        counted += earlier != mode_chapter_of(mode, earlier)->boss;
        earlier = mode_level_before(mode, earlier);
    }
    return false;
}

/* Passes over levels that are unfinished. */
static int next_in_pack(Text file, const LevelFormat *format, int after)
{
    Pack pack = {0};
    Problem unused;
    const int count = file.bytes != NULL && pack_read(file, &pack, &unused) ? pack.count : 0;
    int next = 0;
    for (int number = after + 1; number <= count && next == 0; number++) {
        Levels levels = {0};
        next = pack_read_levels(&pack, format, number, 1, &levels, &unused) ? number : 0;
        levels_free(&levels);
    }
    pack_free(&pack);
    return next;
}

int results_next_level(const Play *play)
{
    const Setup *const setup = &play->run.recording.setup;
    if (!results_count(play) || setup->mode->chapter_count == 0 ||
        playthrough_status(&play->run).outcome != OUTCOME_WON) {
        return 0;
    }
    if (setup->pack[0] == '\0') {
        return mode_level_after(setup->mode, setup->level);
    }
    return next_in_pack(text_in(&play->level_file), play->run.game->level_format, setup->level);
}
