#include "checker/exercise.h"

typedef Timer (*Answer)(Timer, int, int);

static Result call(Function function, const Input *input)
{
    const double *numbers = input->numbers;
    const Timer before = {(int)numbers[0], (int)numbers[1]};
    const Timer timer = ((Answer)function)(before, (int)numbers[2], (int)numbers[3]);
    return (Result){{timer.frame, timer.elapsed_ms}};
}

static Input invent(int size)
{
    const int frame = random_between(0, size);
    const int frame_ms = random_between(1, size);
    const int elapsed_ms = random_between(0, frame_ms - 1);
    const int to_a_frame = frame_ms * random_between(1, 5) - elapsed_ms;
    const double passed_ms = often_near(to_a_frame, 1, random_between(0, 4 * size));
    return (Input){.numbers = {frame, elapsed_ms, passed_ms, frame_ms}};
}

static bool allows(const Input *input)
{
    const double elapsed_ms = input->numbers[1];
    const double passed_ms = input->numbers[2];
    const double frame_ms = input->numbers[3];
    return elapsed_ms >= 0 && elapsed_ms < frame_ms && passed_ms >= 0;
}

EXPORTED const Exercise advance_timer_exercise = {
    .solution = (Function)advance_timer,
    .call = call,
    .invent = invent,
    .allows = allows,
    .call_pattern = "advance_timer((Timer){#, #}, #, #)",
    .result_pattern = "frame #, elapsed_ms #",
    .cases = {{"too soon for the next frame",
               {{0, 16, 16, 50}, ""},
               {{0, 32}},
               "Start by adding passed_ms to elapsed_ms."},
              {"a frame with time to spare",
               {{0, 48, 16, 50}, ""},
               {{1, 14}},
               "Subtract frame_ms. Zeroing the timer loses the spare time."},
              {"exactly one frame's time",
               {{2, 34, 16, 50}, ""},
               {{3, 0}},
               "Exactly frame_ms is enough: use >=."},
              {"a long pause",
               {{1, 0, 130, 40}, ""},
               {{4, 10}},
               "An if moves one frame at most. Try a while."}},
};
