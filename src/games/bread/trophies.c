#include "games/bread/trophies.h"

#include "core/array.h"
#include "games/bread/cues.h"
#include "games/bread/draw.h"
#include "games/bread/draw_pieces.h"
#include "games/bread/raider.h"
#include "games/bread/story.h"

static const Trophy TROPHIES[] = {
    {"zest", "Zest for Life",
     "Hit a tangerine with the cheese. It chases the bread, so lead it into the way.",
     PRIZE_ROSETTE, &PICTURE_TANGERINE, 2, .feat = {&BREAD_ZEST, .after = &BREAD_RETURN}},
    {"toastie", "Toastie",
     "Squash six tomatoes with one toasted cheese. Aim every fifth return at the thick of them.",
     PRIZE_SILVER, &PICTURE_CHEESE, 1,
     .feat = {&BREAD_SPLAT, .times = 6, .after = &BREAD_TOAST, .since = &BREAD_RETURN}},
    {"hot-shot", "Hot Shot",
     "Hit the pepper with the cheese while it burns. Keep the bread well clear.", PRIZE_SILVER,
     &BREAD_PEPPER_PICTURE, 2, .feat = {&BREAD_PEPPER_HIT, .after = &BREAD_RETURN}},
    {"ketchup", "Ketchup",
     "Squash 15 tomatoes between two returns. Send the cheese up a side, and in behind them.",
     PRIZE_GOLD, &BREAD_TOMATO_PICTURE, 0,
     .feat = {&BREAD_SPLAT, .count = 15, .after = &BREAD_RETURN}},
    {"full-hamper", "Full Hamper",
     "Catch eight good drops in a layout and no bad one. Fetch them while the cheese is high.",
     PRIZE_SILVER, &BREAD_TREAT_PICTURE, TREAT_BAGUETTE - 1,
     .feat = {&BREAD_MUNCH, .times = 8, .since = &BREAD_LAYOUT, .without = &BREAD_YUCK}},
    {"saved-by-the-napkin", "Saved by the Napkin",
     "Let a napkin bounce a cheese that you missed. Catch one, then take a risk.", PRIZE_ROSETTE,
     &BREAD_TREAT_PICTURE, TREAT_NAPKIN - 1, .feat = {.event = &BREAD_NAPKIN}},
    {"movie-night", "Movie Night",
     "Set off five pieces of popcorn at once. Find the end of the longest chain.", PRIZE_ROSETTE,
     &BREAD_PIECES_PICTURE, CELL_POPCORN, .feat = {&BREAD_BLAST, .times = 5, .is_at_once = true}},
    {"crackers", "Crackers",
     "Break three crackers between two returns. Send toasted cheese along a row of them.",
     PRIZE_SILVER, &BREAD_PIECES_PICTURE, CELL_CRACKER,
     .feat = {&BREAD_CRUNCH, .times = 3, .since = &BREAD_RETURN}},
    {"shoo", "Shoo!", "Beat a boss. It keeps still while it marks its lanes, so hit it then.",
     PRIZE_ROSETTE, &RAIDERS[RAIDER_WASP].picture, 0, .feat = {.event = &BREAD_RAIDER_BEATEN}},
    {"not-a-crumb", "Not a Crumb",
     "Beat a boss with three stars, and never be struck. Step aside as you return the cheese.",
     PRIZE_GOLD, &RAIDERS[RAIDER_GULL].picture, 0,
     .feat = {&BREAD_RAIDER_BEATEN, .without = &BREAD_STRUCK, .stars = MAX_STARS}},
    {"tea-for-two", "Tea for Two", "Clear a layout with a friend. Each of you minds one half.",
     PRIZE_ROSETTE, &PICTURE_BAT, 0, .feat = {&BREAD_CLEAR, .players = 2}},
    {"regular", "Regular", "Win five Dailies. Each day of the week has its own twist.",
     PRIZE_SILVER, &BREAD_PIECES_PICTURE, CELL_SNAIL_RIGHT, .haul = {.dailies = 5}},
    {"last-bite", "The Last Bite",
     "Beat the Great Pepper, at the end of the map. Aim early, while it is still large.",
     PRIZE_GOLD, &RAIDERS[RAIDER_PEPPER].picture, 0, .haul = {.level = BREAD_LAYOUT_COUNT}},
};

const Trophies BREAD_TROPHIES = {TROPHIES, COUNT_OF(TROPHIES)};
