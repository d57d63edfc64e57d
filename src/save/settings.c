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
        .paw = "plain",
    };
}

/* Keys then go by number, which does for text that nobody sees. */
static const char *no_name(Key key)
{
    (void)key;
    return "";
}

void settings_apply_changes(Settings *settings, const Settings *before, const Settings *after)
{
    TextBuffer changes = {0};
    Problem unused;
    settings_write(after, before, no_name, &changes);
    settings_read(text_in(&changes), no_name, settings, &unused);
    text_free(&changes);
}
