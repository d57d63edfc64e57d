#include "edit/gestures.h"

#include "core/angle.h"

static const float STROKE_STEP = 8.0f; /* less than any cell, so a quick stroke leaves no gaps */
static const int LEAST_SIZE = 8;

static const Kit *kit_of(const Draft *draft)
{
    return draft->game->kit;
}

static Thing thing_of(const Draft *draft, int index)
{
    return kit_of(draft)->things->get(draft->level, index);
}

static int plane_in_view(const Tools *tools, const Draft *draft)
{
    const Layer *const layer = tools_layer(tools, draft);
    return layer != NULL ? layer->plane : 0;
}

static Selection block_in(const Tools *tools, const Draft *draft, Box box)
{
    return selection_of_block(kit_of(draft), draft->level, plane_in_view(tools, draft), box);
}

/* The first layer is the ground that the others lie on, so they are erased with it. A large thing
 * is erased only by a press on it, so that what stands on it can be swept away. */
static void erase_at(const Tools *tools, Draft *draft, Vec2 place, bool is_press)
{
    const Kit *const kit = kit_of(draft);
    const int thing = kit_thing_at(kit, draft->level, place);
    if (thing != NO_THING && (is_press || !thing_of(draft, thing).can_resize)) {
        kit->things->remove(draft->level, thing);
        return;
    }
    const int chosen = kit->brush(tools->brush).layer;
    GridCell unused;
    const bool is_on_top =
        chosen > 0 && layer_cell_at(&kit->layers[chosen], draft->level, place, &unused);
    for (int i = 0; i < kit->layer_count; i++) {
        const bool shows = kit->layers[i].plane == plane_in_view(tools, draft);
        if (shows && (!is_on_top || i >= chosen)) {
            layer_paint_at(&kit->layers[i], draft->level, place, EMPTY_CELL);
        }
    }
}

static void dab(const Tools *tools, Draft *draft, Vec2 place, bool is_press)
{
    const Vec2 sides[] = {place, tools_mirrored(tools, draft, place)};
    for (int side = 0; side <= (int)tools->mirrors; side++) {
        if (tools->gesture == GESTURE_ERASING) {
            erase_at(tools, draft, sides[side], is_press);
        } else {
            const Layer *const layer = tools_layer(tools, draft);
            const int value = kit_of(draft)->brush(tools->brush).value;
            layer_paint_at(layer, draft->level, sides[side],
                           side == 0 ? value : layer_flipped(layer, value));
        }
    }
}

static void stroke(const Tools *tools, Draft *draft, Vec2 from, Vec2 to)
{
    const int steps = (int)(vec2_distance(from, to) / STROKE_STEP) + 1;
    for (int step = 1; step <= steps; step++) {
        dab(tools, draft, vec2_lerp(from, to, (float)step / (float)steps), false);
    }
}

static void place_thing(Tools *tools, Draft *draft)
{
    const Kit *const kit = kit_of(draft);
    const Vec2 center = tools_snapped(tools, tools->to);
    const int added =
        kit->things->add(draft->level, kit->brush(tools->brush).value, point_nearest(center));
    tools->selection = selection_of_thing(added);
    tools->is_full = added == NO_THING;
    const float mirror_x = tools_mirror_x(tools, draft);
    if (tools->mirrors && !tools->is_full &&
        2.0f * fabsf(center.x - mirror_x) >= (float)thing_of(draft, added).box.w) {
        const Selection twin = selection_copy(kit, draft->level, tools->selection, (Vec2){0});
        selection_flip(kit, draft->level, twin, mirror_x);
    }
}

/* Cells go from the centre of one to the centre of another, which suits a honeycomb too. A place
 * off the grid counts as the nearest on it, so that nothing jumps back. */
static Vec2 nearest_cell_center(const Layer *layer, const void *level, Vec2 place)
{
    Vec2 nearest = box_center(layer->box(level, (GridCell){0}));
    for (GridCell cell = {0}; layer_has(layer, level, cell);
         cell = layer_next(layer, level, cell)) {
        const Vec2 center = box_center(layer->box(level, cell));
        nearest = vec2_distance(center, place) < vec2_distance(nearest, place) ? center : nearest;
    }
    return nearest;
}

static Vec2 distance_carried(const Tools *tools, const Draft *draft)
{
    const Kit *const kit = kit_of(draft);
    if (tools->grabbed.kind == SELECTED_BLOCK && kit->layer_count > 0) {
        return vec2_subtract(nearest_cell_center(kit->layers, draft->level, tools->to),
                             nearest_cell_center(kit->layers, draft->level, tools->from));
    }
    /* A click that wobbles is only a click. */
    const Vec2 moved = vec2_subtract(tools->to, tools->from);
    if (tools->snaps && vec2_length(moved) < (float)SNAP_PIXELS / 2.0f) {
        return (Vec2){0};
    }
    const Vec2 center = box_center(selection_box(kit, draft->level, tools->grabbed));
    return vec2_subtract(tools_snapped(tools, vec2_add(center, moved)), center);
}

static void carry(Tools *tools, Draft *draft)
{
    const Vec2 by = distance_carried(tools, draft);
    tools->selection = tools->grabbed;
    if (vec2_is_zero(by)) {
        return;
    }
    tools->selection = tools->gesture == GESTURE_COPYING
                           ? selection_copy(kit_of(draft), draft->level, tools->grabbed, by)
                           : selection_move(kit_of(draft), draft->level, tools->grabbed, by);
    tools->is_full = tools->selection.kind == SELECTED_NOTHING;
}

static void reshape(const Tools *tools, Draft *draft)
{
    Thing thing = thing_of(draft, tools->grabbed.thing);
    if (tools->gesture == GESTURE_RESIZING) {
        const Vec2 size = vec2_add(point_to_vec2((Point){thing.box.w, thing.box.h}),
                                   vec2_subtract(tools->to, tools->from));
        const Point snapped = point_nearest(tools_snapped(tools, size));
        thing.box.w = max_int(snapped.x, LEAST_SIZE);
        thing.box.h = max_int(snapped.y, LEAST_SIZE);
    } else {
        const float degrees = angle_of(vec2_subtract(tools->to, box_center(thing.box)));
        thing.degrees = tools_snapped_degrees(tools, degrees);
    }
    kit_of(draft)->things->shape(draft->level, tools->grabbed.thing, thing.box, thing.degrees);
}

/* All but a stroke start again from the level as it was, so dragging something across the room
 * leaves no harm behind it. */
void gesture_drag(Tools *tools, Draft *draft, Vec2 place)
{
    const Vec2 last = tools->to;
    tools->to = place;
    switch (tools->gesture) {
    case GESTURE_NONE:
    case GESTURE_FRAMING:
        return;
    case GESTURE_PAINTING:
    case GESTURE_ERASING:
        stroke(tools, draft, last, place);
        break;
    case GESTURE_PLACING:
        draft_revert(draft);
        place_thing(tools, draft);
        break;
    case GESTURE_MOVING:
    case GESTURE_COPYING:
        draft_revert(draft);
        carry(tools, draft);
        break;
    case GESTURE_RESIZING:
    case GESTURE_AIMING:
        draft_revert(draft);
        reshape(tools, draft);
        break;
    }
    draft_settle(draft);
}

/* A brush picks up a thing that it meets, unless that is a large one to stand others on. */
static Gesture begin_painting(Tools *tools, const Draft *draft, Vec2 place)
{
    tools->selection = (Selection){0};
    if (tools_layer(tools, draft) != NULL) {
        return GESTURE_PAINTING;
    }
    const int met = kit_thing_at(kit_of(draft), draft->level, place);
    if (met == NO_THING ||
        (thing_of(draft, met).can_resize && thing_of(draft, met).brush != tools->brush)) {
        return GESTURE_PLACING;
    }
    tools->selection = selection_of_thing(met);
    return GESTURE_MOVING;
}

static Selection selection_at(const Tools *tools, const Draft *draft, Vec2 place)
{
    const Kit *const kit = kit_of(draft);
    const int thing = kit_thing_at(kit, draft->level, place);
    GridCell cell = {0};
    if (thing == NO_THING && kit->layer_count > 0 &&
        layer_cell_at(kit->layers, draft->level, place, &cell)) {
        const Vec2 center = box_center(kit->layers->box(draft->level, cell));
        return block_in(tools, draft, box_around(center, LEAST_SIZE, LEAST_SIZE));
    }
    return selection_of_thing(thing);
}

static Gesture begin_moving(Tools *tools, const Draft *draft, Vec2 place)
{
    const bool is_in_block = tools->selection.kind == SELECTED_BLOCK &&
                             box_contains(tools->selection.block, point_nearest(place));
    if (!is_in_block) {
        tools->selection = selection_at(tools, draft, place);
    }
    return tools->selection.kind == SELECTED_NOTHING ? GESTURE_FRAMING : GESTURE_MOVING;
}

static Gesture begin(Tools *tools, const Draft *draft, Tool tool, Vec2 place)
{
    if (tool == TOOL_ERASE) {
        tools->selection = (Selection){0};
        return GESTURE_ERASING;
    }
    const Gesture on_handle = tools_handle_at(tools, draft, place);
    if (on_handle != GESTURE_NONE) {
        return on_handle;
    }
    return tool == TOOL_PAINT ? begin_painting(tools, draft, place)
                              : begin_moving(tools, draft, place);
}

void gesture_press(Tools *tools, Draft *draft, Tool tool, Vec2 place)
{
    if (tools->gesture != GESTURE_NONE) {
        gesture_drag(tools, draft, place);
        return;
    }
    tools->is_full = false;
    tools->gesture = begin(tools, draft, tool, place);
    tools->grabbed = tools->selection;
    tools->from = place;
    tools->to = place;
    if (tools->gesture == GESTURE_PAINTING || tools->gesture == GESTURE_ERASING) {
        dab(tools, draft, place, true);
    } else if (tools->gesture == GESTURE_PLACING) {
        place_thing(tools, draft);
    }
    draft_settle(draft);
}

void gesture_release(Tools *tools, Draft *draft)
{
    if (tools->gesture == GESTURE_FRAMING) {
        tools->selection = block_in(tools, draft, tools_frame(tools));
    }
    tools->gesture = GESTURE_NONE;
    draft_commit(draft);
}

void gesture_cancel(Tools *tools, Draft *draft)
{
    draft_revert(draft);
    tools->gesture = GESTURE_NONE;
    tools->selection = (Selection){0};
}

Vec2 gesture_copy(Tools *tools, Draft *draft)
{
    gesture_release(tools, draft);
    if (tools->selection.kind != SELECTED_NOTHING) {
        tools->gesture = GESTURE_COPYING;
        tools->grabbed = tools->selection;
        tools->from = box_center(selection_box(kit_of(draft), draft->level, tools->selection));
        tools->to = tools->from;
    }
    return tools->to;
}

void gesture_flip(Tools *tools, Draft *draft)
{
    const Kit *const kit = kit_of(draft);
    gesture_release(tools, draft);
    if (tools->selection.kind == SELECTED_NOTHING) {
        const Selection all = block_in(tools, draft, kit->area(draft->level));
        selection_flip(kit, draft->level, all, tools_mirror_x(tools, draft));
    } else {
        const Box box = selection_box(kit, draft->level, tools->selection);
        tools->selection = selection_flip(kit, draft->level, tools->selection, box_center(box).x);
    }
    draft_settle(draft);
    draft_commit(draft);
}

void gesture_delete(Tools *tools, Draft *draft)
{
    gesture_release(tools, draft);
    selection_erase(kit_of(draft), draft->level, tools->selection);
    tools->selection = (Selection){0};
    draft_settle(draft);
    draft_commit(draft);
}
