/* Merging a backup into what the player has. */
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "save/backup.h"
#include "save/own_packs.h"

typedef struct {
    Belongings into;
    const char *source;
    Bundle bundle;
    Progress progress;
    TrophySet trophies;
    BackupTally *tally;
} Import;

static bool read_earnings(Import *import, Problem *problem)
{
    bool is_read[PART_KIND_COUNT] = {false};
    for (size_t i = 0; i < import->bundle.count; i++) {
        const Part *const part = &import->bundle.parts[i];
        if (part->kind != PART_PROGRESS && part->kind != PART_TROPHIES) {
            continue;
        }
        if (is_read[part->kind]) {
            return problem_set(problem, part->line, "a backup has only one of these");
        }
        const Text text = text_in(&part->text);
        is_read[part->kind] = part->kind == PART_PROGRESS
                                  ? progress_read(text, &import->progress, problem)
                                  : trophy_set_read(text, &import->trophies, problem);
        if (!is_read[part->kind]) {
            return bundle_place_problem(part, problem);
        }
    }
    return true;
}

/* Half of each limit is kept for play, so that no import can stop the game from saving. */
static bool has_room(const Import *import, Problem *problem)
{
    const Store *const store = import->into.store;
    Progress merged = progress_copy(&store->progress);
    progress_merge(&merged, &import->progress);
    const size_t records = merged.count;
    progress_free(&merged);
    size_t trophies = store->trophies.count;
    for (size_t i = 0; i < import->trophies.count; i++) {
        trophies += !trophy_set_has(&store->trophies, import->trophies.keys[i]);
    }
    return (records <= MAX_RECORDS / 2 && trophies <= MAX_STORED_TROPHIES / 2) ||
           problem_set(problem, 0, "it would make more than the limit of %d scores or %d trophies",
                       MAX_RECORDS / 2, MAX_STORED_TROPHIES / 2);
}

static void leave_out(const Import *import, const Part *part, Problem why)
{
    bundle_place_problem(part, &why);
    problem_in_file(&why, import->source);
    backup_leave_out(import->tally, &why);
}

/* A pack whose id was taken gets another, and its stars must go with it. */
static void follow_pack(Progress *progress, const Part *part, const ShelvedPack *shelved)
{
    Pack pack;
    Problem unused; /* the shelf has just read it */
    char id[ID_SIZE];
    pack_read_unfinished(text_in(&part->text), &pack, &unused);
    pack_id(&pack, id);
    pack_free(&pack);
    if (strcmp(id, shelved->head.id) == 0) {
        return;
    }
    Record *const copies = memory_new(progress->count, sizeof *copies);
    size_t count = 0;
    for (size_t i = 0; i < progress->count; i++) {
        const Record *const record = &progress->records[i];
        if (strcmp(record->pack, id) == 0 && strcmp(record->game, shelved->game->id) == 0) {
            copies[count] = *record;
            text_copy(copies[count++].pack, ID_SIZE, shelved->head.id);
        }
    }
    if (progress->count + count <= MAX_RECORDS / 2) {
        progress_restore(progress, copies, count);
    }
    free(copies);
}

static void take_pack(Import *import, const Part *part)
{
    PackShelf *const shelf = import->into.packs;
    Addition addition = pack_shelf_add(shelf, text_in(&part->text), "a pack", NULL);
    if (addition.result == PACK_REFUSED) {
        addition.message.line = 0;
        leave_out(import, part, addition.message);
        return;
    }
    const ShelvedPack *const shelved = &shelf->packs[addition.index];
    follow_pack(&import->progress, part, shelved);
    import->tally->packs += addition.result == PACK_ADDED;
    if (addition.result == PACK_ADDED && part->kind == PART_OWN_PACK) {
        own_packs_add(shelf->host.disk, shelved->path);
    }
}

static void take_suspended(const Import *import, const Part *part, const Part *next)
{
    SuspendedShelf *const shelf = import->into.suspended;
    SuspendedGame game = {0};
    Problem why;
    bool is_well = suspended_read(text_in(&part->text), shelf->find_game, &game, &why);
    if (is_well && next != NULL && next->kind == PART_SUSPENDED_LEVELS) {
        text_append(&game.level_file, text_in(&next->text));
    }
    if (is_well && game.replay.setup.mode->is_unscored) {
        is_well = problem_set(&why, 0, "a sandbox cannot be imported");
    }
    if (is_well && !slots_have(shelf, &game)) {
        is_well = slots_add(shelf, &game, &why);
        import->tally->suspended += is_well;
    }
    if (!is_well) {
        leave_out(import, part, why);
    }
    suspended_free(&game);
}

/* A replay goes by the hash of its text, so one that was altered belongs to no record. */
static void take_replays(Import *import)
{
    Store *const store = import->into.store;
    bool *const has_replay = memory_new(import->progress.count, sizeof *has_replay);
    for (size_t i = 0; i < import->bundle.count; i++) {
        const Part *const part = &import->bundle.parts[i];
        const Hash hash = part->kind == PART_REPLAY ? shelf_hash(text_in(&part->text)) : 0;
        bool is_wanted = false;
        for (size_t j = 0; hash != 0 && j < import->progress.count; j++) {
            if (import->progress.records[j].replay == hash && !has_replay[j]) {
                has_replay[j] = true;
                is_wanted = true;
            }
        }
        if (is_wanted) {
            shelf_add(&store->replays, hash, text_in(&part->text));
        }
    }
    for (size_t i = 0; i < import->progress.count; i++) {
        Record *const record = &import->progress.records[i];
        if (!has_replay[i] && !progress_holds(&store->progress, record)) {
            record->replay = 0;
        }
    }
    free(has_replay);
}

static void take_earnings(const Import *import)
{
    Store *const store = import->into.store;
    Progress before = progress_copy(&store->progress);
    for (size_t i = 0; i < import->progress.count; i++) {
        store_add_copy(store, &import->progress.records[i]);
    }
    import->tally->records = progress_count_gains(&before, &store->progress);
    progress_free(&before);
    for (size_t i = 0; i < import->trophies.count; i++) {
        import->tally->trophies += store_add_trophy(store, import->trophies.keys[i]);
    }
    store_save_trophies(store); /* which saves the records too */
}

static void take_all(Import *import)
{
    const Bundle *const bundle = &import->bundle;
    pack_shelf_catch_up(import->into.packs); /* once, or each pack would look at every file */
    for (size_t i = 0; i < bundle->count; i++) {
        const Part *const part = &bundle->parts[i];
        if (part->kind == PART_PACK || part->kind == PART_OWN_PACK) {
            take_pack(import, part);
        } else if (part->kind == PART_SUSPENDED) {
            take_suspended(import, part, i + 1 < bundle->count ? part + 1 : NULL);
        }
    }
    take_replays(import);
    take_earnings(import);
}

bool backup_import(Belongings into, Text file, const char *source, BackupTally *tally,
                   Problem *problem)
{
    *tally = (BackupTally){0};
    Import import = {.into = into, .source = source, .tally = tally};
    store_look_again(into.store);
    const bool is_sound = bundle_read(file, &import.bundle, problem) &&
                          read_earnings(&import, problem) && has_room(&import, problem);
    if (is_sound) {
        take_all(&import);
    }
    trophy_set_free(&import.trophies);
    progress_free(&import.progress);
    bundle_free(&import.bundle);
    return is_sound || problem_in_file(problem, source);
}
