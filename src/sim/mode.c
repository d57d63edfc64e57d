#include "sim/mode.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "sim/input.h"

bool mode_has_stars(const Mode *mode)
{
    return mode->chapter_count > 0 || mode->is_daily;
}

const Chapter *mode_chapter_of(const Mode *mode, int level)
{
    for (int i = 0; i < mode->chapter_count; i++) {
        if (chapter_stop_of(&mode->chapters[i], level) >= 0) {
            return &mode->chapters[i];
        }
    }
    return NULL;
}

static int end_of_path(const Chapter *chapter)
{
    return chapter_level_at(chapter, chapter_path_length(chapter) - 1);
}

int mode_level_after(const Mode *mode, int level)
{
    const Chapter *const chapter = mode_chapter_of(mode, level);
    if (chapter == NULL || level == chapter->bonus || level == mode_finale(mode)) {
        return 0;
    }
    return level == end_of_path(chapter)
               ? chapter[1].first
               : chapter_level_at(chapter, chapter_stop_of(chapter, level) + 1);
}

int mode_level_before(const Mode *mode, int level)
{
    const Chapter *const chapter = mode_chapter_of(mode, level);
    if (chapter == NULL || level == chapter->bonus || level == mode->chapters[0].first) {
        return 0;
    }
    return level == chapter->first ? end_of_path(chapter - 1)
                                   : chapter_level_at(chapter, chapter_stop_of(chapter, level) - 1);
}

int mode_finale(const Mode *mode)
{
    assert(mode->chapter_count > 0 && "this mode has no chapters");
    return end_of_path(&mode->chapters[mode->chapter_count - 1]);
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

bool setup_has_stars(const Setup *setup)
{
    return mode_has_stars(setup->mode);
}

bool setup_goes_on(const Setup *setup)
{
    return !setup->one_level && !setup_has_stars(setup);
}

const Mode *setup_path(const Setup *setup)
{
    const Mode *const path = setup->mode->path;
    if (path == NULL || setup->pack[0] != '\0') {
        return NULL;
    }
    int stops_left = 0;
    for (int level = setup->level; level != 0; level = mode_level_after(path, level)) {
        stops_left++;
    }
    return stops_left == setup->levels.count ? path : NULL;
}

bool setup_is_own_level(const Setup *setup)
{
    return strcmp(setup->pack, OWN_LEVEL) == 0;
}

bool setup_has_numbers(const Setup *setup)
{
    return !setup_is_own_level(setup) && setup->mode->level_count > 0;
}

void setup_heading(char *heading, size_t capacity, const Setup *setup, const char *otherwise)
{
    if (setup_is_own_level(setup)) {
        text_copy(heading, capacity, "YOUR OWN LEVEL");
    } else if (setup_has_numbers(setup)) {
        snprintf(heading, capacity, "LEVEL %d", setup->level);
    } else {
        text_copy(heading, capacity, setup->mode->is_daily ? "DAILY" : otherwise);
    }
}
