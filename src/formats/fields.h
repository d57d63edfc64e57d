/* A table that ties `key = value` lines to the members of a struct.
 *
 * One row is all that a key needs to be read, checked and written, so the three cannot disagree. */
#ifndef FORMATS_FIELDS_H
#define FORMATS_FIELDS_H

#include "formats/keyfile.h"

typedef enum {
    FIELD_INT,
    FIELD_FLOAT,
    FIELD_YES_NO,
    FIELD_CHOICE,  /* an int from `low` to `high`, written as its name */
    FIELD_TEXT,    /* `high` is the size of the array */
    FIELD_LETTERS, /* the same, but spaces, quotes, capitals and a comment after it mean nothing */
    FIELD_SEED,
} FieldKind;

typedef struct {
    const char *key;
    FieldKind kind;
    size_t offset; /* of the member, from offsetof */
    float low, high;
    int count; /* of numbers, if the member is an array of them */
    const char *(*name_of)(int choice);
    const char *parts; /* what each of an array's numbers is, as in "x,y" */
    const char *help;  /* one line for an author, if it is a key of a level */
    const char *label; /* what the editor calls it, if its key is not plain enough */
    int rank;          /* the editor lists rank 1 first, then 2 and so on, then those with none */
} Field;

typedef struct {
    const Field *items;
    int count;
} Fields;

/* NULL if the entry's key is none of theirs. */
const Field *fields_find(Fields fields, const Entry *entry);

/* Refuses a key that is none of theirs. */
bool fields_read(Fields fields, const Entry *entry, void *target);

/* Both pass over whatever is the same in `usual`, which is what leaving its key out gives. */
void fields_write(Fields fields, const void *source, const void *usual, TextBuffer *file);

/* The first that could not be read back once written, or NULL. */
const Field *fields_check(Fields fields, const void *source, const void *usual, Problem *problem);

/* A space, then the fewest digits that read back as the very same number. */
void fields_write_float(float number, TextBuffer *file);

#endif
