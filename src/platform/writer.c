#include "platform/writer.h"

#include <string.h>

#include "platform/replacement.h"
#include "platform/threads.h"

enum {
    TURN_OPEN,
    TURN_RENAMING,
    TURN_CLOSED,
};

static void write_in_background(void *data)
{
    Writer *const writer = data;
    TextBuffer file = {0};
    Replacement replacement;
    writer->compose(writer->draft, &file);
    writer->error =
        replacement_prepare(&replacement, writer->path, TEMPORARY_LATER, text_in(&file));
    text_free(&file);
    int turn = TURN_OPEN;
    if (writer->error == 0 && atomic_compare_exchange_strong(&writer->turn, &turn, TURN_RENAMING)) {
        writer->error = replacement_commit(&replacement);
    }
    writer->turn = TURN_CLOSED;
    replacement_close(&replacement);
}

bool writer_is_busy(const Writer *writer)
{
    return writer->task.run != NULL && !writer->task.is_done;
}

void writer_start(Writer *writer, const char *path, Composer compose, void *draft)
{
    text_copy(writer->path, PATH_SIZE, path);
    writer->compose = compose;
    writer->draft = draft;
    writer->turn = TURN_OPEN;
    writer->task.run = write_in_background;
    writer->task.data = writer;
    threads_starter()(&writer->task);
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
