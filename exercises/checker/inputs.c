/* The parts from which exercises invent their inputs. */
#include <stdint.h>

#include "checker/exercise.h"

int random_between(int low, int high)
{
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return low + (int)((state >> 33) % (uint64_t)(high - low + 1));
}

/* A float holds quarters exactly, so honest answers agree on which side of an edge one is. */
double random_quarters(int low, int high)
{
    return random_between(low * 4, high * 4) / 4.0;
}

double often_near(double edge, double step, double elsewhere)
{
    return random_between(0, 1) ? edge + step * random_between(-1, 1) : elsewhere;
}

void random_cells(char *cells, int count)
{
    static const char solids[] = "####/_=*A.";
    const int one_in = random_between(1, 6);
    for (int i = 0; i < count; i++) {
        cells[i] = ' ';
        if (random_between(1, one_in) == 1) {
            cells[i] = solids[random_between(0, sizeof solids - 2)];
        }
    }
}

Input random_boxes(int size)
{
    const int longest = size / 8 + 3;
    Input input = {0};
    for (int axis = 0; axis < 2; axis++) {
        const int start = random_between(-size, size);
        const int length = random_between(1, longest);
        const int other_length = random_between(1, longest);
        const int edges[] = {start - other_length, start, start + length - other_length,
                             start + length};
        const int anywhere = start + random_between(-longest, longest);
        input.numbers[axis] = start;
        input.numbers[axis + 2] = length;
        input.numbers[axis + 4] = often_near(edges[random_between(0, 3)], 1, anywhere);
        input.numbers[axis + 6] = other_length;
    }
    return input;
}
