/* Making a backup, and saying what is in one. */
#include "save/backup.h"

#include <string.h>

#include "core/array.h"
#include "save/own_packs.h"

typedef struct {
    BundleWriter writer;
    BackupTally *tally;
} Export;

void backup_leave_out(BackupTally *tally, const Problem *why)
{
    if (tally->left_out++ == 0) {
        tally->first_left_out = *why;
    }
}

static bool add(Export *export, PartKind kind, Text text, const char *name)
{
    const bool added = bundle_add(&export->writer, kind, text);
    if (!added) {
        Problem why;
        problem_set(&why, 0, "%s does not fit in a backup", name);
        backup_leave_out(export->tally, &why);
    }
    return added;
}

static void add_earnings(Export *export, const Store *store)
{
    TextBuffer text = {0};
    progress_write(&store->progress, &text);
    if (add(export, PART_PROGRESS, text_in(&text), "the progress")) {
        export->tally->records = (int)store->progress.count;
    }
    text_free(&text);
    trophy_set_write(&store->trophies, &text);
    if (add(export, PART_TROPHIES, text_in(&text), "the list of trophies")) {
        export->tally->trophies = (int)store->trophies.count;
    }
    text_free(&text);
}

static void add_pack(Export *export, const PackShelf *shelf, const ShelvedPack *pack, PartKind kind)
{
    AnyPack any;
    Problem why;
    if (pack_shelf_read(shelf, pack, &any, &why)) {
        export->tally->packs += add(export, kind, text_in(&any.text), pack->path);
    } else {
        problem_in_file(&why, pack->path);
        backup_leave_out(export->tally, &why);
    }
    any_pack_free(&any);
}

static void add_packs(Export *export, PackShelf *shelf)
{
    TextBuffer own = {0};
    own_packs_read(shelf->host.disk, &own);
    pack_shelf_catch_up(shelf);
    for (int i = 0; i < shelf->count; i++) {
        const ShelvedPack *const pack = &shelf->packs[i];
        if (!pack->is_installed) {
            add_pack(export, shelf, pack,
                     own_packs_have(&own, pack->path) ? PART_OWN_PACK : PART_PACK);
        }
    }
    text_free(&own);
}

/* The copy of the state stays behind: another machine may lay it out differently. */
static void add_suspended(Export *export, const SuspendedShelf *shelf, const Slot *slot)
{
    const Disk disk = shelf->disk;
    TextBuffer file = {0};
    SuspendedGame game = {0};
    Problem why;
    const DiskResult result =
        disk.read(disk.context, slot->name, MAX_SUSPENDED_FILE_SIZE, &file, &why);
    if (result == DISK_READ && suspended_read(text_in(&file), shelf->find_game, &game, &why)) {
        const Text head_and_replay = text_of(file.bytes); /* a zero ends them */
        const bool added = add(export, PART_SUSPENDED, head_and_replay, slot->name);
        if (added && game.level_file.size > 0) {
            add(export, PART_SUSPENDED_LEVELS, text_in(&game.level_file), slot->name);
        }
        export->tally->suspended += added;
    } else if (result != DISK_MISSING) {
        problem_in_file(&why, slot->name);
        backup_leave_out(export->tally, &why);
    }
    suspended_free(&game);
    text_free(&file);
}

static void add_replays(Export *export, const Store *store)
{
    for (size_t i = 0; i < store->progress.count; i++) {
        const Hash replay = store->progress.records[i].replay;
        TextBuffer file = {0};
        Problem unused; /* the record goes without one, as it does here */
        if (replay != 0 && store_read_replay(store, replay, &file, &unused)) {
            add(export, PART_REPLAY, text_in(&file), "a replay");
        }
        text_free(&file);
    }
}

/* What matters most goes first, in case there is not room for it all. */
TextBuffer backup_export(Belongings from, BackupTally *tally)
{
    *tally = (BackupTally){0};
    Export export = {bundle_begin(), tally};
    store_look_again(from.store);
    add_earnings(&export, from.store);
    add_packs(&export, from.packs);
    for (int i = 0; i < from.suspended->count; i++) {
        const Slot *const slot = &from.suspended->slots[i];
        if (!slot->mode->is_unscored) { /* a sandbox could take hours to play again */
            add_suspended(&export, from.suspended, slot);
        }
    }
    add_replays(&export, from.store);
    return bundle_end(&export.writer);
}

static void list_counts(const BackupTally *tally, TextBuffer *list)
{
    const struct {
        int count;
        const char *one, *many;
    } kinds[] = {
        {tally->records, "score", "scores"},
        {tally->trophies, "trophy", "trophies"},
        {tally->suspended, "suspended game", "suspended games"},
        {tally->packs, "pack", "packs"},
    };
    int left = 0;
    for (int i = 0; i < (int)COUNT_OF(kinds); i++) {
        left += kinds[i].count > 0;
    }
    for (int i = 0; i < (int)COUNT_OF(kinds); i++) {
        if (kinds[i].count > 0) {
            const char *const joint = --left == 0 ? " and " : ", ";
            text_printf(list, "%s%s %s", list->size > 0 ? joint : "",
                        text_with_commas(kinds[i].count).text,
                        kinds[i].count == 1 ? kinds[i].one : kinds[i].many);
        }
    }
}

Problem backup_describe(const BackupTally *tally, const char *verb, const char *if_none)
{
    TextBuffer list = {0};
    TextBuffer words = {0};
    list_counts(tally, &list);
    if (list.size > 0) {
        text_printf(&words, "%s %s.", verb, list.bytes);
    } else {
        text_printf(&words, "%s", if_none);
    }
    if (tally->left_out > 0) {
        text_printf(&words, " Left out %d: %s", tally->left_out, tally->first_left_out.cause);
    }
    Problem news;
    problem_set(&news, 0, "%s", words.bytes);
    text_free(&words);
    text_free(&list);
    return news;
}
