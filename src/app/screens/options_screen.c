/* The options. Each is saved as it changes. */
#include <stdio.h>

#include "app/backdrop.h"
#include "app/catalog.h"
#include "app/screens/page.h"

static const Box CARD = {200, 36, 880, 626};
static const int STEP = 10;
static const char *const SWITCH_WORDS[] = {"Off", "On"};
static const char *const GUIDE_WORDS[GUIDE_COUNT] = {"Full", "Bounce", "Short"};

typedef enum {
    MUSIC,
    EFFECTS,
    FULLSCREEN,
    SHAKE,
    FLASHING,
    SPEED,
    GUIDE,
    OPTION_COUNT
} Option;

/* A game begun from the command line has had no menu behind it yet. */
static void enter(App *app)
{
    if (app->backdrop.run.game == NULL) {
        backdrop_show_bot(&app->backdrop, GAMES[0], GAMES[0]->modes);
    }
}

/* With no direction it goes down a step, and from the lowest round to the top. */
static void step_percentage(int *value, int lowest, int direction)
{
    const bool goes_round = direction == 0 && *value == lowest;
    *value = goes_round ? 100 : clamp_int(*value + (direction > 0 ? STEP : -STEP), lowest, 100);
}

static void adjust(App *app, int option, int direction)
{
    Settings *const settings = &app->store.settings;
    switch ((Option)option) {
    case MUSIC:
        step_percentage(&settings->music_volume, 0, direction);
        break;
    case EFFECTS:
        step_percentage(&settings->effects_volume, 0, direction);
        break;
    case FULLSCREEN:
        app_toggle_fullscreen(app);
        return;
    case SHAKE:
        settings->screen_shake = !settings->screen_shake;
        break;
    case FLASHING:
        settings->reduced_flashing = !settings->reduced_flashing;
        break;
    case GUIDE: /* right is longer, and a press goes shorter, as with the percentages */
        settings->guide = (settings->guide + (direction > 0 ? GUIDE_COUNT - 1 : 1)) % GUIDE_COUNT;
        break;
    case SPEED:
        step_percentage(&settings->game_speed, SLOWEST_SPEED, direction);
        break;
    case OPTION_COUNT:
        return;
    }
    store_save_settings(&app->store);
}

/* Counted from the right. */
static Box foot_button(int place)
{
    return (Box){box_right(CARD) - 236 - 214 * place, box_bottom(CARD) - 80, 200, 50};
}

static void list_items(const App *app, Menu *menu)
{
    const Settings *const settings = &app->store.settings;
    const struct {
        const char *label;
        int value;
        const char *const *words; /* for each value; NULL for a percentage */
    } rows[OPTION_COUNT] = {
        [MUSIC] = {"Music", settings->music_volume, NULL},
        [EFFECTS] = {"Sound effects", settings->effects_volume, NULL},
        [FULLSCREEN] = {"Fullscreen", app->output.fullscreen, SWITCH_WORDS},
        [SHAKE] = {"Screen shake", settings->screen_shake, SWITCH_WORDS},
        [FLASHING] = {"Reduced flashing", settings->reduced_flashing, SWITCH_WORDS},
        [SPEED] = {"Game speed", settings->game_speed, NULL},
        [GUIDE] = {"Aiming guide", settings->guide, GUIDE_WORDS},
    };
    for (int option = 0; option < OPTION_COUNT; option++) {
        const Box box = {CARD.x + 36, CARD.y + 104 + 57 * option, CARD.w - 72, 50};
        MenuItem *const item = menu_add(menu, box, rows[option].label, NULL, option);
        item->adjust = adjust;
        if (rows[option].words != NULL) {
            text_copy(item->state, sizeof item->state, rows[option].words[rows[option].value]);
        } else {
            snprintf(item->state, sizeof item->state, "%d%%", rows[option].value);
        }
    }
    page_add_back(menu, CARD);
    menu_add(menu, foot_button(0), "Controllers", app_open_plain, SCREEN_CONTROLLERS);
    menu_add(menu, foot_button(1), "Backup", app_open_plain, SCREEN_BACKUP);
    if (app->devices.in_use != USING_FINGERS) { /* a phone has no keys, until one is pressed */
        menu_add(menu, foot_button(2), "Change keys", app_open_plain, SCREEN_KEYS);
    }
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    page_draw(app, look, CARD, "Options", list);
    draw_text(list, (Vec2){box_center(CARD).x, (float)CARD.y + 520.0f},
              (TextStyle){.size = 19.0f, .color = COLOR_MIST, .align = ALIGN_CENTER},
              "A slower game or the full guide still earns stars, but marks the score.");
    menu_draw(&app->menu, list);
}

const Screen OPTIONS_SCREEN = {
    .name = "options", .enter = enter, .list_items = list_items, .back = app_go_back, .draw = draw};
