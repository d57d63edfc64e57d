/* Every screen. Each is one file in this folder. */
#ifndef APP_SCREENS_SCREENS_H
#define APP_SCREENS_SCREENS_H

#include "app/app.h"

extern const Screen PLAY_SCREEN;
extern const Screen PAUSE_SCREEN;
extern const Screen RESULTS_SCREEN;

#endif
