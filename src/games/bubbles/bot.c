#include "games/bubbles/bot.h"

#include "games/bubbles/well.h"

typedef struct {
    float whim; /* added at random to each plan's worth */
    float wobble_degrees;
    float turn_degrees; /* a tick */
    int pause_ticks;    /* before each shot, at least */
} Skill;

static const Skill SKILLED = {
    .whim = 4.0f, .wobble_degrees = 0.2f, .turn_degrees = 14.0f, .pause_ticks = 6};
static const Skill BEGINNER = {
    .whim = 30.0f, .wobble_degrees = 3.0f, .turn_degrees = 2.5f, .pause_ticks = 45};
static const Skill RIVAL = {
    .whim = 90.0f, .wobble_degrees = 7.0f, .turn_degrees = 1.5f, .pause_ticks = 130};
static const Skill RIVAL_BEHIND = {
    .whim = 45.0f, .wobble_degrees = 4.0f, .turn_degrees = 2.0f, .pause_ticks = 95};

static const float POINTER_REACH = 280.0f;
static const float PLAN_STEP_DEGREES = 1.25f;
static const int PLAN_COUNT = 127;
static const int PLANS_PER_TICK = 8;

static const float WORTH_OF_POP = 10.0f;
static const float WORTH_OF_FALL = 14.0f;
static const float WORTH_OF_PAIR = 12.0f;
static const float WORTH_OF_SPARE_ROW = 4.0f;
static const float WORTH_OF_GAME = 1000.0f;

static Point pointer_for(const Well *well, float aim_degrees)
{
    return point_nearest(vec2_add(shot_launcher(&well->board),
                                  vec2_scale(shot_direction(aim_degrees), POINTER_REACH)));
}

static float worth_of(const Well *well, HexCell cell, BubbleColor color)
{
    Board board = well->board;
    const Harvest harvest = board_land(&board, cell, color);
    const int spare = board_rows_to_spare(&board) - (well->shots_to_drop == 1);
    if (board_bubbles(&board).count == 0) {
        return WORTH_OF_GAME;
    }
    const float safety = spare < 0 ? -WORTH_OF_GAME : WORTH_OF_SPARE_ROW * (float)spare;
    if (harvest.popped.count > 0) {
        return safety + WORTH_OF_POP * (float)harvest.popped.count +
               WORTH_OF_FALL * (float)harvest.fallen.count;
    }
    return safety + WORTH_OF_PAIR * (float)(board_group(&board, cell).count - 1) - (float)cell.row;
}

/* A few aims a tick, so that no tick is slow. */
static void think(const Well *well, Bot *bot, const Skill *skill)
{
    for (int i = 0; i < PLANS_PER_TICK && bot->plans_tried < PLAN_COUNT; i++) {
        const int steps = bot->plans_tried - PLAN_COUNT / 2;
        const Point pointer = pointer_for(well, PLAN_STEP_DEGREES * (float)steps);
        const Shot shot = shot_trace(&well->board, shot_launcher(&well->board),
                                     shot_aim_at(&well->board, pointer));
        const float worth = max_float(worth_of(well, shot.cell, well->loaded),
                                      worth_of(well, shot.cell, well->next)) -
                            (float)shot.point_count + rng_float(&bot->rng, 0.0f, skill->whim);
        if (bot->plans_tried == 0 || worth > bot->best_worth) {
            bot->best_worth = worth;
            bot->target = point_to_vec2(pointer);
        }
        bot->plans_tried++;
    }
}

static void decide(const Well *well, Bot *bot, const Skill *skill, float aim_degrees)
{
    const float wobble = rng_float(&bot->rng, -skill->wobble_degrees, skill->wobble_degrees);
    bot->target = point_to_vec2(pointer_for(well, aim_degrees + wobble));
    bot->wait_ticks = rng_int(&bot->rng, skill->pause_ticks, 2 * skill->pause_ticks);
    bot->plans_tried = 0;
    bot->has_plan = true;
}

static Controls carry_out(const Well *well, Bot *bot, const Skill *skill)
{
    Controls controls = {.pointing = true, .pointer = point_nearest(bot->target)};
    const float turn = shot_aim_at(&well->board, controls.pointer) - well->aim_degrees;
    const float allowed = clamp_float(turn, -skill->turn_degrees, skill->turn_degrees);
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
                       worth_of(well, cell, well->next) > worth_of(well, cell, well->loaded);
    controls.pressed = button_bit(swaps ? BUTTON_SECOND : BUTTON_ACTION);
    bot->has_plan = swaps;
    bot->wait_ticks = RELOAD_TICKS;
    return controls;
}

static Controls play(const Well *well, Bot *bot, const Skill *skill)
{
    if (!well_is_ready(well) || well->loaded == NO_BUBBLE || well_has_overflowed(well) ||
        well_is_clear(well)) {
        bot->has_plan = false;
        bot->plans_tried = 0;
    } else if (bot->has_plan) {
        return carry_out(well, bot, skill);
    } else if (bot->kind == BOT_RANDOM) {
        decide(well, bot, skill, rng_float(&bot->rng, -WIDEST_AIM_DEGREES, WIDEST_AIM_DEGREES));
    } else if (bot->plans_tried < PLAN_COUNT) {
        think(well, bot, skill);
    } else {
        decide(well, bot, skill, shot_aim_at(&well->board, point_nearest(bot->target)));
    }
    return (Controls){0};
}

Controls bubbles_bot(const Well *well, Bot *bot)
{
    return play(well, bot, &SKILLED);
}

Controls bubbles_beginner(const Well *well, Bot *bot)
{
    return play(well, bot, &BEGINNER);
}

Controls bubbles_rival(const Well *well, Bot *bot, bool is_behind)
{
    return play(well, bot, is_behind ? &RIVAL_BEHIND : &RIVAL);
}
