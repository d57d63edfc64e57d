/* The editor's tools: which is in hand, and where it would act. gestures.h does the acting.
 *
 * They know nothing of the device or of the game. Places are in the level's own pixels. */
#ifndef EDIT_TOOLS_H
#define EDIT_TOOLS_H

#include "edit/draft.h"
#include "edit/selection.h"

enum {
    SNAP_PIXELS = 20
};

typedef enum {
    TOOL_PAINT,
    TOOL_MOVE,
    TOOL_ERASE,
    TOOL_COUNT,
} Tool;

typedef enum {
    GESTURE_NONE,
    GESTURE_PAINTING,
    GESTURE_ERASING,
    GESTURE_PLACING,
    GESTURE_MOVING,
    GESTURE_COPYING, /* needs no button held: the next press puts the copy down */
    GESTURE_RESIZING,
    GESTURE_AIMING,
    GESTURE_FRAMING, /* drawing a box around what is to be selected */
} Gesture;

typedef struct {
    Tool tool;
    int brush;
    bool mirrors; /* whatever is painted, placed or erased happens on the other side too */
    bool snaps;
    float grip; /* how near a press must be to take hold of a handle */
    Selection selection;

    Gesture gesture;
    Vec2 from, to;     /* where it began, and where it has come to */
    Selection grabbed; /* as it was then */
    bool is_full;      /* the level had no room for what it tried to add */
} Tools;

/* The layer that the brush paints, or NULL if it places things. */
const Layer *tools_layer(const Tools *tools, const Draft *draft);

/* Where a thing that is placed here would have its centre. */
Vec2 tools_snapped(const Tools *tools, Vec2 place);
float tools_snapped_degrees(const Tools *tools, float degrees);

/* What a press here would do to the selected thing by one of its handles, or GESTURE_NONE. */
Gesture tools_handle_at(const Tools *tools, const Draft *draft, Vec2 place);

float tools_mirror_x(const Tools *tools, const Draft *draft);
Vec2 tools_mirrored(const Tools *tools, const Draft *draft, Vec2 place);
Box tools_frame(const Tools *tools);
Vec2 tools_resize_handle(Thing thing);
Vec2 tools_aim_handle(const Tools *tools, const Draft *draft, Thing thing);

#endif
