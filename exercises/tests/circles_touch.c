#include "checker/exercise.h"

typedef bool (*Answer)(Circle, Circle);

static Result call(Function function, const Input *input)
{
    const double *numbers = input->numbers;
    return (Result){{((Answer)function)(circle_from(numbers), circle_from(numbers + 3))}};
}

static Input invent(int size)
{
    /* Right-angled triangles with whole sides, so that circles can touch exactly. */
    static const int triangles[][3] = {{1, 0, 1}, {0, 1, 1}, {3, 4, 5}, {4, 3, 5}, {5, 12, 13}};
    const int *sides = triangles[random_between(0, 4)];
    /* Small enough that a float holds the squares exactly. */
    const int largest = size / 125 + 2;
    const double scale = random_quarters(1, largest);
    const double reach = sides[2] * scale;
    Input input = {0};
    for (int axis = 0; axis < 2; axis++) {
        const double touching = sides[axis] * (random_between(0, 1) ? scale : -scale);
        const double apart = often_near(touching, 0.25, random_quarters(-(int)reach, (int)reach));
        input.numbers[axis] = random_quarters(-size, size);
        input.numbers[axis + 3] = input.numbers[axis] + apart;
    }
    input.numbers[2] = random_quarters(0, (int)reach);
    input.numbers[5] = reach - input.numbers[2];
    return input;
}

static bool allows(const Input *input)
{
    return input->numbers[2] > 0 && input->numbers[5] > 0;
}

EXPORTED const Exercise circles_touch_exercise = {
    .solution = (Function)circles_touch,
    .call = call,
    .invent = invent,
    .allows = allows,
    .call_pattern = "circles_touch((Circle){{#, #}, #}, (Circle){{#, #}, #})",
    .result_pattern = "?",
    .cases = {{"well overlapped",
               {{0, 0, 20, 30, 0, 20}, ""},
               {{true}},
               "Compare the distance squared with the sum of the radii, squared."},
              {"just touching",
               {{1, 1, 2, 4, 5, 3}, ""},
               {{true}},
               "Circles that only touch do hit: use <=."},
              {"only their boxes meet",
               {{0, 0, 10, 15, 15, 10}, ""},
               {{false}},
               "Use Pythagoras, rather than one axis at a time."},
              {"a big one and a small one",
               {{0, 0, 9, 0, 11, 1}, ""},
               {{false}},
               "Each circle has its own radius."}},
};
