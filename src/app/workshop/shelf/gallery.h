/* A grid of tiles that scrolls. Only those in view, and a row either side, are read or drawn.
 *
 * A screen with one puts it first in its state, and lists it last in its menu. The functions that
 * take only the App work on that one, so a Screen can name them. */
#ifndef APP_WORKSHOP_SHELF_GALLERY_H
#define APP_WORKSHOP_SHELF_GALLERY_H

#include "app/navigation.h"
#include "app/workshop/shelf/tile.h"

enum {
    GALLERY_TILES = 20
};

extern const Box GALLERY_AREA;

typedef struct {
    int columns, rows; /* in view */
    void (*fill)(const App *app, int index, Tile *tile);
    Choice choose; /* is given the tile's index */
} GalleryPlan;

/* Starts as {0}. */
typedef struct {
    const GalleryPlan *plan;
    int count;
    int top_row;
    float lag; /* the rows that it has still to slide, up to one either way */
    bool is_dragged;
    Tile tiles[GALLERY_TILES]; /* tile i is at i % GALLERY_TILES */
    int holds[GALLERY_TILES];  /* one more than the index of the tile there, or 0 */
} Gallery;

/* Reads the tiles afresh, and stays as near as it can to where it was. */
void gallery_show(App *app, const GalleryPlan *plan, int count);
void gallery_close(void *gallery);

void gallery_focus_on(App *app, int index);

/* NULL unless it is in view, or nearly. */
Tile *gallery_tile(Gallery *gallery, int index);

void gallery_list(const App *app, Menu *menu);
bool gallery_handle(App *app, DeviceEvent event);
FingerUse gallery_finger_use(const App *app, NearMiss *miss);
bool gallery_steer(App *app, Point direction);
void gallery_tick(App *app);
void gallery_draw(const App *app, const Look *look, DrawList *list);

/* In place of the tiles, when there are none. */
void gallery_draw_empty(DrawList *list, const char *heading, const char *advice);

#endif
