/* The kinds of pot, as rows of a table. */
#ifndef GAMES_BEARS_POT_KINDS_H
#define GAMES_BEARS_POT_KINDS_H

#include <stdbool.h>

#include "draw/picture.h"

typedef enum {
    POT_HONEY,
    POT_PEPPER,
    POT_JAM,
    POT_CLOCK,
    POT_KIND_COUNT,
} PotKind;

typedef struct {
    const char *name;
    char letter;     /* in a level's hand */
    Picture picture; /* from full to empty */
    float range;     /* as a share of the level's lure */
    float pull;      /* as a share of LURE_PULL */
    float haste;     /* the top speed of a bear that smells it, as a share of its own pace */
    int stick_ticks; /* that a bear which treads in it stays stuck, once it has been let go */
    int delay_ticks; /* that it goes on by itself, once it has been let go */
    bool repels, is_edible;
} KindOfPot;

extern const KindOfPot POT_KINDS[POT_KIND_COUNT];

/* POT_KIND_COUNT if it stands for none. */
PotKind pot_kind_of_letter(char letter);

#endif
