#include "games/bubbles/xray.h"

#include "games/bubbles/well.h"

static void xray_cells(const Board *board, Xray *xray)
{
    const HexGrid grid = board_grid(board);
    for (int row = 0; row + board->drops < BOARD_ROWS; row++) {
        for (int column = 0; column < hex_row_length(grid, row); column++) {
            const HexCell cell = {row, column};
            const Circle core = shot_core(hex_center(grid, cell));
            const BubbleColor color = board_color(board, cell);
            if (color != NO_BUBBLE) {
                const Circle shape = color == BUBBLE_PEG ? shot_peg(core.center) : core;
                xray_circle(xray, shape);
                xray_note(xray, circle_bounds(shape), "%s\nrow %d, column %d\nhit radius %.1f",
                          bubble_traits(color)->name, row, column, (double)shape.radius);
            } else if (board_can_hold(board, cell)) {
                xray_round_cell(xray, (Circle){core.center, BUBBLE_RADIUS});
                xray_note(xray, circle_bounds(core), "Free cell\nrow %d, column %d", row, column);
            }
        }
    }
}

static void xray_shot(const Well *well, Xray *xray)
{
    const bool is_flying = well->flying != NO_BUBBLE;
    const Shot shot = is_flying ? well->shot : well_aimed_shot(well);
    const ShotPlace place =
        shot_place(&shot, is_flying ? BUBBLE_SPEED * (float)well->since[SINCE_FIRED] : 0.0f);
    const Vec2 stop = shot.points[shot.point_count - 1];
    for (int i = 1; i < shot.point_count; i++) {
        xray_target(xray, shot.points[i - 1], shot.points[i]);
    }
    xray_circle(xray, shot_core(stop));
    xray_note(xray, circle_bounds(shot_core(stop)), "First touch\nsettles in row %d, column %d",
              shot.cell.row, shot.cell.column);
    xray_circle(xray, (Circle){place.position, BUBBLE_RADIUS}); /* what the walls meet */
    xray_ball(xray, "Shot", shot_core(place.position),
              vec2_scale(place.direction, is_flying ? BUBBLE_SPEED : 0.0f));
}

void bubbles_xray(const Bubbles *game, Xray *xray)
{
    for (int player = 0; player < game->well_count; player++) {
        const Well *const well = &game->wells[player];
        for (int wall = 0; wall < SHOT_WALLS; wall++) {
            xray_box(xray, shot_wall(&well->board, wall));
        }
        if (board_pegs(&well->board).count > 0) {
            xray_box(xray, shot_floor(&well->board));
        }
        xray_cells(&well->board, xray);
        if (!well_has_overflowed(well)) {
            xray_shot(well, xray);
        }
    }
}
