/* What happened during a tick: a bounce, a burst, a score.
 *
 * Rules only say that something happened. Each game describes its kinds of event in a table,
 * and `app` turns them into sound, particles and shake. Nothing flows back, so muting or
 * hiding those cannot change a game. */
#ifndef SIM_EVENTS_H
#define SIM_EVENTS_H

#include "collide/body.h"
#include "draw/color.h"
#include "draw/picture.h"

/* A handful of particles, each a random frame of the picture. */
typedef struct {
    const Picture *picture;
    int count;
    float speed; /* the fastest, in pixels a tick */
    Color tint;  /* 0 leaves the picture as it is */
} Spray;

enum {
    MAX_SPRAYS = 3
};

typedef struct {
    const char *name;  /* as --events prints it */
    bool is_collision; /* X-ray marks these, and can run to the next one */
    const char *sound; /* "burst" is assets/sounds/burst.ogg */
    bool rises;        /* the sound climbs a scale with the event's `count` */
    Spray sprays[MAX_SPRAYS];
    const char *caption; /* words that float up */
    float shake;         /* in pixels */
    int slow_ticks;      /* a moment of slow motion */
} EventKind;

typedef struct {
    const EventKind *kind;
    Vec2 position;
    Vec2 normal;  /* of a collision, if it has one */
    Box overlap;  /* of a collision, if it has one */
    int points;   /* scored, or lost if negative; the number floats up */
    int count;    /* its place in a chain or a run, from 1 */
    float radius; /* of the flash and the ring; 0 for none */
    Color tint;   /* if not 0, replaces the tint of the sprays */
} Event;

/* Events past the capacity are dropped, so a list with none is a way to ignore them all. */
typedef struct {
    Event *items;
    int count, capacity;
} Events;

void events_add(Events *events, Event event);
void events_add_at(Events *events, const EventKind *kind, Vec2 position);
void events_add_contact(Events *events, const EventKind *kind, Contact contact);

#endif
