#include "checker/exercise.h"

typedef float (*Answer)(Circle, float);

static Result call(Function function, const Input *input)
{
    const double *numbers = input->numbers;
    return (Result){{((Answer)function)(circle_from(numbers), (float)numbers[3])}};
}

static Input invent(int size)
{
    const double x = random_quarters(-size, size);
    const double radius = random_quarters(0, size);
    const double gap = often_near(0, 0.25, random_quarters(0, size));
    const double edge = random_between(0, 1) ? -gap : 0;
    const double motion_y = often_near(edge, 0.25, random_quarters(-2 * size, size));
    return (Input){.numbers = {x, radius + gap, radius, motion_y}};
}

static bool allows(const Input *input)
{
    const Circle ball = circle_from(input->numbers);
    return ball.radius > 0 && ball.center.y >= ball.radius;
}

EXPORTED const Exercise time_to_ceiling_exercise = {
    .solution = (Function)time_to_ceiling,
    .call = call,
    .invent = invent,
    .allows = allows,
    .call_pattern = "time_to_ceiling((Circle){{#, #}, #}, #)",
    .result_pattern = "#",
    .tolerance = 0.001,
    .cases = {{"a fast ball",
               {{0, 50, 20, -120}, ""},
               {{0.25}},
               "Divide the gap above the ball, y - radius, by how far it rises."},
              {"arriving as the tick ends",
               {{0, 15, 5, -10}, ""},
               {{1}},
               "A share of exactly 1 still counts."},
              {"too slow to get there",
               {{0, 50, 20, -10}, ""},
               {{-1}},
               "A share above 1 belongs to a later tick."},
              {"falling", {{0, 50, 20, 60}, ""}, {{-1}}, "Only a negative motion_y goes up."},
              {"resting on the ceiling",
               {{0, 20, 20, 0}, ""},
               {{-1}},
               "Check the motion before you divide by it."}},
};
