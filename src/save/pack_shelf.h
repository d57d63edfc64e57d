/* The packs that the player has: those in the `packs` folder, and other games' installed sets.
 *
 * Nothing is read until a scan is asked for, and then only a little at each step. A pack comes
 * from a stranger, so nothing in it names its file, and adding one never replaces another. */
#ifndef SAVE_PACK_SHELF_H
#define SAVE_PACK_SHELF_H

#include "formats/pack.h"
#include "host/host.h"

enum {
    MAX_SHELVED_PACKS = 2000,
    PACK_PATH_SIZE = 512,
};

typedef struct {
    char path[PACK_PATH_SIZE]; /* on the Host's `disk`, or its `outside` if it is installed */
    bool is_installed;         /* another game's set */
    uint64_t stamp;

    const Game *game; /* NULL if it cannot be read, and does not say */
    PackHead head;    /* the id is always filled in; a damaged pack's title is its file's name */
    int level_count;
    TextBuffer first_level; /* for a preview; it may be unfinished */
    TextBuffer damage;      /* "FILE:LINE: cause" if it cannot be read, and otherwise empty */
    bool is_found;          /* by the scan that is under way */
} ShelvedPack;

typedef struct {
    Host host;
    const Game *const *games;
    int game_count;

    /* The player's by title, and then the installed by author. They move whenever `revision`
     * changes, so remember a pack by its path. */
    ShelvedPack *packs;
    int count;
    size_t capacity;
    int revision;

    bool is_scanning;
    int next_folder;
    ShelvedPack *unread; /* found, and new or changed */
    int unread_count;
    size_t unread_capacity;

    TextBuffer removed; /* the pack that was last removed */
} PackShelf;

/* Touches no file. */
void pack_shelf_open(PackShelf *shelf, Host host, const Game *const *games, int game_count);
void pack_shelf_close(PackShelf *shelf);

/* Starts looking for packs that are new, changed or gone. Ask again as often as you like. */
void pack_shelf_scan(PackShelf *shelf);

/* Lists one folder or reads one file. False once the scan is over. */
bool pack_shelf_step(PackShelf *shelf);

/* The pack's index, or -1. */
int pack_shelf_find(const PackShelf *shelf, const char *path);

typedef enum {
    PACK_ADDED,
    PACK_ALREADY_THERE,
    PACK_REFUSED,
} AddResult;

typedef struct {
    AddResult result;
    int index;       /* on the shelf, unless it was refused */
    Problem message; /* a sentence for the player, whatever the result */
} Addition;

/* Adds a pack, a lone level or another game's set. `source` names it in a refusal, as "the
 * clipboard" does. A lone level that suits several games goes to `likely`, which may be NULL. */
Addition pack_shelf_add(PackShelf *shelf, Text text, const char *source, const Game *likely);

/* Moves one of the player's packs to the `removed` folder. Close it first, if it is open. */
bool pack_shelf_remove(PackShelf *shelf, int index, Problem *problem);

/* Puts back the one that was last removed, if `removed` holds any. */
Addition pack_shelf_restore(PackShelf *shelf);

#endif
