#include "checker/report.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_QUOTED_BYTES = 1200,
    MAX_QUOTED_LINES = 20
};

static const struct {
    const char *label, *sentence;
} verdicts[VERDICT_COUNT] = {
    [VERDICT_RIGHT] = {"right", NULL},
    [VERDICT_WRONG] = {"wrong", NULL},
    [VERDICT_COMPILE_ERROR] = {"does not compile",
                               "It does not compile. Start with the first error above."},
    [VERDICT_COMPILE_LIMIT] = {"does not compile", "The compiler ran out of time on it."},
    [VERDICT_NO_FUNCTION] = {"does not compile",
                             "The exercise's function is not in the file. Keep its name."},
    [VERDICT_UNDEFINED] = {"does not compile",
                           "It uses something that is neither in its file nor in C's library."},
    [VERDICT_FORBIDDEN] = {"wrong", "It calls a function that the exercise rules out."},
    [VERDICT_BAD_INDEX] = {"crash", "It crashed: an index is outside its array."},
    [VERDICT_BAD_POINTER] = {"crash", "It crashed: a bad index or pointer led outside its memory."},
    [VERDICT_STACK_OVERFLOW] = {"crash", "It crashed with a stack overflow. Look for endless "
                                         "recursion or a huge local array."},
    [VERDICT_ABORT] = {"crash", "It aborted, as a failed assert does."},
    [VERDICT_CRASH] = {"crash", "It crashed: a signal stopped it."},
    [VERDICT_DIVISION] = {"division by zero", "It divided by zero, with / or %."},
    [VERDICT_ENDLESS_LOOP] = {"endless loop",
                              "It never finished. Look for a loop that cannot end."},
    [VERDICT_TOO_SLOW] = {"too slow", "It ran out of time. It is waiting, or is very slow."},
    [VERDICT_EARLY_EXIT] = {"early exit", "It ended the program. Use return, not exit."},
    [VERDICT_MEMORY] = {"too much memory", "It asked for too much memory."},
    [VERDICT_OUTPUT] = {"too much output",
                        "It printed too much in one call. Look for a loop that cannot end."},
};

void print_pattern(const char *pattern, const double *numbers)
{
    for (; *pattern != '\0'; pattern++) {
        if (*pattern == '#') {
            /* Adding zero turns -0 into 0. */
            printf("%.10g", *numbers++ + 0.0);
        } else if (*pattern == '?') {
            fputs(*numbers++ != 0 ? "true" : "false", stdout);
        } else {
            putchar(*pattern);
        }
    }
}

/* Leaves the file at the first line that holds `word`, or at its start if none does. */
static void seek_line_with(FILE *file, const char *word)
{
    char line[MAX_QUOTED_BYTES];
    for (long start = 0; fgets(line, sizeof line, file) != NULL; start = ftell(file)) {
        if (strstr(line, word) != NULL) {
            fseek(file, start, SEEK_SET);
            return;
        }
    }
    rewind(file);
}

/* Behind a margin and without control codes, so that it cannot pass for the checker's words. */
static void quote_file(const char *heading, const char *path, const char *from_word)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return;
    }
    seek_line_with(file, from_word);
    int bytes = 0, lines = 0, last = '\n', next = getc(file);
    for (; next != EOF && bytes < MAX_QUOTED_BYTES && lines < MAX_QUOTED_LINES; bytes++) {
        if (last == '\n') {
            printf("  %-11s| ", bytes == 0 ? heading : "");
        }
        const bool control = (next < ' ' && next != '\n' && next != '\t') || next == 0x7f;
        printf(control ? "\\x%02x" : "%c", next);
        lines += next == '\n';
        last = next;
        next = getc(file);
    }
    if (last != '\n') {
        putchar('\n');
    }
    if (next != EOF) {
        puts("             (and more, cut off)");
    }
    fclose(file);
}

static bool is_empty(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return true;
    }
    const bool empty = getc(file) == EOF;
    fclose(file);
    return empty;
}

/* To four decimal places: finer than any tolerance, and without a float's stray digits. */
static void print_result(const char *heading, const Exercise *exercise, Result result)
{
    for (int i = 0; i < MAX_FIELDS; i++) {
        result.fields[i] = round(result.fields[i] * 1e4) / 1e4;
    }
    printf("  %-11s", heading);
    print_pattern(exercise->result_pattern, result.fields);
    putchar('\n');
}

static void print_call(const Trial *trial, const Exercise *exercise)
{
    fputs("  Call:      ", stdout);
    if (exercise->print_call != NULL) {
        exercise->print_call(&trial->input);
    } else {
        print_pattern(exercise->call_pattern, trial->input.numbers);
    }
    putchar('\n');
}

static void print_failure(const Trial *trial, const Exercise *exercise)
{
    const bool named = trial->named >= 0 && trial->named < MAX_CASES;
    printf("  Case:      %s\n",
           named ? exercise->cases[trial->named].name : "the simplest failing input found");
    print_call(trial, exercise);
    print_result("Expected:", exercise, trial->expected);
    if (trial->verdict == VERDICT_WRONG) {
        print_result("Came back:", exercise, trial->actual);
    }
    printf("  Hint:      %s\n", named ? exercise->cases[trial->named].hint
                                      : "The named cases pass. Follow this call through by hand.");
    if (trial->float_division_line != 0) {
        printf("  Note:      Line %u divided a float by zero, which gives inf or nan.\n",
               trial->float_division_line);
    }
}

void report_print(const Trial *trial, const Exercise *exercise, ReportFiles files)
{
    puts(verdicts[trial->verdict].label);
    /* Warnings must not crowd out the first error. */
    quote_file("Compiler:", files.compiler_output, "error: ");
    if (verdicts[trial->verdict].sentence != NULL) {
        printf("  %s\n", verdicts[trial->verdict].sentence);
    }
    if (trial->symbol[0] != '\0') {
        printf("  Name:      %.*s\n", (int)sizeof trial->symbol, trial->symbol);
    }
    if (trial->line != 0) {
        printf("  Where:     %s:%u\n", files.source, trial->line);
    }
    if (trial->verdict == VERDICT_RIGHT && !is_empty(files.answer_output)) {
        print_call(trial, exercise);
    } else if (trial->verdict != VERDICT_RIGHT && trial->calls > 0) {
        print_failure(trial, exercise);
    }
    quote_file("Printed:", files.answer_output, "");
}
