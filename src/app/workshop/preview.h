/* A level as a small picture. It may be unfinished, or not a level at all. */
#ifndef APP_WORKSHOP_PREVIEW_H
#define APP_WORKSHOP_PREVIEW_H

#include "save/progress.h"

/* Starts as {0}. */
typedef struct {
    const Game *game;
    void *level; /* NULL if its text cannot be read */
    bool is_playable;
} Preview;

/* Returns whether it can be played, and otherwise says why not. */
bool preview_read(Preview *preview, const Game *game, Text level, Problem *problem);
void preview_free(Preview *preview);

const char *preview_name(const Preview *preview);

/* The best result on this level in that pack, or NULL. */
const Record *preview_best(const Preview *preview, const Progress *progress, const char *pack_id);

/* An ordinary level is shown with all of its room, so that every preview is to one scale. */
Box preview_area(const Game *game, const void *level);

/* Shows that area of a level as large as will fit in a box on the canvas, and in its middle. */
View preview_fit(Box area, Box box);

/* In a frame of this colour, which rounds its corners and reaches a little past the box. */
void preview_draw(const Preview *preview, Box box, Color frame, DrawList *list);

#endif
