/* Going into a game, and out of it. Those that take a number can be a menu's Choice. */
#ifndef APP_LAUNCH_H
#define APP_LAUNCH_H

#include "app/navigation.h"

/* Goes straight into play. */
bool app_play(App *app, PlayOrder order, Problem *problem);

/* The same, with people in every seat, and any problem shown in a banner. */
void app_start_game(App *app, const Game *game, Setup setup);

/* What a menu has chosen, by way of the mode's dial if it has one. */
void app_start_chosen(App *app, Subject chosen);

/* Goes on with a suspended game, paused. */
bool app_resume(App *app, Slot *slot, Problem *problem);
bool app_resume_latest(App *app, Problem *problem);

/* Another level of the game in play, from the same mode or pack. */
void app_play_level(App *app, int level);

/* Plays a replay's file, under its owner's name. */
bool app_watch(App *app, Text file, const char *owner, Problem *problem);

/* Plays its replay, or says in a banner why not. */
void app_watch_record(App *app, Record record);

void app_open_lesson(App *app, int lecture);

/* Starts again. A shuffled mode gets a new seed, unless the player gave one. */
void app_retry(App *app, int unused);

/* Suspends the game, and goes to the menu that it was started from, or else to the title. */
void app_leave_game(App *app, int unused);

/* Asks first if that would lose edits to a pack. A second call is an answer. */
void app_quit(App *app, int unused);

#endif
