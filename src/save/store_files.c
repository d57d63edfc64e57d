#include "save/store_files.h"

#include "save/stored_file.h"

typedef struct {
    Settings settings;
    Settings from_damaged; /* as they stood after the last damaged file */
    PositionNamer namer;
} SettingsReading;

void store_tell(Store *store, const Problem *notice)
{
    if (store->notice_count < MAX_NOTICES) {
        store->notices[store->notice_count++] = *notice;
    }
}

static void tell_of_damage(Store *store, const StoredFile *file, bool *told)
{
    if (file->is_damaged && !*told) {
        store_tell(store, &file->damage);
    }
    *told = file->is_damaged;
}

static bool read_settings(Text file, void *target, Problem *problem)
{
    SettingsReading *const reading = target;
    const bool sound = settings_read(file, reading->namer, &reading->settings, problem);
    if (!sound) {
        reading->from_damaged = reading->settings;
    }
    return sound;
}

static bool read_progress(Text file, void *target, Problem *problem)
{
    return progress_read(file, target, problem);
}

static bool read_trophies(Text file, void *target, Problem *problem)
{
    return trophy_set_read(file, target, problem);
}

static StoredFile load_settings(Store *store, SettingsReading *reading)
{
    *reading = (SettingsReading){settings_default(), settings_default(), store->host.position_name};
    const StoredFile file = stored_file_read(store->host.disk, "settings", read_settings, reading);
    tell_of_damage(store, &file, &store->told_of_settings);
    return file;
}

static StoredFile load_progress(Store *store, Progress *progress)
{
    const StoredFile file = stored_file_read(store->host.disk, "progress", read_progress, progress);
    tell_of_damage(store, &file, &store->told_of_progress);
    return file;
}

static StoredFile load_trophies(Store *store, TrophySet *trophies)
{
    const StoredFile file = stored_file_read(store->host.disk, "trophies", read_trophies, trophies);
    tell_of_damage(store, &file, &store->told_of_trophies);
    return file;
}

void store_read_files(Store *store)
{
    SettingsReading reading;
    load_settings(store, &reading);
    load_progress(store, &store->progress);
    load_trophies(store, &store->trophies);
    store->settings = reading.settings;
}

static bool write_settings(Store *store, Problem *problem)
{
    SettingsReading saved;
    const StoredFile file = load_settings(store, &saved);
    Settings merged = saved.settings;
    settings_apply_changes(&merged, &store->saved_settings, &store->settings);

    /* A spare holds only changes, so that it does not hide a line that the player then mends. */
    const bool to_spare = file.versions[0] == VERSION_DAMAGED;
    TextBuffer text = {0};
    settings_write(&merged, to_spare ? &saved.from_damaged : NULL, store->host.position_name,
                   &text);
    const bool written = stored_file_write(&file, store->host.disk, text_in(&text), problem);
    text_free(&text);
    if (written) {
        store->saved_settings = store->settings;
    }
    return written;
}

static bool write_records(const StoredFile *file, Disk disk, const Progress *progress,
                          Problem *problem)
{
    if (progress->count > MAX_RECORDS) {
        return problem_set(problem, 0, "more than the limit of %d records", MAX_RECORDS);
    }
    TextBuffer text = {0};
    progress_write(progress, &text);
    const bool written = stored_file_write(file, disk, text_in(&text), problem);
    text_free(&text);
    return written;
}

void store_apply_changes(const Store *store, Progress *progress)
{
    for (size_t i = 0; i < store->progress.count; i++) {
        if (store->progress.records[i].is_renamed) {
            progress_rename(progress, &store->progress.records[i]);
        }
    }
    for (size_t i = 0; i < store->earned.count; i++) {
        progress_add(progress, &store->earned.records[i]);
    }
}

/* Starts again from what the files now say, and adds only this copy's unsaved changes. So what
 * another copy or the player did to them stands. Of two equal scores, the saved one stays ahead. */
static void catch_up(Store *store, const StoredFile *file, const Progress *saved)
{
    Progress merged = progress_copy(saved);
    if (stored_file_lacks_spare(file)) {
        progress_merge(&merged, &store->progress); /* what it lacks was lost, and not deleted */
    }
    store_apply_changes(store, &merged);
    progress_free(&store->progress);
    store->progress = merged;
}

void store_read_files_again(Store *store)
{
    Progress saved = {0};
    const StoredFile file = load_progress(store, &saved);
    catch_up(store, &file, &saved);
    progress_free(&saved);
    load_trophies(store, &store->trophies);
}

static bool write_progress(Store *store, Problem *problem)
{
    const Disk disk = store->host.disk;
    Progress saved = {0};
    const StoredFile file = load_progress(store, &saved);
    catch_up(store, &file, &saved);

    Progress saving = progress_copy(&store->progress);
    const bool replays_written = shelf_write(&store->replays, disk, &saving, problem);
    const bool records_written = write_records(&file, disk, &saving, problem);
    /* A damaged file may name any replay, so while there is one, none is deleted. */
    if (!records_written) {
        shelf_take_back(&store->replays, disk, file.is_damaged ? NULL : &saved);
    } else if (!file.is_damaged) {
        shelf_delete_beaten(disk, &saved, &store->progress);
    }
    if (records_written) {
        progress_forget_renaming(&store->progress);
    }
    if (replays_written && records_written) {
        progress_free(&store->earned);
    }
    progress_free(&saving);
    progress_free(&saved);
    return replays_written && records_written;
}

static bool write_trophies(Store *store, Problem *problem)
{
    TrophySet merged = {0};
    const StoredFile file = load_trophies(store, &merged);
    trophy_set_merge(&merged, file.is_damaged ? &store->trophies : &store->new_trophies);
    trophy_set_free(&store->trophies);
    store->trophies = merged;

    TextBuffer text = {0};
    trophy_set_write(&merged, &text);
    const bool written = stored_file_write(&file, store->host.disk, text_in(&text), problem);
    text_free(&text);
    if (written) {
        trophy_set_free(&store->new_trophies);
    }
    return written;
}

static bool has_unsaved(const Store *store)
{
    return store->progress_unsaved || store->settings_unsaved || store->trophies_unsaved;
}

bool store_write_files(Store *store, Problem *problem)
{
    const Disk disk = store->host.disk;
    if (disk.write == NULL || !has_unsaved(store)) {
        return true;
    }
    const LockResult lock = disk.lock(disk.context, problem);
    store->is_held_up = lock == LOCK_BUSY;
    if (lock != LOCK_TAKEN) {
        return false;
    }
    store->progress_unsaved = store->progress_unsaved && !write_progress(store, problem);
    store->settings_unsaved = store->settings_unsaved && !write_settings(store, problem);
    store->trophies_unsaved = store->trophies_unsaved && !write_trophies(store, problem);
    disk.unlock(disk.context);
    return !has_unsaved(store);
}
