#include "support/saving.h"

#include <stdio.h>
#include <string.h>

static Task *held_task;

void saving_hold_task(Task *task)
{
    assert_null(held_task);
    held_task = task;
}

void saving_run_task(void)
{
    assert_non_null(held_task);
    held_task->run(held_task->data);
    held_task->is_done = true;
    held_task = NULL;
}

Hash saving_win(Store *store, int level, int score)
{
    Record record = {.game = "kites", .mode = "story", .level = level, .stars = 1, .score = score};
    char replay[32];
    snprintf(replay, sizeof replay, "%d %d", level, score);
    store_add_result(store, &record, text_of(replay));
    return record.replay;
}

int saving_best(const Store *store, int level)
{
    const Record *const best =
        progress_level(&store->progress, (RecordPlace){"kites", "story", ""}, level);
    if (best == NULL) {
        return 0;
    }
    char expected[32];
    snprintf(expected, sizeof expected, "%d %d", level, best->score);
    TextBuffer replay = {0};
    Problem problem;
    assert_true(store_read_replay(store, best->replay, &replay, &problem));
    assert_string_equal(replay.bytes, expected);
    text_free(&replay);
    return best->score;
}

void saving_expect_notice(Store *store, const char *words)
{
    Problem notice = {0};
    if (words != NULL && !(store_take_notice(store, &notice) && strstr(notice.cause, words))) {
        fail_msg("expected '%s' in the notice '%s'", words, notice.cause);
    }
    if (store_take_notice(store, &notice)) {
        fail_msg("an unexpected notice: %s", notice.cause);
    }
}
