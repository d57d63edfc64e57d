/* What the tests of a Store share. Their results are all in a game that no build has. */
#ifndef SUPPORT_SAVING_H
#define SUPPORT_SAVING_H

#include "save/store.h"
#include "support/check.h"

/* Adds a result whose replay is "LEVEL SCORE", and returns that replay's hash. */
Hash saving_win(Store *store, int level, int score);

/* The best score on a level, or 0. Fails the test unless its replay is there and is its own. */
int saving_best(const Store *store, int level);

/* Fails the test unless just one notice is waiting, and it holds `words`. NULL expects none. */
void saving_expect_notice(Store *store, const char *words);

/* A TaskStarter whose one task waits for saving_run_task, as on a slow disk. */
void saving_hold_task(Task *task);
void saving_run_task(void);

#endif
