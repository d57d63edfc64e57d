#include "app/listing.h"

#include <assert.h>

#include "app/catalog.h"

static void add_tips(Listing *listing, const Tip *tips, int count)
{
    for (int i = 0; tips != NULL && i < count; i++) {
        assert(listing->tip_count < MAX_TIPS && "raise MAX_TIPS");
        listing->tips[listing->tip_count++] = &tips[i];
    }
}

/* Until a mode is chosen, every tip may be of use. A player's levels may hold anything. */
static void choose_tips(Listing *listing, const Game *game, const Setup *setup)
{
    const Mode *const mode = setup->mode;
    if (mode != NULL && mode->tips != NULL) {
        add_tips(listing, mode->tips, mode->tip_count);
        return;
    }
    const bool has_players_levels = setup->level_file.bytes != NULL || setup->pack[0] != '\0';
    const bool needs_fewer = mode != NULL && mode->tip_count > 0 && !has_players_levels;
    add_tips(listing, game->tips, needs_fewer ? mode->tip_count : game->tip_count);
    if (mode == NULL || mode_has_stars(mode)) {
        add_tips(listing, game->star_tip, 1);
    }
    if (mode == NULL || mode->takes_two) {
        add_tips(listing, game->friend_tip, 1);
    }
}

Listing listing_of(const Subject *subject)
{
    const Game *const game = subject->game;
    const Mode *const mode = subject->setup.mode;
    Listing listing = {game->id,   game->title, game->blurb,
                       game->card, game->modes, .mode_count = game->mode_count};
    if (subject->setup.is_named_by_mode) {
        listing = (Listing){mode->id, mode->title, mode->blurb, mode->card, mode, .mode_count = 1};
    }
    choose_tips(&listing, game, &subject->setup);
    listing.card = listing.card != NULL ? listing.card : &PICTURE_BEAR;
    return listing;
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
