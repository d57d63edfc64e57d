#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>

void fuzz_require(bool holds, const char *requirement)
{
    if (!holds) {
        fprintf(stderr, "not true: %s\n", requirement);
        abort();
    }
}

void fuzz_check_refusal(Text file, const Problem *problem)
{
    fuzz_require(problem->cause[0] != '\0', "a refusal has a cause");
    fuzz_require(problem->line >= 0 && (size_t)problem->line <= file.size,
                 "its line is in the file");
}

void fuzz_draw(const Playthrough *run)
{
    Look look = {.blend = 0.5f, .move_name = "the mouse"};
    for (int i = 0; i < BUTTON_COUNT; i++) {
        look.button_names[i] = "Space";
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        look.players[i].device = "the mouse";
    }
    DrawList list = {0};
    draw_list_clear(&list);
    list.view = playthrough_view(run, look.blend);
    run->game->draw(run->state, run->stage.data, &look, &list);
    if (run->game->draw_panel != NULL) {
        list.view = view_whole_canvas();
        run->game->draw_panel(run->state, run->stage.data, &look, &list);
    }
    draw_list_free(&list);

    Xray xray = {.visible = view_whole_canvas().clip};
    run->game->xray(run->state, run->stage.data, &xray);
    xray_free(&xray);
}
