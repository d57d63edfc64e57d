#include "trace.h"

#include <stdio.h>

void trace_tick(int tick, TraceInput input)
{
    printf("tick %d: arrows %d,%d pointer %d,%d space %d click %d\n", tick, input.across,
           input.down, input.pointer_x, input.pointer_y, input.space, input.click);
}

bool trace_read_tick(TraceInput *input)
{
    char line[256];
    while (fgets(line, sizeof line, stdin) != NULL) {
        int space = 0, click = 0;
        if (sscanf(line, "tick %*d: arrows %d,%d pointer %d,%d space %d click %d", &input->across,
                   &input->down, &input->pointer_x, &input->pointer_y, &space, &click) == 6) {
            input->space = space != 0;
            input->click = click != 0;
            return true;
        }
    }
    return false;
}

void trace_sound(const char *name)
{
    printf("sound %s\n", name);
}

void trace_title(const char *title)
{
    printf("title %s\n", title);
}

void trace_clear(int width, int height, uint32_t rgb)
{
    printf("clear %dx%d %06x\n", width, height, rgb);
}

static void end_with_place(TraceRect place, uint32_t rgb)
{
    printf(" at %g,%g size %gx%g %06x\n", (double)place.x, (double)place.y, (double)place.w,
           (double)place.h, rgb);
}

void trace_fill(TraceRect place, uint32_t rgb)
{
    printf("fill");
    end_with_place(place, rgb);
}

void trace_picture(const char *name, TraceFrame frame, TraceRect place, uint32_t tint)
{
    printf("picture %s frame %g,%g of %gx%g", name, (double)frame.column, (double)frame.row,
           (double)frame.columns, (double)frame.rows);
    end_with_place(place, tint);
}
