/* The numbers that decide how Bread and Cheese plays, in pixels and ticks.
 * Stored replays rely on them: to vary one, make it a key of the level. */
#ifndef GAMES_BREAD_TUNING_H
#define GAMES_BREAD_TUNING_H

enum {
    FIELD_LEFT = 160,
    FIELD_RIGHT = 1120,
    FIELD_TOP = 84,
    FIELD_FLOOR = 720,
    FIELD_MIDDLE = (FIELD_LEFT + FIELD_RIGHT) / 2,

    LAYOUT_TOP = 124,
    LAYOUT_COLUMNS = 16, /* the most, and the usual number */
    LAYOUT_ROWS = 18,    /* the most */
    FEWEST_COLUMNS = 4,
    USUAL_ROWS = 8, /* also the fewest */
    LAYOUT_CELLS = LAYOUT_COLUMNS * LAYOUT_ROWS,
    CELL_WIDTH = 60, /* on the usual grid */
    CELL_HEIGHT = 40,

    BAT_WIDTH = 128,
    BAT_HEIGHT = 32,
    BAT_HIGHEST_Y = 520, /* leaves room for the cheese under the lowest row */
    BAT_LOWEST_Y = 690,
    BAT_START_Y = 640,
    BAT_HURT_TICKS = 24,
    BAT_BUMP_TICKS = 10, /* touches closer together than this are one return */

    MAX_CHEESES = 8,
    CHEESE_RADIUS = 14,
    RETURNS_TO_TOAST = 5,
    RESTLESS_TICKS = 180, /* among walls and crockery for this long, its bounces start to vary */
    STRAY_TICKS = 720,    /* ... and after this long it comes back to the bat */

    RIPE_TOMATOES = 6, /* with this few left, each return bursts one */
    RIPE_TICKS = 3600, /* ... as it does once a layout has taken this long */
    MOST_RIPE = 40,
    MOST_BURSTS = 8,

    HEAL_TICKS = 360, /* a cabbage left alone for this long gains a hit */
    FUSE_TICKS = 6,   /* from one popcorn to the next */
    ELBOW_ROOM = 6,   /* no snail or bun comes closer than this to a cheese */

    TANGERINE_COUNT = 3,
    TANGERINE_RADIUS = 20,
    TANGERINE_FIRST_THRESHOLD = 100,
    TANGERINE_THRESHOLD_GAP = 150,
    TANGERINE_THRESHOLD_STEP = 300,
    TANGERINE_START_Y = 330,
    TANGERINE_WARNING_TICKS = 60,
    TANGERINE_REST_TICKS = 540,

    PEPPER_RADIUS = 18,
    PEPPER_HIGHEST_Y = 400,
    PEPPER_FIRST_THRESHOLD = 200,
    PEPPER_THRESHOLD_STEP = 100,
    PEPPER_WARNING_TICKS = 90,
    PEPPER_DEADLY_TICKS = 360,
    PEPPER_REST_TICKS = 600,

    LOAF_RADIUS = 18,
    LOAF_THRESHOLD_STEP = 1000,
    LOAF_TICKS = 480,
    LOAF_DART_GAP = 30,       /* this close to the bat's edge, it outruns the bat */
    LOAF_WARY_DISTANCE = 220, /* it flees a bat within this ... */
    LOAF_SAFE_DISTANCE = 260, /* ... and beyond this it makes for the open */

    FIRST_LIVES = 3,
    MAX_LIVES = 5,
    PAUSE_TICKS = 70, /* after a life is lost or a layout is cleared */

    BAGUETTE_WIDTH = 192,
    CROUTON_WIDTH = 80,
    BAT_GROWTH = 4,  /* in a tick */
    JAM_TICKS = 120, /* after which a stuck cheese lets go by itself */
    NAPKIN_TOP = 708,
    MAX_PEAS = 16,
    PEA_RADIUS = 6,
    PEA_RELOAD_TICKS = 20,
    SHOWER_TICKS = 180,
    SHOWER_GAP_TICKS = 15, /* between two sweets */
    COMBO_STEP = 3,        /* each time a cheese squashes this many between returns, points go up */
    MOST_COMBO = 4,

    SWEET_POINTS = 50,
    LOLLIPOP_POINTS = 100,
    CUPCAKE_POINTS = 250,
    TOMATO_POINTS = 20,
    TANGERINE_POINTS = 10,
    PEPPER_POINTS = 50,
    SPARE_LOAF_POINTS = 100,
};

#define BAT_TOP_SPEED 26.0f
#define BAT_FIRST_KEY_SPEED 5.0f
#define BAT_TOP_KEY_SPEED 15.0f
#define BAT_KEY_SPEED_UP 1.25f

#define CHEESE_SKIN 0.02f /* the gap left after a touch, which rounding cannot close */
#define CHEESE_USUAL_SPEED 8.0f
#define CHEESE_SLOWEST_SPEED 3.0f /* that a level may ask for */
#define CHEESE_FASTEST_SPEED 14.0f
#define CHEESE_STEEPEST_DEGREES 6.0f /* both from straight up or down */
#define CHEESE_FLATTEST_DEGREES 62.0f
#define CHEESE_SERVE_DEGREES 20.0f
#define RALLY_PACE_STEP 0.1f /* gained with each return */
#define RALLY_PACE_LIMIT 2.5f
#define SWING_PACE_SHARE 0.3f /* of the bat's speed into the cheese */
#define SWING_PACE_LIMIT 4.0f
#define SWING_PACE_FADE 0.03f

#define TREAT_SPEED 3.0f
#define TREAT_PULL_SPEED 3.0f     /* sideways, under a magnet or ants */
#define HONEY_PACE_SHARE (-0.35f) /* both of the level's speed */
#define CHILLI_PACE_SHARE 0.3f
#define TREAT_PACE_STEP 0.1f /* in a tick, so that neither comes as a jolt */
#define SPLIT_DEGREES 35.0f
#define PEA_SPEED 14.0f

#define TANGERINE_SPEED 1.5f
#define PEPPER_VELOCITY ((Vec2){1.4f, 0.7f})
#define LOAF_SPEED 4.0f

#endif
