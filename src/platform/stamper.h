/* Finds the stamp for a picture, a mask or some text, and makes it if there is none.
 *
 * A new screen can need a dozen files, which take longer than a frame to load. So a frame may have
 * a deadline, on the clock, and does without the pictures that would miss it. A browser has no
 * thread to leave them to, so it ignores the deadline. */
#ifndef PLATFORM_STAMPER_H
#define PLATFORM_STAMPER_H

#include "platform/fonts.h"
#include "platform/loader.h"

static const int64_t NO_DEADLINE = INT64_MAX;

typedef struct {
    Pictures pictures;
    Fonts fonts;
    Stamps stamps;
    Loader loader;
    Stamp late;  /* empty, and given for any picture that the frame must do without */
    float scale; /* the window's pixels to one of the canvas */
    int64_t deadline_us;
    bool has_gone_without;  /* in this frame */
    Hash room, room_before; /* the keys of the stamps behind the last two frames, or 0 */
} Stamper;

/* Close it even if this fails, but not while its loader is busy. */
bool stamper_open(Stamper *stamper, Problem *problem);
void stamper_close(Stamper *stamper);

/* Whether every picture and font in the list has arrived, so that it can be painted. */
bool stamper_has_assets(Stamper *stamper, const DrawList *list);

/* Starts a frame of this size, which may drop the last one's stamps. Fails if a picture that was
 * late cannot be loaded. */
bool stamper_begin(Stamper *stamper, Point size, int64_t deadline_us, Problem *problem);

/* From the canvas's pixels to the window's. Never less than one. */
Point stamper_scale_size(const Stamper *stamper, Vec2 size);

/* Whether an image's picture is too slow to load within a frame. */
bool stamper_is_large(const DrawItem *item);

/* These two give NULL if a picture cannot be loaded. */
Stamp *stamper_image(Stamper *stamper, const DrawItem *item, Problem *problem);
Stamp *stamper_mask(Stamper *stamper, const DrawItem *item, Problem *problem);
Stamp *stamper_text(Stamper *stamper, const TextStyle *style, const char *text);

#endif
