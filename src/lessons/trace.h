/* How the Lab knows which lines ran.
 *
 * The build copies each file that the Lab shows (cmake/trace.cmake), and in the copy every
 * statement and condition reports here. The Lab runs that copy, so its lights are those of the
 * very call that moved the scene. The files themselves stay plain, and the games run those. */
#ifndef LESSONS_TRACE_H
#define LESSONS_TRACE_H

#include <stdint.h>

#include "collide/box.h"
#include "collide/circle.h"

enum {
    MAX_WATCHES = 5,
    MAX_TRACED_LINES = 64,
    MAX_TRACED_VALUES = 12,
    VALUE_NAME_SIZE = 32,
};

typedef struct {
    const char *file; /* from the project's root; cmake/lab.cmake lists those that can be shown */
    const char *name;
} Function;

/* A call that a lesson may show. If a tick makes several that fit, it is the last. */
typedef struct {
    const char *whose;
    Function as_taught, improved;
    const char *within; /* if not NULL, only calls made during a call of this function fit, */
    int turn;           /* and only during this one of the tick's calls of it, from 0 */
} Watch;

/* In a loop, one line's condition may be true on some passes and false on others. */
typedef struct {
    bool ran;
    int times_true, times_false;
} TracedLine;

typedef enum {
    TYPE_OTHER,
    TYPE_BOOL,
    TYPE_INT,
    TYPE_FLOAT,
    TYPE_DOUBLE,
    TYPE_POINT,
    TYPE_VEC2,
    TYPE_BOX,
    TYPE_CIRCLE,
} ValueType;

typedef union {
    bool truth;
    int whole;
    float single;
    double precise;
    Point point;
    Vec2 vec2;
    Box box;
    Circle circle;
} Value;

typedef enum {
    VALUE_GIVEN,  /* a parameter, or what it points to, as the call starts */
    VALUE_LEFT,   /* what a parameter points to, as the call ends */
    VALUE_LOCAL,  /* a constant or a loop's counter, as last set */
    VALUE_BADGED, /* a bool, which its line's badge shows already */
} ValueRole;

typedef struct {
    char name[VALUE_NAME_SIZE]; /* as the code writes it */
    ValueType type;
    ValueRole role;
    Value first, last;
} TracedValue;

/* What one call did. It is plain data, so it is rewound with the scene. */
typedef struct {
    bool was_made;
    bool is_followed; /* false if the function is too long, or the build could not make it out */
    int tick;
    int first_line, last_line; /* of the function, in its file */
    TracedLine lines[MAX_TRACED_LINES];
    TracedValue values[MAX_TRACED_VALUES];
    int value_count;
} Call;

/* One tick's calls. All but the first three fields start as zeros. */
typedef struct {
    const Watch *watches; /* MAX_WATCHES of them; those that are nobody's are left out */
    bool improved;
    int tick;
    int turns[MAX_WATCHES];
    Call calls[MAX_WATCHES];
} Trace;

/* Each traced function is handed its caller's. The first is {&trace}. */
typedef struct {
    Trace *trace;
    bool is_within[MAX_WATCHES]; /* the right turn of the watch's `within` */
    bool is_inside[MAX_WATCHES]; /* the watched call itself */
    Call *call;                  /* NULL unless this very call is watched */
} Tracer;

Function watch_function(const Watch *watch, bool improved);

/* What a call did on this line of its file. */
TracedLine call_line(const Call *call, int line);

/* NULL if the call set nothing of this name. */
const TracedValue *call_value(const Call *call, const char *name);

/* ---- Only the copies use the rest ---- */

Tracer trace_enter(Tracer caller, Function function, int first_line, int last_line,
                   bool is_followed);
void trace_ran(Tracer tracer, int first_line, int last_line);
bool trace_condition(Tracer tracer, int first_line, int last_line, bool value);
void trace_value(Call *call, ValueRole role, const char *name, ValueType type, const void *value);

/* clang-format off */
#define TYPE_OF(value) _Generic((value), bool: TYPE_BOOL, int: TYPE_INT, float: TYPE_FLOAT, \
    double: TYPE_DOUBLE, Point: TYPE_POINT, Vec2: TYPE_VEC2, Box: TYPE_BOX, Circle: TYPE_CIRCLE, \
    default: TYPE_OTHER)
/* clang-format on */
#define TRACE_VALUE(role, value) \
    trace_value(lab_tracer.call, role, #value, TYPE_OF(value), &(value))
#define TRACE_RESULT(value) \
    trace_value(lab_tracer.call, VALUE_LOCAL, "returns", TYPE_OF(value), &(value))

#endif
