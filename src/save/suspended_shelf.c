#include "save/suspended_shelf.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

void slot_note_damage(Slot *slot, Problem problem)
{
    problem_in_file(&problem, slot->name);
    problem_set(&slot->damage, 0, "%s. The file is kept as it is.", problem.cause);
}

static SlotState look_at(const SuspendedShelf *shelf, Slot *slot, TextBuffer *file)
{
    const Disk disk = shelf->disk;
    Problem problem;
    const DiskResult result =
        disk.read(disk.context, slot->name, MAX_SUSPENDED_FILE_SIZE, file, &problem);
    if (result == DISK_MISSING) {
        return SLOT_EMPTY;
    }
    if (result == DISK_READ &&
        suspended_read_head(text_in(file), shelf->find_game, &slot->head, &problem)) {
        return SLOT_WAITING;
    }
    slot_note_damage(slot, problem);
    return SLOT_DAMAGED;
}

static void add_slot(SuspendedShelf *shelf, const Game *game, const Mode *mode, int number)
{
    Slot *const slot = &shelf->slots[shelf->count++];
    *slot = (Slot){.game = game, .mode = mode};
    snprintf(slot->name, sizeof slot->name, "suspended/%s-%s-%d.game", game->id, mode->id, number);
    TextBuffer file = {0};
    slot->state = look_at(shelf, slot, &file);
    text_free(&file);
}

void slots_open(SuspendedShelf *shelf, Disk disk, const Game *const *games, int game_count,
                GameFinder find_game)
{
    *shelf = (SuspendedShelf){.disk = disk, .find_game = find_game};
    size_t capacity = 0;
    for (int i = 0; disk.read != NULL && i < game_count; i++) {
        const int more = games[i]->mode_count * SLOTS_PER_MODE;
        shelf->slots =
            memory_grow(shelf->slots, &capacity, (size_t)shelf->count + (size_t)more, sizeof(Slot));
        for (int j = 0; j < more; j++) {
            add_slot(shelf, games[i], &games[i]->modes[j / SLOTS_PER_MODE], j % SLOTS_PER_MODE + 1);
        }
    }
}

void slots_close(SuspendedShelf *shelf)
{
    free(shelf->slots);
    *shelf = (SuspendedShelf){0};
}

Slot *slots_latest(const SuspendedShelf *shelf, const Mode *mode)
{
    Slot *latest = NULL;
    for (int i = 0; i < shelf->count; i++) {
        Slot *const slot = &shelf->slots[i];
        if (slot->state == SLOT_WAITING && !slot->head.is_ended &&
            (mode == NULL || slot->mode == mode) &&
            (latest == NULL || slot->head.order > latest->head.order)) {
            latest = slot;
        }
    }
    return latest;
}

Slot *slots_in_the_way(const SuspendedShelf *shelf, const Setup *setup)
{
    Slot *oldest = NULL;
    bool has_room = false;
    for (int i = 0; i < shelf->count; i++) {
        Slot *const slot = &shelf->slots[i];
        if (slot->mode != setup->mode) {
            continue;
        }
        if (slot->state != SLOT_WAITING) {
            has_room = has_room || slot->state == SLOT_EMPTY || slot->state == SLOT_ENDING;
        } else if (slot->head.tick < LONG_GAME_TICKS && strcmp(slot->head.pack, setup->pack) == 0) {
            return slot;
        } else if (oldest == NULL || slot->head.order < oldest->head.order) {
            oldest = slot;
        }
    }
    return has_room ? NULL : oldest;
}

int slots_next_order(const SuspendedShelf *shelf)
{
    int highest = 0;
    for (int i = 0; i < shelf->count; i++) {
        highest = max_int(highest, shelf->slots[i].head.order);
    }
    return highest + 1;
}

bool slot_claim(const SuspendedShelf *shelf, Slot *slot, SlotState wanted, TextBuffer *file)
{
    const Disk disk = shelf->disk;
    if (disk.claim != NULL && !disk.claim(disk.context, slot->name)) {
        slot->state = SLOT_IN_USE;
        return false;
    }
    TextBuffer unwanted = {0};
    const SlotState found = look_at(shelf, slot, file != NULL ? file : &unwanted);
    text_free(&unwanted);
    slot->state = SLOT_IN_USE;
    if (found != wanted) {
        slot_release(shelf, slot, found);
    }
    return found == wanted;
}

void slot_release(const SuspendedShelf *shelf, Slot *slot, SlotState left_as)
{
    if (shelf->disk.release != NULL) {
        shelf->disk.release(shelf->disk.context, slot->name);
    }
    slot->state = left_as;
}

void slot_delete(const SuspendedShelf *shelf, Slot *slot)
{
    shelf->disk.remove(shelf->disk.context, slot->name);
    slot_release(shelf, slot, SLOT_EMPTY);
}

/* One that another copy of the game was using may be empty by now. */
Slot *slots_claim_empty(const SuspendedShelf *shelf, const Mode *mode)
{
    for (int i = 0; i < shelf->count; i++) {
        Slot *const slot = &shelf->slots[i];
        if (slot->mode == mode && (slot->state == SLOT_EMPTY || slot->state == SLOT_IN_USE) &&
            slot_claim(shelf, slot, SLOT_EMPTY, NULL)) {
            return slot;
        }
    }
    return NULL;
}

bool slots_have(const SuspendedShelf *shelf, const SuspendedGame *game)
{
    for (int i = 0; i < shelf->count; i++) {
        const Slot *const slot = &shelf->slots[i];
        if ((slot->state == SLOT_WAITING || slot->state == SLOT_IN_USE) &&
            slot->mode == game->replay.setup.mode && slot->head.tick == game->head.tick &&
            slot->head.hash == game->head.hash) {
            return true;
        }
    }
    return false;
}

static bool fill(const SuspendedShelf *shelf, Slot *slot, SuspendedGame *game, Problem *problem)
{
    const Slot *const latest = slots_latest(shelf, slot->mode);
    game->head.order = latest != NULL ? 0 : min_int(game->head.order, slots_next_order(shelf));
    TextBuffer file = {0};
    suspended_write(game, &file);
    const bool written =
        shelf->disk.write(shelf->disk.context, slot->name, text_in(&file), problem);
    text_free(&file);
    slot->head = game->head;
    slot_release(shelf, slot, written ? SLOT_WAITING : SLOT_EMPTY);
    return written;
}

bool slots_add(const SuspendedShelf *shelf, SuspendedGame *game, Problem *problem)
{
    for (int i = 0; shelf->disk.write != NULL && i < shelf->count; i++) {
        Slot *const slot = &shelf->slots[i];
        if (slot->mode == game->replay.setup.mode && slot->state == SLOT_EMPTY &&
            slot_claim(shelf, slot, SLOT_EMPTY, NULL)) {
            return fill(shelf, slot, game, problem);
        }
    }
    return problem_set(problem, 0, "there is no room for another suspended game of %s",
                       game->replay.setup.mode->title);
}

bool slots_take_notice(const SuspendedShelf *shelf, Problem *notice)
{
    for (int i = 0; i < shelf->count; i++) {
        Slot *const slot = &shelf->slots[i];
        if (slot->state == SLOT_DAMAGED && !slot->is_damage_told) {
            slot->is_damage_told = true;
            *notice = slot->damage;
            return true;
        }
    }
    return false;
}
