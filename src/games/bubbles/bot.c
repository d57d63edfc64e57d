#include "games/bubbles/bot.h"

#include "games/bubbles/style.h"

static const Style SKILLED = {&SHREWD_TASTE, .whim = 6.0f, .is_careful = true, .turn_degrees = 5.0f,
                              .pause_ticks = 16};
static const float SKILLED_WOBBLE_DEGREES[GUIDE_COUNT] = {
    [GUIDE_FULL] = 1.0f, [GUIDE_BOUNCE] = 1.5f, [GUIDE_SHORT] = 2.0f};

Controls bubbles_bot(const Well *well, Guide guide, Bot *bot)
{
    Style style = SKILLED;
    style.wobble_degrees = SKILLED_WOBBLE_DEGREES[guide];
    return style_play(&style, well, bot);
}
