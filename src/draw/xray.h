/* What the rules see, as a list of shapes.
 *
 * A game adds its shapes with the very functions that it collides with, so the overlay
 * cannot flatter the rules. Contacts need no adding: they come from the game's events. */
#ifndef DRAW_XRAY_H
#define DRAW_XRAY_H

#include "collide/circle.h"
#include "collide/grid.h"
#include "collide/mask.h"
#include "core/text.h"

typedef enum {
    XRAY_BOX,
    XRAY_CIRCLE,
    XRAY_MASK,
    XRAY_VELOCITY,
    XRAY_OVERLAP,
    XRAY_CONTACT,
    XRAY_TARGET,
    XRAY_CELLS,
    XRAY_KIND_COUNT,
} XrayKind;

typedef struct {
    XrayKind kind;
    Box box;       /* a box, an overlap, or where a mask is */
    Circle circle; /* a circle, or one round cell */
    Mask mask;
    Vec2 from;   /* where a velocity, a contact or a chaser is */
    Vec2 vector; /* that velocity, the contact's normal, or the way to the target */
    GridCells cells;
} XrayShape;

enum {
    MAX_XRAY_SHAPES = 12000, /* more than this in view would be too small to read */
    XRAY_NOTE_SIZE = 256,
};

typedef struct {
    XrayShape *shapes;
    size_t count, capacity;
    Box visible;   /* the part of the game in view; shapes outside it are left out */
    Point pointer; /* in the game's own pixels */
    Box noted;     /* the smallest thing under the pointer, and its numbers */
    char note[XRAY_NOTE_SIZE];
} Xray;

void xray_free(Xray *xray);

void xray_box(Xray *xray, Box box);
void xray_circle(Xray *xray, Circle circle);
void xray_mask(Xray *xray, const Mask *mask, Point top_left);
void xray_velocity(Xray *xray, Vec2 position, Vec2 velocity);
void xray_overlap(Xray *xray, Box overlap);
void xray_contact(Xray *xray, Vec2 point, Vec2 normal);
void xray_target(Xray *xray, Vec2 chaser, Vec2 target);
void xray_grid(Xray *xray, GridCells cells);
void xray_round_cell(Xray *xray, Circle cell);

/* Lines of text to show while the pointer is in `area`. */
FORMATS_LIKE_PRINTF(3) void xray_note(Xray *xray, Box area, const char *format, ...);

/* Something round, with its velocity and numbers. */
void xray_ball(Xray *xray, const char *name, Circle circle, Vec2 velocity);

#endif
