#include "app/practice.h"

#include <stdio.h>

static const Vec2 LABEL_CENTER = {CANVAS_WIDTH / 2.0f, 88.0f};

void practice_begin(Play *play, Store *store)
{
    results_record(play, store);
    play->assisted = true;
}

bool practice_is_on(const Play *play)
{
    return play->assisted && play_people(play) > 0 && !play_is_lesson(play) &&
           !play->run.recording.setup.mode->is_unscored;
}

void practice_describe(const Play *play, char *text, size_t capacity)
{
    const bool for_stars = mode_has_stars(play->run.recording.setup.mode);
    const int kept = for_stars ? play->record.stars : play->record.score;
    if (!play->recorded || kept == 0) {
        text_copy(text, capacity, "Practice: no score");
    } else {
        snprintf(text, capacity, "Practice: %d %s%s kept", kept, for_stars ? "star" : "point",
                 kept == 1 ? "" : "s");
    }
}

void practice_draw(const Play *play, DrawList *list)
{
    if (!practice_is_on(play)) {
        return;
    }
    char text[TITLE_SIZE];
    practice_describe(play, text, sizeof text);
    const TextStyle style = {.size = 19.0f, .color = COLOR_INK, .align = ALIGN_CENTER};
    const Box label = box_around(LABEL_CENTER, draw_measure_text(list, style, text).x + 32, 28);
    draw_box(list, box_grown(label, 2), 16.0f, COLOR_MIDNIGHT);
    draw_box(list, label, 14.0f, COLOR_SKY);
    draw_text(list, LABEL_CENTER, style, text);
}
