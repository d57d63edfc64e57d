#include "games/bubbles/draw_panel.h"

#include <stdio.h>

#include "core/array.h"
#include "draw/panel.h"
#include "games/bubbles/deal.h"
#include "games/bubbles/draw.h"
#include "games/bubbles/draw_rival.h"
#include "games/bubbles/scoring.h"
#include "games/bubbles/well.h"
#include "sim/novelty.h"

/* A hint grows up and down from these lines. */
static const Box SOLO_HINT = {100, 380, 310, 0};
static const Box MATCH_HINT = {536, 570, 208, 0};
static const Box BONUS_CARD = {980, 96, 212, 112};
static const Box FIRST_KEYS_CARD = {536, 96, 208, 168};
static const int HINT_SHOTS = 3;
static const int FEW_BUBBLES = 3;
static const int FIRST_COUNTER_Y = WELL_TOP + 12;
static const int SECOND_COUNTER_Y = FIRST_COUNTER_Y + 124;
static const int SIGN_Y = 520;
static const int LOW_SIGN_Y = 586; /* under the line, where it hides no bubble */
static const int SIGN_ROWS = 2;    /* it covers this many, just above the line */

static TextStyle centered(float size, Color color)
{
    return (TextStyle){.size = size, .color = color, .align = ALIGN_CENTER};
}

static void draw_par(const Well *well, const BubblesLevel *level, DrawList *list)
{
    const int stars = bubbles_stars_for(level, well->shots);
    const Vec2 first = {(float)PANEL_MIDDLE.x + 130.0f, box_center(PANEL_MIDDLE).y};
    panel_number(list, PANEL_MIDDLE, "SHOTS", well->shots);
    for (int star = 0; star < MAX_STARS; star++) {
        draw_image(list, (Image){&PICTURE_STAR,
                                 star < stars,
                                 {first.x + 38.0f * (float)star, first.y},
                                 .size = {36, 36}});
    }
    if (stars > 1) {
        const int most = level->par[MAX_STARS - stars];
        TextStyle style = centered(20.0f, COLOR_MIST);
        style.width = 150.0f;
        draw_textf(list, (Vec2){first.x + 182.0f, first.y}, style, "within %d %s", most,
                   most == 1 ? "shot" : "shots");
    }
}

static void draw_bonuses(const Bubbles *game, const BubblesLevel *level, DrawList *list)
{
    const Box lower = {BONUS_CARD.x, BONUS_CARD.y + BONUS_CARD.h / 2 - 2, BONUS_CARD.w, 0};
    panel_pill(list, BONUS_CARD);
    panel_number(list, (Box){lower.x, BONUS_CARD.y + 4, lower.w, 0}, "BONUS FOR CLEARING",
                 scoring_clear_points(&game->wells[0], level));
    panel_number(list, lower, "BONUS FOR TIME LEFT", game->time_bonus);
}

/* The cards stand between the wells, each with an arrow to its own. */
static void draw_keys(int player, const PlayerNames *names, DrawList *list)
{
    Box card = FIRST_KEYS_CARD;
    card.y += player * (card.h + 12);
    const char *const rows[][2] = {
        {"Aim", names->move}, {"Shoot", names->action}, {"Swap", names->second}};
    const Vec2 title = {box_center(card).x, (float)card.y + 24.0f};
    const float side = player == 0 ? -1.0f : 1.0f;
    panel_pill(list, card);
    draw_textf(list, title, centered(22.0f, COLOR_HONEY), "Player %d", player + 1);
    draw_arrow(list, (Vec2){title.x + 56.0f * side, title.y},
               (Vec2){title.x + 92.0f * side, title.y}, 5.0f, COLOR_HONEY);
    for (int row = 0; row < COUNT_OF(rows); row++) {
        const Box keycap = {card.x + 68, card.y + 46 + 30 * row, card.w - 76, 26};
        draw_text(list, (Vec2){(float)card.x + 14.0f, box_center(keycap).y},
                  (TextStyle){.size = 18.0f, .color = COLOR_CREAM}, rows[row][0]);
        panel_keycap(list, keycap, rows[row][1]);
    }
    if (names->device != NULL) {
        draw_textf(list, (Vec2){title.x, (float)box_bottom(card) - 19.0f},
                   centered(18.0f, COLOR_MIST), "or use %s", names->device);
    }
}

static void draw_rounds(const Bubbles *game, int rounds_to_win, DrawList *list)
{
    const Vec2 middle = box_center(PANEL_MIDDLE);
    draw_textf(list, middle, centered(26.0f, COLOR_CREAM), "Round %d", game->round);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        for (int round = 0; round < rounds_to_win; round++) {
            const float across = (player == 0 ? -1.0f : 1.0f) * (164.0f - 42.0f * (float)round);
            draw_image(list, (Image){&PICTURE_STAR,
                                     round < game->wells[player].rounds_won,
                                     {middle.x + across, middle.y},
                                     .size = {36, 36}});
        }
    }
}

static void draw_sign(const Well *well, int y, Color color, const char *words, DrawList *list)
{
    const Box sign = box_around((Vec2){shot_launcher(&well->board).x, (float)y}, 280, 48);
    draw_box(list, box_grown(sign, 3), 21.0f, COLOR_INK);
    draw_box(list, sign, 18.0f, color);
    draw_text(list, box_center(sign), centered(26.0f, COLOR_INK), words);
}

/* It stands beside the well, so that it hides no bubble. */
static Box side_card(const Well *well, bool on_left, int y, int height)
{
    return (Box){well->board.left + (on_left ? -116 : WELL_WIDTH + 24), y, 92, height};
}

static void draw_count(Vec2 center, const char *above, int count, const char *below, Color ink,
                       DrawList *list)
{
    draw_text(list, (Vec2){center.x, center.y - 38.0f}, centered(15.0f, ink), above);
    draw_textf(list, center, centered(44.0f, ink), "%d", count);
    draw_text(list, (Vec2){center.x, center.y + 38.0f}, centered(15.0f, ink), below);
}

/* Near zero, the whole well lights up. */
static void draw_drop_counter(const Well *well, bool on_left, const Look *look, DrawList *list)
{
    const int shots = well->shots_to_drop;
    const bool warns = shots <= WARNING_SHOTS;
    const Color alarm = shots == 1 ? COLOR_BERRY : COLOR_ROSE;
    const Color ink = warns ? COLOR_INK : COLOR_CREAM;
    const Box card =
        side_card(well, on_left, well->shot_limit > 0 ? SECOND_COUNTER_Y : FIRST_COUNTER_Y, 112);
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
        draw_sign(well, SIGN_Y, alarm, "Ceiling drops next!", list);
    }
    draw_count(center, "DROP IN", shots, shots == 1 ? "SHOT" : "SHOTS", ink, list);
}

static void draw_bubbles_left(const Well *well, bool on_left, DrawList *list)
{
    const int left = deal_bubbles_left(well);
    const Box card = side_card(well, on_left, FIRST_COUNTER_Y, 112);
    const Vec2 center = box_center(card);
    const Color ink = left <= FEW_BUBBLES ? COLOR_INK : COLOR_CREAM;
    panel_pill(list, card);
    if (left <= FEW_BUBBLES) {
        draw_box(list, card, 18.0f, COLOR_HONEY);
    }
    draw_count(center, left == 1 ? "SHOT" : "SHOTS", left, "LEFT", ink, list);
}

static void draw_introduction(BubbleKind kind, int tick, const Look *look, DrawList *list)
{
    const BubbleTraits *const traits = &BUBBLE_KINDS[kind];
    const Novelty novelty = {traits->name, kind == BUBBLE_KIND_PEG ? "obstacle" : "bubble",
                             &BUBBLES_BUBBLE_PICTURE, traits->rule, traits->sample - 1};
    novelty_draw_below(novelty, tick, look, list);
}

static void draw_threats(const Well *well, const BubblesLevel *level, bool on_left, DrawList *list)
{
    if (well->incoming > 0) {
        const Box card = side_card(well, on_left, SIGN_Y, 76);
        const Vec2 center = box_center(card);
        draw_box(list, card, 18.0f, COLOR_SKY);
        draw_text(list, (Vec2){center.x, center.y - 22.0f}, centered(15.0f, COLOR_INK), "COMING");
        draw_textf(list, (Vec2){center.x, center.y + 10.0f}, centered(36.0f, COLOR_INK), "+%d",
                   well->incoming);
    }
    const int ticks_left = well_hurry_ticks_left(well, level);
    if (ticks_left <= HURRY_WARNING_TICKS) {
        draw_arc(list, shot_launcher(&well->board), 36.0f, 7.0f,
                 (float)ticks_left / HURRY_WARNING_TICKS, COLOR_BERRY);
        char words[40];
        snprintf(words, sizeof words, "Fires by itself in %d",
                 1 + max_int(ticks_left - 1, 0) / TICKS_PER_SECOND);
        const bool has_room = board_rows_to_spare(&well->board) > SIGN_ROWS;
        draw_sign(well, has_room ? SIGN_Y : LOW_SIGN_Y, COLOR_CREAM, words, list);
    }
}

/* look_draw_hint's band would cover the launcher, so the advice goes beside the well. */
static void draw_hint(Box place, const char *hint, const Look *look, DrawList *list)
{
    char text[2 * HINT_SIZE];
    look_fill_prompts(text, sizeof text, look, hint);
    if (text[0] == '\0' || !look_wants_advice(look)) {
        return;
    }
    const TextStyle style = {.size = 22.0f,
                             .color = COLOR_CREAM,
                             .align = ALIGN_CENTER,
                             .width = (float)place.w - 32.0f,
                             .wraps = true};
    const Box card =
        box_around(box_center(place), place.w, 28 + draw_measure_text(list, style, text).y);
    panel_pill(list, card);
    draw_text(list, box_center(card), style, text);
}

static void draw_pills(const Bubbles *game, const BubblesStage *stage, const Look *look,
                       DrawList *list)
{
    const Well *const first = &game->wells[0];
    panel_top_pills(list);
    if (bubbles_is_match(stage->level)) {
        panel_number(list, PANEL_LEFT, stage->has_rival && !look->watching ? "YOU" : "PLAYER 1",
                     first->score);
        panel_number(list, PANEL_RIGHT, stage->has_rival ? "RIVAL" : "PLAYER 2",
                     game->wells[1].score);
        draw_rounds(game, stage->level->rounds_to_win, list);
        return;
    }
    panel_heading(list, PANEL_LEFT, stage->heading, stage->level->head.name);
    panel_number(list, PANEL_RIGHT, "SCORE", first->score);
    if (stage->level->refill_rows == 0) {
        draw_par(first, stage->level, list);
        draw_bonuses(game, stage->level, list);
    } else {
        panel_number(list, PANEL_MIDDLE, "BUBBLES CLEARED", first->cleared);
        panel_number(list, (Box){PANEL_MIDDLE.x + 240, PANEL_MIDDLE.y, 160, 0}, "NEW ROWS",
                     first->rows_added);
    }
}

static void draw_counters(const Well *well, const BubblesLevel *level, bool on_left,
                          const Look *look, DrawList *list)
{
    if (well_drop_can_come(well)) {
        draw_drop_counter(well, on_left, look, list);
    }
    if (well->shot_limit > 0) {
        draw_bubbles_left(well, on_left, list);
    }
    draw_threats(well, level, on_left, list);
}

void bubbles_draw_panel(const Bubbles *game, const BubblesStage *stage, const Look *look,
                        DrawList *list)
{
    draw_pills(game, stage, look, list);
    if (stage->has_rival) {
        bubbles_draw_rival(game, (RivalKind)stage->level->rival, list);
    }
    if (game->outcome != OUTCOME_PLAYING) {
        return;
    }
    const bool is_match = bubbles_is_match(stage->level);
    if (is_match && !stage->has_rival && game->tick == 0) {
        return; /* the players are reading their own cards, which would half hide these */
    }
    for (int player = 0; player < game->well_count; player++) {
        const Well *const well = &game->wells[player];
        const bool on_left = is_match && player == 0;
        if (game->ending_ticks == 0) {
            draw_counters(well, stage->level, on_left, look, list);
        } else if (is_match) {
            const bool won = game->took_round[player];
            draw_sign(well, SIGN_Y, won ? COLOR_HONEY : COLOR_ROSE,
                      won ? "Round won!" : "Round lost", list);
        }
        if (is_match && !stage->has_rival && game->round == 1 && !look->watching) {
            draw_keys(player, &look->players[player], list);
        }
    }
    if (stage->level->introduces != BUBBLE_KIND_PLAIN) {
        draw_introduction((BubbleKind)stage->level->introduces, game->tick, look, list);
    }
    if (game->round == 1 && game->wells[0].shots < HINT_SHOTS && game->ending_ticks == 0) {
        draw_hint(is_match ? MATCH_HINT : SOLO_HINT, stage->level->head.hint, look, list);
    }
}
