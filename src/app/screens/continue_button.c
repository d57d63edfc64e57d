#include "app/screens/continue_button.h"

#include <string.h>

#include "app/listing.h"
#include "app/screens/page.h"
#include "draw/panel.h"

static void go_on(App *app, int index)
{
    Problem problem;
    Slot *const slot = &app->suspension.shelf.slots[index];
    if (!app_resume(app, slot, &problem)) {
        slot->is_damage_told = slot->state == SLOT_DAMAGED;
        banner_show(&app->banner, problem.cause, true);
    }
}

void continue_button_add(const App *app, Menu *menu, Box box, const Mode *mode)
{
    const SuspendedShelf *const shelf = &app->suspension.shelf;
    const Slot *const slot = slots_latest(shelf, mode);
    if (slot != NULL) {
        menu_add(menu, box, "Continue", go_on, (int)(slot - shelf->slots))->drawn_by_screen = true;
    }
}

static void name_game(const Slot *slot, Listing listing, TextBuffer *name)
{
    const char *const level = game_level_word(slot->game);
    text_printf(name, "%s", listing.title);
    if (strcmp(slot->head.pack, OWN_LEVEL) == 0) {
        text_printf(name, ": your own %s", level);
    } else if (slot->head.pack[0] != '\0') {
        text_printf(name, ": %s %d of a pack", level, slot->head.level);
    } else if (slot->mode->chapter_count > 0) {
        const bool is_first_map = slot->mode == game_mapped_mode(slot->game);
        text_printf(name, ": %s %d", is_first_map ? level : slot->mode->title, slot->head.level);
    } else if (listing.mode_count > 1) {
        text_printf(name, ": %s", slot->mode->title);
    }
}

static void draw_button(const Slot *slot, Box box, bool focused, DrawList *list)
{
    const Setup setup = {.mode = slot->mode, .is_named_by_mode = slot->mode->card != NULL};
    const Listing listing = listing_of(&(Subject){.game = slot->game, .setup = setup});
    const Vec2 middle = box_center(box);
    const float left = (float)box.x;
    draw_box(list, box_grown(box, 2), 22.0f, COLOR_MIST);
    panel_button(list, box, "", focused);
    page_draw_fitted(list, listing.card, 0, (Vec2){left + 38.0f, middle.y}, 44.0f);
    TextStyle style = {.size = 26.0f, .color = focused ? COLOR_INK : COLOR_CREAM, .width = 120.0f};
    draw_text(list, (Vec2){left + 70.0f, middle.y - 1.0f}, style, "Continue");

    const float right = (float)box_right(box) - 22.0f;
    const int seconds = slot->head.tick / TICKS_PER_SECOND;
    style.size = 17.0f;
    style.align = ALIGN_RIGHT;
    style.width = right - left - 200.0f;
    TextBuffer name = {0};
    name_game(slot, listing, &name);
    draw_text(list, (Vec2){right, middle.y - 11.0f}, style, name.bytes);
    text_free(&name);
    draw_textf(list, (Vec2){right, middle.y + 9.0f}, style, "%d:%02d %s, %s points", seconds / 60,
               seconds % 60, slot->head.is_practice ? "in practice" : "played",
               text_with_commas(slot->head.score).text);
}

void continue_button_draw(const App *app, DrawList *list)
{
    for (int i = 0; i < app->menu.count; i++) {
        const MenuItem *const item = &app->menu.items[i];
        if (item->choose == go_on) {
            draw_button(&app->suspension.shelf.slots[item->value], item->box, i == app->menu.focus,
                        list);
        }
    }
}
