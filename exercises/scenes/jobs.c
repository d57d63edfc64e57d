#include "jobs.h"

#include <limits.h>
#include <math.h>
#include <string.h>

#include "core/text.h"

static const double ROUNDING_ALLOWED = 0.001;

/* In the patterns, # is the next number, ? is one as true or false, and $ is the column. */
typedef struct {
    const char *name;
    int lecture;
    const char *arguments, *result;
} JobKind;

static const JobKind JOBS[JOB_COUNT] = {
    [JOB_BOUNCE_OFF_WALLS] = {"bounce_off_walls", 1, "{x #, width #, velocity #}, #",
                              "{x #, width #, velocity #}"},
    [JOB_FRAME_RECTANGLE] = {"frame_rectangle", 1, "#, #, #", "{#, #, #, #}"},
    [JOB_ADVANCE_TIMER] = {"advance_timer", 1, "{frame #, elapsed_ms #}, #, #",
                           "{frame #, elapsed_ms #}"},
    [JOB_BOXES_OVERLAP] = {"boxes_overlap", 2, "{#, #, #, #}, {#, #, #, #}", "?"},
    [JOB_OVERLAP_RECTANGLE] = {"overlap_rectangle", 2, "{#, #, #, #}, {#, #, #, #}",
                               "{#, #, #, #}"},
    [JOB_CIRCLES_TOUCH] = {"circles_touch", 3, "{{#, #}, #}, {{#, #}, #}", "?"},
    [JOB_NEAREST_BALL] = {"nearest_ball", 3, "{#, #}, balls, #", "#"},
    [JOB_TIME_TO_CEILING] = {"time_to_ceiling", 3, "{{#, #}, #}, #", "#"},
    [JOB_SHIELD_IS_HIT] = {"shield_is_hit", 4, "{position {#, #}, width #, height #}, {#, #}", "?"},
    [JOB_FIRST_SOLID_ROW] = {"first_solid_row", 4, "\"$\", #, #", "#"},
    [JOB_CHASE_STEP] = {"chase_step", 5, "{#, #}, {#, #}, #", "{#, #}"},
    [JOB_ROUND_TO_PIXEL] = {"round_to_pixel", 5, "#", "#"},
};

Job job_named(const char *name)
{
    Job job = 0;
    while (job < JOB_COUNT && strcmp(JOBS[job].name, name) != 0) {
        job++;
    }
    return job;
}

const char *job_name(Job job)
{
    return JOBS[job].name;
}

int job_lecture(Job job)
{
    return JOBS[job].lecture;
}

static void add_number(TextBuffer *text, double number)
{
    const bool is_an_int = number == floor(number) && number >= INT_MIN && number <= INT_MAX;
    if (isnan(number)) {
        text_printf(text, "NaN");
    } else {
        text_printf(text, "%.*g", is_an_int ? 10 : 7, number);
    }
}

static void fill_in(TextBuffer *text, const char *pattern, const double *numbers,
                    const char *column)
{
    for (; *pattern != '\0'; pattern++) {
        if (*pattern == '#') {
            add_number(text, *numbers++);
        } else if (*pattern == '?') {
            text_printf(text, "%s", *numbers++ != 0.0 ? "true" : "false");
        } else {
            text_append(text, *pattern == '$' ? text_of(column) : (Text){pattern, 1});
        }
    }
}

/* Frees the text. */
static Words words_from(TextBuffer *text)
{
    Words words;
    text_copy(words.text, sizeof words.text, text->bytes);
    text_free(text);
    return words;
}

Words job_call_words(const Question *question)
{
    TextBuffer text = {0};
    text_printf(&text, "%s(", job_name(question->job));
    fill_in(&text, JOBS[question->job].arguments, question->numbers, question->cells[0]);
    text_printf(&text, ")");
    return words_from(&text);
}

Words job_answer_words(Job job, Answer answer)
{
    TextBuffer text = {0};
    fill_in(&text, JOBS[job].result, answer.numbers, "");
    return words_from(&text);
}

bool answers_agree(Answer a, Answer b)
{
    bool agree = true;
    for (int i = 0; i < MAX_ANSWER_NUMBERS; i++) {
        const double x = a.numbers[i];
        const double y = b.numbers[i];
        agree = agree && (x == y || fabs(x - y) <= ROUNDING_ALLOWED || (isnan(x) && isnan(y)));
    }
    return agree;
}
