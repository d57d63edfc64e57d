/* Whatever is read as settings, even from a damaged file, must save and open again unchanged. */
#include "save/settings.h"

#include <string.h>

#include "../support/position_names.h"
#include "fuzz.h"

static bool settings_equal(const Settings *a, const Settings *b)
{
    return a->music_volume == b->music_volume && a->effects_volume == b->effects_volume &&
           a->game_speed == b->game_speed && a->guide == b->guide &&
           a->fullscreen == b->fullscreen && a->screen_shake == b->screen_shake &&
           a->reduced_flashing == b->reduced_flashing &&
           memcmp(a->bindings.keys, b->bindings.keys, sizeof a->bindings.keys) == 0 &&
           a->tales_told == b->tales_told && strcmp(a->paw, b->paw) == 0 &&
           strcmp(a->name, b->name) == 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const Text file = {(const char *)bytes, size};
    Settings first = settings_default();
    Problem problem = {0};
    if (!settings_read(file, pretend_position_name, &first, &problem)) {
        fuzz_check_refusal(file, &problem);
    }
    TextBuffer saved = {0};
    settings_write(&first, NULL, pretend_position_name, &saved);
    Settings second = settings_default();
    fuzz_require(settings_read(text_in(&saved), pretend_position_name, &second, &problem),
                 "saved settings open");
    fuzz_require(settings_equal(&first, &second), "saved settings open unchanged");
    text_free(&saved);
    return 0;
}
