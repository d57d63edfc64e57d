#include "games/bubbles/level.h"

#include <string.h>

#include "core/scalar.h"

bool bubbles_is_match(const BubblesLevel *level)
{
    return level->rounds_to_win > 0;
}

Board bubbles_level_board(const BubblesLevel *level)
{
    Board board = {0};
    _Static_assert(sizeof level->rows <= sizeof board.colors, "a level must fit on the board");
    memcpy(board.colors, level->rows, sizeof level->rows);
    return board;
}

BubbleColor bubbles_color_of(char letter)
{
    for (int color = 1; color < BUBBLE_VALUES; color++) {
        if (BUBBLE_LETTERS[color] == letter) {
            return (BubbleColor)color;
        }
    }
    return NO_BUBBLE;
}

static int steps_after(int pushes, int every)
{
    return every > 0 ? pushes / every : 0;
}

int bubbles_colors_after(const BubblesLevel *level, int pushes)
{
    return min_int(level->colors + steps_after(pushes, level->color_every), BUBBLE_COLORS);
}

int bubbles_drop_shots_after(const BubblesLevel *level, int pushes)
{
    const int fastest = min_int(level->fastest_drop_shots, level->drop_shots);
    return max_int(level->drop_shots - steps_after(pushes, level->speed_up_every), fastest);
}

int bubbles_stars_for(const BubblesLevel *level, int shots)
{
    return 1 + (shots <= level->par[0]) + (shots <= level->par[1]);
}
