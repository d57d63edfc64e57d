#include "games/bread/treat_kinds.h"

#include "core/tick_clock.h"

enum {
    SECOND = TICKS_PER_SECOND
};

/* Of each family, only the latest is held. */
enum {
    FAMILY_LENGTH = 1,
    FAMILY_PACE,
    FAMILY_BITE,
    FAMILY_PULL,
};

const Picture BREAD_TREAT_PICTURE = {"bread/treats", 8, 3, 40, 40};

static const DropKind ROWS[TREAT_KIND_COUNT] = {
    [TREAT_NONE] = {.name = "Nothing"},
    [TREAT_CHEESES] = {"More cheeses", &BREAD_TREAT_PICTURE, .frame = 0},
    [TREAT_BAGUETTE] = {"Baguette", &BREAD_TREAT_PICTURE, .frame = 1, .ticks = 20 * SECOND,
                        .family = FAMILY_LENGTH},
    [TREAT_JAM] = {"Jam", &BREAD_TREAT_PICTURE, .frame = 2, .ticks = 15 * SECOND},
    [TREAT_PEAS] = {"Pea shooter", &BREAD_TREAT_PICTURE, .frame = 3, .ticks = 10 * SECOND},
    [TREAT_NAPKIN] = {"Napkin", &BREAD_TREAT_PICTURE, .frame = 4, .ticks = 12 * SECOND},
    [TREAT_HONEY] = {"Honey", &BREAD_TREAT_PICTURE, .frame = 5, .ticks = 12 * SECOND,
                     .family = FAMILY_PACE},
    [TREAT_TOAST] = {"Toast", &BREAD_TREAT_PICTURE, .frame = 6, .ticks = 6 * SECOND,
                     .family = FAMILY_BITE},
    [TREAT_FIZZ] = {"Fizzy pop", &BREAD_TREAT_PICTURE, .frame = 7, .ticks = 10 * SECOND,
                    .family = FAMILY_BITE},
    [TREAT_LIFE] = {"Heart", &BREAD_TREAT_PICTURE, .frame = 8},
    [TREAT_MAGNET] = {"Magnet", &BREAD_TREAT_PICTURE, .frame = 9, .ticks = 20 * SECOND,
                      .family = FAMILY_PULL},
    [TREAT_TIMER] = {"Egg timer", &BREAD_TREAT_PICTURE, .frame = 10},
    [TREAT_SWEET] = {"Sweet", &BREAD_TREAT_PICTURE, .frame = 11},
    [TREAT_LOLLIPOP] = {"Lollipop", &BREAD_TREAT_PICTURE, .frame = 12},
    [TREAT_CUPCAKE] = {"Cupcake", &BREAD_TREAT_PICTURE, .frame = 13},
    [TREAT_SHOWER] = {"Sweet jar", &BREAD_TREAT_PICTURE, .frame = 14},
    [TREAT_LUCKY_DIP] = {"Lucky dip", &BREAD_TREAT_PICTURE, .frame = 15},
    [TREAT_CROUTON] = {"Crouton", &BREAD_TREAT_PICTURE, .frame = 16, .ticks = 12 * SECOND,
                       .family = FAMILY_LENGTH, .is_bad = true},
    [TREAT_CHILLI] = {"Chilli", &BREAD_TREAT_PICTURE, .frame = 17, .ticks = 10 * SECOND,
                      .family = FAMILY_PACE, .is_bad = true},
    [TREAT_ICE] = {"Ice lolly", &BREAD_TREAT_PICTURE, .frame = 18, .ticks = 1 * SECOND,
                   .is_bad = true},
    [TREAT_SOFT] = {"Soft cheese", &BREAD_TREAT_PICTURE, .frame = 19, .ticks = 8 * SECOND,
                    .family = FAMILY_BITE, .is_bad = true},
    [TREAT_CLOUD] = {"Dark cloud", &BREAD_TREAT_PICTURE, .frame = 20, .ticks = 8 * SECOND,
                     .is_bad = true},
    [TREAT_PICKLE] = {"Pickle", &BREAD_TREAT_PICTURE, .frame = 21, .ticks = 8 * SECOND,
                      .is_bad = true},
    [TREAT_ANTS] = {"Ants", &BREAD_TREAT_PICTURE, .frame = 22, .ticks = 15 * SECOND,
                    .family = FAMILY_PULL, .is_bad = true},
    [TREAT_SPONGE] = {"Sponge", &BREAD_TREAT_PICTURE, .frame = 23, .is_bad = true},
};

const DropKinds TREAT_KINDS = {ROWS, TREAT_KIND_COUNT};

const char *treat_rule(TreatKind kind)
{
    static const char *const rules[TREAT_KIND_COUNT] = {
        [TREAT_CHEESES] = "Two more cheeses. Only the last one to fall costs a life.",
        [TREAT_BAGUETTE] = "The bread grows by half.",
        [TREAT_JAM] = "Cheese sticks to the bread. Line it up, then let go with {action}.",
        [TREAT_PEAS] = "Hold {action} to shoot peas.",
        [TREAT_NAPKIN] = "It lies across the floor, and the cheese bounces off it.",
        [TREAT_HONEY] = "The cheese slows down.",
        [TREAT_TOAST] = "The cheese ploughs through tomatoes, and breaks crackers.",
        [TREAT_FIZZ] = "Whatever the cheese hits, it hits its neighbours too.",
        [TREAT_LIFE] = "One more life.",
        [TREAT_MAGNET] = "Good drops drift towards the bread.",
        [TREAT_TIMER] = "The good things that you hold start their time again.",
        [TREAT_SWEET] = "Worth 50 points.",
        [TREAT_LOLLIPOP] = "Worth 100 points.",
        [TREAT_CUPCAKE] = "Worth 250 points.",
        [TREAT_SHOWER] = "It rains sweets. Mind the cheese while you chase them!",
        [TREAT_LUCKY_DIP] = "It could be anything, good or bad.",
        [TREAT_CROUTON] = "The bread shrinks. Dodge square drops!",
        [TREAT_CHILLI] = "The cheese speeds up. Dodge square drops!",
        [TREAT_ICE] = "The bread freezes for a second. Dodge square drops!",
        [TREAT_SOFT] = "Every other hit does nothing. Dodge square drops!",
        [TREAT_CLOUD] = "It hides the tomatoes. Dodge square drops!",
        [TREAT_PICKLE] = "The cheese bounces any which way. Dodge square drops!",
        [TREAT_ANTS] = "They carry bad drops towards the bread.",
        [TREAT_SPONGE] = "It wipes away all that you hold. Dodge square drops!",
    };
    return rules[kind];
}
