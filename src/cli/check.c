#include "cli/check.h"

#include <stdio.h>
#include <string.h>

#include "app/catalog.h"
#include "cli/complaint.h"
#include "formats/import.h"
#include "platform/files.h"

typedef struct {
    const char *path;
    int level_count, playable_count;
    bool has_mistake;
} Report;

static void report_mistake(Report *report, Problem problem)
{
    problem_in_file(&problem, report->path);
    puts(problem.cause);
    report->has_mistake = true;
}

static void check_set(Report *report, const Game *game, Text file)
{
    ImportedSet set;
    Problem problem;
    if (!import_set(game, file, report->path, &set, &problem) && set.skipped_count == 0) {
        report_mistake(report, problem);
    }
    for (int i = 0; i < set.skipped_count; i++) {
        const SkippedLevel *const level = &set.skipped[i];
        printf("%s:%d: level %d, \"%s\", is skipped: %s\n", report->path, level->problem.line,
               level->number, level->name, level->problem.cause);
        report->has_mistake = report->has_mistake || level->is_mistake;
    }
    report->level_count = set.playable_count + set.skipped_count;
    report->playable_count = set.playable_count;
    import_free(&set);
}

/* How many of a file's lines mean something to one game. */
typedef struct {
    const LevelFormat *format;
    int count;
} Likeness;

static bool count_if_known(void *target, const Entry *entry)
{
    Likeness *const likeness = target;
    const LevelFormat *const format = likeness->format;
    likeness->count += entry_in(entry, "level") && fields_find(format->fields, entry) != NULL;
    for (int i = 0; i < format->section_count; i++) {
        likeness->count += entry_in(entry, format->sections[i].name);
    }
    return true;
}

static const Game *likeliest_game(Text level)
{
    const Game *likeliest = NULL;
    int most = -1;
    for (int i = 0; i < GAME_COUNT; i++) {
        Likeness likeness = {.format = GAMES[i]->level_format};
        if (likeness.format == NULL) {
            continue;
        }
        Problem unused;
        keyfile_read(level, count_if_known, &likeness, &unused);
        if (likeness.count > most) {
            most = likeness.count;
            likeliest = GAMES[i];
        }
    }
    return likeliest;
}

/* Playing stops at the `first` problem. If that is an unreadable line, there may be more. */
static void report_level(Report *report, const LevelFormat *format, PackedLevel level,
                         const Problem *first)
{
    Mistakes mistakes = {0};
    if (level.text.size <= MAX_LEVEL_FILE_SIZE) {
        level_find_mistakes(format, level.text, &mistakes);
    }
    report_mistake(report, *first);
    for (int i = 1; i < mistakes.count; i++) {
        mistakes.items[i].line += level.first_line - 1;
        report_mistake(report, mistakes.items[i]);
    }
}

/* Returns how many have no problem. */
static int check_levels(Report *report, const Pack *pack, const LevelFormat *format)
{
    int sound_count = 0;
    for (int i = 0; i < pack->count; i++) {
        Levels levels = {0};
        Problem problem;
        if (pack_read_levels(pack, format, i + 1, 1, &levels, &problem)) {
            sound_count++;
        } else {
            report_level(report, format, pack->levels[i], &problem);
        }
        levels_free(&levels);
    }
    return sound_count;
}

static bool find_game(const Pack *pack, Text file, const Game **game, Problem *problem)
{
    if (!pack->is_lone_level) {
        *game = catalog_find(pack->head.game);
    } else if (*game == NULL) {
        *game = likeliest_game(file);
    }
    if (*game == NULL) {
        return problem_set(problem, 0, "there is no game called '%s'", pack->head.game);
    }
    return (*game)->level_format != NULL ||
           problem_set(problem, 0, "%s has no level files", (*game)->title);
}

static void blank_line(TextBuffer *file, int number)
{
    SetLines lines = set_lines_start(text_in(file));
    while (lines.number < number && !lines.is_over) {
        set_lines_next(&lines);
    }
    if (!lines.is_over) {
        memset(&file->bytes[lines.line.bytes - file->bytes], ' ', lines.line.size);
    }
}

/* A line that is neither a key nor a heading keeps the whole pack from opening. Each is named and
 * blanked, so that the levels below it can be checked too. */
static bool read_past_stray_lines(Report *report, TextBuffer *file, Pack *pack, Problem *problem)
{
    for (int tries = 1; !pack_read(text_in(file), pack, problem); tries++) {
        const bool is_in_a_level = problem->line > 0 && pack->count > 0;
        if (!is_in_a_level || pack->count == MAX_PACK_LEVELS || tries == MOST_MISTAKES) {
            return false;
        }
        report_mistake(report, *problem);
        blank_line(file, problem->line);
        pack_free(pack);
    }
    return true;
}

static void check_pack(Report *report, const Game *game, TextBuffer *file)
{
    Pack pack;
    Problem problem;
    const bool read = read_past_stray_lines(report, file, &pack, &problem);
    const bool opens = !report->has_mistake;
    if (read && find_game(&pack, text_in(file), &game, &problem)) {
        const int sound_count = check_levels(report, &pack, game->level_format);
        report->playable_count = opens ? sound_count : 0;
    } else {
        report_mistake(report, problem);
    }
    report->level_count = pack.count;
    pack_free(&pack);
}

bool check_file(const char *path, const Game *game)
{
    Report report = {.path = path};
    TextBuffer file = {0};
    Problem problem;
    if (!file_read(path, MAX_PACK_FILE_SIZE, &file, &problem)) {
        complain("%s", problem.cause);
        return false;
    }
    const Game *const importing = import_find_game(text_in(&file), GAMES, GAME_COUNT);
    if (file.size == 0) {
        report_mistake(&report, (Problem){.cause = "the file is empty"});
    } else if (importing != NULL) {
        check_set(&report, importing, text_in(&file));
    } else {
        check_pack(&report, game, &file);
    }
    text_free(&file);
    printf("levels=%d playable=%d\n", report.level_count, report.playable_count);
    return !report.has_mistake;
}
