#include "app/banner.h"

#include <string.h>

#include "core/ease.h"

enum {
    LEAST_TICKS = 100,
    TICKS_PER_LETTER = 4,
    NOTE_TICKS_PER_LETTER = 2,
    TOP = 80,
    NOTE_BOTTOM = CANVAS_HEIGHT - 4,
};

static const float SLIDE_TICKS = 12.0f;
static const Point MARGIN = {32, 12};
static const Point NOTE_MARGIN = {32, 0};
static const TextStyle STYLE = {
    .size = 22.0f, .color = COLOR_INK, .align = ALIGN_CENTER, .width = 1056.0f, .wraps = true};

void banner_show(Banner *banner, const char *text, bool is_trouble)
{
    text_copy(banner->text, sizeof banner->text, text);
    banner->is_trouble = is_trouble;
    banner->is_note = false;
    banner->ticks = 0;
    banner->ticks_left = LEAST_TICKS + TICKS_PER_LETTER * (int)strlen(text);
}

void banner_note(Banner *banner, const char *text, bool is_refusal)
{
    banner_show(banner, text, is_refusal);
    banner->is_note = true;
    banner->ticks_left = LEAST_TICKS + NOTE_TICKS_PER_LETTER * (int)strlen(text);
}

void banner_drop_note(Banner *banner)
{
    if (banner->is_note) {
        *banner = (Banner){0};
    }
}

bool banner_report(Banner *banner, bool worked, const Problem *problem)
{
    if (!worked) {
        banner_show(banner, problem->cause, true);
    }
    return worked;
}

void banner_tick(Banner *banner)
{
    if (banner->ticks_left > 0) {
        banner->ticks++;
        banner->ticks_left--;
    }
}

void banner_draw(const Banner *banner, DrawList *list)
{
    if (banner->ticks_left == 0) {
        return;
    }
    const Point words = draw_measure_text(list, STYLE, banner->text);
    const float arrival = ease_out((float)min_int(banner->ticks, banner->ticks_left) / SLIDE_TICKS);
    const Point margin = banner->is_note ? NOTE_MARGIN : MARGIN;
    Box box = {.w = words.x + 2 * margin.x, .h = words.y + 2 * margin.y};
    box.x = (CANVAS_WIDTH - box.w) / 2;
    box.y =
        round_to_int(banner->is_note ? lerp(CANVAS_HEIGHT, (float)(NOTE_BOTTOM - box.h), arrival)
                                     : lerp((float)-box.h, TOP, arrival));
    draw_box(list, box_grown(box, 4), 22.0f, banner->is_trouble ? COLOR_BERRY : COLOR_MINT);
    draw_box(list, box, 18.0f, COLOR_CREAM);
    draw_text(list, box_center(box), STYLE, banner->text);
}
