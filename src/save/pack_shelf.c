/* The packs, kept in order. Finding them is in pack_scan.c, and adding and removing them in
 * pack_shelving.c. */
#include "save/pack_shelf.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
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
void pack_shelf_take_in(PackShelf *shelf, ShelvedPack shelved)
{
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
