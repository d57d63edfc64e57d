/* Shows how the bots are faring in Check, and then what they found. */
#include "app/play_draw.h"
#include "app/screens/card.h"
#include "app/screens/page.h"
#include "app/workshop/editor/check.h"
#include "app/workshop/icons.h"
#include "core/ease.h"
#include "draw/panel.h"

static const float REVEAL_TICKS = 14.0f;

static const Box PICTURE = {130, 134, 512, 288};
static const Vec2 FIRST_PIP = {246.0f, 484.0f};
static const Vec2 PIP_PITCH = {34.5f, 34.0f};
static const Box WORDS = {682, 126, 472, 300};
static const Box PROGRESS = {682, 290, 472, 30};
static const Box STARS = {682, 436, 472, 130};
static const float STAR_TEXT_WIDTH = 136.0f;

static const char *caption_of(const Check *check)
{
    if (check->is_over && check->verdict.wins > 0) {
        return "The bot's best win";
    }
    return check->is_over ? "One of the bot's tries" : "The bot's first try";
}

static void draw_picture(const Check *check, const Look *look, DrawList *list)
{
    const View card = list->view;
    const Vec2 corner = view_to_canvas(card, (Vec2){(float)PICTURE.x, (float)PICTURE.y});
    draw_box(list, box_grown(PICTURE, 6), 10.0f, COLOR_LAVENDER);
    const size_t first = list->count;
    play_draw_scene(&check->show, *look, false, list);
    play_draw_panel(&check->show, *look, list);
    draw_list_fit_from(list, first, (View){corner, (float)PICTURE.w / CANVAS_WIDTH, card.clip});
    list->view = card;
    draw_text(list, (Vec2){box_center(PICTURE).x, (float)box_bottom(PICTURE) + 24.0f},
              (TextStyle){.size = 18.0f, .color = COLOR_MIST, .align = ALIGN_CENTER},
              caption_of(check));
}

/* A tick for each game won and a cross for each lost, as the trial comes to them. */
static void draw_pips(const Trial *trial, int row, const char *who, Between games, DrawList *list)
{
    const float y = FIRST_PIP.y + PIP_PITCH.y * (float)row;
    draw_text(list, (Vec2){(float)PICTURE.x, y}, (TextStyle){.size = 20.0f, .color = COLOR_CREAM},
              who);
    for (int game = games.least; game <= games.most; game++) {
        const Vec2 at = {FIRST_PIP.x + PIP_PITCH.x * (float)(game - games.least), y};
        draw_disc(list, at, 14.0f, game == trial->played ? COLOR_DUSK : COLOR_MIDNIGHT);
        if (game < trial->played && trial->attempts[game].is_won) {
            page_draw_fitted(list, &WORKSHOP_ICONS, ICON_TICK, at, 30.0f);
        } else if (game < trial->played) {
            for (int way = -1; way <= 1; way += 2) {
                const Vec2 arm = {5.0f, 5.0f * (float)way};
                draw_line(list, vec2_subtract(at, arm), vec2_add(at, arm), 3.0f, COLOR_LAVENDER);
            }
        }
    }
}

static void draw_games(const Trial *trial, DrawList *list)
{
    const int tries = trial->plan.tries;
    const int idle = tries + trial->plan.routines;
    draw_pips(trial, 0, "Skilled", (Between){0, tries - 1}, list);
    draw_pips(trial, 1, "Mashing", (Between){tries, idle - 1}, list);
    draw_pips(trial, 2, "No input", (Between){idle, idle}, list);
}

static void draw_headline(const Picture *picture, int frame, const char *small, const char *large,
                          DrawList *list)
{
    const float x = (float)WORDS.x + 126.0f;
    const float y = (float)WORDS.y + 50.0f;
    page_draw_fitted(list, picture, frame, (Vec2){(float)WORDS.x + 52.0f, y}, 112.0f);
    draw_text(list, (Vec2){x, y - 28.0f}, (TextStyle){.size = 19.0f, .color = COLOR_MIST}, small);
    const TextStyle style = {.size = 44.0f,
                             .color = COLOR_CREAM,
                             .outline = COLOR_INK,
                             .width = (float)WORDS.w - 130.0f};
    draw_text(list, (Vec2){x, y + 12.0f}, style, large);
}

static void draw_progress(const Trial *trial, DrawList *list)
{
    draw_headline(&WORKSHOP_ICONS, ICON_CHECK, "One moment", "Bots at play", list);
    panel_pill(list, PROGRESS);
    Box bar = box_grown(PROGRESS, -5);
    bar.w = round_to_int(lerp((float)bar.h, (float)bar.w, trial_progress(trial)));
    draw_box(list, bar, (float)bar.h / 2.0f, COLOR_HONEY);
    const TextStyle style = {
        .size = 20.0f, .color = COLOR_MIST, .width = (float)WORDS.w, .wraps = true};
    draw_text(list, (Vec2){(float)WORDS.x, (float)box_bottom(PROGRESS) + 60.0f}, style,
              "A skilled bot tries your level. Then others mash buttons without looking, and "
              "one does nothing at all.");
}

static void draw_finding(const Finding *finding, int row, DrawList *list)
{
    const float y = (float)(WORDS.y + 142 + 62 * row);
    page_draw_fitted(list, &WORKSHOP_ICONS, finding->is_worrying ? ICON_WARNING : ICON_TICK,
                     (Vec2){(float)WORDS.x + 20.0f, y}, 38.0f);
    const TextStyle style = {
        .size = 21.0f, .color = COLOR_CREAM, .width = (float)WORDS.w - 54.0f, .wraps = true};
    draw_text(list, (Vec2){(float)WORDS.x + 54.0f, y}, style, finding->text);
}

static void draw_proposal(const Check *check, DrawList *list)
{
    const Yardstick *const yardstick = check->run.game->yardstick;
    TextStyle style = {.size = 18.0f, .color = COLOR_MIST, .align = ALIGN_CENTER};
    panel_pill(list, STARS);
    draw_textf(list, (Vec2){box_center(STARS).x, (float)STARS.y + 22.0f}, style, "%s, by %s",
               check->is_proposal_new ? "Proposed stars" : "Your stars suit the bot's games",
               yardstick->mark_name);
    style = (TextStyle){
        .size = 22.0f, .color = COLOR_CREAM, .align = ALIGN_CENTER, .width = STAR_TEXT_WIDTH};
    for (int star = 0; star < MAX_STARS; star++) {
        const float x = box_center(STARS).x + (float)((star - 1) * STARS.w) / MAX_STARS;
        const Vec2 at = {x, (float)STARS.y + 100.0f};
        page_draw_stars(list, (Vec2){x, (float)STARS.y + 62.0f}, 36.0f, star + 1);
        if (star == 0 && !yardstick->is_won_by_mark) {
            draw_text(list, at, style, "Any win");
        } else if (yardstick->is_less_better && check->verdict.marks[star] == 1) {
            draw_text(list, at, style, "Just 1");
        } else {
            draw_textf(list, at, style, "%d or %s", check->verdict.marks[star],
                       yardstick->is_less_better ? "fewer" : "more");
        }
    }
}

/* For a game whose stars are not the author's to set. */
static void draw_star_counts(const Trial *trial, DrawList *list)
{
    TextStyle style = {.size = 18.0f, .color = COLOR_MIST, .align = ALIGN_CENTER};
    panel_pill(list, STARS);
    draw_text(list, (Vec2){box_center(STARS).x, (float)STARS.y + 22.0f}, style,
              "The stars that the bot earned");
    style = (TextStyle){
        .size = 22.0f, .color = COLOR_CREAM, .align = ALIGN_CENTER, .width = STAR_TEXT_WIDTH};
    for (int star = 0; star < MAX_STARS; star++) {
        int count = 0;
        for (int i = 0; i < trial->plan.tries; i++) {
            count += trial->attempts[i].stars == star + 1;
        }
        const float x = box_center(STARS).x + (float)((star - 1) * STARS.w) / MAX_STARS;
        page_draw_stars(list, (Vec2){x, (float)STARS.y + 62.0f}, 36.0f, star + 1);
        draw_textf(list, (Vec2){x, (float)STARS.y + 100.0f}, style, "%d %s", count,
                   count == 1 ? "time" : "times");
    }
}

static void draw_findings(const Check *check, const Look *look, DrawList *list)
{
    const Findings *const findings = &check->findings;
    list->opacity = ease_out(((float)check->over_ticks + look->blend) / REVEAL_TICKS);
    draw_headline(&PORTRAIT, check->verdict.wins > 0 ? MOOD_CHEERING : MOOD_SAD,
                  "Going by the bots", findings->headline, list);
    draw_finding(&findings->skilled, 0, list);
    draw_finding(&findings->blind, 1, list);
    draw_finding(&findings->idle, 2, list);
    if (check->has_proposal) {
        draw_proposal(check, list);
    } else if (check->verdict.wins > 0) {
        draw_star_counts(&check->trial, list);
    }
    list->opacity = 1.0f;
}

void check_draw(const App *app, const Look *look, DrawList *list)
{
    const Check *const check = app_state(app);
    page_draw(app, look, PAGE, "How hard is it?", list);
    if (!check->has_begun) {
        return;
    }
    draw_picture(check, look, list);
    draw_games(&check->trial, list);
    if (check->is_over) {
        draw_findings(check, look, list);
    } else {
        draw_progress(&check->trial, list);
    }
    menu_draw(&app->menu, list);
}
