#include "app/suspension.h"

#include <stdlib.h>
#include <string.h>

#include "app/catalog.h"
#include "app/results.h"
#include "core/memory.h"
#include "formats/load.h"

static SuspendedHead head_of(const Suspension *suspension, const Play *play)
{
    SuspendedHead head = {
        .order = slots_next_order(&suspension->shelf),
        .level = play->run.recording.setup.level,
        .tick = play->run.tick,
        .score = playthrough_status(&play->run).score,
        .slowest_speed = play->slowest_speed,
        .had_full_guide = play->had_full_guide,
        .is_practice = play->assisted,
        .is_recorded = play->recorded,
        .kept_score = play->record.score,
        .kept_stars = play->record.stars,
        .kept_replay = play->is_best ? play->record.replay : 0,
        .hash = playthrough_hash(&play->run),
    };
    text_copy(head.pack, sizeof head.pack, play->run.recording.setup.pack);
    return head;
}

static bool write_now(Suspension *suspension, Slot *slot, const Play *play, bool is_ended)
{
    const Disk disk = suspension->shelf.disk;
    SuspendedGame game = {.head = head_of(suspension, play)};
    game.head.is_ended = is_ended;
    suspended_catch_up(&game, &play->run, text_in(&play->level_file));
    TextBuffer file = {0};
    suspended_write(&game, &file);
    Problem unused; /* the score is recorded instead, and the store tells of a disk that fails */
    const bool written = disk.write(disk.context, slot->name, text_in(&file), &unused);
    slot->head = game.head;
    text_free(&file);
    suspended_free(&game);
    return written;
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
    suspension->saved = head_of(suspension, play);
    suspension->saved.is_ended = is_ended;
    suspension->slot->head = suspension->saved;
    suspension->unsaved_us = 0;
    suspension->draft->head = suspension->saved;
    suspended_catch_up(suspension->draft, &play->run, text_in(&play->level_file));
    disk.write_later(disk.context, suspension->slot->name, compose, suspension->draft);
}

static void delete_slot(const SuspendedShelf *shelf, Slot *slot)
{
    shelf->disk.remove(shelf->disk.context, slot->name);
    slot_release(shelf, slot, SLOT_EMPTY);
}

/* The file stays until the result is safely saved, and a later run tries again. */
static void settle_ending(const Suspension *suspension, Slot *slot)
{
    if (store_is_saving(suspension->store)) {
        slot->state = SLOT_ENDING;
    } else if (suspension->store->progress_unsaved) {
        slot_release(&suspension->shelf, slot, SLOT_WAITING);
    } else {
        delete_slot(&suspension->shelf, slot);
    }
}

static void record_and_delete(Suspension *suspension, Slot *slot, Play *play, bool has_file)
{
    const bool must_stay = has_file && results_would_earn(play);
    const bool can_wait = slot == suspension->slot && suspension->store->host.start_task != NULL &&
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
        delete_slot(&suspension->shelf, slot);
    }
}

static void restore_standing(Play *play, const SuspendedHead *head, const char *name)
{
    play->edition -= play->edition > 0 && !playthrough_has_current_levels(&play->run);
    play->assisted = head->is_practice;
    play->recorded = head->is_recorded;
    play->slowest_speed = head->slowest_speed;
    play->had_full_guide = head->had_full_guide;
    play->stars_kept = head->kept_stars;
    play->is_best = head->kept_replay != 0;
    play->record = (Record){
        .level = play->run.recording.setup.mode->chapter_count > 0 ? head->level : NO_LEVEL,
        .stars = head->kept_stars,
        .score = head->kept_score,
        .replay = head->kept_replay,
    };
    text_copy(play->record.name, sizeof play->record.name, name);
}

/* On success the slot is claimed. On failure `play` is as it was. */
static bool load(Suspension *suspension, Slot *slot, Play *play, Problem *problem)
{
    const SuspendedShelf *const shelf = &suspension->shelf;
    TextBuffer file = {0};
    Playthrough run;
    Text level_file;
    bool loaded = slot_claim(shelf, slot, SLOT_WAITING, &file);
    if (loaded && !suspended_open(text_in(&file), catalog_find, &run, &level_file, problem)) {
        slot_note_damage(slot, *problem);
        slot_release(shelf, slot, SLOT_DAMAGED);
        loaded = false;
    }
    if (loaded) {
        PlayOrder order = {.game = run.game, .setup = run.recording.setup};
        order.setup.level_file = level_file;
        play_adopt(play, run, order);
        restore_standing(play, &slot->head, suspension->store->settings.name);
    } else if (slot->state == SLOT_DAMAGED) {
        *problem = slot->damage;
    } else {
        problem_set(problem, 0, "another copy of the game has taken up that suspended game");
    }
    text_free(&file);
    return loaded;
}

/* Opening a sandbox could take long, and it has nothing to record. */
static void delete_unopened(const SuspendedShelf *shelf, Slot *slot)
{
    TextBuffer file = {0};
    if (slot_claim(shelf, slot, SLOT_WAITING, &file)) {
        delete_slot(shelf, slot);
    }
    text_free(&file);
}

void suspension_give_up(Suspension *suspension, Slot *slot)
{
    if (slot->mode->is_unscored) {
        delete_unopened(&suspension->shelf, slot);
        return;
    }
    Play *const play = memory_new(1, sizeof *play);
    Problem unused; /* a damaged file is named by suspension_take_notice */
    if (load(suspension, slot, play, &unused)) {
        record_and_delete(suspension, slot, play, true);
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

/* Gives up the short games that this one replaces, and the oldest if there is no other room. */
static void make_room(Suspension *suspension, const Setup *setup)
{
    Slot *oldest = NULL;
    bool has_room = false;
    for (int i = 0; i < suspension->shelf.count; i++) {
        Slot *const slot = &suspension->shelf.slots[i];
        if (slot->mode != setup->mode) {
            continue;
        }
        if (slot->state == SLOT_WAITING && slot->head.tick < LONG_GAME_TICKS &&
            strcmp(slot->head.pack, setup->pack) == 0) {
            suspension_give_up(suspension, slot);
        }
        has_room = has_room || slot->state == SLOT_EMPTY || slot->state == SLOT_ENDING;
        if (slot->state == SLOT_WAITING &&
            (oldest == NULL || slot->head.order < oldest->head.order)) {
            oldest = slot;
        }
    }
    if (!has_room && oldest != NULL) {
        suspension_give_up(suspension, oldest);
    }
}

static Slot *claim_empty_slot(const SuspendedShelf *shelf, const Mode *mode)
{
    for (int i = 0; i < shelf->count; i++) {
        Slot *const slot = &shelf->slots[i];
        TextBuffer file = {0};
        const bool claimed = slot->mode == mode && slot->state != SLOT_DAMAGED &&
                             slot->state != SLOT_WAITING && slot->state != SLOT_ENDING &&
                             slot_claim(shelf, slot, SLOT_EMPTY, &file);
        text_free(&file);
        if (claimed) {
            return slot;
        }
    }
    return NULL;
}

void suspension_begin(Suspension *suspension)
{
    const Play *const play = suspension->play;
    Slot *slot = NULL;
    const bool wants_slot =
        can_write(suspension) && play_people(play) == play->seats.count && !play->is_rehearsal;
    if (wants_slot) {
        make_room(suspension, &play->run.recording.setup);
        slot = claim_empty_slot(&suspension->shelf, play->run.recording.setup.mode);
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
            suspension->slot = claim_empty_slot(shelf, suspension->play->run.recording.setup.mode);
        }
    }
}

bool suspension_resume(Suspension *suspension, Slot *slot, Problem *problem)
{
    if (!load(suspension, slot, suspension->play, problem)) {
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
        return true; /* the file must not tell of a star or a score that is not yet stored */
    }
    const bool has_moved = play->run.tick != suspension->saved.tick;
    const bool is_due = suspension->unsaved_us >= AUTOSAVE_US;
    if (play->assisted != suspension->saved.is_practice ||
        play->recorded != suspension->saved.is_recorded || (has_moved && is_paused) ||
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

bool suspension_save_now(Suspension *suspension)
{
    if (suspension->slot == NULL ||
        !write_now(suspension, suspension->slot, suspension->play, false)) {
        return false;
    }
    suspension->saved = suspension->slot->head;
    return true;
}

void suspension_leave(Suspension *suspension)
{
    const Play *const play = suspension->play;
    if (suspension->slot != NULL && play->run.tick > 0 && !play_is_over(play) &&
        write_now(suspension, suspension->slot, play, false)) {
        slot_release(&suspension->shelf, suspension->slot, SLOT_WAITING);
        stop_following(suspension);
    } else {
        suspension_end(suspension);
    }
}

bool suspension_take_notice(Suspension *suspension, Problem *notice)
{
    for (int i = 0; i < suspension->shelf.count; i++) {
        Slot *const slot = &suspension->shelf.slots[i];
        if (slot->state == SLOT_DAMAGED && !slot->is_damage_told) {
            slot->is_damage_told = true;
            *notice = slot->damage;
            return true;
        }
    }
    return false;
}
