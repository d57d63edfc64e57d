#include "games/invaders/draw_panel.h"

#include <stdio.h>

#include "core/ease.h"
#include "draw/panel.h"
#include "games/invaders/accuracy.h"
#include "games/invaders/draw.h"
#include "games/invaders/kinds.h"
#include "games/invaders/march.h"
#include "sim/drops_draw.h"
#include "sim/novelty.h"
#include "sim/seat_badge.h"

static const int BANNER_WIDTH = 380;
static const int BANNER_HEIGHT = 96;
static const float BANNER_TEXT_WIDTH = 344.0f;
static const int BANNER_LOW_Y = 456;
static const int BANNER_HIGH_Y = 128;
static const float BANNER_SLIDE = 60.0f;
static const float BANNER_FADE_TICKS = 14.0f;
static const int HINT_CORKS = 4;
static const int HINT_TICKS = 360;
static const int MOST_LIVES_SHOWN = 4;
static const int MULTIPLIER_LEFT = 256; /* within the middle pill */
static const int MULTIPLIER_WIDTH = 144;
static const float PIP_RADIUS = 5.0f;
static const float PIP_PITCH = 15.0f;

/* What each bear holds is stacked up from the floor, beside the field. */
static const Box HELD_PILLS[MAX_PLAYERS] = {{10, 610, 166, 52}, {1104, 610, 166, 52}};
static const Point HELD_PITCH = {0, -56};
static const int HELD_XRAY_Y = 426; /* above its legend, which is on player 1's side */

/* With a pip for each hit towards the next. At the most that it can be, all are lit. */
static void draw_multiplier(const Invaders *game, Box area, DrawList *list)
{
    const Arms *const arms = &game->arms;
    const bool is_top = arms->run == arms->longest_run;
    char value[16];
    snprintf(value, sizeof value, "×%d", accuracy_multiplier(game));
    panel_heading(list, area, "MULTIPLIER", value);
    for (int pip = 0; pip < HITS_PER_MULTIPLE; pip++) {
        const Vec2 center = {(float)area.x + 68.0f + PIP_PITCH * (float)pip, (float)area.y + 37.0f};
        if (is_top || pip < arms->run % HITS_PER_MULTIPLE) {
            draw_disc(list, center, PIP_RADIUS, is_top ? COLOR_HONEY : COLOR_MINT);
        } else {
            draw_ring(list, center, PIP_RADIUS, 1.5f, COLOR_LAVENDER);
        }
    }
}

static void draw_held(const Invaders *game, int seat, const Look *look, DrawList *list)
{
    Box first = HELD_PILLS[seat];
    if (look->xray && seat == 0) {
        first.y = HELD_XRAY_Y;
    }
    const int count = held_draw(list, &game->arms.held[seat], PICKUPS, first, HELD_PITCH);
    if (count > 0 && game->bear_count > 1) {
        const int top = first.y + (count - 1) * HELD_PITCH.y;
        seat_draw_badge(list, seat, (Vec2){box_center(first).x, (float)top - 18.0f});
    }
}

static void draw_pills(const Invaders *game, const Wave *wave, const char *title, DrawList *list)
{
    panel_top_pills(list);
    panel_heading(list, PANEL_LEFT, title, wave->head.name);
    panel_number(list, PANEL_MIDDLE, "LIVES", game->lives);
    for (int life = 0; life < min_int(game->lives, MOST_LIVES_SHOWN); life++) {
        const Vec2 center = {(float)(PANEL_MIDDLE.x + 100 + 42 * life), box_center(PANEL_MIDDLE).y};
        draw_image(list, (Image){&INVADERS_BEAR_PICTURE, POSE_IDLE, center, .size = {44, 44}});
    }
    const Box area = {PANEL_MIDDLE.x + MULTIPLIER_LEFT, PANEL_MIDDLE.y, MULTIPLIER_WIDTH, 0};
    if (wave->multiplier > 1) {
        draw_multiplier(game, area, list);
    } else {
        panel_number(list, area, "BEST CHAIN", game->best_chain);
    }
    panel_number(list, PANEL_RIGHT, "SCORE", game->score);
}

/* Under the toys, until they start so low that the room is above them. */
static int banner_y(const Invaders *game, const Wave *wave)
{
    int toys_top = FLOOR_Y;
    int toys_bottom = 0;
    for (int i = 0; i < TOY_COUNT; i++) {
        const Box box = toy_box(&game->march.toys[i]);
        if (!box_is_empty(box)) {
            toys_top = min_int(toys_top, box.y);
            toys_bottom = max_int(toys_bottom, box_bottom(box));
        }
    }
    const int below = max_int(BANNER_LOW_Y, toys_bottom + BANNER_HEIGHT / 2 + 1);
    const bool is_clear_above =
        toys_top > BANNER_HIGH_Y + BANNER_HEIGHT / 2 && wave->giant == GIANT_NONE;
    return below > BANNER_LOW_Y && is_clear_above ? BANNER_HIGH_Y : below;
}

static void draw_banner(const Invaders *game, const Wave *wave, const char *title, float blend,
                        DrawList *list)
{
    const float ticks = (float)game->phase_ticks + blend;
    const float shown = ease_out(min_float(ticks, BANNER_TICKS - ticks) / BANNER_FADE_TICKS);
    const Vec2 center = {FIELD_MIDDLE - BANNER_SLIDE * (1.0f - shown), (float)banner_y(game, wave)};
    const float opacity = list->opacity;
    list->opacity *= shown;
    panel_pill(list, box_around(center, BANNER_WIDTH, BANNER_HEIGHT));
    draw_text(list, (Vec2){center.x, center.y - 26.0f},
              (TextStyle){.size = 20.0f, .color = COLOR_MIST, .align = ALIGN_CENTER}, title);
    draw_text(
        list, (Vec2){center.x, center.y + 12.0f},
        (TextStyle){
            .size = 44.0f, .color = COLOR_HONEY, .align = ALIGN_CENTER, .width = BANNER_TEXT_WIDTH},
        wave->head.name);
    list->opacity = opacity;
}

void invaders_draw_panel(const Invaders *game, const InvadersStage *stage, const Look *look,
                         DrawList *list)
{
    const Wave *const wave = invaders_wave(game, stage);
    char title[TITLE_SIZE];
    snprintf(title, sizeof title, "WAVE %s", invaders_wave_number(game, stage).text);
    draw_pills(game, wave, title, list);
    if (game->outcome != OUTCOME_PLAYING || look->stopped) {
        return;
    }
    if (wave->introduces != TOY_NONE) {
        const ToyTraits *const toy = &TOY_KINDS[wave->introduces];
        novelty_draw((Novelty){toy->name, "toy", &toy->picture, .rule = toy->rule},
                     game->tick - game->wave_began_tick, look, list);
    }
    for (int seat = 0; seat < game->bear_count; seat++) {
        draw_held(game, seat, look, list);
    }
    if (game->phase == PHASE_BANNER) {
        draw_banner(game, wave, title, look->blend, list);
    }
    if (game->bears[0].is_down || game->bears[1].is_down) {
        return; /* its plea is where a hint would be */
    }
    if (wave->head.hint[0] != '\0' && game->tick - game->wave_began_tick < HINT_TICKS) {
        look_draw_hint(list, look, wave->head.hint);
    } else if (game->corks_fired < HINT_CORKS) {
        look_draw_hint(list, look,
                       wave->multiplier > 1
                           ? "Move with {move}. Line up a toy, then press {action}."
                           : "Move with {move}. Hold {action} to keep firing.");
    }
}
