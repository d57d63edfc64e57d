#include "games/bubbles/deal.h"

#include <assert.h>
#include <limits.h>

static const BubbleColor EASIEST_FIRST[BUBBLE_COLORS] = {1, 3, 4, 5, 6, 7, 2, 8};
static const int PAIR_PERCENT = 15; /* how often a new bubble copies the one beside it */

BubbleColor deal_from_board(Well *well)
{
    BubbleColor present[BUBBLE_COLORS] = {EASIEST_FIRST[0]}; /* if only specials are left */
    int count = 0;
    for (int color = 1; color <= BUBBLE_COLORS; color++) {
        if (board_has_use_for(&well->board, (BubbleColor)color)) {
            present[count++] = (BubbleColor)color;
        }
    }
    return present[rng_int(&well->rng, 0, max_int(count - 1, 0))];
}

BubbleColor deal_next(Well *well, const BubblesLevel *level)
{
    while (level->deal[well->dealt] != '\0') {
        const BubbleColor color = bubbles_color_of(level->deal[well->dealt++]);
        if (board_has_use_for(&well->board, color)) {
            return color;
        }
    }
    return deal_from_board(well);
}

int deal_bubbles_left(const Well *well)
{
    return well->shot_limit > 0 ? well->shot_limit - well->shots : INT_MAX;
}

void deal_refresh(Well *well, const BubblesLevel *level)
{
    if (deal_bubbles_left(well) > 0 && !board_has_use_for(&well->board, well->loaded)) {
        well->loaded = deal_next(well, level);
    }
    if (deal_bubbles_left(well) > 1 && !board_has_use_for(&well->board, well->next)) {
        well->next = deal_next(well, level);
    }
}

void deal_row(Well *well, int color_count)
{
    assert(color_count >= 1 && color_count <= BUBBLE_COLORS && "there are not that many colours");
    board_push_down(&well->board);
    BubbleColor color = NO_BUBBLE;
    for (int column = 0; column < hex_row_length(board_grid(&well->board), 0); column++) {
        if (column == 0 || rng_int(&well->rng, 1, 100) > PAIR_PERCENT) {
            color = EASIEST_FIRST[rng_int(&well->rng, 0, color_count - 1)];
        }
        board_set(&well->board, (HexCell){0, column}, color);
    }
}
