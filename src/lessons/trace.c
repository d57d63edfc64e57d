#include "lessons/trace.h"

#include <string.h>

#include "core/scalar.h"

static const size_t TYPE_SIZES[] = {
    [TYPE_BOOL] = sizeof(bool),     [TYPE_INT] = sizeof(int),       [TYPE_FLOAT] = sizeof(float),
    [TYPE_DOUBLE] = sizeof(double), [TYPE_POINT] = sizeof(Point),   [TYPE_VEC2] = sizeof(Vec2),
    [TYPE_BOX] = sizeof(Box),       [TYPE_CIRCLE] = sizeof(Circle),
};

Function watch_function(const Watch *watch, bool improved)
{
    return improved ? watch->improved : watch->as_taught;
}

static bool has_line(const Call *call, int line)
{
    return call != NULL && call->is_followed && line >= call->first_line && line <= call->last_line;
}

TracedLine call_line(const Call *call, int line)
{
    return has_line(call, line) ? call->lines[line - call->first_line] : (TracedLine){0};
}

/* The count of values, if there is none of this name. */
static int find_value(const Call *call, const char *name)
{
    int index = 0;
    while (index < call->value_count && strcmp(call->values[index].name, name) != 0) {
        index++;
    }
    return index;
}

const TracedValue *call_value(const Call *call, const char *name)
{
    const int index = find_value(call, name);
    return index < call->value_count ? &call->values[index] : NULL;
}

static bool is_same(Function a, Function b)
{
    return a.name != NULL && strcmp(a.name, b.name) == 0 && strcmp(a.file, b.file) == 0;
}

Tracer trace_enter(Tracer caller, Function function, int first_line, int last_line,
                   bool is_followed)
{
    Trace *const trace = caller.trace;
    Tracer tracer = caller;
    tracer.call = NULL;
    for (int i = 0; i < MAX_WATCHES; i++) {
        const Watch *const watch = &trace->watches[i];
        if (watch->within != NULL && strcmp(watch->within, function.name) == 0) {
            tracer.is_within[i] = trace->turns[i] == watch->turn;
            trace->turns[i]++;
        }
        /* What a watched call calls is never watched by the same watch, even if it is itself. */
        const bool fits = watch->within == NULL || tracer.is_within[i];
        if (fits && !caller.is_inside[i] &&
            is_same(watch_function(watch, trace->improved), function)) {
            tracer.is_inside[i] = true;
            tracer.call = &trace->calls[i];
            *tracer.call =
                (Call){.was_made = true,
                       .is_followed = is_followed && last_line - first_line < MAX_TRACED_LINES,
                       .tick = trace->tick,
                       .first_line = first_line,
                       .last_line = last_line};
        }
    }
    return tracer;
}

void trace_ran(Tracer tracer, int first_line, int last_line)
{
    for (int line = first_line; line <= last_line && has_line(tracer.call, line); line++) {
        tracer.call->lines[line - tracer.call->first_line].ran = true;
    }
}

bool trace_condition(Tracer tracer, int first_line, int last_line, bool value)
{
    trace_ran(tracer, first_line, last_line);
    if (has_line(tracer.call, first_line)) {
        TracedLine *const line = &tracer.call->lines[first_line - tracer.call->first_line];
        line->times_true += value;
        line->times_false += !value;
    }
    return value;
}

void trace_value(Call *call, ValueRole role, const char *name, ValueType type, const void *value)
{
    if (call == NULL || type == TYPE_OTHER || strlen(name) >= VALUE_NAME_SIZE) {
        return;
    }
    const int index = find_value(call, name);
    if (index == MAX_TRACED_VALUES) {
        return;
    }
    call->value_count = max_int(call->value_count, index + 1);
    TracedValue *const traced = &call->values[index];
    if (role != VALUE_LEFT) {
        memset(traced, 0, sizeof *traced);
        memcpy(traced->name, name, strlen(name) + 1);
        traced->type = type;
        traced->role = role;
        memcpy(&traced->first, value, TYPE_SIZES[type]);
    }
    memcpy(&traced->last, value, TYPE_SIZES[type]);
}
