#include "app/share.h"

int share_streak_on(const Progress *progress, RecordPlace place, Date day)
{
    const Record *const won = progress_day(progress, place, day);
    return won != NULL && !won->is_off_day ? progress_streak(progress, place, day).current : 0;
}

void share_result(App *app, DailyResult result)
{
    const RecordPlace place = {result.game->id, result.mode->id, ""};
    const int streak = share_streak_on(&app->store.progress, place, result.day);
    char date[DATE_TEXT_SIZE];
    date_to_text(result.day, date);
    TextBuffer line = {0};
    text_printf(&line, "%s %s %s ", result.game->title, result.mode->title, date);
    for (int star = 0; star < MAX_STARS; star++) {
        text_append(&line, text_of(star < result.stars ? "★" : "☆"));
    }
    text_printf(&line, " %s points", text_with_commas(max_int(result.score, 0)).text);
    if (streak > 0) {
        text_printf(&line, ", %d-day streak", streak);
    }
    app_copy_message(app, line.bytes);
    text_free(&line);
}
