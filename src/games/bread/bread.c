/* Bread and Cheese as a Game. */
#include "games/bread/bread.h"

#include <stdlib.h>

#include "core/array.h"
#include "games/bread/bot.h"
#include "games/bread/daily.h"
#include "games/bread/draw.h"
#include "games/bread/draw_bats.h"
#include "games/bread/draw_panel.h"
#include "games/bread/draw_pieces.h"
#include "games/bread/hash.h"
#include "games/bread/importer.h"
#include "games/bread/kit.h"
#include "games/bread/level_format.h"
#include "games/bread/raider_kinds.h"
#include "games/bread/rules.h"
#include "games/bread/story.h"
#include "games/bread/touch.h"
#include "games/bread/trophies.h"
#include "games/bread/xray.h"
#include "sim/trial.h"

static const Picture CARD = {"cards/bread", 1, 1, 180, 180};
static const Picture TIP_PICTURE = {"bread/tips", 3, 1, 48, 48};

enum {
    TIP_TOASTED,
    TIP_ROUND_DROP,
    TIP_SQUARE_DROP,
};

static const Mode MODES[] = {
    {"picnic", "Picnic", "One layout after another, on three lives. How far can you get?",
     .pack = "bread/layouts", .level_count = BREAD_LAYOUT_COUNT, .path = &MODES[1], .edition = 1,
     .takes_two = true},
    {"layouts", "Layouts", "One layout at a time. Each life you keep is a star.",
     .pack = "bread/layouts", .level_count = BREAD_LAYOUT_COUNT, .chapters = BREAD_CHAPTERS,
     .chapter_count = BREAD_CHAPTER_COUNT, .ending = &BREAD_ENDING, .edition = 1,
     .takes_two = true},
    {"daily", "Daily", "A new layout every day, the same for everyone.",
     .make_levels = bread_make_daily, .is_daily = true},
};

static const Tip TIPS[] = {
    {&PICTURE_BAT, 0, "Keep the cheese up",
     "Move with {move} and serve with {action}. The bread's ends send it wide."},
    {&BREAD_TOMATO_PICTURE, 0, "Squash the tomatoes",
     "Each scores 20. The last few are ripe: every return bursts some."},
    {&TIP_PICTURE, TIP_TOASTED, "Toast the cheese",
     "Every fifth return ploughs through tomatoes. Swing upwards to add pace."},
    {&TIP_PICTURE, TIP_ROUND_DROP, "Catch the round drops",
     "A tag shows what a tomato will drop. Round ones help; their time left is on the left."},
    {&TIP_PICTURE, TIP_SQUARE_DROP, "Dodge the square ones",
     "They shrink or freeze the bread, hurry the cheese, or hide the tomatoes."},
    {&BREAD_TREAT_PICTURE, TREAT_CHEESES - 1, "Build a combo",
     "Every three squashed between returns raise their points, up to four times."},
    {&PICTURE_TANGERINE, 2, "Mind the tangerines",
     "Your score wakes them. A nip costs 10; hit one with the cheese to earn 10."},
    {&BREAD_PEPPER_PICTURE, 2, "Dodge the pepper",
     "Harmless until it turns spiky. Then it costs a life, or earns 50 if the cheese hits it."},
    {&BREAD_LOAF_PICTURE, 0, "Corner the loaf",
     "One comes every 1,000 points. Herd it to a side wall for an extra life."},
    {&BREAD_PIECES_PICTURE, CELL_TOMATO_3, "Wear down tough ones",
     "Some tomatoes take two, three or four hits, or one from toasted cheese."},
    {&BREAD_PIECES_PICTURE, CELL_CROCKERY, "Play round the crockery",
     "It never breaks, and need not be cleared. Bounce the cheese off it."},
    {&BREAD_PIECES_PICTURE, CELL_POPCORN, "Set off the popcorn",
     "It squashes everything that touches it, however tough, and lights more popcorn."},
    {&BREAD_PIECES_PICTURE, CELL_CABBAGE_2, "Finish each cabbage",
     "Its crosses are the hits that it needs. Left for six seconds, it gains one, up to three."},
    {&BREAD_PIECES_PICTURE, CELL_DOUGH, "Break the dough early",
     "Buns rise in the gaps round it, so hit it while it is hemmed in."},
    {&BREAD_PIECES_PICTURE, CELL_CRACKER, "Toast the crackers",
     "Only toasted cheese breaks one. They need not be cleared."},
    {&BREAD_PIECES_PICTURE, CELL_JELLY, "Watch the jelly",
     "The cheese comes off it at any angle. Toasted cheese melts it."},
    {&BREAD_PIECES_PICTURE, CELL_SNAIL_RIGHT, "Lead the snails",
     "They crawl along their row, and turn at whatever they meet."},
    {&RAIDERS[RAIDER_WASP].picture, 0, "Shoo the Wasp Queen",
     "Only cheese hurts a boss. It marks its lanes, and strikes as you return the cheese."},
    {&RAIDERS[RAIDER_GULL].picture, 0, "Duck Captain Gull",
     "His lane is wide. Hit him as he lines up, for the cheese passes him once he dives."},
    {&RAIDERS[RAIDER_ANT].picture, 0, "Unseat the Ant King",
     "Hit him when he lifts his lid, or use toasted cheese. Move up or down from his ants."},
    {&RAIDERS[RAIDER_PEPPER].picture, 0, "Cool the Great Pepper",
     "It shrinks as you hit it. Flames come from above and the side: keep out of the red lanes."},
};

static const Tip FRIEND_TIP = {
    &BREAD_BATS_PICTURE, RYE_BAT_FRAME, "Half the blanket each",
    "Two players take turns to serve, and share their lives, score and drops."};

static void start(void *state, void *stage, uint32_t seed)
{
    bread_start(state, stage, seed);
}

static void step(void *state, void *stage, Input input, Events *events)
{
    bread_step(state, stage, input, events);
}

static Status status(const void *state, const void *stage)
{
    return bread_status(state, stage);
}

static Hash hash(const void *state, const void *stage)
{
    (void)stage;
    return bread_hash(state);
}

static void draw(const void *state, const void *stage, const Look *look, DrawList *list)
{
    bread_draw(state, stage, look, list);
}

static void draw_panel(const void *state, const void *stage, const Look *look, DrawList *list)
{
    bread_draw_panel(state, stage, look, list);
}

static void xray(const void *state, const void *stage, Xray *shapes)
{
    (void)stage;
    bread_xray(state, shapes);
}

static Controls bot(const void *state, void *stage, Bot *memory)
{
    (void)stage;
    return bread_bot(state, memory);
}

static int lives(const void *state)
{
    return ((const Bread *)state)->lives;
}

static const Habit HABITS[] = {
    {"stand",
     {FIELD_LEFT + 80, BAT_START_Y, FIELD_RIGHT - FIELD_LEFT - 160, 1},
     .spot_count = 9,
     .hold_ticks = {1, 5},
     .rest_ticks = {10, 90}},
    {"sweep",
     {FIELD_LEFT, BAT_START_Y, FIELD_RIGHT - FIELD_LEFT, 1},
     .hold_ticks = {1, 5},
     .rest_ticks = {10, 90},
     .sway_width = {300, 960},
     .sway_ticks = {90, 300}},
    {"scrub",
     {FIELD_LEFT, BAT_LOWEST_Y, FIELD_RIGHT - FIELD_LEFT, 1},
     .hold_ticks = {1, 5},
     .rest_ticks = {10, 90},
     .sway_width = {500, 960},
     .sway_ticks = {20, 90}},
    /* With the button down for peas, and high up, where the cheese has had least room to stray. */
    {"hose",
     {FIELD_LEFT, BAT_HIGHEST_Y, FIELD_RIGHT - FIELD_LEFT, 1},
     .hold_ticks = {40, 120},
     .rest_ticks = {1, 3},
     .sway_width = {400, 960},
     .sway_ticks = {20, 90}},
};

static const Yardstick YARDSTICK = {HABITS, COUNT_OF(HABITS), "lives", .mark = lives};

const Game BREAD_GAME = {
    .id = "bread",
    .title = "Bread and Cheese",
    .level_word = "layout",
    .rules_version = 2,
    .modes = MODES,
    .mode_count = COUNT_OF(MODES),
    .level_format = &BREAD_LEVEL_FORMAT,
    .kit = &BREAD_KIT,
    .touch = &BREAD_TOUCH,
    .importer = &BREAD_IMPORTER,
    .card = &CARD,
    .blurb = "Bat the cheese at the tomatoes, and try not to wake the tangerines.",
    .tips = TIPS,
    .tip_count = COUNT_OF(TIPS),
    .friend_tip = &FRIEND_TIP,
    .trophies = &BREAD_TROPHIES,
    .show_level = 3,
    .open = bread_open,
    .close = free,
    .start = start,
    .step = step,
    .status = status,
    .hash = hash,
    .draw = draw,
    .draw_panel = draw_panel,
    .xray = xray,
    .bot = bot,
    .yardstick = &YARDSTICK,
};
