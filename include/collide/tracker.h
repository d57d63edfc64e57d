/* Beyond the lectures: a broad phase that remembers which boxes are near each other.
 *
 * A grid starts afresh on every tick, though little has changed since the last. A tracker gives
 * the same pairs, and is several times quicker when box i of this call is box i of the last, a
 * little further on. Boxes may also jump, come, go or change size: only the speed suffers.
 *
 * The order of its pairs depends on earlier calls. Where that order matters, as it does to a game
 * that can be rewound, sort them or use a grid.
 *
 * Only tracker_create allocates. */
#ifndef COLLIDE_TRACKER_H
#define COLLIDE_TRACKER_H

#include <stddef.h>

#include "collide/box.h"
#include "collide/pair.h"

typedef struct Tracker Tracker;

/* NULL if memory runs out, or `max_boxes` is more than GRID_MAX_BOXES. */
Tracker *tracker_create(size_t max_boxes);
void tracker_free(Tracker *tracker);

/* Finds each overlapping pair once. Returns how many pairs overlap, which may exceed `capacity`;
 * writes at most that many, and may use the spare room as scratch. Boxes beyond the tracker's
 * `max_boxes` are left out. */
size_t tracker_find_pairs(Tracker *tracker, const Box *boxes, size_t count, Pair *pairs,
                          size_t capacity);

#endif
