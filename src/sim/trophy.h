/* Trophies as data: what each looks like, and the feat that earns it.
 *
 * A game lists its own in its trophies.c. A feat only watches the events and the status that the
 * rules give out anyway, so no trophy can change a game. */
#ifndef SIM_TROPHY_H
#define SIM_TROPHY_H

#include "sim/events.h"

enum {
    MAX_TROPHIES_PER_GAME = 32
};

/* The frames of the picture that a trophy's emblem is set on, from the easiest to earn. */
typedef enum {
    PRIZE_ROSETTE,
    PRIZE_SILVER,
    PRIZE_GOLD,
} Prize;

/* Something done within one game. All that is filled in must hold at once. */
typedef struct {
    const EventKind *event;
    int count, points;      /* the least that the event must carry */
    int times;              /* how many such events; 0 for one */
    bool is_at_once;        /* ... in one tick */
    const EventKind *after; /* they count only once this has happened */
    const EventKind *since; /* each of these starts it all again, `after` too */

    const EventKind *without; /* spoils the game, once there are more than `allowed` */
    int allowed;

    bool is_won; /* in a match, by the first player */
    int stars;
    int players;
    int level; /* of the mode below; 0 for any */

    /* NULL for any mode that keeps records and is not a match. Events do not say whose they are,
     * and a rival's must earn nothing. */
    const char *mode;
} Feat;

/* Something built up over many games, which the player's records show. A game's trophy counts
 * that game's records, and one of the arcade's counts them all. */
typedef struct {
    int stars;   /* on the maps */
    int level;   /* of a map, that has been won */
    int dailies; /* won */
    int games;   /* that have a record */
} Haul;

typedef struct {
    const char *id; /* stored, so it never changes: small letters, digits and hyphens */
    const char *name;
    const char *how; /* one line that teaches the trick */
    Prize prize;
    const Picture *emblem;
    int frame;
    Feat feat; /* it has either this */
    Haul haul; /* ... or this */
} Trophy;

typedef struct {
    const Trophy *items;
    int count;
} Trophies;

/* How far one game has come towards one feat. Starts as {0}. */
typedef struct {
    int times, slips;
    bool is_armed; /* the feat's `after` has happened */
    bool is_reached;
} FeatTally;

bool trophy_is_for_haul(const Trophy *trophy);

/* Call with each tick's events, in order. */
void tally_events(FeatTally *tally, const Feat *feat, const Events *events);

/* Whether the events so far are all that the feat asks of them. */
bool tally_is_enough(FeatTally tally, const Feat *feat);

#endif
