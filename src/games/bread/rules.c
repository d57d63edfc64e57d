#include "games/bread/rules.h"

#include <stdio.h>

#include "games/bread/bat.h"
#include "games/bread/catches.h"
#include "games/bread/cheese.h"
#include "games/bread/cues.h"
#include "games/bread/flight.h"
#include "games/bread/growth.h"
#include "games/bread/peas.h"
#include "games/bread/raider.h"
#include "games/bread/tomatoes.h"
#include "games/bread/treats.h"
#include "games/bread/visitors.h"

static const Vec2 CLEAR_CAPTION = {FIELD_MIDDLE, 340.0f};

static void enter(Bread *game, PicnicPhase phase)
{
    game->phase = phase;
    game->phase_ticks = 0;
    for (int i = 0; i < game->cheese_count; i++) {
        game->cheeses[i].previous = game->cheeses[i].center;
    }
    visitors_settle(game);
    raider_settle(&game->raider);
    treats_clear(&game->treats);
}

static void prepare_serve(Bread *game)
{
    game->cheese_count = 1;
    game->server = (game->server + 1) % game->bat_count;
    cheese_sit_on_bat(&game->cheeses[0], &game->bats[game->server]);
    enter(game, PICNIC_SERVING);
}

static void lay_out(Bread *game, const BreadStage *stage, int level)
{
    game->level = level;
    tomatoes_lay_out(game, bread_level_now(game, stage));
    game->cheeses[0].level_speed = bread_level_now(game, stage)->speed;
    game->raider = raider_make((RaiderKind)bread_level_now(game, stage)->boss);
    game->rally_ticks = 0;
    treats_lay_out(&game->treats, &bread_level_now(game, stage)->treats);
    prepare_serve(game);
}

void bread_start(Bread *game, const BreadStage *stage, uint32_t seed)
{
    *game = (Bread){
        .rng = rng_from_seed(seed), .lives = FIRST_LIVES, .bat_count = max_int(stage->players, 1)};
    for (int seat = 0; seat < game->bat_count; seat++) {
        game->bats[seat] = bat_make(seat, game->bat_count);
    }
    game->server = game->bat_count - 1; /* they take turns, so the first seat is next */
    visitors_start(game);
    lay_out(game, stage, stage->first);
}

static void wait_for_serve(Bread *game, Controls controls, Events *events)
{
    cheese_sit_on_bat(&game->cheeses[0], &game->bats[game->server]);
    if (controls_pressed(controls, BUTTON_ACTION)) {
        game->phase = PICNIC_RALLY;
        game->bats[game->server].bump_ticks = BAT_BUMP_TICKS;
        game->cheeses[0].bump_ticks = BAT_BUMP_TICKS;
        events_add_at(events, &BREAD_SERVE, game->cheeses[0].center);
    }
}

static void lose_life(Bread *game)
{
    game->lives--;
    for (int seat = 0; seat < game->bat_count; seat++) {
        game->bats[seat].hurt_ticks = PAUSE_TICKS;
    }
    enter(game, PICNIC_LIFE_LOST);
}

/* Where there is a raider, the tomatoes are only in the way. */
static bool is_cleared(const Bread *game)
{
    return game->raider.kind == RAIDER_NONE ? layout_count_tomatoes(&game->layout) == 0
                                            : !raider_is_fighting(&game->raider);
}

static void play_rally(Bread *game, Input input, Events *events)
{
    game->rally_ticks++;
    tomatoes_update(game, events);
    cheeses_fly(game, input, events);
    peas_update(game, input, events);
    catches_update(game, events);
    const bool is_struck = raider_update(game, events);
    if (is_cleared(game)) {
        events_add_at(events,
                      game->raider.kind == RAIDER_NONE ? &BREAD_CLEAR : &BREAD_RAIDER_BEATEN,
                      CLEAR_CAPTION);
        enter(game, PICNIC_CLEARED);
        return;
    }
    for (int i = 0; i < TANGERINE_COUNT; i++) {
        tangerine_update(game, &game->tangerines[i], events);
    }
    loaf_update(game, events);
    if (is_struck || pepper_update(game, events)) {
        lose_life(game);
    } else if (cheeses_drop_fallen(game)) {
        events_add_at(events, &BREAD_DROPPED, (Vec2){game->cheeses[0].center.x, BAT_LOWEST_Y});
        lose_life(game);
    } else if (game->cheeses[0].idle_ticks > STRAY_TICKS) {
        events_add_at(events, &BREAD_STRAY, game->cheeses[0].center);
        prepare_serve(game);
    }
}

/* No tick follows, so no bat must be left between two places. */
static void finish(Bread *game, Outcome outcome)
{
    game->outcome = outcome;
    for (int seat = 0; seat < game->bat_count; seat++) {
        game->bats[seat].previous = game->bats[seat].center;
    }
}

static void end_pause(Bread *game, const BreadStage *stage, Events *events)
{
    if (game->lives == 0) {
        finish(game, OUTCOME_LOST);
    } else if (game->phase == PICNIC_LIFE_LOST) {
        prepare_serve(game);
    } else if (bread_is_on_last_level(game, stage)) {
        finish(game, OUTCOME_WON);
    } else {
        lay_out(game, stage, game->level + 1);
        events_add_at(events, &BREAD_LAYOUT, CLEAR_CAPTION);
    }
}

void bread_step(Bread *game, const BreadStage *stage, Input input, Events *events)
{
    game->tick++;
    game->phase_ticks++;
    growth_crawl(game);
    bats_move(game, input);
    if (game->phase == PICNIC_SERVING) {
        wait_for_serve(game, input.players[game->server], events);
    } else if (game->phase == PICNIC_RALLY) {
        play_rally(game, input, events);
    } else if (game->phase_ticks >= PAUSE_TICKS) {
        end_pause(game, stage, events);
    }
}

Status bread_status(const Bread *game, const BreadStage *stage)
{
    Status now = {.outcome = game->outcome,
                  .score = game->score,
                  .music = bread_tune(bread_level_now(game, stage))};
    if (now.outcome == OUTCOME_WON) {
        now.stars = min_int(game->lives, MAX_STARS);
        snprintf(now.summary, sizeof now.summary, "%d %s squashed, %d %s kept", game->squashed,
                 game->squashed == 1 ? "piece" : "pieces", game->lives,
                 game->lives == 1 ? "life" : "lives");
    } else if (now.outcome == OUTCOME_LOST) {
        now.headline = "The picnic is over";
        char where[24] = "";
        if (stage->has_numbers) {
            snprintf(where, sizeof where, " on layout %d", bread_level_number(game, stage));
        }
        snprintf(now.summary, sizeof now.summary, "%d squashed, %d left to clear%s", game->squashed,
                 layout_count_tomatoes(&game->layout), where);
    }
    if (now.outcome == OUTCOME_LOST && raider_is_fighting(&game->raider)) {
        snprintf(now.summary, sizeof now.summary, "%s made off with the picnic",
                 RAIDERS[game->raider.kind].name);
    }
    return now;
}
