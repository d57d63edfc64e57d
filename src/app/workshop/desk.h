/* The level that the editor has open. It is here, and not in the editor's screen, because the
 * screens that open over that one work on it too, and because it is saved whichever is in front. */
#ifndef APP_WORKSHOP_DESK_H
#define APP_WORKSHOP_DESK_H

#include "edit/draft.h"

/* Starts as {0}. */
typedef struct {
    Draft draft;
} Desk;

#endif
