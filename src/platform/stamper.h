/* Finds the stamp for a picture, a mask or some text, and has it made if there is none. */
#ifndef PLATFORM_STAMPER_H
#define PLATFORM_STAMPER_H

#include "platform/fonts.h"
#include "platform/orders.h"

typedef struct {
    Pictures pictures;
    Fonts fonts;
    Stamps stamps;
    Orders orders;
    Stamp nothing;          /* for a picture that must wait its turn to be ordered */
    float scale;            /* the window's pixels to one of the canvas */
    Hash room, room_before; /* the keys of the stamps behind the last two frames, or 0 */
} Stamper;

/* Close it even if this fails. */
bool stamper_open(Stamper *stamper, Problem *problem);
void stamper_close(Stamper *stamper);

/* Drops every stamp, for when a GPU has lost their textures. */
void stamper_forget(Stamper *stamper);

/* Whether every picture and font in the list has arrived, so that it can be painted. */
bool stamper_has_assets(Stamper *stamper, const DrawList *list);

/* Starts a frame of this size, which may drop the last one's stamps. */
void stamper_begin(Stamper *stamper, Point size);

/* From the canvas's pixels to the window's. Never less than one. */
Point stamper_scale_size(const Stamper *stamper, Vec2 size);

/* These two give NULL if a picture cannot be loaded. An image's stamp may be only an order. */
Stamp *stamper_image(Stamper *stamper, const DrawItem *item, Problem *problem);
Stamp *stamper_mask(Stamper *stamper, const DrawItem *item, Problem *problem);
Stamp *stamper_text(Stamper *stamper, const TextStyle *style, const char *text);

#endif
