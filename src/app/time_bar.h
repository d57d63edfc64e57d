/* The row of buttons that stops, steps and slows time. It shows in lessons and under X-ray. */
#ifndef APP_TIME_BAR_H
#define APP_TIME_BAR_H

#include "app/near_miss.h"
#include "app/play.h"
#include "app/prompts.h"

extern const Box TIME_BAR;

bool time_bar_is_shown(const Play *play, bool xray);

/* The command of the button at this place, if any. */
Command time_bar_command_at(Point position);
void time_bar_offer_buttons(NearMiss *miss);

void time_bar_draw(const Play *play, bool xray, Prompter prompter, DrawList *list);

#endif
