#include "draw/picture.h"

const Picture PICTURE_BEAR = {"bears/plain", 8, 1, 64, 64};
const Picture PICTURE_EXPLOSION = {"effects/explosion", 3, 3, 128, 128};
const Picture PICTURE_STUFFING = {"effects/stuffing", 4, 1, 24, 24};
const Picture PICTURE_BUTTON = {"effects/button", 4, 1, 24, 24};
const Picture PICTURE_SPARKLE = {"effects/star", 4, 1, 24, 24};
const Picture PICTURE_SPARK = {"effects/spark", 4, 1, 24, 24};
const Picture PICTURE_GLOW = {"effects/glow", 1, 1, 128, 128};
const Picture PICTURE_PAW = {"ui/paw", 2, 1, 48, 48};
const Picture PICTURE_STAR = {"ui/star", 2, 1, 96, 96};
const Picture PICTURE_BAT = {"bread/bat", 2, 1, 128, 32};
const Picture PICTURE_CHEESE = {"bread/cheese", 2, 1, 28, 28};
const Picture PICTURE_TANGERINE = {"bread/tangerine", 4, 1, 48, 48};
