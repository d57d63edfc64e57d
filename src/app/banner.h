/* A message that slides down over any screen, stays long enough to read, and never blocks.
 *
 * A note is a lesser one, which answers a press. It rises at the foot of the screen, clear of
 * the controls, is brief, and goes when the screen changes. */
#ifndef APP_BANNER_H
#define APP_BANNER_H

#include "sim/game.h"

/* Starts as {0}. */
typedef struct {
    char text[PROBLEM_SIZE];
    bool is_trouble, is_note;
    int ticks, ticks_left;
} Banner;

void banner_show(Banner *banner, const char *text, bool is_trouble);
void banner_note(Banner *banner, const char *text, bool is_refusal);
void banner_drop_note(Banner *banner);

/* Shows the problem unless it `worked`, and returns that. */
bool banner_report(Banner *banner, bool worked, const Problem *problem);

void banner_tick(Banner *banner);
void banner_draw(const Banner *banner, DrawList *list);

#endif
