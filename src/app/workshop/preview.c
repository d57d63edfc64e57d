#include "app/workshop/preview.h"

#include <stdlib.h>

#include "app/pack_records.h"
#include "app/workshop/icons.h"
#include "core/memory.h"
#include "edit/flaw_words.h"

enum {
    FRAME_WIDTH = 5
};

static const float FRAME_CORNER = 15.0f;

bool preview_read(Preview *preview, const Game *game, Text level, Problem *problem)
{
    const LevelFormat *const format = game->level_format;
    preview_free(preview);
    void *const value = memory_new(1, format->size);
    if (!level_read_unfinished(format, level, value, problem)) {
        free(value);
        return false;
    }
    preview->game = game;
    preview->level = value;
    Flaw flaw;
    preview->is_playable = level_check(format, preview->level, &flaw);
    if (!preview->is_playable && game->kit != NULL) {
        flaw_use_labels(&flaw, game, preview->level);
    }
    return preview->is_playable || problem_set(problem, 0, "%s", flaw.problem.cause);
}

void preview_free(Preview *preview)
{
    free(preview->level);
    *preview = (Preview){0};
}

const char *preview_name(const Preview *preview)
{
    return preview->level != NULL ? ((const LevelHead *)preview->level)->name : "Damaged level";
}

const Record *preview_best(const Preview *preview, const Progress *progress, const char *pack_id)
{
    if (!preview->is_playable) {
        return NULL;
    }
    return progress_level(progress, pack_records_place(preview->game, pack_id),
                          pack_records_key(preview->game->level_format, preview->level));
}

Box preview_area(const Game *game, const void *level)
{
    const Box canvas = view_whole_canvas().clip;
    const Box area = game->kit->area(level);
    const Box inside = box_intersection(area, canvas);
    return inside.w == area.w && inside.h == area.h ? canvas : area;
}

/* A backdrop ignores the view, so each is turned into an ordinary picture afterwards. */
static void shrink_backdrops(DrawList *list, size_t first, Box box)
{
    for (size_t i = first; i < list->count; i++) {
        DrawItem *const item = &list->items[i];
        if (item->kind == DRAW_BACKDROP) {
            item->kind = DRAW_IMAGE;
            item->clip = list->view.clip;
            item->image.center = box_center(box);
            item->image.size = (Vec2){(float)box.w, (float)box.h};
        }
    }
}

View preview_fit(Box area, Box box)
{
    const float scale = min_float((float)box.w / (float)area.w, (float)box.h / (float)area.h);
    return (View){vec2_subtract(box_center(box), vec2_scale(box_center(area), scale)), scale, box};
}

static void draw_level(const Preview *preview, Box box, DrawList *list)
{
    const View outer = list->view;
    const Box on_canvas = box_around(view_to_canvas(outer, box_center(box)), box.w, box.h);
    const size_t first = list->count;
    list->view = preview_fit(preview_area(preview->game, preview->level), on_canvas);
    list->view.clip = box_intersection(on_canvas, outer.clip);
    if (!box_is_empty(list->view.clip)) {
        preview->game->kit->draw(preview->level, NO_LAYER, list);
        shrink_backdrops(list, first, on_canvas);
    }
    list->view = outer;
}

void preview_draw(const Preview *preview, Box box, Color frame, DrawList *list)
{
    if (preview->level != NULL && preview->game->kit != NULL) {
        draw_level(preview, box, list);
    } else {
        draw_box(list, box, 0.0f, COLOR_MIDNIGHT);
        draw_image(list, (Image){&WORKSHOP_ICONS, ICON_WARNING, .center = box_center(box)});
    }
    draw_box_outline(list, box_grown(box, FRAME_WIDTH - 1), FRAME_CORNER, FRAME_WIDTH + 1, frame);
}
