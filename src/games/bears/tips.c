#include "games/bears/tips.h"

#include "games/bears/draw.h"

const Tip BEARS_TIPS[BEARS_TIP_COUNT] = {
    {&PICTURE_PAW, 0, "Choose a spot",
     "Move the paw with {move}. Look for where the bears will gather."},
    {&BEARS_POT_PICTURE, 0, "Hold to lure",
     "Hold {action} to set down honey. Bears inside the dots come for it, for two seconds."},
    {&PICTURE_BEAR, FACE_ALARMED, "Let go to light",
     "The bear nearest the pot is lit. It bursts on the first bear it touches."},
    {&PICTURE_EXPLOSION, 3, "Make a chain",
     "Any bear that a blast touches bursts too. Each scores 10 more than the last."},
    {&PICTURE_BEAR, FACE_CHEERING, "Earn a pot back",
     "You have only a few pots, but a chain of 15 earns one more."},
    {&PICTURE_STAR, 1, "Meet the quota",
     "The quota wins one star, and bigger catches two or three. Then {second} finishes early."},
};
