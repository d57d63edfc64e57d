/* The numbers that decide how Toy Invaders plays, in pixels and ticks.
 * Stored replays rely on them: to vary one, make it a key of the level. */
#ifndef GAMES_INVADERS_TUNING_H
#define GAMES_INVADERS_TUNING_H

enum {
    FIELD_LEFT = 200,
    FIELD_RIGHT = 1080,
    FIELD_TOP = 84,
    FIELD_MIDDLE = (FIELD_LEFT + FIELD_RIGHT) / 2,
    FLOOR_Y = 668,
    CLASSIC_BACKDROPS = 3, /* then one for each chapter of the campaign */
    BACKDROP_COUNT = 8,

    TOY_ROWS = 5,
    TOY_COLUMNS = 11,
    TOY_COUNT = TOY_ROWS * TOY_COLUMNS,
    TOY_WIDTH = 44,
    TOY_HEIGHT = 40,
    TWIN_WIDTH = TOY_WIDTH / 2, /* of each small doll */
    TWIN_HEIGHT = 28,
    COLUMN_PITCH = 56,
    ROW_PITCH = 46,
    MARCH_DROP = 22,
    MIN_STRIDE_TICKS = 3, /* or the last toy would outrun the bear */
    MIN_BEAT_TICKS = 8,
    BEAT_NOTES = 4,
    GLIDE_STRIDE = 56, /* the travel between two beats, in a formation that does not march */

    WARNING_TICKS = 48,    /* before a toy's own attack */
    LOWEST_ATTACK_Y = 460, /* from any lower, a bear would have no time to get away */
    MARK_Y = FLOOR_Y - 24, /* what an aimed attack aims at: a bear's middle */
    KNIGHT_SHIELD_CORKS = 3,
    FROG_SIGHT = 110,
    FROG_HOP = 54,
    TINKER_MENDS = 3,
    MENDED_DAZE_TICKS = 120, /* for which a mended toy keeps to its first act */
    TOP_CORK_TICKS = 70,     /* of spinning, that each cork costs a top */

    BLAST_RADIUS = 78, /* of the bite that a bomb takes from a shield */
    BOMB_FUSE_TICKS = 9,

    SHIELD_COUNT = 4,
    SHIELD_WIDTH = 96,
    SHIELD_HEIGHT = 64,
    SHIELD_PITCH = 196,
    SHIELD_TOP = 520,

    BEAR_SIZE = 64,
    BEAR_BODY_WIDTH = 38, /* less than its picture, so that a near miss is a miss */
    BEAR_BODY_HEIGHT = 46,
    BEAR_SPEED = 6,
    BEAR_LEFTMOST = FIELD_LEFT + TOY_WIDTH / 2,
    BEAR_RIGHTMOST = FIELD_RIGHT - TOY_WIDTH / 2,
    MUZZLE_Y = FLOOR_Y - BEAR_SIZE,
    RELOAD_TICKS = 14,
    TRIGGER_TICKS = 8, /* a press this early still counts */
    FIRST_LIVES = 3,
    EXTRA_LIFE_SCORE = 1500,
    STAR_ACCURACY = 70, /* percent */
    RESCUE_REACH = 64,  /* from a fallen bear to the friend who helps it up */
    RESCUE_TICKS = 40,
    DOWN_TICKS = 600, /* and then it spends a life to get up alone */

    MAX_CORKS = 48, /* of both bears */
    MOST_CORKS_EACH = 4,
    CORK_NOSE_LENGTH = 3, /* the part of its length that a tick's flight does not cover */
    QUICK_RELOAD_TICKS = 7,
    QUICK_SPARE_CORKS = 2,
    CORK_PIERCES = 2,
    CORK_BOUNCES = 2,
    DROP_SPEED = 3,
    WEAPON_TICKS = 480,
    KEY_TICKS = 240,
    HITS_PER_MULTIPLE = 4,
    MOST_MULTIPLIER = 9,

    SHOT_WIDTH = 8,
    SHOT_LENGTH = 18,
    SLOWEST_FALL = 1,
    FAIR_DODGE_TICKS = 24, /* a quarter of a second to see a shot, and time to cross under it */
    MAX_TOY_SHOTS = 3,
    AIMED_ONE_IN = 3, /* of the toys' shots */
    AIMED_PERCENT = 100 / AIMED_ONE_IN,
    MAX_FALLING = 16, /* the toys' shots, then cogs, pellets and rebounds */
    CLASH_POINTS = 5,

    FLYER_WIDTH = 88,
    FLYER_HEIGHT = 44,
    FLYER_Y = 110,
    FLYER_SPEED = 3,
    FLYER_EVERY_TICKS = 1500,
    FLYER_MIN_TOYS = 8,

    BANNER_TICKS = 100,
    HURT_TICKS = 70,
    SAFE_TICKS = 120,
    CHEER_TICKS = 80,
};

#endif
