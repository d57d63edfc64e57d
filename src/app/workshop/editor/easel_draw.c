#include "app/workshop/editor/easel_draw.h"

#include "app/workshop/editor/easel.h"
#include "app/workshop/icons.h"
#include "core/angle.h"

static const float GRID_OPACITY = 0.45f;
static const float GHOST_OPACITY = 0.55f;
static const float MARK_DEGREES_PER_TICK = 5.0f;
static const int DASH_PITCH = 24;

/* Sizes here are on the canvas, so that a handle is as easy to hit in any size of room. */
static float on_canvas(const DrawList *list, float size)
{
    return size / list->view.scale;
}

static void draw_icon(DrawList *list, WorkshopIcon icon, Vec2 center, float size)
{
    const float side = on_canvas(list, size);
    draw_image(list, (Image){&WORKSHOP_ICONS, (int)icon, center, .size = {side, side}});
}

static void draw_frame(DrawList *list, Box box, Color color)
{
    draw_box_outline(list, box_grown(box, 4), 10.0f, on_canvas(list, 5.0f), COLOR_INK);
    draw_box_outline(list, box_grown(box, 3), 9.0f, on_canvas(list, 3.0f), color);
}

static void draw_empty_cells(const Layer *layer, const void *level, DrawList *list)
{
    for (GridCell cell = {0}; layer_has(layer, level, cell);
         cell = layer_next(layer, level, cell)) {
        if (layer->get(level, cell) == EMPTY_CELL) {
            draw_disc(list, box_center(layer->box(level, cell)), on_canvas(list, 3.0f),
                      color_faded(COLOR_CREAM, GRID_OPACITY));
        }
    }
}

static void draw_mirror(const Tools *tools, const Draft *draft, DrawList *list)
{
    const Box area = draft->game->kit->area(draft->level);
    const int x = round_to_int(tools_mirror_x(tools, draft));
    for (int y = area.y; y < box_bottom(area); y += DASH_PITCH) {
        draw_box(list, (Box){x - 1, y, 3, DASH_PITCH / 2}, 0.0f, COLOR_SKY);
    }
}

static void draw_mistakes(const Draft *draft, float beat, DrawList *list)
{
    for (int i = 0; i < draft->mark_count; i++) {
        draw_frame(list, box_grown(draft->marks[i], -3), COLOR_BERRY);
    }
    for (int i = 0; i < draft->mark_count; i++) {
        const Box box = draft->marks[i];
        const Vec2 corner = {(float)box_right(box) - 6.0f, (float)box.y + 6.0f + 2.0f * beat};
        draw_icon(list, ICON_WARNING, corner, 22.0f);
    }
}

static void draw_handle(DrawList *list, WorkshopIcon icon, Vec2 center)
{
    draw_disc(list, center, on_canvas(list, 16.0f), COLOR_INK);
    draw_disc(list, center, on_canvas(list, 14.0f), COLOR_HONEY);
    draw_icon(list, icon, center, 22.0f);
}

static void draw_selection(const Tools *tools, const Draft *draft, DrawList *list)
{
    const Kit *const kit = draft->game->kit;
    if (tools->gesture == GESTURE_FRAMING) {
        draw_frame(list, tools_frame(tools), COLOR_CREAM);
    }
    if (tools->selection.kind == SELECTED_NOTHING) {
        return;
    }
    draw_frame(list, selection_box(kit, draft->level, tools->selection), COLOR_HONEY);
    if (tools->selection.kind != SELECTED_THING) {
        return;
    }
    const Thing thing = kit->things->get(draft->level, tools->selection.thing);
    if (thing.can_aim) {
        const Vec2 handle = tools_aim_handle(tools, draft, thing);
        draw_line(list, box_center(thing.box), handle, on_canvas(list, 3.0f), COLOR_HONEY);
        draw_handle(list, ICON_AIM, handle);
    }
    if (thing.can_resize) {
        draw_handle(list, ICON_RESIZE, tools_resize_handle(thing));
    }
}

static void draw_ghost(Brush brush, Vec2 center, float room, DrawList *list)
{
    const Vec2 own = {(float)brush.picture->width, (float)brush.picture->height};
    const float scale = min_float(room / max_float(own.x, own.y), 1.0f);
    draw_image(list, (Image){brush.picture, brush.frame, center, .size = vec2_scale(own, scale),
                             .tint = color_faded(COLOR_WHITE, GHOST_OPACITY)});
}

/* Shows what a press would paint or place. */
static void draw_brush_at(const Tools *tools, const Draft *draft, Vec2 place, DrawList *list)
{
    const Kit *const kit = draft->game->kit;
    const Layer *const layer = tools_layer(tools, draft);
    const bool is_loaded = tools->tool == TOOL_PAINT && tools->gesture == GESTURE_NONE;
    GridCell cell = {0};
    if (layer != NULL && layer_cell_at(layer, draft->level, place, &cell)) {
        const Box box = layer->box(draft->level, cell);
        draw_box_outline(list, box, 8.0f, on_canvas(list, 2.0f), COLOR_CREAM);
        if (is_loaded) {
            draw_ghost(kit->brush(tools->brush), box_center(box), (float)min_int(box.w, box.h),
                       list);
        }
    } else if (layer == NULL && is_loaded && kit_thing_at(kit, draft->level, place) == NO_THING &&
               tools_handle_at(tools, draft, place) == GESTURE_NONE) {
        draw_ghost(kit->brush(tools->brush), tools_snapped(tools, place), 3.0f * SNAP_PIXELS, list);
    }
}

/* They show where the work is being done, under a finger that hides it. */
static void draw_cross_hairs(Vec2 place, DrawList *list)
{
    const Box seen = view_visible(list->view);
    const float thickness = on_canvas(list, 2.0f);
    const Color color = color_faded(COLOR_CREAM, 0.7f);
    draw_line(list, (Vec2){(float)seen.x, place.y}, (Vec2){(float)box_right(seen), place.y},
              thickness, color);
    draw_line(list, (Vec2){place.x, (float)seen.y}, (Vec2){place.x, (float)box_bottom(seen)},
              thickness, color);
}

static void draw_pointer(const App *app, DrawList *list)
{
    static const WorkshopIcon ICONS[TOOL_COUNT] = {ICON_PAINT, ICON_MOVE, ICON_ERASE};
    const Editor *const editor = editor_of(app);
    const Tools *const tools = &editor->tools;
    const Vec2 place = editor->place;
    draw_brush_at(tools, &app->desk.draft, place, list);
    if (tools->mirrors && tools->tool != TOOL_MOVE) {
        draw_brush_at(tools, &app->desk.draft, tools_mirrored(tools, &app->desk.draft, place),
                      list);
    }
    if (app->devices.in_use == USING_FINGERS) {
        draw_cross_hairs(place, list);
    } else if (app->devices.in_use != USING_MOUSE) {
        const float aside = on_canvas(list, 20.0f);
        draw_disc(list, place, on_canvas(list, 6.0f), COLOR_INK);
        draw_disc(list, place, on_canvas(list, 4.0f), COLOR_CREAM);
        draw_icon(list, ICONS[tools->tool], vec2_add(place, (Vec2){aside, -aside}), 36.0f);
    }
}

void easel_draw(const App *app, const Look *look, DrawList *list)
{
    const Draft *const draft = &app->desk.draft;
    const Tools *const tools = &editor_of(app)->tools;
    const Layer *const layer = tools_layer(tools, draft);
    const bool has_focus = app->menu.focus == EASEL_ITEM;
    const bool shows_focus = has_focus && app->devices.in_use != USING_MOUSE && !look->by_touch;
    const float beat =
        look->calm ? 0.0f : angle_sine((float)app_front(app)->ticks * MARK_DEGREES_PER_TICK);

    draw_box(list, EASEL, 0.0f, COLOR_MIDNIGHT);
    list->view = easel_view(draft);
    draft->game->kit->draw(draft->level, draft->game->kit->brush(tools->brush).layer, list);
    if (layer != NULL) {
        draw_empty_cells(layer, draft->level, list);
    }
    if (tools->mirrors) {
        draw_mirror(tools, draft, list);
    }
    draw_selection(tools, draft, list);
    if (has_focus && (!look->by_touch || editor_of(app)->is_pressing)) {
        draw_pointer(app, list);
    }
    draw_mistakes(draft, beat, list);
    list->view = view_whole_canvas();
    draw_box_outline(list, box_grown(EASEL, 3), 10.0f, 5.0f,
                     shows_focus ? COLOR_CREAM : COLOR_DUSK);
}
