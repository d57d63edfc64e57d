#include "app/listing.h"

#include <assert.h>

#include "app/catalog.h"

Listing listing_of(const Subject *subject)
{
    const Game *const game = subject->game;
    const Mode *const mode = subject->setup.mode;
    Listing listing = {game->id,    game->title,      game->blurb, game->card,
                       game->modes, game->mode_count, game->tips,  game->tip_count};
    if (subject->setup.is_named_by_mode) {
        listing = (Listing){mode->id, mode->title, mode->blurb, mode->card,
                            mode,     1,           game->tips,  game->tip_count};
    }
    if (mode != NULL && mode->tip_count > 0) {
        listing.tips = mode->tips;
        listing.tip_count = mode->tip_count;
    }
    listing.card = listing.card != NULL ? listing.card : &PICTURE_BEAR;
    return listing;
}

const Mode *listing_default_mode(Listing listing)
{
    for (int i = 0; i < listing.mode_count; i++) {
        if (listing.modes[i].is_default) {
            return &listing.modes[i];
        }
    }
    return listing.modes;
}

/* Its game is NULL past the last. */
static Subject mode_with_card(int index)
{
    for (int i = 0; i < GAME_COUNT; i++) {
        for (int j = 0; j < GAMES[i]->mode_count; j++) {
            const Mode *const mode = &GAMES[i]->modes[j];
            if (mode->card != NULL && index-- == 0) {
                return (Subject){.game = GAMES[i],
                                 .setup = {.mode = mode, .is_named_by_mode = true}};
            }
        }
    }
    return (Subject){0};
}

int listing_count(void)
{
    int modes = 0;
    while (mode_with_card(modes).game != NULL) {
        modes++;
    }
    return GAME_COUNT + modes;
}

Subject listing_subject(int index)
{
    assert(index >= 0 && index < listing_count());
    return index < GAME_COUNT ? (Subject){.game = GAMES[index]}
                              : mode_with_card(index - GAME_COUNT);
}
