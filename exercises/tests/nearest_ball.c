#include "checker/exercise.h"

typedef int (*Answer)(Vec2, const Vec2 *, int);

/* An input is the shot's x and y, the count, and each ball's x and y. */
enum {
    COUNT = 2,
    BALLS = 3,
    MAX_BALLS = (MAX_NUMBERS - BALLS) / 2
};

static int count_in(const Input *input)
{
    return (int)input->numbers[COUNT];
}

static const double *ball_in(const Input *input, int index)
{
    return &input->numbers[BALLS + 2 * index];
}

static double squared_distance(const Input *input, int index)
{
    const double across = ball_in(input, index)[0] - input->numbers[0];
    const double down = ball_in(input, index)[1] - input->numbers[1];
    return across * across + down * down;
}

static Result call(Function function, const Input *input)
{
    const int count = count_in(input);
    Vec2 balls[MAX_BALLS] = {0};
    for (int i = 0; i < count; i++) {
        balls[i] = vec2_from(ball_in(input, i));
    }
    const Vec2 *copy = fenced(balls, (size_t)count * sizeof *balls);
    return (Result){{((Answer)function)(vec2_from(input->numbers), copy, count)}};
}

static Input invent(int size)
{
    const int count = random_between(0, size < MAX_BALLS ? size + 1 : MAX_BALLS);
    Input input = {.numbers = {[COUNT] = count}};
    for (int axis = 0; axis < 2; axis++) {
        const double shot = random_quarters(-size, size);
        const double apart = random_quarters(0, size);
        input.numbers[axis] = shot;
        for (int i = 0; i < count; i++) {
            /* The same distance to either side makes ties, and near ties. */
            const double tied = shot + (random_between(0, 1) ? apart : -apart);
            input.numbers[BALLS + 2 * i + axis] =
                often_near(tied, 0.25, random_quarters(-size, size));
        }
    }
    return input;
}

static bool allows(const Input *input)
{
    /* Rounding must not decide: no two balls are nearly, or far off and exactly, as near. */
    for (int i = 0; i < count_in(input); i++) {
        for (int j = 0; j < i; j++) {
            const double squared = squared_distance(input, i);
            const double difference = fabs(squared - squared_distance(input, j));
            if (difference < squared * 1e-5 && (difference > 0 || squared > 1e6)) {
                return false;
            }
        }
    }
    return true;
}

static void print_call(const Input *input)
{
    print_pattern("nearest_ball((Vec2){#, #}, (Vec2[]){", input->numbers);
    for (int i = 0; i < count_in(input); i++) {
        print_pattern(i == 0 ? "{#, #}" : ", {#, #}", ball_in(input, i));
    }
    /* C has no empty arrays. */
    print_pattern(count_in(input) == 0 ? "{0}}, #)" : "}, #)", &input->numbers[COUNT]);
}

EXPORTED const Exercise nearest_ball_exercise = {
    .solution = (Function)nearest_ball,
    .call = call,
    .invent = invent,
    .allows = allows,
    .print_call = print_call,
    .result_pattern = "#",
    .cases = {{"balls at (0, 0), (40, 0) and (20, 35)",
               {{20, 60, 3, 0, 0, 40, 0, 20, 35}, ""},
               {{2}},
               "Look at every ball, and remember the nearest so far."},
              {"the same balls, from the left",
               {{-5, 0, 3, 0, 0, 40, 0, 20, 35}, ""},
               {{0}},
               "The first ball can be the nearest."},
              {"the same balls, from far to the right",
               {{9000, 0, 3, 0, 0, 40, 0, 20, 35}, ""},
               {{1}},
               "However far away they are, one of them is nearest."},
              {"halfway between the first two",
               {{20, 0, 3, 0, 0, 40, 0, 20, 35}, ""},
               {{0}},
               "Change your choice only for a ball that is strictly nearer."},
              {"no balls", {{0, 0, 0}, ""}, {{-1}}, "Start with -1, for none found yet."}},
};
