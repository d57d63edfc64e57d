/* Shows one call: the function's own source, which the build puts inside the program, lit where
 * the call ran, with the values that it saw. */
#ifndef LESSONS_LISTING_H
#define LESSONS_LISTING_H

#include "lessons/lesson.h"

enum {
    LISTING_COLUMNS = 58, /* longer lines are folded */
    LISTING_ROWS = 19,    /* more than this makes the letters smaller */
    MAX_LISTING_ROWS = 96,
};

typedef enum {
    ROW_CODE,
    ROW_COMMENT,
    ROW_VALUES,
} RowKind;

typedef struct {
    char text[LISTING_COLUMNS + 1];
    RowKind kind;
    TracedLine line;
    bool continues; /* the row before, which was too long */
} Row;

typedef struct {
    Row rows[MAX_LISTING_ROWS];
    int count;
    int code_rows;  /* the rest are values */
    int first_line; /* in its file; 0 if there is no such function */
} Listing;

extern const Box LISTING_PANEL;

Listing listing_make(Function function, const Call *call);
void listing_draw(Function function, const char *whose, const Call *call, DrawList *list);

#endif
