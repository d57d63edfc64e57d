#include "edit/kit_parts.h"

#include <string.h>

int kit_rows_in_use(const uint8_t *cells, int rows, int columns)
{
    int count = rows * columns;
    while (count > 0 && cells[count - 1] == EMPTY_CELL) {
        count--;
    }
    return (count + columns - 1) / columns;
}

bool kit_flaw_is_in(const Flaw *flaw, const char *section)
{
    return flaw->part.section != NULL && strcmp(flaw->part.section, section) == 0;
}

void kit_draw_room(DrawList *list, const Picture *room)
{
    draw_image(list, (Image){room, .center = box_center(view_whole_canvas().clip)});
}
