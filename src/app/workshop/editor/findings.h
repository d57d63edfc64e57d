/* Puts what a trial found into an author's words. */
#ifndef APP_WORKSHOP_EDITOR_FINDINGS_H
#define APP_WORKSHOP_EDITOR_FINDINGS_H

#include "sim/trial.h"

enum {
    FINDING_SIZE = 160
};

typedef struct {
    char text[FINDING_SIZE];
    bool is_worrying;
} Finding;

typedef struct {
    const char *headline; /* how hard it is, in a word or two */
    Finding skilled, blind, idle;
} Findings;

/* For a trial that is over. */
Findings findings_of(const Trial *trial);

#endif
