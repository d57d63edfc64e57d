/* What the tests of the Workshop's forms share: a level on the desk, and a keyboard to type on. */
#ifndef TESTS_APP_WORKBENCH_H
#define TESTS_APP_WORKBENCH_H

#include <stdlib.h>

#include "arcade.h"
#include "core/memory.h"

/* The level may have a flaw. */
static inline void put_on_desk(App *app, const char *game_id, const char *file)
{
    const Game *const game = catalog_find(game_id);
    void *const level = memory_new(1, game->level_format->size);
    Problem problem;
    if (!level_read_unfinished(game->level_format, text_of(file), level, &problem)) {
        fail_msg("line %d: %s", problem.line, problem.cause);
    }
    draft_open(&app->desk.draft, game, level);
    free(level);
}

static inline void clear_away(App *app)
{
    draft_close(&app->desk.draft);
    app_free(app);
}

static inline void type_text(App *app, const char *text)
{
    DeviceEvent event = {.kind = DEVICE_TEXT};
    text_copy(event.text, sizeof event.text, text);
    app_handle(app, event);
}

#endif
