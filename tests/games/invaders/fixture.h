/* One wave of Toy Invaders, under way, for a test to arrange and play. */
#ifndef TESTS_GAMES_INVADERS_FIXTURE_H
#define TESTS_GAMES_INVADERS_FIXTURE_H

#include "games/invaders/level_format.h"
#include "games/invaders/rules.h"
#include "support/check.h"

enum {
    BATTLE_EVENTS = 1024
};

typedef struct {
    Wave wave;
    Invaders game;
    Event events[BATTLE_EVENTS]; /* of the last run */
    int event_count;
} Battle;

/* Every key at its default, and no toys. */
static inline Wave plain_wave(void)
{
    Wave wave = {.row_count = TOY_ROWS};
    INVADERS_LEVEL_FORMAT.set_defaults(&wave);
    return wave;
}

static inline InvadersStage battle_stage(Battle *battle)
{
    return (InvadersStage){.waves = {&battle->wave, sizeof(Wave), .capacity = 1, .count = 1},
                           .first_number = 1,
                           .has_friend = battle->game.bear_count > 1};
}

/* The banner is over, and the toys hold their fire until `volley_ticks` is lowered. */
static inline Battle battle_of(Wave wave, int bear_count)
{
    Battle battle = {.wave = wave, .game.bear_count = bear_count};
    const InvadersStage stage = battle_stage(&battle);
    invaders_start(&battle.game, &stage, 1);
    battle.game.phase = PHASE_BATTLE;
    battle.game.volley_ticks = INT32_MAX;
    return battle;
}

static inline void battle_run_both(Battle *battle, int ticks, Input input)
{
    const InvadersStage stage = battle_stage(battle);
    Events events = {.items = battle->events, .capacity = BATTLE_EVENTS};
    for (int tick = 0; tick < ticks && battle->game.outcome == OUTCOME_PLAYING; tick++) {
        if (events.count > BATTLE_EVENTS / 2) {
            events.count = 0; /* a long run keeps only its latest */
        }
        invaders_step(&battle->game, &stage, input, &events);
    }
    battle->event_count = events.count;
}

static inline void battle_run(Battle *battle, int ticks, Controls controls)
{
    battle_run_both(battle, ticks, (Input){{controls}});
}

static inline int battle_count(const Battle *battle, const EventKind *kind)
{
    int count = 0;
    for (int i = 0; i < battle->event_count; i++) {
        count += battle->events[i].kind == kind;
    }
    return count;
}

#endif
