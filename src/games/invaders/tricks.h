/* The small rules that make each toy itself. antics.c's table says when each is called. */
#ifndef GAMES_INVADERS_TRICKS_H
#define GAMES_INVADERS_TRICKS_H

#include "games/invaders/state.h"

/* One toy's turn, and all that it may look at or change. */
typedef struct {
    Invaders *game;
    const Wave *wave;
    Toy *toy;
    Events *events;
} Turn;

/* Whether the toy can go on to its next act. These change nothing. */
bool trick_may_attack(Turn turn);
bool trick_is_in_front(Turn turn);
bool trick_sees_cork(Turn turn);
bool trick_finds_patient(Turn turn);
bool trick_has_parts_left(Turn turn);

/* What it does as an act begins. */
void trick_take_aim(Turn turn);
void trick_crash(Turn turn);
void trick_throw(Turn turn);
void trick_fire_at_mark(Turn turn);
void trick_leap_aside(Turn turn);
void trick_choose_patient(Turn turn);
void trick_mend(Turn turn);

/* What a cork whose tip is at `tip` leaves it doing. ACT_NONE if the cork pops it. */
Act trick_split(Turn turn, const Missile *cork, Vec2 tip);
Act trick_lose_twin(Turn turn, const Missile *cork, Vec2 tip);
Act trick_block(Turn turn, const Missile *cork, Vec2 tip);
Act trick_stay_shut(Turn turn, const Missile *cork, Vec2 tip);
Act trick_knock_back(Turn turn, const Missile *cork, Vec2 tip);

/* Where a soldier's pellet starts. */
Vec2 toy_muzzle(const Toy *toy);

/* The strip below a frog in which it notices a cork. */
Box frog_sight(const Toy *frog);

#endif
