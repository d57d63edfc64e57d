#include "games/bread/draw_panel.h"

#include <stdio.h>

#include "draw/panel.h"
#include "games/bread/draw.h"
#include "games/bread/draw_pieces.h"

static const Box TOAST_PILL = {1148, 96, 116, 62};
static const int HINT_TICKS = 150;
static const char BEGINNER_HINT[] = "Move the bread with {move}. Serve with {action}.";
static const char SERVE_REMINDER[] = "Serve with {action}.";
static const Vec2 LIFE_SIZE = {34.0f, 34.0f};

static void draw_pills(const Bread *game, const BreadStage *stage, DrawList *list)
{
    char heading[24];
    snprintf(heading, sizeof heading, "LAYOUT %d", bread_level_number(game, stage));
    panel_top_pills(list);
    panel_heading(list, PANEL_LEFT, stage->is_own_level ? "YOUR OWN LEVEL" : heading,
                  bread_level_now(game, stage)->head.name);
    panel_number(list, PANEL_MIDDLE, "LIVES", game->lives);
    for (int life = 0; life < game->lives; life++) {
        const Vec2 center = {(float)(PANEL_MIDDLE.x + 92 + 40 * life), box_center(PANEL_MIDDLE).y};
        draw_image(list, (Image){&BREAD_LOAF_PICTURE, .center = center, .size = LIFE_SIZE});
    }
    panel_number(list, (Box){PANEL_MIDDLE.x + 276, PANEL_MIDDLE.y, 124, 0}, "TOMATOES",
                 layout_count_tomatoes(&game->layout));
    panel_number(list, PANEL_RIGHT, "SCORE", game->score);
}

/* A light for each return on the way to toasted cheese. */
static void draw_toaster(const Cheese *cheese, DrawList *list)
{
    const int lit = cheese->is_toasted ? RETURNS_TO_TOAST : cheese->returns % RETURNS_TO_TOAST;
    const Vec2 middle = box_center(TOAST_PILL);
    panel_pill(list, TOAST_PILL);
    char label[24];
    snprintf(label, sizeof label, "TOAST IN %d", RETURNS_TO_TOAST - lit);
    draw_text(list, (Vec2){middle.x, middle.y - 13.0f},
              (TextStyle){.size = 14.0f, .color = COLOR_MIST, .align = ALIGN_CENTER},
              cheese->is_toasted ? "TOASTED!" : label);
    for (int light = 0; light < RETURNS_TO_TOAST; light++) {
        const Vec2 center = {middle.x + 10.0f * (float)(2 * light + 1 - RETURNS_TO_TOAST),
                             middle.y + 11.0f};
        draw_disc(list, center, light < lit ? 8.0f : 4.0f, light < lit ? COLOR_HONEY : COLOR_DUSK);
    }
}

void bread_draw_panel(const Bread *game, const BreadStage *stage, const Look *look, DrawList *list)
{
    draw_pills(game, stage, list);
    pieces_draw_introduction(game, bread_level_now(game, stage), look, list);
    draw_toaster(&game->cheeses[0], list);
    if (game->phase != PICNIC_SERVING) {
        return;
    }
    /* Only between rallies, since the band lies where the bat plays. */
    const char *const hint = bread_level_now(game, stage)->head.hint;
    const bool is_stuck = game->phase_ticks / HINT_TICKS % 3 == 2;
    const bool advises = game->rally_ticks == 0 && hint[0] != '\0' && !is_stuck;
    if (advises) {
        look_draw_hint(list, look, hint);
    } else if (game->level == 0) {
        look_draw_hint(list, look, BEGINNER_HINT);
    } else if (is_stuck) {
        look_draw_hint(list, look, SERVE_REMINDER);
    }
}
