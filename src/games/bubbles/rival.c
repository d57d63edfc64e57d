#include "games/bubbles/rival.h"

static const Taste BANK_SHOTS = {
    .pop = 10.0f, .fall = 14.0f, .pair = 12.0f, .spare_row = 4.0f, .bounce = 9.0f};
static const Taste BIG_DROPS = {.pop = 10.0f,
                                .fall = 14.0f,
                                .greed = 9.0f,
                                .pair = 4.0f,
                                .spare_row = 6.0f,
                                .bounce = -1.0f,
                                .tidiness = 6.0f,
                                .foresight = 0.7f};

static const Style PANDA_BEHIND = {&PLAIN_TASTE, .whim = 45.0f, .wobble_degrees = 4.0f,
                                   .turn_degrees = 2.0f, .pause_ticks = 95};

const Rival RIVALS[RIVAL_COUNT] = {
    [RIVAL_PANDA] = {"panda",
                     "Panda",
                     {&PLAIN_TASTE, .whim = 90.0f, .wobble_degrees = 7.0f, .turn_degrees = 1.5f,
                      .pause_ticks = 130},
                     .style_when_behind = &PANDA_BEHIND,
                     .calm_talk = "May the best bear win.",
                     .pleased_talk = "Splendid!",
                     .worried_talk = "Time to try harder.",
                     .ahead_talk = "One up to the panda!",
                     .behind_talk = "Well played. My turn.",
                     .level_talk = "All square, then."},
    [RIVAL_DILLY] = {"dilly",
                     "Dilly",
                     {&PLAIN_TASTE, .whim = 150.0f, .never_swaps = true, .wobble_degrees = 10.0f,
                      .turn_degrees = 1.5f, .pause_ticks = 130, .dither_degrees = 14.0f},
                     .calm_talk = "This way? Or that way?",
                     .pleased_talk = "Oh! Did I do that?",
                     .worried_talk = "Oh dear, oh dear.",
                     .ahead_talk = "I won one? Really?",
                     .behind_talk = "Was that my round to win?",
                     .level_talk = "A tie! Now what do I do?"},
    [RIVAL_ZIP] = {"zip",
                   "Zip",
                   {&PLAIN_TASTE, .whim = 70.0f, .wobble_degrees = 6.5f, .turn_degrees = 12.0f,
                    .pause_ticks = 18},
                   .calm_talk = "No time to aim!",
                   .pleased_talk = "Too quick for you!",
                   .worried_talk = "Who put all those there?",
                   .ahead_talk = "Keep up, keep up!",
                   .behind_talk = "Again! Faster!",
                   .level_talk = "Level! Go, go, go!"},
    [RIVAL_RICO] = {"rico",
                    "Rico",
                    {&BANK_SHOTS, .whim = 10.0f, .is_careful = true, .wobble_degrees = 0.8f,
                     .turn_degrees = 3.0f, .pause_ticks = 62},
                    .calm_talk = "Straight shots are for kittens.",
                    .pleased_talk = "Purr-fect angle.",
                    .worried_talk = "That wall moved!",
                    .ahead_talk = "One round in the bank.",
                    .behind_talk = "I have eight lives left.",
                    .level_talk = "Whisker to whisker."},
    [RIVAL_HAZEL] = {"hazel",
                     "Hazel",
                     {&BIG_DROPS, .whim = 6.0f, .is_careful = true, .wobble_degrees = 0.8f,
                      .turn_degrees = 4.0f, .pause_ticks = 14},
                     .calm_talk = "I'm saving these up for you.",
                     .pleased_talk = "Timber!",
                     .worried_talk = "I may have saved too many.",
                     .ahead_talk = "One round stored away.",
                     .behind_talk = "Nuts! I want that back.",
                     .level_talk = "One each. Shake the tree!"},
    [RIVAL_DUCHESS] = {"duchess",
                       "Duchess",
                       {&SHREWD_TASTE, .whim = 2.0f, .is_careful = true, .wobble_degrees = 0.5f,
                        .turn_degrees = 6.0f, .pause_ticks = 6},
                       .calm_talk = "I am two shots ahead, dear.",
                       .pleased_talk = "Just as I planned.",
                       .worried_talk = "How very irregular.",
                       .ahead_talk = "Do try to keep up, dear.",
                       .behind_talk = "I let you have that one.",
                       .level_talk = "Now we play properly."},
};

const Picture RIVAL_PICTURES[RIVAL_COUNT] = {
    {"bubbles/rival", 6, 1, 112, 112}, {"bubbles/dilly", 6, 1, 112, 112},
    {"bubbles/zip", 6, 1, 112, 112},   {"bubbles/rico", 6, 1, 112, 112},
    {"bubbles/hazel", 6, 1, 112, 112}, {"bubbles/duchess", 6, 1, 112, 112},
};

const char *rival_id(int kind)
{
    return RIVALS[kind].id;
}

Controls rival_play(const Rival *rival, const Well *well, Bot *bot, bool is_behind)
{
    const bool tries_harder = is_behind && rival->style_when_behind != NULL;
    return style_play(tries_harder ? rival->style_when_behind : &rival->style, well, bot);
}
