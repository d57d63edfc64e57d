/* How Bubbles looks: the room, the wells and the bears. */
#ifndef GAMES_BUBBLES_DRAW_H
#define GAMES_BUBBLES_DRAW_H

#include "games/bubbles/stage.h"

/* The frames of a bear's picture. */
typedef enum {
    MOOD_IDLE,
    MOOD_BLINK,
    MOOD_CRANKING,
    MOOD_CHEERING,
    MOOD_WORRIED,
    MOOD_SAD
} Mood;

extern const Picture BUBBLES_BUBBLE_PICTURE;
extern const Picture BUBBLES_BEAR_PICTURES[MAX_PLAYERS];
extern const Picture BUBBLES_ROOMS[BUBBLES_BACKDROP_COUNT];

Mood bubbles_mood_of(const Bubbles *game, int player);

const Picture *bubbles_room(const BubblesLevel *level);
void bubbles_draw_wells(const Bubbles *game, const BubblesStage *stage, const Look *look,
                        DrawList *list);

/* The wells, in their room. */
void bubbles_draw(const Bubbles *game, const BubblesStage *stage, const Look *look, DrawList *list);

#endif
