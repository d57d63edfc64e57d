#include "app/workshop/desk.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

static TextBuffer committed_text(const Draft *draft)
{
    TextBuffer text = {0};
    level_write(draft->game->level_format, draft->steps[draft->step], &text);
    return text;
}

bool desk_open(Desk *desk, OpenPack *pack, int index, Problem *problem)
{
    const LevelFormat *const format = pack->game->level_format;
    void *const level = memory_new(1, format->size);
    const bool is_read =
        level_read_unfinished(format, open_pack_level(pack, index), level, problem);
    if (is_read) {
        *desk = (Desk){.pack = pack, .index = index};
        draft_open(&desk->draft, pack->game, level);
        text_append(&desk->as_typed, open_pack_level(pack, index));
        desk->as_opened = committed_text(&desk->draft);
        desk->as_kept = committed_text(&desk->draft);
    } else if (problem->line > 0) {
        problem->line += pack->pack.levels[index].first_line - 1;
    }
    free(level);
    return is_read;
}

bool desk_keep(Desk *desk, Problem *problem)
{
    if (desk->pack == NULL || desk->kept_commits == desk->draft.commits) {
        return true;
    }
    desk->kept_commits = desk->draft.commits;
    const TextBuffer text = committed_text(&desk->draft);
    const bool is_news = strcmp(text.bytes, desk->as_kept.bytes) != 0;
    const bool is_all_undone = strcmp(text.bytes, desk->as_opened.bytes) == 0;
    text_free(&desk->as_kept);
    desk->as_kept = text;
    return !is_news ||
           open_pack_set_level(desk->pack, desk->index,
                               text_in(is_all_undone ? &desk->as_typed : &text), problem);
}

void desk_close(Desk *desk)
{
    if (desk->pack != NULL) {
        /* only a pack at its size limit refuses, which an earlier edit has told of */
        Problem unused;
        draft_commit(&desk->draft);
        desk_keep(desk, &unused);
    }
    draft_close(&desk->draft);
    text_free(&desk->as_typed);
    text_free(&desk->as_opened);
    text_free(&desk->as_kept);
    *desk = (Desk){0};
}
