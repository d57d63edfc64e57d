/* The numbers that decide how Bumper Bears plays, in pixels and ticks. Changing one changes
 * the rules: raise `rules_version` in bears.c. */
#ifndef GAMES_BEARS_TUNING_H
#define GAMES_BEARS_TUNING_H

enum {
    HONEY_TICKS = 120,
    FUSE_TICKS = 60,
    BLAST_GROW_TICKS = 12,
    BLAST_HOLD_TICKS = 36,
    BLAST_SHRINK_TICKS = 12,
    BLAST_TICKS = BLAST_GROW_TICKS + BLAST_HOLD_TICKS + BLAST_SHRINK_TICKS,
    SQUASH_TICKS = 12,
    POINTS_PER_LINK = 10, /* the nth bear of a chain scores n times this */
    CHAIN_FOR_A_POT = 15,
};

#define LURE_RANGE 330.0f
#define LURE_PULL 0.11f      /* added to a bear's velocity each tick */
#define HUNGRY_HASTE 1.25f   /* a lured bear's top speed, as a share of its own pace */
#define PACE_RECOVERY 0.03f  /* how quickly a bumped bear gets back to its own pace */
#define BLAST_PER_SIZE 1.25f /* a blast's radius, as a share of the bear's width */

#endif
