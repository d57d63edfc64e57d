#include "checker/trial.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "checker/isolation.h"

enum {
    INPUTS_PER_SIZE = 400,
    FENCE_BYTES = 1 << 20
};

/* Small first, so that even a crash, which cannot be simplified, has a simple case. */
static const int sizes[] = {1, 2, 4, 8, 16, 50, 200, 1000};

typedef struct {
    Trial *trial;
    const Exercise *exercise;
    Function answer;
} Examiner;

static bool fence_in_front;

const void *fenced(const void *data, size_t size)
{
    static char *field;
    if (field == NULL) {
        field = isolation_fenced_field(FENCE_BYTES);
    }
    return memcpy(fence_in_front ? field : field + FENCE_BYTES - size, data, size);
}

static bool call_gives(Examiner examiner, const Input *input, Result expected)
{
    Trial *trial = examiner.trial;
    isolation_forget_output();
    trial->calls++;
    trial->input = *input;
    trial->expected = expected;
    trial->float_division_line = 0;
    errno = 0;
    trial->actual = examiner.exercise->call(examiner.answer, input);
    fflush(stdout);
    for (int i = 0; i < MAX_FIELDS; i++) {
        /* Written so that NaN fails. */
        if (!(fabs(trial->actual.fields[i] - expected.fields[i]) <= examiner.exercise->tolerance)) {
            return false;
        }
    }
    return true;
}

static bool fails_on(Examiner examiner, const Input *input)
{
    const Exercise *exercise = examiner.exercise;
    return exercise->allows(input) &&
           !call_gives(examiner, input, exercise->call(exercise->solution, input));
}

/* Each of these keeps a change to `input` only if the answer still fails. */
static bool simplify_number(Examiner examiner, Input *input, int index)
{
    const double old = input->numbers[index];
    const double choices[] = {0, 1, trunc(old / 2), trunc(old), old - copysign(1, old)};
    for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
        input->numbers[index] = choices[i];
        if (fabs(choices[i]) < fabs(old) && fails_on(examiner, input)) {
            return true;
        }
    }
    input->numbers[index] = old;
    return false;
}

static bool simplify_cell(Examiner examiner, Input *input, int index)
{
    const char old = input->cells[index];
    for (const char *choice = " #"; *choice != '\0' && *choice != old; choice++) {
        input->cells[index] = *choice;
        if (fails_on(examiner, input)) {
            return true;
        }
    }
    input->cells[index] = old;
    return false;
}

static void simplify(Examiner examiner, const Trial *found)
{
    Input input = found->input;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < MAX_NUMBERS; i++) {
            changed |= simplify_number(examiner, &input, i);
        }
        for (int i = 0; input.cells[i] != '\0'; i++) {
            changed |= simplify_cell(examiner, &input, i);
        }
    }
    /* An answer that remembers earlier calls may not fail twice on one input. */
    if (!fails_on(examiner, &input)) {
        *examiner.trial = *found;
        isolation_forget_output();
    }
}

static bool passes_named_case(Examiner examiner, int index)
{
    const Case *named = &examiner.exercise->cases[index];
    examiner.trial->named = index;
    return call_gives(examiner, &named->input, named->expected);
}

static bool passes_named_cases(Examiner examiner)
{
    for (int i = 0; i < MAX_CASES && examiner.exercise->cases[i].name != NULL; i++) {
        if (!passes_named_case(examiner, i)) {
            return false;
        }
    }
    return true;
}

static double weight_of(const Input *input)
{
    double weight = (double)strlen(input->cells);
    for (int i = 0; i < MAX_NUMBERS; i++) {
        weight += fabs(input->numbers[i]);
    }
    return weight;
}

static bool passes_inputs_of_size(Examiner examiner, int size)
{
    Trial lightest = {0};
    double least = INFINITY;
    for (int i = 0; i < INPUTS_PER_SIZE; i++) {
        const Input input = examiner.exercise->invent(size);
        fence_in_front = !fence_in_front;
        if (weight_of(&input) < least && fails_on(examiner, &input)) {
            lightest = *examiner.trial;
            least = weight_of(&input);
        }
    }
    if (isinf(least)) {
        return true;
    }
    simplify(examiner, &lightest);
    return false;
}

static bool passes_seeded_inputs(Examiner examiner)
{
    examiner.trial->named = -1;
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        if (!passes_inputs_of_size(examiner, sizes[i])) {
            return false;
        }
    }
    return true;
}

void trial_run(Trial *trial, const Exercise *exercise, Function answer)
{
    const Examiner examiner = {trial, exercise, answer};
    /* Ending on the first case leaves its output for the report. */
    const bool right = passes_named_cases(examiner) && passes_seeded_inputs(examiner) &&
                       passes_named_case(examiner, 0);
    const Verdict otherwise = errno == ENOMEM ? VERDICT_MEMORY : VERDICT_WRONG;
    trial->verdict = right ? VERDICT_RIGHT : otherwise;
}
