/* One card in a gallery: a preview, two lines of words, and some stars. */
#ifndef APP_WORKSHOP_SHELF_TILE_H
#define APP_WORKSHOP_SHELF_TILE_H

#include "app/workshop/preview.h"

enum {
    TILE_TEXT_SIZE = TITLE_SIZE + 16
};

/* Starts as {0}. */
typedef struct {
    Preview preview;
    char title[TILE_TEXT_SIZE];
    char note[TILE_TEXT_SIZE]; /* under the title */
    char badge[TITLE_SIZE];    /* over the preview; "" for none */
    bool is_trouble;           /* the badge is a warning */
    int stars, most_stars;     /* none are shown if the most is 0 */
    bool is_developed;         /* until then its preview is blank */
} Tile;

void tile_draw(const Tile *tile, Box box, bool focused, DrawList *list);

#endif
