#include "save/keymap.h"

typedef struct {
    Key jobs[KEY_COUNT];      /* by position */
    Key positions[KEY_COUNT]; /* by job */
} Keymap;

static bool follows_layout(Key key)
{
    const bool works_menus = key == KEY_ENTER || key == KEY_KEYPAD_ENTER || key == KEY_BACKSPACE;
    return key != KEY_NONE && (works_menus || key_is_reserved(key));
}

/* Several keys may have one job, as when Caps Lock is a second Esc. */
static void give_if_free(Keymap *map, Key position, Key job)
{
    if (map->jobs[position] == KEY_NONE) {
        map->jobs[position] = job;
        map->positions[job] = map->positions[job] == KEY_NONE ? position : map->positions[job];
    }
}

static Keymap keymap_of(const Host *host, const Bindings *bindings)
{
    Keymap map = {0};
    for (int set = 0; set < MAX_PLAYERS; set++) {
        for (Binding binding = 0; binding < BIND_COUNT; binding++) {
            give_if_free(&map, bindings->keys[set][binding], bindings->keys[set][binding]);
        }
    }
    for (Key position = KEY_A; position <= KEY_RIGHT_LOGO; position++) {
        const Key meaning = host->key_meaning(host->context, position);
        if (follows_layout(meaning)) {
            give_if_free(&map, position, meaning);
        }
    }
    Key homeless[KEY_COUNT];
    int homeless_count = 0;
    for (Key job = KEY_A; job <= KEY_RIGHT_LOGO; job++) {
        if (map.positions[job] == KEY_NONE && follows_layout(job)) {
            give_if_free(&map, job, job);
            homeless[homeless_count] = job;
            homeless_count += map.positions[job] == KEY_NONE;
        }
    }
    for (int i = 0; i < homeless_count; i++) {
        const Key job = homeless[i];
        const bool is_alt = job == KEY_LEFT_ALT || job == KEY_RIGHT_ALT; /* F11 does as well */
        for (Key spare = KEY_A; !is_alt && spare < KEY_ENTER && map.positions[job] == KEY_NONE;
             spare++) {
            give_if_free(&map, spare, job);
        }
    }
    return map;
}

Key keymap_job(const Host *host, const Bindings *bindings, Key position)
{
    if (bindings_use(bindings, position)) {
        return position; /* as the whole map would say, but much sooner */
    }
    const Key job = keymap_of(host, bindings).jobs[position];
    return job != KEY_NONE || follows_layout(position) ? job : position;
}

Key keymap_position(const Host *host, const Bindings *bindings, Key job)
{
    /* Prompts ask on every frame, so the whole map is made only for a key that has moved. */
    if (!follows_layout(job) || bindings_use(bindings, job) ||
        host->key_meaning(host->context, job) == job) {
        return job;
    }
    return keymap_of(host, bindings).positions[job];
}
