#include "edit/tools.h"

#include "core/angle.h"

static const float SNAP_DEGREES = 15.0f;
static const float AIM_ARM_IN_GRIPS = 2.5f;

const Layer *tools_layer(const Tools *tools, const Draft *draft)
{
    const int layer = draft->game->kit->brush(tools->brush).layer;
    return layer != NO_LAYER ? &draft->game->kit->layers[layer] : NULL;
}

static float nearest_multiple(float number, float step)
{
    return (float)round_to_int(number / step) * step;
}

Vec2 tools_snapped(const Tools *tools, Vec2 place)
{
    const float step = tools->snaps ? (float)SNAP_PIXELS : 1.0f;
    return (Vec2){nearest_multiple(place.x, step), nearest_multiple(place.y, step)};
}

float tools_snapped_degrees(const Tools *tools, float degrees)
{
    return nearest_multiple(degrees, tools->snaps ? SNAP_DEGREES : 1.0f);
}

float tools_mirror_x(const Tools *tools, const Draft *draft)
{
    const Layer *const layer = tools_layer(tools, draft);
    return layer != NULL ? layer_middle(layer, draft->level)
                         : box_center(draft->game->kit->area(draft->level)).x;
}

Vec2 tools_mirrored(const Tools *tools, const Draft *draft, Vec2 place)
{
    return (Vec2){2.0f * tools_mirror_x(tools, draft) - place.x, place.y};
}

Box tools_frame(const Tools *tools)
{
    const Point a = point_nearest(tools->from);
    const Point b = point_nearest(tools->to);
    return box_from_edges(min_int(a.x, b.x), min_int(a.y, b.y), max_int(a.x, b.x) + 1,
                          max_int(a.y, b.y) + 1);
}

Vec2 tools_resize_handle(Thing thing)
{
    return point_to_vec2((Point){box_right(thing.box), box_bottom(thing.box)});
}

Vec2 tools_aim_handle(const Tools *tools, const Draft *draft, Thing thing)
{
    const float arm =
        (float)min_int(thing.box.w, thing.box.h) / 2.0f + AIM_ARM_IN_GRIPS * tools->grip;
    const Box within_reach =
        box_grown(draft->game->kit->area(draft->level), -round_to_int(tools->grip));
    return box_nearest(within_reach, vec2_add(box_center(thing.box),
                                              vec2_scale(angle_direction(thing.degrees), arm)));
}

Gesture tools_handle_at(const Tools *tools, const Draft *draft, Vec2 place)
{
    if (tools->selection.kind != SELECTED_THING) {
        return GESTURE_NONE;
    }
    const Thing thing = draft->game->kit->things->get(draft->level, tools->selection.thing);
    if (thing.can_aim &&
        vec2_distance(place, tools_aim_handle(tools, draft, thing)) <= tools->grip) {
        return GESTURE_AIMING;
    }
    const bool is_at_corner = vec2_distance(place, tools_resize_handle(thing)) <= tools->grip;
    return thing.can_resize && is_at_corner ? GESTURE_RESIZING : GESTURE_NONE;
}
