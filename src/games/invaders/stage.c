#include "games/invaders/stage.h"

#include <stdio.h>

const Wave *invaders_wave(const Invaders *game, const InvadersStage *stage)
{
    return levels_at(&stage->waves, game->wave_index);
}

Wave invaders_wave_in_field(const Invaders *game, const InvadersStage *stage)
{
    const Wave *const wave = invaders_wave(game, stage);
    return game->are_reserves_in ? wave_of_reserves(wave) : *wave;
}

int invaders_next_wave(const Invaders *game, const InvadersStage *stage)
{
    if (stage->one_wave) {
        return NO_WAVE;
    }
    const int count = stage->waves.count;
    const int cleared = game->wave - stage->first_number + 1;
    if (cleared < count) {
        return cleared;
    }
    for (int ahead = 1; !stage->has_stars && ahead <= count; ahead++) {
        const int index = (game->wave_index + ahead) % count;
        const Wave *const wave = levels_at(&stage->waves, index);
        if (wave->comes_again) {
            return index;
        }
    }
    return NO_WAVE;
}

WaveNumber invaders_wave_number(const Invaders *game, const InvadersStage *stage)
{
    WaveNumber number;
    if (stage->has_stars && !stage->one_wave && stage->waves.count > 1) {
        snprintf(number.text, sizeof number.text, "%d of %d", game->wave_index + 1,
                 stage->waves.count);
    } else {
        snprintf(number.text, sizeof number.text, "%d", game->wave);
    }
    return number;
}
