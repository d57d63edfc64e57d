#include <stdio.h>
#include <string.h>

#include "games/bubbles/draw.h"
#include "games/bubbles/rules.h"
#include "games/bubbles/well.h"
#include "sim/panel.h"

/* A hint grows up and down from these lines. */
static const Box SOLO_HINT = {100, 380, 310, 0};
static const Box MATCH_HINT = {540, 400, 200, 0};
static const int HINT_LETTER_WIDTH = 12;
static const int HINT_LINE_HEIGHT = 28;
static const int HINT_SHOTS = 3;
static const int SIGN_Y = 520;
static const int SIGN_ROWS = 2; /* it covers this many, just above the line */

static TextStyle centered(float size, Color color)
{
    return (TextStyle){.size = size, .color = color, .align = ALIGN_CENTER};
}

static void draw_number(DrawList *list, Box pill, const char *heading, int number)
{
    char value[16];
    snprintf(value, sizeof value, "%d", number);
    panel_heading(list, pill, heading, value);
}

static void draw_par(const Well *well, const BubblesLevel *level, DrawList *list)
{
    const int stars = bubbles_stars_for(level, well->shots);
    const Vec2 first = {(float)PANEL_MIDDLE.x + 130.0f, box_center(PANEL_MIDDLE).y};
    draw_number(list, PANEL_MIDDLE, "SHOTS", well->shots);
    for (int star = 0; star < MAX_STARS; star++) {
        draw_image(list, (Image){&PICTURE_STAR,
                                 star < stars,
                                 {first.x + 38.0f * (float)star, first.y},
                                 .size = {36, 36}});
    }
    if (stars > 1) {
        draw_textf(list, (Vec2){first.x + 180.0f, first.y}, centered(22.0f, COLOR_MIST),
                   "within %d", level->par[MAX_STARS - stars]);
    }
}

static void draw_rounds(const Bubbles *game, DrawList *list)
{
    const Vec2 middle = box_center(PANEL_MIDDLE);
    draw_textf(list, middle, centered(26.0f, COLOR_CREAM), "Round %d", game->round);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        for (int round = 0; round < ROUNDS_TO_WIN; round++) {
            const float across = (player == 0 ? -1.0f : 1.0f) * (164.0f - 42.0f * (float)round);
            draw_image(list, (Image){&PICTURE_STAR,
                                     round < game->wells[player].rounds_won,
                                     {middle.x + across, middle.y},
                                     .size = {36, 36}});
        }
    }
}

static void draw_sign(const Well *well, Color color, const char *words, DrawList *list)
{
    const Box sign = box_around((Vec2){shot_launcher(&well->board).x, (float)SIGN_Y}, 280, 48);
    draw_box(list, box_grown(sign, 3), 21.0f, COLOR_INK);
    draw_box(list, sign, 18.0f, color);
    draw_text(list, box_center(sign), centered(26.0f, COLOR_INK), words);
}

/* It stands beside the well, so that it hides no bubble. Near zero, the whole well lights up. */
static void draw_drop_counter(const Well *well, bool on_left, const Look *look, DrawList *list)
{
    const int shots = well->shots_to_drop;
    const bool warns = shots <= WARNING_SHOTS;
    const Color alarm = shots == 1 ? COLOR_BERRY : COLOR_ROSE;
    const Color ink = warns ? COLOR_INK : COLOR_CREAM;
    const Box card = {well->board.left + (on_left ? -116 : WELL_WIDTH + 24), WELL_TOP + 12, 92,
                      112};
    const Vec2 center = box_center(card);
    panel_pill(list, card);
    if (warns) {
        const int bob = look->calm ? 0 : well->since[SINCE_LANDED] / 2 % 16;
        const Vec2 tail = {center.x, (float)(box_bottom(card) + 12 + bob)};
        draw_box(list, card, 18.0f, alarm);
        draw_arrow(list, tail, (Vec2){tail.x, tail.y + 50.0f}, 9.0f, alarm);
        draw_box(list, (Box){well->board.left - 10, WELL_TOP - 10, WELL_WIDTH + 20, 10}, 4.0f,
                 alarm);
        for (int side = 0; side < 2; side++) {
            draw_box(list,
                     (Box){well->board.left - 10 + side * (WELL_WIDTH + 10), WELL_TOP - 10, 10,
                           LAUNCHER_Y - WELL_TOP},
                     4.0f, alarm);
        }
    }
    if (shots == 1 && board_rows_to_spare(&well->board) > SIGN_ROWS) {
        draw_sign(well, alarm, "Ceiling drops next!", list);
    }
    draw_text(list, (Vec2){center.x, center.y - 38.0f}, centered(15.0f, ink), "DROP IN");
    draw_textf(list, center, centered(44.0f, ink), "%d", shots);
    draw_text(list, (Vec2){center.x, center.y + 38.0f}, centered(15.0f, ink),
              shots == 1 ? "SHOT" : "SHOTS");
}

static void draw_threats(const Well *well, bool on_left, DrawList *list)
{
    if (well->incoming > 0) {
        const Box card = {well->board.left + (on_left ? -116 : WELL_WIDTH + 24), SIGN_Y, 92, 76};
        const Vec2 center = box_center(card);
        draw_box(list, card, 18.0f, COLOR_SKY);
        draw_text(list, (Vec2){center.x, center.y - 22.0f}, centered(15.0f, COLOR_INK), "COMING");
        draw_textf(list, (Vec2){center.x, center.y + 10.0f}, centered(36.0f, COLOR_INK), "+%d",
                   well->incoming);
    }
    const int ticks_left = HURRY_TICKS - well->waiting_ticks;
    if (ticks_left <= HURRY_WARNING_TICKS) {
        draw_arc(list, shot_launcher(&well->board), 36.0f, 7.0f,
                 (float)ticks_left / HURRY_WARNING_TICKS, COLOR_BERRY);
        const Vec2 below = vec2_add(shot_launcher(&well->board), (Vec2){0.0f, 58.0f});
        draw_box(list, box_around(below, 110, 34), 14.0f, COLOR_MIDNIGHT);
        draw_text(list, below, centered(24.0f, COLOR_HONEY), "Hurry!");
    }
}

/* panel_hint's band would cover the launcher, so the advice goes beside the well. */
static void draw_hint(Box place, const char *hint, const Look *look, DrawList *list)
{
    char text[2 * BUBBLES_HINT_SIZE];
    panel_fill_prompts(text, sizeof text, look, hint);
    if (text[0] == '\0') {
        return;
    }
    const int lines = 1 + (int)strlen(text) * HINT_LETTER_WIDTH / (place.w - 32);
    const Box card = box_around(box_center(place), place.w, 36 + lines * HINT_LINE_HEIGHT);
    panel_pill(list, card);
    draw_text(list, box_center(card),
              (TextStyle){.size = 22.0f,
                          .color = COLOR_CREAM,
                          .align = ALIGN_CENTER,
                          .width = (float)card.w - 32.0f,
                          .wraps = true},
              text);
}

static void draw_pills(const Bubbles *game, const BubblesStage *stage, DrawList *list)
{
    const Well *const first = &game->wells[0];
    panel_pill(list, PANEL_LEFT);
    panel_pill(list, PANEL_MIDDLE);
    panel_pill(list, PANEL_RIGHT);
    if (bubbles_is_match(stage)) {
        const bool is_duel = stage->mode == BUBBLES_DUEL;
        draw_number(list, PANEL_LEFT, is_duel ? "YOU" : "PLAYER 1", first->score);
        draw_number(list, PANEL_RIGHT, is_duel ? "RIVAL" : "PLAYER 2", game->wells[1].score);
        draw_rounds(game, list);
        return;
    }
    panel_heading(list, PANEL_LEFT, stage->heading, stage->level.name);
    draw_number(list, PANEL_RIGHT, "SCORE", first->score);
    if (stage->mode == BUBBLES_PUZZLE) {
        draw_par(first, &stage->level, list);
    } else {
        draw_number(list, PANEL_MIDDLE, "BUBBLES CLEARED", first->cleared);
        draw_number(list, (Box){PANEL_MIDDLE.x + 240, PANEL_MIDDLE.y, 160, 0}, "NEW ROWS",
                    first->rows_added);
    }
}

void bubbles_draw_panel(const Bubbles *game, const BubblesStage *stage, const Look *look,
                        DrawList *list)
{
    draw_pills(game, stage, list);
    if (game->outcome != OUTCOME_PLAYING) {
        return;
    }
    const bool is_match = bubbles_is_match(stage);
    for (int player = 0; player < game->well_count; player++) {
        const Well *const well = &game->wells[player];
        const bool on_left = is_match && player == 0;
        if (game->ending_ticks == 0) {
            draw_drop_counter(well, on_left, look, list);
            draw_threats(well, on_left, list);
        } else if (is_match && game->took_round[player]) {
            draw_sign(well, COLOR_HONEY, "Round won!", list);
        }
    }
    if (game->round == 1 && game->wells[0].shots < HINT_SHOTS && game->ending_ticks == 0) {
        draw_hint(is_match ? MATCH_HINT : SOLO_HINT, stage->level.hint, look, list);
    }
}
