/* Where the parts of a level lie in the editor, and how each is moved, resized and aimed.
 *
 * A guest has no place of its own, and nor has a group that fills the room. Each of those has a
 * ticket instead, in a line above the room, which can be picked but not moved. */
#ifndef GAMES_BEARS_KIT_SHAPES_H
#define GAMES_BEARS_KIT_SHAPES_H

#include "games/bears/level.h"

/* The room, with its walls and its tickets. */
Box bears_scene_box(const BearsLevel *level);

bool bears_group_fills_room(const Group *group);

Box bears_group_box(const BearsLevel *level, int index);
Box bears_guest_box(const BearsLevel *level, int index);
Box bears_boss_box(const BearsLevel *level);

/* A ring's is that of the bear at its top. Bears with no heading keep none until aimed. */
float bears_group_aim(const Group *group);
float bears_piece_aim(const Furniture *piece);

/* Each of these keeps its part within the room. */
void bears_shape_group(BearsLevel *level, int index, Box box, float degrees);
void bears_shape_piece(BearsLevel *level, int index, Box box, float degrees);
void bears_move_boss(BearsLevel *level, Vec2 center);

#endif
