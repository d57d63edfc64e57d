/* Times here are whole numbers, so that "at the same moment" is exact. A move of 3 across and 5
 * down lasts 15: each pixel across takes 5, and each pixel down takes 3. */
#include "collide/slide.h"

#include <limits.h>
#include <stdint.h>

#include "core/scalar.h"

static const int64_t NEVER = INT64_MAX;

/* A move along one axis. */
typedef struct {
    int direction;  /* 1 or -1 */
    int64_t pixels; /* how far it gets */
    int64_t time_per_pixel;
} Travel;

typedef struct {
    Box start;
    Point move;
    Travel x, y;
} Path;

/* When two boxes overlap on one axis. */
typedef struct {
    int64_t enter, leave;
} Span;

/* Of those met at the same moment, the first here counts. A corner comes last because, beside a
 * face, it is only a seam. */
typedef enum {
    FACE_TOP_OR_BOTTOM,
    FACE_SIDE,
    FACE_CORNER,
} Face;

typedef struct {
    int64_t time;
    Face face;
    double off_center; /* how far the contact is from the middle of the box */
    Contact contact;
} Meeting;

static int64_t pixels_in(int move)
{
    return move < 0 ? -(int64_t)move : move;
}

static int64_t at_least_one_pixel(int move)
{
    return move == 0 ? 1 : pixels_in(move);
}

static Travel travel_of(int edge, int other_edge, int move, int other_move)
{
    const int64_t room = move < 0 ? (int64_t)min_int(edge, other_edge) - INT_MIN
                                  : INT_MAX - (int64_t)max_int(edge, other_edge);
    return (Travel){
        .direction = move < 0 ? -1 : 1,
        .pixels = pixels_in(move) < room ? pixels_in(move) : room,
        .time_per_pixel = at_least_one_pixel(other_move),
    };
}

static Path path_of(Box box, Point move)
{
    return (Path){
        .start = box,
        .move = move,
        .x = travel_of(box.x, box_right(box), move.x, move.y),
        .y = travel_of(box.y, box_bottom(box), move.y, move.x),
    };
}

static Box end_of(const Path *path)
{
    Box box = path->start;
    box.x = (int)(box.x + path->x.direction * path->x.pixels);
    box.y = (int)(box.y + path->y.direction * path->y.pixels);
    return box;
}

/* They overlap while the box is more than `low`, and less than `high`, from where it began. */
static Span overlap_span(Travel travel, int64_t low, int64_t high)
{
    const int64_t near_side = travel.direction > 0 ? low : -high;
    const int64_t far_side = travel.direction > 0 ? high : -low;
    return (Span){
        .enter = near_side < travel.pixels ? near_side * travel.time_per_pixel : NEVER,
        .leave = far_side <= travel.pixels ? far_side * travel.time_per_pixel : NEVER,
    };
}

static Meeting meeting_at(const Path *path, Box solid, int64_t time, Face face)
{
    const double duration = (double)(path->x.time_per_pixel * path->y.time_per_pixel);
    const Vec2 moved = vec2_scale(point_to_vec2(path->move), (float)((double)time / duration));
    const Vec2 center = vec2_add(box_center(path->start), moved);
    const Vec2 point = box_nearest(solid, center);
    const Vec2 normal = face == FACE_SIDE ? (Vec2){(float)-path->x.direction, 0.0f}
                                          : (Vec2){0.0f, (float)-path->y.direction};
    return (Meeting){
        .time = time,
        .face = face,
        .off_center =
            fabs((double)point.x - (double)center.x) + fabs((double)point.y - (double)center.y),
        .contact = {.hit = true, .point = point, .normal = normal},
    };
}

/* Boxes meet when the later of the two axes begins to overlap, unless the other has ended. */
static Meeting meeting_with(const Path *path, Box solid)
{
    const Box box = path->start;
    if (box_is_empty(box) || box_is_empty(solid)) {
        return (Meeting){.time = NEVER};
    }
    const Span x =
        overlap_span(path->x, (int64_t)solid.x - box_right(box), (int64_t)box_right(solid) - box.x);
    const Span y = overlap_span(path->y, (int64_t)solid.y - box_bottom(box),
                                (int64_t)box_bottom(solid) - box.y);
    const int64_t time = x.enter > y.enter ? x.enter : y.enter;
    if (time < 0 || time >= x.leave || time >= y.leave) {
        return (Meeting){.time = NEVER};
    }
    if (x.enter == y.enter) {
        return meeting_at(path, solid, time, FACE_CORNER);
    }
    return meeting_at(path, solid, time, x.enter > y.enter ? FACE_SIDE : FACE_TOP_OR_BOTTOM);
}

/* Every tie is settled by where things are, and never by their order in the array. */
static bool comes_before(const Meeting *a, const Meeting *b)
{
    if (a->time != b->time) {
        return a->time < b->time;
    }
    if (a->face != b->face) {
        return a->face < b->face;
    }
    if (a->off_center != b->off_center) {
        return a->off_center < b->off_center;
    }
    if (a->contact.point.x != b->contact.point.x) {
        return a->contact.point.x < b->contact.point.x;
    }
    return a->contact.point.y < b->contact.point.y;
}

static Meeting first_meeting(const Path *path, const Box *solids, size_t count)
{
    Meeting first = {.time = NEVER};
    for (size_t i = 0; i < count; i++) {
        const Meeting meeting = meeting_with(path, solids[i]);
        if (meeting.contact.hit && comes_before(&meeting, &first)) {
            first = meeting;
        }
    }
    return first;
}

static void stop_at(Travel *travel, int64_t time)
{
    travel->pixels = time / travel->time_per_pixel;
}

/* Lecture 2 suggests stopping at a wall. Stopping only one axis is what makes the box slide. */
Contact slide_box(Box *box, Point move, Box solid)
{
    const Path path = path_of(*box, move);
    const Contact hit = meeting_with(&path, solid).contact;
    *box = end_of(&path);
    if (hit.normal.x < 0) {
        box->x = solid.x - box->w;
    } else if (hit.normal.x > 0) {
        box->x = box_right(solid);
    } else if (hit.normal.y < 0) {
        box->y = solid.y - box->h;
    } else if (hit.normal.y > 0) {
        box->y = box_bottom(solid);
    }
    return hit;
}

/* The first face stops one axis. Whatever the slide then meets stops the other. */
Contact slide_box_among(Box *box, Point move, const Box *solids, size_t count)
{
    Path path = path_of(*box, move);
    const Meeting first = first_meeting(&path, solids, count);
    if (first.contact.hit) {
        stop_at(first.face == FACE_SIDE ? &path.x : &path.y, first.time);
        const Meeting second = first_meeting(&path, solids, count);
        if (second.contact.hit) {
            stop_at(first.face == FACE_SIDE ? &path.y : &path.x, second.time);
        }
    }
    *box = end_of(&path);
    return first.contact;
}
