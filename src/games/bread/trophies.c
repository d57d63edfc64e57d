#include "games/bread/trophies.h"

#include "core/array.h"
#include "games/bread/cues.h"
#include "games/bread/draw.h"
#include "games/bread/draw_pieces.h"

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
};

const Trophies BREAD_TROPHIES = {TROPHIES, COUNT_OF(TROPHIES)};
