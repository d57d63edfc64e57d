/* What the parts of the editor's screen share: the toolbar, the palette and the easel. */
#ifndef APP_WORKSHOP_EDITOR_EDITOR_H
#define APP_WORKSHOP_EDITOR_EDITOR_H

#include "app/launch.h"
#include "edit/gestures.h"

enum {
    EASEL_ITEM = 0 /* the level itself comes first in the screen's menu */
};

typedef struct {
    Desk *desk;
    Problem problem; /* why the desk is closed, if it is */
    Tools tools;

    Vec2 place;        /* of the pointer, in the level's own pixels, whichever device moved it */
    bool is_pressing;  /* a button is holding it down */
    int steered_ticks; /* when a key or a stick last moved it */
    int steered_run;   /* how many times in quick succession */
    int last_button;   /* that had the focus before the easel took it */
} Editor;

static inline Editor *editor_of(const App *app)
{
    return app_state(app);
}

#endif
