/* Keeps a file to the sections that it may have.
 *
 * A level is typed by hand, so a misspelt section, an empty one or a key given twice is refused
 * with its line, and never guessed at. */
#ifndef FORMATS_SECTIONS_H
#define FORMATS_SECTIONS_H

#include "formats/keyfile.h"

typedef enum {
    SECTION_SINGLE,   /* its keys may each be given once in the file */
    SECTION_REPEATED, /* each heading starts another thing, so it may not be empty */
    SECTION_LIST,     /* its keys may be given again and again */
} SectionKind;

typedef struct {
    const char *name; /* NULL stands for any other, and comes last */
    SectionKind kind;
    EntryReader read;  /* NULL passes over its lines */
    EntryReader begin; /* if not NULL, it is shown each heading */
    void *target;      /* if not NULL, it is handed to those two in place of the file's */
} Section;

/* Stops at the first problem. */
bool sections_read(Text file, const Section *sections, int section_count, void *target,
                   Problem *problem);

enum {
    MOST_MISTAKES = 20
};

/* Starts as {0}. */
typedef struct {
    Problem items[MOST_MISTAKES];
    int count;
} Mistakes;

/* Goes on past each key that is refused, as far as any line that is no key or known section. */
void sections_find_mistakes(Text file, const Section *sections, int section_count, void *target,
                            Mistakes *mistakes);

#endif
