/* Bumper Bears as a Game. */
#include "games/bears/bears.h"

#include "core/array.h"
#include "games/bears/bot.h"
#include "games/bears/camera.h"
#include "games/bears/draw.h"
#include "games/bears/draw_boss.h"
#include "games/bears/draw_furniture.h"
#include "games/bears/draw_machines.h"
#include "games/bears/draw_panel.h"
#include "games/bears/hash.h"
#include "games/bears/kit.h"
#include "games/bears/level_format.h"
#include "games/bears/made_levels.h"
#include "games/bears/rules.h"
#include "games/bears/story.h"
#include "games/bears/touch.h"
#include "games/bears/trophies.h"
#include "games/bears/xray.h"
#include "sim/trial.h"

static const Picture CARD = {"cards/bears", 1, 1, 180, 180};
static const Picture STAMPEDE_CARD = {"cards/stampede", 1, 1, 180, 180};

static const int CROWDS[] = {MIN_CROWD, 200,   500,   1000,   2000,     5000,
                             10000,     20000, 50000, 100000, MAX_CROWD};
static const Dial CROWD = {"bears", "Bears",          "How many bears?",
                           CROWDS,  COUNT_OF(CROWDS), USUAL_CROWD};

static const Tip STAMPEDE_TIPS[] = {
    {&PICTURE_EXPLOSION, 3, "Start a wave",
     "Press {action} to light a bear, and watch the blasts cross the room. Pots never run out."},
    {&PICTURE_BEAR, FACE_HAPPY, "Zoom",
     "From the whole room down to faces: use the wheel, - and =, or the shoulder buttons."
     "{by touch}From the whole room down to faces: pinch with two fingers."},
    {&PICTURE_PAW, 1, "Pan",
     "Take the paw to an edge, or drag the floor while holding {second}."
     "{by touch}Drag the floor with two fingers."},
    {&BEARS_POT_PICTURE, 0, "Gather the strays",
     "Nine in ten is the quota. Hold {action} to lure the rest, and use as few pots as you can."},
    {&PICTURE_BEAR, FACE_CHEERING, "Choose the crowd",
     "Anything from 100 bears to 200,000. The room grows to fit. Pause to change it."},
    {&BEARS_BLOCK_PICTURE, 0, "Count the tests",
     "A grid pairs each bear only with its neighbours. F3 counts the pairs; X-ray shows the "
     "cells."},
};

const Mode BEARS_MODES[BEARS_MODE_COUNT] = {
    [BEARS_STORY] = {"story", "Story", "Sixty levels and six bosses, from nursery to rooftop.",
                     .pack = "bears/story", .edition = 1, .takes_two = true, .level_count = 60,
                     .chapters = BEARS_CHAPTERS, .chapter_count = ROOM_COUNT,
                     .ending = &BEARS_ENDING},
    [BEARS_RUSH] = {"rush", "Rush", "150 seconds, with bears pouring in and pots refilling.",
                    .pack = "bears/rush", .edition = 1, .is_shuffled = true},
    [BEARS_DAILY] = {"daily", "Daily", "One new level a day, the same for everyone.",
                     .make_levels = bears_make_daily, .is_daily = true, .edition = 1},
    [BEARS_VERSUS] = {"versus", "Versus", "Two paws, one room. Steal chains for the higher score.",
                      .pack = "bears/versus", .is_shuffled = true, .is_unscored = true,
                      .is_two_players = true},
    [BEARS_STAMPEDE] = {"stampede", "Stampede",
                        "Clear up to 200,000 bears, with as few pots as you can.",
                        .make_levels = bears_make_stampede, .dial = &CROWD, .is_unscored = true,
                        .card = &STAMPEDE_CARD, .tips = STAMPEDE_TIPS,
                        .tip_count = COUNT_OF(STAMPEDE_TIPS)},
};

static const Tip TIPS[] = {
    {&PICTURE_PAW, 0, "Choose a spot",
     "Move the paw with {move}. Look for where the bears will gather."
     "{by touch}Look for where the bears will gather. The pot goes just above your finger."},
    {&BEARS_POT_PICTURE, 0, "Hold to lure",
     "Hold {action} to set down honey. Bears inside the dots come for it, until it runs out."},
    {&PICTURE_BEAR, FACE_ALARMED, "Let go to light",
     "The marked bear is lit. It bursts on the first bear it touches."},
    {&PICTURE_EXPLOSION, 3, "Make a chain",
     "Any bear that a blast touches bursts too. Each scores 10 more than the last."},
    {&PICTURE_BEAR, FACE_CHEERING, "Earn a pot back",
     "You have only a few pots, but in most levels a long chain earns one more."},
    {&PICTURE_STAR, 1, "Meet the quota",
     "The quota wins one star, and bigger catches two or three. Then {second} finishes early."
     "{by touch}The quota wins one star, and bigger catches two or three. Finish ends it early."},
    {&PICTURE_PAW, 1, "Keep it in reach",
     "A paw with a ring lights only a bear inside it. Keep holding, and move the paw to that "
     "bear."},
    {&BEARS_HAT_PICTURE, 0, "Light the hat",
     "Only a bear in a hat can be lit. It ignores pots, so lure the crowd across its path."},
    {&BEARS_POT_PICTURE, 1, "Feed the fire",
     "When the dial by your paw fills, set down a pot beside the blasts to pull more bears in."},
    {&PICTURE_EXPLOSION, 4, "Steal a chain",
     "In Versus, burst a bear against your rival's blasts. They turn yours, and so does the "
     "count."},
    {&BEAR_KINDS[BEAR_BIG].picture, 0, "Big",
     "Heavy and slow to turn, with a huge blast that can bridge a gap."},
    {&BEAR_KINDS[BEAR_ROCKET].picture, 0, "Rocket",
     "Once caught, it flies the way its arrow points, leaving a trail of small blasts."},
    {&BEAR_KINDS[BEAR_KNIGHT].picture, 0, "Knight",
     "The first blast only knocks its helmet off, unless it is the one that you light."},
    {&BEAR_KINDS[BEAR_SLEEPY].picture, 0, "Sleepy",
     "Stays put and ignores honey until it is bumped. A row of them is a fuse."},
    {&BEAR_KINDS[BEAR_SHY].picture, 0, "Shy",
     "Runs away from honey. Herd it into a corner, or into the others."},
    {&BEAR_KINDS[BEAR_NESTING].picture, 0, "Nesting",
     "Bursts into two smaller bears. They count too, once the smoke has cleared."},
    {&BEAR_KINDS[BEAR_CUB].picture, 0, "Cub",
     "Spare it! Each one caught costs a star. It looks alarmed when the chain would reach it."},
    {&BEAR_KINDS[BEAR_GRUMP].picture, 0, "Grump",
     "Charges at your pot from anywhere, and eats it. Let go just before it gets there."},
    {&BEARS_BLOCK_PICTURE, 0, "Toy blocks",
     "Bears bounce off them, but blasts and Rockets go over."},
    {&BEARS_BUMPER_PICTURE, 0, "Bumpers", "They kick bears away, and break up a crowd."},
    {&BEARS_FORT_PICTURE, 0, "Cardboard forts",
     "Walls that blasts bite holes in. Let out whoever is inside."},
    {&BEARS_BELT_ICON, 0, "Belts",
     "They carry any bear, even one that is asleep or lit. Look for where they end."},
    {&BEARS_FAN_ICON, 0, "Fans",
     "A draught turns bears and hurries them on. Heavy bears feel it least."},
    {&BEARS_DOOR_ICON, 0, "Doors",
     "The lamps count down. A bear in the doorway holds it open, and blasts go over."},
    {&BEARS_SLIDER_ICON, 0, "Sliders",
     "They go to and fro, and shove bears into a row ahead of them."},
    {&POT_KINDS[POT_PEPPER].picture, 0, "Pepper",
     "Choose a pot with {second}. Pepper drives bears away: pack them against a wall."},
    {&POT_KINDS[POT_JAM].picture, 0, "Jam",
     "Holds any bear, even in a hat, for four seconds more. Pin a fuse, or keep Cubs safe."},
    {&POT_KINDS[POT_CLOCK].picture, 0, "Clock",
     "Lures for two seconds after you let go. The bear that you light bursts when it rings."},
    {&BEARS_WEAK_SPOT_PICTURE, 0, "Bosses",
     "Reach the target with a blast. A hit wins the pot back, and pots left win stars."},
    {&BEARS_POT_PICTURE, 3, "Keep a chain going",
     "Set down the next pot before the last blast fades, and the chain counts on."},
};

static void start(void *state, void *stage, uint32_t seed)
{
    bears_start(state, stage, seed);
}

static void step(void *state, void *stage, Input input, Events *events)
{
    bears_step(state, stage, input, events);
}

static Status status(const void *state, const void *stage)
{
    return bears_status(state, &((const BearsStage *)stage)->level);
}

static Hash hash(const void *state, const void *stage)
{
    return bears_hash(state, stage);
}

static Hash sample_hash(const void *state, const void *stage)
{
    return bears_sample_hash(state, stage);
}

static View view(const void *state, const void *stage, float blend)
{
    return bears_view(state, &((const BearsStage *)stage)->level, blend);
}

static void draw(const void *state, const void *stage, const Look *look, DrawList *list)
{
    bears_draw(state, stage, look, list);
}

static void draw_panel(const void *state, const void *stage, const Look *look, DrawList *list)
{
    bears_draw_panel(state, stage, look, list);
}

static void xray(const void *state, const void *stage, Xray *shapes)
{
    bears_xray(state, stage, shapes);
}

static Controls bot(const void *state, void *stage, Bot *memory)
{
    return bears_bot(state, stage, memory);
}

static int caught(const void *state)
{
    return ((const Bears *)state)->caught;
}

static const Habit HABITS[] = {
    {"potter", {CAMERA_LEFT, CAMERA_TOP, CAMERA_WIDTH, CAMERA_HEIGHT}, .is_wild = true}};

static const Yardstick YARDSTICK = {HABITS, COUNT_OF(HABITS), "catch", caught,
                                    .is_won_by_mark = true};

const Game BEARS_GAME = {
    .id = "bears",
    .title = "Bumper Bears",
    .rules_version = 2,
    .modes = BEARS_MODES,
    .mode_count = BEARS_MODE_COUNT,
    .level_format = &BEARS_LEVEL_FORMAT,
    .kit = &BEARS_KIT,
    .touch = &BEARS_TOUCH,
    .card = &CARD,
    .blurb = "Lure the bears with honey, light one, and catch the rest in the chain.",
    .tips = TIPS,
    .tip_count = COUNT_OF(TIPS),
    .trophies = &BEARS_TROPHIES,
    .show_level = 8,
    .open = bears_open_stage,
    .close = bears_close_stage,
    .start = start,
    .step = step,
    .status = status,
    .hash = hash,
    .sample_hash = sample_hash,
    .view = view,
    .draw = draw,
    .draw_panel = draw_panel,
    .xray = xray,
    .bot = bot,
    .yardstick = &YARDSTICK,
};
