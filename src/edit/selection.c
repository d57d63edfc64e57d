#include "edit/selection.h"

#include <stdlib.h>

#include "core/memory.h"

/* How a selection is carried: first through a mirror, if it flips, and then along. */
typedef struct {
    bool flips;
    float mirror_x;
    Vec2 by;
    bool copies; /* the original stays */
} Carry;

/* A cell's value, on its way to another place. */
typedef struct {
    Vec2 place;
    int value;
} Lifted;

static Vec2 carried(Carry carry, Vec2 place)
{
    place.x = carry.flips ? 2.0f * carry.mirror_x - place.x : place.x;
    return vec2_add(place, carry.by);
}

static Box carried_box(Carry carry, Box box)
{
    return box_around(carried(carry, box_center(box)), box.w, box.h);
}

static bool block_holds(Selection selection, Box box)
{
    return selection.kind == SELECTED_BLOCK &&
           box_contains(selection.block, point_nearest(box_center(box)));
}

static bool holds_cell(Selection selection, const Layer *layer, const void *level, GridCell cell)
{
    return layer->plane == selection.plane && layer->get(level, cell) != EMPTY_CELL &&
           block_holds(selection, layer->box(level, cell));
}

static bool holds_thing(Selection selection, const Things *things, const void *level, int index)
{
    return (selection.kind == SELECTED_THING && selection.thing == index) ||
           block_holds(selection, things->get(level, index).box);
}

static Box joined(Box a, Box b)
{
    return box_is_empty(a) ? b
                           : box_from_edges(min_int(a.x, b.x), min_int(a.y, b.y),
                                            max_int(box_right(a), box_right(b)),
                                            max_int(box_bottom(a), box_bottom(b)));
}

Selection selection_of_thing(int thing)
{
    return thing == NO_THING ? (Selection){0} : (Selection){SELECTED_THING, .thing = thing};
}

Selection selection_of_block(const Kit *kit, const void *level, int plane, Box box)
{
    const Selection loose = {SELECTED_BLOCK, .block = box, .plane = plane};
    Box held = {0};
    for (int i = 0; i < kit->layer_count; i++) {
        const Layer *const layer = &kit->layers[i];
        for (GridCell cell = {0}; layer_has(layer, level, cell);
             cell = layer_next(layer, level, cell)) {
            if (holds_cell(loose, layer, level, cell)) {
                held = joined(held, layer->box(level, cell));
            }
        }
    }
    for (int i = 0; i < kit_thing_count(kit, level); i++) {
        if (holds_thing(loose, kit->things, level, i)) {
            held = joined(held, kit->things->get(level, i).box);
        }
    }
    return box_is_empty(held) ? (Selection){0}
                              : (Selection){SELECTED_BLOCK, .block = held, .plane = plane};
}

Box selection_box(const Kit *kit, const void *level, Selection selection)
{
    return selection.kind == SELECTED_THING ? kit->things->get(level, selection.thing).box
                                            : selection.block;
}

/* All are lifted before any is put down, or one could land on another that has yet to move. */
static void carry_cells(const Layer *layer, void *level, Selection selection, Carry carry)
{
    Lifted *lifted = NULL;
    size_t count = 0;
    size_t capacity = 0;
    for (GridCell cell = {0}; layer_has(layer, level, cell);
         cell = layer_next(layer, level, cell)) {
        if (holds_cell(selection, layer, level, cell)) {
            lifted = memory_grow(lifted, &capacity, count + 1, sizeof *lifted);
            lifted[count++] =
                (Lifted){box_center(layer->box(level, cell)), layer->get(level, cell)};
        }
    }
    for (size_t i = 0; i < count && !carry.copies; i++) {
        layer_paint_at(layer, level, lifted[i].place, EMPTY_CELL);
    }
    for (size_t i = 0; i < count; i++) {
        const int value = carry.flips ? layer_flipped(layer, lifted[i].value) : lifted[i].value;
        layer_paint_at(layer, level, carried(carry, lifted[i].place), value);
    }
    free(lifted);
}

/* Returns the thing that was carried, or NO_THING if there is no room for a copy. */
static int carry_thing(const Things *things, void *level, int original, Carry carry)
{
    const Thing thing = things->get(level, original);
    const int index = carry.copies ? things->copy(level, original) : original;
    if (index != NO_THING) {
        const float degrees = carry.flips ? 180.0f - thing.degrees : thing.degrees;
        things->shape(level, index, carried_box(carry, thing.box), degrees);
        if (carry.flips && things->flip != NULL) {
            things->flip(level, index);
        }
    }
    return index;
}

static Selection carry_selection(const Kit *kit, void *level, Selection selection, Carry carry)
{
    if (selection.kind == SELECTED_THING) {
        return selection_of_thing(carry_thing(kit->things, level, selection.thing, carry));
    }
    for (int i = 0; i < kit->layer_count; i++) {
        carry_cells(&kit->layers[i], level, selection, carry);
    }
    /* Last first, since a copy may push the things after it along. */
    for (int i = kit_thing_count(kit, level) - 1; i >= 0; i--) {
        if (holds_thing(selection, kit->things, level, i)) {
            carry_thing(kit->things, level, i, carry);
        }
    }
    selection.block = carried_box(carry, selection.block);
    return selection;
}

Selection selection_move(const Kit *kit, void *level, Selection selection, Vec2 by)
{
    return carry_selection(kit, level, selection, (Carry){.by = by});
}

Selection selection_copy(const Kit *kit, void *level, Selection selection, Vec2 by)
{
    return carry_selection(kit, level, selection, (Carry){.by = by, .copies = true});
}

Selection selection_flip(const Kit *kit, void *level, Selection selection, float mirror_x)
{
    return carry_selection(kit, level, selection, (Carry){.flips = true, .mirror_x = mirror_x});
}

void selection_erase(const Kit *kit, void *level, Selection selection)
{
    for (int i = 0; i < kit->layer_count; i++) {
        const Layer *const layer = &kit->layers[i];
        for (GridCell cell = {0}; layer_has(layer, level, cell);
             cell = layer_next(layer, level, cell)) {
            if (holds_cell(selection, layer, level, cell)) {
                layer->set(level, cell, EMPTY_CELL);
            }
        }
    }
    for (int i = kit_thing_count(kit, level) - 1; i >= 0; i--) {
        if (holds_thing(selection, kit->things, level, i)) {
            kit->things->remove(level, i);
        }
    }
}
