/* What the checker needs to know about an exercise. Each file in exercises/tests fills one in.
 *
 * Arguments and results are kept as plain rows of numbers, so that one piece of code can invent,
 * compare, simplify and print them for every exercise. */
#ifndef CHECKER_EXERCISE_H
#define CHECKER_EXERCISE_H

#include <stddef.h>

#include "exercises.h"

/* Found by name while the checker runs. The rest, solutions included, is hidden from answers. */
#define EXPORTED __attribute__((visibility("default")))

enum {
    MAX_NUMBERS = 20,
    MAX_CELLS = SHIELD_MAX_SIZE * SHIELD_MAX_SIZE,
    MAX_CASES = 8,
    MAX_FIELDS = 4
};

typedef struct {
    double numbers[MAX_NUMBERS];
    char cells[MAX_CELLS + 1];
} Input;

typedef struct {
    double fields[MAX_FIELDS];
} Result;

typedef struct {
    const char *name;
    Input input;
    Result expected;
    const char *hint;
} Case;

/* Any exercise's function. `call` casts it back. */
typedef void (*Function)(void);

typedef struct {
    Function solution;
    Result (*call)(Function function, const Input *input);
    /* A random input, often on a boundary, with numbers of about `size`. */
    Input (*invent)(int size);
    /* Whether the exercise's text allows an input. */
    bool (*allows)(const Input *input);
    /* The call as C, as a pattern or a function. See print_pattern. */
    const char *call_pattern;
    void (*print_call)(const Input *input);
    const char *result_pattern;
    double tolerance;
    /* A linker flag that wraps the functions an answer may not call. */
    const char *forbidding_flag;
    Case cases[MAX_CASES];
} Exercise;

/* Prints `pattern` with the next number in place of each '#', or true or false for a '?'. */
void print_pattern(const char *pattern, const double *numbers);

/* Seeded, so that every run tries the same inputs. Both ends are included. */
int random_between(int low, int high);
double random_quarters(int low, int high);
/* Half the time `edge`, or one `step` to either side of it. Otherwise `elsewhere`. */
double often_near(double edge, double step, double elsewhere);
/* Blank and solid cells, in several characters. */
void random_cells(char *cells, int count);
/* Two boxes, whose edges often meet. */
Input random_boxes(int size);

/* A copy that starts or ends beside forbidden memory, so that a bad index crashes. It lasts until
 * the next copy is made. */
const void *fenced(const void *data, size_t size);

static inline Box box_from(const double *numbers)
{
    return (Box){(int)numbers[0], (int)numbers[1], (int)numbers[2], (int)numbers[3]};
}

static inline Vec2 vec2_from(const double *numbers)
{
    return (Vec2){(float)numbers[0], (float)numbers[1]};
}

static inline Circle circle_from(const double *numbers)
{
    return (Circle){vec2_from(numbers), (float)numbers[2]};
}

static inline bool boxes_have_area(const Input *input)
{
    const Box a = box_from(input->numbers);
    const Box b = box_from(input->numbers + 4);
    return a.w > 0 && a.h > 0 && b.w > 0 && b.h > 0;
}

#endif
