/* The options. Each is saved as it changes. */
#include <stdio.h>

#include "app/screens/page.h"

static const Box CARD = {200, 36, 880, 626};
static const Box FIRST_ROW = {236, 140, 808, 50};
static const int ROW_PITCH = 57;
static const int FOOT_BUTTON_WIDTH = 200;
static const float NOTE_DOWN = 520.0f;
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
        const Box box = {FIRST_ROW.x, FIRST_ROW.y + ROW_PITCH * option, FIRST_ROW.w, FIRST_ROW.h};
        MenuItem *const item = menu_add(menu, box, rows[option].label, NULL, option);
        item->adjust = adjust;
        if (rows[option].words != NULL) {
            text_copy(item->state, sizeof item->state, rows[option].words[rows[option].value]);
        } else {
            snprintf(item->state, sizeof item->state, "%d%%", rows[option].value);
        }
    }
    page_add_back(menu, CARD);
    menu_add(menu, page_right_button(CARD, 0, FOOT_BUTTON_WIDTH), "Controllers", app_open_plain,
             SCREEN_CONTROLLERS);
    menu_add(menu, page_right_button(CARD, 1, FOOT_BUTTON_WIDTH), "Backup", app_open_plain,
             SCREEN_BACKUP);
    if (app->devices.in_use != USING_FINGERS) { /* a phone has no keys, until one is pressed */
        menu_add(menu, page_right_button(CARD, 2, FOOT_BUTTON_WIDTH), "Change keys", app_open_plain,
                 SCREEN_KEYS);
    }
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    page_draw(app, look, CARD, "Options", list);
    page_draw_line(list, CARD, NOTE_DOWN, 19.0f, COLOR_MIST,
                   "A slower game or the full guide still earns stars, but marks the score.");
    menu_draw(&app->menu, list);
}

const Screen OPTIONS_SCREEN = {.name = "options",
                               .enter = page_show_any_game,
                               .list_items = list_items,
                               .back = app_go_back,
                               .draw = draw};
