/* What the tests of the menus share: a controller to press, and a game small enough to predict. */
#ifndef TESTS_APP_ARCADE_H
#define TESTS_APP_ARCADE_H

#include "app/catalog.h"
#include "app/screens/screens.h"
#include "games/bears/level.h"
#include "support/driver.h"

enum {
    TOY_TICKS = 30,
    UNTIL_RESULTS_TICKS = 100,
};

/* The toy is won after TOY_TICKS, with 10 points and one more for each press. */
typedef struct {
    int ticks, presses;
} Toy;

static inline bool toy_open(const Setup *setup, Stage *stage, Problem *problem)
{
    (void)setup;
    (void)problem;
    *stage = (Stage){.state_size = sizeof(Toy), .max_events = 1};
    return true;
}

static inline void toy_start(void *state, void *stage, uint32_t seed)
{
    (void)state;
    (void)stage;
    (void)seed;
}

static inline void toy_step(void *state, void *stage, Input input, Events *events)
{
    static const EventKind bang = {.name = "bang", .sound = "burst", .shake = 6.0f};
    Toy *const toy = state;
    (void)stage;
    toy->ticks++;
    if (controls_pressed(input.players[0], BUTTON_ACTION)) {
        toy->presses++;
        events_add(events, (Event){.kind = &bang, .position = {600, 400}, .radius = 50.0f});
    }
}

static inline Status toy_status(const void *state, const void *stage)
{
    const Toy *const toy = state;
    (void)stage;
    return (Status){.outcome = toy->ticks < TOY_TICKS ? OUTCOME_PLAYING : OUTCOME_WON,
                    .score = 10 + toy->presses};
}

static inline Hash toy_hash(const void *state, const void *stage)
{
    (void)stage;
    return (Hash)((const Toy *)state)->presses;
}

static inline void toy_draw(const void *state, const void *stage, const Look *look, DrawList *list)
{
    (void)state;
    (void)stage;
    (void)look;
    draw_text(list, (Vec2){100, 100}, (TextStyle){.size = 20.0f}, "Toy");
}

static inline void toy_xray(const void *state, const void *stage, Xray *xray)
{
    (void)state;
    (void)stage;
    (void)xray;
}

static const Mode TOY_MODES[] = {
    {.id = "solo", .title = "Solo"},
    {.id = "duel", .title = "Duel", .is_two_players = true, .is_unscored = true},
};

static const Game TOY = {
    .id = "toy",
    .title = "Toy",
    .modes = TOY_MODES,
    .mode_count = COUNT_OF(TOY_MODES),
    .open = toy_open,
    .start = toy_start,
    .step = toy_step,
    .status = toy_status,
    .hash = toy_hash,
    .draw = toy_draw,
    .xray = toy_xray,
};

static inline App *open_title(void)
{
    App *const app = app_create(driver_host());
    app_go_to_title(app);
    return app;
}

static inline void play_order(App *app, PlayOrder order)
{
    Problem problem;
    assert_true(app_play(app, order, &problem));
}

static inline void play_toy(App *app)
{
    play_order(app, (PlayOrder){.game = &TOY, .setup = {.mode = TOY_MODES, .level = 1}});
}

static inline void pad_button(App *app, int pad, PadButton button, bool down)
{
    app_handle(app, (DeviceEvent){
                        .kind = DEVICE_PAD_BUTTON, .code = (int)button, .down = down, .pad = pad});
}

static inline void pad_tap(App *app, PadButton button)
{
    pad_button(app, 0, button, true);
    pad_button(app, 0, button, false);
}

/* What the game is given in the next tick, after any count. */
static inline Input next_input(App *app)
{
    driver_wait(app, app->countdown.ticks_left + 1);
    return replay_input(&app->play.run.recording, app->play.run.tick);
}

/* The skilled bot's moves stand in for the player's. */
static inline void win_as_the_bot(App *app)
{
    Bot bot = bot_make(BOT_SKILLED, 1);
    for (int tick = 0; tick < 300 * TICKS_PER_SECOND && !play_is_over(&app->play); tick++) {
        Sounds unheard = {0};
        play_tick(&app->play, playthrough_bot_input(&app->play.run, &bot), &unheard);
    }
    assert_int_equal(playthrough_status(&app->play.run).outcome, OUTCOME_WON);
    driver_wait(app, UNTIL_RESULTS_TICKS);
}

#endif
