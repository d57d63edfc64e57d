#include "games/invaders/stars.h"

#include <stdio.h>

#include "draw/panel.h"

static const Box CARD = {FIELD_RIGHT + 14, FIELD_TOP + 4, 172, 140};
static const int ROW_HEIGHT = 44;

int stars_accuracy(const Invaders *game)
{
    const int64_t hits = max_int(game->corks_fired - game->misses, 0);
    return game->corks_fired == 0 ? 100 : (int)(100 * hits / game->corks_fired);
}

static bool has_aimed_well(const Invaders *game, const Wave *wave)
{
    return stars_accuracy(game) >= wave->star_accuracy;
}

int stars_in_reach(const Invaders *game, const Wave *wave)
{
    return 1 + has_aimed_well(game, wave) + (game->falls == 0);
}

static void draw_row(int row, bool is_in_reach, const char *text, DrawList *list)
{
    const Vec2 star = point_to_vec2((Point){CARD.x + 24, CARD.y + 26 + row * ROW_HEIGHT});
    const TextStyle style = {
        .size = 18.0f, .color = is_in_reach ? COLOR_CREAM : COLOR_LAVENDER, .width = 120.0f};
    draw_image(list, (Image){&PICTURE_STAR, is_in_reach, star, .size = {30, 30}});
    draw_text(list, (Vec2){star.x + 20.0f, star.y}, style, text);
}

void stars_draw(const Invaders *game, const Wave *wave, DrawList *list)
{
    char aim[48];
    snprintf(aim, sizeof aim, "Aim %d%% or more", wave->star_accuracy);
    panel_pill(list, CARD);
    draw_row(0, game->lives > 0, wave->giant == GIANT_NONE ? "Clear the toys" : "Beat the boss",
             list);
    draw_row(1, has_aimed_well(game, wave), aim, list);
    draw_textf(list, point_to_vec2((Point){CARD.x + 44, CARD.y + 44 + ROW_HEIGHT}),
               (TextStyle){.size = 15.0f, .color = COLOR_HONEY}, "now %d%%", stars_accuracy(game));
    draw_row(2, game->falls == 0, "Never be hit", list);
}
