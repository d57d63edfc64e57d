/* Changes a pack by cutting and pasting its text, so that all else stays as its author typed it.
 *
 * Each function puts the whole new file in `edited`, which starts empty. `pack` is what reading
 * `file` gave, and levels are counted from 0. New lines end as the file's own do. */
#ifndef FORMATS_PACK_EDIT_H
#define FORMATS_PACK_EDIT_H

#include "formats/pack.h"

/* A level with the comments that stand directly above its heading, which go wherever it does. */
Text pack_level_with_comments(Text file, const Pack *pack, int index);

/* Comments above and below the level are kept. Only this one suits a lone level too. */
void pack_replace_level(Text file, const Pack *pack, int index, Text level, TextBuffer *edited);

/* An index of `pack->count` adds it at the end. */
void pack_insert_level(Text file, const Pack *pack, int index, Text level, TextBuffer *edited);
void pack_remove_level(Text file, const Pack *pack, int index, TextBuffer *edited);
void pack_move_level(Text file, const Pack *pack, int from, int to, TextBuffer *edited);

/* Rewrites only those lines of [pack] whose title, author or id differs from `head`'s. */
void pack_change_head(Text file, const Pack *pack, const PackHead *head, TextBuffer *edited);

/* Makes `edited`, which is known to be a pack, the new `file`, and finds its levels again. */
void pack_take_text(Pack *pack, TextBuffer *file, TextBuffer edited);

/* The same for two packs that differ only in id, indentation, line endings and blank lines. */
Hash pack_fingerprint(const Pack *pack);

#endif
