#include "checker/exercise.h"

typedef Vec2 (*Answer)(Vec2, Vec2, float);

static Result call(Function function, const Input *input)
{
    const double *numbers = input->numbers;
    const Vec2 end =
        ((Answer)function)(vec2_from(numbers), vec2_from(numbers + 2), (float)numbers[4]);
    return (Result){{end.x, end.y}};
}

static Input invent(int size)
{
    Input input = {0};
    for (int axis = 0; axis < 2; axis++) {
        input.numbers[axis] = random_quarters(-size, size);
        input.numbers[axis + 2] =
            often_near(input.numbers[axis], 0.25, random_quarters(-size, size));
    }
    const double distance =
        hypot(input.numbers[2] - input.numbers[0], input.numbers[3] - input.numbers[1]);
    input.numbers[4] = often_near(round(distance * 4) / 4, 0.25, random_quarters(0, size));
    return input;
}

static bool allows(const Input *input)
{
    return input->numbers[4] > 0;
}

EXPORTED const Exercise chase_step_exercise = {
    .solution = (Function)chase_step,
    .call = call,
    .invent = invent,
    .allows = allows,
    .call_pattern = "chase_step((Vec2){#, #}, (Vec2){#, #}, #)",
    .result_pattern = "x #, y #",
    .tolerance = 0.002,
    .cases = {{"straight to the right",
               {{10, 10, 90, 10, 5}, ""},
               {{15, 10}},
               "Return the new position, not the step."},
              {"up and to the left",
               {{30, 40, 0, 0, 5}, ""},
               {{27, 36}},
               "Divide the way to the target by its length, then multiply by speed."},
              {"nearly there",
               {{0, 0, 1, 2, 3}, ""},
               {{1, 2}},
               "Going past the target is what causes the jitter. Stop on it."},
              {"already there",
               {{7, 7, 7, 7, 5}, ""},
               {{7, 7}},
               "The distance is zero, so check it before you divide by it."}},
};
