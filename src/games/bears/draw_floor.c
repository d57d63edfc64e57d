#include "games/bears/draw_floor.h"

#include "core/array.h"
#include "games/bears/camera.h"

static const Color FLOOR = 0x352f58ffU;
static const Color FLOOR_JOINT = 0x2b264affU;
static const Color RAIL = 0x8f5a78ffU;
static const float RAIL_WIDTH = 8.0f;   /* on the canvas */
static const float THINNEST_GAP = 3.0f; /* a thinner one is only rounding */
static const int NARROWEST_BOARD = 110;
static const float NARROWEST_BOARD_SHOWN = 50.0f; /* on the canvas */
static const int BOARD_LENGTH = 6;                /* in widths */

/* From further away the boards are drawn wider, so that there are always about as many. */
static void draw_boards(Box room, DrawList *list)
{
    const View view = list->view;
    int width = NARROWEST_BOARD;
    while ((float)width * view.scale < NARROWEST_BOARD_SHOWN) {
        width *= 2;
    }
    const int joint = max_int(2, (int)(2.0f / view.scale));
    const Box seen = box_intersection(view_visible(view), room);
    const int length = BOARD_LENGTH * width;
    draw_box(list, view_visible(view), 0.0f, FLOOR);
    for (int row = seen.y / width; row * width < box_bottom(seen); row++) {
        draw_box(list, (Box){seen.x, row * width, seen.w, joint}, 0.0f, FLOOR_JOINT);
        for (int x = seen.x / length * length + row * 7 % BOARD_LENGTH * width; x < box_right(seen);
             x += length) {
            draw_box(list, (Box){x, row * width, joint, width}, 0.0f, FLOOR_JOINT);
        }
    }
}

/* Where the floor does not fill the view, a rail runs round it, with shade beyond. */
static void draw_walls(Box room, Box seen, DrawList *list)
{
    const Box railed = box_grown(room, round_to_int(RAIL_WIDTH / list->view.scale));
    const Box floor = box_intersection(room, seen);
    const Box sides[] = {
        {seen.x, seen.y, seen.w, floor.y - seen.y},
        {seen.x, box_bottom(floor), seen.w, box_bottom(seen) - box_bottom(floor)},
        {seen.x, floor.y, floor.x - seen.x, floor.h},
        {box_right(floor), floor.y, box_right(seen) - box_right(floor), floor.h},
    };
    for (int i = 0; i < COUNT_OF(sides); i++) {
        if ((float)min_int(sides[i].w, sides[i].h) * list->view.scale > THINNEST_GAP) {
            draw_box(list, sides[i], 0.0f, color_faded(COLOR_MIDNIGHT, 0.8f));
            draw_box(list, box_intersection(sides[i], railed), 0.0f, RAIL);
        }
    }
}

void bears_draw_floor(const BearsLevel *level, DrawList *list)
{
    if (level->has_camera) {
        draw_boards(level->room, list);
    }
    draw_walls(level->room, level->has_camera ? view_visible(list->view) : CAMERA_WINDOW, list);
}
