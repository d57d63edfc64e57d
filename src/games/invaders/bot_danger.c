#include "games/invaders/bot_danger.h"

#include <string.h>

#include "games/invaders/bot_toys.h"

enum {
    DANGER_OF_A_SCARE = 12,
    SCARE_WIDTH = 12, /* it would rather not be missed by less, */
    SCARE_TICKS = 12, /* nor leave so late */
    CLOSE_TICKS = 13,
    BEAR_TOP = FLOOR_Y - BEAR_BODY_HEIGHT,
};

typedef struct {
    Danger *danger;
    int safe_ticks, misjudgment;
} Chart;

int stroll_x(Stroll stroll, int ticks)
{
    const int reach = BEAR_SPEED * max_int(ticks - stroll.start_ticks, 0);
    return stroll.from + clamp_int(stroll.goal - stroll.from, -reach, reach);
}

static int cell_of(int x)
{
    return (clamp_int(x, BEAR_LEFTMOST, BEAR_RIGHTMOST) - BEAR_LEFTMOST) / DANGER_CELL_WIDTH;
}

static int moment_of(int ticks)
{
    return clamp_int(ticks / MOMENT_TICKS, 0, DANGER_MOMENTS - 1);
}

static void shade(const Chart *chart, int left, int right, int first_tick, int last_tick,
                  int amount)
{
    left += chart->misjudgment - BEAR_BODY_WIDTH / 2;
    right += chart->misjudgment + BEAR_BODY_WIDTH / 2;
    first_tick = max_int(first_tick, chart->safe_ticks);
    if (right < BEAR_LEFTMOST || left > BEAR_RIGHTMOST || last_tick < first_tick ||
        first_tick >= DANGER_MOMENTS * MOMENT_TICKS) {
        return;
    }
    for (int moment = moment_of(first_tick); moment <= moment_of(last_tick + 1); moment++) {
        int *const row = chart->danger->here[moment];
        for (int cell = cell_of(left); cell <= cell_of(right); cell++) {
            row[cell] = max_int(row[cell], amount);
        }
    }
}

/* Something will cover the floor from `left` to `right`, between those ticks. */
static void mark(const Chart *chart, int left, int right, int first_tick, int last_tick)
{
    shade(chart, left - SCARE_WIDTH, right + SCARE_WIDTH, first_tick - SCARE_TICKS, last_tick + 2,
          DANGER_OF_A_SCARE);
    shade(chart, left, right, first_tick, last_tick, DANGER_OF_A_HIT);
}

static void mark_threat(const Chart *chart, const Invaders *game, Threat threat)
{
    if (threat.velocity.y <= 0.0f) {
        return;
    }
    const float reaches = max_float((BEAR_TOP - threat.tip.y) / threat.velocity.y, 0.0f);
    const float leaves = ((float)threat.last_y - threat.tip.y) / threat.velocity.y + 1.0f;
    const Vec2 first = vec2_add(threat.tip, vec2_scale(threat.velocity, reaches));
    const Vec2 last = vec2_add(threat.tip, vec2_scale(threat.velocity, leaves));
    if (threat.minds_bricks && shields_first_hit(game->shields, threat.tip, first).found) {
        return;
    }
    mark(chart, round_to_int(min_float(first.x, last.x)) - threat.width / 2,
         round_to_int(max_float(first.x, last.x)) + threat.width / 2,
         threat.wait_ticks + (int)reaches, threat.wait_ticks + (int)leaves);
}

static void work_back(Danger *danger)
{
    const int last = DANGER_MOMENTS - 1;
    memcpy(danger->onward[last], danger->here[last], sizeof danger->here[last]);
    for (int moment = last - 1; moment >= 0; moment--) {
        const int *const next = danger->onward[moment + 1];
        const int *const here = danger->here[moment];
        int *const onward = danger->onward[moment];
        const int wall = DANGER_CELLS - 1;
        onward[0] = here[0] + min_int(next[0], next[1]);
        onward[wall] = here[wall] + min_int(next[wall - 1], next[wall]);
        for (int cell = 1; cell < wall; cell++) {
            onward[cell] =
                here[cell] + min_int(next[cell], min_int(next[cell - 1], next[cell + 1]));
        }
    }
}

void danger_chart(Danger *danger, const Invaders *game, int seat, Blur blur)
{
    const Chart chart = {danger, game->bears[seat].safe_ticks, blur.misjudgment};
    memset(danger->here, 0, sizeof danger->here);
    for (int i = 0; i < MAX_FALLING; i++) {
        const Missile *const shot = &game->falling[i];
        const bool is_close = shot->position.y + CLOSE_TICKS * shot->velocity.y >= BEAR_TOP;
        if (shot->in_play && (is_close || (blur.overlooked >> i & 1U) == 0)) {
            mark_threat(&chart, game, threat_of_shot(shot->position, shot->velocity));
        }
    }
    for (int i = 0; i < TOY_COUNT; i++) {
        mark_threat(&chart, game, threat_of_toy(&game->march.toys[i]));
    }
    const Lanes lanes = giant_lanes(&game->giant);
    for (int i = 0; i < lanes.count; i++) {
        const Lane *const lane = &lanes.items[i];
        mark(&chart, lane->box.x, box_right(lane->box), lane->starts_in, lane->ends_in);
    }
    work_back(danger);
}

int danger_at(const Danger *danger, int x, int ticks)
{
    return danger->onward[moment_of(ticks)][cell_of(x)];
}

int danger_of_stroll(const Danger *danger, Stroll stroll, int end_ticks)
{
    int sum = danger_at(danger, stroll_x(stroll, end_ticks), end_ticks);
    for (int ticks = stroll.start_ticks; ticks < end_ticks; ticks += MOMENT_TICKS) {
        sum += danger->here[moment_of(ticks)][cell_of(stroll_x(stroll, ticks))];
    }
    return sum;
}
