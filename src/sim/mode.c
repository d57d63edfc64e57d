#include "sim/mode.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "sim/input.h"

bool mode_has_stars(const Mode *mode)
{
    return mode->chapter_count > 0 || mode->is_daily;
}

int mode_chapter_length(const Mode *mode)
{
    assert(mode->chapter_count > 0 && "this mode has no chapters");
    return mode->level_count / mode->chapter_count;
}

int mode_most_players(const Mode *mode)
{
    return mode->takes_two || mode->is_two_players ? MAX_PLAYERS : 1;
}

Setup setup_with_defaults(Setup setup)
{
    if (setup.players == 0) {
        setup.players = setup.mode->is_two_players ? MAX_PLAYERS : 1;
    }
    if (setup.dial == 0 && setup.mode->dial != NULL) {
        setup.dial = setup.mode->dial->usual;
    }
    if (setup.level == 0) {
        setup.level = 1;
    }
    return setup;
}

bool setup_goes_on(const Setup *setup)
{
    return !setup->one_level && !mode_has_stars(setup->mode);
}

bool setup_is_own_level(const Setup *setup)
{
    return strcmp(setup->pack, OWN_LEVEL) == 0;
}

void setup_heading(char *heading, size_t capacity, const Setup *setup, const char *otherwise)
{
    if (setup_is_own_level(setup)) {
        text_copy(heading, capacity, "YOUR OWN LEVEL");
    } else if (setup->mode->level_count > 0) {
        snprintf(heading, capacity, "LEVEL %d", setup->level);
    } else {
        text_copy(heading, capacity, setup->mode->is_daily ? "DAILY" : otherwise);
    }
}
