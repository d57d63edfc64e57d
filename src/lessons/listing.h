/* Shows one function of the program's own source, which the build puts inside the program. */
#ifndef LESSONS_LISTING_H
#define LESSONS_LISTING_H

#include "lessons/lesson.h"

enum {
    LISTING_COLUMNS = 58, /* longer lines are folded */
    LISTING_ROWS = 19,    /* more than this makes the letters smaller */
    MAX_LISTING_ROWS = 48,
};

typedef struct {
    char text[LISTING_COLUMNS + 1];
    bool is_comment;
    const LitLine *lit; /* NULL if it is not */
    bool continues;     /* the row before, which was too long */
} Row;

typedef struct {
    Row rows[MAX_LISTING_ROWS];
    int count;
    int first_line; /* in its file; 0 if there is no such function */
    int lit_lines_found;
} Listing;

Listing listing_make(const Explanation *explanation);
void listing_draw(const Explanation *explanation, DrawList *list);

#endif
