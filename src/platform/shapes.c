/* Each shape is a function that gives a point's distance from its edge, negative inside. A
 * pixel within half a pixel of the edge is partly covered. Where a row crosses the edge can be
 * worked out, so only the pixels there are measured, a dab at a time. */
#include "platform/shapes.h"

#include "core/angle.h"
#include "platform/four.h"

enum {
    BATCH_SIZE = 256
};

static const float CORNER_CUT = 0.3f; /* of its radius, that a round corner takes off each side */

typedef struct {
    DrawKind kind;
    Shape shape;
    Vec2 arc_end; /* the direction in which an arc stops */
    Medium medium;
    Color color;
    SDL_Rect fills[BATCH_SIZE];
    Dab dabs[BATCH_SIZE];
    int fill_count, dab_count;
} Brush;

/* The pixels of a row, from `from` up to but not including `to`. */
typedef struct {
    int from, to;
} Span;

/* From the square-cornered box that is smaller all round by the radius. A circle's is a point. */
static Four core_distances(const Shape *box, Four x, float y)
{
    if (box->reach.x == box->radius && box->reach.y == box->radius) {
        return four_length(x, four_of(y));
    }
    const Four zero = {0};
    const Four across = four_abs(x) - box->reach.x + box->radius;
    const Four down = four_of(fabsf(y) - box->reach.y + box->radius);
    const Four beyond = four_length(four_max(across, zero), four_max(down, zero));
    return beyond + four_min(four_max(across, down), zero);
}

static Four box_distances(const Shape *box, Four x, float y)
{
    const Four outer = core_distances(box, x, y) - box->radius;
    return box->thickness > 0.0f ? four_max(outer, -outer - box->thickness) : outer;
}

static Four line_distances(const Shape *line, Four x, float y)
{
    const Vec2 reach = line->reach;
    const float length_squared = max_float(vec2_dot(reach, reach), 1e-6f);
    const Four along = four_clamp((x * reach.x + y * reach.y) / length_squared, -1.0f, 1.0f);
    return four_length(x - along * reach.x, y - along * reach.y) - line->thickness / 2.0f;
}

static Four arc_distances(const Shape *arc, Vec2 end, Four x, float y)
{
    const float half = arc->thickness / 2.0f;
    const float middle = arc->radius - half;
    const Four before_end = x * end.y - y * end.x;
    const Four within = arc->share > 0.5f ? four_max(x, before_end) : four_min(x, before_end);
    const Four to_ring = four_abs(four_length(x, four_of(y)) - middle);
    const Four to_start = four_length(x, four_of(y + middle));
    const Four to_end = four_length(x - end.x * middle, four_of(y - end.y * middle));
    return four_choose(within >= 0.0f, to_ring, four_min(to_start, to_end)) - half;
}

/* Of four points in a row, which are measured from the shape's centre. */
static Four distances_from(const Brush *brush, Four x, float y)
{
    switch (brush->kind) {
    case DRAW_LINE:
        return line_distances(&brush->shape, x, y);
    case DRAW_ARC:
        return arc_distances(&brush->shape, brush->arc_end, x, y);
    default:
        return box_distances(&brush->shape, x, y);
    }
}

static Vec2 from_center(const Shape *shape, int x, int y)
{
    return vec2_subtract((Vec2){(float)x + 0.5f, (float)y + 0.5f}, shape->center);
}

static Dab dab_at(const Brush *brush, Box box)
{
    const Four columns = (Four){0.5f, 1.5f, 2.5f, 3.5f} + (float)box.x;
    const Four x = columns - brush->shape.center.x;
    const float y = from_center(&brush->shape, box.x, box.y).y;
    const Four covers = four_clamp(0.5f - distances_from(brush, x, y), 0.0f, 1.0f);
    const Four opacities = covers * (float)(Uint8)brush->color + 0.5f;
    return (Dab){box, {(int)opacities[0], (int)opacities[1], (int)opacities[2], (int)opacities[3]}};
}

static void flush(Brush *brush)
{
    const Medium medium = brush->medium;
    if (brush->fill_count > 0) {
        medium.fill(medium.context, brush->fills, brush->fill_count, brush->color);
    }
    if (brush->dab_count > 0) {
        medium.dab(medium.context, brush->dabs, brush->dab_count, brush->color);
    }
    brush->fill_count = 0;
    brush->dab_count = 0;
}

/* Between a box's corners every row is the same, and so is every column. Returns how many such
 * lines start at the one that is `from_middle` along a side of this `reach`. */
static int lines_alike(const Brush *brush, float from_middle, float reach)
{
    const Shape *const box = &brush->shape;
    const float straight = reach - max_float(box->radius, box->thickness) - 1.0f;
    if (brush->kind != DRAW_BOX || fabsf(from_middle) > straight) {
        return 1;
    }
    return max_int(1, (int)(straight - from_middle));
}

/* Paints an edge from the left of `rest`, and returns how far that got. */
static int paint_edge(Brush *brush, Box rest)
{
    const Dab dab = dab_at(brush, (Box){rest.x, rest.y, min_int(rest.w, DAB_WIDTH), rest.h});
    const float from_middle = from_center(&brush->shape, rest.x, rest.y).x;
    const int alike = min_int(lines_alike(brush, from_middle, brush->shape.reach.x), rest.w);
    if (alike > DAB_WIDTH) {
        const Color color = (brush->color & ~0xffU) | (Color)dab.opacities[0];
        brush->medium.fill(brush->medium.context, &(SDL_Rect){rest.x, rest.y, alike, rest.h}, 1,
                           color);
        return alike;
    }
    brush->dabs[brush->dab_count++] = dab;
    return DAB_WIDTH;
}

/* The pixels in the top row of `rows` whose centres are within `half` of `middle`. */
static Span span_around(float middle, float half, Box rows)
{
    const float first = middle + 0.5f - (float)rows.x;
    return (Span){rows.x + (int)clamp_float(first - half, 0.0f, (float)rows.w),
                  rows.x + (int)clamp_float(first + half, 0.0f, (float)rows.w)};
}

/* Those that are more than `depth` inside the edge of a box or a circle. */
static inline Span span_inside(const Shape *box, Box rows, float depth)
{
    const float radius = box->radius - depth;
    const float y = fabsf(from_center(box, rows.x, rows.y).y) - box->reach.y + box->radius;
    const float round_part = y > 0.0f ? sqrtf(max_float(radius * radius - y * y, 0.0f)) : radius;
    const float half = y < radius ? box->reach.x - box->radius + round_part : 0.0f;
    return span_around(box->center.x, max_float(half, 0.0f), rows);
}

/* Those that a line would touch if it had no ends. The flatter it is, the more they are. */
static Span span_along(const Shape *line, Box rows)
{
    if (fabsf(line->reach.y) < 1.0f) {
        return (Span){rows.x, rows.x + rows.w};
    }
    const float slope = line->reach.x / line->reach.y;
    const float middle = line->center.x + slope * from_center(line, rows.x, rows.y).y;
    return span_around(middle, (line->thickness / 2.0f + 1.0f) * sqrtf(1.0f + slope * slope), rows);
}

/* Every one of these rows is like the top one. The middle of a box or a ring is all solid or all
 * hollow. */
static void paint_rows(Brush *brush, Box rows)
{
    const Shape *const shape = &brush->shape;
    const bool is_line = brush->kind == DRAW_LINE;
    const Span all = is_line ? span_along(shape, rows) : span_inside(shape, rows, -0.5f);
    const Span middle = is_line ? (Span){0} : span_inside(shape, rows, shape->thickness + 0.5f);
    for (int x = all.from; x < all.to;) {
        if (brush->fill_count == BATCH_SIZE || brush->dab_count == BATCH_SIZE) {
            flush(brush);
        }
        if (x >= middle.from && x < middle.to) {
            brush->fills[brush->fill_count] = (SDL_Rect){x, rows.y, middle.to - x, rows.h};
            brush->fill_count += shape->thickness == 0.0f;
            x = middle.to;
        } else {
            x += paint_edge(brush, (Box){x, rows.y, rows.x + rows.w - x, rows.h});
        }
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
    Brush brush; /* its batches are too large to clear for every shape */
    brush.kind = kind;
    brush.shape = shape;
    brush.arc_end = kind == DRAW_ARC ? angle_direction(shape.share * 360.0f - 90.0f) : (Vec2){0};
    brush.medium = medium;
    brush.color = color;
    brush.fill_count = 0;
    brush.dab_count = 0;
    for (int y = clip.y; y < clip.y + clip.h;) {
        const int alike = lines_alike(&brush, from_center(&shape, clip.x, y).y, shape.reach.y);
        const int height = min_int(alike, clip.y + clip.h - y);
        paint_rows(&brush, (Box){clip.x, y, clip.w, height});
        y += height;
    }
    flush(&brush);
}
