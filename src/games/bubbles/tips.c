#include "games/bubbles/tips.h"

#include "games/bubbles/draw.h"
#include "games/bubbles/rival.h"

static const Picture PICTURES = {"bubbles/tips", 6, 1, 92, 92};

/* C cannot copy one constant into another, so the tips that modes share are macros. */
#define AIM_TIP                                                                                   \
    {                                                                                             \
        &PICTURES, 0, "Aim and shoot",                                                            \
            "Aim with {move} and shoot with {action}. A shot that bounces scores double."         \
            "{by touch}Drag left or right anywhere, and let go to shoot. A bounce scores double." \
    }
#define MATCH_TIP                                                                 \
    {                                                                             \
        &PICTURES, 1, "Match three", "Three or more of a kind pop, for 100 each." \
    }
#define CUT_TIP                                                                             \
    {                                                                                       \
        &PICTURES, 2, "Cut them loose",                                                     \
            "Bubbles with nothing to hang from fall. Each scores more than the one before." \
    }
#define SWAP_TIP                                                                     \
    {                                                                                \
        &PICTURES, 3, "Swap",                                                        \
            "The next bubble waits in the dish. Swap it in with {second}, for free." \
    }
#define GUIDE_TIP                                                                                \
    {                                                                                            \
        &PICTURES, 0, "The guide",                                                               \
            "Dots show where a shot will go. Scores with the full guide are marked: shorten it " \
            "in Options."                                                                        \
    }
#define SEND_TIP                                                                               \
    {                                                                                          \
        &PICTURES, 5, "Send them across",                                                      \
            "Bubbles that you cut loose go to the other side. Wait too long and the launcher " \
            "fires by itself."                                                                 \
    }
#define ROUNDS_TIP                                                               \
    {                                                                            \
        &PICTURES, 4, "Best of three",                                           \
            "Clear your side, or push the other over the line, to take a round." \
    }

/* A bubble's frame is one less than its value. */
const Tip BUBBLES_TIPS[] = {
    AIM_TIP,
    MATCH_TIP,
    CUT_TIP,
    SWAP_TIP,
    {&PICTURES, 4, "Mind the ceiling",
     "It drops every few shots. One bubble over the line, and you lose."},
    GUIDE_TIP,
    {&BUBBLES_BUBBLE_PICTURE, BUBBLE_BOMB - 1, "Bomb",
     "A shot or a pop beside it blasts its neighbours. One bomb sets off the next."},
    {&BUBBLES_BUBBLE_PICTURE, BUBBLE_RAINBOW - 1, "Rainbow",
     "It counts as any colour, so it joins two patches into one."},
    {&BUBBLES_BUBBLE_PICTURE, FIRST_ICE - 1, "Ice",
     "Crack it with a shot or a pop beside it. Then it matches as usual."},
    {&BUBBLES_BUBBLE_PICTURE, BUBBLE_STONE - 1, "Stone",
     "It never pops. Cut it loose; one that hangs from the ceiling may stay."},
    {&BUBBLES_BUBBLE_PICTURE, BUBBLE_PAINT - 1, "Paint pot",
     "It takes the colour that hits it, and splashes that on its neighbours."},
    {&BUBBLES_BUBBLE_PICTURE, BUBBLE_BALLOON - 1, "Balloon",
     "It holds up all that hangs from it. Any shot beside it bursts it."},
    {&BUBBLES_BUBBLE_PICTURE, BUBBLE_PEG - 1, "Peg",
     "Shots bounce off it, and nothing sticks to it. It need not be cleared."},
    {&PICTURES, 3, "Counted shots",
     "Some boards give you only so many bubbles. Plan before you fire."},
    {&PICTURES, 1, "Save your shots",
     "Clear in fewer shots for a bigger bonus. Once you are down to one star, shots score far "
     "less."},
    {&BUBBLES_BEAR_PICTURES[0], MOOD_CHEERING, "The Daily",
     "A new board each day, with the weekday's special. Its bubbles come in an order that can "
     "win."},
    SEND_TIP,
};

const Tip BUBBLES_STAR_TIP = {&PICTURE_STAR, 1, "Three stars",
                              "Clear a board for one star. Fewer shots earn two or three."};

const Tip BUBBLES_ENDLESS_TIPS[] = {
    AIM_TIP,
    MATCH_TIP,
    CUT_TIP,
    SWAP_TIP,
    {&PICTURES, 4, "Rows keep coming",
     "They come sooner, and in more colours. One bubble over the line ends the game."},
    GUIDE_TIP,
};

const Tip BUBBLES_VERSUS_TIPS[] = {
    AIM_TIP,
    MATCH_TIP,
    SWAP_TIP,
    SEND_TIP,
    ROUNDS_TIP,
    {&BUBBLES_BEAR_PICTURES[0], MOOD_CHEERING, "A fair start",
     "Both sides get the same board, and nothing moves until both players are ready."},
};

const Tip BUBBLES_RIVAL_TIPS[] = {
    AIM_TIP,
    MATCH_TIP,
    SWAP_TIP,
    SEND_TIP,
    ROUNDS_TIP,
    {&RIVAL_PICTURES[RIVAL_DUCHESS], MOOD_IDLE, "Know your rival",
     "Each plays its own way. On the Ladder, win without dropping a round for three stars."},
};
