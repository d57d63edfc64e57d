/* The one pack, or lone level, that is being looked at or edited.
 *
 * Each change is saved as it is made, and alters only its own part of the text. If the file has
 * been changed from outside, it is left alone, and this version goes on as a new pack on the shelf.
 * So does an edit to a file that cannot be written, such as another game's set. A save that fails
 * is tried again. All of these leave a notice. Levels are counted from 0. */
#ifndef SAVE_OPEN_PACK_H
#define SAVE_OPEN_PACK_H

#include "save/pack_shelf.h"

typedef enum {
    PACK_SHELVED, /* in the player's folder */
    PACK_OUTSIDE, /* a file that the player named */
    PACK_FOREIGN, /* another game's set, which is never written to */
} PackHome;

/* Starts as {0}, which is closed. */
typedef struct {
    PackShelf *shelf; /* NULL while it is closed */
    const Game *game;
    PackHome home;
    TextBuffer path;

    TextBuffer text;    /* all of it, to play or to share */
    Pack pack;          /* views of `text`: its `head`, `count` and `is_lone_level` */
    TextBuffer skipped; /* a sentence, if a foreign set has levels that cannot be played */
    int revision;       /* goes up with each change */

    TextBuffer on_disk; /* the file, as it was last read or written */
    TextBuffer sent;    /* what is being written in the background */
    bool is_edited, is_unsaved, is_claimed;
    bool has_told; /* of the present trouble */
    int64_t wait_us;

    TextBuffer before_blank; /* the text without its last level, while that one is untouched */

    TextBuffer removed; /* the level that was last removed */
    int removed_from;

    bool has_notice;
    Problem notice;
} OpenPack;

/* Each of these three closes whatever was open, and writes nothing to a file that is there. */
bool open_pack_from_shelf(OpenPack *open, PackShelf *shelf, int index, Problem *problem);

/* A new pack with no levels. It reaches the shelf with its first change. */
void open_pack_new(OpenPack *open, PackShelf *shelf, const Game *game, const char *title,
                   const char *author);

/* `game` may be NULL if the file tells. A mistake in any level refuses it. */
bool open_pack_outside(OpenPack *open, PackShelf *shelf, const char *path, const Game *game,
                       Problem *problem);

/* Writes a new outside file that holds one level, for open_pack_outside to open. */
bool open_pack_make_file(const PackShelf *shelf, const char *path, const Game *game, Text level,
                         Problem *problem);

/* Finishes saving. A notice outlasts this. */
void open_pack_close(OpenPack *open);

int open_pack_count(const OpenPack *open);

/* A view that lasts until the next change. The level may be unfinished. */
Text open_pack_level(const OpenPack *open, int index);

/* A level's text is as level_write gives it. These fail, and change nothing, only if the pack
 * would be past its limits or no longer a pack. */
bool open_pack_set_level(OpenPack *open, int index, Text level, Problem *problem);
bool open_pack_insert_level(OpenPack *open, int index, Text level, Problem *problem);
bool open_pack_move_level(OpenPack *open, int from, int to, Problem *problem);
bool open_pack_retitle(OpenPack *open, const char *title, const char *author, Problem *problem);

/* Adds a last level that is not saved until the next change. Until then the second takes it out
 * again, as closing does. */
bool open_pack_add_blank(OpenPack *open, Text level, Problem *problem);
void open_pack_drop_blank(OpenPack *open);

/* A copy goes to the `removed` folder first, and it fails if that does. */
bool open_pack_remove_level(OpenPack *open, int index, Problem *problem);

/* Puts the level in `removed` back at `removed_from`. */
bool open_pack_restore_level(OpenPack *open, Problem *problem);

/* Each change calls the first, which leaves the writing to the background where it can. Closing
 * calls the second, which writes whatever is left and lets go of the file. */
void open_pack_save_soon(OpenPack *open);
void open_pack_finish_saving(OpenPack *open);

/* Returns whether closing it would now lose nothing. If not, `notice` says why. */
bool open_pack_save_now(OpenPack *open);

/* Closing it then leaves the file as it is. */
void open_pack_give_up_saving(OpenPack *open);

/* The App calls these two each frame, and shows the notice. */
void open_pack_keep_saved(OpenPack *open, int64_t elapsed_us);
bool open_pack_take_notice(OpenPack *open, Problem *notice);

#endif
