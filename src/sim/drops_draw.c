#include "sim/drops_draw.h"

#include "core/tick_clock.h"
#include "draw/panel.h"

static const float PICTURE_SHARE = 0.86f; /* of a token's width */
static const int PILL_MARGIN = 6;
static const int SECONDS_WIDTH = 34;
static const int BAR_HEIGHT = 7;
static const int WARNING_TICKS = 2 * TICKS_PER_SECOND;

void drop_draw_token(DrawList *list, const DropKind *kind, Vec2 center, int size)
{
    const Box token = box_around(center, size, size);
    const float corner = (float)size * (kind->is_bad ? 0.1f : 0.5f);
    const float across = (float)size * PICTURE_SHARE;
    draw_box(list, token, corner, kind->is_bad ? COLOR_INK : COLOR_DUSK);
    draw_box_outline(list, token, corner, (float)size / 16.0f,
                     kind->is_bad ? COLOR_BERRY : COLOR_CREAM);
    draw_image(list,
               (Image){kind->picture, kind->frame, box_center(token), .size = {across, across}});
}

void drops_draw(DrawList *list, const Drops *drops, DropKinds kinds, float blend)
{
    for (int i = 0; i < MAX_DROPS; i++) {
        const Drop *const drop = &drops->items[i];
        if (drop->sprite.active) {
            const DropKind *const kind = &kinds.rows[drop->kind];
            const Vec2 center = sprite_drawn_center(&drop->sprite, blend);
            draw_disc(list, center, 0.66f * DROP_SIZE,
                      color_faded(kind->is_bad ? COLOR_BERRY : COLOR_MINT, 0.3f));
            drop_draw_token(list, kind, center, DROP_SIZE);
        }
    }
}

/* A bar that runs down, and the seconds in figures. */
static void draw_time_left(DrawList *list, const DropKind *kind, int ticks_left, Box area)
{
    const Color color = kind->is_bad                  ? COLOR_BERRY
                        : ticks_left <= WARNING_TICKS ? COLOR_AMBER
                                                      : COLOR_MINT;
    Box bar = {area.x, area.y + (area.h - BAR_HEIGHT) / 2, area.w - SECONDS_WIDTH, BAR_HEIGHT};
    draw_box(list, bar, (float)BAR_HEIGHT / 2.0f, COLOR_DUSK);
    bar.w = max_int(bar.w * ticks_left / kind->ticks, BAR_HEIGHT);
    draw_box(list, bar, (float)BAR_HEIGHT / 2.0f, color);
    draw_textf(list, (Vec2){(float)box_right(area), box_center(area).y - 1.0f},
               (TextStyle){.size = 16.0f, .color = color, .align = ALIGN_RIGHT}, "%d s",
               (ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
}

static void draw_held_pill(DrawList *list, const DropKind *kind, int ticks_left, Box pill)
{
    const int token_size = pill.h - 2 * PILL_MARGIN;
    const Box upper = {pill.x + pill.h, pill.y + PILL_MARGIN, pill.w - pill.h - 2 * PILL_MARGIN,
                       token_size / 2};
    const Box lower = {upper.x, box_bottom(upper), upper.w, upper.h};
    panel_pill(list, pill);
    drop_draw_token(list, kind, box_center((Box){pill.x, pill.y, pill.h, pill.h}), token_size);
    draw_text(list, (Vec2){(float)upper.x, box_center(upper).y},
              (TextStyle){.size = 18.0f, .color = COLOR_CREAM, .width = (float)upper.w},
              kind->name);
    if (ticks_left == UNTIL_USED) {
        draw_text(list, (Vec2){(float)lower.x, box_center(lower).y},
                  (TextStyle){.size = 15.0f, .color = COLOR_MIST, .width = (float)lower.w},
                  "until used");
    } else {
        draw_time_left(list, kind, ticks_left, lower);
    }
}

int held_draw(DrawList *list, const Held *held, DropKinds kinds, Box first, Point pitch)
{
    int count = 0;
    for (int kind = 0; kind < kinds.count; kind++) {
        if (held_has(held, kind)) {
            const Box pill = {first.x + count * pitch.x, first.y + count * pitch.y, first.w,
                              first.h};
            draw_held_pill(list, &kinds.rows[kind], held->ticks_left[kind], pill);
            count++;
        }
    }
    return count;
}
