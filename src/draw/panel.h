/* The pieces that every score panel and menu is built from, so that they all look alike. */
#ifndef DRAW_PANEL_H
#define DRAW_PANEL_H

#include "draw/draw_list.h"

/* Three pills run along the top of each game. The pause button has the corner beyond them. */
extern const Box PANEL_LEFT;
extern const Box PANEL_MIDDLE;
extern const Box PANEL_RIGHT;

void panel_pill(DrawList *list, Box box);
void panel_top_pills(DrawList *list);

/* A cushion with a stitched edge. */
void panel_card(DrawList *list, Box box);

void panel_button(DrawList *list, Box box, const char *label, bool highlighted);

/* The name of a key or a controller's button. */
void panel_keycap(DrawList *list, Box box, const char *name);

/* A button with the key for it at its right-hand end. */
void panel_key_button(DrawList *list, Box box, const char *label, const char *key,
                      bool highlighted);

/* A small heading over a value, at the left of a pill. */
void panel_heading(DrawList *list, Box pill, const char *heading, const char *value);
void panel_number(DrawList *list, Box pill, const char *heading, int number);

/* A line of text on a band across the middle of the canvas, at this height. */
void panel_advice(DrawList *list, float y, const char *text);

#endif
