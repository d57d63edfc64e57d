#include "app/workshop/icons.h"

const Picture WORKSHOP_ICONS = {"ui/tools", 11, 2, 48, 48};
const Picture WORKSHOP_CARD = {"cards/workshop", 1, 1, 180, 180};
