/* Deals the keys of a level, or of one thing in it, out into pages of rows. */
#ifndef APP_WORKSHOP_EDITOR_SHEETS_H
#define APP_WORKSHOP_EDITOR_SHEETS_H

#include "app/workshop/editor/knob.h"
#include "edit/draft.h"

enum {
    WHOLE_LEVEL = -1, /* in place of a thing's number */
    ROWS_PER_SHEET = 8,
    MAX_SHEETS = 48,
    NO_ROW = -1,
};

typedef struct {
    char title[TITLE_SIZE];
    int tab;           /* a long form goes on over several sheets, under one tab */
    bool has_defaults; /* as the keys of [level] do */
    Knob rows[ROWS_PER_SHEET];
    int row_count;
    const Field *flawed; /* the one that the draft's flaw is about, if it is in this form */
} Sheet;

typedef struct {
    Sheet items[MAX_SHEETS];
    int count;
} Sheets;

/* There is always at least one, though it may have no rows. */
void sheets_deal(Sheets *sheets, const Draft *draft, int thing);

/* The first sheet under a tab, or -1 if there is no such tab. */
int sheets_first_of(const Sheets *sheets, int tab);

/* The first row that the flaw is about, or NO_ROW. */
int sheet_flawed_row(const Sheet *sheet);

/* Gives each key of [level] in `usual` what the draft would have if that key were left out. */
void sheets_find_defaults(const Sheets *sheets, const Draft *draft, void *usual);

#endif
