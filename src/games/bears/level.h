/* A Bumper Bears level, as a plain value, and the questions that can be asked of one.
 *
 * docs/levels.md says what each member does, under the key that level_format.c gives it. */
#ifndef GAMES_BEARS_LEVEL_H
#define GAMES_BEARS_LEVEL_H

#include "collide/circle.h"
#include "games/bears/boss_kinds.h"
#include "games/bears/kinds.h"
#include "games/bears/pot_kinds.h"
#include "sim/game.h"
#include "sim/novelty.h"

enum {
    MAX_GROUPS = 200,
    MAX_FURNITURE = 100,
    MAX_GUESTS = 20,
    MAX_POTS = 9,
    MAX_PLACED_BEARS = 2000, /* that each have to search for a clear spot */
    THINNEST_FURNITURE = 12,
    MIN_CROWD = 100,
    USUAL_CROWD = 10000,
    MAX_CROWD = 200000,
    ROOM_COUNT = 6,
    WIDEST_FLOOR = 50000,
    FURTHEST_PIXEL = 2 * WIDEST_FLOOR,
    LONGEST_SECONDS = 3600,
    MOST_ARRIVALS = 500,
    MAX_BEAR_SPEED = 10,
    FULL_TURN_DEGREES = 360,
    LONGEST_FURNITURE = 1232,
    FASTEST_MACHINE = 6, /* in pixels a tick: too slow to take a bear through the thinnest block */
    LONGEST_MACHINE_TICKS = 3600,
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
} Spread;

/* Some bears that start alike. What their spread does not use is zero. */
typedef struct {
    BearKind kind;
    int count;
    Spread spread;
    Box area;        /* {0} for the whole room; of a ring, the square round it */
    Point from, to;  /* of a line */
    float speeds[2]; /* slowest and fastest */
    float heading;   /* in degrees; on a ring, from straight outwards */
    bool has_heading;
    bool wears_fuse;
    bool is_even; /* one to each cell of a lattice over the area: quick, however many there are */
} Group;

/* The cells that an even group is spread over. */
typedef struct {
    Box area;
    int columns;
    Vec2 cell_size;
} Lattice;

/* A kind that arrives now and then, in place of a plain bear. */
typedef struct {
    BearKind kind;
    int from_second;
    int in_a_hundred;
    int most; /* in the room at once */
} Guest;

typedef struct {
    int crowd;        /* bears come in while there are fewer than this to catch */
    int gap_ticks[2]; /* between them, at the start and when time is up */
    float speeds[2];
    Guest guests[MAX_GUESTS];
    int guest_count;
} Arrivals;

typedef enum {
    FURNITURE_BLOCK,  /* a box: lecture 2 */
    FURNITURE_BUMPER, /* a circle: lecture 3 */
    FURNITURE_FORT,   /* a mask: lecture 4 */
    FURNITURE_BELT,
    FURNITURE_FAN,
    FURNITURE_DOOR,
    FURNITURE_SLIDER,
    FURNITURE_KIND_COUNT,
} FurnitureKind;

/* What its kind does not use is zero. */
typedef struct {
    FurnitureKind kind;
    Box box;                 /* of a bumper, the square round it; of a fan, its draught */
    float heading, strength; /* of a belt or a fan; a belt's strength is its speed */
    int open_ticks, shut_ticks, offset_ticks; /* of a door */
    Point travel;                             /* of a slider, to the far end of its track */
    int travel_ticks;
} Furniture;

typedef struct {
    BossKind kind;
    Point at;          /* where it starts, and the middle of its path */
    int spare_pots[2]; /* to have left, for the second star and the third */
} BossPlan;

/* How a player who has met the quota may stop. */
typedef enum {
    FINISH_EITHER_WAY,
    FINISH_ON_SCREEN, /* which leaves the second button free to drag the camera */
    FINISH_NEVER,
} EarlyFinish;

/* What the top of the screen is given to. */
typedef enum {
    SHOWS_QUOTA,
    SHOWS_CLOCK,
    SHOWS_FIGURES,
} PanelChoice;

typedef struct {
    LevelHead head;
    char hint_while_holding[HINT_SIZE], hint_after[HINT_SIZE];
    int introduces; /* as novelty_at numbers it, or NO_INTRODUCTION */
    int decor;
    Box room;
    bool has_camera;
    bool starts_close; /* the camera pulls back only once a bear has been caught */
    int bear_size;

    int pots, honey_ticks, lure_range;
    char hand[MAX_POTS + 1]; /* a letter for each pot; empty if all are honey */
    int refill_ticks;        /* 0 for never */
    int chain_for_a_pot;     /* 0 for never */
    bool has_endless_pots;
    int light_reach; /* from the paw; 0 lights the bear nearest the pot, however far */
    int fuses;       /* kept in the room, by hopping from bear to bear */
    int feed_after;  /* how long a chain must be before a pot can be set down in it */

    int catches_for_star[MAX_STARS]; /* the first is the quota */
    bool cubs_cost_stars;
    bool is_match;          /* two players play against each other */
    int time_limit_seconds; /* 0 for none */
    EarlyFinish early_finish;

    PanelChoice panel;
    bool shows_points, shows_reach;

    bool has_boss;
    BossPlan boss;

    Arrivals arrivals;
    Group groups[MAX_GROUPS];
    int group_count;
    Furniture furniture[MAX_FURNITURE];
    int furniture_count;
} BearsLevel;

/* One plain bear, anywhere in the room. */
Group bears_usual_group(void);

/* Adds such a group, and returns it. */
Group *bears_level_add_group(BearsLevel *level);

Box bears_group_area(const BearsLevel *level, const Group *group);
Lattice bears_group_lattice(const BearsLevel *level, const Group *group);

/* Where one bear of a line or a ring starts. */
Vec2 bears_group_spot(const Group *group, int index);

/* The way that it sets off, if its group has a heading. */
float bears_group_heading(const Group *group, int index);

/* Counting the two inside each Nesting bear. */
int bears_group_population(const Group *group);

/* These count the bears that the level starts with. */
int bears_level_population(const BearsLevel *level);
int bears_level_catchable(const BearsLevel *level);
int bears_level_count_of(const BearsLevel *level, BearKind kind);

/* Five, seven or nine bears in ten: what a star takes, unless the level says otherwise. */
int bears_level_usual_catches(const BearsLevel *level, int star);

/* Whether such a bear is there from the start, or may arrive. */
bool bears_level_has(const BearsLevel *level, BearKind kind);

/* Whether only a bear that wears a fuse can be lit. */
bool bears_level_has_fuses(const BearsLevel *level);

int bears_level_size_of(const BearsLevel *level, BearKind kind);
int bears_level_time_limit_ticks(const BearsLevel *level);
bool bears_level_pots_run_out(const BearsLevel *level);

/* The first square that the level's largest bear fits in, clear of every piece of furniture's
 * box. Its size is given even if there is none. */
bool bears_level_find_refuge(const BearsLevel *level, Box *refuge);

/* The circle that just fits in a square. */
Circle bears_circle_in(Box square);
Circle furniture_circle(Furniture bumper);

/* Belts and fans are currents: they sweep bears along, and stop none. */
bool furniture_is_current(FurnitureKind kind);

/* Where a slider is, so many ticks into its trip out and back. */
Box furniture_slider_box(Furniture slider, int phase);

/* The box round everywhere that a piece can be. */
Box furniture_extent(Furniture piece);

#endif
