/* Progress to and from the text of progress.ini. */
#include "save/progress.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "formats/keyfile.h"

enum {
    FIRST_FORMAT = 1,
    FORMAT_WITH_PACKS = 2,
    PROGRESS_FORMAT = 3,
};

typedef enum {
    FIELD_GAME,
    FIELD_MODE,
    FIELD_LEVEL,
    FIELD_STARS,
    FIELD_SCORE,
    FIELD_SPEED,
    FIELD_DATE,
    FIELD_NAME,
    FIELD_REPLAY,
    FIELD_PACK,
    FIELD_EDITION,
    FIELD_OFF_DAY,
    FIELD_FULL_GUIDE,
    FIELD_COUNT,
} Field;

static const char *const FIELD_NAMES[FIELD_COUNT] = {
    "game", "mode",   "level", "stars",   "score",   "game speed", "date",
    "name", "replay", "pack",  "edition", "off day", "full guide"};

typedef struct {
    Record *kept; /* in the order of the file */
    size_t kept_count, kept_capacity;
    int record_count;
    Record record; /* the one being read, which starts on `record_line` */
    int record_line;
    bool seen[FIELD_COUNT], understood[FIELD_COUNT];
    Problem lack; /* of the first record that lacks something; its line is 0 if none does */
} Reading;

static bool read_id(const Entry *entry, char id[ID_SIZE])
{
    char value[MAX_LINE_SIZE];
    entry_lower_case(entry, value);
    bool is_plain = value[0] != '\0' && strlen(value) < ID_SIZE;
    for (const char *at = value; *at != '\0'; at++) {
        is_plain = is_plain && *at >= ' ' && *at <= '~';
    }
    if (!is_plain) {
        return entry_refuse(entry, "%s must be 1 to %d ASCII characters", entry->key, ID_SIZE - 1);
    }
    text_copy(id, ID_SIZE, value);
    return true;
}

static bool read_field(Record *record, Field field, const Entry *entry)
{
    switch (field) {
    case FIELD_GAME:
        return read_id(entry, record->game);
    case FIELD_MODE:
        return read_id(entry, record->mode);
    case FIELD_PACK:
        return entry_text(entry, record->pack, sizeof record->pack);
    case FIELD_EDITION:
        return entry_int(entry, 0, INT_MAX, &record->edition);
    case FIELD_OFF_DAY:
        return entry_yes_no(entry, &record->is_off_day);
    case FIELD_FULL_GUIDE:
        return entry_yes_no(entry, &record->had_full_guide);
    case FIELD_LEVEL:
        return entry_int(entry, NO_LEVEL, INT_MAX, &record->level);
    case FIELD_STARS:
        return entry_int(entry, 0, MAX_STARS, &record->stars);
    case FIELD_SCORE:
        return entry_int(entry, INT_MIN, INT_MAX, &record->score);
    case FIELD_SPEED:
        return entry_int(entry, 0, FULL_SPEED, &record->game_speed);
    case FIELD_DATE:
        return entry_date(entry, &record->date);
    case FIELD_NAME:
        return entry_text(entry, record->name, sizeof record->name);
    default:
        return entry_hash(entry, &record->replay);
    }
}

/* A record is worth keeping if it says where it was earned, even with the rest damaged. */
static void finish_record(Reading *reading)
{
    if (reading->record_line == 0) {
        return;
    }
    for (Field field = FIELD_GAME; field <= FIELD_SCORE; field++) {
        if (!reading->seen[field] && reading->lack.line == 0) {
            problem_set(&reading->lack, reading->record_line, "this record has no %s",
                        FIELD_NAMES[field]);
        }
    }
    const bool *const has = reading->understood;
    const bool is_placed = has[FIELD_GAME] && has[FIELD_MODE] && has[FIELD_LEVEL] &&
                           has[FIELD_PACK] == reading->seen[FIELD_PACK];
    reading->record_count++;
    if (is_placed && reading->record_count <= MAX_RECORDS) {
        reading->kept = memory_grow(reading->kept, &reading->kept_capacity, reading->kept_count + 1,
                                    sizeof(Record));
        reading->kept[reading->kept_count++] = reading->record;
    }
}

static void start_record(Reading *reading, int line)
{
    reading->record = (Record){.game_speed = FULL_SPEED};
    reading->record_line = line;
    memset(reading->seen, 0, sizeof reading->seen);
    memset(reading->understood, 0, sizeof reading->understood);
}

static bool read_entry(void *target, const Entry *entry)
{
    Reading *const reading = target;
    if (entry_in(entry, "progress") && entry_is(entry, "format")) {
        return entry_format(entry, PROGRESS_FORMAT);
    }
    if (!entry_in(entry, "record")) {
        return entry_unknown(entry);
    }
    if (entry->section_line != reading->record_line) {
        finish_record(reading);
        start_record(reading, entry->section_line);
    }
    for (Field field = 0; field < FIELD_COUNT; field++) {
        if (entry_is(entry, FIELD_NAMES[field])) {
            if (reading->seen[field]) {
                return entry_refuse(entry, "this record already has a %s", entry->key);
            }
            reading->seen[field] = true;
            reading->understood[field] = read_field(&reading->record, field, entry);
            return reading->understood[field];
        }
    }
    return entry_unknown(entry);
}

bool progress_read(Text file, Progress *progress, Problem *problem)
{
    Reading reading = {0};
    bool sound = keyfile_read(file, read_entry, &reading, problem);
    finish_record(&reading);
    if (sound && reading.lack.line != 0) {
        *problem = reading.lack;
        sound = false;
    }
    if (reading.record_count > MAX_RECORDS) {
        sound = problem_set(problem, 0, "more than the limit of %d records", MAX_RECORDS);
    } else {
        progress_restore(progress, reading.kept, reading.kept_count);
    }
    free(reading.kept);
    return sound;
}

static void write_record(const Record *record, TextBuffer *file)
{
    text_printf(file, "\n[record]\ngame = %s\nmode = %s\n", record->game, record->mode);
    if (record->pack[0] != '\0') {
        keyfile_write_text(file, "pack", record->pack);
    }
    if (record->edition > 0) {
        text_printf(file, "edition = %d\n", record->edition);
    }
    text_printf(file, "level = %d\nstars = %d\n", record->level, record->stars);
    text_printf(file, "score = %d\ngame speed = %d\n", record->score, record->game_speed);
    if (record->had_full_guide) {
        text_printf(file, "full guide = yes\n");
    }
    if (record->date.year != 0) {
        char date[DATE_TEXT_SIZE];
        date_to_text(record->date, date);
        text_printf(file, "date = %s\n", date);
    }
    if (record->is_off_day) {
        text_printf(file, "off day = yes\n");
    }
    keyfile_write_text(file, "name", record->name);
    if (record->replay != 0) {
        text_printf(file, "replay = %016" PRIx64 "\n", record->replay);
    }
}

static bool is_in_one_table(const Record *a, const Record *b)
{
    return a->level == b->level && strcmp(a->game, b->game) == 0 && strcmp(a->mode, b->mode) == 0;
}

/* The oldest that will do, so that an older copy of the game can still share the file. That copy
 * knows no packs or editions, and would drop all but the best TABLE_ROWS days of a Daily. */
static int format_needed(const Progress *progress)
{
    int format = FIRST_FORMAT;
    for (size_t i = 0; i < progress->count; i++) {
        const Record *const record = &progress->records[i];
        if (record->edition > 0 || record->is_off_day || record->had_full_guide) {
            return PROGRESS_FORMAT;
        }
        if (record->pack[0] != '\0' ||
            (i >= TABLE_ROWS && is_in_one_table(record, record - TABLE_ROWS))) {
            format = FORMAT_WITH_PACKS;
        }
    }
    return format;
}

void progress_write(const Progress *progress, TextBuffer *file)
{
    text_printf(file, "[progress]\nformat = %d\n", format_needed(progress));
    for (size_t i = 0; i < progress->count; i++) {
        write_record(&progress->records[i], file);
    }
}
