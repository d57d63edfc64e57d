#include "games/bears/kit_shapes.h"

#include <stdlib.h>

#include "core/angle.h"
#include "games/bears/boss.h"
#include "games/bears/camera.h"

/* In a scene the size of the canvas. */
enum {
    TICKET_SIZE = 72,
    TICKET_GAP = 12,
};

static const int LEAST_TILT = 20;
static const float UP_DEGREES = 270.0f;
/* It looks like down, but neither it nor its mirror image is an angle that aiming can give. */
static const float NO_AIM_DEGREES = 450.0f;
static const float SAME_AIM_DEGREES = 0.01f;

/* How many times too large for the canvas a room is. */
static float zoom_of(Box room)
{
    return max_float(1.0f, max_float((float)room.w / CAMERA_WIDTH, (float)room.h / CAMERA_HEIGHT));
}

Box bears_scene_box(const BearsLevel *level)
{
    if (!level->has_camera) {
        return view_whole_canvas().clip;
    }
    const float zoom = zoom_of(level->room);
    const float drop = box_center(CAMERA_WINDOW).y - CANVAS_HEIGHT / 2.0f;
    return box_around(vec2_subtract(box_center(level->room), (Vec2){0.0f, zoom * drop}),
                      round_to_int(zoom * CANVAS_WIDTH), round_to_int(zoom * CANVAS_HEIGHT));
}

bool bears_group_fills_room(const Group *group)
{
    return group->spread == SPREAD_IN_AREA && group->area.w == 0;
}

static int count_roomfuls_before(const BearsLevel *level, int index)
{
    int count = 0;
    for (int i = 0; i < index; i++) {
        count += bears_group_fills_room(&level->groups[i]);
    }
    return count;
}

/* Too many for the line overlap, like a hand of cards. */
static Box ticket_box(const BearsLevel *level, int place)
{
    const Box scene = bears_scene_box(level);
    const int count =
        count_roomfuls_before(level, level->group_count) + level->arrivals.guest_count;
    const int pitch =
        min_int(TICKET_SIZE + TICKET_GAP, (CAMERA_WIDTH - TICKET_SIZE) / max_int(count, 1));
    const int size = TICKET_SIZE * scene.w / CANVAS_WIDTH;
    return (Box){scene.x + (CAMERA_LEFT + place * pitch) * scene.w / CANVAS_WIDTH,
                 scene.y + TICKET_GAP * scene.w / CANVAS_WIDTH, size, size};
}

Box bears_group_box(const BearsLevel *level, int index)
{
    const Group *const group = &level->groups[index];
    if (bears_group_fills_room(group)) {
        return ticket_box(level, count_roomfuls_before(level, index));
    }
    if (group->spread == SPREAD_ON_RING) {
        return box_grown(group->area, level->bear_size / 2);
    }
    if (group->spread == SPREAD_IN_AREA) {
        return group->area;
    }
    const int size = bears_level_size_of(level, group->kind);
    return (Box){min_int(group->from.x, group->to.x) - size / 2,
                 min_int(group->from.y, group->to.y) - size / 2,
                 abs(group->to.x - group->from.x) + size, abs(group->to.y - group->from.y) + size};
}

Box bears_guest_box(const BearsLevel *level, int index)
{
    return ticket_box(level, count_roomfuls_before(level, level->group_count) + index);
}

Box bears_boss_box(const BearsLevel *level)
{
    return box_around(point_to_vec2(level->boss.at), 2 * BOSS_RADIUS, 2 * BOSS_RADIUS);
}

static float within_a_turn(float degrees)
{
    return degrees - FULL_TURN_DEGREES * floorf(degrees / FULL_TURN_DEGREES);
}

static bool is_same_aim(float a, float b)
{
    return within_a_turn(a - b + SAME_AIM_DEGREES) < 2.0f * SAME_AIM_DEGREES;
}

float bears_group_aim(const Group *group)
{
    if (!group->has_heading) {
        return NO_AIM_DEGREES;
    }
    return group->spread == SPREAD_ON_RING ? within_a_turn(UP_DEGREES + group->heading)
                                           : group->heading;
}

float bears_piece_aim(const Furniture *piece)
{
    return piece->kind == FURNITURE_SLIDER ? angle_of(point_to_vec2(piece->travel))
                                           : piece->heading;
}

static Box sized_within(Box box, int least, int most)
{
    return (Box){box.x, box.y, clamp_int(box.w, least, most), clamp_int(box.h, least, most)};
}

static Box kept_in(Box box, Box room, int least)
{
    box.w = max_int(min_int(box.w, room.w), least);
    box.h = max_int(min_int(box.h, room.h), least);
    box.x = max_int(min_int(box.x, box_right(room) - box.w), room.x);
    box.y = max_int(min_int(box.y, box_bottom(room) - box.h), room.y);
    return box;
}

/* A circle goes by whichever side was changed more, and needs a whole radius. */
static Box circle_kept_in(Box box, Box old, Box room)
{
    const int wanted = abs(box.w - old.w) >= abs(box.h - old.h) ? box.w : box.h;
    const int radius = max_int(min_int(wanted, min_int(room.w, room.h)) / 2, THINNEST_FURNITURE);
    return kept_in((Box){box.x, box.y, 2 * radius, 2 * radius}, room, 2 * radius);
}

/* From the box round some bears to the box round their centres. */
static Box box_within_bears(Box box, int bear_size)
{
    return (Box){box.x + bear_size / 2, box.y + bear_size / 2, box.w - bear_size,
                 box.h - bear_size};
}

/* Its ends go to opposite corners, and it runs the way that it did. A level or upright row stays
 * so until it is pulled well out of true, or snapping alone would tilt it. */
static void shape_line(Group *line, Box box, int bear_size, Box room)
{
    Box ends = kept_in(box_within_bears(box, bear_size), room, 0);
    ends.w = line->from.x == line->to.x && ends.w < LEAST_TILT ? 0 : ends.w;
    ends.h = line->from.y == line->to.y && ends.h < LEAST_TILT ? 0 : ends.h;
    const bool runs_left = line->from.x > line->to.x;
    const bool runs_up = line->from.y > line->to.y;
    line->from = (Point){runs_left ? box_right(ends) : ends.x, runs_up ? box_bottom(ends) : ends.y};
    line->to = (Point){runs_left ? ends.x : box_right(ends), runs_up ? ends.y : box_bottom(ends)};
}

void bears_shape_group(BearsLevel *level, int index, Box box, float degrees)
{
    Group *const group = &level->groups[index];
    const bool is_ring = group->spread == SPREAD_ON_RING;
    if (group->spread == SPREAD_ON_LINE) {
        shape_line(group, box, bears_level_size_of(level, group->kind), level->room);
    } else if (is_ring) {
        const int margins = 2 * (level->bear_size / 2);
        group->area = circle_kept_in(box_within_bears(box, margins), group->area, level->room);
    } else if (!bears_group_fills_room(group)) {
        group->area = kept_in(box, level->room, THINNEST_FURNITURE);
    }
    const bool is_aimed = group->has_heading || fabsf(degrees) <= FULL_TURN_DEGREES / 2.0f;
    if (is_aimed != group->has_heading || !is_same_aim(degrees, bears_group_aim(group))) {
        group->has_heading = true;
        group->heading = within_a_turn(is_ring ? degrees - UP_DEGREES : degrees);
    }
}

static void aim_piece(Furniture *piece, float degrees)
{
    if (furniture_is_current(piece->kind)) {
        piece->heading = within_a_turn(degrees);
    } else if (piece->kind == FURNITURE_SLIDER) {
        const float length = min_float(vec2_length(point_to_vec2(piece->travel)), WIDEST_FLOOR);
        piece->travel = point_nearest(vec2_scale(angle_direction(degrees), length));
    }
}

void bears_shape_piece(BearsLevel *level, int index, Box box, float degrees)
{
    Furniture *const piece = &level->furniture[index];
    box = sized_within(box, THINNEST_FURNITURE, LONGEST_FURNITURE);
    piece->box = piece->kind == FURNITURE_BUMPER ? circle_kept_in(box, piece->box, level->room)
                                                 : kept_in(box, level->room, THINNEST_FURNITURE);
    if (!is_same_aim(degrees, bears_piece_aim(piece))) {
        aim_piece(piece, degrees);
    }
}

void bears_move_boss(BearsLevel *level, Vec2 center)
{
    const Point wanted = point_nearest(center);
    const Box spot = kept_in((Box){wanted.x, wanted.y, 1, 1}, boss_roaming_area(level->room), 1);
    level->boss.at = (Point){spot.x, spot.y};
}
