/* The bar under a watched replay. The picture shrinks to make room, so nothing in it is hidden. */
#ifndef APP_REPLAY_BAR_H
#define APP_REPLAY_BAR_H

#include "app/near_miss.h"
#include "app/play.h"
#include "app/prompts.h"

extern const View REPLAY_PICTURE;
extern const Box REPLAY_TRACK;
extern const Box REPLAY_PAUSE_BUTTON;

Box replay_bar_speed_button(int doublings);
void replay_bar_offer_buttons(NearMiss *miss);

/* The tick that lies this far across the canvas. */
int replay_bar_tick_at(const Play *play, int x);

/* Shrinks all that is in the list, and adds the bar. */
void replay_bar_draw(const Play *play, Prompter prompter, DrawList *list);

#endif
