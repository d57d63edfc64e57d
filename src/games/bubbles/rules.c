#include "games/bubbles/rules.h"

#include <stdio.h>

#include "games/bubbles/cues.h"
#include "games/bubbles/rival.h"
#include "games/bubbles/scoring.h"
#include "games/bubbles/well.h"

static const int SOLO_LEFT = 448;
static const int MATCH_LEFT = 128;
static const int MATCH_SPACING = 640;
static const float VERDICT_Y = 400.0f;

static int time_bonus(const Bubbles *game, const BubblesLevel *level)
{
    const int seconds = (game->tick - game->round_start_tick) / TICKS_PER_SECOND;
    return scoring_time_points(level, seconds);
}

int bubbles_well_left(const BubblesLevel *level, int player)
{
    return bubbles_is_match(level) ? MATCH_LEFT + player * MATCH_SPACING : SOLO_LEFT;
}

/* Both players start from the same board. */
static void start_round(Bubbles *game, const BubblesLevel *level)
{
    const uint32_t seed = rng_next(&game->rng);
    for (int i = 0; i < game->well_count; i++) {
        well_start(&game->wells[i], level, bubbles_well_left(level, i), seed);
    }
    game->rival = bot_make(BOT_SKILLED, seed);
    game->round_start_tick = game->tick;
    game->time_bonus = time_bonus(game, level);
    game->round++;
}

void bubbles_start(Bubbles *game, const BubblesStage *stage, uint32_t seed)
{
    game->rng = rng_from_seed(seed);
    game->well_count = bubbles_is_match(stage->level) ? MAX_PLAYERS : 1;
    start_round(game, stage->level);
}

static void exchange_bubbles(Bubbles *game)
{
    for (int i = 0; i < MAX_PLAYERS; i++) {
        game->wells[1 - i].incoming += game->wells[i].outgoing;
        game->wells[i].outgoing = 0;
    }
}

static void judge_round(Bubbles *game, const BubblesLevel *level, Events *events)
{
    game->time_bonus = time_bonus(game, level);
    for (int i = 0; i < game->well_count; i++) {
        Well *const well = &game->wells[i];
        const Vec2 middle = {shot_launcher(&well->board).x, VERDICT_Y};
        if (well_is_clear(well)) {
            const int bonus = scoring_clear_points(well, level) + game->time_bonus;
            well->score = score_plus(well->score, bonus);
            events_add(events, (Event){&BUBBLES_CLEAR, middle, .points = bonus});
            game->ending_ticks = ROUND_END_TICKS;
        } else if (well_has_lost(well)) {
            events_add_at(events, well_has_overflowed(well) ? &BUBBLES_OVERFLOW : &BUBBLES_RUN_OUT,
                          middle);
            game->ending_ticks = ROUND_END_TICKS;
        }
        game->took_round[i] = well_is_clear(well) || well_has_lost(&game->wells[1 - i]);
        well->rounds_won += game->took_round[i];
    }
}

static void end_round(Bubbles *game, const BubblesStage *stage)
{
    const int first = game->wells[0].rounds_won;
    const int second = game->wells[1].rounds_won;
    if (max_int(first, second) < stage->level->rounds_to_win) {
        start_round(game, stage->level);
        return;
    }
    /* Between two people, either one winning is a win. */
    const bool won =
        bubbles_is_match(stage->level) && !stage->has_rival ? first != second : first > second;
    game->outcome = won ? OUTCOME_WON : OUTCOME_LOST;
}

void bubbles_step(Bubbles *game, const BubblesStage *stage, Input input, Events *events)
{
    game->tick++;
    if (game->ending_ticks > 0) {
        for (int i = 0; i < game->well_count; i++) {
            well_age(&game->wells[i], events);
        }
        game->ending_ticks--;
        if (game->ending_ticks == 0) {
            end_round(game, stage);
        }
        return;
    }
    if (stage->has_rival) {
        const bool is_behind = game->wells[1].rounds_won < game->wells[0].rounds_won;
        input.players[1] =
            rival_play(&RIVALS[stage->level->rival], &game->wells[1], &game->rival, is_behind);
    }
    for (int i = 0; i < game->well_count; i++) {
        well_step(&game->wells[i], stage->level, input.players[i], events);
    }
    if (bubbles_is_match(stage->level)) {
        exchange_bubbles(game);
    }
    judge_round(game, stage->level, events);
}

/* Each round that the winner dropped costs a star. */
static void report_match(const Bubbles *game, bool has_rival, Status *status)
{
    static const char *const against_rival[] = {"A draw!", "You win!", "Your rival wins"};
    const int first = game->wells[0].rounds_won;
    const int second = game->wells[1].rounds_won;
    status_settle_match(status, first, second);
    if (has_rival) {
        status->headline = against_rival[status->winner];
    }
    if (game->outcome == OUTCOME_WON) {
        status->stars = MAX_STARS - min_int(first, second);
    }
    snprintf(status->summary, sizeof status->summary, "Rounds: %d to %d", first, second);
}

static void report_alone(const Bubbles *game, const BubblesLevel *level, Status *status)
{
    const Well *const well = &game->wells[0];
    if (game->outcome == OUTCOME_WON) {
        status->stars = bubbles_stars_for(level, well->shots);
        snprintf(status->summary, sizeof status->summary,
                 "%d %s (%d for three stars). Bonus: %d clear + %d time", well->shots,
                 well->shots == 1 ? "shot" : "shots", level->par[0],
                 scoring_clear_points(well, level), game->time_bonus);
    } else {
        status->headline = well_has_overflowed(well) ? "Over the line!" : "Out of bubbles!";
        snprintf(status->summary, sizeof status->summary, "%d bubbles cleared, %d left",
                 well->cleared, board_bubbles(&well->board).count);
    }
}

Status bubbles_status(const Bubbles *game, const BubblesStage *stage)
{
    const bool is_match = bubbles_is_match(stage->level);
    Status status = {.outcome = game->outcome, .score = game->wells[0].score, .is_match = is_match};
    status.has_guide = true;
    status.guide = (Guide)stage->level->guide;
    for (int seat = 0; is_match && seat < MAX_PLAYERS; seat++) {
        status.seat_scores[seat] = game->wells[seat].score;
    }
    if (game->outcome == OUTCOME_PLAYING) {
        return status;
    }
    if (is_match) {
        report_match(game, stage->has_rival, &status);
    } else {
        report_alone(game, stage->level, &status);
    }
    return status;
}
