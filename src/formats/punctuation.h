/* What comments and quotes look like, for keyfile.c and entry.c. */
#ifndef FORMATS_PUNCTUATION_H
#define FORMATS_PUNCTUATION_H

#include "core/text.h"

typedef enum {
    BARE_WORDS, /* a key, a number or a choice */
    FREE_TEXT,  /* a name or a hint */
} Wording;

/* How many bytes come before the comment: all of them, if there is none. */
size_t comment_start(const char *string, Wording wording);

/* If `value` is all in quotes, but for a comment, returns their size and all between them, and
 * appends what they say to `text` unless that is NULL. Otherwise returns 0. */
size_t quoted_text(const char *value, TextBuffer *text);

/* What is inside one pair of double or single quotes round a number or a choice, if it has any. */
Text without_quotes(Text value);

#endif
