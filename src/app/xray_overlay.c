#include "app/xray_overlay.h"

#include "app/time_bar.h"
#include "draw/panel.h"

/* Each kind has its own shape of mark as well as its own colour. */
static const struct {
    const char *name;
    Color color;
} KINDS[XRAY_KIND_COUNT] = {
    [XRAY_BOX] = {"box", 0x5dffb0ffU},         [XRAY_CIRCLE] = {"circle", 0x6fe0ffffU},
    [XRAY_MASK] = {"mask", 0xe07bff80U},       [XRAY_VELOCITY] = {"velocity x10", COLOR_WHITE},
    [XRAY_OVERLAP] = {"overlap", 0xff4d5effU}, [XRAY_CONTACT] = {"contact normal", 0xffe23cffU},
    [XRAY_TARGET] = {"target", 0xffa040ffU},   [XRAY_CELLS] = {"cells", 0xcfc9f260U},
};

static const float VELOCITY_TICKS = 10.0f;
static const float NORMAL_LENGTH = 30.0f;
static const float SHORTEST_ARROW = 3.0f; /* times its thickness */
static const int FINEST_GRID_SHOWN = 6;   /* cells, in pixels of the canvas */

Xray xray_gather(const Play *play, Point pointer)
{
    const Playthrough *const run = &play->run;
    const View view = playthrough_view(run, 1.0f);
    const Point nowhere = {INT16_MIN, INT16_MIN};
    Xray xray = {
        .visible = view_visible(view),
        .pointer = box_contains(view.clip, pointer)
                       ? point_nearest(view_from_canvas(view, point_to_vec2(pointer)))
                       : nowhere,
    };
    run->game->xray(run->state, run->stage.data, &xray);
    for (int i = 0; i < MAX_CONTACT_MARKS; i++) {
        const ContactMark *const mark = &play->contacts[i];
        if (mark->tick > 0 && run->tick - mark->tick < CONTACT_MARK_TICKS) {
            xray_overlap(&xray, mark->event.overlap);
            xray_contact(&xray, mark->event.position, mark->event.normal);
        }
    }
    return xray;
}

static void draw_grid(GridCells cells, float pixel, Color color, DrawList *list)
{
    const int thickness = max_int(1, (int)pixel);
    const Point origin = cells.origin;
    if ((float)min_int(cells.cell_width, cells.cell_height) / pixel < (float)FINEST_GRID_SHOWN) {
        return;
    }
    for (int column = 0; column <= cells.columns; column++) {
        const int x = origin.x + column * cells.cell_width;
        draw_box(list, (Box){x, origin.y, thickness, cells.rows * cells.cell_height}, 0.0f, color);
    }
    for (int row = 0; row <= cells.rows; row++) {
        const int y = origin.y + row * cells.cell_height;
        draw_box(list, (Box){origin.x, y, cells.columns * cells.cell_width, thickness}, 0.0f,
                 color);
    }
}

static void draw_dotted(Vec2 from, Vec2 vector, float pixel, Color color, DrawList *list)
{
    const int dots = clamp_int((int)(vec2_length(vector) / (12.0f * pixel)), 1, 100);
    for (int dot = 1; dot < dots; dot++) {
        const Vec2 center = vec2_add(from, vec2_scale(vector, (float)dot / (float)dots));
        draw_disc(list, center, 1.6f * pixel, color);
    }
    draw_ring(list, vec2_add(from, vector), 6.0f * pixel, 2.0f * pixel, color);
}

/* On an arrow so short, a head would only be a blot. */
static void draw_velocity(Vec2 from, Vec2 velocity, float stroke, Color color, DrawList *list)
{
    const Vec2 to = vec2_add(from, vec2_scale(velocity, VELOCITY_TICKS));
    if (vec2_distance(from, to) < SHORTEST_ARROW * stroke) {
        draw_line(list, from, to, stroke, color);
    } else {
        draw_arrow(list, from, to, stroke, color);
    }
}

static void draw_shape(const XrayShape *shape, DrawList *list)
{
    const Color color = KINDS[shape->kind].color;
    const float pixel = 1.0f / list->view.scale; /* lines keep their width at any zoom */
    const float stroke = 2.0f * pixel;
    const Vec2 from = shape->from;
    switch (shape->kind) {
    case XRAY_BOX:
        draw_box_outline(list, shape->box, 0.0f, stroke, color);
        break;
    case XRAY_CIRCLE:
        draw_ring(list, shape->circle.center, shape->circle.radius, stroke, color);
        break;
    case XRAY_MASK:
        draw_mask(list, &shape->mask, shape->box, NULL, color);
        break;
    case XRAY_VELOCITY:
        draw_velocity(from, shape->vector, stroke, color, list);
        break;
    case XRAY_OVERLAP:
        draw_box(list, shape->box, 0.0f, color_faded(color, 0.8f));
        break;
    case XRAY_CONTACT:
        draw_arrow(list, from, vec2_add(from, vec2_scale(shape->vector, NORMAL_LENGTH * pixel)),
                   stroke, color);
        draw_disc(list, from, 4.5f * pixel, color);
        break;
    case XRAY_TARGET:
        draw_dotted(from, shape->vector, pixel, color, list);
        break;
    default:
        draw_grid(shape->cells, pixel, color, list);
        if (shape->circle.radius > 0.0f) {
            draw_ring(list, shape->circle.center, shape->circle.radius, pixel, color);
        }
        break;
    }
}

/* A small example of each kind, drawn by the same function as the real ones. */
static void draw_sample(XrayKind kind, Vec2 center, DrawList *list)
{
    static const uint64_t blob[] = {0x3c, 0x7e, 0xff, 0xdb, 0xff, 0x7e, 0x7e, 0xe7};
    const Box box = box_around(center, 16, 16);
    const float lengths[XRAY_KIND_COUNT] = {
        [XRAY_VELOCITY] = 2.0f, [XRAY_CONTACT] = 0.7f, [XRAY_TARGET] = 16.0f};
    const XrayShape sample = {
        .kind = kind,
        .box = box,
        .circle = {center, kind == XRAY_CIRCLE ? 9.0f : 0.0f},
        .mask = {8, 8, blob},
        .from = {center.x - 11.0f, center.y},
        .vector = {lengths[kind], 0.0f},
        .cells = {{box.x, box.y}, 8, 8, 2, 2},
    };
    draw_shape(&sample, list);
}

/* Under the scene if there is room, and otherwise down its side, where games keep scenery. */
static void draw_legend(Box scene, DrawList *list)
{
    const int entry_width = 145;
    const int row_height = 22;
    const bool fits_under = box_bottom(scene) + 3 * row_height < TIME_BAR.y;
    const int columns = fits_under ? 4 : 1;
    Box strip = {.w = columns * entry_width + 16, .h = XRAY_KIND_COUNT / columns * row_height + 6};
    strip.x = fits_under ? scene.x + (scene.w - strip.w) / 2 : TIME_BAR.x;
    strip.y = fits_under ? box_bottom(scene) + 4 : TIME_BAR.y - 6 - strip.h;
    draw_box(list, strip, 8.0f, color_faded(COLOR_MIDNIGHT, fits_under ? 1.0f : 0.85f));
    for (int kind = 0; kind < XRAY_KIND_COUNT; kind++) {
        const Vec2 at = point_to_vec2((Point){strip.x + 22 + kind % columns * entry_width,
                                              strip.y + 14 + kind / columns * row_height});
        draw_sample((XrayKind)kind, at, list);
        draw_text(list, (Vec2){at.x + 17.0f, at.y},
                  (TextStyle){.size = 15.0f, .width = 108.0f, .color = COLOR_CREAM},
                  KINDS[kind].name);
    }
}

void xray_overlay_draw(const Play *play, const Xray *xray, DrawList *list)
{
    const View view = playthrough_view(&play->run, 1.0f);
    draw_box(list, view.clip, 0.0f, color_faded(COLOR_MIDNIGHT, 0.4f));
    list->view = view;
    for (size_t i = 0; i < xray->count; i++) {
        draw_shape(&xray->shapes[i], list);
    }
    list->view = view_whole_canvas();
}

void xray_overlay_draw_notes(const Play *play, const Xray *xray, DrawList *list)
{
    draw_legend(playthrough_view(&play->run, 1.0f).clip, list);
    if (box_is_empty(xray->noted)) {
        return;
    }
    const TextStyle style = {.size = 16.0f, .color = COLOR_CREAM, .font = FONT_MONO, .wraps = true};
    const Point words = draw_measure_text(list, style, xray->note);
    const Point pointer = point_nearest(
        view_to_canvas(playthrough_view(&play->run, 1.0f), point_to_vec2(xray->pointer)));
    Box box = {.w = words.x + 28, .h = words.y + 20};
    box.x = pointer.x + 40 + box.w < CANVAS_WIDTH ? pointer.x + 40 : pointer.x - 40 - box.w;
    box.y = clamp_int(pointer.y - box.h / 2, 0, TIME_BAR.y - box.h);
    panel_pill(list, box);
    draw_text(list, (Vec2){(float)box.x + 14.0f, box_center(box).y}, style, xray->note);
}
