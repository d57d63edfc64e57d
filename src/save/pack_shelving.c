/* Putting packs on the shelf, and taking them off. */
#include <string.h>

#include "formats/pack_edit.h"
#include "save/pack_shelf.h"

static const char REMOVED_FOLDER[] = "removed";
static const char IN_USE[] = "another copy of the game is using it";

void pack_shelf_path(const Game *game, const char *id, TextBuffer *path)
{
    text_free(path);
    text_printf(path, "%s/%s-%s.ini", PACKS_FOLDER, game->id, id);
}

static bool has_file(Disk disk, const char *name)
{
    TextBuffer contents = {0};
    Problem unused;
    const bool has =
        disk.read != NULL && disk.read(disk.context, name, 0, &contents, &unused) != DISK_MISSING;
    text_free(&contents);
    return has;
}

static bool is_id_taken(const PackShelf *shelf, const Game *game, const char *id)
{
    TextBuffer path = {0};
    pack_shelf_path(game, id, &path);
    bool is_taken = has_file(shelf->host.disk, path.bytes);
    text_free(&path);
    for (int i = 0; i < shelf->count; i++) {
        const ShelvedPack *const pack = &shelf->packs[i];
        is_taken = is_taken || (pack->game == game && strcmp(pack->head.id, id) == 0);
    }
    return is_taken;
}

void pack_shelf_new_id(const PackShelf *shelf, const Game *game, char id[ID_SIZE])
{
    const Host *const host = &shelf->host;
    Hash number = HASH_START;
    do {
        hash_word(&number, host->fresh_seed(host->context));
        hash_word(&number, host->fresh_seed(host->context));
        pack_spell_id(number, id);
    } while (is_id_taken(shelf, game, id));
}

static bool write_new_file(Disk disk, const char *name, Text contents, Problem *problem)
{
    if (disk.write == NULL) {
        return problem_set(problem, 0, "no files are kept in this run");
    }
    if (!disk.claim(disk.context, name)) {
        return problem_set(problem, 0, "%s", IN_USE);
    }
    const bool written = has_file(disk, name) ? problem_set(problem, 0, "%s is in the way", name)
                                              : disk.write(disk.context, name, contents, problem);
    disk.release(disk.context, name);
    return written;
}

/* An installed set has no fingerprint, so one of the same title is read whole. */
static Hash fingerprint_of(const PackShelf *shelf, const ShelvedPack *shelved, const AnyPack *added)
{
    if (!shelved->is_installed || strcmp(shelved->head.title, added->pack.head.title) != 0) {
        return shelved->fingerprint;
    }
    AnyPack any;
    Problem unused;
    const Hash fingerprint =
        pack_shelf_read(shelf, shelved, &any, &unused) ? pack_fingerprint(&any.pack) : 0;
    any_pack_free(&any);
    return fingerprint;
}

static int find_twin(const PackShelf *shelf, const AnyPack *any)
{
    const Hash fingerprint = pack_fingerprint(&any->pack);
    for (int i = 0; i < shelf->count; i++) {
        const ShelvedPack *const shelved = &shelf->packs[i];
        if (shelved->game == any->game && fingerprint_of(shelf, shelved, any) == fingerprint) {
            return i;
        }
    }
    return -1;
}

static void make_level_a_pack(const PackShelf *shelf, AnyPack *any)
{
    char id[ID_SIZE];
    TextBuffer text = {0};
    pack_shelf_new_id(shelf, any->game, id);
    pack_wrap_level(any->game, text_in(&any->text), id, &text);
    pack_take_text(&any->pack, &any->text, text);
}

static void give_new_id(const PackShelf *shelf, AnyPack *any)
{
    PackHead head = any->pack.head;
    TextBuffer text = {0};
    pack_shelf_new_id(shelf, any->game, head.id);
    pack_change_head(text_in(&any->text), &any->pack, &head, &text);
    pack_take_text(&any->pack, &any->text, text);
}

/* Beside `count` others. Gives its index, or -1. */
static int shelve(PackShelf *shelf, AnyPack *any, int count, Problem *problem)
{
    char id[ID_SIZE];
    pack_id(&any->pack, id);
    if (is_id_taken(shelf, any->game, id)) {
        give_new_id(shelf, any);
        pack_id(&any->pack, id);
    }
    TextBuffer path = {0};
    pack_shelf_path(any->game, id, &path);
    int index = -1;
    if (count >= MAX_SHELVED_PACKS) {
        problem_set(problem, 0, "the shelf holds at most %d packs", MAX_SHELVED_PACKS);
    } else if (pack_fits(text_in(&any->text), problem) &&
               write_new_file(shelf->host.disk, path.bytes, text_in(&any->text), problem)) {
        index = pack_shelf_note(shelf, path.bytes, any->game, &any->pack);
    }
    text_free(&path);
    return index;
}

static Addition add_unless_there(PackShelf *shelf, AnyPack *any)
{
    const int count = pack_shelf_look_for(shelf, &any->pack);
    Addition addition = {.result = PACK_ALREADY_THERE, .index = find_twin(shelf, any)};
    if (addition.index < 0 && any->pack.is_lone_level) {
        make_level_a_pack(shelf, any);
        pack_shelf_look_for(shelf, &any->pack);
        addition.index = find_twin(shelf, any);
    }
    if (addition.index >= 0) {
        problem_set(&addition.message, 0, "\"%s\" is already on your shelf.",
                    shelf->packs[addition.index].head.title);
        return addition;
    }
    Problem problem;
    addition.index = shelve(shelf, any, count, &problem);
    addition.result = addition.index >= 0 ? PACK_ADDED : PACK_REFUSED;
    const char *const title = any->pack.head.title;
    const bool has_skipped = any->skipped.size > 0;
    if (addition.result == PACK_ADDED) {
        problem_set(&addition.message, 0, "Added \"%s\" to %s.%s%s", title, any->game->title,
                    has_skipped ? " " : "", has_skipped ? any->skipped.bytes : "");
    } else {
        problem_set(&addition.message, 0, "Could not add \"%s\" (%s).", title, problem.cause);
    }
    return addition;
}

/* Any text with nothing wrong in it would pass for an empty level. */
static bool has_levels(const AnyPack *any, Problem *problem)
{
    return (any->text.size > 0 && memchr(any->text.bytes, '[', any->text.size) != NULL) ||
           problem_set(problem, 0, "there is no pack or level here");
}

Addition pack_shelf_add(PackShelf *shelf, Text text, const char *source, const Game *likely)
{
    const PackRequest request = {shelf->games, shelf->game_count, likely, .path = source};
    Addition addition = {.result = PACK_REFUSED, .index = -1};
    Problem *const problem = &addition.message;
    AnyPack any;
    const bool read = any_pack_read(text, request, &any, problem);
    if ((!any.pack.is_lone_level || has_levels(&any, problem)) && read &&
        any_pack_proofread(&any, problem)) {
        addition = add_unless_there(shelf, &any);
    } else {
        problem_in_file(problem, source);
    }
    any_pack_free(&any);
    return addition;
}

/* The name comes from the contents, so a file that has it already is the same. */
bool pack_shelf_keep_removed(const PackShelf *shelf, Text text, Problem *problem)
{
    Hash hash = HASH_START;
    hash_bytes(&hash, text.bytes, text.size);
    char id[ID_SIZE];
    pack_spell_id(hash, id);
    TextBuffer name = {0};
    text_printf(&name, "%s/%s.ini", REMOVED_FOLDER, id);
    const Disk disk = shelf->host.disk;
    const bool kept = has_file(disk, name.bytes) || write_new_file(disk, name.bytes, text, problem);
    text_free(&name);
    return kept;
}

static bool move_to_removed(PackShelf *shelf, const char *path, Problem *problem)
{
    const Disk disk = shelf->host.disk;
    TextBuffer file = {0};
    if (disk.read(disk.context, path, MAX_PACK_FILE_SIZE, &file, problem) != DISK_READ ||
        !pack_shelf_keep_removed(shelf, text_in(&file), problem)) {
        text_free(&file);
        return false;
    }
    disk.remove(disk.context, path);
    text_free(&shelf->removed);
    shelf->removed = file;
    text_copy(shelf->removed_path, sizeof shelf->removed_path, path);
    return !has_file(disk, path) || problem_set(problem, 0, "its file cannot be deleted");
}

bool pack_shelf_remove(PackShelf *shelf, int index, Problem *problem)
{
    const Disk disk = shelf->host.disk;
    const ShelvedPack *const pack = &shelf->packs[index];
    if (pack->is_installed || disk.write == NULL) {
        return problem_set(problem, 0, "it is not in your packs folder");
    }
    if (!disk.claim(disk.context, pack->path)) {
        return problem_set(problem, 0, "%s", IN_USE);
    }
    const bool removed = move_to_removed(shelf, pack->path, problem);
    disk.release(disk.context, pack->path);
    if (removed) {
        pack_shelf_forget(shelf, index);
    }
    return removed;
}

/* It goes back as it was, even if it cannot be read. */
Addition pack_shelf_restore(PackShelf *shelf)
{
    Addition addition = {.result = PACK_REFUSED, .index = -1};
    Problem problem = {.cause = "nothing has been removed"};
    if (shelf->removed.bytes != NULL &&
        write_new_file(shelf->host.disk, shelf->removed_path, text_in(&shelf->removed), &problem)) {
        text_free(&shelf->removed);
        pack_shelf_catch_up(shelf);
        addition.index = pack_shelf_find(shelf, shelf->removed_path);
        problem_set(&problem, 0, "the shelf is full");
    }
    if (addition.index < 0) {
        problem_set(&addition.message, 0, "Could not put the pack back (%s).", problem.cause);
        return addition;
    }
    addition.result = PACK_ADDED;
    problem_set(&addition.message, 0, "\"%s\" is back on your shelf.",
                shelf->packs[addition.index].head.title);
    return addition;
}
