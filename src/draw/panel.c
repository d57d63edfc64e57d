#include "draw/panel.h"

#include <stdio.h>

const Box PANEL_LEFT = {24, 12, 306, 56};
const Box PANEL_MIDDLE = {440, 12, 400, 56};
const Box PANEL_RIGHT = {950, 12, 242, 56};

static const float CARD_CORNER = 28.0f;
static const int STITCH_INSET = 12;
static const int STITCH_PITCH = 20;
static const float ADVICE_WIDTH = 1192.0f;
static const int ADVICE_MARGIN = 24;

void panel_pill(DrawList *list, Box box)
{
    draw_box(list, box, 18.0f, COLOR_MIDNIGHT);
    draw_box_outline(list, box, 18.0f, 2.0f, COLOR_DUSK);
}

void panel_top_pills(DrawList *list)
{
    panel_pill(list, PANEL_LEFT);
    panel_pill(list, PANEL_MIDDLE);
    panel_pill(list, PANEL_RIGHT);
}

static void draw_stitches(DrawList *list, Box seam)
{
    const Color thread = color_faded(COLOR_LAVENDER, 0.7f);
    const int length = STITCH_PITCH / 2;
    const int across = seam.w / STITCH_PITCH - 1;
    const int down = seam.h / STITCH_PITCH - 1;
    for (int i = 0; i < across; i++) {
        const int x = seam.x + (seam.w - across * STITCH_PITCH + length) / 2 + i * STITCH_PITCH;
        draw_box(list, (Box){x, seam.y, length, 2}, 0.0f, thread);
        draw_box(list, (Box){x, box_bottom(seam) - 2, length, 2}, 0.0f, thread);
    }
    for (int i = 0; i < down; i++) {
        const int y = seam.y + (seam.h - down * STITCH_PITCH + length) / 2 + i * STITCH_PITCH;
        draw_box(list, (Box){seam.x, y, 2, length}, 0.0f, thread);
        draw_box(list, (Box){box_right(seam) - 2, y, 2, length}, 0.0f, thread);
    }
}

void panel_card(DrawList *list, Box box)
{
    draw_box(list, (Box){box.x - 3, box.y - 3, box.w + 6, box.h + 12}, CARD_CORNER + 3.0f,
             COLOR_MIDNIGHT);
    draw_box(list, box, CARD_CORNER, COLOR_NIGHT);
    draw_box_outline(list, box, CARD_CORNER, 4.0f, COLOR_LAVENDER);
    draw_stitches(list, box_grown(box, -STITCH_INSET));
}

void panel_button(DrawList *list, Box box, const char *label, bool highlighted)
{
    const float corner = min_float((float)box.h / 2.0f, 20.0f);
    const Box face = {box.x, box.y, box.w, box.h - 4};
    if (highlighted) {
        draw_box(list, box_grown(box, 3), corner + 3.0f, COLOR_CREAM);
    }
    draw_box(list, box, corner, highlighted ? COLOR_AMBER : COLOR_MIDNIGHT);
    draw_box(list, face, corner, highlighted ? COLOR_HONEY : COLOR_DUSK);
    const TextStyle style = {.size = clamp_float((float)box.h * 0.48f, 18.0f, 26.0f),
                             .color = highlighted ? COLOR_INK : COLOR_CREAM,
                             .align = ALIGN_CENTER,
                             .width = (float)box.w - corner};
    draw_text(list, box_center(face), style, label);
}

void panel_keycap(DrawList *list, Box box, const char *name)
{
    draw_box(list, box, 7.0f, COLOR_NIGHT);
    draw_box_outline(list, box, 7.0f, 1.5f, COLOR_LAVENDER);
    const float margin = clamp_float((float)box.w / 10.0f, 4.0f, 12.0f);
    const TextStyle style = {.size = 16.0f,
                             .color = COLOR_CREAM,
                             .align = ALIGN_CENTER,
                             .width = (float)box.w - 2.0f * margin};
    draw_text(list, vec2_add(box_center(box), (Vec2){0.0f, -1.0f}), style, name);
}

void panel_key_button(DrawList *list, Box box, const char *label, const char *key, bool highlighted)
{
    if (key[0] == '\0') {
        panel_button(list, box, label, highlighted);
        return;
    }
    const Box keycap = {box_right(box) - 46, box.y + (box.h - 4 - 22) / 2, 34, 22};
    const TextStyle style = {.size = 18.0f,
                             .color = highlighted ? COLOR_INK : COLOR_CREAM,
                             .width = (float)(keycap.x - box.x - 22)};
    panel_button(list, box, "", highlighted);
    draw_text(list, (Vec2){(float)box.x + 16.0f, box_center(keycap).y}, style, label);
    panel_keycap(list, keycap, key);
}

void panel_heading(DrawList *list, Box pill, const char *heading, const char *value)
{
    const float x = (float)pill.x + 18.0f;
    const float width = (float)pill.w - 36.0f;
    draw_text(list, (Vec2){x, (float)pill.y + 15.0f},
              (TextStyle){.size = 14.0f, .color = COLOR_MIST, .width = width}, heading);
    draw_text(list, (Vec2){x, (float)pill.y + 36.0f},
              (TextStyle){.size = 24.0f, .color = COLOR_CREAM, .width = width}, value);
}

void panel_number(DrawList *list, Box pill, const char *heading, int number)
{
    char value[16];
    snprintf(value, sizeof value, "%d", number);
    panel_heading(list, pill, heading, value);
}

void panel_advice(DrawList *list, float y, const char *text)
{
    const Vec2 center = {CANVAS_WIDTH / 2.0f, y};
    const TextStyle style = {
        .size = 24.0f, .color = COLOR_CREAM, .align = ALIGN_CENTER, .width = ADVICE_WIDTH};
    const Box band =
        box_around(center, draw_measure_text(list, style, text).x + 2 * ADVICE_MARGIN, 38);
    draw_box(list, band, 19.0f, COLOR_MIDNIGHT);
    draw_text(list, (Vec2){center.x, center.y - 1.0f}, style, text);
}
