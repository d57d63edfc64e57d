#include "host/placement.h"

#include <stdint.h>

#include "core/scalar.h"
#include "draw/view.h"

bool placements_equal(Placement a, Placement b)
{
    return a.box.x == b.box.x && a.box.y == b.box.y && a.box.w == b.box.w && a.box.h == b.box.h &&
           a.maximised == b.maximised;
}

/* Two thirds of the screen is the canvas's own size at 1920x1080, and twice that at 200%. A small
 * screen gives up as much as it takes to show the canvas unshrunk. */
static Box first_size(Box screen)
{
    const int widest = min_int(screen.w, screen.h * CANVAS_WIDTH / CANVAS_HEIGHT);
    const int width = min_int(widest, max_int(CANVAS_WIDTH, widest * 2 / 3));
    return (Box){0, 0, width, width * CANVAS_HEIGHT / CANVAS_WIDTH};
}

static int64_t shared_area(Box a, Box b)
{
    const Box shared = box_intersection(a, b);
    return (int64_t)shared.w * shared.h;
}

Box placement_on_screens(Box left, const Box *screens, int screen_count)
{
    Box screen = screens[0];
    for (int i = 1; i < screen_count; i++) {
        if (shared_area(left, screens[i]) > shared_area(left, screen)) {
            screen = screens[i];
        }
    }
    const bool has_screen = shared_area(left, screen) > 0;
    const bool is_too_big = left.w > screen.w || left.h > screen.h;
    Box box = box_is_empty(left) || (is_too_big && !has_screen) ? first_size(screen) : left;
    box.w = clamp_int(box.w, SMALLEST_WINDOW_WIDTH, screen.w);
    box.h = clamp_int(box.h, SMALLEST_WINDOW_HEIGHT, screen.h);
    if (has_screen) {
        box.x = clamp_int(box.x, screen.x, box_right(screen) - box.w);
        box.y = clamp_int(box.y, screen.y, box_bottom(screen) - box.h);
    } else {
        box.x = screen.x + (screen.w - box.w) / 2;
        box.y = screen.y + (screen.h - box.h) / 2;
    }
    return box;
}
