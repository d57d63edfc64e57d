/* A wave of Toy Invaders, as a plain value: who marches, from where, and how fiercely. */
#ifndef GAMES_INVADERS_LEVEL_H
#define GAMES_INVADERS_LEVEL_H

#include <stdbool.h>

#include "collide/box.h"
#include "games/invaders/giant_kinds.h"
#include "games/invaders/tuning.h"
#include "sim/level.h"

typedef enum {
    TOY_NONE,
    TOY_ROBOT,
    TOY_MOUSE,
    TOY_DUCK,
    TOY_BOMB,
    TOY_PLANE,
    TOY_DOLL,
    TOY_KNIGHT,
    TOY_FROG,
    TOY_JACK,
    TOY_TINKER,
    TOY_SOLDIER,
    TOY_TOP,
    TOY_KIND_COUNT
} ToyKind;

/* How each ToyKind is typed in a row. */
#define TOY_LETTERS ".rmd*pnkfjtso"

typedef enum {
    ENTRANCE_STAND,
    ENTRANCE_DROP,
    ENTRANCE_SWOOP,
    ENTRANCE_SPIRAL,
    ENTRANCE_SIDES,
    ENTRANCE_COUNT
} Entrance;

typedef enum {
    MOTION_MARCH,
    MOTION_SWAY,
    MOTION_WAVE,
    MOTION_ORBIT,
    MOTION_PULSE,
    MOTION_WEAVE,
    MOTION_COUNT
} Motion;

typedef enum {
    PICKUP_NONE,
    PICKUP_SPREAD,
    PICKUP_PIERCING,
    PICKUP_BOUNCING,
    PICKUP_QUICK,
    PICKUP_BRICKS,
    PICKUP_UMBRELLA,
    PICKUP_KEY,
    PICKUP_HEART,
    PICKUP_KIND_COUNT
} PickupKind;

#define PICKUP_LETTERS ".spbqcukh"

/* A second formation, which flies in once the field is empty. Each member stands in for the
 * wave's own of that name. */
typedef struct {
    Entrance entrance;
    Motion motion;
    int row_count, drop_row_count;
    uint8_t toys[TOY_ROWS][TOY_COLUMNS];
    uint8_t drops[TOY_ROWS][TOY_COLUMNS];
} Reserves;

typedef struct {
    LevelHead head;
    int backdrop; /* from 1 */
    int top;      /* the centre of the top row */
    int step;     /* how far a toy goes in one */
    Entrance entrance;
    Motion motion;
    float sink; /* pixels a second, of any motion but the march */
    int castles;
    int volley_ticks;     /* between the toys' shots, on average */
    float shot_pace;      /* multiplies their speed */
    int dodge_ticks;      /* the least that one takes to reach a bear; 0 for no least */
    bool comes_again;     /* once the last wave has been cleared */
    GiantKind giant;      /* its boss */
    int introduces;       /* a ToyKind; TOY_NONE for no introduction */
    int lives;            /* if a game starts with this wave */
    int extra_life_score; /* 0 for none */
    int aimed_percent;    /* of the toys' shots, that come from above a bear */
    int star_accuracy;    /* the percentage of shots that must hit, for a star */
    int row_count;
    uint8_t toys[TOY_ROWS][TOY_COLUMNS]; /* each a ToyKind, from the top row down */
    int corks;                           /* that a bear may have in the air at once */
    int multiplier;                      /* the most that it can rise to */
    int drop_row_count;
    uint8_t drops[TOY_ROWS][TOY_COLUMNS]; /* each a PickupKind, carried by the toy in that place */
    Reserves reserves;
} Wave;

/* Not counting its reserves. */
int wave_toy_count(const Wave *wave);

bool wave_has_reserves(const Wave *wave);

/* The same wave, with its reserves in place of its first toys, and none left to come. */
Wave wave_of_reserves(const Wave *wave);

/* Whether it has drops, a multiplier, more corks than one, or reserves, who may bring drops. */
bool wave_is_armed(const Wave *wave);

/* Whether it is only ranks of plain toys and bombs that march, against one cork. */
bool wave_is_plain(const Wave *wave);

/* Where the toy in that place starts. */
Point wave_place(const Wave *wave, int row, int column);

#endif
