#include "games/invaders/made_levels.h"

#include <assert.h>
#include <string.h>

#include "core/array.h"
#include "core/scalar.h"
#include "games/invaders/level_format.h"
#include "games/invaders/ramp.h"

typedef struct {
    const char *name;
    const char *rows[TOY_ROWS];
} Formation;

/* clang-format off */
static const Formation FORMATIONS[] = {
    {"On Parade",
     {"ddddddddddd",
      "mmmmmmmmmmm",
      "mmm*mmm*mmm",
      "rr*rrrrr*rr",
      "rrrrrrrrrrr"}},
    {"Flying V",
     {"ddd.....ddd",
      "m*dd...dd*m",
      ".m*mm.mm*m.",
      "..r*rmr*r..",
      "...rrrrr..."}},
    {"Twin Towers",
     {"d.d.d.d.d.d",
      "dd*dd.dd*dd",
      "mm*mm.mm*mm",
      "mmm*m.m*mmm",
      "rrrrr.rrrrr"}},
    {"Long Fuse",
     {"ddddddddddd",
      "m*******mmm",
      "mmmmmmmm*mm",
      "rrrrrrrrr*r",
      "rrrrrrrrrrr"}},
    {"Diamond",
     {"...ddddd...",
      ".mmd*d*dmm.",
      "mmm*mmm*mmm",
      ".rrr*r*rrr.",
      "...rr*rr..."}},
    {"Draughts",
     {"d.d.d.d.d.d",
      ".d.*.d.*.d.",
      "m.*.m.m.*.m",
      ".m.*.m.*.m.",
      "r.r.r.r.r.r"}},
    {"Duck Pond",
     {"mmmmmmmmmmm",
      "m*ddd*ddd*m",
      "m*ddddddd*m",
      "mm*ddddd*mm",
      ".rrrrrrrrr."}},
    {"Fireworks",
     {"d*d*ddd*d*d",
      "dd*ddddd*dd",
      "m*m*mmm*m*m",
      "rrrrr*rrrrr",
      "rrrrrrrrrrr"}},
};
/* clang-format on */

static const Ramp TOP = {160.0f, 16.0f, 288.0f};
static const Ramp STEP = {10.0f, 1.0f, 20.0f};
static const Ramp VOLLEY_TICKS = {62.0f, -7.0f, 12.0f};
static const Ramp SHOT_PACE = {1.0f, 0.12f, 2.6f};

/* The first wave in which every ramp has reached its limit. */
static int first_steady_wave(void)
{
    int number = 1;
    while (ramp_at(TOP, number) != TOP.limit || ramp_at(STEP, number) != STEP.limit ||
           ramp_at(VOLLEY_TICKS, number) != VOLLEY_TICKS.limit ||
           ramp_at(SHOT_PACE, number) != SHOT_PACE.limit) {
        number++;
    }
    return number;
}

static void line_up(Wave *wave, const Formation *formation)
{
    text_copy(wave->head.name, sizeof wave->head.name, formation->name);
    wave->row_count = TOY_ROWS;
    for (int row = 0; row < TOY_ROWS; row++) {
        for (int column = 0; column < TOY_COLUMNS; column++) {
            const char letter[] = {formation->rows[row][column], '\0'};
            wave->toys[row][column] = (uint8_t)strcspn(TOY_LETTERS, letter);
        }
    }
}

Wave invaders_classic_wave(int number)
{
    assert(number >= 1 && "waves are numbered from 1");
    Wave wave;
    level_clear(&INVADERS_LEVEL_FORMAT, &wave);
    line_up(&wave, &FORMATIONS[(number - 1) % COUNT_OF(FORMATIONS)]);
    wave.backdrop = 1 + (number - 1) % CLASSIC_BACKDROPS;
    wave.top = round_to_int(ramp_at(TOP, number));
    wave.step = round_to_int(ramp_at(STEP, number));
    wave.volley_ticks = round_to_int(ramp_at(VOLLEY_TICKS, number));
    wave.shot_pace = ramp_at(SHOT_PACE, number);
    return wave;
}

/* Once the ramps are steady, a round shows each formation against each backdrop. */
void invaders_make_classic(const Setup *setup, Levels *levels)
{
    const int round_start = max_int(setup->level, first_steady_wave());
    const int round_end = round_start + COUNT_OF(FORMATIONS) * CLASSIC_BACKDROPS;
    const bool goes_on = setup_goes_on(setup);
    const int end = goes_on ? round_end : setup->level + 1;
    for (int number = setup->level; number < end; number++) {
        Wave *const wave = levels_add(levels, sizeof *wave);
        *wave = invaders_classic_wave(number);
        wave->comes_again = goes_on && number >= round_start;
    }
}
