/* The packs that the player has: those in the `packs` folder, and other games' installed sets.
 *
 * Nothing is read until a scan is asked for, and then only a little at each step. A pack comes
 * from a stranger, so nothing in it names its file, and adding one never replaces another. */
#ifndef SAVE_PACK_SHELF_H
#define SAVE_PACK_SHELF_H

#include "formats/any_pack.h"
#include "host/host.h"

#define PACKS_FOLDER "packs"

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
    Hash fingerprint;       /* 0 for another game's set, which is not read whole */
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
    char removed_path[PACK_PATH_SIZE];
} PackShelf;

/* Touches no file. */
void pack_shelf_open(PackShelf *shelf, Host host, const Game *const *games, int game_count);
void pack_shelf_close(PackShelf *shelf);

/* Starts looking for packs that are new, changed or gone. Ask again as often as you like. */
void pack_shelf_scan(PackShelf *shelf);

/* Lists one folder or reads one file. False once the scan is over. */
bool pack_shelf_step(PackShelf *shelf);

/* Scans the player's own folder, all at once. */
void pack_shelf_catch_up(PackShelf *shelf);

/* The same, but much quicker, as it passes over new files that share neither a title nor an id
 * with this pack. Gives the number of packs, with those. */
int pack_shelf_look_for(PackShelf *shelf, const Pack *pack);

/* The pack's index, or -1. */
int pack_shelf_find(const PackShelf *shelf, const char *path);

/* Reads its file afresh. The problem does not name the file. Free `any` even if this fails. */
bool pack_shelf_read(const PackShelf *shelf, const ShelvedPack *shelved, AnyPack *any,
                     Problem *problem);

/* Reads a file that a scan has found, and lists it. */
void pack_shelf_take_in(PackShelf *shelf, ShelvedPack shelved);

/* Brings the shelf up to date with a pack in the player's folder, and gives its index. */
int pack_shelf_note(PackShelf *shelf, const char *path, const Game *game, const Pack *pack);
void pack_shelf_forget(PackShelf *shelf, int index);

/* An id that no pack of this game has, and the path that goes with an id. */
void pack_shelf_new_id(const PackShelf *shelf, const Game *game, char id[ID_SIZE]);
void pack_shelf_path(const Game *game, const char *id, TextBuffer *path);

/* Keeps a copy of something in the `removed` folder, where nothing is ever replaced. */
bool pack_shelf_keep_removed(const PackShelf *shelf, Text text, Problem *problem);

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
