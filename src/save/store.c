#include "save/store.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "save/store_files.h"

/* A copy of the store takes the unsaved changes away, so the two threads share nothing. */
struct Saving {
    Task task;
    Store copy;
    bool has_progress; /* years of it are slow to copy, so it goes only if it has changed */
    bool is_saved;
    Problem problem;
};

void store_open(Store *store, Host host)
{
    *store = (Store){.host = host, .settings = settings_default()};
    if (host.disk.read != NULL) {
        store_read_files(store);
    }
    store->saved_settings = store->settings;
}

static void free_store(Store *store)
{
    shelf_free(&store->replays);
    trophy_set_free(&store->new_trophies);
    trophy_set_free(&store->trophies);
    progress_free(&store->earned);
    progress_free(&store->progress);
}

void store_look_again(Store *store)
{
    if (store->host.disk.read != NULL && store->saving == NULL) {
        store_read_files_again(store);
    }
}

static void conclude(Store *store, bool is_saved, const Problem *problem)
{
    shelf_tidy(&store->replays, &store->earned);
    if (!store->is_held_up) {
        store->held_up_us = 0;
    } else if (store->held_up_us < STORE_PATIENCE_US) {
        return; /* too soon to worry the player */
    }
    if (!is_saved && !store->is_failing) {
        Problem notice;
        problem_set(&notice, 0, "Could not save (%s). Play on: the game will try again.",
                    problem->cause);
        store_tell(store, &notice);
    }
    store->is_failing = !is_saved;
}

static void write_copy(void *data)
{
    Saving *const saving = data;
    saving->is_saved = store_write_files(&saving->copy, &saving->problem);
}

/* The store keeps its replays too, so that they can be watched meanwhile. */
static void start_saving(Store *store)
{
    Saving *const saving = memory_new(1, sizeof *saving);
    saving->task.run = write_copy;
    saving->task.data = saving;
    saving->copy = *store;
    saving->has_progress = store->progress_unsaved;
    saving->copy.progress = (Progress){0};
    if (saving->has_progress) {
        saving->copy.progress = progress_copy(&store->progress);
        progress_forget_renaming(&store->progress);
    }
    saving->copy.trophies = (TrophySet){0};
    trophy_set_merge(&saving->copy.trophies, &store->trophies);
    saving->copy.replays = shelf_copy(&store->replays);
    saving->copy.notice_count = 0;

    store->earned = (Progress){0};
    store->new_trophies = (TrophySet){0};
    store->settings_unsaved = store->progress_unsaved = store->trophies_unsaved = false;
    store->is_save_due = false;
    store->saving = saving;
    store->host.start_task(&saving->task);
}

/* Both take what the save found and what it could not write, with whatever the player has done
 * since. */
static void take_back_progress(Store *store, Store *copy)
{
    store_apply_changes(store, &copy->progress);
    store_apply_changes(store, &copy->earned);
    progress_free(&store->progress);
    progress_free(&store->earned);
    store->progress = copy->progress;
    store->earned = copy->earned;
    copy->progress = copy->earned = (Progress){0};
}

static void take_back_trophies(Store *store, Store *copy)
{
    trophy_set_merge(&copy->trophies, &store->new_trophies);
    trophy_set_merge(&copy->new_trophies, &store->new_trophies);
    trophy_set_free(&store->trophies);
    trophy_set_free(&store->new_trophies);
    store->trophies = copy->trophies;
    store->new_trophies = copy->new_trophies;
    copy->trophies = copy->new_trophies = (TrophySet){0};
}

static void finish_saving(Store *store)
{
    Saving *const saving = store->saving;
    Store *const copy = &saving->copy;
    store->saved_settings = copy->saved_settings;
    store->settings_unsaved |= copy->settings_unsaved;
    store->progress_unsaved |= copy->progress_unsaved;
    store->trophies_unsaved |= copy->trophies_unsaved;
    store->is_held_up = copy->is_held_up;
    store->told_of_settings = copy->told_of_settings;
    store->told_of_progress = copy->told_of_progress;
    store->told_of_trophies = copy->told_of_trophies;
    for (int i = 0; i < copy->notice_count; i++) {
        store_tell(store, &copy->notices[i]);
    }
    if (saving->has_progress) {
        take_back_progress(store, copy);
    }
    take_back_trophies(store, copy);
    free_store(copy);
    conclude(store, saving->is_saved, &saving->problem);
    store->saving = NULL;
    free(saving);
}

bool store_flush(Store *store, Problem *problem)
{
    if (store->saving != NULL) {
        if (!store->saving->task.is_done) {
            return problem_set(problem, 0, "the disk is still busy");
        }
        finish_saving(store);
    }
    store->is_save_due = false;
    const bool is_saved = store_write_files(store, problem);
    conclude(store, is_saved, problem);
    return is_saved;
}

static void save_during_play(Store *store)
{
    Problem unused; /* a notice tells of it */
    if (store->host.start_task != NULL) {
        store->is_save_due = true;
    } else {
        store_flush(store, &unused);
    }
}

bool store_keep_saved(Store *store, int64_t elapsed_us)
{
    if (store->is_held_up) {
        store->held_up_us += elapsed_us;
    }
    if (store->saving != NULL && store->saving->task.is_done) {
        finish_saving(store);
    } else if (store->saving == NULL && store->is_held_up) {
        save_during_play(store);
    }
    if (store->saving == NULL && store->is_save_due) {
        start_saving(store);
    }
    return store->is_held_up;
}

bool store_is_saving(const Store *store)
{
    return store->is_save_due || store->saving != NULL;
}

bool store_is_settled(const Store *store)
{
    return !store_is_saving(store) && (!store->is_held_up || store->is_failing);
}

void store_close(Store *store)
{
    Problem unused;
    store_flush(store, &unused);
    free_store(store);
}

void store_save_settings(Store *store)
{
    store->settings_unsaved = true;
    save_during_play(store);
}

bool store_add_result(Store *store, Record *record, Text replay)
{
    record->replay = shelf_hash(replay);
    const bool is_repeat = progress_names_replay(&store->progress, record->replay);
    store->results_added++;
    progress_add(&store->progress, record);
    if (progress_add(&store->earned, record)) {
        shelf_add(&store->replays, record->replay, replay);
    }
    store->progress_unsaved = true;
    save_during_play(store);
    return !is_repeat && progress_names_replay(&store->progress, record->replay);
}

void store_add_copy(Store *store, const Record *record)
{
    progress_add(&store->progress, record);
    progress_add(&store->earned, record);
    store->progress_unsaved = true;
}

bool store_add_trophy(Store *store, TrophyKey key)
{
    const bool is_new = trophy_set_add(&store->trophies, key);
    if (is_new) {
        trophy_set_add(&store->new_trophies, key);
    }
    return is_new;
}

void store_save_trophies(Store *store)
{
    store->trophies_unsaved = true;
    save_during_play(store);
}

void store_rename(Store *store, Hash replay, const char *name)
{
    for (size_t i = 0; i < store->progress.count; i++) {
        Record *const record = &store->progress.records[i];
        if (replay != 0 && record->replay == replay) {
            text_copy(record->name, sizeof record->name, name);
            record->is_renamed = true;
            progress_rename(&store->earned, record);
            store->progress_unsaved = true;
        }
    }
    save_during_play(store);
}

bool store_read_replay(const Store *store, Hash replay, TextBuffer *file, Problem *problem)
{
    return shelf_read(&store->replays, store->host.disk, replay, file, problem);
}

bool store_take_notice(Store *store, Problem *notice)
{
    if (store->notice_count == 0) {
        return false;
    }
    *notice = store->notices[0];
    store->notice_count--;
    memmove(store->notices, store->notices + 1, (size_t)store->notice_count * sizeof *notice);
    return true;
}
