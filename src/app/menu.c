#include "app/menu.h"

#include <assert.h>
#include <float.h>

#include "draw/panel.h"

/* Straying sideways costs more than going further, so rows and columns hold. */
static const int SIDEWAYS_COST = 2;
static const float CENTER_COST = 0.1f; /* settles ties, by the distance between centres */

static const int STATE_WIDTH = 240;
static const int STATE_MARGIN = 10;
static const float LABEL_MARGIN = 24.0f;
static const float ARROW_REACH = 100.0f; /* from the middle of the state */
static const float ARROW_SIZE = 9.0f;
static const float ARROW_THICKNESS = 4.0f;

MenuItem *menu_add(Menu *menu, Box box, const char *label, Choice choose, int value)
{
    assert(menu->count < MAX_MENU_ITEMS && "raise MAX_MENU_ITEMS");
    MenuItem *const item = &menu->items[menu->count++];
    *item = (MenuItem){.box = box, .choose = choose, .value = value};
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

/* How far apart two boxes are along one axis; 0 if they share any of it. */
static int gap(int start_a, int size_a, int start_b, int size_b)
{
    return max_int(0, max_int(start_a - (start_b + size_b), start_b - (start_a + size_a)));
}

int menu_item_towards(const Menu *menu, Point direction)
{
    assert(menu->focus >= 0 && menu->focus < menu->count);
    const Box from = menu->items[menu->focus].box;
    int nearest = NO_ITEM;
    float least_cost = FLT_MAX;
    for (int i = 0; i < menu->count; i++) {
        const Box to = menu->items[i].box;
        const Vec2 step = vec2_subtract(box_center(to), box_center(from));
        const int across = gap(from.x, from.w, to.x, to.w);
        const int down = gap(from.y, from.h, to.y, to.h);
        const int ahead = direction.x != 0 ? across : down;
        const int aside = direction.x != 0 ? down : across;
        const float cost = (float)(ahead + SIDEWAYS_COST * aside) + CENTER_COST * vec2_length(step);
        if (ahead > 0 && vec2_dot(step, point_to_vec2(direction)) > 0.0f && cost < least_cost) {
            nearest = i;
            least_cost = cost;
        }
    }
    return nearest;
}

Box menu_state_box(const MenuItem *item)
{
    return (Box){box_right(item->box) - STATE_WIDTH - STATE_MARGIN, item->box.y, STATE_WIDTH,
                 item->box.h - 4};
}

void menu_draw_arrow(Vec2 tip, int way, Color color, DrawList *list)
{
    const float back_x = tip.x - ARROW_SIZE * (float)way;
    draw_line(list, tip, (Vec2){back_x, tip.y - ARROW_SIZE}, ARROW_THICKNESS, color);
    draw_line(list, tip, (Vec2){back_x, tip.y + ARROW_SIZE}, ARROW_THICKNESS, color);
}

static void draw_setting(const MenuItem *item, bool focused, DrawList *list)
{
    const Box state = menu_state_box(item);
    const Vec2 center = box_center(state);
    TextStyle style = {.size = 24.0f, .color = focused ? COLOR_INK : COLOR_CREAM};
    panel_button(list, item->box, "", focused);
    draw_text(list, (Vec2){(float)item->box.x + LABEL_MARGIN, center.y}, style, item->label);
    style.align = ALIGN_CENTER;
    draw_text(list, center, style, item->state);
    for (int way = -1; way <= 1; way += 2) {
        menu_draw_arrow((Vec2){center.x + ARROW_REACH * (float)way, center.y}, way, style.color,
                        list);
    }
}

void menu_draw(const Menu *menu, DrawList *list)
{
    for (int i = 0; i < menu->count; i++) {
        const MenuItem *const item = &menu->items[i];
        if (item->drawn_by_screen) {
            continue;
        }
        if (item->adjust != NULL) {
            draw_setting(item, i == menu->focus, list);
        } else {
            panel_button(list, item->box, item->label, i == menu->focus);
        }
    }
}
