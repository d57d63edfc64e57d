/* Turns a game's events into sounds, particles, floating numbers and shake.
 *
 * Effects only listen, and have random numbers of their own, so they cannot change a game. */
#ifndef APP_EFFECTS_H
#define APP_EFFECTS_H

#include "core/rng.h"
#include "host/output.h"
#include "sim/game.h"

enum {
    MAX_PARTICLES = 480,
    MAX_FLOATERS = 40,
    MAX_FLASHES = 24,
};

typedef struct {
    const Picture *picture;
    int frame;
    Color tint;
    Vec2 position, velocity;
    int ticks_left;
} Particle;

typedef struct {
    const char *caption; /* or NULL, to show the points */
    int points;
    Vec2 position;
    int ticks_left; /* which starts again when another number joins it */
    int ticks_risen;
    int joined; /* how many have */
} Floater;

typedef struct {
    Vec2 center;
    float radius;
    int ticks_left;
} Flash;

/* Each array is a ring: when it is full, a new effect replaces the oldest. Starts as {0}. */
typedef struct {
    Rng rng;
    Particle particles[MAX_PARTICLES];
    Floater floaters[MAX_FLOATERS];
    Flash flashes[MAX_FLASHES];
    int next_particle, next_floater, next_flash;
    float shake;
    Vec2 shake_offset;
    int slow_ticks;
} Effects;

/* Events outside the view make no effects. */
void effects_start(Effects *effects, const Events *events, View view, Sounds *sounds);
void effects_tick(Effects *effects);
void effects_draw(const Effects *effects, const Look *look, DrawList *list);

#endif
