#include "games/bears/draw_panel.h"

#include <stdio.h>

#include "core/tick_clock.h"
#include "draw/panel.h"
#include "games/bears/draw.h"
#include "games/bears/draw_boss.h"
#include "games/bears/draw_hand.h"
#include "games/bears/draw_paws.h"
#include "games/bears/goals.h"
#include "games/bears/hand.h"
#include "games/bears/match.h"
#include "games/bears/novelties.h"
#include "sim/seat_badge.h"

enum {
    TIME_SIZE = 16,
    MOST_POTS_IN_A_ROW = 4, /* more would overlap too much to count */
};

static const Box SMALL_CLOCK = {848, 12, 94, 56}; /* between two of the pills */
static const int STAR_SPACING = 35;
static const float POT_SPACING = 38.0f;
static const float CHAIN_Y = 82.0f; /* between the pills and the room */

static void draw_quota(const Bears *game, const BearsLevel *level, DrawList *list)
{
    const int *const goals = level->catches_for_star;
    const int stars = bears_stars(game, level);
    const int met = bears_goals_met(game, level);
    const int most = goals[MAX_STARS - 1];
    const Box bar = {PANEL_MIDDLE.x + 130, PANEL_MIDDLE.y + 20, 240, 16};
    static const char *const headings[] = {"QUOTA", "SECOND STAR", "THIRD STAR", "CAUGHT"};
    char caught[32];
    snprintf(caught, sizeof caught, "%d / %d", game->caught, goals[min_int(met, MAX_STARS - 1)]);
    panel_heading(list, (Box){PANEL_MIDDLE.x, PANEL_MIDDLE.y, 140, 0}, headings[met], caught);
    draw_box(list, bar, 8.0f, COLOR_DUSK);
    draw_box(list, (Box){bar.x, bar.y, bar.w * min_int(game->caught, most) / most, bar.h}, 8.0f,
             COLOR_MINT);
    int x = bar.w + STAR_SPACING;
    for (int star = MAX_STARS - 1; star >= 0; star--) {
        /* Stars that would overlap are spread out from the right. */
        x = min_int(max_int(bar.w * goals[star] / most, STAR_SPACING * star), x - STAR_SPACING);
        const Vec2 center = {(float)(bar.x + x), box_center(bar).y};
        draw_image(list, (Image){&PICTURE_STAR, star < stars, center, .size = {36, 36}});
        if (star >= MAX_STARS - bears_stars_lost(game, level)) {
            draw_line(list, vec2_add(center, (Vec2){-11, -11}), vec2_add(center, (Vec2){11, 11}),
                      4.0f, COLOR_BERRY);
            draw_line(list, vec2_add(center, (Vec2){-11, 11}), vec2_add(center, (Vec2){11, -11}),
                      4.0f, COLOR_BERRY);
        }
    }
}

static int ticks_left_in(const Bears *game, const BearsLevel *level)
{
    return max_int(bears_level_time_limit_ticks(level) - game->tick, 0);
}

/* Returns whether the countdown has begun. */
static bool write_time(int ticks_left, char time[TIME_SIZE])
{
    const int seconds = (ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    snprintf(time, TIME_SIZE, "%d:%02d", seconds / 60, seconds % 60);
    return seconds <= COUNTDOWN_SECONDS;
}

static void draw_clock(const Bears *game, const BearsLevel *level, DrawList *list)
{
    const int ticks_left = ticks_left_in(game, level);
    const Box bar = {PANEL_MIDDLE.x + 100, PANEL_MIDDLE.y + 20, 280, 16};
    const int width = bar.w * ticks_left / bears_level_time_limit_ticks(level);
    char time[TIME_SIZE];
    const bool is_nearly_up = write_time(ticks_left, time);
    panel_heading(list, PANEL_MIDDLE, "TIME", time);
    draw_box(list, bar, 8.0f, COLOR_DUSK);
    draw_box(list, (Box){bar.x, bar.y, width, bar.h}, 8.0f,
             is_nearly_up ? COLOR_BERRY : COLOR_MINT);
}

/* For a time limit in a level whose middle pill shows something else. */
static void draw_small_clock(const Bears *game, const BearsLevel *level, DrawList *list)
{
    char time[TIME_SIZE];
    const bool is_nearly_up = write_time(ticks_left_in(game, level), time);
    panel_pill(list, SMALL_CLOCK);
    if (is_nearly_up) {
        draw_box_outline(list, SMALL_CLOCK, 18.0f, 4.0f, COLOR_BERRY);
    }
    panel_heading(list, SMALL_CLOCK, "TIME", time);
}

/* What the grid saves, for a student who has asked for the figures. */
static void draw_workings(const Bears *game, const BearsStage *stage, const Look *look,
                          DrawList *list)
{
    const int64_t count = game->bears_left;
    char text[TITLE_SIZE];
    snprintf(text, sizeof text, "%s of %s",
             text_with_commas((int64_t)grid_tests_made(stage->grid)).text,
             text_with_commas(count * (count - 1) / 2).text);
    panel_heading(list, PANEL_MIDDLE, "PAIRS TESTED, OF ALL PAIRS", text);

    snprintf(text, sizeof text, "%.2f ms", (double)look->timings.tick_us / 1000.0);
    panel_heading(list, PANEL_RIGHT, "ONE TICK TAKES", text);
}

static void draw_figures(const Bears *game, const BearsStage *stage, const Look *look,
                         DrawList *list)
{
    const Box left_half = {PANEL_LEFT.x, PANEL_LEFT.y, PANEL_LEFT.w / 2 + 18, 0};
    const Box right_half = {PANEL_LEFT.x + PANEL_LEFT.w / 2, PANEL_LEFT.y, PANEL_LEFT.w / 2, 0};
    panel_heading(list, left_half, "BEARS", text_with_commas(game->bears_left).text);
    panel_heading(list, right_half, "CAUGHT", text_with_commas(game->caught).text);
    if (look->shows_figures) {
        draw_workings(game, stage, look, list);
        return;
    }
    char time[TIME_SIZE];
    write_time(game->tick - game->tick % TICKS_PER_SECOND, time);
    draw_quota(game, &stage->level, list);
    panel_number(list, PANEL_RIGHT, "POTS USED", game->pots_used);
    panel_heading(list, (Box){PANEL_RIGHT.x + 130, PANEL_RIGHT.y, 112, 0}, "TIME", time);
}

/* Leftwards from `center`. Returns the next free place. */
static Vec2 draw_pot_row(int count, Vec2 center, DrawList *list)
{
    const float spacing = min_float(POT_SPACING, 2.0f * POT_SPACING / (float)max_int(count - 1, 1));
    for (int pot = 0; pot < count; pot++) {
        draw_image(list, (Image){&BEARS_POT_PICTURE, 0, center, .size = {40, 40}});
        center.x -= spacing;
    }
    return center;
}

/* The same, as a number beside one pot. */
static Vec2 draw_pot_count(int count, Vec2 center, DrawList *list)
{
    const TextStyle style = {
        .size = 30.0f, .color = COLOR_CREAM, .align = ALIGN_CENTER, .width = POT_SPACING};
    const Vec2 beside = draw_pot_row(1, center, list);
    draw_textf(list, beside, style, "%d", count);
    return (Vec2){beside.x - POT_SPACING, beside.y};
}

/* From the right-hand end of the pill. */
static void draw_pots(const Bears *game, const BearsLevel *level, int seat, Box pill,
                      DrawList *list)
{
    if (level->hand[0] != '\0') {
        bears_draw_hand(game, level, seat, list);
        return;
    }
    const Paw *const paw = &game->paws[seat];
    const Vec2 end = {(float)box_right(pill) - 30.0f, box_center(pill).y};
    const Vec2 center = paw->pots_left > MOST_POTS_IN_A_ROW
                            ? draw_pot_count(paw->pots_left, end, list)
                            : draw_pot_row(paw->pots_left, end, list);
    if (level->refill_ticks > 0) {
        draw_arc(list, center, 15.0f, 5.0f, (float)paw->refill_ticks / (float)level->refill_ticks,
                 COLOR_HONEY);
    }
}

static void draw_chain_tab(float x, int chain, float size, Color color, DrawList *list)
{
    const Vec2 center = {x, CHAIN_Y};
    const TextStyle style = {.size = size, .color = color, .align = ALIGN_CENTER, .width = 150.0f};
    draw_box(list, box_around(center, 170, 30), 15.0f, COLOR_MIDNIGHT);
    draw_textf(list, center, style, "Chain %d", chain);
}

static void draw_keys_tab(Box pill, const PlayerNames *names, DrawList *list)
{
    const Vec2 center = {box_center(pill).x, CHAIN_Y};
    const TextStyle style = {
        .size = 17.0f, .color = COLOR_CREAM, .align = ALIGN_CENTER, .width = (float)pill.w - 20.0f};
    draw_box(list, box_around(center, pill.w, 24), 12.0f, COLOR_MIDNIGHT);
    draw_textf(list, center, style, "%s, and %s", names->move, names->action);
}

/* One of two players' badge, score and pots. Under them hang its keys, then its chain. */
static void draw_seat(const Bears *game, const BearsLevel *level, int seat, const Look *look,
                      DrawList *list)
{
    const Paw *const paw = &game->paws[seat];
    const Box pill = seat == 0 ? PANEL_LEFT : PANEL_RIGHT;
    seat_draw_badge(list, seat, (Vec2){(float)pill.x + 26.0f, box_center(pill).y});
    panel_number(list, (Box){pill.x + 32, pill.y, 110, 0}, "SCORE", paw->score);
    draw_pots(game, level, seat, pill, list);
    if (game->pots_used == 0 && look_wants_advice(look)) {
        draw_keys_tab(pill, &look->players[seat], list);
    } else if (paw->chain > 1) {
        draw_chain_tab(box_center(pill).x, paw->chain, 24.0f, SEAT_COLORS[seat], list);
    }
}

/* It swells at each catch, and grows with the chain. */
static void draw_chain(const Bears *game, const BearsLevel *level, DrawList *list)
{
    if (game->chain < 2 || !level->shows_points || match_is_on(game, level)) {
        return;
    }
    const int swell = max_int(0, 12 - 2 * (game->tick - game->last_catch_tick));
    const int size = 24 + 2 * (min_int(game->chain, 30) / 10 + swell / 4);
    const bool earned_a_pot = level->chain_for_a_pot > 0 && game->chain >= level->chain_for_a_pot;
    draw_chain_tab(CANVAS_WIDTH / 2.0f, game->chain, (float)size,
                   earned_a_pot ? COLOR_HONEY : COLOR_CREAM, list);
}

/* One line at a time: before the first pot, while it is down, and once its chain is over. */
static const char *hint_now(const Bears *game, const BearsLevel *level, const Look *look)
{
    if (game->pots_used == 0) {
        return level->head.hint;
    }
    if (level->has_boss) {
        return bears_boss_advice(&game->boss);
    }
    if (game->paws[0].pot.is_down || game->paws[1].pot.is_down) {
        return level->hint_while_holding;
    }
    if (!bears_is_settled(game)) {
        return "";
    }
    if (!bears_offers_finish(game, level)) {
        return level->hint_after;
    }
    const bool has_every_star = bears_stars(game, level) == MAX_STARS;
    if (level->early_finish == FINISH_ON_SCREEN || look->by_touch) {
        return has_every_star ? "Three stars! Play on for points, or choose Finish."
                              : "Quota met! Play on for more stars, or choose Finish.";
    }
    if (hand_has_choice(level)) {
        return has_every_star ? "Three stars! Play on for points, or hold {second} to finish."
                              : "Quota met! Play on for more stars, or hold {second} to finish.";
    }
    return has_every_star ? "Three stars! Play on for points, or {second} to finish."
                          : "Quota met! Play on for more stars, or {second} to finish.";
}

/* A level with a camera and no hint of its own starts by saying how to move it. */
static void draw_hint(const Bears *game, const BearsLevel *level, const Look *look, DrawList *list)
{
    const char *const camera_hint =
        "Light a bear with {action}. Zoom with {more} and {less}. The edges pan."
        "{by touch}Tap to light a bear. Two fingers zoom and pan.";
    const bool explains_camera =
        level->has_camera && game->pots_used == 0 && level->head.hint[0] == '\0';
    look_draw_hint(list, look, explains_camera ? camera_hint : hint_now(game, level, look));
}

static void draw_top(const Bears *game, const BearsStage *stage, const Look *look, DrawList *list)
{
    const BearsLevel *const level = &stage->level;
    panel_top_pills(list);
    if (level->panel == SHOWS_FIGURES) {
        draw_figures(game, stage, look, list);
        return;
    }
    if (level->has_boss) {
        bears_draw_boss_panel(game, level, list);
    } else if (level->panel == SHOWS_CLOCK) {
        draw_clock(game, level, list);
    } else {
        draw_quota(game, level, list);
    }
    if (game->paw_count > 1) {
        draw_seat(game, level, 0, look, list);
        draw_seat(game, level, 1, look, list);
        return;
    }
    panel_heading(list, PANEL_LEFT, stage->heading, level->head.name);
    panel_number(list, (Box){PANEL_RIGHT.x, PANEL_RIGHT.y, 126, 0}, "SCORE", game->score);
    draw_pots(game, level, 0, PANEL_RIGHT, list);
}

void bears_draw_panel(const Bears *game, const BearsStage *stage, const Look *look, DrawList *list)
{
    const BearsLevel *const level = &stage->level;
    draw_top(game, stage, look, list);
    if (game->outcome != OUTCOME_PLAYING) {
        return;
    }
    if (level->time_limit_seconds > 0 && level->panel != SHOWS_CLOCK) {
        draw_small_clock(game, level, list);
    }
    draw_chain(game, level, list);
    if (level->introduces != NO_INTRODUCTION && game->pots_used == 0) {
        novelty_draw(novelty_at(level->introduces), game->tick, look, list);
    }
    draw_hint(game, level, look, list);
    if (bears_offers_finish(game, level)) {
        bool pointed_at = false;
        for (int seat = 0; seat < game->paw_count; seat++) {
            const Point paw = point_nearest(game->paws[seat].cursor.position);
            pointed_at = pointed_at || box_contains(BEARS_FINISH_BUTTON, paw);
        }
        panel_button(list, BEARS_FINISH_BUTTON, "Finish", pointed_at);
        bears_draw_finish_hold(game, list);
    }
    bears_draw_paws(game, level, look, list);
}
