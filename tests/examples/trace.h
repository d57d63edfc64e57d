/* A trace says, in lines of text, what went into each tick and what was then heard and seen.
 *
 * labN.c prints one from lesson N of the Lab. spy.c gives its input to examples/lectureN.c, and
 * prints another from what that asks of SDL. The two must be the same. */
#ifndef EXAMPLES_TRACE_H
#define EXAMPLES_TRACE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    TRACE_CORNFLOWER = 0x6495ed,
    TRACE_NO_TINT = 0xffffff,
};

typedef struct {
    int across, down; /* the arrow keys: -1, 0 or 1 */
    int pointer_x, pointer_y;
    bool space, click;
} TraceInput;

typedef struct {
    float x, y, w, h;
} TraceRect;

/* Which frame of a strip. A source rectangle that is a pixel out makes these fractions. */
typedef struct {
    float column, row, columns, rows;
} TraceFrame;

void trace_tick(int tick, TraceInput input);

/* Reads on to the next line that trace_tick printed. Returns false if there is none. */
bool trace_read_tick(TraceInput *input);

/* Sounds and pictures are named as in the game: "burst", "bears/plain". */
void trace_sound(const char *name);
void trace_title(const char *title);
void trace_clear(int width, int height, uint32_t rgb);
void trace_fill(TraceRect place, uint32_t rgb);
void trace_picture(const char *name, TraceFrame frame, TraceRect place, uint32_t tint);

#endif
