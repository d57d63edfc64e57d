/* Hands out trophies as they are earned: each is stored, and then announced over the panel, where
 * it hides nothing that moves. */
#ifndef APP_AWARDS_H
#define APP_AWARDS_H

#include "app/cabinet.h"
#include "app/play.h"

enum {
    MAX_ANNOUNCEMENTS = 16
};

/* A trophy, or a paw that it brings. */
typedef struct {
    Exhibit exhibit;
    const PawLook *paw;
} Announcement;

typedef struct {
    Announcement waiting[MAX_ANNOUNCEMENTS]; /* the first is showing */
    int count;
    int ticks;        /* for which it has shown */
    int results_seen; /* the store's count of them, when hauls were last looked at */
    bool is_in_match; /* the latest game has a score at each end of its panel */
} Awards;

/* Quietly grants what the stored records have earned already. */
void awards_open(Awards *awards, Store *store);

/* Call after each tick of the player's game. */
void awards_follow(Awards *awards, Play *play, Store *store);

/* Call on each tick, whatever the screen. An announcement waits until its trophy is on the disk,
 * and while an introduction shows. */
void awards_tick(Awards *awards, Store *store, const DrawList *last_frame, Sounds *sounds);
void awards_draw(const Awards *awards, DrawList *list);

#endif
