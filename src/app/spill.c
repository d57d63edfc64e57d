#include "app/spill.h"

#include "core/scalar.h"

enum {
    ENDING_REST_TICKS = 66, /* longer than a slow tap, or the wait before a held key repeats */
    PAUSE_REST_TICKS = 36,
    LEAST_ENDING_TICKS = 24, /* to see that the card has come */
};

/* Whether either player has this key for one of the bindings from `first` to `last`. */
static bool is_bound(const Bindings *bindings, Key key, Binding first, Binding last)
{
    for (int set = 0; set < MAX_PLAYERS; set++) {
        for (Binding binding = first; binding <= last; binding++) {
            if (bindings->keys[set][binding] == key) {
                return true;
            }
        }
    }
    return false;
}

static bool is_play_key(const Bindings *bindings, Key key)
{
    return is_bound(bindings, key, BIND_UP, BIND_SECOND) || key_chooses(key);
}

static bool is_play_press(const Bindings *bindings, DeviceEvent event)
{
    return event.down && (event.kind == DEVICE_MOUSE_BUTTON ||
                          (event.kind == DEVICE_PAD_BUTTON && event.code != PAD_START) ||
                          (event.kind == DEVICE_KEY && is_play_key(bindings, (Key)event.code)));
}

static bool is_a_step(const Bindings *bindings, DeviceEvent event)
{
    return (event.kind == DEVICE_PAD_BUTTON && event.code >= PAD_UP) ||
           (event.kind == DEVICE_KEY && !event.repeat &&
            is_bound(bindings, (Key)event.code, BIND_UP, BIND_RIGHT));
}

void spill_notice(Spill *spill, const Bindings *bindings, DeviceEvent event)
{
    if (is_play_press(bindings, event) || event.kind == DEVICE_FINGER_DOWN) {
        spill->busy_ticks = ENDING_REST_TICKS;
    }
}

void spill_guard_ending(Spill *spill)
{
    *spill = (Spill){.busy_ticks = max_int(spill->busy_ticks, LEAST_ENDING_TICKS),
                     .rest_ticks = ENDING_REST_TICKS};
}

void spill_guard_pause(Spill *spill)
{
    const int busy_ticks = spill->busy_ticks - (ENDING_REST_TICKS - PAUSE_REST_TICKS);
    *spill = busy_ticks > 0 ? (Spill){.busy_ticks = busy_ticks, .rest_ticks = PAUSE_REST_TICKS}
                            : (Spill){0};
}

void spill_stop_guarding(Spill *spill)
{
    *spill = (Spill){0};
}

bool spill_catches(Spill *spill, const Bindings *bindings, DeviceEvent event)
{
    if (spill->rest_ticks == 0) {
        return false;
    }
    const bool is_caught = is_play_press(bindings, event);
    /* Whoever pauses and steps down the card means it, and must not be kept waiting longer. */
    const bool is_meant = spill->rest_ticks == PAUSE_REST_TICKS && is_a_step(bindings, event);
    if (is_caught && !is_meant) {
        spill->busy_ticks = spill->rest_ticks;
        spill->has_caught = true;
    }
    if (event.kind == DEVICE_KEY && event.down) {
        spill->catches_text = is_caught; /* a key's letter follows it, as an event of its own */
    }
    return is_caught || (event.kind == DEVICE_TEXT && spill->catches_text) ||
           event.kind == DEVICE_PAD_STICK || event.kind == DEVICE_MOUSE_MOVE;
}

void spill_tick(Spill *spill)
{
    if (--spill->busy_ticks <= 0) {
        spill_stop_guarding(spill);
    }
}
