/* Something that a player has not met before, and the card that introduces it. */
#ifndef SIM_NOVELTY_H
#define SIM_NOVELTY_H

#include "sim/look.h"

enum {
    NO_INTRODUCTION = -1
};

typedef struct {
    const char *name; /* as a level file has it, but for case */
    const char *sort; /* "bear", for the heading "New bear" */
    const Picture *picture;
    const char *rule; /* in a line, which may hold look_fill_prompts's prompts */
    int frame;        /* of the picture */
} Novelty;

/* The card slides down over the level's name, and away again ten seconds into the level. It is
 * not drawn while the game is stopped. */
void novelty_draw(Novelty novelty, int level_ticks, const Look *look, DrawList *list);

/* The same, but it comes to rest under the name, for a game with room there. */
void novelty_draw_below(Novelty novelty, int level_ticks, const Look *look, DrawList *list);

#endif
