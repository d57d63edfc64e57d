/* A place on the canvas that a player points at, with a mouse or by steering. */
#ifndef SIM_CURSOR_H
#define SIM_CURSOR_H

#include "sim/game.h"

typedef struct {
    Vec2 position, previous;
    int moving_ticks; /* steering starts slowly, so that a tap is a small step */
    bool steered;     /* by keys or a stick, so the system's pointer is not on it */
    bool pressed;
} Cursor;

Cursor cursor_at(Vec2 position);

/* Steering cannot take it out of `bounds`. */
void cursor_update(Cursor *cursor, Controls controls, Box bounds);

/* Draws the paw, unless the system's pointer already shows it. */
void cursor_draw(const Cursor *cursor, const Look *look, DrawList *list);

void cursor_hash(Hash *hash, const Cursor *cursor);

#endif
