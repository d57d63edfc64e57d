#include "sim/game.h"

#include <stdio.h>

#include "sim/content.h"

const Mode *game_find_mode(const Game *game, const char *id)
{
    for (int i = 0; i < game->mode_count; i++) {
        if (text_matches(game->modes[i].id, id)) {
            return &game->modes[i];
        }
    }
    return NULL;
}

Text setup_level_text(const Setup *setup, const char *folder)
{
    if (setup->level_file.bytes != NULL) {
        return setup->level_file;
    }
    return content_find("assets/levels/%s/%02d.ini", folder, setup->level);
}

void setup_heading(char *heading, size_t capacity, const Setup *setup, const char *otherwise)
{
    if (setup->level_file.bytes != NULL) {
        text_copy(heading, capacity, "YOUR OWN LEVEL");
    } else if (setup->mode->level_count > 0) {
        snprintf(heading, capacity, "LEVEL %d", setup->level);
    } else {
        text_copy(heading, capacity, setup->mode->is_daily ? "DAILY" : otherwise);
    }
}

int score_plus(int score, int points)
{
    return clamp_int(score + points, 0, MAX_SCORE);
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
