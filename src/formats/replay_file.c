/* A replay as text. docs/files.md describes the format. */
#include "sim/replay.h"

#include <ctype.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "formats/level_file.h"

enum {
    FORMAT = 1,
    NUMBERS_PER_PLAYER = 7,
    ESCAPED_BYTES_PER_LINE = 56,
    HASH_DIGITS = 16,
    MAX_COORDINATE = 9999,
};

static const Section SECTIONS[] = {{"replay", SECTION_SINGLE},
                                   {"level file", SECTION_LIST},
                                   {"inputs", SECTION_LIST},
                                   {"hashes", SECTION_LIST}};

/* A level travels inside its replay, with every byte that INI might alter written as %XX. */
static void write_level(Text level, TextBuffer *file)
{
    text_printf(file, "\n[level file]\ntext = ");
    int on_line = 0;
    for (size_t i = 0; i < level.size; i++) {
        const unsigned char byte = (unsigned char)level.bytes[i];
        if (isalnum(byte) || byte == '.' || byte == ',' || byte == '-') {
            text_printf(file, "%c", byte);
        } else {
            text_printf(file, "%%%02X", byte);
        }
        if (++on_line == ESCAPED_BYTES_PER_LINE || byte == '\n') {
            text_printf(file, "\ntext = ");
            on_line = 0;
        }
    }
    text_printf(file, "\n");
}

static void write_controls(Controls controls, TextBuffer *file)
{
    text_printf(file, " %d %d %d %d %d %u %u", controls.pointing, controls.pointer.x,
                controls.pointer.y, controls.move.x, controls.move.y, controls.held,
                controls.pressed);
}

void replay_write(const Replay *replay, TextBuffer *file)
{
    const Setup *const setup = &replay->setup;
    text_printf(file, "[replay]\nformat = %d\ngame = %s\nmode = %s\nrules = %d\n", FORMAT,
                replay->game->id, setup->mode->id, replay->rules_version);
    text_printf(file, "level = %d\none level = %s\nseed = %" PRIu32 "\n", setup->level,
                setup->one_level ? "yes" : "no", setup->seed);
    if (setup->date.year > 0) {
        char date[DATE_TEXT_SIZE];
        date_to_text(setup->date, date);
        text_printf(file, "date = %s\n", date);
    }
    if (setup->dial > 0) {
        text_printf(file, "bears = %d\n", setup->dial);
    }
    text_printf(file, "ticks = %d\n", replay->ticks);
    if (setup->level_file.bytes != NULL) {
        write_level(setup->level_file, file);
    }
    text_printf(file, "\n[inputs]\n; tick = pointing x y move-x move-y held pressed\n");
    for (size_t i = 0; i < replay->change_count; i++) {
        const InputChange *const change = &replay->changes[i];
        text_printf(file, "%d =", change->tick);
        write_controls(change->input.players[0], file);
        if (!controls_equal(change->input.players[1], (Controls){0})) {
            write_controls(change->input.players[1], file);
        }
        text_printf(file, "\n");
    }
    text_printf(file, "\n[hashes]\n");
    for (size_t i = 0; i < replay->checkpoint_count; i++) {
        const Checkpoint checkpoint = replay->checkpoints[i];
        text_printf(file, "%d = %016" PRIx64 "\n", checkpoint.tick, checkpoint.hash);
    }
}

typedef struct {
    Replay *replay;
    const Game *(*find_game)(const char *id);
    bool has_format;
    int last_input_tick, last_hash_tick;
} Reading;

static bool read_header(Reading *reading, const Entry *entry)
{
    Replay *const replay = reading->replay;
    Setup *const setup = &replay->setup;
    char word[MAX_LINE_SIZE];
    entry_bare_value(entry, word);
    if (entry_is(entry, "format")) {
        reading->has_format = true;
        return entry_format(entry, FORMAT);
    }
    if (entry_is(entry, "game")) {
        replay->game = reading->find_game(word);
        return replay->game != NULL || entry_refuse(entry, "there is no game called '%s'", word);
    }
    if (entry_is(entry, "mode")) {
        setup->mode = replay->game != NULL ? game_find_mode(replay->game, word) : NULL;
        return setup->mode != NULL || entry_refuse(entry, "the game above has no mode '%s'", word);
    }
    if (entry_is(entry, "rules")) {
        return entry_int(entry, 1, INT_MAX, &replay->rules_version);
    }
    if (entry_is(entry, "level")) {
        return entry_int(entry, 1, INT_MAX, &setup->level);
    }
    if (entry_is(entry, "one level")) {
        return entry_yes_no(entry, &setup->one_level);
    }
    if (entry_is(entry, "seed")) {
        setup->has_seed = true;
        return entry_seed(entry, &setup->seed);
    }
    if (entry_is(entry, "date")) {
        return date_from_text(word, &setup->date) || entry_refuse(entry, "a date is YYYY-MM-DD");
    }
    if (entry_is(entry, "bears")) {
        return entry_int(entry, 100, 200000, &setup->dial);
    }
    if (entry_is(entry, "ticks")) {
        return entry_int(entry, 0, MAX_REPLAY_TICKS, &replay->ticks);
    }
    return entry_unknown(entry);
}

static bool read_level_text(TextBuffer *level, const Entry *entry)
{
    char escaped[MAX_LINE_SIZE];
    entry_bare_value(entry, escaped);
    if (!entry_is(entry, "text")) {
        return entry_unknown(entry);
    }
    text_append(level, text_of(""));
    for (const char *at = escaped; *at != '\0'; at++) {
        char byte = *at;
        if (byte == '%') {
            if (!isxdigit((unsigned char)at[1]) || !isxdigit((unsigned char)at[2])) {
                return entry_refuse(entry, "%% must be followed by two hexadecimal digits");
            }
            const char digits[] = {at[1], at[2], '\0'};
            byte = (char)strtol(digits, NULL, 16);
            at += 2;
        }
        if (level->size == 256 * 1024) {
            return entry_refuse(entry, "the level is larger than %d bytes", 256 * 1024);
        }
        text_append(level, (Text){&byte, 1});
    }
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

static bool read_input(Reading *reading, const Entry *entry)
{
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

static bool read_hash(Reading *reading, const Entry *entry)
{
    int *const tick = &reading->last_hash_tick;
    if (!read_tick(entry, *tick + 1, reading->replay->ticks, tick)) {
        return false;
    }
    char digits[MAX_LINE_SIZE];
    entry_bare_value(entry, digits);
    if (strlen(digits) != HASH_DIGITS || strspn(digits, "0123456789abcdefABCDEF") != HASH_DIGITS) {
        return entry_refuse(entry, "a hash is %d hexadecimal digits", HASH_DIGITS);
    }
    replay_add_checkpoint(reading->replay, (Checkpoint){*tick, strtoull(digits, NULL, 16)});
    return true;
}

static bool read_entry(void *target, const Entry *entry)
{
    Reading *const reading = target;
    if (entry_in(entry, "inputs")) {
        return read_input(reading, entry);
    }
    if (entry_in(entry, "hashes")) {
        return read_hash(reading, entry);
    }
    if (entry_in(entry, "level file")) {
        return read_level_text(&reading->replay->level_text, entry);
    }
    return read_header(reading, entry);
}

static bool check_complete(const Reading *reading, Problem *problem)
{
    const Replay *const replay = reading->replay;
    const Setup *const setup = &replay->setup;
    if (!reading->has_format || setup->mode == NULL || !setup->has_seed) {
        return problem_set(problem, 0,
                           "not a replay: it needs a format, a game, a mode and a seed");
    }
    if (setup->level > max_int(setup->mode->level_count, 1)) {
        return problem_set(problem, 0, "%s has no level %d", replay->game->title, setup->level);
    }
    if (replay->level_text.bytes != NULL && setup->mode->level_count == 0) {
        return problem_set(problem, 0, "%s has no levels, so it cannot use a [level file]",
                           setup->mode->title);
    }
    if (setup->mode->is_daily && setup->date.year == 0) {
        return problem_set(problem, 0, "a replay of %s needs a date", setup->mode->title);
    }
    if (reading->last_hash_tick != replay->ticks) {
        return problem_set(problem, 0, "the replay is cut short: its last tick has no hash");
    }
    return true;
}

bool replay_read(Text file, const Game *(*find_game)(const char *id), Replay *replay,
                 Problem *problem)
{
    *replay = (Replay){.rules_version = 1, .setup.level = 1};
    Reading reading = {.replay = replay, .find_game = find_game, .last_hash_tick = -1};
    if (!level_file_read(file, SECTIONS, COUNT_OF(SECTIONS), read_entry, &reading, problem) ||
        !check_complete(&reading, problem)) {
        replay_free(replay);
        return false;
    }
    replay->setup.level_file = text_in(&replay->level_text);
    return true;
}
