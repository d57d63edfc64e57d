/* Finding the packs and keeping them in order. Adding and removing are in pack_shelving.c. */
#include "save/pack_shelf.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "formats/import.h"
#include "formats/pack_edit.h"
#include "formats/printable.h"

void pack_shelf_open(PackShelf *shelf, Host host, const Game *const *games, int game_count)
{
    *shelf = (PackShelf){.host = host, .games = games, .game_count = game_count};
}

static void free_pack(ShelvedPack *pack)
{
    text_free(&pack->first_level);
    text_free(&pack->damage);
}

void pack_shelf_close(PackShelf *shelf)
{
    for (int i = 0; i < shelf->count; i++) {
        free_pack(&shelf->packs[i]);
    }
    free(shelf->packs);
    free(shelf->unread);
    text_free(&shelf->removed);
    *shelf = (PackShelf){0};
}

int pack_shelf_find(const PackShelf *shelf, const char *path)
{
    for (int i = 0; i < shelf->count; i++) {
        if (strcmp(shelf->packs[i].path, path) == 0) {
            return i;
        }
    }
    return -1;
}

void pack_shelf_forget(PackShelf *shelf, int index)
{
    ShelvedPack *const pack = &shelf->packs[index];
    free_pack(pack);
    shelf->count--;
    memmove(pack, pack + 1, (size_t)(shelf->count - index) * sizeof *pack);
    shelf->revision++;
}

static int compare_names(const char *a, const char *b)
{
    while (*a != '\0' && tolower((unsigned char)*a) == tolower((unsigned char)*b)) {
        a++;
        b++;
    }
    return tolower((unsigned char)*a) - tolower((unsigned char)*b);
}

static bool comes_before(const ShelvedPack *a, const ShelvedPack *b)
{
    if (a->is_installed != b->is_installed) {
        return b->is_installed;
    }
    int order = a->is_installed ? compare_names(a->head.author, b->head.author) : 0;
    order = order != 0 ? order : compare_names(a->head.title, b->head.title);
    return (order != 0 ? order : strcmp(a->path, b->path)) < 0;
}

/* Takes the place of any pack that has its path. */
static int put_in_order(PackShelf *shelf, ShelvedPack pack)
{
    const int old = pack_shelf_find(shelf, pack.path);
    if (old >= 0) {
        pack_shelf_forget(shelf, old);
    }
    shelf->packs =
        memory_grow(shelf->packs, &shelf->capacity, (size_t)shelf->count + 1, sizeof pack);
    int index = shelf->count++;
    for (; index > 0 && comes_before(&pack, &shelf->packs[index - 1]); index--) {
        shelf->packs[index] = shelf->packs[index - 1];
    }
    pack.is_found = true;
    shelf->packs[index] = pack;
    shelf->revision++;
    return index;
}

static const char *file_name_of(const ShelvedPack *shelved)
{
    const char *const name = strrchr(shelved->path, '/') + 1;
    return text_is_printable(name) ? name : "Unnamed file";
}

static void describe(ShelvedPack *shelved, const Pack *pack)
{
    shelved->head = pack->head;
    pack_id(pack, shelved->head.id);
    if (pack->is_lone_level) {
        text_copy(shelved->head.title, sizeof shelved->head.title, file_name_of(shelved));
    }
    shelved->level_count = pack->count;
    shelved->fingerprint = pack_fingerprint(pack);
    if (pack->count > 0) {
        text_append(&shelved->first_level, pack->levels[0].text);
    }
}

static void describe_damage(ShelvedPack *shelved, Problem *problem)
{
    text_copy(shelved->head.title, sizeof shelved->head.title, file_name_of(shelved));
    problem_in_file(problem, file_name_of(shelved));
    text_append(&shelved->damage, text_of(problem->cause));
}

int pack_shelf_note(PackShelf *shelf, const char *path, const Game *game, const Pack *pack)
{
    ShelvedPack shelved = {.game = game};
    text_copy(shelved.path, sizeof shelved.path, path);
    describe(&shelved, pack);
    return put_in_order(shelf, shelved);
}

static bool read_file(const PackShelf *shelf, const ShelvedPack *shelved, bool is_glance,
                      AnyPack *any, Problem *problem)
{
    const Disk disk = shelved->is_installed ? shelf->host.outside : shelf->host.disk;
    const PackRequest request = {shelf->games, shelf->game_count, shelved->game, shelved->path,
                                 is_glance};
    TextBuffer file = {0};
    *any = (AnyPack){0};
    if (disk.read == NULL) {
        return problem_set(problem, 0, "no files are kept in this run");
    }
    const bool read =
        disk.read(disk.context, shelved->path, MAX_PACK_FILE_SIZE, &file, problem) == DISK_READ &&
        any_pack_read(text_in(&file), request, any, problem);
    text_free(&file);
    return read;
}

bool pack_shelf_read(const PackShelf *shelf, const ShelvedPack *shelved, AnyPack *any,
                     Problem *problem)
{
    return read_file(shelf, shelved, false, any, problem);
}

/* Another game's folder may hold anything, so only its sets are shown. */
static void read_next(PackShelf *shelf)
{
    ShelvedPack shelved = shelf->unread[--shelf->unread_count];
    AnyPack any;
    Problem problem;
    const bool read = read_file(shelf, &shelved, true, &any, &problem);
    shelved.game = any.game;
    if (!shelved.is_installed || any.is_foreign) {
        if (read) {
            describe(&shelved, &any.pack);
            shelved.level_count = any.level_count;
            shelved.fingerprint = any.is_foreign ? 0 : shelved.fingerprint;
        } else {
            describe_damage(&shelved, &problem);
        }
        put_in_order(shelf, shelved);
    }
    any_pack_free(&any);
}

typedef struct {
    PackShelf *shelf;
    const char *folder;
    const char *only_file; /* NULL for all */
    bool is_installed;
} Search;

/* Hidden files, an editor's backups, and saves that are half done. */
static bool is_clutter(const char *name)
{
    const char *const ending = strrchr(name, '.');
    return name[0] == '.' || name[strlen(name) - 1] == '~' ||
           (ending != NULL && strcmp(ending, ".tmp") == 0);
}

static void note_file(void *target, ListedFile file)
{
    const Search *const search = target;
    PackShelf *const shelf = search->shelf;
    ShelvedPack found = {.is_installed = search->is_installed, .stamp = file.stamp};
    const int size = snprintf(found.path, sizeof found.path, "%s/%s", search->folder, file.name);
    if (size >= PACK_PATH_SIZE || is_clutter(file.name) ||
        (search->only_file != NULL && strcmp(file.name, search->only_file) != 0)) {
        return;
    }
    const int known = pack_shelf_find(shelf, found.path);
    if (known >= 0) {
        shelf->packs[known].is_found = true;
    }
    if (known >= 0 ? shelf->packs[known].stamp != file.stamp
                   : shelf->count + shelf->unread_count < MAX_SHELVED_PACKS) {
        shelf->unread = memory_grow(shelf->unread, &shelf->unread_capacity,
                                    (size_t)shelf->unread_count + 1, sizeof found);
        shelf->unread[shelf->unread_count++] = found;
    }
}

static void search_folder(Disk disk, Search search)
{
    if (disk.list != NULL) {
        disk.list(disk.context, search.folder, note_file, &search);
    }
}

/* Counts through every game's folders of foreign sets. NULL past the last. */
static const SetFolder *set_folder_at(const PackShelf *shelf, int index)
{
    for (int i = 0; i < shelf->game_count; i++) {
        const Importer *const importer = shelf->games[i]->importer;
        const int count = importer != NULL ? importer->folder_count : 0;
        if (importer != NULL && index < count) {
            return &importer->folders[index];
        }
        index -= count;
    }
    return NULL;
}

/* The player's own comes first. False if there are no more. */
static bool search_next_folder(PackShelf *shelf)
{
    const int index = shelf->next_folder++;
    if (index == 0) {
        search_folder(shelf->host.disk, (Search){.shelf = shelf, .folder = PACKS_FOLDER});
        return true;
    }
    const SetFolder *const folder = set_folder_at(shelf, index - 1);
    if (folder != NULL) {
        char path[PACK_PATH_SIZE];
        snprintf(path, sizeof path, "%s%s", folder->is_in_home ? "~/" : "", folder->path);
        search_folder(shelf->host.outside, (Search){shelf, path, folder->only_file, true});
    }
    return folder != NULL;
}

void pack_shelf_scan(PackShelf *shelf)
{
    if (shelf->is_scanning) {
        return;
    }
    shelf->is_scanning = true;
    shelf->next_folder = 0;
    for (int i = 0; i < shelf->count; i++) {
        shelf->packs[i].is_found = false;
    }
}

static void finish_scan(PackShelf *shelf)
{
    shelf->is_scanning = false;
    for (int i = shelf->count - 1; i >= 0; i--) {
        if (!shelf->packs[i].is_found) {
            pack_shelf_forget(shelf, i);
        }
    }
}

bool pack_shelf_step(PackShelf *shelf)
{
    if (shelf->unread_count > 0) {
        read_next(shelf);
    } else if (shelf->is_scanning && !search_next_folder(shelf)) {
        finish_scan(shelf);
    }
    return shelf->is_scanning;
}

/* Enough of a file to hold its [pack]. */
static Text before_first_level(const TextBuffer *file)
{
    const char *const level = file->size > 0 ? strstr(file->bytes, "\n[level]") : NULL;
    return level != NULL ? (Text){file->bytes, (size_t)(level - file->bytes)} : text_in(file);
}

/* Whether a new file says that it is a pack with another title and another id. */
static bool is_unlike(const PackShelf *shelf, const char *path, const Pack *pack)
{
    const Disk disk = shelf->host.disk;
    TextBuffer file = {0};
    Pack other = {0};
    Problem unused; /* then it is read whole */
    bool differs = pack_shelf_find(shelf, path) < 0 &&
                   disk.read(disk.context, path, MAX_PACK_FILE_SIZE, &file, &unused) == DISK_READ &&
                   pack_read_unfinished(before_first_level(&file), &other, &unused) &&
                   !other.is_lone_level;
    if (differs) {
        char id[ID_SIZE];
        char other_id[ID_SIZE];
        pack_id(pack, id);
        pack_id(&other, other_id);
        differs = strcmp(id, other_id) != 0 && strcmp(pack->head.title, other.head.title) != 0;
    }
    pack_free(&other);
    text_free(&file);
    return differs;
}

int pack_shelf_look_for(PackShelf *shelf, const Pack *pack)
{
    const bool was_scanning = shelf->is_scanning;
    shelf->is_scanning = false;
    shelf->unread_count = 0;
    pack_shelf_scan(shelf);
    search_next_folder(shelf);
    int passed_over = 0;
    while (shelf->unread_count > 0) {
        if (pack != NULL && is_unlike(shelf, shelf->unread[shelf->unread_count - 1].path, pack)) {
            shelf->unread_count--;
            passed_over++;
        } else {
            read_next(shelf);
        }
    }
    for (int i = 0; i < shelf->count; i++) {
        shelf->packs[i].is_found |= shelf->packs[i].is_installed;
    }
    finish_scan(shelf);
    if (was_scanning) {
        pack_shelf_scan(shelf);
    }
    return shelf->count + passed_over;
}

void pack_shelf_catch_up(PackShelf *shelf)
{
    pack_shelf_look_for(shelf, NULL);
}
