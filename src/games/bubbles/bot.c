#include "games/bubbles/bot.h"

#include "games/bubbles/style.h"

static const Style SKILLED = {&SHREWD_TASTE, .whim = 6.0f, .is_careful = true, .turn_degrees = 5.0f,
                              .pause_ticks = 16};
static const float SKILLED_WOBBLE_DEGREES[GUIDE_COUNT] = {
    [GUIDE_FULL] = 1.0f, [GUIDE_BOUNCE] = 1.5f, [GUIDE_SHORT] = 2.0f};
static const Style BEGINNER = {&PLAIN_TASTE, .whim = 30.0f, .wobble_degrees = 3.0f,
                               .turn_degrees = 2.5f, .pause_ticks = 45};
static const Style CHILD = {&PLAIN_TASTE,           .whim = 60.0f,        .never_swaps = true,
                            .wobble_degrees = 6.0f, .turn_degrees = 1.5f, .pause_ticks = 120};

Controls bubbles_bot(const Well *well, Guide guide, Bot *bot)
{
    Style style = SKILLED;
    style.wobble_degrees = SKILLED_WOBBLE_DEGREES[guide];
    return style_play(&style, well, bot);
}

Controls bubbles_beginner(const Well *well, Bot *bot)
{
    return style_play(&BEGINNER, well, bot);
}

Controls bubbles_child(const Well *well, Bot *bot)
{
    return style_play(&CHILD, well, bot);
}
