#include "app/workshop/editor/sheets.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

static const Field *field_called(Fields fields, const char *key)
{
    return key != NULL ? fields_find(fields, &(Entry){.key = key}) : NULL;
}

static Sheet *add_sheet(Sheets *sheets, const Sheet *blank)
{
    assert(sheets->count < MAX_SHEETS && "raise MAX_SHEETS");
    sheets->items[sheets->count] = *blank;
    return &sheets->items[sheets->count++];
}

static bool comes_before(const Field *a, const Field *b)
{
    if (a->rank == b->rank) {
        return a < b;
    }
    return b->rank == 0 || (a->rank != 0 && a->rank < b->rank);
}

/* The table's own order is that of a file, which is not what an author looks for first. */
static const Field *field_in_turn(Fields fields, int turn)
{
    for (const Field *field = fields.items;; field++) {
        int earlier = 0;
        for (int i = 0; i < fields.count; i++) {
            earlier += comes_before(&fields.items[i], field);
        }
        if (earlier == turn) {
            return field;
        }
    }
}

/* The numbers of one field stay together. */
static void add_form(Sheets *sheets, Form form, const char *flawed_key, bool has_defaults)
{
    Sheet blank = {.tab = sheets->count > 0 ? sheets->items[sheets->count - 1].tab + 1 : 0,
                   .has_defaults = has_defaults,
                   .flawed = field_called(form.fields, flawed_key)};
    text_copy(blank.title, sizeof blank.title, form.title != NULL ? form.title : "");
    Sheet *sheet = add_sheet(sheets, &blank);
    for (int i = 0; i < form.fields.count; i++) {
        const Field *const field = field_in_turn(form.fields, i);
        const int parts = max_int(field->count, 1);
        assert(parts <= ROWS_PER_SHEET && "raise ROWS_PER_SHEET");
        if (sheet->row_count + parts > ROWS_PER_SHEET) {
            sheet = add_sheet(sheets, &blank);
        }
        for (int part = 0; part < parts; part++) {
            sheet->rows[sheet->row_count++] = (Knob){field, form.offset + field->offset, part};
        }
    }
}

static const char *flawed_key_in(const Draft *draft, const char *section)
{
    const LevelPart part = draft->flaw.part;
    const bool is_there =
        !draft->is_playable && part.section != NULL && text_matches(part.section, section);
    return is_there ? part.key : NULL;
}

/* A kit's form is titled after its section. */
static void deal_level(Sheets *sheets, const Draft *draft)
{
    const Game *const game = draft->game;
    const char *const key = flawed_key_in(draft, "level");
    add_form(sheets, (Form){"Name and hint", LEVEL_HEAD_FIELDS, 0}, key, true);
    add_form(sheets, (Form){"Rules", game->level_format->fields, 0}, key, true);
    Form form;
    for (int i = 0; game->kit->form != NULL && game->kit->form(draft->level, i, &form); i++) {
        add_form(sheets, form, flawed_key_in(draft, form.title), false);
    }
}

static bool is_marked(const Draft *draft, Box box)
{
    for (int i = 0; i < draft->mark_count; i++) {
        if (memcmp(&draft->marks[i], &box, sizeof box) == 0) {
            return true;
        }
    }
    return false;
}

void sheets_deal(Sheets *sheets, const Draft *draft, int thing)
{
    sheets->count = 0;
    if (thing == WHOLE_LEVEL) {
        deal_level(sheets, draft);
        return;
    }
    const Things *const things = draft->game->kit->things;
    const Thing chosen =
        thing < things->count(draft->level) ? things->get(draft->level, thing) : (Thing){0};
    add_form(sheets, chosen.form, is_marked(draft, chosen.box) ? draft->flaw.part.key : NULL,
             false);
}

int sheets_first_of(const Sheets *sheets, int tab)
{
    for (int i = 0; i < sheets->count; i++) {
        if (sheets->items[i].tab == tab) {
            return i;
        }
    }
    return -1;
}

int sheet_flawed_row(const Sheet *sheet)
{
    for (int row = 0; row < sheet->row_count; row++) {
        if (sheet->rows[row].field == sheet->flawed) {
            return row;
        }
    }
    return NO_ROW;
}

void sheets_find_defaults(const Sheets *sheets, const Draft *draft, void *usual)
{
    const LevelFormat *const format = draft->game->level_format;
    void *const cleared = memory_new(1, format->size);
    void *const without = memory_new(1, format->size);
    level_clear(format, cleared);
    for (int i = 0; i < sheets->count && sheets->items[i].has_defaults; i++) {
        for (int row = 0; row < sheets->items[i].row_count; row++) {
            const Knob knob = sheets->items[i].rows[row];
            memcpy(without, draft->level, format->size);
            knob_copy(knob, without, cleared);
            if (format->complete != NULL) {
                format->complete(without);
            }
            knob_copy(knob, usual, without);
        }
    }
    free(without);
    free(cleared);
}
