#include "games/bears/rules.h"

#include <stdio.h>

#include "games/bears/arrivals.h"
#include "games/bears/boss_fight.h"
#include "games/bears/chain.h"
#include "games/bears/crowd.h"
#include "games/bears/cues.h"
#include "games/bears/fuse.h"
#include "games/bears/hand.h"
#include "games/bears/machines.h"
#include "games/bears/match.h"
#include "games/bears/pot.h"
#include "games/bears/spawn.h"

/* Evenly spaced across the middle of the window. */
static void seat_players(Bears *game, const BearsStage *stage)
{
    game->paw_count = stage->players;
    for (int seat = 0; seat < game->paw_count; seat++) {
        const int x = CAMERA_WINDOW.x + CAMERA_WINDOW.w * (seat + 1) / (game->paw_count + 1);
        game->paws[seat].cursor = cursor_at((Vec2){(float)x, box_center(CAMERA_WINDOW).y});
        game->paws[seat].pots_left = bears_pots_each(game, &stage->level);
        hand_top_up(game, &stage->level, &game->paws[seat]);
    }
}

void bears_start(Bears *game, BearsStage *stage, uint32_t seed)
{
    const BearsLevel *const level = &stage->level;
    const BearsTick tick = {game, stage, &(Events){0}};
    game->capacity = stage->capacity;
    game->blast_capacity = stage->blast_capacity;
    game->rng = rng_from_seed(seed);
    seat_players(game, stage);
    if (level->has_camera) {
        game->camera = camera_over(level->room);
    }
    for (int piece = 0; piece < level->furniture_count; piece++) {
        if (level->furniture[piece].kind == FURNITURE_FORT) {
            const MaskRows rows = fort_rows(game, stage, piece);
            chip_fill_box(rows, (Box){0, 0, rows.width, rows.height});
        }
    }
    boss_fight_start(game, level);
    machines_run(&tick);
    spawn_groups(&tick);
    fuse_top_up(&tick);
    crowd_find_contacts(&tick); /* so that X-ray has the grid to show before the first tick */
}

/* Keys and sticks are blunter than a mouse, so the paw slows over a bear that it could light. */
static void move_paw(Paw *paw, const BearsLevel *level, Controls controls)
{
    if (level->light_reach > 0 && paw->pot.is_down && paw->pot.marked_bear != NO_BEAR) {
        paw->cursor.moving_ticks = min_int(paw->cursor.moving_ticks, AIMING_RUN_UP_TICKS);
    }
    cursor_update(&paw->cursor, controls, CAMERA_WINDOW);
}

/* Where a tap of Second action chooses a pot, it takes a long press to finish. */
static bool is_second_a_finish(const Bears *game, const BearsLevel *level, Paw *paw,
                               Controls controls)
{
    if (!hand_has_choice(level)) {
        return controls_pressed(controls, BUTTON_SECOND);
    }
    const bool is_held = controls_held(controls, BUTTON_SECOND) && bears_can_finish(game, level);
    const bool has_begun = paw->finish_ticks > 0 || controls_pressed(controls, BUTTON_SECOND);
    paw->finish_ticks = is_held && has_begun ? paw->finish_ticks + 1 : 0;
    return paw->finish_ticks >= FINISH_HOLD_TICKS;
}

static void read_controls(Bears *game, const BearsLevel *level, Paw *paw, Controls controls)
{
    move_paw(paw, level, controls);
    if (level->has_camera && paw == &game->paws[0]) {
        game->camera.is_waiting = level->starts_close && game->caught == 0;
        camera_update(&game->camera, &paw->cursor, controls, level->room);
    }
    const bool on_button = box_contains(BEARS_FINISH_BUTTON, point_nearest(paw->cursor.position));
    const bool asks_to_finish = (level->early_finish == FINISH_EITHER_WAY &&
                                 is_second_a_finish(game, level, paw, controls)) ||
                                (on_button && controls_pressed(controls, BUTTON_ACTION));
    if (asks_to_finish && bears_can_finish(game, level)) {
        game->finishing = true;
    }
}

static void run_clock(const BearsTick *tick)
{
    Bears *const game = tick->game;
    const BearsLevel *const level = &tick->stage->level;
    if (level->time_limit_seconds == 0 || game->finishing) {
        return;
    }
    const int ticks_left = bears_level_time_limit_ticks(level) - game->tick;
    if (ticks_left % TICKS_PER_SECOND == 0 && ticks_left <= COUNTDOWN_SECONDS * TICKS_PER_SECOND) {
        events_add_at(tick->events, ticks_left > 0 ? &BEARS_COUNTDOWN : &BEARS_TIME_UP,
                      box_center(level->room));
    }
    game->finishing = bears_time_is_up(game, level);
}

static void judge_level(Bears *game, const BearsLevel *level)
{
    if (match_is_on(game, level)) {
        match_end_spent_chains(game);
    }
    if (!bears_chain_is_running(game) && !game->paws[game->chain_seat].pot.is_down) {
        game->chain = 0;
    }
    if (bears_is_settled(game) && game->boss.dazed_ticks == 0 &&
        (game->finishing || bears_is_spent(game, level))) {
        game->outcome =
            bears_stars(game, level) > 0 || match_is_on(game, level) ? OUTCOME_WON : OUTCOME_LOST;
    }
}

void bears_step(Bears *game, BearsStage *stage, Input input, Events *events)
{
    const BearsTick tick = {game, stage, events};
    game->tick++;
    for (int seat = 0; seat < game->paw_count; seat++) {
        read_controls(game, &stage->level, &game->paws[seat], input.players[seat]);
        pot_refill(&tick, &game->paws[seat]);
    }
    arrivals_update(&tick);
    run_clock(&tick);
    crowd_move(&tick);
    machines_run(&tick);
    boss_fight_act(&tick);
    crowd_find_contacts(&tick);
    chain_burn_fuses(&tick);
    chain_fly_rockets(&tick);
    chain_spread_blasts(&tick);
    boss_fight_take_hits(&tick);
    fuse_top_up(&tick);
    for (int seat = 0; seat < game->paw_count; seat++) {
        pot_update(&tick, &game->paws[seat], input.players[seat]);
        chain_mark_danger(&tick, &game->paws[seat].pot);
    }
    crowd_push_apart(&tick);
    judge_level(game, &stage->level);
}

Status bears_status(const Bears *game, const BearsLevel *level)
{
    if (match_is_on(game, level)) {
        return match_status(game);
    }
    Status now = {
        .outcome = game->outcome, .score = game->score, .stars = bears_stars(game, level)};
    for (int seat = 0; game->paw_count > 1 && seat < game->paw_count; seat++) {
        now.seat_scores[seat] = game->paws[seat].score;
    }
    if (now.outcome == OUTCOME_PLAYING) {
        return now;
    }
    now.headline = bears_time_is_up(game, level) ? "Time's up!" : NULL;
    if (now.outcome == OUTCOME_LOST && bears_is_out_of_fuses(game, level)) {
        now.headline = "Out of fuses!";
    } else if (now.outcome == OUTCOME_LOST && now.headline == NULL && bears_pots_left(game) == 0) {
        now.headline = "Out of pots!";
    }
    if (bears_stars_lost(game, level) > 0) {
        snprintf(now.summary, sizeof now.summary, "%d caught, but %d %s", game->caught,
                 game->cubs_caught,
                 game->cubs_caught == 1 ? "Cub cost a star" : "Cubs cost a star each");
    } else if (level->has_boss) {
        boss_summarize(&game->boss, &level->boss, bears_pots_left(game), &now);
    } else if (level->panel == SHOWS_FIGURES) {
        const int seconds = game->tick / TICKS_PER_SECOND;
        snprintf(now.summary, sizeof now.summary, "%s caught in %d:%02d, with %d %s",
                 text_with_commas(game->caught).text, seconds / 60, seconds % 60, game->pots_used,
                 game->pots_used == 1 ? "pot" : "pots");
    } else if (now.stars < MAX_STARS && level->panel == SHOWS_QUOTA) {
        snprintf(now.summary, sizeof now.summary, "%d caught; %s is %d", game->caught,
                 now.stars == 0 ? "the quota" : "the next star",
                 level->catches_for_star[now.stars]);
    } else {
        snprintf(now.summary, sizeof now.summary, "%d caught, %d in one chain", game->caught,
                 game->best_chain);
    }
    return now;
}
