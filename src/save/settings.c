#include "save/settings.h"

Settings settings_default(void)
{
    return (Settings){
        .music_volume = 70,
        .effects_volume = 100,
        .game_speed = FULL_SPEED,
        .screen_shake = true,
        .bindings = bindings_default(),
        .name = "Teddy",
    };
}

void settings_apply_changes(Settings *settings, const Settings *before, const Settings *after)
{
    TextBuffer changes = {0};
    Problem unused;
    settings_write(after, before, &changes);
    settings_read(text_in(&changes), settings, &unused);
    text_free(&changes);
}
