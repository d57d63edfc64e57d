/* Won or lost: the score and the stars count up, and another go is one press away. */
#include <stdio.h>

#include "app/practice.h"
#include "app/results.h"
#include "app/screens/card.h"
#include "app/screens/page.h"
#include "app/screens/streak_badge.h"
#include "app/share.h"
#include "core/ease.h"

static const Box CARD = {310, 160, 660, 470};
static const Box BUTTON = {.y = 536, .w = 188, .h = 56};
static const int BUTTON_PITCH = 198;
static const float TEXT_WIDTH = 590.0f;
static const float STARS_Y = 340.0f;
static const float STAR_PITCH = 104.0f;
static const float STAR_POP_TICKS = 12.0f;
static const int TICKS_PER_STAR = 22;
static const float COUNTING_TICKS = 40.0f;
static const float SCORE_WIDTH_BETWEEN_SIDES = 330.0f;

/* From the top of the card. */
static const float SUMMARY_DOWN = 308.0f;
static const float STANDING_DOWN = 342.0f;
static const float MARK_DOWN = 358.0f;
static const float MARK_ROOM = 7.0f; /* that the standing gives up for it */

typedef struct {
    int next_level; /* 0 for none */
} Results;

static void find_next_level(App *app)
{
    Results *const results = app_state(app);
    results->next_level = results_next_level(&app->play);
}

static const Setup *setup_of(const App *app)
{
    return &app->play.run.recording.setup;
}

/* Only a replay can end before its game does. */
static bool is_unfinished(const App *app)
{
    return playthrough_status(&app->play.run).outcome == OUTCOME_PLAYING;
}

/* Friends who share one score have none of their own to show. */
static bool has_sides(const App *app)
{
    const Status status = playthrough_status(&app->play.run);
    const bool are_two = setup_of(app)->players > 1 || setup_of(app)->mode->is_two_players;
    const bool score_apart = status.seat_scores[0] != 0 || status.seat_scores[1] != 0;
    return status.winner > 0 || (are_two && (status.is_match || score_apart));
}

static bool has_stars(const App *app)
{
    return mode_has_stars(setup_of(app)->mode) && !is_unfinished(app);
}

static int stars_earned(const App *app)
{
    if (practice_is_on(&app->play)) {
        return has_stars(app) && app->play.recorded ? app->play.record.stars : 0;
    }
    return has_stars(app) ? playthrough_status(&app->play.run).stars : 0;
}

static bool is_daily_won(const App *app)
{
    return setup_of(app)->mode->is_daily && results_count(&app->play) &&
           playthrough_status(&app->play.run).outcome == OUTCOME_WON;
}

static void copy_result(App *app, int unused)
{
    (void)unused;
    const Status status = playthrough_status(&app->play.run);
    share_result(app, (DailyResult){app->play.run.game, setup_of(app)->mode, setup_of(app)->date,
                                    status.stars, status.score});
}

static void list_items(const App *app, Menu *menu)
{
    const int next_level = ((const Results *)app_state(app))->next_level;
    const bool goes_on = next_level != 0;
    const int count = goes_on || is_daily_won(app) ? 3 : 2;
    Box button = BUTTON;
    button.x = CARD.x + (CARD.w - BUTTON.w - (count - 1) * BUTTON_PITCH) / 2;
    if (goes_on) {
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "Next %s", game_level_word(app->play.run.game));
        menu_add(menu, button, label, app_play_level, next_level);
        button.x += BUTTON_PITCH;
    }
    menu_add(menu, button, play_people(&app->play) > 0 ? "Play again" : "Watch again", app_retry,
             0);
    button.x += BUTTON_PITCH;
    if (is_daily_won(app)) {
        menu_add(menu, button, "Copy result", copy_result, 0);
        button.x += BUTTON_PITCH;
    }
    menu_add(menu, button, app->play.is_rehearsal ? "Edit" : "Leave", app_leave_game, 0);
}

static bool handle(App *app, DeviceEvent event)
{
    const Command command = command_of(event);
    if (command == COMMAND_RETRY) {
        /* R is beside the keys that play, and the other player wants to see who won. */
        if (play_people(&app->play) < 2 || app->spill.rest_ticks == 0) {
            app_retry(app, 0);
        }
        return true;
    }
    if (command == COMMAND_PAUSE && app->play.is_rehearsal) {
        app_leave_game(app, 0);
        return true;
    }
    /* Under X-ray, the ending can be stepped back through like any other moment. */
    if (command == COMMAND_STEP_BACK && app->xray) {
        play_step_back(&app->play);
        app_show(app, SCREEN_PLAY);
        return true;
    }
    return false;
}

static void tick(App *app)
{
    effects_tick(&app->play.effects);
    const int star = app_front(app)->ticks / TICKS_PER_STAR;
    if (app_front(app)->ticks % TICKS_PER_STAR == 0 && star <= stars_earned(app)) {
        sounds_add(&app->output.sounds, (Sound){.name = "star", .semitones = 2 * (star - 1)});
    }
}

static void draw_stars(const App *app, DrawList *list)
{
    for (int star = 1; star <= MAX_STARS; star++) {
        const Vec2 center = {box_center(CARD).x + STAR_PITCH * (float)(star - 2), STARS_Y};
        const float age = (float)(app_front(app)->ticks - star * TICKS_PER_STAR) / STAR_POP_TICKS;
        const float size = (float)PICTURE_STAR.width * ease_overshoot(age);
        draw_image(list, (Image){&PICTURE_STAR, 0, .center = center});
        if (star <= stars_earned(app) && age > 0.0f) {
            draw_image(list, (Image){&PICTURE_STAR, 1, .center = center, .size = {size, size}});
        }
    }
}

static const char *standing(const App *app)
{
    if (play_people(&app->play) == 0) {
        return app->play.is_replay ? "A replay" : "Played by a bot";
    }
    return app->play.is_best ? "A new high score!" : "";
}

/* Beside the stars, on a day that is part of one. */
static void draw_streak(const App *app, DrawList *list)
{
    const int days =
        share_streak_on(&app->store.progress, results_place(&app->play), setup_of(app)->date);
    if (days > 0) {
        streak_badge_draw(list, (Vec2){(float)box_right(CARD) - 92.0f, (float)CARD.y + 186.0f},
                          days);
    }
}

static void draw_remarks(const App *app, Status status, DrawList *list)
{
    const bool is_marked =
        app->play.had_full_guide && play_people(&app->play) > 0 && status.outcome == OUTCOME_WON;
    page_draw_line(list, CARD, SUMMARY_DOWN, 22.0f, COLOR_MIST, status.summary);
    page_draw_line(list, CARD, is_marked ? STANDING_DOWN - MARK_ROOM : STANDING_DOWN, 22.0f,
                   COLOR_MINT, standing(app));
    if (is_marked) {
        page_draw_line(list, CARD, MARK_DOWN, 16.0f, COLOR_MIST,
                       "Full guide: the aiming dots showed every bounce");
    }
}

static void draw_score(const App *app, Status status, DrawList *list)
{
    const float counted = ease_out((float)app_front(app)->ticks / COUNTING_TICKS);
    const Vec2 at = {box_center(CARD).x, (float)CARD.y + (has_stars(app) ? 264.0f : 200.0f)};
    TextStyle style = {.size = has_stars(app) ? 36.0f : 60.0f,
                       .color = COLOR_CREAM,
                       .align = ALIGN_CENTER,
                       .width = TEXT_WIDTH};
    if (setup_of(app)->mode->is_unscored) {
        style.size = 34.0f;
        draw_text(list, (Vec2){at.x, at.y + 20.0f}, style, status.summary);
        return;
    }
    style.width = has_sides(app) ? SCORE_WIDTH_BETWEEN_SIDES : style.width;
    if (practice_is_on(&app->play)) {
        char kept[TITLE_SIZE];
        practice_describe(&app->play, kept, sizeof kept);
        style.size = 36.0f;
        draw_text(list, at, style, kept);
    } else {
        draw_textf(list, at, style, "Score %d",
                   counted < 1.0f ? (int)((float)status.score * counted) : status.score);
    }
    draw_remarks(app, status, list);
}

static const char *side_name(const App *app, int seat)
{
    if (seat == 0) {
        return "Player 1";
    }
    return setup_of(app)->players > 1 ? "Player 2" : "The rival";
}

/* Either side of the recorded score, or under the summary where there is none. */
static void draw_sides(const App *app, Status status, DrawList *list)
{
    const bool is_scored = !setup_of(app)->mode->is_unscored;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const float aside = (seat == 0 ? -1.0f : 1.0f) * (is_scored ? 235.0f : 100.0f);
        const Vec2 at = {box_center(CARD).x + aside, (float)CARD.y + (is_scored ? 180.0f : 288.0f)};
        const bool has_won = status.winner == seat + 1;
        TextStyle style = {.size = 20.0f,
                           .color = has_won ? COLOR_HONEY : COLOR_MIST,
                           .align = ALIGN_CENTER,
                           .width = 130.0f};
        draw_textf(list, at, style, "%s%s", side_name(app, seat), has_won ? " won" : "");
        style.size = 34.0f;
        draw_textf(list, (Vec2){at.x, at.y + 34.0f}, style, "%d", status.seat_scores[seat]);
    }
}

static void draw_card(const App *app, const Look *look, Status status, DrawList *list)
{
    const bool lost = status.outcome == OUTCOME_LOST;
    char headline[TITLE_SIZE];
    if (is_unfinished(app)) {
        card_draw(app, look, CARD, MOOD_ASLEEP, "The replay ends here", list);
        return;
    }
    if (status.headline != NULL) {
        text_copy(headline, sizeof headline, status.headline);
    } else if (status.winner > 0) {
        snprintf(headline, sizeof headline, "%s wins!", side_name(app, status.winner - 1));
    } else {
        text_copy(headline, sizeof headline, lost ? "Not quite!" : "Well done!");
    }
    card_draw(app, look, CARD, lost ? MOOD_SAD : MOOD_CHEERING, headline, list);
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    Status status = playthrough_status(&app->play.run);
    if (is_unfinished(app)) {
        text_copy(status.summary, sizeof status.summary, "The game was left unfinished");
    }
    draw_card(app, look, status, list);
    if (has_stars(app)) {
        draw_stars(app, list);
    }
    draw_score(app, status, list);
    if (has_sides(app)) {
        draw_sides(app, status, list);
    } else if (is_daily_won(app)) {
        draw_streak(app, list);
    }
    menu_draw(&app->menu, list);
}

const Screen RESULTS_SCREEN = {.name = "results",
                               .is_over_game = true,
                               .state_size = sizeof(Results),
                               .open = find_next_level,
                               .list_items = list_items,
                               .handle = handle,
                               .back = app_leave_game,
                               .tick = tick,
                               .draw = draw};
