#include <stdio.h>

#include "games/bears/draw.h"
#include "games/bears/rules.h"
#include "sim/panel.h"

static void draw_quota(const Bears *game, const BearsLevel *level, DrawList *list)
{
    const int *const goals = level->catches_for_star;
    const int stars = bears_stars(game, level);
    const int most = goals[MAX_STARS - 1];
    const Box bar = {PANEL_MIDDLE.x + 130, PANEL_MIDDLE.y + 20, 240, 16};
    char caught[32];
    snprintf(caught, sizeof caught, "%d / %d", game->caught, goals[min_int(stars, MAX_STARS - 1)]);
    panel_pill(list, PANEL_MIDDLE);
    panel_heading(list, (Box){PANEL_MIDDLE.x, PANEL_MIDDLE.y, 140, 0}, "CAUGHT", caught);
    draw_box(list, bar, 8.0f, COLOR_DUSK);
    draw_box(list, (Box){bar.x, bar.y, bar.w * min_int(game->caught, most) / most, bar.h}, 8.0f,
             COLOR_MINT);
    for (int star = 0; star < MAX_STARS; star++) {
        /* Stars that would overlap are spread out from the right. */
        const int x = min_int(bar.w * goals[star] / most, bar.w - 30 * (MAX_STARS - 1 - star));
        draw_image(list, (Image){&PICTURE_STAR,
                                 star < stars,
                                 {(float)(bar.x + x), box_center(bar).y},
                                 .size = {36, 36}});
    }
}

static void draw_score_and_pots(const Bears *game, DrawList *list)
{
    char score[16];
    snprintf(score, sizeof score, "%d", game->score);
    panel_pill(list, PANEL_RIGHT);
    panel_heading(list, (Box){PANEL_RIGHT.x, PANEL_RIGHT.y, 126, 0}, "SCORE", score);
    const float spacing = min_float(38.0f, 76.0f / (float)max_int(game->pots_left - 1, 1));
    for (int pot = 0; pot < game->pots_left; pot++) {
        const Vec2 center = {(float)box_right(PANEL_RIGHT) - 30.0f - spacing * (float)pot,
                             box_center(PANEL_RIGHT).y};
        draw_image(list, (Image){&BEARS_POT_PICTURE, 0, center, .size = {40, 40}});
    }
}

void bears_draw_panel(const Bears *game, const BearsStage *stage, const Look *look, DrawList *list)
{
    const BearsLevel *const level = &stage->level;
    panel_pill(list, PANEL_LEFT);
    panel_heading(list, PANEL_LEFT, "BUMPER BEARS", level->name);
    draw_quota(game, level, list);
    draw_score_and_pots(game, list);
    if (game->outcome != OUTCOME_PLAYING) {
        return;
    }
    if (game->caught == 0) {
        panel_hint(list, look, level->hint);
    }
    if (bears_stars(game, level) > 0 && !game->finishing) {
        const bool pointed_at =
            box_contains(BEARS_FINISH_BUTTON, point_nearest(game->cursor.position));
        panel_button(list, BEARS_FINISH_BUTTON, "Finish", pointed_at);
    }
    if (!game->pot.is_down) {
        cursor_draw(&game->cursor, look, list);
    }
}
