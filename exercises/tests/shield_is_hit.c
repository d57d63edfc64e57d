#include <stdio.h>
#include <string.h>

#include "checker/exercise.h"

typedef bool (*Answer)(const Shield *, Point);

/* An input is the shield's x, y, width and height, and the missile's x and y. Solid cells lie
 * beyond the width and height, to catch an answer that looks too far. */
#define CELLS  \
    "######  " \
    "######  " \
    "#  ###  " \
    "######  "

static Result call(Function function, const Input *input)
{
    const double *numbers = input->numbers;
    Shield shield = {.position = {(int)numbers[0], (int)numbers[1]},
                     .width = (int)numbers[2],
                     .height = (int)numbers[3]};
    memcpy(shield.cells, input->cells, sizeof shield.cells);
    const Point missile = {(int)numbers[4], (int)numbers[5]};
    return (Result){{((Answer)function)(fenced(&shield, sizeof shield), missile)}};
}

static Input invent(int size)
{
    Input input = {0};
    random_cells(input.cells, MAX_CELLS);
    for (int axis = 0; axis < 2; axis++) {
        const int start = random_between(-size, size);
        const int length = random_between(1, SHIELD_MAX_SIZE);
        const int edge = random_between(0, 1) * length;
        const int anywhere =
            random_between(0, 7) ? random_between(0, length) : random_between(-size, size);
        input.numbers[axis] = start;
        input.numbers[axis + 2] = length;
        input.numbers[axis + 4] = start + often_near(edge, 1, anywhere);
    }
    return input;
}

static bool allows(const Input *input)
{
    return input->numbers[2] > 0 && input->numbers[3] > 0;
}

static void print_call(const Input *input)
{
    print_pattern("shield_is_hit(&(Shield){{#, #}, #, #, {", input->numbers);
    for (size_t start = 0; start < strlen(input->cells); start += SHIELD_MAX_SIZE) {
        printf("%s\"%.*s\"", start == 0 ? "" : ", ", SHIELD_MAX_SIZE, input->cells + start);
    }
    print_pattern("}}, (Point){#, #})", input->numbers + 4);
}

EXPORTED const Exercise shield_is_hit_exercise = {
    .solution = (Function)shield_is_hit,
    .call = call,
    .invent = invent,
    .allows = allows,
    .print_call = print_call,
    .result_pattern = "?",
    .cases = {{"the first cell of a 4 by 3 shield at (10, 20)",
               {{10, 20, 4, 3, 10, 20}, CELLS},
               {{true}},
               "Subtract the shield's position to get the column and the row."},
              {"its last cell",
               {{10, 20, 4, 3, 13, 22}, CELLS},
               {{true}},
               "The last column is width - 1, and the last row is height - 1."},
              {"a blank cell, in row 2 and column 1",
               {{10, 20, 4, 3, 11, 22}, CELLS},
               {{false}},
               "A space is not solid. The row comes first: cells[row][column]."},
              {"just right of it",
               {{10, 20, 4, 3, 14, 20}, CELLS},
               {{false}},
               "The column must be less than the width."},
              {"just below it",
               {{10, 20, 4, 3, 10, 23}, CELLS},
               {{false}},
               "The row must be less than the height."},
              {"just left of it",
               {{10, 20, 4, 3, 9, 21}, CELLS},
               {{false}},
               "Rule out a negative column before you look at a cell."},
              {"just above it",
               {{10, 20, 4, 3, 10, 19}, CELLS},
               {{false}},
               "Rule out a negative row before you look at a cell."}},
};
