/* Catches an answer that crashes, loops or exits, and notes in the trial why and where. */
#ifndef CHECKER_FAULTS_H
#define CHECKER_FAULTS_H

#include "checker/trial.h"

/* `library` is the compiled answer's path, as given to dlopen. A fault ends the process. */
void faults_watch(Trial *trial, const char *library, int seconds);

#endif
