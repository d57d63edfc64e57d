#include "app/suspension.h"

#include <stdlib.h>

#include "app/catalog.h"
#include "app/results.h"
#include "app/suspended_play.h"
#include "core/memory.h"

/* A progress file with this many takes about 4 ms to read and write again. */
static const size_t FEW_RECORDS = 1000;

static SuspendedHead head_of(const Suspension *suspension, const Play *play, bool is_ended)
{
    SuspendedHead head = play_suspended_head(play, suspension->store, &suspension->shelf);
    head.is_ended = is_ended;
    return head;
}

static bool write_now(const Suspension *suspension, Slot *slot, const Play *play, bool is_ended)
{
    return play_write_to_slot(play, head_of(suspension, play, is_ended), &suspension->shelf, slot);
}

static void compose(void *draft, TextBuffer *file)
{
    suspended_write(draft, file);
}

static void write_later(Suspension *suspension, bool is_ended)
{
    const Disk disk = suspension->shelf.disk;
    const Play *const play = suspension->play;
    if (suspension->is_draft_stale) {
        suspended_free(suspension->draft);
    }
    suspension->is_draft_stale = false;
    suspension->saved = head_of(suspension, play, is_ended);
    suspension->slot->head = suspension->saved;
    suspension->unsaved_us = 0;
    suspension->draft->head = suspension->saved;
    suspended_catch_up(suspension->draft, &play->run, text_in(&play->level_file));
    disk.write_later(disk.context, suspension->slot->name, compose, suspension->draft);
}

/* The file stays until the result is safely saved, and a later run tries again. */
static void settle_ending(const Suspension *suspension, Slot *slot)
{
    if (store_is_saving(suspension->store)) {
        slot->state = SLOT_ENDING;
    } else if (suspension->store->progress_unsaved) {
        slot_release(&suspension->shelf, slot, SLOT_WAITING);
    } else {
        slot_delete(&suspension->shelf, slot);
    }
}

static void record_and_delete(Suspension *suspension, Slot *slot, Play *play, bool has_file)
{
    const bool has_star_at_stake = play_has_unsaved_star(play, suspension->store);
    const bool must_stay = has_star_at_stake || (has_file && results_would_earn(play));
    const bool can_wait = !has_star_at_stake && slot == suspension->slot &&
                          suspension->store->host.start_task != NULL &&
                          !suspension_is_writing(suspension);
    if (must_stay && can_wait) {
        write_later(suspension, true);
        suspension->is_writing_end = true;
    } else if (must_stay) {
        write_now(suspension, slot, play, true);
    }
    results_record(play, suspension->store);
    if (must_stay) {
        settle_ending(suspension, slot);
    } else {
        slot_delete(&suspension->shelf, slot);
    }
}

void suspension_give_up(Suspension *suspension, Slot *slot)
{
    if (slot->mode->is_unscored) {
        /* Opening a sandbox could take long, and it has nothing to record. */
        if (slot_claim(&suspension->shelf, slot, SLOT_WAITING, NULL)) {
            slot_delete(&suspension->shelf, slot);
        }
        return;
    }
    Play *const play = memory_new(1, sizeof *play);
    Problem unused; /* a damaged file is named by slots_take_notice */
    if (play_load_from_slot(play, suspension->store, &suspension->shelf, slot, &unused)) {
        record_and_delete(suspension, slot, play, true);
    }
    play_close(play);
    free(play);
}

/* For a game that was cut off just after it showed a star. */
static void store_its_star(Suspension *suspension, Slot *slot)
{
    Play *const play = memory_new(1, sizeof *play);
    Problem unused; /* a damaged file is named by slots_take_notice */
    if (play_load_from_slot(play, suspension->store, &suspension->shelf, slot, &unused)) {
        results_keep_stars(play, suspension->store);
        slot_release(&suspension->shelf, slot, SLOT_WAITING);
    }
    play_close(play);
    free(play);
}

static bool can_write(const Suspension *suspension)
{
    return suspension->shelf.disk.claim != NULL;
}

void suspension_open(Suspension *suspension, Disk disk, Store *store, Play *play)
{
    *suspension =
        (Suspension){.store = store, .play = play, .draft = memory_new(1, sizeof(SuspendedGame))};
    slots_open(&suspension->shelf, disk, GAMES, GAME_COUNT, catalog_find);
    for (int i = 0; can_write(suspension) && i < suspension->shelf.count; i++) {
        Slot *const slot = &suspension->shelf.slots[i];
        if (slot->state == SLOT_WAITING && slot->head.is_ended) {
            suspension_give_up(suspension, slot);
        } else if (slot->state == SLOT_WAITING && slot->head.has_unsaved_star) {
            store_its_star(suspension, slot);
        }
    }
}

bool suspension_is_writing(const Suspension *suspension)
{
    const Disk disk = suspension->shelf.disk;
    Problem unused;
    return can_write(suspension) && disk.later_state(disk.context, &unused) == LATER_BUSY;
}

void suspension_close(Suspension *suspension)
{
    if (suspension->slot != NULL) {
        slot_release(&suspension->shelf, suspension->slot, SLOT_WAITING);
    }
    if (!suspension_is_writing(suspension)) { /* a disk that is stuck keeps its draft */
        suspended_free(suspension->draft);
        free(suspension->draft);
    }
    slots_close(&suspension->shelf);
}

static void follow(Suspension *suspension, Slot *slot, SuspendedHead saved)
{
    suspension->is_live = true;
    suspension->slot = slot;
    suspension->saved = saved;
    suspension->unsaved_us = AUTOSAVE_US - FIRST_AUTOSAVE_US;
    suspension->is_draft_stale = true;
}

void suspension_begin(Suspension *suspension)
{
    const Play *const play = suspension->play;
    Slot *slot = NULL;
    const bool wants_slot =
        can_write(suspension) && play_people(play) == play->seats.count && !play->is_rehearsal;
    if (wants_slot) {
        Slot *const replaced = slots_in_the_way(&suspension->shelf, &play->run.recording.setup);
        if (replaced != NULL) {
            suspension_give_up(suspension, replaced);
        }
        slot = slots_claim_empty(&suspension->shelf, play->run.recording.setup.mode);
    }
    follow(suspension, slot, (SuspendedHead){0});
    suspension->awaits_slot = wants_slot && slot == NULL;
}

void suspension_save_results(Suspension *suspension, int64_t elapsed_us)
{
    const SuspendedShelf *const shelf = &suspension->shelf;
    /* A game's file says that it has ended before its result is saved, or it could be won twice. */
    if (suspension->is_writing_end && suspension_is_writing(suspension)) {
        return;
    }
    suspension->is_writing_end = false;
    store_keep_saved(suspension->store, elapsed_us);
    for (int i = 0; i < shelf->count; i++) {
        if (shelf->slots[i].state != SLOT_ENDING) {
            continue;
        }
        settle_ending(suspension, &shelf->slots[i]);
        if (suspension->awaits_slot && suspension->slot == NULL) {
            suspension->slot = slots_claim_empty(shelf, suspension->play->run.recording.setup.mode);
        }
    }
}

bool suspension_resume(Suspension *suspension, Slot *slot, Problem *problem)
{
    if (!play_load_from_slot(suspension->play, suspension->store, &suspension->shelf, slot,
                             problem)) {
        return false;
    }
    follow(suspension, can_write(suspension) ? slot : NULL, slot->head);
    if (slot->head.is_ended) {
        suspension_end(suspension);
        return problem_set(problem, 0, "another copy of the game has ended that suspended game");
    }
    if (suspension->slot != NULL && !suspension_is_writing(suspension)) {
        write_later(suspension, false); /* the one large copy is made now, and not during play */
    }
    return true;
}

static bool has_new_standing(const Suspension *suspension)
{
    const SuspendedHead *const saved = &suspension->saved;
    return suspension->play->assisted != saved->is_practice ||
           suspension->play->recorded != saved->is_recorded ||
           play_has_unsaved_star(suspension->play, suspension->store) != saved->has_unsaved_star;
}

bool suspension_keep_up(Suspension *suspension, int64_t elapsed_us, bool is_paused,
                        Problem *problem)
{
    const Disk disk = suspension->shelf.disk;
    const Play *const play = suspension->play;
    if (suspension->slot == NULL) {
        return true;
    }
    suspension->unsaved_us += elapsed_us;
    const LaterState state = disk.later_state(disk.context, problem);
    if (state == LATER_BUSY || store_is_saving(suspension->store)) {
        return true; /* the file must not tell of a score that is not yet stored */
    }
    const bool has_moved = play->run.tick != suspension->saved.tick;
    const bool is_due = suspension->unsaved_us >= AUTOSAVE_US;
    if (has_new_standing(suspension) || (has_moved && is_paused) ||
        (is_due && (has_moved || state == LATER_FAILED))) {
        write_later(suspension, false);
    }
    const bool is_news = state == LATER_FAILED && !suspension->is_failing;
    suspension->is_failing = state == LATER_FAILED;
    return !is_news;
}

static void stop_following(Suspension *suspension)
{
    suspension->slot = NULL;
    suspension->is_live = false;
    suspension->awaits_slot = false;
    if (!suspension_is_writing(suspension)) {
        suspended_free(suspension->draft);
    }
}

void suspension_end(Suspension *suspension)
{
    if (suspension->slot != NULL) {
        record_and_delete(suspension, suspension->slot, suspension->play,
                          suspension->saved.order > 0);
    } else if (suspension->is_live) {
        results_record(suspension->play, suspension->store);
    }
    stop_following(suspension);
}

/* As it nearly always is by the time that the player leaves, since pausing saves it. */
static bool is_file_up_to_date(const Suspension *suspension)
{
    const Disk disk = suspension->shelf.disk;
    const SuspendedHead saved = suspension->saved;
    const SuspendedHead now = head_of(suspension, suspension->play, false);
    Problem unused;
    return saved.order + 1 == now.order && saved.tick == now.tick && saved.hash == now.hash &&
           saved.is_practice == now.is_practice && saved.is_recorded == now.is_recorded &&
           saved.had_full_guide == now.had_full_guide && saved.slowest_speed == now.slowest_speed &&
           !suspension->is_failing && disk.later_state(disk.context, &unused) == LATER_DONE;
}

bool suspension_save_now(Suspension *suspension)
{
    if (suspension->slot == NULL ||
        !write_now(suspension, suspension->slot, suspension->play, false)) {
        return false;
    }
    suspension->saved = suspension->slot->head;
    return true;
}

/* Where the records cannot be written within the frame, the game's own small file holds the star
 * until another thread has written them. */
void suspension_keep_stars(Suspension *suspension)
{
    Store *const store = suspension->store;
    if (!results_have_new_star(suspension->play)) {
        return;
    }
    results_keep_stars(suspension->play, store);
    Problem unused; /* a notice tells of it */
    if (store->progress.count <= FEW_RECORDS) {
        store_flush(store, &unused);
    }
    if (store->progress_unsaved && !suspension_save_now(suspension)) {
        store_flush(store, &unused);
    }
}

void suspension_leave(Suspension *suspension)
{
    const Play *const play = suspension->play;
    if (suspension->slot != NULL && play->run.tick > 0 && !play_is_over(play) &&
        (is_file_up_to_date(suspension) || suspension_save_now(suspension))) {
        slot_release(&suspension->shelf, suspension->slot, SLOT_WAITING);
        stop_following(suspension);
    } else {
        suspension_end(suspension);
    }
}
