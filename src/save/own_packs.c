#include "save/own_packs.h"

#include <string.h>

static const char LIST_FILE[] = "own-packs.txt";

void own_packs_read(Disk disk, TextBuffer *list)
{
    Problem unused; /* without the list, the next level starts a new pack */
    if (disk.read != NULL) {
        disk.read(disk.context, LIST_FILE, MAX_PACK_FILE_SIZE, list, &unused);
    }
}

/* Not as the start of a longer name. */
static const char *find(const TextBuffer *list, const char *path)
{
    const char *at = list->size > 0 && path[0] != '\0' ? strstr(list->bytes, path) : NULL;
    while (at != NULL && strchr(" \t\r\n", at[strlen(path)]) == NULL) {
        at = strstr(at + 1, path);
    }
    return at;
}

bool own_packs_have(const TextBuffer *list, const char *path)
{
    return find(list, path) != NULL;
}

void own_packs_add(Disk disk, const char *path)
{
    if (disk.write == NULL || !disk.claim(disk.context, LIST_FILE)) {
        return;
    }
    TextBuffer list = {0};
    own_packs_read(disk, &list);
    text_printf(&list, "%s\n", path);
    Problem unused; /* saving the pack itself tells of a disk that cannot be written */
    disk.write(disk.context, LIST_FILE, text_in(&list), &unused);
    disk.release(disk.context, LIST_FILE);
    text_free(&list);
}

int own_packs_latest(const PackShelf *shelf, const Game *game)
{
    TextBuffer list = {0};
    own_packs_read(shelf->host.disk, &list);
    int latest = -1;
    const char *latest_line = NULL;
    for (int i = 0; i < shelf->count; i++) {
        const ShelvedPack *const pack = &shelf->packs[i];
        const char *const line =
            pack->game == game && pack->damage.size == 0 ? find(&list, pack->path) : NULL;
        if (line != NULL && (latest_line == NULL || line > latest_line)) {
            latest = i;
            latest_line = line;
        }
    }
    text_free(&list);
    return latest;
}
