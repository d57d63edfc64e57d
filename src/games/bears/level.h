/* A Bumper Bears level. level_file.c reads one from INI text, as docs/levels.md describes. */
#ifndef GAMES_BEARS_LEVEL_H
#define GAMES_BEARS_LEVEL_H

#include "collide/circle.h"
#include "games/bears/kinds.h"
#include "sim/game.h"

enum {
    MAX_GROUPS = 200,
    MAX_FURNITURE = 100,
    MAX_LEVEL_BEARS = 2000,
    THINNEST_FURNITURE = 12,
    MIN_CROWD = 100,
    USUAL_CROWD = 10000,
    MAX_CROWD = 200000,
    ROOM_COUNT = 5,
    NO_INTRODUCTION = -1,
};

/* A room's look and sound. */
typedef struct {
    const char *id; /* also the name of its music */
    Picture backdrop;
} Decor;

extern const Decor DECORS[ROOM_COUNT];

typedef enum {
    SPREAD_IN_AREA,
    SPREAD_ON_LINE,
    SPREAD_ON_RING,
    SPREAD_EVENLY, /* over the area: quick, however many there are */
} Spread;

/* Some bears that start alike. */
typedef struct {
    BearKind kind;
    int count;
    Spread spread;
    Box area;
    Vec2 from, to; /* of a line */
    Circle ring;
    float speeds[2]; /* slowest and fastest */
    bool has_heading;
    float heading; /* in degrees; on a ring, from straight outwards */
} Group;

typedef enum {
    FURNITURE_BLOCK,  /* a box: lecture 2 */
    FURNITURE_BUMPER, /* a circle: lecture 3 */
    FURNITURE_FORT,   /* a mask: lecture 4 */
} FurnitureKind;

typedef struct {
    FurnitureKind kind;
    Box box; /* of a bumper, the square round it */
} Furniture;

/* When a hint shows. */
typedef enum {
    HINT_FIRST,
    HINT_HOLDING,
    HINT_AFTER,
    HINT_COUNT
} HintMoment;

typedef struct {
    char name[TITLE_SIZE];
    char hints[HINT_COUNT][HINT_SIZE];
    int introduces; /* a BearKind, or NO_INTRODUCTION */
    int decor;
    uint32_t seed;
    Box room;
    int pots, honey_ticks, lure_range;
    int bear_size;
    int catches_for_star[MAX_STARS]; /* the first is the quota */
    Group groups[MAX_GROUPS];
    int group_count;
    Furniture furniture[MAX_FURNITURE];
    int furniture_count;
    Box refuge; /* clear of the furniture, and large enough for any of its bears */
    bool is_rush, is_stampede;
} BearsLevel;

/* An empty room with the usual numbers, and a group of one plain bear anywhere in it. */
void bears_level_clear(BearsLevel *level);
Group bears_level_group(const BearsLevel *level);

bool bears_level_read(Text file, BearsLevel *level, Problem *problem);

/* The levels that are made by rule, in level_made.c. */
void bears_level_rush(BearsLevel *level);
void bears_level_stampede(BearsLevel *level, int crowd);
void bears_level_daily(BearsLevel *level, Date date);

/* Every bear that there will be, counting the two inside each Nesting bear. */
int bears_level_population(const BearsLevel *level);
int bears_level_count_of(const BearsLevel *level, BearKind kind);
int bears_level_size_of(const BearsLevel *level, BearKind kind);

/* The first square of this size that touches the box of no piece of furniture. */
bool bears_level_find_space(const BearsLevel *level, int size, Box *space);

Circle furniture_circle(Furniture bumper);

#endif
