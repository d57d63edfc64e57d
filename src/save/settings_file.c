/* Settings to and from the text of settings.ini. */
#include "save/settings.h"

#include <limits.h>
#include <string.h>

#include "formats/fields.h"
#include "formats/keyfile.h"
#include "save/key_names.h"

enum {
    SETTINGS_FORMAT = 2,
    OPTION_COUNT = 15,
};

/* One line of [settings]. Just one of the three pointers is set. */
typedef struct {
    const char *key;
    int *number;
    int low, high;
    const char *(*name_of)(int number); /* if the number is written as a word */
    bool *yes;
    char *text;
    bool is_of_window; /* these are written together, once the window has been moved */
} Option;

typedef struct {
    Option items[OPTION_COUNT];
} OptionList;

/* The line on which each thing was set, or 0. */
typedef struct {
    Settings *settings;
    PositionNamer namer;
    int option_lines[OPTION_COUNT];
    int key_lines[MAX_PLAYERS][BIND_COUNT];
    int key_mentions[MAX_PLAYERS][BIND_COUNT]; /* counts a line that was refused, too */
} Reading;

static const char *const KEY_SECTIONS[MAX_PLAYERS] = {"keys 1", "keys 2"};
static const char *const BINDING_NAMES[BIND_COUNT] = {"up",    "down",   "left",
                                                      "right", "action", "second"};

static Option window_option(const char *key, int *number, int low)
{
    return (Option){key, .number = number, .low = low, .high = DESKTOP_REACH, .is_of_window = true};
}

static OptionList options_of(Settings *settings)
{
    return (OptionList){{
        {"music volume", .number = &settings->music_volume, .high = 100},
        {"effects volume", .number = &settings->effects_volume, .high = 100},
        {"game speed", .number = &settings->game_speed, .low = SLOWEST_SPEED, .high = FULL_SPEED},
        {"guide", .number = &settings->guide, .high = GUIDE_COUNT - 1, .name_of = guide_name},
        {"fullscreen", .yes = &settings->fullscreen},
        {"screen shake", .yes = &settings->screen_shake},
        {"reduced flashing", .yes = &settings->reduced_flashing},
        {"name", .text = settings->name},
        {"paw", .text = settings->paw},
        {"tales told", .number = &settings->tales_told, .high = INT_MAX},
        window_option("window x", &settings->window.box.x, -DESKTOP_REACH),
        window_option("window y", &settings->window.box.y, -DESKTOP_REACH),
        window_option("window width", &settings->window.box.w, 1),
        window_option("window height", &settings->window.box.h, 1),
        {"window maximised", .yes = &settings->window.maximised, .is_of_window = true},
    }};
}

static bool is_first_mention(const Entry *entry, int earlier_line)
{
    return earlier_line == 0 ||
           entry_refuse(entry, "%s is already set on line %d", entry->key, earlier_line);
}

static bool read_option(Option option, int *line, const Entry *entry)
{
    if (!is_first_mention(entry, *line)) {
        return false;
    }
    *line = entry->line;
    if (option.name_of != NULL) {
        const Field field = {option.key, FIELD_CHOICE, .high = (float)option.high,
                             .name_of = option.name_of};
        return fields_read((Fields){&field, 1}, entry, option.number);
    }
    if (option.number != NULL) {
        return entry_int(entry, option.low, option.high, option.number);
    }
    return option.yes != NULL ? entry_yes_no(entry, option.yes)
                              : entry_text(entry, option.text, NAME_SIZE);
}

/* The line that has given this key a job, or 0. */
static int line_using(const Reading *reading, Key key)
{
    for (int set = 0; set < MAX_PLAYERS; set++) {
        for (Binding binding = 0; binding < BIND_COUNT; binding++) {
            if (reading->settings->bindings.keys[set][binding] == key) {
                return reading->key_lines[set][binding];
            }
        }
    }
    return 0;
}

static bool read_binding(Reading *reading, int set, Binding binding, const Entry *entry)
{
    if (!is_first_mention(entry, reading->key_mentions[set][binding])) {
        return false;
    }
    reading->key_mentions[set][binding] = entry->line;
    char name[MAX_LINE_SIZE];
    entry_bare_value(entry, name);
    const Key key = key_from_name(reading->namer, name);
    if (key == KEY_NONE) {
        return entry_refuse(entry, "'%s' is not the name of a key", name);
    }
    if (key_is_reserved(key)) {
        return entry_refuse(entry, "the game keeps the key %s for itself", name);
    }
    const int other_line = line_using(reading, key);
    if (other_line != 0) {
        return entry_refuse(entry, "the key %s is already used on line %d", name, other_line);
    }
    bindings_assign(&reading->settings->bindings, set, binding, key);
    reading->key_lines[set][binding] = entry->line;
    return true;
}

static bool read_entry(void *target, const Entry *entry)
{
    Reading *const reading = target;
    if (entry_in(entry, "settings")) {
        if (entry_is(entry, "format")) {
            return entry_format(entry, SETTINGS_FORMAT);
        }
        const OptionList options = options_of(reading->settings);
        for (int i = 0; i < OPTION_COUNT; i++) {
            if (entry_is(entry, options.items[i].key)) {
                return read_option(options.items[i], &reading->option_lines[i], entry);
            }
        }
    }
    for (int set = 0; set < MAX_PLAYERS; set++) {
        for (Binding binding = 0; binding < BIND_COUNT; binding++) {
            if (entry_in(entry, KEY_SECTIONS[set]) && entry_is(entry, BINDING_NAMES[binding])) {
                return read_binding(reading, set, binding, entry);
            }
        }
    }
    return entry_unknown(entry);
}

bool settings_read(Text file, PositionNamer namer, Settings *settings, Problem *problem)
{
    Reading reading = {.settings = settings, .namer = namer};
    return keyfile_read(file, read_entry, &reading, problem);
}

static bool options_equal(Option a, Option b)
{
    if (a.number != NULL) {
        return *a.number == *b.number;
    }
    return a.yes != NULL ? *a.yes == *b.yes : strcmp(a.text, b.text) == 0;
}

static void write_option(Option option, TextBuffer *file)
{
    if (option.name_of != NULL) {
        text_printf(file, "%s = %s\n", option.key, option.name_of(*option.number));
    } else if (option.number != NULL) {
        text_printf(file, "%s = %d\n", option.key, *option.number);
    } else if (option.yes != NULL) {
        text_printf(file, "%s = %s\n", option.key, *option.yes ? "yes" : "no");
    } else {
        keyfile_write_text(file, option.key, option.text);
    }
}

void settings_write(const Settings *settings, const Settings *base, PositionNamer namer,
                    TextBuffer *file)
{
    Settings now = *settings;
    Settings before = base != NULL ? *base : now;
    const OptionList options = options_of(&now);
    const OptionList options_before = options_of(&before);
    const bool writes_window = !box_is_empty(now.window.box) &&
                               (base == NULL || !placements_equal(now.window, before.window));
    text_printf(file, "[settings]\nformat = %d\n", SETTINGS_FORMAT);
    for (int i = 0; i < OPTION_COUNT; i++) {
        const bool is_new =
            base == NULL || !options_equal(options.items[i], options_before.items[i]);
        if (options.items[i].is_of_window ? writes_window : is_new) {
            write_option(options.items[i], file);
        }
    }
    text_printf(file, "\n; Keys are positions, named as on a US keyboard.");
    for (int set = 0; set < MAX_PLAYERS; set++) {
        text_printf(file, "\n[%s]\n", KEY_SECTIONS[set]);
        for (Binding binding = 0; binding < BIND_COUNT; binding++) {
            const Key key = now.bindings.keys[set][binding];
            if (base == NULL || key != before.bindings.keys[set][binding]) {
                char name[KEY_NAME_SIZE];
                key_to_name(namer, key, name);
                text_printf(file, "%s = %s\n", BINDING_NAMES[binding], name);
            }
        }
    }
}
