#include "games/bears/camera.h"

const Box CAMERA_WINDOW = {CAMERA_LEFT, CAMERA_TOP, CAMERA_WIDTH, CAMERA_HEIGHT};

static const float CLOSEST_SCALE = 3.0f;
static const float OPENING_SCALE = 1.6f;
static const float PULL_BACK = 0.978f; /* each tick */
static const float ZOOM_PER_PRESS = 1.5f;
static const float ZOOM_PER_HELD_TICK = 1.03f;
static const float ZOOM_EASING = 0.2f;
static const float ZOOM_SNAP = 0.002f; /* within this share of its goal, the zoom jumps there */
static const float PAN_SPEED = 12.0f;  /* in pixels of the canvas */
static const int PAN_EDGE = 20;

static float furthest_scale(Box room)
{
    return min_float((float)CAMERA_WINDOW.w / (float)room.w,
                     (float)CAMERA_WINDOW.h / (float)room.h);
}

Camera camera_over(Box room)
{
    const float scale = max_float(furthest_scale(room), OPENING_SCALE);
    return (Camera){box_center(room), box_center(room), scale, scale, scale, .pulling_back = true};
}

static View view_of(Vec2 center, float scale)
{
    return (View){vec2_subtract(box_center(CAMERA_WINDOW), vec2_scale(center, scale)), scale,
                  CAMERA_WINDOW};
}

static float zoom_by(Controls controls, Button button)
{
    if (controls_pressed(controls, button)) {
        return ZOOM_PER_PRESS;
    }
    return controls_held(controls, button) ? ZOOM_PER_HELD_TICK : 1.0f;
}

static void zoom(Camera *camera, Vec2 about, Controls controls, Box room)
{
    const float asked = zoom_by(controls, BUTTON_MORE) / zoom_by(controls, BUTTON_LESS);
    camera->pulling_back = camera->pulling_back && asked == 1.0f;
    const bool pulls_back = camera->pulling_back && !camera->is_waiting;
    const float wanted = camera->wanted_scale * (pulls_back ? PULL_BACK : asked);
    camera->wanted_scale = clamp_float(wanted, furthest_scale(room), CLOSEST_SCALE);
    const bool nearly_there = fabsf(camera->scale / camera->wanted_scale - 1.0f) < ZOOM_SNAP;
    const Vec2 before = view_from_canvas(view_of(camera->center, camera->scale), about);
    camera->scale = nearly_there ? camera->wanted_scale
                                 : lerp(camera->scale, camera->wanted_scale, ZOOM_EASING);
    const Vec2 after = view_from_canvas(view_of(camera->center, camera->scale), about);
    camera->center = vec2_add(camera->center, vec2_subtract(before, after));
}

/* In pixels of the canvas. */
static Vec2 pan_step(const Cursor *cursor, Controls controls)
{
    if (controls_held(controls, BUTTON_SECOND) && !controls_pressed(controls, BUTTON_SECOND)) {
        return vec2_subtract(cursor->previous, cursor->position);
    }
    const Point at = point_nearest(cursor->position);
    const Box calm = box_grown(CAMERA_WINDOW, -PAN_EDGE);
    const Point way = {(at.x >= box_right(calm)) - (at.x < calm.x),
                       (at.y >= box_bottom(calm)) - (at.y < calm.y)};
    return box_contains(CAMERA_WINDOW, at) ? vec2_scale(point_to_vec2(way), PAN_SPEED) : (Vec2){0};
}

void camera_update(Camera *camera, const Cursor *cursor, Controls controls, Box room)
{
    camera->previous_center = camera->center;
    camera->previous_scale = camera->scale;
    zoom(camera, cursor->position, controls, room);
    const Vec2 moved =
        vec2_add(camera->center, vec2_scale(pan_step(cursor, controls), 1.0f / camera->scale));

    /* The window never looks past a wall. */
    const Vec2 middle = box_center(room);
    const Vec2 slack = {
        max_float(0.0f, ((float)room.w - (float)CAMERA_WINDOW.w / camera->scale) / 2.0f),
        max_float(0.0f, ((float)room.h - (float)CAMERA_WINDOW.h / camera->scale) / 2.0f)};
    camera->center.x = clamp_float(moved.x, middle.x - slack.x, middle.x + slack.x);
    camera->center.y = clamp_float(moved.y, middle.y - slack.y, middle.y + slack.y);
}

View camera_view(const Camera *camera, float blend)
{
    return view_of(vec2_lerp(camera->previous_center, camera->center, blend),
                   lerp(camera->previous_scale, camera->scale, blend));
}
