/* Works out, for each item of a DrawList, which of the window's pixels it covers and with what. */
#ifndef PLATFORM_MARKS_H
#define PLATFORM_MARKS_H

#include "platform/fonts.h"
#include "platform/medium.h"
#include "platform/orders.h"

/* An item, in the window's pixels. */
typedef struct {
    Box bounds;            /* of all that it touches, once clipped */
    Box solid;             /* a part that nothing shows through */
    Hash look;             /* marks with the same one paint the same pixels */
    Impression impression; /* of a picture, a mask or text; anything else has no stamp */
} Mark;

typedef struct {
    Pictures pictures;
    Fonts fonts;
    Stamps stamps;
    Orders orders;
    Hash room;   /* the key of the last backdrop's stamp */
    float scale; /* the window's pixels to one of the canvas */
} Marker;

/* Close it even if this fails. */
bool marker_open(Marker *marker, Problem *problem);
void marker_close(Marker *marker);

/* Whether every picture and font in the list has arrived, so that it can be painted. */
bool marker_has_assets(Marker *marker, const DrawList *list);

/* Makes a mark for each item of a frame of this size, which ends the life of the last frame's.
 * Fails if a picture cannot be loaded. */
bool marker_mark(Marker *marker, const DrawList *list, Point size, Mark marks[], Problem *problem);

Shape marker_shape(const Marker *marker, const DrawItem *item);

#endif
