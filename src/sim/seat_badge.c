#include "sim/seat_badge.h"

const Color SEAT_COLORS[MAX_PLAYERS] = {COLOR_ROSE, COLOR_SKY};

static const int BADGE_SIZE = 26;
static const float BADGE_CORNERS[MAX_PLAYERS] = {13.0f, 3.0f}; /* a circle and a square */

void seat_draw_badge(DrawList *list, int seat, Vec2 center)
{
    const Box badge = box_around(center, BADGE_SIZE, BADGE_SIZE);
    const TextStyle style = {.size = 20.0f, .color = COLOR_INK, .align = ALIGN_CENTER};
    draw_box(list, box_grown(badge, 2), BADGE_CORNERS[seat] + 2.0f, COLOR_INK);
    draw_box(list, badge, BADGE_CORNERS[seat], SEAT_COLORS[seat]);
    draw_textf(list, box_center(badge), style, "%d", seat + 1);
}
