#include "checker/exercise.h"

typedef int (*Answer)(float);

static Result call(Function function, const Input *input)
{
    return (Result){{((Answer)function)((float)input->numbers[0])}};
}

static Input invent(int size)
{
    /* Thousandths keep clear of 0.49999997f, to which adding 0.5f gives exactly 1. */
    const int whole = random_between(-size, size);
    const int edge = 500 * random_between(0, 1);
    const double thousandths = often_near(edge, 1, random_between(0, 999));
    return (Input){.numbers = {whole + thousandths / 1000}};
}

static bool allows(const Input *input)
{
    (void)input;
    return true;
}

EXPORTED const Exercise round_to_pixel_exercise = {
    .solution = (Function)round_to_pixel,
    .call = call,
    .invent = invent,
    .allows = allows,
    .call_pattern = "round_to_pixel(#)",
    .result_pattern = "#",
    .forbidding_flag = "-Wl,--wrap=roundf,--wrap=round,--wrap=lroundf,--wrap=lround",
    .cases =
        {{"rounding down", {{2.4}, ""}, {{2}}, "A cast to int drops the fraction."},
         {"a half", {{2.5}, ""}, {{3}}, "A fraction of 0.5 or more goes to the next number."},
         {"below zero",
          {{-2.7}, ""},
          {{-3}},
          "A cast moves towards zero, so negative numbers need their own case."},
         {"below zero, rounding towards it",
          {{-2.2}, ""},
          {{-2}},
          "-2.2 is nearer to -2 than to -3."},
         {"a half below zero", {{-0.5}, ""}, {{-1}}, "Halves go away from zero on both sides."}},
};
