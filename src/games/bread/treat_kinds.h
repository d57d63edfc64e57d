/* The picnic food that drops from squashed tomatoes, and what a level says about it. */
#ifndef GAMES_BREAD_TREAT_KINDS_H
#define GAMES_BREAD_TREAT_KINDS_H

#include "games/bread/tuning.h"
#include "sim/drops.h"

typedef enum {
    TREAT_NONE,
    TREAT_CHEESES,
    TREAT_BAGUETTE,
    TREAT_JAM,
    TREAT_PEAS,
    TREAT_NAPKIN,
    TREAT_HONEY,
    TREAT_TOAST,
    TREAT_FIZZ,
    TREAT_LIFE,
    TREAT_MAGNET,
    TREAT_TIMER,
    TREAT_SWEET,
    TREAT_LOLLIPOP,
    TREAT_CUPCAKE,
    TREAT_SHOWER,
    TREAT_LUCKY_DIP,
    TREAT_CROUTON,
    TREAT_CHILLI,
    TREAT_ICE,
    TREAT_SOFT,
    TREAT_CLOUD,
    TREAT_PICKLE,
    TREAT_ANTS,
    TREAT_SPONGE,
    TREAT_KIND_COUNT,
} TreatKind;

/* How a level's file spells each, in the same order. */
#define TREAT_LETTERS ".cbjpnhtxlm+123g?kfiwdzar"

typedef struct {
    uint8_t cells[LAYOUT_CELLS]; /* the TreatKind that each piece hides */
    int row_count;               /* nothing is hidden below these */
    int every; /* unless 0, each time this many are squashed one drops by chance */
    bool has_combo;
    char introduced[TREAT_KIND_COUNT +
                    1]; /* the letters of those that get a card as they first fall */
} TreatPlan;

extern const Picture BREAD_TREAT_PICTURE; /* a frame for each kind but TREAT_NONE */

/* By TreatKind. A row's `is_bad` says whether to dodge it. */
extern const DropKinds TREAT_KINDS;

/* What it does, in a line. */
const char *treat_rule(TreatKind kind);

#endif
