#include "app/settings.h"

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
