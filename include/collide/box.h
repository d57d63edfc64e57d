/* Lectures 1 and 2: upright rectangles on whole pixels.
 *
 * A box is half-open: it owns its left and top edges but not its right and bottom ones, so
 * boxes that only touch miss. A box without a positive width and height is empty, and hits
 * nothing. Any box whose edges fit an int is valid. The library takes only valid boxes, and
 * makes no others. */
#ifndef COLLIDE_BOX_H
#define COLLIDE_BOX_H

#include <stdbool.h>

#include "core/vec2.h"

typedef struct {
    int x, y;
} Point;

typedef struct {
    int x, y, w, h;
} Box;

bool box_is_empty(Box box);
int box_right(Box box);
int box_bottom(Box box);
Vec2 box_center(Box box);

/* The box between these whole-numbered edges, cut short where an int cannot hold them. One
 * that is too wide or tall keeps its left or top edge. All zero if an edge is NaN. */
Box box_from_edges(double left, double top, double right, double bottom);

/* The box of this size whose centre is nearest to `center`, cut short likewise. Empty if
 * `center` is not finite. */
Box box_around(Vec2 center, int width, int height);

/* Larger by `margin` on every side; smaller if it is negative. It grows only as far as an int
 * can hold its edges and its size. */
Box box_grown(Box box, int margin);

bool box_overlaps(Box a, Box b);

/* The pixels that both boxes own. All zero on a miss. */
Box box_intersection(Box a, Box b);

bool box_contains(Box box, Point point);

/* The nearest place in the box or on its outline, right and bottom edges included, as nearly as
 * a float can say. NaN counts as the left or top edge. */
Vec2 box_nearest(Box box, Vec2 position);

Vec2 point_to_vec2(Point point);

/* Halves go up. NaN gives INT_MAX, which no box contains. */
Point point_nearest(Vec2 position);

#endif
