#include "games/bubbles/rules.h"

#include "games/bubbles/bot.h"
#include "games/bubbles/cues.h"
#include "games/bubbles/well.h"

static const int SOLO_LEFT = 448;
static const int MATCH_LEFT = 128;
static const int MATCH_SPACING = 640;
static const float VERDICT_Y = 400.0f;

int bubbles_stars_for(const BubblesLevel *level, int shots)
{
    return 1 + (shots <= level->par[0]) + (shots <= level->par[1]);
}

static int time_bonus(const Bubbles *game, const BubblesStage *stage)
{
    const int quick_seconds = max_int(QUICK_SECONDS - game->tick / TICKS_PER_SECOND, 0);
    return bubbles_is_match(stage) ? 0 : POINTS_PER_QUICK_SECOND * quick_seconds;
}

/* Both players start from the same board. */
static void start_round(Bubbles *game, const BubblesStage *stage)
{
    const uint32_t seed = rng_next(&game->rng);
    for (int i = 0; i < game->well_count; i++) {
        const int left = bubbles_is_match(stage) ? MATCH_LEFT + i * MATCH_SPACING : SOLO_LEFT;
        well_start(&game->wells[i], stage, left, seed);
    }
    game->rival = bot_make(BOT_SKILLED, seed);
    game->time_bonus = time_bonus(game, stage);
    game->round++;
}

void bubbles_start(Bubbles *game, const BubblesStage *stage, uint32_t seed)
{
    game->rng = rng_from_seed(seed);
    game->well_count = bubbles_is_match(stage) ? MAX_PLAYERS : 1;
    start_round(game, stage);
}

static void exchange_bubbles(Bubbles *game)
{
    for (int i = 0; i < MAX_PLAYERS; i++) {
        game->wells[1 - i].incoming += game->wells[i].outgoing;
        game->wells[i].outgoing = 0;
    }
}

static void judge_round(Bubbles *game, const BubblesStage *stage, Events *events)
{
    game->time_bonus = time_bonus(game, stage);
    for (int i = 0; i < game->well_count; i++) {
        Well *const well = &game->wells[i];
        const Vec2 middle = {shot_launcher(&well->board).x, VERDICT_Y};
        if (well_is_clear(well)) {
            const int bonus = CLEAR_POINTS + game->time_bonus;
            well->score += bonus;
            events_add(events, (Event){&BUBBLES_CLEAR, middle, .points = bonus});
            game->ending_ticks = ROUND_END_TICKS;
        } else if (well_has_overflowed(well)) {
            events_add_at(events, &BUBBLES_OVERFLOW, middle);
            game->ending_ticks = ROUND_END_TICKS;
        }
        game->took_round[i] = well_is_clear(well) || well_has_overflowed(&game->wells[1 - i]);
        well->rounds_won += game->took_round[i];
    }
}

static void end_round(Bubbles *game, const BubblesStage *stage)
{
    const int first = game->wells[0].rounds_won;
    const int second = game->wells[1].rounds_won;
    if (bubbles_is_match(stage) && max_int(first, second) < ROUNDS_TO_WIN) {
        start_round(game, stage);
        return;
    }
    /* Between two people, either one winning is a win. */
    const bool won = stage->mode == BUBBLES_VERSUS ? first != second
                                                   : game->took_round[0] && second < ROUNDS_TO_WIN;
    game->outcome = won ? OUTCOME_WON : OUTCOME_LOST;
}

void bubbles_step(Bubbles *game, const BubblesStage *stage, Input input, Events *events)
{
    game->tick++;
    if (game->ending_ticks > 0 || game->outcome != OUTCOME_PLAYING) {
        for (int i = 0; i < game->well_count; i++) {
            well_age(&game->wells[i], events);
        }
        if (game->ending_ticks > 0 && --game->ending_ticks == 0) {
            end_round(game, stage);
        }
        return;
    }
    if (stage->mode == BUBBLES_DUEL) {
        const bool is_behind = game->wells[1].rounds_won < game->wells[0].rounds_won;
        input.players[1] = bubbles_rival(&game->wells[1], &game->rival, is_behind);
    }
    for (int i = 0; i < game->well_count; i++) {
        well_step(&game->wells[i], stage, input.players[i], events);
    }
    if (bubbles_is_match(stage)) {
        exchange_bubbles(game);
    }
    judge_round(game, stage, events);
}
