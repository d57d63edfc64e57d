#include "games/invaders/rules.h"

#include <stdio.h>
#include <stdlib.h>

#include "games/invaders/antics.h"
#include "games/invaders/bombs.h"
#include "games/invaders/cues.h"
#include "games/invaders/giant_fight.h"
#include "games/invaders/gunners.h"
#include "games/invaders/hits.h"
#include "games/invaders/kinds.h"
#include "games/invaders/march.h"
#include "games/invaders/missiles.h"
#include "games/invaders/pickups.h"
#include "games/invaders/stars.h"

static const Vec2 FIELD_CENTER = {FIELD_MIDDLE, 380.0f};

/* Only a battle has missiles in it. */
static void enter(Invaders *game, Phase phase)
{
    game->phase = phase;
    game->phase_ticks = 0;
    fight_call_off(&game->giant.fight);
    for (int i = 0; i < MAX_CORKS; i++) {
        game->corks[i].in_play = false;
    }
    for (int i = 0; i < MAX_FALLING; i++) {
        game->falling[i].in_play = false;
    }
}

static void line_up_toys(Invaders *game, const Wave *wave)
{
    game->march = march_line_up(wave);
    antics_begin_wave(game);
    pickups_hand_out(&game->arms, wave);
    game->volley_ticks = wave->volley_ticks;
}

static void begin_wave(Invaders *game, const InvadersStage *stage, int index)
{
    game->wave_index = index;
    game->wave_began_tick = game->tick;
    const Wave *const wave = invaders_wave(game, stage);
    game->are_reserves_in = false;
    line_up_toys(game, wave);
    game->flyer.direction = 0;
    shields_build(game->shields, wave->castles);
    pickups_begin_wave(game, wave);
    giant_build(&game->giant, wave->giant);
    enter(game, PHASE_BANNER);
}

void invaders_start(Invaders *game, const InvadersStage *stage, uint32_t seed)
{
    game->rng = rng_from_seed(seed);
    game->lives = invaders_wave(game, stage)->lives;
    gunners_line_up(game, stage->has_friend ? MAX_PLAYERS : 1);
    game->flyer.wait_ticks = FLYER_EVERY_TICKS / 2;
    game->wave = stage->first_number;
    begin_wave(game, stage, 0);
}

static void fire_corks(Invaders *game, Input input, Events *events)
{
    for (int seat = 0; seat < game->bear_count; seat++) {
        if (!game->bears[seat].is_down) {
            missiles_fire(game, seat, input.players[seat], events);
        }
    }
}

static void march_toys(Invaders *game, const Wave *wave, Events *events)
{
    if (march_count(&game->march) == 0) {
        return;
    }
    march_advance(&game->march, wave, game->tick, events);
    for (int i = 0; i < TOY_COUNT; i++) {
        const Toy *const toy = &game->march.toys[i];
        if (toy->stepped_tick == game->tick && !toy->is_away &&
            shields_trample(game->shields, toy_box(toy)) > 0) {
            events_add_at(events, &INVADERS_CHIP, point_to_vec2(toy->center));
        }
    }
}

/* NULL if there are no toys. */
static const Toy *front_toy_nearest(const March *march, int x)
{
    const Toy *nearest = NULL;
    for (int column = 0; column < TOY_COLUMNS; column++) {
        const int front = march_front(march, column);
        if (front >= 0 && (nearest == NULL ||
                           abs(march->toys[front].center.x - x) < abs(nearest->center.x - x))) {
            nearest = &march->toys[front];
        }
    }
    return nearest;
}

/* The usual 33 percent stands for exactly one in three, which stored replays rely on. */
static bool is_aimed(Rng *rng, int percent)
{
    return percent == AIMED_PERCENT ? rng_int(rng, 1, AIMED_ONE_IN) == 1
                                    : rng_int(rng, 1, 100) <= percent;
}

/* Some shots come from above the bear, so that standing still is never safe. Toys leave the
 * shooting to a giant, or there might be no way between its attacks and theirs. */
static void fire_toys(Invaders *game, const Wave *wave)
{
    if (giant_stands(&game->giant) || --game->volley_ticks > 0) {
        return;
    }
    const int usual_ticks = wave->volley_ticks;
    game->volley_ticks = rng_int(&game->rng, usual_ticks / 2, usual_ticks * 3 / 2);
    const Gunner *const bear = gunners_nearest(game, game->bears[game->tick % game->bear_count].x);
    const int x = is_aimed(&game->rng, wave->aimed_percent)
                      ? bear->x
                      : rng_int(&game->rng, FIELD_LEFT, FIELD_RIGHT);
    const Toy *const toy = front_toy_nearest(&game->march, x);
    if (toy != NULL && !ACTS[toy->antics.act].holds_fire) {
        missiles_drop(game, wave, TOY_KINDS[toy->kind].shot,
                      (Vec2){(float)toy->center.x, (float)box_bottom(toy_box(toy))});
    }
}

static void fly_flyer(Invaders *game, Events *events)
{
    Flyer *const flyer = &game->flyer;
    const int reach = (FIELD_RIGHT - FIELD_LEFT + FLYER_WIDTH) / 2;
    flyer->x += flyer->direction * FLYER_SPEED;
    if (abs(flyer->x - FIELD_MIDDLE) > reach) {
        flyer->direction = 0;
    }
    flyer->wait_ticks = max_int(flyer->wait_ticks - 1, 0);
    if (flyer->wait_ticks == 0 && march_count(&game->march) >= FLYER_MIN_TOYS) {
        flyer->direction = rng_int(&game->rng, 0, 1) == 0 ? -1 : 1;
        flyer->x = FIELD_MIDDLE - flyer->direction * reach;
        flyer->wait_ticks = FLYER_EVERY_TICKS;
        events_add_at(events, &INVADERS_FLYER, box_center(flyer_box(flyer)));
    }
}

static void award_life(Invaders *game, const Wave *wave, int score_before, Events *events)
{
    if (score_before < wave->extra_life_score && game->score >= wave->extra_life_score) {
        game->lives++;
        events_add_at(events, &INVADERS_LIFE, (Vec2){(float)game->bears[0].x, MUZZLE_Y});
    }
}

static bool is_field_empty(const Invaders *game)
{
    return march_count(&game->march) == 0 && !giant_stands(&game->giant);
}

/* The battle goes straight on, so corks in the air must forget the toys that they have met. */
static void call_reserves(Invaders *game, const Wave *wave, Events *events)
{
    if (!wave_has_reserves(wave) || !is_field_empty(game)) {
        return;
    }
    const Wave reserves = wave_of_reserves(wave);
    game->are_reserves_in = true;
    line_up_toys(game, &reserves);
    for (int i = 0; i < MAX_CORKS; i++) {
        game->corks[i].met_count = 0;
    }
    events_add_at(events, &INVADERS_RESERVES, FIELD_CENTER);
}

static void judge_battle(Invaders *game, Events *events)
{
    if (march_has_landed(&game->march)) {
        game->lives = 0;
        events_add_at(events, &INVADERS_LANDED, (Vec2){FIELD_MIDDLE, FLOOR_Y});
        enter(game, PHASE_HURT);
    } else if (is_field_empty(game)) {
        events_add_at(events, &INVADERS_CLEAR, FIELD_CENTER);
        gunners_get_up(game);
        enter(game, PHASE_CHEER);
    } else if (!gunners_take_hits(game, events)) {
        game->lives--;
        enter(game, PHASE_HURT);
    }
}

static void battle(Invaders *game, const Wave *wave, Input input, Events *events)
{
    const int score_before = game->score;
    gunners_steer(game, input);
    fire_corks(game, input, events);
    if (!pickups_stop_toys(game)) {
        march_toys(game, wave, events);
        fire_toys(game, wave);
    }
    antics_update(game, wave, pickups_stop_toys(game), events);
    fly_flyer(game, events);
    giant_advance(game, events);
    missiles_move(game);
    hits_resolve_corks(game, events);
    invaders_burn_fuses(game, wave, events);
    hits_resolve_falling(game, events);
    pickups_update(game, wave, events);
    pickups_shelter(game, events);
    award_life(game, wave, score_before, events);
    call_reserves(game, wave, events);
    judge_battle(game, events);
}

/* Once the toys have lined up, a fresh press cuts the banner short. */
static void show_banner(Invaders *game, Input input, Events *events)
{
    if (game->phase_ticks == 1) {
        events_add_at(events, &INVADERS_WAVE, FIELD_CENTER);
    }
    gunners_steer(game, input);
    if (game->phase_ticks >= BANNER_TICKS || (game->phase_ticks > BANNER_TICKS / 2 &&
                                              controls_pressed(input.players[0], BUTTON_ACTION))) {
        enter(game, PHASE_BATTLE);
        fire_corks(game, input, events);
    }
}

static void recover(Invaders *game)
{
    if (game->phase_ticks < HURT_TICKS) {
        return;
    }
    if (game->lives == 0) {
        game->outcome = OUTCOME_LOST;
    } else {
        gunners_recover(game);
        enter(game, PHASE_BATTLE);
    }
}

static void cheer(Invaders *game, const InvadersStage *stage, Events *events)
{
    fly_flyer(game, events);
    if (game->phase_ticks < CHEER_TICKS) {
        return;
    }
    const int next = invaders_next_wave(game, stage);
    if (next == NO_WAVE) {
        game->outcome = OUTCOME_WON;
    } else {
        game->wave++;
        begin_wave(game, stage, next);
    }
}

static void pass_time(Invaders *game)
{
    game->tick++;
    game->phase_ticks++;
    giant_pass_time(&game->giant);
    gunners_pass_time(game);
    drops_fall(&game->arms.drops, FLOOR_Y - DROP_SIZE / 2);
}

void invaders_step(Invaders *game, const InvadersStage *stage, Input input, Events *events)
{
    const Wave wave = invaders_wave_in_field(game, stage);
    pass_time(game);
    switch (game->phase) {
    case PHASE_BANNER:
        show_banner(game, input, events);
        break;
    case PHASE_BATTLE:
        battle(game, &wave, input, events);
        break;
    case PHASE_HURT:
        recover(game);
        break;
    case PHASE_CHEER:
        cheer(game, stage, events);
        break;
    }
}

Status invaders_status(const Invaders *game, const InvadersStage *stage)
{
    Status status = {.outcome = game->outcome,
                     .score = game->score,
                     .music = game->giant.kind == GIANT_NONE ? NULL : "invaders_boss"};
    if (game->outcome == OUTCOME_PLAYING) {
        return status;
    }
    if (game->outcome == OUTCOME_WON && stage->has_stars) {
        const Wave *const wave = invaders_wave(game, stage);
        status.stars = stars_in_reach(game, wave);
        snprintf(status.summary, sizeof status.summary, "Aim %d%% (%d%% for a star). %s",
                 stars_accuracy(game), wave->star_accuracy,
                 game->falls == 0 ? "Never hit!" : "Being hit cost a star");
        return status;
    }
    if (game->outcome == OUTCOME_LOST) {
        status.headline = march_has_landed(&game->march) ? "The toys have landed!" : "Out of lives";
    }
    const WaveNumber number = invaders_wave_number(game, stage);
    if (giant_stands(&game->giant)) {
        snprintf(status.summary, sizeof status.summary, "Wave %s. %s had %d%% health left",
                 number.text, giant_traits(&game->giant)->name, giant_health_percent(&game->giant));
        return status;
    }
    snprintf(status.summary, sizeof status.summary, "Wave %s, with %d %s popped", number.text,
             game->toys_popped, game->toys_popped == 1 ? "toy" : "toys");
    return status;
}
