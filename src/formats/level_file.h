/* What every game's level files, and replays, have in common: checks on their sections and keys.
 *
 * A level is typed by hand, so a misspelt section, an empty one or a key given twice is refused
 * with its line, and never guessed at. */
#ifndef FORMATS_LEVEL_FILE_H
#define FORMATS_LEVEL_FILE_H

#include "formats/keyfile.h"

typedef enum {
    SECTION_SINGLE,   /* its keys may each be given once in the file */
    SECTION_REPEATED, /* each heading starts another thing, so it may not be empty */
    SECTION_LIST,     /* its keys may be given again and again */
} SectionKind;

typedef struct {
    const char *name;
    SectionKind kind;
} Section;

/* `read_entry` is given only the entries that pass. */
bool level_file_read(Text file, const Section *sections, int section_count, EntryReader read_entry,
                     void *target, Problem *problem);

#endif
