#include "app/thumbs.h"

#include <stddef.h>

#include "app/near_miss.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "draw/view.h"

enum {
    LIFT_PIXELS = 90,
    LEAST_LIFT_PIXELS = 16, /* at the very bottom, which could not be reached otherwise */
    LONGEST_TAP_TICKS = 15,
    PINCH_WAIT_TICKS = 8, /* two fingers never land quite together */
};

static const float WANDER_PIXELS = 14.0f;
static const float STEERING_GAIN = 1.6f; /* a thumb cannot cross the whole screen */
static const float DEGREES_PER_PIXEL = 0.18f;
static const float AIM_LENGTH = 260.0f;
static const float PINCH_PER_PRESS = 1.35f;

const Finger *thumbs_find(const Thumbs *thumbs, FingerJob job)
{
    for (int i = 0; i < MAX_FINGERS; i++) {
        if (thumbs->fingers[i].job == job) {
            return &thumbs->fingers[i];
        }
    }
    return NULL;
}

unsigned thumbs_held(const Thumbs *thumbs)
{
    unsigned held = 0;
    for (int i = 0; i < MAX_FINGERS; i++) {
        held |= thumbs->fingers[i].holds;
    }
    return held;
}

static void hold(Thumbs *thumbs, Finger *finger, Button button)
{
    finger->holds = button_bit(button);
    thumbs->pressed |= button_bit(button);
}

static void point_at(Thumbs *thumbs, const Touch *touch, Vec2 place)
{
    const Box reach = box_is_empty(touch->reach) ? view_whole_canvas().clip : touch->reach;
    thumbs->pointer = box_nearest((Box){reach.x, reach.y, reach.w - 1, reach.h - 1}, place);
    thumbs->has_pointed = true;
}

static Vec2 lifted(Point finger)
{
    const int lift = clamp_int(CANVAS_HEIGHT - finger.y + LEAST_LIFT_PIXELS, 0, LIFT_PIXELS);
    return point_to_vec2((Point){finger.x, finger.y - lift});
}

static void turn_aim(Thumbs *thumbs, const Touch *touch, float degrees)
{
    thumbs->degrees =
        clamp_float(thumbs->degrees + degrees, -touch->most_degrees, touch->most_degrees);
    const Vec2 way = angle_direction(thumbs->degrees - 90.0f);
    point_at(thumbs, touch, vec2_add(touch->anchor, vec2_scale(way, AIM_LENGTH)));
}

static void lead(Thumbs *thumbs, const Touch *touch, Point position, Vec2 step)
{
    switch (touch->style) {
    case TOUCH_POINTS:
        point_at(thumbs, touch, point_to_vec2(position));
        break;
    case TOUCH_LIFTS:
        point_at(thumbs, touch, lifted(position));
        break;
    case TOUCH_STEERS:
        point_at(thumbs, touch, vec2_add(thumbs->pointer, vec2_scale(step, STEERING_GAIN)));
        break;
    case TOUCH_AIMS:
        turn_aim(thumbs, touch, step.x * DEGREES_PER_PIXEL);
        break;
    }
}

/* Whether the finger says where, and not just how far. */
static bool is_direct(const Touch *touch)
{
    return touch->style == TOUCH_POINTS || touch->style == TOUCH_LIFTS;
}

static bool land_on_button(Thumbs *thumbs, const Touch *touch, Finger *finger)
{
    NearMiss miss = near_miss_begin(finger->landed);
    const TouchButton *nearest = NULL;
    for (int i = 0; i < touch->button_count; i++) {
        nearest = near_miss_offer(&miss, touch->buttons[i].box) ? &touch->buttons[i] : nearest;
    }
    if (nearest == NULL) {
        return false;
    }
    finger->job = JOB_HOLDING;
    hold(thumbs, finger, nearest->button);
    if (nearest->label == NULL) {
        thumbs->pointer = point_to_vec2(miss.meant);
        thumbs->has_pointed = true;
    }
    return true;
}

/* The bars beside the canvas are a good place to steer from, but there is nothing to point at. */
static void land_first(Thumbs *thumbs, const Touch *touch, Finger *finger)
{
    if (is_direct(touch) && !box_contains(view_whole_canvas().clip, finger->landed)) {
        return;
    }
    finger->job = JOB_LEADING;
    thumbs->pointer = touch->anchor;
    thumbs->degrees = touch->degrees;
    lead(thumbs, touch, finger->landed, (Vec2){0});
    if (is_direct(touch) && !touch->pinches) {
        hold(thumbs, finger, BUTTON_ACTION);
    }
}

static void land_second(Thumbs *thumbs, const Touch *touch, Finger *finger, Finger *first)
{
    first->has_wandered = true; /* whatever it does now, it is no tap */
    if (touch->pinches) {
        *first = (Finger){.job = JOB_PINCHING, .position = first->position};
        finger->job = JOB_PINCHING;
        thumbs->span = vec2_distance(point_to_vec2(first->position), point_to_vec2(finger->landed));
        hold(thumbs, finger, BUTTON_SECOND);
    } else if (!is_direct(touch)) {
        finger->job = JOB_HOLDING;
        hold(thumbs, finger, touch->style == TOUCH_AIMS ? BUTTON_SECOND : BUTTON_ACTION);
    }
}

static void land(Thumbs *thumbs, const Touch *touch, Finger *finger, Point position)
{
    *finger = (Finger){.landed = position, .position = position};
    if (land_on_button(thumbs, touch, finger)) {
        return;
    }
    const Finger *const leader = thumbs_find(thumbs, JOB_LEADING);
    const Finger *const first = leader != NULL ? leader : thumbs_find(thumbs, JOB_PINCHING);
    if (first == NULL) {
        land_first(thumbs, touch, finger);
    } else {
        land_second(thumbs, touch, finger, &thumbs->fingers[first - thumbs->fingers]);
    }
}

static void slide(Thumbs *thumbs, const Touch *touch, Finger *finger, Point position)
{
    const Vec2 place = point_to_vec2(position);
    if (finger->job == JOB_LEADING) {
        lead(thumbs, touch, position, vec2_subtract(place, point_to_vec2(finger->position)));
    }
    finger->position = position;
    finger->has_wandered =
        finger->has_wandered || vec2_distance(place, point_to_vec2(finger->landed)) > WANDER_PIXELS;
}

static void lift(Thumbs *thumbs, const Touch *touch, Finger *finger)
{
    const bool is_tap = !finger->has_wandered && finger->ticks <= LONGEST_TAP_TICKS;
    const bool was_waiting = touch->pinches && finger->holds == 0;
    if (finger->job == JOB_LEADING && touch->style == TOUCH_AIMS) {
        thumbs->pressed |= button_bit(is_tap ? BUTTON_SECOND : BUTTON_ACTION);
    } else if (finger->job == JOB_LEADING &&
               (was_waiting || (touch->style == TOUCH_STEERS && is_tap))) {
        thumbs->pressed |= button_bit(BUTTON_ACTION);
    }
    thumbs->has_pointed = thumbs->has_pointed || finger->job == JOB_LEADING;
    *finger = (Finger){0};
}

void thumbs_handle(Thumbs *thumbs, const Touch *touch, DeviceEvent event)
{
    Finger *const finger = &thumbs->fingers[event.code];
    if (event.kind == DEVICE_FINGER_DOWN) {
        land(thumbs, touch, finger, event.position);
    } else if (event.kind == DEVICE_FINGER_MOVE) {
        slide(thumbs, touch, finger, event.position);
    } else {
        lift(thumbs, touch, finger);
    }
}

static void pinch(Thumbs *thumbs, const Touch *touch)
{
    Vec2 tips[2];
    int count = 0;
    for (int i = 0; i < MAX_FINGERS && count < 2; i++) {
        if (thumbs->fingers[i].job == JOB_PINCHING) {
            tips[count++] = point_to_vec2(thumbs->fingers[i].position);
        }
    }
    if (count < 2) {
        return;
    }
    point_at(thumbs, touch, vec2_lerp(tips[0], tips[1], 0.5f));
    const float span = vec2_distance(tips[0], tips[1]);
    if (span > thumbs->span * PINCH_PER_PRESS || span < thumbs->span / PINCH_PER_PRESS) {
        thumbs->pressed |= button_bit(span > thumbs->span ? BUTTON_MORE : BUTTON_LESS);
        thumbs->span = span;
    }
}

static void age_fingers(Thumbs *thumbs, const Touch *touch)
{
    for (int i = 0; i < MAX_FINGERS; i++) {
        Finger *const finger = &thumbs->fingers[i];
        if (finger->job == JOB_LEADING && ++finger->ticks == PINCH_WAIT_TICKS && touch->pinches) {
            hold(thumbs, finger, BUTTON_ACTION);
        }
    }
}

void thumbs_add_controls(Thumbs *thumbs, const Touch *touch, Controls *controls)
{
    age_fingers(thumbs, touch);
    pinch(thumbs, touch);
    controls->held |= thumbs_held(thumbs);
    controls->pressed |= thumbs->pressed;
    if (thumbs->has_pointed || thumbs_find(thumbs, JOB_LEADING) != NULL) {
        controls->pointing = true;
        controls->pointer = point_nearest(thumbs->pointer);
    }
    thumbs->pressed = 0;
    thumbs->has_pointed = false;
}
