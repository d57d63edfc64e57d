#include "games/bubbles/scoring.h"

#include "core/scalar.h"

typedef struct {
    int pop;          /* for each bubble */
    int bank_times;   /* what a bounce multiplies a shot by */
    int late_divisor; /* ... and what being past the two-star par divides it by */
    int clear;
    int spare_shot; /* for each that a clear is under the two-star par */
    int quick_second;
} Rates;

/* Padding a board only to pop the padding must not pay. So a shot saved is worth as much as a
 * bubble banked, and late shots earn little. */
static const Rates RATES[SCORING_COUNT] = {
    [SCORING_TIME] = {POP_POINTS, 1, 1, CLEAR_POINTS, 0, POINTS_PER_QUICK_SECOND},
    [SCORING_PLAY] = {.pop = 100,
                      .bank_times = 2,
                      .late_divisor = 10,
                      .clear = 500,
                      .spare_shot = 200,
                      .quick_second = 2},
};

static const int FIRST_FALL_POINTS = 150;
static const int FALL_STEP_POINTS = 20; /* each bubble of a cut earns this more than the last */

static bool has_par(const BubblesLevel *level)
{
    return !bubbles_is_match(level) && level->refill_rows == 0;
}

bool scoring_is_bank_shot(const Well *well, const BubblesLevel *level)
{
    const int bounces = well->shot.point_count - 2;
    return bounces > 0 && RATES[level->scoring].bank_times > 1;
}

static int for_this_shot(const Well *well, const BubblesLevel *level, int points)
{
    const Rates *const rates = &RATES[level->scoring];
    const bool is_late = has_par(level) && well->shots > level->par[1];
    return points * (scoring_is_bank_shot(well, level) ? rates->bank_times : 1) /
           (is_late ? rates->late_divisor : 1);
}

int scoring_pop_points(const Well *well, const BubblesLevel *level, int popped)
{
    return for_this_shot(well, level, RATES[level->scoring].pop * popped);
}

int scoring_doubled_points(int fallen)
{
    return fallen == 0 ? 0 : POP_POINTS << min_int(fallen, MOST_DOUBLINGS);
}

int scoring_fall_points(const Well *well, const BubblesLevel *level, int fallen)
{
    if (level->scoring == SCORING_TIME) {
        return scoring_doubled_points(fallen);
    }
    const int steps = fallen * (fallen - 1) / 2;
    return for_this_shot(well, level, FIRST_FALL_POINTS * fallen + FALL_STEP_POINTS * steps);
}

int scoring_clear_points(const Well *well, const BubblesLevel *level)
{
    const Rates *const rates = &RATES[level->scoring];
    const int spare_shots = has_par(level) ? max_int(level->par[1] - well->shots, 0) : 0;
    return rates->clear + rates->spare_shot * spare_shots;
}

int scoring_time_points(const BubblesLevel *level, int seconds)
{
    return RATES[level->scoring].quick_second * max_int(level->bonus_seconds - seconds, 0);
}
