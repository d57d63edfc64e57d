#include "games/bubbles/style.h"

#include "core/angle.h"
#include "games/bubbles/well.h"

static const float POINTER_REACH = 280.0f;
static const float PLAN_STEP_DEGREES = 1.25f;
static const int PLAN_COUNT = 127;
static const int PLANS_PER_TICK = 8;
static const float COST_OF_MISS = 40.0f;
static const float DITHER_DEGREES_PER_TICK = 5.0f; /* of the sine that it sways to */

static Point pointer_for(const Well *well, float aim_degrees)
{
    return shot_pointer(&well->board, aim_degrees, POINTER_REACH);
}

static Point plan_pointer(const Well *well, int plan)
{
    const int steps = plan - PLAN_COUNT / 2;
    return pointer_for(well, PLAN_STEP_DEGREES * (float)steps);
}

static Shot plan_shot(const Well *well, int plan)
{
    return shot_trace(&well->board, shot_launcher(&well->board),
                      shot_aim_at(&well->board, plan_pointer(well, plan)));
}

static float worth_of_loaded(const Style *style, const Well *well, HexCell cell)
{
    return worth_of(well, style->taste, cell, well->loaded, well->next);
}

static float worth_of_swapped(const Style *style, const Well *well, HexCell cell)
{
    return style->never_swaps ? worth_of_loaded(style, well, cell)
                              : worth_of(well, style->taste, cell, well->next, well->loaded);
}

/* Weighs the next `count` aims, which all make much the same shot, as one plan. */
static void consider(const Style *style, const Well *well, Bot *bot, const Shot *shot, int count,
                     float risk)
{
    const float worth = max_float(worth_of_loaded(style, well, shot->cell),
                                  worth_of_swapped(style, well, shot->cell)) +
                        style->taste->bounce * (float)shot->point_count +
                        rng_float(&bot->rng, 0.0f, style->whim) - risk;
    if (bot->plans_tried == 0 || worth > bot->best_worth) {
        const Point first = plan_pointer(well, bot->plans_tried);
        const Point last = plan_pointer(well, bot->plans_tried + count - 1);
        bot->best_worth = worth;
        bot->target = vec2_lerp(point_to_vec2(first), point_to_vec2(last), 0.5f);
    }
    bot->plans_tried += count;
}

/* A few aims a tick, so that no tick is slow. */
static void think_loosely(const Style *style, const Well *well, Bot *bot)
{
    for (int i = 0; i < PLANS_PER_TICK && bot->plans_tried < PLAN_COUNT; i++) {
        const Shot shot = plan_shot(well, bot->plans_tried);
        consider(style, well, bot, &shot, 1, 0.0f);
    }
}

static bool are_alike(Shot one, Shot other)
{
    return board_is_same_cell(one.cell, other.cell) && one.point_count == other.point_count;
}

/* One gap a tick: a run of aims that end in the same cell. A ragged board takes longer. */
static void think_carefully(const Style *style, const Well *well, Bot *bot)
{
    const Shot shot = plan_shot(well, bot->plans_tried);
    int count = 1;
    while (bot->plans_tried + count < PLAN_COUNT &&
           are_alike(shot, plan_shot(well, bot->plans_tried + count))) {
        count++;
    }
    const float gap_degrees = PLAN_STEP_DEGREES * (float)count;
    const float spread_degrees = 2.0f * style->wobble_degrees + PLAN_STEP_DEGREES;
    const float miss_share = max_float(1.0f - gap_degrees / spread_degrees, 0.0f);
    consider(style, well, bot, &shot, count, COST_OF_MISS * miss_share);
}

static void decide(const Style *style, const Well *well, Bot *bot, float aim_degrees)
{
    const float wobble = rng_float(&bot->rng, -style->wobble_degrees, style->wobble_degrees);
    bot->target = point_to_vec2(pointer_for(well, aim_degrees + wobble));
    bot->wait_ticks = rng_int(&bot->rng, style->pause_ticks, 2 * style->pause_ticks);
    bot->plans_tried = 0;
    bot->has_plan = true;
}

/* A ditherer's sway has come back to its target when the pause runs out. */
static Point wanted_pointer(const Style *style, const Well *well, const Bot *bot)
{
    const Point target = point_nearest(bot->target);
    if (style->dither_degrees == 0.0f) {
        return target;
    }
    const float sway = angle_sine(DITHER_DEGREES_PER_TICK * (float)(bot->wait_ticks - 1));
    return pointer_for(well, shot_aim_at(&well->board, target) + style->dither_degrees * sway);
}

static Controls carry_out(const Style *style, const Well *well, Bot *bot)
{
    Controls controls = {.pointing = true, .pointer = wanted_pointer(style, well, bot)};
    const float turn = shot_aim_at(&well->board, controls.pointer) - well->aim_degrees;
    const float allowed = clamp_float(turn, -style->turn_degrees, style->turn_degrees);
    if (allowed != turn) {
        controls.pointer = pointer_for(well, well->aim_degrees + allowed);
        return controls;
    }
    bot->wait_ticks--;
    if (bot->wait_ticks > 0) {
        return controls;
    }
    const HexCell cell = well_aimed_shot(well).cell;
    const bool swaps = bot->kind == BOT_SKILLED &&
                       worth_of_swapped(style, well, cell) > worth_of_loaded(style, well, cell);
    controls.pressed = button_bit(swaps ? BUTTON_SECOND : BUTTON_ACTION);
    bot->has_plan = swaps;
    bot->wait_ticks = RELOAD_TICKS;
    return controls;
}

Controls style_play(const Style *style, const Well *well, Bot *bot)
{
    if (!well_is_ready(well) || well->loaded == NO_BUBBLE || well_has_lost(well) ||
        well_is_clear(well)) {
        bot->has_plan = false;
        bot->plans_tried = 0;
    } else if (bot->has_plan) {
        return carry_out(style, well, bot);
    } else if (bot->kind == BOT_RANDOM) {
        decide(style, well, bot, rng_float(&bot->rng, -WIDEST_AIM_DEGREES, WIDEST_AIM_DEGREES));
    } else if (bot->plans_tried < PLAN_COUNT && style->is_careful) {
        think_carefully(style, well, bot);
    } else if (bot->plans_tried < PLAN_COUNT) {
        think_loosely(style, well, bot);
    } else {
        decide(style, well, bot, shot_aim_at(&well->board, point_nearest(bot->target)));
    }
    return (Controls){0};
}
