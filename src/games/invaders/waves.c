#include "games/invaders/waves.h"

#include "core/array.h"
#include "core/scalar.h"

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

/* A number that changes with each wave, until it reaches its limit. */
typedef struct {
    float first, change, limit;
} Ramp;

static const Ramp TOP = {160.0f, 16.0f, 288.0f};
static const Ramp STEP = {10.0f, 1.0f, 20.0f};
static const Ramp VOLLEY_TICKS = {62.0f, -7.0f, 12.0f};
static const Ramp SHOT_PACE = {1.0f, 0.12f, 2.6f};

static float ramp_at(Ramp ramp, int wave)
{
    const float value = ramp.first + ramp.change * (float)(wave - 1);
    return ramp.change > 0.0f ? min_float(value, ramp.limit) : max_float(value, ramp.limit);
}

Wave invaders_wave(int number)
{
    return (Wave){.formation = &FORMATIONS[(number - 1) % COUNT_OF(FORMATIONS)],
                  .top = round_to_int(ramp_at(TOP, number)),
                  .step = round_to_int(ramp_at(STEP, number)),
                  .volley_ticks = round_to_int(ramp_at(VOLLEY_TICKS, number)),
                  .shot_pace = ramp_at(SHOT_PACE, number)};
}
