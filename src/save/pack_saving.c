/* Gets an open pack's text to the disk, without writing over anyone else's. */
#include "save/open_pack.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "formats/pack_edit.h"

static const int64_t LOOK_INTERVAL_US = 1000000;
static const char CHANGED[] = "The file was changed from outside, and is left as it is.";

static Disk disk_of(const OpenPack *open)
{
    return open->home == PACK_OUTSIDE ? open->shelf->host.outside : open->shelf->host.disk;
}

static bool keeps_files(const OpenPack *open)
{
    return open->shelf != NULL && open->shelf->host.disk.write != NULL;
}

static bool is_background_busy(const OpenPack *open)
{
    const Disk disk = open->shelf->host.disk;
    Problem unused;
    return disk.later_state(disk.context, &unused) == LATER_BUSY;
}

static void set_text(TextBuffer *buffer, Text text)
{
    text_free(buffer);
    text_append(buffer, text);
}

/* A missing file is no change, as writing it again drops nobody's work. */
static bool has_changed_outside(OpenPack *open)
{
    const Disk disk = disk_of(open);
    TextBuffer file = {0};
    Problem unused;
    const DiskResult result =
        disk.read(disk.context, open->path.bytes, MAX_PACK_FILE_SIZE, &file, &unused);
    if (open->sent.size > 0 && text_equals(text_in(&file), text_in(&open->sent))) {
        text_free(&open->on_disk);
        open->on_disk = open->sent;
        open->sent = (TextBuffer){0};
    }
    const bool is_same =
        result == DISK_READ && text_equals(text_in(&file), text_in(&open->on_disk));
    text_free(&file);
    return !is_same && result != DISK_MISSING;
}

static bool claim(OpenPack *open)
{
    const Disk disk = open->shelf->host.disk;
    open->is_claimed = open->is_claimed || disk.claim(disk.context, open->path.bytes);
    return open->is_claimed;
}

static void release(OpenPack *open)
{
    const Disk disk = open->shelf->host.disk;
    if (open->is_claimed) {
        disk.release(disk.context, open->path.bytes);
    }
    open->is_claimed = false;
}

/* Gives it an id of its own, and a title that tells it from the original. */
static void rename_as_copy(OpenPack *open)
{
    char id[ID_SIZE];
    pack_shelf_new_id(open->shelf, open->game, id);
    if (open->pack.is_lone_level) {
        TextBuffer wrapped = {0};
        pack_wrap_level(open->game, text_in(&open->text), id, &wrapped);
        pack_take_text(&open->pack, &open->text, wrapped);
    }
    static const char ending[] = " (copy)";
    PackHead head = open->pack.head;
    text_copy(head.id, sizeof head.id, id);
    text_copy(head.title, sizeof head.title - strlen(ending), open->pack.head.title);
    const size_t size = strlen(head.title);
    text_copy(head.title + size, sizeof head.title - size, ending);
    TextBuffer edited = {0};
    pack_change_head(text_in(&open->text), &open->pack, &head, &edited);
    pack_take_text(&open->pack, &open->text, edited);
}

static void go_on_as_copy(OpenPack *open, const char *reason)
{
    release(open);
    text_free(&open->before_blank); /* it has the original's id */
    rename_as_copy(open);
    open->revision++;
    open->home = PACK_SHELVED;
    pack_shelf_path(open->game, open->pack.head.id, &open->path);
    text_free(&open->on_disk);
    text_free(&open->sent);
    open->is_unsaved = true;
    open->has_told = false;
    open->has_notice = true;
    problem_set(&open->notice, 0, "%s Your version is now \"%s\", on your shelf.", reason,
                open->pack.head.title);
}

/* Why the pack's own file must be left alone, or NULL. */
static const char *reason_to_copy(OpenPack *open)
{
    if (open->home == PACK_FOREIGN) {
        return "Another game's levels are never changed.";
    }
    if (!claim(open)) {
        return "Another copy of the game is editing this pack.";
    }
    return has_changed_outside(open) ? CHANGED : NULL;
}

static bool write_now(OpenPack *open, Problem *problem)
{
    const Disk disk = disk_of(open);
    if (!claim(open)) {
        return problem_set(problem, 0, "another copy of the game is using it");
    }
    if (!disk.write(disk.context, open->path.bytes, text_in(&open->text), problem)) {
        return false;
    }
    set_text(&open->on_disk, text_in(&open->text));
    text_free(&open->sent);
    open->is_unsaved = false;
    open->has_told = false;
    return true;
}

static void save_now(OpenPack *open)
{
    Problem problem;
    bool saved = write_now(open, &problem);
    if (!saved && open->home == PACK_OUTSIDE) {
        Problem reason;
        problem_set(&reason, 0, "The file cannot be written (%s).", problem.cause);
        go_on_as_copy(open, reason.cause);
        saved = write_now(open, &problem);
    }
    if (!saved && !open->has_told) {
        open->has_told = true;
        open->has_notice = true;
        problem_set(&open->notice, 0,
                    "Could not save this pack (%s). It will be tried again while it is open.",
                    problem.cause);
    }
}

/* The draft is the background's own, so the pack may change or close meanwhile. */
static void hand_over(void *draft, TextBuffer *contents)
{
    *contents = *(TextBuffer *)draft;
    free(draft);
}

static void save_later(OpenPack *open)
{
    const Disk disk = disk_of(open);
    TextBuffer *const draft = memory_new(1, sizeof *draft);
    text_append(draft, text_in(&open->text));
    set_text(&open->sent, text_in(&open->text));
    open->is_unsaved = false;
    disk.write_later(disk.context, open->path.bytes, hand_over, draft);
}

/* Something sent that is not in the file did not get there, and a plain write will say why. */
static void save(OpenPack *open, bool may_use_background)
{
    const char *const reason = reason_to_copy(open);
    if (reason != NULL) {
        go_on_as_copy(open, reason);
    }
    open->is_unsaved = open->is_unsaved || open->sent.size > 0;
    if (!open->is_unsaved) {
        return;
    }
    const bool is_routine = open->on_disk.size > 0 && open->sent.size == 0 && !open->has_told;
    if (may_use_background && is_routine && disk_of(open).write_later != NULL) {
        save_later(open);
    } else {
        save_now(open);
    }
    if (open->home == PACK_SHELVED && open->on_disk.size > 0) {
        pack_shelf_note(open->shelf, open->path.bytes, open->game, &open->pack);
    }
}

void open_pack_save_soon(OpenPack *open)
{
    open->has_told = open->has_told && open->is_edited;
    open->is_edited = true;
    open->is_unsaved = true;
    open->wait_us = 0;
    open_pack_keep_saved(open, 0);
}

/* With no edits here there is only one version to keep, and the file has it. */
static void watch_unedited(OpenPack *open)
{
    if (open->home != PACK_FOREIGN && !open->has_told && has_changed_outside(open)) {
        open->has_told = true;
        open->has_notice = true;
        problem_set(&open->notice, 0, "%s Open it again to see the change.", CHANGED);
    }
}

void open_pack_keep_saved(OpenPack *open, int64_t elapsed_us)
{
    if (!keeps_files(open)) {
        return;
    }
    open->wait_us -= elapsed_us;
    if (open->wait_us > 0 || is_background_busy(open)) {
        return;
    }
    open->wait_us = LOOK_INTERVAL_US;
    if (open->is_edited) {
        save(open, true);
    } else {
        watch_unedited(open);
    }
}

bool open_pack_save_now(OpenPack *open)
{
    if (!keeps_files(open) || !open->is_edited) {
        return true;
    }
    open->has_told = false;
    save(open, false);
    return !open->is_unsaved;
}

void open_pack_give_up_saving(OpenPack *open)
{
    open->is_edited = false;
    open->is_unsaved = false;
}

void open_pack_finish_saving(OpenPack *open)
{
    open_pack_save_now(open);
    release(open);
}
