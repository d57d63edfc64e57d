#include "edit/draft.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "edit/flaw_words.h"

static size_t level_size(const Draft *draft)
{
    return draft->game->level_format->size;
}

void *draft_copy_level(const Draft *draft)
{
    return memcpy(memory_new(1, level_size(draft)), draft->level, level_size(draft));
}

static bool is_committed(const Draft *draft)
{
    return memcmp(draft->level, draft->steps[draft->step], level_size(draft)) == 0;
}

static void look_for_flaw(Draft *draft)
{
    const Game *const game = draft->game;
    memcpy(draft->settled, draft->level, level_size(draft));
    draft->flaw = (Flaw){0};
    draft->is_playable = level_check(game->level_format, draft->level, &draft->flaw);
    draft->mark_count = 0;
    if (!draft->is_playable) {
        flaw_use_labels(&draft->flaw, game, draft->level);
        draft->mark_count =
            game->kit->locate(draft->level, &draft->flaw, draft->marks, MAX_FLAW_MARKS);
    }
    if (draft->mark_count > 0 && draft->flaw.when_marked != NULL) {
        problem_set(&draft->flaw.problem, 0, "%s", draft->flaw.when_marked);
    }
}

void draft_open(Draft *draft, const Game *game, const void *level)
{
    *draft = (Draft){.game = game, .level = memory_new(1, game->level_format->size)};
    if (level != NULL) {
        memcpy(draft->level, level, level_size(draft));
    } else {
        level_clear(game->level_format, draft->level);
        game->kit->begin(draft->level);
    }
    draft->settled = draft_copy_level(draft);
    draft_settle(draft);
    draft->steps[draft->step_count++] = draft_copy_level(draft);
}

static void forget_steps_from(Draft *draft, int first)
{
    while (draft->step_count > first) {
        free(draft->steps[--draft->step_count]);
    }
}

void draft_close(Draft *draft)
{
    forget_steps_from(draft, 0);
    free(draft->level);
    free(draft->settled);
    *draft = (Draft){0};
}

void draft_write_blank(const Game *game, const char *name, TextBuffer *text)
{
    Draft draft;
    draft_open(&draft, game, NULL);
    LevelHead *const head = draft.level;
    if (name != NULL) {
        text_copy(head->name, sizeof head->name, name);
    }
    level_write(game->level_format, draft.level, text);
    draft_close(&draft);
}

void draft_settle(Draft *draft)
{
    if (draft->game->kit->follow != NULL) {
        draft->game->kit->follow(draft->level, draft->settled);
    }
    if (draft->game->kit->settle != NULL) {
        draft->game->kit->settle(draft->level);
    }
    look_for_flaw(draft);
}

/* The level as it was opened is the one most worth going back to, so it stays. */
static void forget_oldest_edit(Draft *draft)
{
    free(draft->steps[1]);
    draft->step_count--;
    for (int i = 1; i < draft->step_count; i++) {
        draft->steps[i] = draft->steps[i + 1];
    }
}

bool draft_commit(Draft *draft)
{
    if (is_committed(draft)) {
        return false;
    }
    forget_steps_from(draft, draft->step + 1);
    if (draft->step_count > MAX_UNDO_STEPS) {
        forget_oldest_edit(draft);
    }
    draft->commits++;
    draft->step = draft->step_count++;
    draft->steps[draft->step] = draft_copy_level(draft);
    return true;
}

void draft_revert(Draft *draft)
{
    if (!is_committed(draft)) {
        memcpy(draft->level, draft->steps[draft->step], level_size(draft));
        look_for_flaw(draft);
    }
}

bool draft_can_undo(const Draft *draft)
{
    return draft->step > 0;
}

bool draft_can_redo(const Draft *draft)
{
    return draft->step + 1 < draft->step_count;
}

static void go_through_steps(Draft *draft, int direction)
{
    draft_commit(draft);
    draft->step = clamp_int(draft->step + direction, 0, draft->step_count - 1);
    draft->commits++;
    draft_revert(draft);
}

void draft_undo(Draft *draft)
{
    go_through_steps(draft, -1);
}

void draft_redo(Draft *draft)
{
    go_through_steps(draft, 1);
}
