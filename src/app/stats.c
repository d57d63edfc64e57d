#include "app/stats.h"

#include "draw/panel.h"

static const int SAMPLES = 30;
static const int64_t LONGEST_SAMPLING_US = 200000; /* so that slow figures still keep up */
static const Box CORNER = {1016, 104, 232, 86};

static void add_sample(int64_t work_us, int64_t *sum_us, int *count, int *mean_us)
{
    *sum_us += work_us;
    ++*count;
    if (*count == SAMPLES || *sum_us >= LONGEST_SAMPLING_US || *mean_us == 0) {
        *mean_us = max_int(1, (int)(*sum_us / *count));
        *sum_us = 0;
        *count = 0;
    }
}

void stats_add_tick(Stats *stats, int64_t work_us)
{
    add_sample(work_us, &stats->tick_sum_us, &stats->ticks, &stats->means.tick_us);
}

void stats_add_frame(Stats *stats, int64_t work_us)
{
    add_sample(work_us, &stats->frame_sum_us, &stats->frames, &stats->means.frame_us);
}

void stats_draw(const Stats *stats, DrawList *list)
{
    if (!stats->is_shown) {
        return;
    }
    size_t sprites = list->dot_count;
    for (size_t i = 0; i < list->count; i++) {
        sprites += list->items[i].kind == DRAW_IMAGE;
    }
    const TextStyle style = {.size = 19.0f, .color = COLOR_CREAM, .font = FONT_MONO};
    const Vec2 at = {(float)CORNER.x + 18.0f, (float)CORNER.y + 20.0f};
    panel_pill(list, CORNER);
    draw_textf(list, at, style, "frame %8.2f ms", (double)stats->means.frame_us / 1000.0);
    draw_textf(list, (Vec2){at.x, at.y + 23.0f}, style, "tick  %8.2f ms",
               (double)stats->means.tick_us / 1000.0);
    draw_textf(list, (Vec2){at.x, at.y + 46.0f}, style, "sprites %9s",
               text_with_commas((int64_t)sprites).text);
}
