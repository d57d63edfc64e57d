/* Draws the layout, with pictures that suit the shape of its cells. */
#ifndef GAMES_BREAD_DRAW_PIECES_H
#define GAMES_BREAD_DRAW_PIECES_H

#include "games/bread/state.h"

extern const Picture BREAD_TOMATO_PICTURE;
extern const Picture BREAD_PIECES_PICTURE; /* a frame for each kind past crockery, by its number */

/* Its picture and frame on the usual grid, at rest. */
Image piece_portrait(int kind);

void pieces_draw(const Bread *game, const Look *look, DrawList *list);

/* The card for the level's new piece, if it has one. It stays until the rally is under way. */
void pieces_draw_introduction(const Bread *game, const BreadLevel *level, const Look *look,
                              DrawList *list);

/* Each `who` blinks at its own time. */
bool bread_is_blinking(const Bread *game, int who);

#endif
