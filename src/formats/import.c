#include "formats/import.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/scalar.h"

enum {
    MOST_SKIPPED_NAMED = 3
};

typedef struct {
    char name[TITLE_SIZE];
} Author;

/* A set, as far as it has been read. */
typedef struct {
    const Game *game;
    SetLines lines;
    Levels levels;   /* the playable ones */
    Author *authors; /* one for each of those */
    ImportedSet *set;
} Import;

const Game *import_find_game(Text file, const Game *const *games, int game_count)
{
    const SetLines start = set_lines_start(file);
    for (int i = 0; i < game_count; i++) {
        if (games[i]->importer != NULL && games[i]->importer->recognises(start)) {
            return games[i];
        }
    }
    return NULL;
}

static int count_levels_read(const ImportedSet *set)
{
    return set->playable_count + set->skipped_count;
}

static void add_skipped(ImportedSet *set, const SkippedLevel *level)
{
    set->skipped = memory_grow(set->skipped, &set->skipped_capacity, (size_t)set->skipped_count + 1,
                               sizeof *level);
    set->skipped[set->skipped_count++] = *level;
}

/* A set may have many authors, so each level names its own. In a hint, { starts a control's name.
 */
static void credit(LevelHead *head, const Author *author)
{
    if (author->name[0] == '\0') {
        return;
    }
    snprintf(head->hint, sizeof head->hint, "By %s", author->name);
    for (char *brace; (brace = strpbrk(head->hint, "{}")) != NULL;) {
        *brace = *brace == '{' ? '(' : ')';
    }
}

static void name_after_set(LevelHead *head, const ImportedSet *set, int number)
{
    char title[TITLE_SIZE / 2]; /* so that the number always fits */
    text_copy(title, sizeof title, set->head.title);
    snprintf(head->name, sizeof head->name, "%s %d", title, number);
}

static void import_level(Import *import, void *level)
{
    const LevelFormat *const format = import->game->level_format;
    ImportedSet *const set = import->set;
    LevelHead *const head = level;
    const int number = count_levels_read(set) + 1;
    const int first_line = import->lines.number;
    Author author = {""};
    Flaw flaw = {0};

    level_clear(format, level);
    head->name[0] = '\0';
    const bool was_read =
        import->game->importer->read_level(&import->lines, level, author.name, &flaw.problem);
    if (head->name[0] == '\0') {
        name_after_set(head, set, number);
    }
    if (was_read && level_check(format, level, &flaw)) {
        credit(head, &author);
        memcpy(levels_add(&import->levels, format->size), level, format->size);
        import->authors[set->playable_count++] = author;
        return;
    }
    SkippedLevel skipped = {.number = number, .is_mistake = !was_read, .problem = flaw.problem};
    skipped.problem.line = flaw.problem.line > 0 ? flaw.problem.line : first_line;
    text_copy(skipped.name, sizeof skipped.name, head->name);
    add_skipped(set, &skipped);
}

static bool import_levels(Import *import, Problem *problem)
{
    const Importer *const importer = import->game->importer;
    ImportedSet *const set = import->set;
    void *const level = memory_new(1, import->game->level_format->size);
    while (importer->find_level(&import->lines) && count_levels_read(set) < MAX_PACK_LEVELS) {
        import_level(import, level);
    }
    free(level);
    if (!import->lines.is_over) {
        import_free(set);
        return problem_set(problem, import->lines.number, "a file has at most %d levels",
                           MAX_PACK_LEVELS);
    }
    if (count_levels_read(set) == 0) {
        return problem_set(problem, 0, "this set has no levels");
    }
    return set->playable_count > 0 ||
           problem_set(problem, set->skipped[0].problem.line, "no level can be played: %s",
                       set->skipped[0].problem.cause);
}

static const char *commonest_author(const Author *authors, int count)
{
    const char *commonest = "";
    int most = 0;
    for (int i = 0; i + most < count; i++) {
        int made = 0;
        for (int j = i; j < count && authors[i].name[0] != '\0'; j++) {
            made += strcmp(authors[i].name, authors[j].name) == 0;
        }
        if (made > most) {
            most = made;
            commonest = authors[i].name;
        }
    }
    return commonest;
}

static const char *last_part(const char *path)
{
    for (const char *slash; (slash = strpbrk(path, "/\\")) != NULL;) {
        path = slash + 1;
    }
    return path;
}

/* It has no author yet, if the set's levels name their own. */
static PackHead head_of(const Game *game, const char *path)
{
    const Importer *const importer = game->importer;
    const char *const name = last_part(path);
    PackHead head = {0};
    text_copy(head.game, sizeof head.game, game->id);
    if (importer->own_file != NULL && strcmp(name, importer->own_file) == 0) {
        text_copy(head.author, sizeof head.author, importer->own_author);
    } else {
        set_text_copy(head.title, sizeof head.title, text_of(name));
    }
    if (head.title[0] == '\0') {
        text_copy(head.title, sizeof head.title, importer->origin);
    }
    return head;
}

static bool import_some(const Game *game, Text file, const char *path, int most_written,
                        ImportedSet *set, Problem *problem)
{
    *set = (ImportedSet){.head = head_of(game, path)};
    if (!pack_fits(file, problem)) {
        return false;
    }
    Import import = {.game = game,
                     .lines = set_lines_start(file),
                     .authors = memory_new(MAX_PACK_LEVELS, sizeof(Author)),
                     .set = set};
    const bool imported = import_levels(&import, problem);
    if (set->head.author[0] == '\0') {
        text_copy(set->head.author, sizeof set->head.author,
                  commonest_author(import.authors, set->playable_count));
    }
    if (imported) {
        import.levels.count = min_int(import.levels.count, most_written);
        pack_write(&set->head, game->level_format, &import.levels, &set->pack);
    }
    levels_free(&import.levels);
    free(import.authors);
    return imported;
}

bool import_set(const Game *game, Text file, const char *path, ImportedSet *set, Problem *problem)
{
    return import_some(game, file, path, MAX_PACK_LEVELS, set, problem);
}

bool import_glance(const Game *game, Text file, const char *path, ImportedSet *set,
                   Problem *problem)
{
    return import_some(game, file, path, 1, set, problem);
}

void import_free(ImportedSet *set)
{
    text_free(&set->pack);
    free(set->skipped);
    *set = (ImportedSet){0};
}

void import_describe_skipped(const ImportedSet *set, TextBuffer *sentence)
{
    const int named = min_int(set->skipped_count, MOST_SKIPPED_NAMED);
    for (int i = 0; i < named; i++) {
        text_printf(sentence, "%s %d (%s)", i == 0 ? "Skipped as unplayable: level" : ",",
                    set->skipped[i].number, set->skipped[i].name);
    }
    if (set->skipped_count > named) {
        text_printf(sentence, " and %d more", set->skipped_count - named);
    }
    if (named > 0) {
        text_printf(sentence, ".");
    }
}
