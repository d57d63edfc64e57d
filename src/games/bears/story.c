#include "games/bears/story.h"

#include "core/array.h"
#include "games/bears/boss_kinds.h"
#include "games/bears/draw.h"

/* The order of DECORS. */
enum {
    NURSERY,
    PLAYROOM,
    BATHROOM,
    ATTIC,
    TREEHOUSE,
    ROOFTOP
};

static const Picture HOUSE_AT_NIGHT = {"tales/night", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT};
static const Picture HOUSE_AT_DAWN = {"tales/dawn", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT};
static const Picture BEARS_IN_BED = {"tales/bed", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT};

static const Illustration NURSERY_TALE[] = {
    {&HOUSE_AT_NIGHT,
     .text = "Every night the Sandman sprinkles sleeping dust over the house. Tonight, in the "
             "dark, he picked up the wrong bag. It was waking dust.",
     .figures = {{&BOSS_KINDS[BOSS_SANDMAN].picture, BOSS_FACE_IDLE, {290, 230}, 290, -8}},
     .is_dusty = true},
    {&DECORS[NURSERY].backdrop,
     .text = "Now every bear is wide awake, and bouncing off the walls! Only a good burst shakes "
             "the dust out. Don't worry: they are all sewn up again by morning.",
     .figures = {{&BEAR_KINDS[BEAR_PLAIN].picture, FACE_CHEERING, {250, 370}, 150, -14},
                 {&BEAR_KINDS[BEAR_PLAIN].picture, FACE_BUMPED, {440, 220}, 130, 20},
                 {&BEAR_KINDS[BEAR_BIG].picture, FACE_CHEERING, {650, 350}, 240, 4},
                 {&BEAR_KINDS[BEAR_PLAIN].picture, FACE_HAPPY, {880, 210}, 130, -22},
                 {&BEAR_KINDS[BEAR_PLAIN].picture, FACE_CHEERING, {1040, 380}, 150, 12}},
     .is_dusty = true},
    {&DECORS[NURSERY].backdrop,
     .text = "Take the honey, and round them up before the house wakes. And mind Jack-in-the-box: "
             "it was he who sprang the toy chest open.",
     .figures = {{&BOSS_KINDS[BOSS_JACK].picture, BOSS_FACE_WARNING, {880, 310}, 330, 0},
                 {&BEARS_POT_PICTURE, 0, {400, 400}, 150, 0},
                 {&BEAR_KINDS[BEAR_PLAIN].picture, FACE_HUNGRY, {230, 340}, 140, 10},
                 {&BEAR_KINDS[BEAR_PLAIN].picture, FACE_HUNGRY, {540, 270}, 130, -10}}},
};

static const Illustration PLAYROOM_TALE[] = {
    {&DECORS[NURSERY].backdrop,
     .text = "Jack is back in his box. But a trail of glittering paw prints leads under the door, "
             "and down the hall...",
     .figures = {{&BOSS_KINDS[BOSS_JACK].picture, BOSS_FACE_BEATEN, {300, 320}, 300, 0},
                 {&BEAR_KINDS[BEAR_PLAIN].picture, FACE_STEP_LEFT, {700, 390}, 130, 6},
                 {&BEAR_KINDS[BEAR_PLAIN].picture, FACE_STEP_RIGHT, {880, 320}, 120, 8},
                 {&BEAR_KINDS[BEAR_PLAIN].picture, FACE_STEP_LEFT, {1050, 260}, 110, 10}}},
    {&DECORS[PLAYROOM].backdrop,
     .text = "The dust has got into the Tin Robot's clockwork. He has been winding up bears all "
             "night, and now he is drilling them into an army.",
     .figures = {{&BOSS_KINDS[BOSS_ROBOT].picture, BOSS_FACE_WARNING, {640, 300}, 330, 0},
                 {&BEAR_KINDS[BEAR_KNIGHT].picture, FACE_STEP_LEFT, {180, 390}, 150, 0},
                 {&BEAR_KINDS[BEAR_KNIGHT].picture, FACE_STEP_RIGHT, {360, 390}, 150, 0},
                 {&BEAR_KINDS[BEAR_ROCKET].picture, FACE_HAPPY, {920, 390}, 150, 0},
                 {&BEAR_KINDS[BEAR_KNIGHT].picture, FACE_STEP_LEFT, {1100, 390}, 150, 0}},
     .is_dusty = true},
};

static const Illustration BATHROOM_TALE[] = {
    {&DECORS[PLAYROOM].backdrop,
     .text = "The robot has run down at last. His army deserts, and runs off to hide where no bear "
             "ever goes willingly: the bath.",
     .figures = {{&BOSS_KINDS[BOSS_ROBOT].picture, BOSS_FACE_BEATEN, {300, 320}, 300, 0},
                 {&BEAR_KINDS[BEAR_KNIGHT].picture, FACE_ALARMED, {740, 370}, 140, 14},
                 {&BEAR_KINDS[BEAR_SHY].picture, FACE_ALARMED, {980, 280}, 140, 18}}},
    {&DECORS[BATHROOM].backdrop,
     .text = "Admiral Duck has swallowed a beakful of dust, and signed them all on as crew. "
             "'Nobody sleeps on my watch!' he quacks.",
     .figures = {{&BOSS_KINDS[BOSS_ADMIRAL].picture, BOSS_FACE_WARNING, {640, 300}, 330, 0},
                 {&BEAR_KINDS[BEAR_SHY].picture, FACE_ALARMED, {220, 370}, 150, -10},
                 {&BEAR_KINDS[BEAR_PLAIN].picture, FACE_BUMPED, {380, 220}, 120, 14},
                 {&BEAR_KINDS[BEAR_NESTING].picture, FACE_HAPPY, {920, 230}, 130, -12},
                 {&BEAR_KINDS[BEAR_PLAIN].picture, FACE_CHEERING, {1070, 380}, 150, 10}},
     .is_dusty = true},
};

static const Illustration ATTIC_TALE[] = {
    {&DECORS[BATHROOM].backdrop,
     .text = "The Admiral strikes his flag. 'It came through the ceiling,' he sniffs. And so it "
             "does, still: a thin, bright trickle from the attic.",
     .figures = {{&BOSS_KINDS[BOSS_ADMIRAL].picture, BOSS_FACE_BEATEN, {400, 320}, 300, 0},
                 {&BEAR_KINDS[BEAR_PLAIN].picture, FACE_ALARMED, {800, 380}, 150, -8},
                 {&BEAR_KINDS[BEAR_CUB].picture, FACE_HAPPY, {980, 400}, 120, -8}},
     .is_dusty = true},
    {&DECORS[ATTIC].backdrop,
     .text = "Up here, all dust belongs to the Dust Bunny King, and he has never had any that "
             "sparkled. He has woken even the oldest bears to admire it.",
     .figures = {{&BOSS_KINDS[BOSS_KING].picture, BOSS_FACE_IDLE, {640, 300}, 330, 0},
                 {&BEAR_KINDS[BEAR_GRUMP].picture, FACE_HAPPY, {250, 370}, 160, -6},
                 {&BEAR_KINDS[BEAR_SLEEPY].picture, FACE_HAPPY, {1020, 380}, 160, 8},
                 {&BEAR_KINDS[BEAR_CUB].picture, FACE_CHEERING, {900, 210}, 110, 14}},
     .is_dusty = true},
};

static const Illustration TREEHOUSE_TALE[] = {
    {&DECORS[ATTIC].backdrop,
     .text = "The King gives one royal sneeze. Out of the window goes the dust, with the bears "
             "after it, right into the old oak.",
     .figures = {{&BOSS_KINDS[BOSS_KING].picture, BOSS_FACE_HURT, {300, 320}, 300, -10},
                 {&BEAR_KINDS[BEAR_PLAIN].picture, FACE_BUMPED, {690, 350}, 140, 40},
                 {&BEAR_KINDS[BEAR_GRUMP].picture, FACE_BUMPED, {880, 250}, 125, 100},
                 {&BEAR_KINDS[BEAR_ROCKET].picture, FACE_CHEERING, {1080, 190}, 110, 30}},
     .is_dusty = true},
    {&DECORS[TREEHOUSE].backdrop,
     .text = "The Night Owl has always wanted someone to stay up with. Now she has a treeful, and "
             "she will not say who-o-o is up on the roof.",
     .figures = {{&BOSS_KINDS[BOSS_OWL].picture, BOSS_FACE_IDLE, {640, 300}, 330, 0},
                 {&BEAR_KINDS[BEAR_PLAIN].picture, FACE_CHEERING, {210, 380}, 150, -10},
                 {&BEAR_KINDS[BEAR_NESTING].picture, FACE_CHEERING, {380, 230}, 125, 10},
                 {&BEAR_KINDS[BEAR_SHY].picture, FACE_HAPPY, {910, 230}, 125, -10},
                 {&BEAR_KINDS[BEAR_BIG].picture, FACE_CHEERING, {1060, 380}, 190, 8}}},
};

static const Illustration ROOFTOP_TALE[] = {
    {&HOUSE_AT_NIGHT,
     .text = "The Owl yawns, and points a wing. There he is, among the chimneys. The Sandman can't "
             "think why nobody is asleep, so he is pouring on more.",
     .figures = {{&BOSS_KINDS[BOSS_OWL].picture, BOSS_FACE_BEATEN, {1090, 330}, 190, 0},
                 {&BOSS_KINDS[BOSS_SANDMAN].picture, BOSS_FACE_WARNING, {330, 220}, 280, -6}},
     .is_dusty = true},
    {&DECORS[ROOFTOP].backdrop,
     .text = "He has too much dust in his ears to hear you, and it is nearly dawn. Clear the roof, "
             "and knock that bag out of his hands!",
     .figures = {{&BOSS_KINDS[BOSS_SANDMAN].picture, BOSS_FACE_WARNING, {640, 300}, 350, 0},
                 {&BEAR_KINDS[BEAR_KNIGHT].picture, FACE_CHEERING, {200, 380}, 150, -10},
                 {&BEAR_KINDS[BEAR_ROCKET].picture, FACE_CHEERING, {370, 220}, 125, -24},
                 {&BEAR_KINDS[BEAR_GRUMP].picture, FACE_ALARMED, {930, 230}, 125, 14},
                 {&BEAR_KINDS[BEAR_BIG].picture, FACE_BUMPED, {1070, 380}, 190, 8}},
     .is_dusty = true},
};

static const Illustration ENDING_TALE[] = {
    {&DECORS[ROOFTOP].backdrop,
     .text = "Down goes the bag. The Sandman rubs his eyes, and reads the label. 'Oh dear,' he "
             "says. 'Oh dear, oh dear. I do beg your pardon.'",
     .figures = {{&BOSS_KINDS[BOSS_SANDMAN].picture, BOSS_FACE_BEATEN, {640, 300}, 350, 0},
                 {&BEAR_KINDS[BEAR_PLAIN].picture, FACE_CHEERING, {230, 370}, 150, -10},
                 {&BEAR_KINDS[BEAR_CUB].picture, FACE_CHEERING, {390, 400}, 120, 8},
                 {&BEAR_KINDS[BEAR_KNIGHT].picture, FACE_CHEERING, {900, 390}, 140, -8},
                 {&BEAR_KINDS[BEAR_SHY].picture, FACE_CHEERING, {1070, 360}, 150, 10}}},
    {&HOUSE_AT_NIGHT,
     .text = "He finds the right bag, and checks it twice. Soft and slow, it falls on the oak and "
             "the attic, the bath, the playroom and the nursery.",
     .figures = {{&BOSS_KINDS[BOSS_SANDMAN].picture, BOSS_FACE_IDLE, {290, 230}, 290, -8},
                 {&BOSS_KINDS[BOSS_OWL].picture, BOSS_FACE_BEATEN, {1090, 330}, 190, 0}},
     .is_dusty = true},
    {&BEARS_IN_BED, .text = "You sew up the last seam, and tuck in the last bear. There is just "
                            "enough honey left for breakfast."},
    {&HOUSE_AT_DAWN, .text = "When the sun comes up, every toy is where it should be. Nobody ever "
                             "finds out why they are all so sticky."},
};

const Chapter BEARS_CHAPTERS[ROOM_COUNT] = {
    {"The Nursery", .first = 1, .last = 8, .boss = 49, .bonus = 54, .bonus_stars = 16,
     .boss_picture = &BOSS_KINDS[BOSS_JACK].picture,
     .tale = {NURSERY_TALE, COUNT_OF(NURSERY_TALE), .number = 0}},
    {"The Playroom", .first = 9, .last = 16, .boss = 50, .bonus = 55, .bonus_stars = 36,
     .boss_picture = &BOSS_KINDS[BOSS_ROBOT].picture,
     .tale = {PLAYROOM_TALE, COUNT_OF(PLAYROOM_TALE), .number = 1}},
    {"The Bathroom", .first = 17, .last = 24, .boss = 51, .bonus = 56, .bonus_stars = 58,
     .boss_picture = &BOSS_KINDS[BOSS_ADMIRAL].picture,
     .tale = {BATHROOM_TALE, COUNT_OF(BATHROOM_TALE), .number = 2}},
    {"The Attic", .first = 25, .last = 32, .boss = 52, .bonus = 57, .bonus_stars = 82,
     .boss_picture = &BOSS_KINDS[BOSS_KING].picture,
     .tale = {ATTIC_TALE, COUNT_OF(ATTIC_TALE), .number = 3}},
    {"The Treehouse", .first = 33, .last = 40, .boss = 53, .bonus = 58, .bonus_stars = 106,
     .boss_picture = &BOSS_KINDS[BOSS_OWL].picture,
     .tale = {TREEHOUSE_TALE, COUNT_OF(TREEHOUSE_TALE), .number = 4}},
    {"The Rooftop", .first = 41, .last = 48, .boss = 60, .bonus = 59, .bonus_stars = 130,
     .boss_picture = &BOSS_KINDS[BOSS_SANDMAN].picture,
     .tale = {ROOFTOP_TALE, COUNT_OF(ROOFTOP_TALE), .number = 5}},
};

static const Role CAST[] = {
    {&BEAR_KINDS[BEAR_PLAIN].picture, "The bears, as themselves"},
    {&BOSS_KINDS[BOSS_JACK].picture, "Jack-in-the-box"},
    {&BOSS_KINDS[BOSS_ROBOT].picture, "The Tin Robot"},
    {&BOSS_KINDS[BOSS_ADMIRAL].picture, "Admiral Duck"},
    {&BOSS_KINDS[BOSS_KING].picture, "The Dust Bunny King"},
    {&BOSS_KINDS[BOSS_OWL].picture, "The Night Owl"},
    {&BOSS_KINDS[BOSS_SANDMAN].picture, "The Sandman"},
    {&PICTURE_PAW, "And you, as the paw"},
};

const Ending BEARS_ENDING = {.tale = {ENDING_TALE, .scene_count = COUNT_OF(ENDING_TALE)},
                             .credits_backdrop = &HOUSE_AT_DAWN,
                             .cast = CAST,
                             .cast_count = COUNT_OF(CAST)};
