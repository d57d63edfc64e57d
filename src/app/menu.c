#include "app/menu.h"

#include <float.h>

#include "sim/panel.h"

MenuItem *menu_add(Menu *menu, Box box, const char *label, void (*choose)(App *app, int value))
{
    MenuItem *const item = &menu->items[menu->count++];
    *item = (MenuItem){.box = box, .choose = choose};
    text_copy(item->label, sizeof item->label, label);
    return item;
}

int menu_item_at(const Menu *menu, Point position)
{
    for (int i = 0; i < menu->count; i++) {
        if (box_contains(menu->items[i].box, position)) {
            return i;
        }
    }
    return NO_ITEM;
}

int menu_item_towards(const Menu *menu, Point direction)
{
    const Vec2 ahead = point_to_vec2(direction);
    const Vec2 sideways = {ahead.y, -ahead.x};
    int nearest = NO_ITEM;
    float least_cost = FLT_MAX;
    for (int i = 0; i < menu->count; i++) {
        const Vec2 step =
            vec2_subtract(box_center(menu->items[i].box), box_center(menu->items[menu->focus].box));
        /* Straying sideways costs more than going further, so rows and columns hold. */
        const float cost = vec2_dot(step, ahead) + 3.0f * fabsf(vec2_dot(step, sideways));
        if (vec2_dot(step, ahead) > 0.0f && cost < least_cost) {
            nearest = i;
            least_cost = cost;
        }
    }
    return nearest;
}

void menu_draw(const Menu *menu, DrawList *list)
{
    for (int i = 0; i < menu->count; i++) {
        panel_button(list, menu->items[i].box, menu->items[i].label, i == menu->focus);
    }
}
