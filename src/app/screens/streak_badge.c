#include "app/screens/streak_badge.h"

#include "core/angle.h"

static const int PETALS = 14;
static const float RADIUS = 43.0f;

static void draw_petals(DrawList *list, Vec2 center, float size, Color color)
{
    for (int petal = 0; petal < PETALS; petal++) {
        const Vec2 way = angle_direction(360.0f * (float)petal / (float)PETALS);
        draw_disc(list, vec2_add(center, vec2_scale(way, RADIUS)), size, color);
    }
}

void streak_badge_draw(DrawList *list, Vec2 center, int days)
{
    const bool is_lit = days > 0;
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 end = {center.x + 26.0f * (float)side, center.y + 58.0f};
        draw_line(list, center, end, 26.0f, COLOR_INK);
        draw_line(list, center, end, 20.0f, is_lit ? COLOR_BERRY : COLOR_DUSK);
    }
    draw_petals(list, center, 14.0f, COLOR_INK);
    draw_petals(list, center, 11.0f, is_lit ? COLOR_AMBER : COLOR_LAVENDER);
    draw_disc(list, center, RADIUS + 1.0f, COLOR_INK);
    draw_disc(list, center, RADIUS - 1.0f, is_lit ? COLOR_HONEY : COLOR_MIST);
    TextStyle style = {.size = 42.0f, .color = COLOR_INK, .align = ALIGN_CENTER, .width = 64.0f};
    draw_textf(list, (Vec2){center.x, center.y - 11.0f}, style, "%d", days);
    style.size = 14.0f;
    draw_text(list, (Vec2){center.x, center.y + 18.0f}, style, "in a row");
}
