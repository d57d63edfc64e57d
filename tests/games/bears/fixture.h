/* Sets up Bumper Bears from level text, with bears placed by hand. */
#ifndef TESTS_BEARS_FIXTURE_H
#define TESTS_BEARS_FIXTURE_H

#include "formats/load.h"
#include "games/bears/bears.h"
#include "games/bears/chain.h"
#include "games/bears/cues.h"
#include "games/bears/draw.h"
#include "games/bears/furniture.h"
#include "games/bears/level_format.h"
#include "games/bears/made_levels.h"
#include "games/bears/pot.h"
#include "games/bears/rules.h"
#include "games/bears/xray.h"
#include "sim/playthrough.h"
#include "support/check.h"

#define CROWDED_LEVEL "[level]\npots = 2\nstars = 10 20 30\n[bears]\ncount = 30\n"

static inline Setup level_setup(const char *level, uint32_t seed)
{
    return (Setup){.mode = &BEARS_GAME.modes[0],
                   .level = 1,
                   .level_file = text_of(level),
                   .has_seed = true,
                   .seed = seed};
}

static inline Playthrough open_level(const char *level, uint32_t seed)
{
    Playthrough run = {0};
    Problem problem = {0};
    if (!playthrough_load(&run, &BEARS_GAME, level_setup(level, seed), &problem)) {
        fail_msg("line %d: %s", problem.line, problem.cause);
    }
    return run;
}

/* Two pots, a quota of two, and a bear 48 pixels wide standing still on each spot. */
static inline Playthrough open_with_bears(const Vec2 *spots, int count)
{
    TextBuffer level = {0};
    text_printf(&level, "[level]\npots = 2\nbear size = 48\nstars = 2 %d %d\n[bears]\ncount = %d\n",
                count, count, count);
    const Playthrough run = open_level(level.bytes, 1);
    text_free(&level);
    Bears *const game = run.state;
    for (int i = 0; i < count; i++) {
        sprite_place(&game->bears[i].sprite, spots[i]);
        game->bears[i].sprite.body.velocity = (Vec2){0, 0};
        game->bears[i].facing = (Vec2){0, 0}; /* so that it has no way to set off in */
    }
    return run;
}

/* Returns how many events of this kind the ticks had. */
static inline int run_ticks(Playthrough *run, int ticks, Controls controls, const EventKind *kind)
{
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        playthrough_step(run, (Input){.players = {controls}});
        controls.pressed = 0;
        for (int i = 0; i < run->events.count; i++) {
            count += run->events.items[i].kind == kind;
        }
    }
    return count;
}

static inline int wait_ticks(Playthrough *run, int ticks, const EventKind *kind)
{
    return run_ticks(run, ticks, (Controls){0}, kind);
}

static inline Controls click_at(int x, int y)
{
    return (Controls){.pointing = true, .pointer = {x, y}, .pressed = button_bit(BUTTON_ACTION)};
}

static inline Controls hold_at(int x, int y)
{
    Controls controls = click_at(x, y);
    controls.held = controls.pressed;
    return controls;
}

static inline const BearsLevel *level_of(const Playthrough *run)
{
    return &((const BearsStage *)run->stage.data)->level;
}

static inline void check_counters(const Bears *game)
{
    int left = 0;
    int lit = 0;
    int flying = 0;
    for (int i = 0; i < game->bear_count; i++) {
        left += game->bears[i].sprite.active && game->bears[i].kind != BEAR_CUB;
        lit += game->bears[i].fuse_ticks > 0;
        flying += game->bears[i].flight_ticks > 0;
    }
    assert_int_equal(game->bears_left, left);
    assert_int_equal(game->lit_bears, lit);
    assert_int_equal(game->flying_rockets, flying);
}

static inline Xray xray_at(const Playthrough *run, int x, int y)
{
    Xray xray = {.visible = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}, .pointer = {x, y}};
    bears_xray(run->state, run->stage.data, &xray);
    return xray;
}

/* NULL if X-ray has no such shape exactly there. */
static inline const XrayShape *find_shape(const Xray *xray, XrayKind kind, Box box)
{
    for (size_t i = 0; i < xray->count; i++) {
        const Box at = xray->shapes[i].box;
        if (xray->shapes[i].kind == kind && at.x == box.x && at.y == box.y && at.w == box.w &&
            at.h == box.h) {
            return &xray->shapes[i];
        }
    }
    return NULL;
}

#endif
