#include "games/invaders/campaign.h"

#include "core/array.h"
#include "games/invaders/draw.h"
#include "games/invaders/draw_gunners.h"
#include "games/invaders/giant_kinds.h"
#include "games/invaders/kinds.h"

/* Places in INVADERS_ROOMS. */
enum {
    BEDROOM = 0,
    UNDER_THE_BED = CLASSIC_BACKDROPS,
    BATHTUB,
    THEATRE,
    RAILWAY,
    MOBILE,
};

static const Illustration UNDER_THE_BED_TALE[] = {
    {&INVADERS_ROOMS[BEDROOM],
     .text = "Tick, tick, tick. Somebody has taken the big brass key from the toy chest, and wound "
             "up every toy in the house. Much, much too tight.",
     .figures = {{&TOY_KINDS[TOY_ROBOT].picture, 0, {320, 380}, 130, -10},
                 {&TOY_KINDS[TOY_MOUSE].picture, 0, {480, 230}, 120, 12},
                 {&TOY_KINDS[TOY_BOMB].picture, 0, {640, 390}, 130, -6},
                 {&TOY_KINDS[TOY_DUCK].picture, 0, {800, 230}, 120, -12},
                 {&TOY_KINDS[TOY_ROBOT].picture, 1, {960, 380}, 130, 10}}},
    {&INVADERS_ROOMS[UNDER_THE_BED],
     .text =
         "One good pop with a cork lets a spring down. So two bears put on their best hats, and "
         "follow the ticking under the bed, where something large is rustling.",
     .figures = {{&GIANT_KINDS[GIANT_BUNNY].picture, 0, {790, 270}, 240, 4},
                 {&INVADERS_FRIEND_PICTURE, POSE_STEP_LEFT, {300, 420}, 160, 0},
                 {&INVADERS_BEAR_PICTURE, POSE_STEP_RIGHT, {450, 420}, 160, 0}}},
};

static const Illustration BATHTUB_TALE[] = {
    {&INVADERS_ROOMS[UNDER_THE_BED],
     .text = "'I only had one turn of it,' sniffs the Dust Bunny. 'Then a long, wet arm took it "
             "away.' A line of puddles leads to the bathroom.",
     .figures = {{&GIANT_KINDS[GIANT_BUNNY].picture, 0, {450, 370}, 210, -14},
                 {&INVADERS_BEAR_PICTURE, POSE_STEP_LEFT, {800, 420}, 160, 0},
                 {&INVADERS_FRIEND_PICTURE, POSE_STEP_RIGHT, {960, 420}, 160, 0}}},
    {&INVADERS_ROOMS[BATHTUB],
     .text = "Captain Suds has wound up his whole fleet, and posted knights at the plughole. Bears "
             "take three days to dry, but in they go.",
     .figures = {{&GIANT_KINDS[GIANT_OCTOPUS].picture, 0, {640, 230}, 270, 0},
                 {&TOY_KINDS[TOY_KNIGHT].picture, 0, {320, 420}, 120, -6},
                 {&TOY_KINDS[TOY_FROG].picture, 0, {530, 440}, 110, 0},
                 {&TOY_KINDS[TOY_DUCK].picture, 0, {750, 440}, 110, 0},
                 {&TOY_KINDS[TOY_KNIGHT].picture, 0, {960, 420}, 120, 6}}},
};

static const Illustration THEATRE_TALE[] = {
    {&INVADERS_ROOMS[BATHTUB],
     .text = "The Captain turns out all eight of his pockets. No key: only a soggy ticket. 'I "
             "swapped it,' he bubbles, 'for a seat in the front row.'",
     .figures = {{&GIANT_KINDS[GIANT_OCTOPUS].picture, 0, {790, 300}, 230, 16},
                 {&INVADERS_BEAR_PICTURE, POSE_CHEERING, {310, 400}, 160, -8},
                 {&INVADERS_FRIEND_PICTURE, POSE_IDLE, {470, 420}, 160, 0}}},
    {&INVADERS_ROOMS[THEATRE],
     .text = "The Puppet Dragon has lost to the knight in every show for years. Tonight he has "
             "changed the ending, and he needs two bears to play the losers.",
     .figures = {{&GIANT_KINDS[GIANT_DRAGON].picture, 0, {640, 260}, 300, 0},
                 {&TOY_KINDS[TOY_JACK].picture, 0, {330, 430}, 130, -8},
                 {&TOY_KINDS[TOY_TINKER].picture, 0, {950, 430}, 130, 8}}},
};

static const Illustration RAILWAY_TALE[] = {
    {&INVADERS_ROOMS[THEATRE],
     .text = "The Dragon falls so beautifully that he gets three curtain calls. 'The key? Only "
             "borrowed, darlings. I sent it back by the night mail.'",
     .figures = {{&GIANT_KINDS[GIANT_DRAGON].picture, 0, {640, 290}, 240, -18},
                 {&INVADERS_BEAR_PICTURE, POSE_CHEERING, {310, 420}, 160, -6},
                 {&INVADERS_FRIEND_PICTURE, POSE_CHEERING, {970, 420}, 160, 6}},
     .is_dusty = true},
    {&INVADERS_ROOMS[RAILWAY],
     .text = "The Night Express has never once been late, and tin soldiers guard every truck. He "
             "does not stop for bears. He will have to be stopped.",
     .figures = {{&GIANT_KINDS[GIANT_ENGINE].picture, 0, {640, 240}, 280, 0},
                 {&TOY_KINDS[TOY_SOLDIER].picture, 0, {290, 440}, 130, 0},
                 {&TOY_KINDS[TOY_SOLDIER].picture, 1, {420, 440}, 130, 0},
                 {&TOY_KINDS[TOY_SOLDIER].picture, 0, {860, 440}, 130, 0},
                 {&TOY_KINDS[TOY_SOLDIER].picture, 1, {990, 440}, 130, 0}}},
};

static const Illustration MOBILE_TALE[] = {
    {&INVADERS_ROOMS[RAILWAY],
     .text = "'Delivered already,' puffs the Express. 'End of the line, and straight up.' High "
             "over the old cot, something is beginning to turn.",
     .figures = {{&GIANT_KINDS[GIANT_ENGINE].picture, 0, {460, 370}, 220, -10},
                 {&INVADERS_BEAR_PICTURE, POSE_IDLE, {820, 420}, 160, -10},
                 {&INVADERS_FRIEND_PICTURE, POSE_IDLE, {970, 420}, 160, -10}}},
    {&INVADERS_ROOMS[MOBILE],
     .text = "Nobody has wound the Man in the Moon since the baby grew up. So he took the key "
             "himself. 'If I can't have a bedtime,' he booms, 'then nobody shall!'",
     .figures = {{&GIANT_KINDS[GIANT_MOON].picture, 0, {640, 260}, 310, 0},
                 {&TOY_KINDS[TOY_TOP].picture, 0, {290, 440}, 120, -12},
                 {&TOY_KINDS[TOY_TOP].picture, 1, {990, 440}, 120, 12}},
     .is_dusty = true},
};

static const Illustration ENDING_TALE[] = {
    {&INVADERS_ROOMS[MOBILE],
     .text = "Down tinkles the key. 'I only wanted somebody to come up and listen,' says the Moon, "
             "in a very small voice. 'I know a lovely tune.'",
     .figures = {{&GIANT_KINDS[GIANT_MOON].picture, 0, {640, 270}, 200, 20},
                 {&INVADERS_BEAR_PICTURE, POSE_IDLE, {340, 420}, 160, 0},
                 {&INVADERS_FRIEND_PICTURE, POSE_IDLE, {940, 420}, 160, 0}}},
    {&INVADERS_ROOMS[MOBILE],
     .text = "The bears glue him together, and give him three gentle turns. It is a lovely tune. "
             "All over the house, the ticking slows, and stops.",
     .figures = {{&TOY_KINDS[TOY_ROBOT].picture, 0, {300, 450}, 110, -80},
                 {&TOY_KINDS[TOY_TINKER].picture, 4, {470, 440}, 120, -8},
                 {&TOY_KINDS[TOY_JACK].picture, 2, {640, 440}, 120, 0},
                 {&TOY_KINDS[TOY_TOP].picture, 2, {810, 440}, 120, 0},
                 {&TOY_KINDS[TOY_SOLDIER].picture, 0, {980, 450}, 120, 80}},
     .is_dusty = true},
    {&INVADERS_ROOMS[BEDROOM],
     .text = "Now the key lives under a paper hat. And every night, last thing, two bears climb up "
             "and wind the Moon. Not too tight.",
     .figures = {{&INVADERS_BEAR_PICTURE, POSE_CHEERING, {530, 380}, 190, -6},
                 {&INVADERS_FRIEND_PICTURE, POSE_CHEERING, {750, 380}, 190, 6}}},
};

/* The tales' numbers follow on from those of Bumper Bears' Story. */
const Chapter INVADERS_CHAPTERS[CAMPAIGN_CHAPTERS] = {
    {"Under the Bed", .first = 1, .last = 5, .boss = 6,
     .boss_picture = &GIANT_KINDS[GIANT_BUNNY].picture,
     .tale = {UNDER_THE_BED_TALE, COUNT_OF(UNDER_THE_BED_TALE), .number = 6}},
    {"The Bathtub", .first = 7, .last = 11, .boss = 12,
     .boss_picture = &GIANT_KINDS[GIANT_OCTOPUS].picture,
     .tale = {BATHTUB_TALE, COUNT_OF(BATHTUB_TALE), .number = 7}},
    {"The Toy Theatre", .first = 13, .last = 17, .boss = 18,
     .boss_picture = &GIANT_KINDS[GIANT_DRAGON].picture,
     .tale = {THEATRE_TALE, COUNT_OF(THEATRE_TALE), .number = 8}},
    {"The Railway", .first = 19, .last = 23, .boss = 24,
     .boss_picture = &GIANT_KINDS[GIANT_ENGINE].picture,
     .tale = {RAILWAY_TALE, COUNT_OF(RAILWAY_TALE), .number = 9}},
    {"The Moon Mobile", .first = 25, .last = 29, .boss = 30,
     .boss_picture = &GIANT_KINDS[GIANT_MOON].picture,
     .tale = {MOBILE_TALE, COUNT_OF(MOBILE_TALE), .number = 10}},
};

static const Role CAST[] = {
    {&TOY_KINDS[TOY_ROBOT].picture, "The toys, as themselves"},
    {&GIANT_KINDS[GIANT_BUNNY].picture, "The Dust Bunny"},
    {&GIANT_KINDS[GIANT_OCTOPUS].picture, "Captain Suds"},
    {&GIANT_KINDS[GIANT_DRAGON].picture, "The Puppet Dragon"},
    {&GIANT_KINDS[GIANT_ENGINE].picture, "The Night Express"},
    {&GIANT_KINDS[GIANT_MOON].picture, "The Man in the Moon"},
    {&INVADERS_FRIEND_PICTURE, "A friend in need"},
    {&INVADERS_BEAR_PICTURE, "And you, in the paper hat"},
};

const Ending INVADERS_ENDING = {.tale = {ENDING_TALE, .scene_count = COUNT_OF(ENDING_TALE)},
                                .credits_backdrop = &INVADERS_ROOMS[MOBILE],
                                .cast = CAST,
                                .cast_count = COUNT_OF(CAST)};
