#include "app/suspended_play.h"

#include "app/results.h"
#include "formats/load.h"

bool play_has_unsaved_star(const Play *play, const Store *store)
{
    return results_have_new_star(play) ||
           (play->stars_kept > 0 && (store_is_saving(store) || store->progress_unsaved));
}

SuspendedHead play_suspended_head(const Play *play, const Store *store, const SuspendedShelf *shelf)
{
    SuspendedHead head = {
        .order = slots_next_order(shelf),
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
        .has_unsaved_star = play_has_unsaved_star(play, store),
        .hash = playthrough_sample_hash(&play->run),
    };
    text_copy(head.pack, sizeof head.pack, play->run.recording.setup.pack);
    return head;
}

bool play_write_to_slot(const Play *play, SuspendedHead head, const SuspendedShelf *shelf,
                        Slot *slot)
{
    const Disk disk = shelf->disk;
    SuspendedGame game = {.head = head};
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

static void restore_standing(Play *play, const SuspendedHead *head, const char *name)
{
    play->edition -= play->edition > 0 && !playthrough_has_current_levels(&play->run);
    play->assisted = head->is_practice;
    play->recorded = head->is_recorded;
    play->slowest_speed = head->slowest_speed;
    play->had_full_guide = head->had_full_guide;
    play->stars_kept = head->has_unsaved_star ? 0 : head->kept_stars;
    play->is_best = head->kept_replay != 0;
    play->record = (Record){
        .level = play->run.recording.setup.mode->chapter_count > 0 ? head->level : NO_LEVEL,
        .stars = head->kept_stars,
        .score = head->kept_score,
        .replay = head->kept_replay,
    };
    text_copy(play->record.name, sizeof play->record.name, name);
}

bool play_load_from_slot(Play *play, const Store *store, const SuspendedShelf *shelf, Slot *slot,
                         Problem *problem)
{
    TextBuffer file = {0};
    Playthrough run;
    Text level_file;
    bool loaded = slot_claim(shelf, slot, SLOT_WAITING, &file);
    if (loaded && !suspended_open(text_in(&file), shelf->find_game, &run, &level_file, problem)) {
        slot_note_damage(slot, *problem);
        slot_release(shelf, slot, SLOT_DAMAGED);
        loaded = false;
    }
    if (loaded) {
        PlayOrder order = {.game = run.game, .setup = run.recording.setup};
        order.setup.level_file = level_file;
        play_adopt(play, run, order);
        restore_standing(play, &slot->head, store->settings.name);
    } else if (slot->state == SLOT_DAMAGED) {
        *problem = slot->damage;
    } else {
        problem_set(problem, 0, "another copy of the game has taken up that suspended game");
    }
    text_free(&file);
    return loaded;
}
