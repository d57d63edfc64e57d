#include "games/bubbles/chapters.h"

#include "core/array.h"
#include "games/bubbles/draw.h"

const Chapter BUBBLES_CHAPTERS[PUZZLE_CHAPTERS] = {
    {"Soap and Flannel", .first = 1, .last = 10},      {"Bath Toys", .first = 11, .last = 20},
    {"Picture Book", .first = 21, .last = 30},         {"Deep Water", .first = 31, .last = 40},
    {"Lights Out", .first = 41, .last = 50},           {"The Funfair", .first = 51, .last = 60},
    {"Birthday Party", .first = 61, .last = 70},       {"Snowed In", .first = 71, .last = 80},
    {"Castle in the Clouds", .first = 81, .last = 90}, {"Nearly Morning", .first = 91, .last = 100},
};

static const Illustration ENDING_TALE[] = {
    {&BUBBLES_ROOMS[BUBBLES_SKY],
     .text = "Pop goes the very last bubble. The bath sails down through the clouds, over the snow "
             "and over the fair, and in at the bathroom window.",
     .figures = {{&BUBBLES_BUBBLE_PICTURE, 0, {520, 210}, 56, -12},
                 {&BUBBLES_BUBBLE_PICTURE, 2, {640, 160}, 56, 0},
                 {&BUBBLES_BUBBLE_PICTURE, 4, {760, 210}, 56, 12},
                 {&BUBBLES_BEAR_PICTURES[0], MOOD_CHEERING, {640, 380}, 220, -6}},
     .is_dusty = true},
    {&BUBBLES_ROOMS[BUBBLES_NIGHT],
     .text = "The towels are on their rail. The duck is where he always is. 'It was only a dream,' "
             "yawns the bear, and wonders why his ears are full of snow.",
     .figures = {{&BUBBLES_BEAR_PICTURES[0], MOOD_BLINK, {640, 380}, 220, 8}}},
    {&BUBBLES_ROOMS[BUBBLES_SOAP],
     .text = "Nobody has ever seen a cleaner bear. So he spends all day in the muddiest part of "
             "the garden, to be sure of another bath tonight.",
     .figures = {{&BUBBLES_BEAR_PICTURES[0], MOOD_CHEERING, {555, 390}, 180, -6},
                 {&BUBBLES_BEAR_PICTURES[1], MOOD_CHEERING, {725, 390}, 180, 6}}},
};

static const Role CAST[] = {
    {&BUBBLES_BUBBLE_PICTURE, "The bubbles, briefly"},
    {&BUBBLES_BEAR_PICTURES[1], "Next in the bath"},
    {&BUBBLES_BEAR_PICTURES[0], "And you, clean at last"},
};

const Ending BUBBLES_ENDING = {.tale = {ENDING_TALE, .scene_count = COUNT_OF(ENDING_TALE)},
                               .credits_backdrop = &BUBBLES_ROOMS[BUBBLES_SKY],
                               .cast = CAST,
                               .cast_count = COUNT_OF(CAST)};
