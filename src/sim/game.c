#include "sim/game.h"

const Mode *game_find_mode(const Game *game, const char *id)
{
    for (int i = 0; i < game->mode_count; i++) {
        if (text_matches(game->modes[i].id, id)) {
            return &game->modes[i];
        }
    }
    return NULL;
}

const char *outcome_name(Outcome outcome)
{
    static const char *const names[] = {
        [OUTCOME_PLAYING] = "playing",
        [OUTCOME_WON] = "won",
        [OUTCOME_LOST] = "lost",
    };
    return names[outcome];
}

bool mode_has_stars(const Mode *mode)
{
    return mode->chapter_count > 0 || mode->is_daily;
}

int mode_chapter_length(const Mode *mode)
{
    return mode->level_count / mode->chapter_count;
}
