#include "save/replay_shelf.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/memory.h"
#include "formats/replay_file.h"
#include "sim/replay.h"

typedef struct {
    char text[sizeof "replays/0123456789abcdef.replay"];
} ReplayName;

static ReplayName name_of(Hash replay)
{
    ReplayName name;
    snprintf(name.text, sizeof name.text, "replays/%016" PRIx64 ".replay", replay);
    return name;
}

Hash shelf_hash(Text replay)
{
    Hash hash = HASH_START;
    hash_bytes(&hash, replay.bytes, replay.size);
    return hash != 0 ? hash : 1;
}

void shelf_add(ReplayShelf *shelf, Hash hash, Text replay)
{
    WaitingReplay added = {.hash = hash};
    text_append(&added.text, replay);
    shelf->waiting = memory_grow(shelf->waiting, &shelf->capacity, shelf->count + 1, sizeof added);
    shelf->waiting[shelf->count++] = added;
}

bool shelf_read(const ReplayShelf *shelf, Disk disk, Hash replay, TextBuffer *file,
                Problem *problem)
{
    for (size_t i = 0; i < shelf->count; i++) {
        if (shelf->waiting[i].hash == replay) {
            text_append(file, text_in(&shelf->waiting[i].text));
            return true;
        }
    }
    if (replay == 0 || disk.read == NULL) {
        return problem_set(problem, 0, "this score has no replay");
    }
    const ReplayName name = name_of(replay);
    return disk.read(disk.context, name.text, MAX_REPLAY_FILE_SIZE, file, problem) == DISK_READ ||
           problem_in_file(problem, name.text);
}

static void take_off_records(Progress *progress, Hash replay)
{
    for (size_t i = 0; i < progress->count; i++) {
        if (progress->records[i].replay == replay) {
            progress->records[i].replay = 0;
        }
    }
}

bool shelf_write(ReplayShelf *shelf, Disk disk, Progress *progress, Problem *problem)
{
    bool all_written = true;
    for (size_t i = 0; i < shelf->count; i++) {
        WaitingReplay *const replay = &shelf->waiting[i];
        if (!progress_names_replay(progress, replay->hash)) {
            continue;
        }
        const ReplayName name = name_of(replay->hash);
        replay->is_written = disk.write(disk.context, name.text, text_in(&replay->text), problem);
        if (!replay->is_written) {
            take_off_records(progress, replay->hash);
            all_written = problem_in_file(problem, "a replay");
        }
    }
    return all_written;
}

static void delete_unless_named(Disk disk, Hash replay, const Progress *progress)
{
    if (replay != 0 && !progress_names_replay(progress, replay)) {
        const ReplayName name = name_of(replay);
        disk.remove(disk.context, name.text);
    }
}

void shelf_take_back(ReplayShelf *shelf, Disk disk, const Progress *saved)
{
    for (size_t i = 0; i < shelf->count; i++) {
        if (shelf->waiting[i].is_written && saved != NULL) {
            delete_unless_named(disk, shelf->waiting[i].hash, saved);
        }
        shelf->waiting[i].is_written = false;
    }
}

void shelf_delete_beaten(Disk disk, const Progress *before, const Progress *after)
{
    for (size_t i = 0; i < before->count; i++) {
        if (!progress_holds(after, &before->records[i])) {
            delete_unless_named(disk, before->records[i].replay, after);
        }
    }
}

void shelf_tidy(ReplayShelf *shelf, const Progress *progress)
{
    size_t kept = 0;
    for (size_t i = 0; i < shelf->count; i++) {
        WaitingReplay *const replay = &shelf->waiting[i];
        if (replay->is_written || !progress_names_replay(progress, replay->hash)) {
            text_free(&replay->text);
        } else {
            shelf->waiting[kept++] = *replay;
        }
    }
    shelf->count = kept;
}

ReplayShelf shelf_copy(const ReplayShelf *shelf)
{
    ReplayShelf copy = {0};
    for (size_t i = 0; i < shelf->count; i++) {
        shelf_add(&copy, shelf->waiting[i].hash, text_in(&shelf->waiting[i].text));
    }
    return copy;
}

void shelf_free(ReplayShelf *shelf)
{
    shelf_tidy(shelf, &(Progress){0});
    free(shelf->waiting);
    *shelf = (ReplayShelf){0};
}
