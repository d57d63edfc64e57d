#include "checker/exercise.h"

typedef Bear (*Answer)(Bear, int);

static Result call(Function function, const Input *input)
{
    const double *numbers = input->numbers;
    const Bear before = {(int)numbers[0], (int)numbers[1], (int)numbers[2]};
    const Bear bear = ((Answer)function)(before, (int)numbers[3]);
    return (Result){{bear.x, bear.width, bear.velocity}};
}

static Input invent(int size)
{
    const int width = random_between(1, size);
    const int room = random_between(1, 2 * size);
    const int velocity = random_between(-room, room);
    const int wall = velocity < 0 ? 0 : room;
    const double x = often_near(wall, 1, random_between(0, room) + velocity);
    return (Input){.numbers = {x, width, velocity, width + room}};
}

static bool allows(const Input *input)
{
    const double width = input->numbers[1];
    const double velocity = input->numbers[2];
    const double room = input->numbers[3] - width;
    const double came_from = input->numbers[0] - velocity;
    return width > 0 && room > 0 && came_from >= 0 && came_from <= room && fabs(velocity) <= room;
}

EXPORTED const Exercise bounce_off_walls_exercise = {
    .solution = (Function)bounce_off_walls,
    .call = call,
    .invent = invent,
    .allows = allows,
    .call_pattern = "bounce_off_walls((Bear){#, #, #}, #)",
    .result_pattern = "x #, width #, velocity #",
    .cases = {{"a bear in the middle",
               {{300, 64, 5, 800}, ""},
               {{300, 64, 5}},
               "Return the bear unchanged unless it is past a wall."},
              {"3 pixels past the left wall",
               {{-3, 64, -5, 800}, ""},
               {{3, 64, 5}},
               "3 past the wall becomes 3 inside it, and the velocity changes sign."},
              {"4 pixels past the right wall",
               {{740, 64, 5, 800}, ""},
               {{732, 64, -5}},
               "The right edge is x + width, so the largest x that fits here is 736."},
              {"touching the left wall",
               {{0, 64, -5, 800}, ""},
               {{0, 64, -5}},
               "Touching is not past: use < rather than <=."},
              {"touching the right wall",
               {{90, 10, 2, 100}, ""},
               {{90, 10, 2}},
               "Touching is not past: use > rather than >=."}},
};
