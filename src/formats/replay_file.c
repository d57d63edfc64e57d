#include "formats/replay_file.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "formats/migration.h"
#include "formats/pack.h"

enum {
    FORMAT = 2,
    NUMBERS_PER_PLAYER = 7,
    MAX_COORDINATE = 9999,
};

static void write_header(const Replay *replay, TextBuffer *file)
{
    const Setup *const setup = &replay->setup;
    text_printf(file, "[replay]\nformat = %d\ngame = %s\nmode = %s\nrules = %d\n", FORMAT,
                game_name(replay->game, setup), setup->mode->id, replay->rules_version);
    if (setup->pack[0] != '\0') {
        keyfile_write_text(file, "pack", setup->pack);
    }
    text_printf(file, "level = %d\nplayers = %d\nseed = %" PRIu32 "\n", setup->level,
                setup->players, setup->seed);
    if (setup->date.year > 0) {
        char date[DATE_TEXT_SIZE];
        date_to_text(setup->date, date);
        text_printf(file, "date = %s\n", date);
    }
    if (setup->mode->dial != NULL) {
        text_printf(file, "%s = %d\n", setup->mode->dial->id, setup->dial);
    }
    text_printf(file, "ticks = %d\n", replay->ticks);
}

/* A long game has half a million of these, and printf would hold up the frame that saves them. */
static char *spell_number(char *at, int64_t number)
{
    if (number < 0) {
        *at++ = '-';
        number = -number;
    }
    char *end = at + 1;
    for (int64_t rest = number; rest >= 10; rest /= 10) {
        end++;
    }
    for (char *digit = end; digit > at; number /= 10) {
        *--digit = (char)('0' + number % 10);
    }
    return end;
}

static char *spell_controls(char *at, Controls controls)
{
    const int64_t numbers[NUMBERS_PER_PLAYER] = {
        controls.pointing, controls.pointer.x, controls.pointer.y, controls.move.x,
        controls.move.y,   controls.held,      controls.pressed};
    for (int i = 0; i < NUMBERS_PER_PLAYER; i++) {
        *at++ = ' ';
        at = spell_number(at, numbers[i]);
    }
    return at;
}

static void write_change(const InputChange *change, TextBuffer *file)
{
    char line[MAX_LINE_SIZE];
    char *end = spell_number(line, change->tick);
    *end++ = ' ';
    *end++ = '=';
    end = spell_controls(end, change->input.players[0]);
    if (!controls_equal(change->input.players[1], (Controls){0})) {
        end = spell_controls(end, change->input.players[1]);
    }
    *end++ = '\n';
    text_append(file, (Text){line, (size_t)(end - line)});
}

static void write_checkpoint(Checkpoint checkpoint, TextBuffer *file)
{
    text_printf(file, "%d = %016" PRIx64 "\n", checkpoint.tick, checkpoint.hash);
}

void replay_write(const Replay *replay, TextBuffer *file)
{
    write_header(replay, file);
    pack_write_levels(replay->game->level_format, &replay->setup.levels, file);
    text_printf(file, "\n[inputs]\n; tick = pointing x y move-x move-y held pressed\n");
    for (size_t i = 0; i < replay->change_count; i++) {
        write_change(&replay->changes[i], file);
    }
    text_printf(file, "\n[hashes]\n");
    for (size_t i = 0; i < replay->checkpoint_count; i++) {
        write_checkpoint(replay->checkpoints[i], file);
    }
}

void playthrough_write_replay(const Playthrough *run, TextBuffer *file)
{
    Replay so_far = run->recording; /* cutting this copy leaves the recording whole */
    replay_cut(&so_far, run->tick);
    const bool ends_here = so_far.ticks == run->tick;
    if (ends_here && replay_checkpoint(&so_far, run->tick) != NULL) {
        so_far.checkpoint_count--; /* it may be of a sample, and the last is of the whole state */
    }
    replay_write(&so_far, file);
    if (ends_here) {
        write_checkpoint((Checkpoint){run->tick, playthrough_hash(run)}, file);
    }
}

typedef struct {
    Replay *replay;
    GameFinder find_game;
    int format;
    Pack levels;
    Migration migration;
    int last_input_tick, last_hash_tick;
} Reading;

static bool read_game(const Reading *reading, const Entry *entry)
{
    char id[MAX_LINE_SIZE];
    entry_bare_value(entry, id);
    const Game *const game = reading->find_game(id);
    reading->replay->game = game;
    reading->replay->setup.is_named_by_mode = game != NULL && !text_matches(game->id, id);
    return game != NULL || entry_refuse(entry, "there is no game called '%s'", id);
}

static bool read_mode(Replay *replay, const Entry *entry)
{
    char id[MAX_LINE_SIZE];
    entry_bare_value(entry, id);
    replay->setup.mode = replay->game != NULL ? game_find_mode(replay->game, id) : NULL;
    return replay->setup.mode != NULL || entry_refuse(entry, "the game above has no mode '%s'", id);
}

static bool read_header(void *target, const Entry *entry)
{
    static const Field plain_keys[] = {
        {"rules", FIELD_INT, offsetof(Replay, rules_version), .low = 0, .high = 9999},
        {"pack", FIELD_TEXT, offsetof(Replay, setup.pack), .high = ID_SIZE},
        {"level", FIELD_INT, offsetof(Replay, setup.level), .low = 1, .high = MAX_PACK_LEVELS},
        {"players", FIELD_INT, offsetof(Replay, setup.players), .low = 1, .high = MAX_PLAYERS},
        {"ticks", FIELD_INT, offsetof(Replay, ticks), .low = 0, .high = MAX_REPLAY_TICKS},
    };
    const Fields plain = {plain_keys, COUNT_OF(plain_keys)};
    Reading *const reading = target;
    Setup *const setup = &reading->replay->setup;
    if (fields_find(plain, entry) != NULL) {
        return fields_read(plain, entry, reading->replay);
    }
    if (entry_is(entry, "format")) {
        return entry_format(entry, FORMAT) && entry_int(entry, 1, FORMAT, &reading->format);
    }
    if (entry_is(entry, "game")) {
        return read_game(reading, entry);
    }
    if (entry_is(entry, "mode")) {
        return read_mode(reading->replay, entry);
    }
    if (entry_is(entry, "date")) {
        return entry_date(entry, &setup->date);
    }
    if (entry_is(entry, "seed")) {
        setup->has_seed = true;
        return entry_seed(entry, &setup->seed);
    }
    if (setup->mode != NULL && setup->mode->dial != NULL &&
        entry_is(entry, setup->mode->dial->id)) {
        return entry_int(entry, 1, INT_MAX, &setup->dial);
    }
    return migration_read_key(&reading->migration, entry);
}

/* The levels are only found as the file is walked, and are read once the game is known. */
static bool note_level(void *target, const Entry *heading)
{
    return pack_note_heading(&((Reading *)target)->levels, heading);
}

static bool end_levels(void *target, const Entry *heading)
{
    pack_end_level(&((Reading *)target)->levels, heading->start);
    return true;
}

/* The key of an input or a hash is its tick, and these must rise. */
static bool read_tick(const Entry *entry, int earliest, int latest, int *tick)
{
    int64_t number = 0;
    if (!text_to_integer(entry->key, earliest, latest, &number)) {
        return entry_refuse(entry, "expected a tick from %d to %d, not '%s'", earliest, latest,
                            entry->key);
    }
    *tick = (int)number;
    return true;
}

static bool controls_from_numbers(const int numbers[NUMBERS_PER_PLAYER], Controls *controls)
{
    *controls = (Controls){
        .pointing = numbers[0] == 1,
        .pointer = {numbers[1], numbers[2]},
        .move = {numbers[3], numbers[4]},
        .held = (unsigned)numbers[5],
        .pressed = (unsigned)numbers[6],
    };
    return (numbers[0] == 0 || numbers[0] == 1) && abs(numbers[3]) <= MOVE_FULL &&
           abs(numbers[4]) <= MOVE_FULL &&
           (controls->held | controls->pressed) < button_bit(BUTTON_COUNT);
}

static bool read_input(void *target, const Entry *entry)
{
    Reading *const reading = target;
    int *const tick = &reading->last_input_tick;
    if (!read_tick(entry, *tick + 1, reading->replay->ticks, tick)) {
        return false;
    }
    int numbers[MAX_PLAYERS * NUMBERS_PER_PLAYER] = {0};
    const int limit = MAX_COORDINATE;
    Input input = {0};
    const int players = entry_count_words(entry) > NUMBERS_PER_PLAYER ? MAX_PLAYERS : 1;
    if (!entry_ints(entry, -limit, limit, numbers, players * NUMBERS_PER_PLAYER) ||
        !controls_from_numbers(numbers, &input.players[0]) ||
        !controls_from_numbers(numbers + NUMBERS_PER_PLAYER, &input.players[1])) {
        return entry_refuse(entry, "an input is %d numbers a player, each within its range",
                            NUMBERS_PER_PLAYER);
    }
    replay_add_input(reading->replay, *tick, input);
    return true;
}

static bool read_hash(void *target, const Entry *entry)
{
    Reading *const reading = target;
    int *const tick = &reading->last_hash_tick;
    Hash hash = 0;
    if (!read_tick(entry, *tick + 1, reading->replay->ticks, tick) || !entry_hash(entry, &hash)) {
        return false;
    }
    replay_add_checkpoint(reading->replay, (Checkpoint){*tick, hash});
    return true;
}

static bool check_header(const Reading *reading, Problem *problem)
{
    const Setup *const setup = &reading->replay->setup;
    if (reading->format == 0 || setup->mode == NULL || !setup->has_seed) {
        return problem_set(problem, 0,
                           "not a replay: it needs a format, a game, a mode and a seed");
    }
    if (setup->players > mode_most_players(setup->mode)) {
        return problem_set(problem, 0, "%s is for one player", setup->mode->title);
    }
    return !setup->mode->is_daily || setup->date.year > 0 ||
           problem_set(problem, 0, "a replay of %s needs a date", setup->mode->title);
}

static bool read_levels(Reading *reading, Problem *problem)
{
    Replay *const replay = reading->replay;
    const LevelFormat *const format = replay->game->level_format;
    const int count = reading->levels.count;
    if (count > 0 && (format == NULL || reading->format < FORMAT)) {
        return problem_set(problem, reading->levels.levels[0].first_line,
                           "a replay of this game and format has no [level]");
    }
    if (reading->format < FORMAT) {
        return migration_finish(&reading->migration, replay, problem);
    }
    if (reading->migration.first_line > 0) {
        return problem_set(problem, reading->migration.first_line, "this is not known in format %d",
                           FORMAT);
    }
    if (format != NULL && count == 0) {
        return problem_set(problem, 0, "the replay has no [level] to play");
    }
    return count == 0 ||
           pack_read_levels(&reading->levels, format, 1, count, &replay->setup.levels, problem);
}

static bool read_all(Text file, Reading *reading, Problem *problem)
{
    const Section sections[] = {
        {"replay", SECTION_SINGLE, read_header, .begin = end_levels},
        {"inputs", SECTION_LIST, read_input, .begin = end_levels},
        {"hashes", SECTION_LIST, read_hash, .begin = end_levels},
        migration_section(&reading->migration),
        {.begin = note_level},
    };
    if (!sections_read(file, sections, COUNT_OF(sections), reading, problem) ||
        !check_header(reading, problem)) {
        return false;
    }
    pack_end_level(&reading->levels, file.bytes + file.size);
    return read_levels(reading, problem) &&
           (reading->last_hash_tick == reading->replay->ticks ||
            problem_set(problem, 0, "the replay is cut short: its last tick has no hash"));
}

static bool note_first_heading(void *is_replay, const Entry *heading)
{
    *(bool *)is_replay = entry_in(heading, "replay");
    return entry_refuse(heading, "no more need be read");
}

bool replay_is_one(Text file)
{
    const Section any = {.begin = note_first_heading};
    bool is_replay = false;
    Problem unused;
    sections_read(file, &any, 1, &is_replay, &unused);
    return is_replay;
}

bool replay_read(Text file, GameFinder find_game, Replay *replay, Problem *problem)
{
    *replay = (Replay){.rules_version = 1, .setup.level = 1};
    Reading reading = {.replay = replay, .find_game = find_game, .last_hash_tick = -1};
    const bool read = read_all(file, &reading, problem);
    if (read) {
        replay->setup = setup_with_defaults(replay->setup);
    } else {
        replay_free(replay);
    }
    pack_free(&reading.levels);
    migration_free(&reading.migration);
    return read;
}
