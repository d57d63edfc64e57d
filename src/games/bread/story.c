#include "games/bread/story.h"

#include "core/array.h"
#include "games/bread/draw.h"
#include "games/bread/draw_pieces.h"
#include "games/bread/raider_kinds.h"

/* Frames of a bear, and of a raider. */
enum {
    WATCHING = 0,
    CHEERING = 2,
    HIDING = 3,

    AT_EASE = 0,
    ATTACKING = 2,
    BEATEN = 3,
};

static const Illustration ELEVENSES_TALE[] = {
    {&BREAD_ROOMS[BREAD_MORNING],
     .text = "The bears have packed bread, cheese and a few tomatoes. But somebody has sent for "
             "more tomatoes, and now there is nowhere to sit.",
     .figures = {{&BREAD_TOMATO_PICTURE, 0, {520, 400}, 80, -6},
                 {&BREAD_TOMATO_PICTURE, 1, {640, 400}, 80, 0},
                 {&BREAD_TOMATO_PICTURE, 0, {760, 400}, 80, 6},
                 {&BREAD_TOMATO_PICTURE, 0, {580, 315}, 80, -4},
                 {&BREAD_TOMATO_PICTURE, 0, {700, 315}, 80, 4},
                 {&BREAD_BEAR_PICTURE, WATCHING, {310, 370}, 210, -4},
                 {&BREAD_BEAR_PICTURE, HIDING, {970, 370}, 210, 4}}},
    {&BREAD_ROOMS[BREAD_MORNING],
     .text = "'Leave them to us,' say the bread and the cheese. 'But be quick. Something stripy "
             "has smelt the jam.'",
     .figures = {{&RAIDERS[RAIDER_WASP].picture, AT_EASE, {860, 260}, 240, 8},
                 {&PICTURE_BAT, 0, {450, 440}, 72, -6},
                 {&PICTURE_CHEESE, 0, {500, 310}, 72, 10}}},
};

static const Illustration HIGH_TEA_TALE[] = {
    {&BREAD_ROOMS[BREAD_AFTERNOON],
     .text = "'I was told there was plenty,' buzzes the Wasp Queen. 'By somebody spicy.' So the "
             "bears try again at teatime. A shadow circles over the cakes.",
     .figures = {{&RAIDERS[RAIDER_WASP].picture, BEATEN, {320, 400}, 180, -16},
                 {&BREAD_BEAR_PICTURE, WATCHING, {580, 390}, 210, 0},
                 {&RAIDERS[RAIDER_GULL].picture, AT_EASE, {890, 250}, 250, 8}}},
};

static const Illustration MIDNIGHT_TALE[] = {
    {&BREAD_ROOMS[BREAD_NIGHT],
     .text = "Captain Gull had an invitation too, and it made him sneeze. Surely nobody will come "
             "at midnight? Left, right, left, go six small boots.",
     .figures = {{&RAIDERS[RAIDER_GULL].picture, BEATEN, {320, 390}, 190, -14},
                 {&BREAD_BEAR_PICTURE, HIDING, {590, 390}, 210, 0},
                 {&RAIDERS[RAIDER_ANT].picture, AT_EASE, {890, 330}, 260, 4}}},
};

static const Illustration SEASIDE_TALE[] = {
    {&BREAD_ROOMS[BREAD_SEASIDE],
     .text = "The Ant King points to the sea. There sits the one who sent for them all, very large "
             "and very cross. 'Nobody ever picks ME for a sandwich!'",
     .figures = {{&RAIDERS[RAIDER_PEPPER].picture, ATTACKING, {780, 300}, 330, 0},
                 {&BREAD_PEPPER_PICTURE, 2, {1020, 430}, 110, 10},
                 {&RAIDERS[RAIDER_ANT].picture, BEATEN, {280, 410}, 160, -10},
                 {&BREAD_BEAR_PICTURE, WATCHING, {470, 400}, 190, 0}}},
};

static const Illustration ENDING_TALE[] = {
    {&BREAD_ROOMS[BREAD_SEASIDE],
     .text = "The Great Pepper goes out with a hiss. 'I only wanted to be asked,' he says. The "
             "bears look at all the squashed tomatoes, and have an idea.",
     .figures = {{&RAIDERS[RAIDER_PEPPER].picture, BEATEN, {640, 340}, 250, 10},
                 {&BREAD_BEAR_PICTURE, WATCHING, {340, 390}, 210, 0},
                 {&BREAD_BEAR_PICTURE, WATCHING, {940, 390}, 210, 0}}},
    {&BREAD_ROOMS[BREAD_SEASIDE],
     .text = "Bread, tomato, toasted cheese, and a little pepper on top. It is the biggest pizza "
             "that the beach has ever seen, and everybody is invited.",
     .figures = {{&RAIDERS[RAIDER_WASP].picture, AT_EASE, {330, 210}, 170, -8},
                 {&RAIDERS[RAIDER_GULL].picture, AT_EASE, {950, 210}, 180, 8},
                 {&RAIDERS[RAIDER_PEPPER].picture, AT_EASE, {640, 220}, 210, 0},
                 {&RAIDERS[RAIDER_ANT].picture, AT_EASE, {640, 430}, 160, 0},
                 {&BREAD_BEAR_PICTURE, CHEERING, {400, 410}, 200, -6},
                 {&BREAD_BEAR_PICTURE, CHEERING, {880, 410}, 200, 6}},
     .is_dusty = true},
};

/* The bosses come last in the pack, so that the other layouts keep their numbers. */
const Chapter BREAD_CHAPTERS[BREAD_CHAPTER_COUNT] = {
    {"Elevenses", .first = 1, .last = 11, .boss = 45, .boss_picture = &RAIDERS[RAIDER_WASP].picture,
     .tale = {ELEVENSES_TALE, COUNT_OF(ELEVENSES_TALE), .number = 27}},
    {"High Tea", .first = 12, .last = 22, .boss = 46, .boss_picture = &RAIDERS[RAIDER_GULL].picture,
     .tale = {HIGH_TEA_TALE, COUNT_OF(HIGH_TEA_TALE), .number = 28}},
    {"Midnight Feast", .first = 23, .last = 33, .boss = 47,
     .boss_picture = &RAIDERS[RAIDER_ANT].picture,
     .tale = {MIDNIGHT_TALE, COUNT_OF(MIDNIGHT_TALE), .number = 29}},
    {"Breakfast by the Sea", .first = 34, .last = 44, .boss = 48,
     .boss_picture = &RAIDERS[RAIDER_PEPPER].picture,
     .tale = {SEASIDE_TALE, COUNT_OF(SEASIDE_TALE), .number = 30}},
};

static const Role CAST[] = {
    {&BREAD_TOMATO_PICTURE, "The tomatoes, as the sauce"},
    {&PICTURE_TANGERINE, "Three light sleepers"},
    {&RAIDERS[RAIDER_WASP].picture, "The Wasp Queen"},
    {&RAIDERS[RAIDER_GULL].picture, "Captain Gull"},
    {&RAIDERS[RAIDER_ANT].picture, "The Ant King"},
    {&RAIDERS[RAIDER_PEPPER].picture, "The Great Pepper"},
    {&PICTURE_CHEESE, "The big cheese"},
    {&PICTURE_BAT, "And you, as the bread"},
};

const Ending BREAD_ENDING = {.tale = {ENDING_TALE, .scene_count = COUNT_OF(ENDING_TALE)},
                             .credits_backdrop = &BREAD_ROOMS[BREAD_SEASIDE],
                             .cast = CAST,
                             .cast_count = COUNT_OF(CAST)};
