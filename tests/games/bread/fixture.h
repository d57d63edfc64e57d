/* A small picnic for tests to arrange as they like. */
#ifndef TESTS_BREAD_FIXTURE_H
#define TESTS_BREAD_FIXTURE_H

#include <string.h>

#include "games/bread/bat.h"
#include "games/bread/cheese.h"
#include "games/bread/cues.h"
#include "games/bread/level_format.h"
#include "games/bread/rules.h"
#include "support/check.h"

typedef struct {
    BreadLevel levels[2];
    BreadStage stage;
    Bread game;
    Event events[LAYOUT_CELLS];
    int event_count;
} Picnic;

/* Mid-rally under a row of 16 tomatoes. The bat is at (640, 640), and the cheese hangs still. */
static inline void picnic_open(Picnic *picnic)
{
    Problem problem = {0};
    *picnic = (Picnic){0};
    assert_true(level_read(&BREAD_LEVEL_FORMAT, text_of("[layout]\nrow = tttttttttttttttt\n"),
                           &picnic->levels[0], &problem));
    picnic->stage.levels =
        (Levels){.items = picnic->levels, .level_size = sizeof(BreadLevel), .count = 1};
    bread_start(&picnic->game, &picnic->stage, 1);
    picnic->game.phase = PICNIC_RALLY;
    picnic->game.cheeses[0] = (Cheese){.center = {1000, 220}, .direction = {0, 1}};
}

static inline void picnic_step(Picnic *picnic, Controls controls)
{
    Events events = {.items = picnic->events, .capacity = LAYOUT_CELLS};
    bread_step(&picnic->game, &picnic->stage, (Input){{controls}}, &events);
    picnic->event_count = events.count;
}

static inline void picnic_wait(Picnic *picnic, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        picnic_step(picnic, (Controls){0});
    }
}

static inline void picnic_throw(Picnic *picnic, Vec2 from, Vec2 direction)
{
    picnic->game.cheeses[0] = (Cheese){.center = from, .direction = direction, .level_speed = 10};
}

static inline Controls pointing_at(int x, int y)
{
    return (Controls){.pointing = true, .pointer = {x, y}};
}

#endif
