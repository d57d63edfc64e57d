/* Each shape is a function that gives a point's distance from its edge, negative inside. A
 * pixel within half a pixel of the edge is partly covered. A pixel far from it also says how
 * many of its neighbours are on the same side, so a row takes few steps. */
#include "platform/shapes.h"

#include "core/angle.h"

enum {
    SHADES = 12, /* of partial cover; each is drawn as one batch of rectangles */
    BATCH_SIZE = 128,
};

static const float FAR_FROM_EDGE = 2.5f; /* any nearer, and skipping saves less than it costs */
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

/* The pixels of a row, from `from` up to but not including `to`. */
typedef struct {
    int from, to;
} Span;

static float box_distance(const Shape *box, Vec2 point)
{
    /* Measured from the square-cornered box that is smaller all round by the radius. */
    const float x = fabsf(point.x) - box->reach.x + box->radius;
    const float y = fabsf(point.y) - box->reach.y + box->radius;
    const float outer = x > 0.0f && y > 0.0f ? sqrtf(x * x + y * y) : max_float(x, y);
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
        return fabsf(sqrtf(vec2_dot(point, point)) - middle) - half;
    }
    const Vec2 to_start = vec2_subtract(point, (Vec2){0.0f, -middle});
    const Vec2 to_end = vec2_subtract(point, vec2_scale(end, middle));
    return sqrtf(min_float(vec2_dot(to_start, to_start), vec2_dot(to_end, to_end))) - half;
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

static int shade_of(float distance)
{
    return (int)(clamp_float(0.5f - distance, 0.0f, 1.0f) * SHADES + 0.5f);
}

/* Draws a part of the row at the top of `rows`, repeated down to its bottom. */
static void walk_along(Batches *batches, const Outline *outline, Box rows, Span span)
{
    int run_start = span.from;
    int run_shade = 0;
    for (int x = span.from; x < span.to;) {
        const float distance = distance_at(outline, x, rows.y);
        const int shade = shade_of(distance);
        if (shade != run_shade) {
            add_run(batches, run_shade, (SDL_Rect){run_start, rows.y, x - run_start, rows.h});
            run_start = x;
            run_shade = shade;
        }
        const float from_middle = (float)x + 0.5f - outline->shape.center.x;
        x += fabsf(distance) > FAR_FROM_EDGE
                 ? (int)(fabsf(distance) - 0.5f)
                 : lines_alike(outline, from_middle, outline->shape.reach.x);
    }
    add_run(batches, run_shade, (SDL_Rect){run_start, rows.y, span.to - run_start, rows.h});
}

/* The pixels of the row whose centres are more than `depth` inside the edge. */
static Span span_inside(const Shape *box, Box rows, float depth)
{
    const float half =
        max_float(half_width(box, (float)rows.y + 0.5f - box->center.y, depth), 0.0f);
    const float left = (float)rows.x;
    const float width = (float)rows.w;
    return (Span){rows.x + (int)clamp_float(box->center.x - half + 0.5f - left, 0.0f, width),
                  rows.x + (int)clamp_float(box->center.x + half + 0.5f - left, 0.0f, width)};
}

/* Walks what lies in `outer` on either side of `inner`. */
static void walk_between(Batches *batches, const Outline *outline, Box rows, Span outer, Span inner)
{
    walk_along(batches, outline, rows, (Span){outer.from, inner.from});
    walk_along(batches, outline, rows, (Span){inner.to, outer.to});
}

static void fill_span(Batches *batches, Box rows, Span span)
{
    add_run(batches, SHADES, (SDL_Rect){span.from, rows.y, span.to - span.from, rows.h});
}

/* Where a row crosses a round edge can be worked out, so only those pixels are walked. An arc may
 * end anywhere on its ring, and a thin ring is all edge. */
static void draw_round_rows(Batches *batches, const Outline *outline, Box rows)
{
    const Shape *const shape = &outline->shape;
    const Span all = span_inside(shape, rows, -0.5f);
    const Span middle = span_inside(shape, rows, shape->thickness + 0.5f);
    if (shape->thickness == 0.0f) {
        walk_between(batches, outline, rows, all, middle);
        fill_span(batches, rows, middle);
    } else if (outline->kind == DRAW_ARC || shape->thickness <= 2.0f) {
        walk_between(batches, outline, rows, all, middle);
    } else {
        const Span solid = span_inside(shape, rows, 0.5f);
        const Span rim = span_inside(shape, rows, shape->thickness - 0.5f);
        walk_between(batches, outline, rows, all, solid);
        fill_span(batches, rows, (Span){solid.from, rim.from});
        fill_span(batches, rows, (Span){rim.to, solid.to});
        walk_between(batches, outline, rows, rim, middle);
    }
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
        const Box rows = {clip.x, y, clip.w, height};
        if (kind == DRAW_LINE) {
            walk_along(&batches, &outline, rows, (Span){clip.x, clip.x + clip.w});
        } else {
            draw_round_rows(&batches, &outline, rows);
        }
        y += height;
    }
    for (int shade = 1; shade <= SHADES; shade++) {
        if (batches.counts[shade] > 0) {
            flush(&batches, shade);
        }
    }
}
