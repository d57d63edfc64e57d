#include "edit/reach.h"

#include <float.h>

static const int THIN_THING_MARGIN = 4;

bool layer_has(const Layer *layer, const void *level, GridCell cell)
{
    return cell.row < layer->rows(level) && cell.column < layer->columns(level, cell.row);
}

GridCell layer_next(const Layer *layer, const void *level, GridCell cell)
{
    const GridCell beside = {cell.row, cell.column + 1};
    return layer_has(layer, level, beside) ? beside : (GridCell){cell.row + 1, 0};
}

bool layer_cell_at(const Layer *layer, const void *level, Vec2 place, GridCell *found)
{
    float nearest = FLT_MAX;
    for (GridCell cell = {0}; layer_has(layer, level, cell);
         cell = layer_next(layer, level, cell)) {
        const Box box = layer->box(level, cell);
        const float distance = vec2_distance(box_center(box), place);
        if (distance < nearest && box_contains(box, point_nearest(place))) {
            nearest = distance;
            *found = cell;
        }
    }
    return nearest < FLT_MAX;
}

void layer_paint_at(const Layer *layer, void *level, Vec2 place, int value)
{
    GridCell cell = {0};
    if (layer_cell_at(layer, level, place, &cell) && layer->get(level, cell) != value) {
        layer->set(level, cell, value);
    }
}

int layer_flipped(const Layer *layer, int value)
{
    return layer->flip != NULL ? layer->flip(value) : value;
}

float layer_middle(const Layer *layer, const void *level)
{
    const GridCell last = {0, layer->columns(level, 0) - 1};
    return (float)(layer->box(level, (GridCell){0}).x + box_right(layer->box(level, last))) / 2.0f;
}

int kit_thing_count(const Kit *kit, const void *level)
{
    return kit->things != NULL ? kit->things->count(level) : 0;
}

int kit_thing_at(const Kit *kit, const void *level, Vec2 place)
{
    int found = NO_THING;
    float least_area = FLT_MAX;
    for (int i = 0; i < kit_thing_count(kit, level); i++) {
        const Box box = box_grown(kit->things->get(level, i).box, THIN_THING_MARGIN);
        const float area = (float)box.w * (float)box.h;
        if (area <= least_area && box_contains(box, point_nearest(place))) {
            least_area = area;
            found = i;
        }
    }
    return found;
}
