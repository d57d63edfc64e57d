/* The buttons at the top right of a game: Pause, and in the Lab the way to the other lessons. */
#ifndef APP_SCREENS_CORNER_BUTTONS_H
#define APP_SCREENS_CORNER_BUTTONS_H

#include "app/devices.h"
#include "app/near_miss.h"
#include "app/play.h"
#include "host/commands.h"

/* COMMAND_NONE if there is no button at this place. */
Command corner_buttons_command_at(const Play *play, Point position);

void corner_buttons_offer(const Play *play, NearMiss *miss);
void corner_buttons_draw(const Play *play, const Devices *devices, DrawList *list);

#endif
