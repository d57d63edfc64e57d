/* What Check's screen and its drawing share. */
#ifndef APP_WORKSHOP_EDITOR_CHECK_H
#define APP_WORKSHOP_EDITOR_CHECK_H

#include "app/navigation.h"
#include "app/workshop/editor/findings.h"

typedef struct {
    Playthrough run; /* the trial's */
    Trial trial;
    bool has_begun; /* which it never does with a flawed level */
    bool is_over;
    int over_ticks;
    Verdict verdict;
    Findings findings;
    bool has_proposal, is_proposal_new;

    Play show;
    uint32_t shown_try;
} Check;

void check_draw(const App *app, const Look *look, DrawList *list);

#endif
