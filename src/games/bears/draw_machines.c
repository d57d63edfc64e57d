#include "games/bears/draw_machines.h"

#include "core/angle.h"
#include "games/bears/machines.h"

const Picture BEARS_GATE_PICTURE = {"bears/gate", 3, 1, 40, 40};
const Picture BEARS_BELT_ICON = {"bears/belt_icon", 1, 1, 64, 64};
const Picture BEARS_FAN_ICON = {"bears/fan_icon", 1, 1, 64, 64};
const Picture BEARS_DOOR_ICON = {"bears/door_icon", 1, 1, 64, 64};
const Picture BEARS_SLIDER_ICON = {"bears/slider_icon", 1, 1, 64, 64};
static const Picture FAN = {"bears/fan", 2, 1, 64, 64};

enum {
    FAN_CASE,
    FAN_BLADES,
};

enum {
    BELT_RAIL = 5,
    CHEVRON_SPACING = 52,
    FAN_SPACING = 130,
    FLOOR_PER_GUST = 2600, /* in square pixels */
    DOOR_WARNING_TICKS = 45,
    DOOR_OPENING_TICKS = 8,
    DOOR_BLINK_TICKS = 8,
};

static const float GUST_LENGTH = 46.0f;

static float wrapped(float distance, float length)
{
    return distance - length * floorf(distance / length);
}

/* The chevrons move at just the speed that a bear is carried at. */
static void draw_belt(Furniture belt, float ticks, DrawList *list)
{
    const Box band = box_grown(belt.box, -BELT_RAIL);
    const Vec2 way = angle_direction(belt.heading);
    const Point count = {max_int(band.w / CHEVRON_SPACING, 1),
                         max_int(band.h / CHEVRON_SPACING, 1)};
    const Vec2 cell = {max_float((float)band.w / (float)count.x, 20.0f),
                       max_float((float)band.h / (float)count.y, 20.0f)};
    const Vec2 moved = vec2_scale(way, belt.strength * ticks);
    const Vec2 first = {
        box_center(band).x + wrapped(moved.x, cell.x) - cell.x * (float)(count.x - 1) / 2.0f,
        box_center(band).y + wrapped(moved.y, cell.y) - cell.y * (float)(count.y - 1) / 2.0f};
    draw_box(list, belt.box, 10.0f, COLOR_INK);
    draw_box(list, box_grown(belt.box, -1), 9.0f, COLOR_LAVENDER);
    draw_box(list, band, 3.0f, COLOR_MIDNIGHT);
    const Box before = draw_list_clip_to(list, band);
    for (int row = -2; row < count.y; row++) {
        for (int column = -2; column < count.x; column++) {
            const Vec2 center = {first.x + cell.x * (float)column, first.y + cell.y * (float)row};
            draw_box(list, box_around(center, (int)cell.x - 3, (int)cell.y - 3), 5.0f, COLOR_DUSK);
            draw_image(list,
                       (Image){&BEARS_GATE_PICTURE, GATE_CHEVRON, center, .size = {32, 32},
                               .degrees = belt.heading, .tint = color_faded(COLOR_WHITE, 0.7f)});
        }
    }
    list->view.clip = before;
}

static void draw_draught(Furniture fan, float ticks, DrawList *list)
{
    const Vec2 way = angle_direction(fan.heading);
    const Vec2 span = {(float)fan.box.w + 2.0f * GUST_LENGTH,
                       (float)fan.box.h + 2.0f * GUST_LENGTH};
    Rng scatter = rng_from_seed((uint32_t)(fan.box.x + fan.box.y)); /* the same in every frame */
    draw_box(list, fan.box, 14.0f, color_faded(COLOR_SKY, 0.14f));
    draw_box_outline(list, fan.box, 14.0f, 2.0f, color_faded(COLOR_SKY, 0.35f));
    const Box before = draw_list_clip_to(list, fan.box);
    for (int gust = 0; gust < (int)(span.x * span.y) / FLOOR_PER_GUST; gust++) {
        const Vec2 moved =
            vec2_scale(way, (2.0f + fan.strength) * rng_float(&scatter, 0.8f, 1.5f) * ticks);
        const float x = wrapped(rng_float(&scatter, 0.0f, span.x) + moved.x, span.x);
        const float y = wrapped(rng_float(&scatter, 0.0f, span.y) + moved.y, span.y);
        const Vec2 head = {(float)fan.box.x - GUST_LENGTH + x, (float)fan.box.y - GUST_LENGTH + y};
        const Vec2 tail = vec2_subtract(head, vec2_scale(way, GUST_LENGTH));
        draw_line(list, tail, head, 1.5f, color_faded(COLOR_WHITE, 0.25f));
        draw_line(list, vec2_lerp(tail, head, 0.65f), head, 3.0f, color_faded(COLOR_WHITE, 0.45f));
    }
    list->view.clip = before;
}

/* A row of them, let into the floor along the side that the wind comes from. */
static void draw_fans(Furniture fan, float ticks, DrawList *list)
{
    const Vec2 way = angle_direction(fan.heading);
    const bool blows_across = fabsf(way.x) > fabsf(way.y);
    const int count = max_int((blows_across ? fan.box.h : fan.box.w) / FAN_SPACING, 1);
    const float width = (float)min_int(FAN.width, min_int(fan.box.w, fan.box.h));
    const Vec2 size = {width, width};
    for (int i = 0; i < count; i++) {
        const float share = ((float)i + 0.5f) / (float)count - 0.5f;
        const Vec2 offset = blows_across
                                ? (Vec2){copysignf(((float)fan.box.w - width) / 2.0f, -way.x),
                                         share * (float)fan.box.h}
                                : (Vec2){share * (float)fan.box.w,
                                         copysignf(((float)fan.box.h - width) / 2.0f, -way.y)};
        const Vec2 center = vec2_add(box_center(fan.box), offset);
        draw_arrow(list, center, vec2_add(center, vec2_scale(way, 0.95f * width)), 4.0f, COLOR_SKY);
        draw_image(list, (Image){&FAN, FAN_CASE, center, .size = size});
        draw_image(list, (Image){&FAN, FAN_BLADES, center, .size = size,
                                 .degrees = wrapped((8.0f + 2.0f * fan.strength) * ticks, 360.0f)});
    }
}

static void draw_track(Furniture slider, DrawList *list)
{
    const Vec2 from = box_center(slider.box);
    const Vec2 to = vec2_add(from, point_to_vec2(slider.travel));
    const Box end = furniture_slider_box(slider, slider.travel_ticks);
    draw_box_outline(list, slider.box, 6.0f, 2.0f, color_faded(COLOR_MIST, 0.3f));
    draw_box_outline(list, end, 6.0f, 2.0f, color_faded(COLOR_MIST, 0.3f));
    draw_line(list, from, to, 12.0f, color_faded(COLOR_LAVENDER, 0.7f));
    draw_line(list, from, to, 5.0f, COLOR_MIDNIGHT);
    for (int i = 0; i < 2; i++) {
        draw_image(list,
                   (Image){&BEARS_GATE_PICTURE, GATE_POST, i == 0 ? from : to, .size = {20, 20}});
    }
}

void bears_draw_machine_floor(Furniture piece, float ticks, DrawList *list)
{
    if (piece.kind == FURNITURE_BELT) {
        draw_belt(piece, ticks, list);
    } else if (piece.kind == FURNITURE_FAN) {
        draw_draught(piece, ticks, list);
        draw_fans(piece, ticks, list);
    } else if (piece.kind == FURNITURE_SLIDER) {
        draw_track(piece, list);
    }
}

/* One leaf from each end, `share` of the way to meeting. */
static void draw_leaves(Box box, float share, Color tint, DrawList *list)
{
    const bool is_wide = box.w >= box.h;
    const float length = (float)max_int(box.w, box.h);
    const float thickness = (float)min_int(box.w, box.h);
    const int rails = max_int(round_to_int(length / thickness / 2.0f), 1);
    const Vec2 size = {length / 2.0f / (float)rails, thickness};
    const Box before = draw_list_clip_to(list, box);
    for (int rail = -rails; rail < rails; rail++) {
        const float middle = ((float)rail + 0.5f) * size.x;
        const float along = middle + copysignf((1.0f - share) * length / 2.0f, middle);
        const Vec2 center =
            vec2_add(box_center(box), is_wide ? (Vec2){along, 0.0f} : (Vec2){0.0f, along});
        draw_image(list, (Image){&BEARS_GATE_PICTURE, GATE_RAIL, center, .size = size,
                                 .degrees = is_wide ? 0.0f : 90.0f, .tint = tint});
    }
    list->view.clip = before;
}

/* At each end, with a dial of the time that is left. */
static void draw_posts(Box box, float time_left, Color lamp, DrawList *list)
{
    const int side = min_int(box.w, box.h);
    const float width = (float)clamp_int(side + 6, 28, 44);
    const Vec2 reach = {(float)(box.w - side) / 2.0f, (float)(box.h - side) / 2.0f};
    for (int end = -1; end <= 1; end += 2) {
        const Vec2 center = vec2_add(box_center(box), vec2_scale(reach, (float)end));
        draw_image(list, (Image){&BEARS_GATE_PICTURE, GATE_POST, center, .size = {width, width}});
        draw_arc(list, center, 0.24f * width, 0.18f * width, time_left, lamp);
    }
}

/* It shuts in one tick, so a blinking ghost of it closes first, as a warning. */
void bears_draw_door(Furniture door, bool is_shut, int tick, DrawList *list)
{
    if (is_shut) {
        draw_leaves(door.box, 1.0f, 0, list);
        draw_posts(door.box, (float)door_ticks_until_open(door, tick) / (float)door.shut_ticks,
                   COLOR_ROSE, list);
        return;
    }
    const int left = door_ticks_until_shut(door, tick);
    draw_box(list, door.box, 6.0f, color_faded(COLOR_MINT, 0.16f));
    draw_box_outline(list, door.box, 6.0f, 2.0f, color_faded(COLOR_MINT, 0.45f));
    if (left < DOOR_WARNING_TICKS) {
        const float opacity = tick / DOOR_BLINK_TICKS % 2 == 0 ? 0.5f : 0.3f;
        draw_leaves(door.box, 1.0f - (float)left / DOOR_WARNING_TICKS,
                    color_faded(COLOR_WHITE, opacity), list);
    } else if (door.open_ticks - left < min_int(DOOR_OPENING_TICKS, tick)) {
        draw_leaves(door.box, 1.0f - (float)(door.open_ticks - left + 1) / DOOR_OPENING_TICKS, 0,
                    list);
    }
    draw_posts(door.box, (float)left / (float)door.open_ticks, COLOR_MINT, list);
}
