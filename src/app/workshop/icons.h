/* The Workshop's own pictures: its card on the title screen, and the icons on its buttons. */
#ifndef APP_WORKSHOP_ICONS_H
#define APP_WORKSHOP_ICONS_H

#include "draw/picture.h"

/* The frames of WORKSHOP_ICONS. */
typedef enum {
    ICON_PAINT,
    ICON_MOVE,
    ICON_ERASE,
    ICON_MIRROR,
    ICON_FLIP,
    ICON_SNAP,
    ICON_UNDO,
    ICON_REDO,
    ICON_COPY,
    ICON_DELETE,
    ICON_SETTINGS,
    ICON_CHECK,
    ICON_PLAY,
    ICON_BACK,
    ICON_WARNING,
    ICON_TICK,
    ICON_ADD,
    ICON_PASTE,
    ICON_SHARE,
    ICON_EDIT,
    ICON_AIM,
    ICON_RESIZE,
} WorkshopIcon;

extern const Picture WORKSHOP_ICONS;
extern const Picture WORKSHOP_CARD;

#endif
