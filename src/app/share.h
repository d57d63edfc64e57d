/* A Daily's result as one line of text, to copy and send to a friend. */
#ifndef APP_SHARE_H
#define APP_SHARE_H

#include "app/shared.h"

typedef struct {
    const Game *game;
    const Mode *mode;
    Date day;
    int stars, score;
} DailyResult;

/* How long the streak was once this day was won. 0 if the day is part of none. */
int share_streak_on(const Progress *progress, RecordPlace place, Date day);

/* Puts it on the clipboard, and says so. */
void share_result(App *app, DailyResult result);

#endif
