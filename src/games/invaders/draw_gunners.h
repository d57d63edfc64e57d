/* How the bears look, and how one who is down asks for help. */
#ifndef GAMES_INVADERS_DRAW_GUNNERS_H
#define GAMES_INVADERS_DRAW_GUNNERS_H

#include "games/invaders/state.h"

typedef enum {
    POSE_IDLE,
    POSE_STEP_LEFT,
    POSE_STEP_RIGHT,
    POSE_FIRING,
    POSE_HIT,
    POSE_CHEERING
} GunnerPose;

extern const Picture INVADERS_BEAR_PICTURE;
extern const Picture INVADERS_FRIEND_PICTURE;

void gunners_draw(const Invaders *game, const Look *look, DrawList *list);

#endif
