/* Each shape is a function that gives a point's distance from its edge, negative inside. A
 * pixel within half a pixel of the edge is partly covered. A pixel far from it also says how
 * many of its neighbours are on the same side, so a row takes few steps. */
#include "platform/shapes.h"

#include "core/angle.h"
#include "core/array.h"

enum {
    SHADES = 12, /* of partial cover; each is drawn as one batch of rectangles */
    BATCH_SIZE = 128,
};

static const float CORNER_CUT = 0.3f; /* of its radius, that a round corner takes off each side */

typedef struct {
    Medium medium;
    Color color;
    SDL_Rect runs[SHADES + 1][BATCH_SIZE];
    int counts[SHADES + 1];
} Batches;

typedef struct {
    DrawKind kind;
    Shape shape;
    Vec2 arc_end; /* the direction in which an arc stops */
} Outline;

/* Where the edges of a box or a ring cross one row: the outer and the inner limit of its outer
 * edge, and then of its inner one. */
typedef struct {
    float half_widths[4];
} RowEdges;

static float box_distance(const Shape *box, Vec2 point)
{
    /* Measured from the square-cornered box that is smaller all round by the radius. */
    const float x = fabsf(point.x) - box->reach.x + box->radius;
    const float y = fabsf(point.y) - box->reach.y + box->radius;
    const float outer = x > 0.0f && y > 0.0f ? vec2_length((Vec2){x, y}) : max_float(x, y);
    const float half = box->thickness / 2.0f;
    return half > 0.0f ? fabsf(outer - box->radius + half) - half : outer - box->radius;
}

static float line_distance(const Shape *line, Vec2 point)
{
    const float length_squared = max_float(vec2_dot(line->reach, line->reach), 1e-6f);
    const float along = clamp_float(vec2_dot(point, line->reach) / length_squared, -1.0f, 1.0f);
    return vec2_distance(point, vec2_scale(line->reach, along)) - line->thickness / 2.0f;
}

static float arc_distance(const Shape *arc, Vec2 end, Vec2 point)
{
    const float half = arc->thickness / 2.0f;
    const float middle = arc->radius - half;
    const bool past_start = point.x >= 0.0f;
    const bool before_end = point.x * end.y - point.y * end.x >= 0.0f;
    if (arc->share > 0.5f ? past_start || before_end : past_start && before_end) {
        return fabsf(vec2_length(point) - middle) - half;
    }
    const float to_start = vec2_distance(point, (Vec2){0.0f, -middle});
    return min_float(to_start, vec2_distance(point, vec2_scale(end, middle))) - half;
}

static float distance_at(const Outline *outline, int x, int y)
{
    const Vec2 point =
        vec2_subtract((Vec2){(float)x + 0.5f, (float)y + 0.5f}, outline->shape.center);
    switch (outline->kind) {
    case DRAW_LINE:
        return line_distance(&outline->shape, point);
    case DRAW_ARC:
        return arc_distance(&outline->shape, outline->arc_end, point);
    default:
        return box_distance(&outline->shape, point);
    }
}

static void flush(Batches *batches, int shade)
{
    const Color color = color_faded(batches->color, (float)shade / SHADES);
    batches->medium.fill(batches->medium.context, batches->runs[shade], batches->counts[shade],
                         color);
    batches->counts[shade] = 0;
}

static void add_run(Batches *batches, int shade, SDL_Rect run)
{
    if (shade > 0 && run.w > 0) {
        if (batches->counts[shade] == BATCH_SIZE) {
            flush(batches, shade);
        }
        batches->runs[shade][batches->counts[shade]++] = run;
    }
}

/* Between a box's corners every row is the same, and so is every column. Returns how many such
 * lines start at the one that is `from_middle` along a side of this `reach`. */
static int lines_alike(const Outline *outline, float from_middle, float reach)
{
    const Shape *const box = &outline->shape;
    const float straight = reach - max_float(box->radius, box->thickness) - 1.0f;
    if (outline->kind != DRAW_BOX || fabsf(from_middle) > straight) {
        return 1;
    }
    return max_int(1, (int)(straight - from_middle));
}

/* How far from its middle a row of a box is `depth` inside the box's edge. Negative if it never is.
 */
static float half_width(const Shape *box, float from_middle, float depth)
{
    const float radius = box->radius - depth;
    const float y = fabsf(from_middle) - box->reach.y + box->radius;
    if (y >= radius) {
        return -1.0f;
    }
    return box->reach.x - box->radius + (y > 0.0f ? sqrtf(radius * radius - y * y) : radius);
}

/* An arc's ends can be anywhere on its ring, so all of the ring counts as edge. */
static RowEdges edges_of_row(const Outline *outline, int y)
{
    const Shape *const shape = &outline->shape;
    const float from_middle = (float)y + 0.5f - shape->center.y;
    RowEdges edges = {{half_width(shape, from_middle, -0.5f), half_width(shape, from_middle, 0.5f),
                       -1.0f, -1.0f}};
    if (shape->thickness > 0.0f) {
        edges.half_widths[2] = half_width(shape, from_middle, shape->thickness - 0.5f);
        edges.half_widths[3] = half_width(shape, from_middle, shape->thickness + 0.5f);
    }
    if (outline->kind == DRAW_ARC) {
        edges.half_widths[1] = edges.half_widths[2] = edges.half_widths[3];
    }
    return edges;
}

/* How many pixels, from the one that is `from_middle` along the row, are clear of every edge. */
static int pixels_before_edge(RowEdges edges, float from_middle)
{
    float room = (float)INT16_MAX;
    for (int i = 0; i < COUNT_OF(edges.half_widths); i += 2) {
        const float outer = edges.half_widths[i];
        const float inner = edges.half_widths[i + 1];
        if (outer >= 0.0f && from_middle <= outer) {
            const bool is_left = from_middle <= -max_float(inner, 0.0f) || inner < 0.0f;
            room = min_float(room, (is_left ? -outer : inner) - from_middle);
        }
    }
    return (int)room;
}

/* Draws the row at the top of `rows`, repeated down to its bottom. */
static void draw_rows(Batches *batches, const Outline *outline, Box rows)
{
    const bool is_round = outline->kind != DRAW_LINE;
    const RowEdges edges = edges_of_row(outline, rows.y);
    const int right = rows.x + rows.w;
    int run_start = rows.x;
    int run_shade = 0;
    for (int x = rows.x; x < right;) {
        const float distance = distance_at(outline, x, rows.y);
        const int shade = (int)(clamp_float(0.5f - distance, 0.0f, 1.0f) * SHADES + 0.5f);
        if (shade != run_shade) {
            add_run(batches, run_shade, (SDL_Rect){run_start, rows.y, x - run_start, rows.h});
            run_start = x;
            run_shade = shade;
        }
        const float from_middle = (float)x + 0.5f - outline->shape.center.x;
        const int clear = is_round ? pixels_before_edge(edges, from_middle) : 0;
        const int alike = lines_alike(outline, from_middle, outline->shape.reach.x);
        x += max_int(max_int(alike, clear + 1), (int)(fabsf(distance) - 0.5f));
    }
    add_run(batches, run_shade, (SDL_Rect){run_start, rows.y, right - run_start, rows.h});
}

Box shape_bounds(DrawKind kind, Shape shape)
{
    const float margin = 2.0f + (kind == DRAW_LINE ? shape.thickness / 2.0f : 0.0f);
    return box_around(shape.center, 2 * (int)(fabsf(shape.reach.x) + margin),
                      2 * (int)(fabsf(shape.reach.y) + margin));
}

Box shape_inside(DrawKind kind, Shape shape)
{
    if (kind != DRAW_BOX || shape.thickness > 0.0f) {
        return (Box){0};
    }
    const float inset = CORNER_CUT * shape.radius;
    const Vec2 reach = vec2_subtract(shape.reach, (Vec2){inset, inset});
    const Vec2 from = vec2_subtract(shape.center, reach);
    const Vec2 to = vec2_add(shape.center, reach);
    return box_from_edges(ceil((double)from.x), ceil((double)from.y), floor((double)to.x),
                          floor((double)to.y));
}

void shape_draw(Medium medium, DrawKind kind, Shape shape, Color color, Box clip)
{
    const Outline outline = {
        .kind = kind,
        .shape = shape,
        .arc_end = kind == DRAW_ARC ? angle_direction(shape.share * 360.0f - 90.0f) : (Vec2){0},
    };
    Batches batches;
    batches.medium = medium;
    batches.color = color;
    SDL_zeroa(batches.counts);
    for (int y = clip.y; y < box_bottom(clip);) {
        const int alike = lines_alike(&outline, (float)y + 0.5f - shape.center.y, shape.reach.y);
        const int height = min_int(alike, box_bottom(clip) - y);
        draw_rows(&batches, &outline, (Box){clip.x, y, clip.w, height});
        y += height;
    }
    for (int shade = 1; shade <= SHADES; shade++) {
        if (batches.counts[shade] > 0) {
            flush(&batches, shade);
        }
    }
}
