#include "games/bread/draw_panel.h"

#include <stdio.h>
#include <string.h>

#include "draw/panel.h"
#include "games/bread/cheese.h"
#include "games/bread/draw.h"
#include "games/bread/draw_pieces.h"
#include "games/bread/treats.h"
#include "sim/drops_draw.h"
#include "sim/novelty.h"

static const Box TOAST_PILL = {1148, 96, 116, 62};
static const Box COMBO_PILL = {1148, 166, 116, 76};
static const Box FIRST_HELD_PILL = {4, 100, 150, 46};
static const Point HELD_PITCH = {0, 49};
static const int HINT_TICKS = 150;
static const char BEGINNER_HINT[] = "Move the bread with {move}. Serve with {action}.";
static const char SERVE_REMINDER[] = "Serve with {action}.";
static const TextStyle PILL_LABEL = {.size = 14.0f, .color = COLOR_MIST, .align = ALIGN_CENTER};
static const Vec2 LIFE_SIZE = {34.0f, 34.0f};

static void draw_pills(const Bread *game, const BreadStage *stage, DrawList *list)
{
    char heading[24];
    snprintf(heading, sizeof heading, "LAYOUT %d", bread_level_number(game, stage));
    if (game->raider.kind != RAIDER_NONE) {
        text_copy(heading, sizeof heading, "BOSS");
    }
    panel_top_pills(list);
    panel_heading(list, PANEL_LEFT, stage->has_numbers ? heading : stage->heading,
                  bread_level_now(game, stage)->head.name);
    panel_number(list, PANEL_MIDDLE, "LIVES", game->lives);
    for (int life = 0; life < game->lives; life++) {
        const Vec2 center = {(float)(PANEL_MIDDLE.x + 92 + 40 * life), box_center(PANEL_MIDDLE).y};
        draw_image(list, (Image){&BREAD_LOAF_PICTURE, .center = center, .size = LIFE_SIZE});
    }
    if (game->raider.kind == RAIDER_NONE) {
        panel_number(list, (Box){PANEL_MIDDLE.x + 276, PANEL_MIDDLE.y, 124, 0}, "TO CLEAR",
                     layout_count_tomatoes(&game->layout));
    }
    panel_number(list, PANEL_RIGHT, "SCORE", game->score);
}

static void draw_lights(Vec2 middle, int lit, int count, DrawList *list)
{
    for (int light = 0; light < count; light++) {
        const Vec2 center = {middle.x + 10.0f * (float)(2 * light + 1 - count), middle.y};
        draw_disc(list, center, light < lit ? 8.0f : 4.0f, light < lit ? COLOR_HONEY : COLOR_DUSK);
    }
}

/* A light for each return on the way to toasted cheese. */
static void draw_toaster(const Cheese *cheese, DrawList *list)
{
    const int lit = cheese->is_toasted ? RETURNS_TO_TOAST : cheese->returns % RETURNS_TO_TOAST;
    const Vec2 middle = box_center(TOAST_PILL);
    panel_pill(list, TOAST_PILL);
    char label[24];
    snprintf(label, sizeof label, "TOAST IN %d", RETURNS_TO_TOAST - lit);
    draw_text(list, (Vec2){middle.x, middle.y - 13.0f}, PILL_LABEL,
              cheese->is_toasted ? "TOASTED!" : label);
    draw_lights((Vec2){middle.x, middle.y + 11.0f}, lit, RETURNS_TO_TOAST, list);
}

/* What the next tomato is worth, and a light for each on the way to more. */
static void draw_combo(const Bread *game, DrawList *list)
{
    const int run = cheeses_best_run(game);
    const int multiplier = combo_multiplier(game, run + 1);
    const int lit = multiplier == MOST_COMBO ? COMBO_STEP : run % COMBO_STEP;
    const Vec2 middle = box_center(COMBO_PILL);
    panel_pill(list, COMBO_PILL);
    draw_text(list, (Vec2){middle.x, middle.y - 21.0f}, PILL_LABEL, "COMBO");
    draw_textf(list, middle,
               (TextStyle){.size = 28.0f,
                           .color = multiplier > 1 ? COLOR_HONEY : COLOR_CREAM,
                           .align = ALIGN_CENTER},
               "×%d", multiplier);
    draw_lights((Vec2){middle.x, middle.y + 24.0f}, lit, COMBO_STEP, list);
}

static void draw_treats(const Bread *game, DrawList *list)
{
    if (game->treats.plan.has_combo) {
        draw_combo(game, list);
    }
    held_draw(list, &game->treats.held, TREAT_KINDS, FIRST_HELD_PILL, HELD_PITCH);
}

/* One card at a time: the layout's new piece, and then each new drop. */
static void draw_introduction(const Bread *game, const BreadLevel *level, const Look *look,
                              DrawList *list)
{
    const Treats *const treats = &game->treats;
    if (treats->explained == TREAT_NONE) {
        pieces_draw_introduction(game, level, look, list);
        return;
    }
    const DropKind *const kind = &TREAT_KINDS.rows[treats->explained];
    const Novelty drop = {kind->name, "drop", kind->picture, treat_rule(treats->explained),
                          kind->frame};
    novelty_draw(drop, game->tick - treats->explained_tick, look, list);
}

/* Two players have different keys, so the advice names the server's. */
static void draw_turn_to_serve(const Bread *game, const Look *look, DrawList *list)
{
    char advice[HINT_SIZE];
    snprintf(advice, sizeof advice, "Player %d serves, with %s.", game->server + 1,
             look->players[game->server].action);
    look_draw_hint(list, look, advice);
}

void bread_draw_panel(const Bread *game, const BreadStage *stage, const Look *look, DrawList *list)
{
    draw_pills(game, stage, list);
    draw_toaster(&game->cheeses[0], list);
    draw_treats(game, list);
    if (game->outcome == OUTCOME_PLAYING) {
        draw_introduction(game, bread_level_now(game, stage), look, list);
    }
    if (game->phase != PICNIC_SERVING) {
        return;
    }
    /* Only between rallies, since the band lies where the bat plays. */
    const char *const hint = bread_level_now(game, stage)->head.hint;
    const bool is_stuck = game->phase_ticks / HINT_TICKS % 3 == 2;
    const bool advises = game->rally_ticks == 0 && hint[0] != '\0' && !is_stuck;
    if (game->bat_count > 1 && (!advises || strchr(hint, '{') != NULL)) {
        draw_turn_to_serve(game, look, list);
    } else if (advises) {
        look_draw_hint(list, look, hint);
    } else if (game->level == 0) {
        look_draw_hint(list, look, BEGINNER_HINT);
    } else if (is_stuck) {
        look_draw_hint(list, look, SERVE_REMINDER);
    }
}
