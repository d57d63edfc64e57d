#include "games/bread/meeting.h"

#include "games/bread/bat.h"
#include "games/bread/cheese.h"
#include "games/bread/treats.h"

static void keep_sooner(Meeting *first, Meeting other)
{
    if (other.sweep.hit && (first->met == MET_NOTHING || other.sweep.time < first->sweep.time)) {
        *first = other;
    }
}

/* The bat's box is already where the tick ends, and a box cannot sit between pixels. Moving
 * the ball on by the bat's remaining motion puts the two the right distance apart. */
static Sweep sweep_bat(Circle ball, Vec2 motion, const Bat *bat, float share)
{
    const Vec2 swing = vec2_scale(bat_motion(bat), share);
    const Circle shifted = {vec2_add(ball.center, swing), ball.radius};
    Sweep sweep = sweep_circle_box(shifted, motion, bat_box(bat), swing);
    sweep.point = vec2_subtract(sweep.point, swing);
    return sweep;
}

Meeting meeting_find(const Bread *game, const Cheese *cheese, float share)
{
    const Circle ball = cheese_circle(cheese);
    const Vec2 motion = vec2_scale(cheese_velocity(cheese), share);
    const Box near = box_grown(circle_bounds(ball), (int)vec2_length(motion) + 1);
    const Vec2 still = {0};
    Meeting first = {.met = MET_NOTHING, .sweep.time = 1.0f};
    for (int wall = 0; wall < WALL_COUNT; wall++) {
        keep_sooner(&first,
                    (Meeting){.met = MET_WALL,
                              .sweep = sweep_circle_box(ball, motion, BREAD_WALLS[wall], still)});
    }
    if (treat_is_held(game, TREAT_NAPKIN)) {
        keep_sooner(&first,
                    (Meeting){.met = MET_NAPKIN,
                              .sweep = sweep_circle_box(ball, motion, BREAD_NAPKIN_BOX, still)});
    }
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        if (game->layout.cells[cell] != CELL_EMPTY &&
            box_overlaps(near, layout_cell_box(&game->layout, cell))) {
            keep_sooner(&first,
                        (Meeting){MET_CELL, cell,
                                  sweep_circle_box(ball, motion,
                                                   layout_cell_box(&game->layout, cell), still)});
        }
    }
    for (int seat = 0; seat < game->bat_count; seat++) {
        keep_sooner(&first,
                    (Meeting){MET_BAT, seat, sweep_bat(ball, motion, &game->bats[seat], share)});
    }
    return first;
}
