/* Looks through the folders for packs that are new, changed or gone, a step at a time. */
#include <stdio.h>
#include <string.h>

#include "core/memory.h"
#include "formats/import.h"
#include "save/pack_shelf.h"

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

static void read_next(PackShelf *shelf)
{
    pack_shelf_take_in(shelf, shelf->unread[--shelf->unread_count]);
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
