#include "games/invaders/level.h"

#include <string.h>

int wave_toy_count(const Wave *wave)
{
    int count = 0;
    for (int row = 0; row < TOY_ROWS; row++) {
        for (int column = 0; column < TOY_COLUMNS; column++) {
            count += wave->toys[row][column] != TOY_NONE;
        }
    }
    return count;
}

bool wave_has_reserves(const Wave *wave)
{
    return wave->reserves.row_count > 0;
}

Wave wave_of_reserves(const Wave *wave)
{
    const Reserves *const reserves = &wave->reserves;
    Wave second = *wave;
    second.entrance = reserves->entrance;
    second.motion = reserves->motion;
    second.row_count = reserves->row_count;
    second.drop_row_count = reserves->drop_row_count;
    memcpy(second.toys, reserves->toys, sizeof second.toys);
    memcpy(second.drops, reserves->drops, sizeof second.drops);
    second.reserves = (Reserves){0};
    return second;
}

bool wave_is_armed(const Wave *wave)
{
    return wave->drop_row_count > 0 || wave->multiplier > 1 || wave->corks > 1 ||
           wave_has_reserves(wave);
}

bool wave_is_plain(const Wave *wave)
{
    for (int row = 0; row < TOY_ROWS; row++) {
        for (int column = 0; column < TOY_COLUMNS; column++) {
            if (wave->toys[row][column] > TOY_BOMB) {
                return false;
            }
        }
    }
    return wave->entrance == ENTRANCE_STAND && wave->motion == MOTION_MARCH &&
           wave->giant == GIANT_NONE && !wave_is_armed(wave);
}

Point wave_place(const Wave *wave, int row, int column)
{
    return (Point){FIELD_MIDDLE + (column - TOY_COLUMNS / 2) * COLUMN_PITCH,
                   wave->top + row * ROW_PITCH};
}
