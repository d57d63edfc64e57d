/* What the form's screen and its drawing share: its state, and where its parts lie. */
#ifndef APP_WORKSHOP_EDITOR_FORM_H
#define APP_WORKSHOP_EDITOR_FORM_H

#include "app/navigation.h"
#include "app/workshop/editor/sheets.h"

/* The menu's items start with the rows of the sheet, so a row and its item have one number. */
typedef struct {
    Sheets sheets;
    void *usual; /* a level with the defaults, and elsewhere what there was when the form opened */
    int repeats; /* of one press that is being held */
    int held_way, held_ticks; /* of the mouse, on an arrow of the row that has the focus */
} FormState;

const Sheet *form_sheet(const App *app);

Box form_row_box(int row);
Box form_arrow_box(int row, int direction);
Box form_reset_box(int row);

void form_draw(const App *app, const Look *look, DrawList *list);

#endif
