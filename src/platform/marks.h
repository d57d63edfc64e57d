/* Works out, for each item of a DrawList, which of the window's pixels it covers and with what. */
#ifndef PLATFORM_MARKS_H
#define PLATFORM_MARKS_H

#include "platform/medium.h"
#include "platform/stamper.h"

/* An item, in the window's pixels. */
typedef struct {
    Box bounds;            /* of all that it touches, once clipped */
    Box solid;             /* a part that nothing shows through */
    Hash look;             /* marks with the same one paint the same pixels */
    Impression impression; /* of a picture, a mask or text; anything else has no stamp */
} Mark;

/* Makes one mark for each item of the frame that the stamper has begun. Fails if a picture cannot
 * be loaded. */
bool marks_make(Stamper *stamper, const DrawList *list, Mark marks[], Problem *problem);

Shape shape_in_window(float scale, const DrawItem *item);

#endif
