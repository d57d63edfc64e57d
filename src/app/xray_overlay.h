/* Draws what the rules see over any game, with a legend. */
#ifndef APP_XRAY_OVERLAY_H
#define APP_XRAY_OVERLAY_H

#include "app/play.h"

/* The game's shapes and its latest contacts. `pointer` is on the canvas. Free the result. */
Xray xray_gather(const Play *play, Point pointer);

/* Through the game's view. */
void xray_overlay_draw(const Play *play, const Xray *xray, DrawList *list);

/* The legend, and the numbers of whatever is pointed at. */
void xray_overlay_draw_notes(const Play *play, const Xray *xray, DrawList *list);

#endif
