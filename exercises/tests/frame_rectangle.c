#include "checker/exercise.h"

typedef Box (*Answer)(int, int, int);

static Result call(Function function, const Input *input)
{
    const double *numbers = input->numbers;
    const Box box = ((Answer)function)((int)numbers[0], (int)numbers[1], (int)numbers[2]);
    return (Result){{box.x, box.y, box.w, box.h}};
}

static Input invent(int size)
{
    const int columns = random_between(1, size / 8 + 3);
    const int row_start = columns * random_between(0, 12);
    const double frame = often_near(row_start, 1, random_between(0, size));
    return (Input){.numbers = {frame, columns, random_between(1, size)}};
}

static bool allows(const Input *input)
{
    return input->numbers[0] >= 0 && input->numbers[1] > 0 && input->numbers[2] > 0;
}

EXPORTED const Exercise frame_rectangle_exercise = {
    .solution = (Function)frame_rectangle,
    .call = call,
    .invent = invent,
    .allows = allows,
    .call_pattern = "frame_rectangle(#, #, #)",
    .result_pattern = "x #, y #, w #, h #",
    .cases = {{"the first frame",
               {{0, 3, 64}, ""},
               {{0, 0, 64, 64}},
               "Every frame is size wide and size high."},
              {"the end of the first row",
               {{2, 3, 64}, ""},
               {{128, 0, 64, 64}},
               "x is the column times the size."},
              {"the start of the second row",
               {{3, 3, 64}, ""},
               {{0, 64, 64, 64}},
               "frame % columns is the column, and frame / columns is the row."},
              {"a wider strip",
               {{13, 5, 10}, ""},
               {{30, 20, 10, 10}},
               "Use columns and size, not 3 and 64."}},
};
