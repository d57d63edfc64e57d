#include <stdio.h>
#include <string.h>

#include "checker/exercise.h"

typedef int (*Answer)(const char *, int, int);

static Result call(Function function, const Input *input)
{
    const char *column = fenced(input->cells, strlen(input->cells) + 1);
    return (Result){{((Answer)function)(column, (int)input->numbers[0], (int)input->numbers[1])}};
}

static Input invent(int size)
{
    const int rows = random_between(1, size < MAX_CELLS ? size + 1 : MAX_CELLS);
    Input input = {0};
    random_cells(input.cells, rows);
    for (int end = 0; end < 2; end++) {
        const int edge = random_between(0, 1) * (rows - 1);
        input.numbers[end] = often_near(edge, 1, random_between(0, rows - 1));
    }
    return input;
}

static bool allows(const Input *input)
{
    const double from = input->numbers[0];
    const double to = input->numbers[1];
    return fmin(from, to) >= 0 && fmax(from, to) < (double)strlen(input->cells);
}

static void print_call(const Input *input)
{
    printf("first_solid_row(\"%s\", ", input->cells);
    print_pattern("#, #)", input->numbers);
}

EXPORTED const Exercise first_solid_row_exercise = {
    .solution = (Function)first_solid_row,
    .call = call,
    .invent = invent,
    .allows = allows,
    .print_call = print_call,
    .result_pattern = "#",
    .cases =
        {{"falling past a thin shield",
          {{0, 4}, "  #  "},
          {{2}},
          "Look at every row on the way, not only the last."},
         {"rising into a thick shield",
          {{4, 0}, " ### "},
          {{3}},
          "Going up, count down: the lowest solid row is met first."},
         {"a hit on the last row", {{0, 3}, "   #"}, {{3}}, "The row where it stops counts too."},
         {"standing on a solid row", {{1, 1}, " # "}, {{1}}, "The row where it starts counts too."},
         {"stopping short",
          {{1, 3}, "#   #"},
          {{-1}},
          "Look only from `from` to `to`, and return -1 if all are blank."}},
};
