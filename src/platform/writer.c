#include "platform/writer.h"

#include <SDL.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "platform/system.h"

enum {
    TURN_OPEN,
    TURN_RENAMING,
    TURN_CLOSED,
};

typedef struct {
    char target[PATH_SIZE], folder[PATH_SIZE];
    char temporary[2 * PATH_SIZE];
} Paths;

/* Writes the temporary file beside the target, since a rename cannot cross file systems. With no
 * suffix it has a shared name, unless a link leads into a folder that is not ours. */
static int prepare(const char *path, const char *suffix, Text contents, Paths *paths)
{
    paths->temporary[0] = '\0';
    TextBuffer target = {0};
    text_append(&target, text_of(path));
    int error = system_follow_links(&target);
    error = error == 0 && target.size >= PATH_SIZE ? ENAMETOOLONG : error;
    text_copy(paths->target, PATH_SIZE, target.bytes);
    text_free(&target);
    const bool is_link = error == 0 && strcmp(path, paths->target) != 0;
    if (error != 0 || (is_link && system_is_special_file(paths->target))) {
        return error != 0 ? error : EINVAL;
    }
    text_copy(paths->folder, PATH_SIZE, paths->target);
    strrchr(paths->folder, '/')[1] = '\0';
    const bool is_shared = suffix == NULL && !is_link;
    snprintf(paths->temporary, sizeof paths->temporary, "%s%s",
             is_shared ? paths->folder : paths->target,
             is_shared ? "saving.tmp" : (suffix != NULL ? suffix : ".saving.tmp"));
    remove(paths->temporary); /* left by a copy that was killed */
    error = system_write_synced(paths->temporary, contents);
    system_copy_permissions(paths->target, paths->temporary);
    return error;
}

int writer_write_now(const char *path, Text contents, bool shares_temporary)
{
    Paths paths;
    int error = prepare(path, shares_temporary ? NULL : ".tmp", contents, &paths);
    if (error == 0) {
        error = system_replace(paths.temporary, paths.target, paths.folder);
    }
    if (error != 0) {
        remove(paths.temporary);
    }
    return error;
}

static int write_in_background(void *data)
{
    Writer *const writer = data;
    TextBuffer file = {0};
    Paths paths;
    writer->compose(writer->draft, &file);
    writer->error = prepare(writer->path, ".later.tmp", text_in(&file), &paths);
    text_free(&file);
    int turn = TURN_OPEN;
    if (writer->error == 0 && atomic_compare_exchange_strong(&writer->turn, &turn, TURN_RENAMING)) {
        writer->error = system_replace(paths.temporary, paths.target, paths.folder);
    }
    writer->turn = TURN_CLOSED;
    remove(paths.temporary); /* if it failed or was called off */
    writer->is_busy = false;
    return 0;
}

void writer_start(Writer *writer, const char *path, Composer compose, void *draft)
{
    text_copy(writer->path, PATH_SIZE, path);
    writer->compose = compose;
    writer->draft = draft;
    writer->turn = TURN_OPEN;
    writer->is_busy = true;
    SDL_Thread *const thread = SDL_CreateThread(write_in_background, "writer", writer);
    if (thread == NULL) {
        write_in_background(writer); /* a hitch is better than a lost game */
    }
    SDL_DetachThread(thread);
}

void writer_call_off(Writer *writer, const char *path)
{
    /* It goes round again only while a rename is under way. */
    int turn = strcmp(writer->path, path) == 0 ? TURN_RENAMING : TURN_CLOSED;
    while (turn == TURN_RENAMING) {
        turn = TURN_OPEN;
        atomic_compare_exchange_strong(&writer->turn, &turn, TURN_CLOSED);
    }
}
