#include "lessons/level.h"

#include "core/array.h"

static const Field KEYS[] = {
    {"rests when level", FIELD_YES_NO, .offset = offsetof(LessonLevel, rests_when_level)},
    {"threshold waits", FIELD_YES_NO, .offset = offsetof(LessonLevel, threshold_waits)},
    {"moves first", FIELD_YES_NO, .offset = offsetof(LessonLevel, moves_first)},
    {"cheese start", FIELD_INT, offsetof(LessonLevel, cheese_start_x), .low = 20, .high = 780},
};

static void set_defaults(void *level)
{
    /* From here the cheese reaches the tangerine on the very tick that the bat does. */
    ((LessonLevel *)level)->cheese_start_x = 90;
}

const LevelFormat LESSON_LEVEL_FORMAT = {
    .size = sizeof(LessonLevel),
    .set_defaults = set_defaults,
    .fields = {KEYS, COUNT_OF(KEYS)},
};

void lesson_make_level(const Setup *setup, Levels *levels)
{
    (void)setup;
    level_add(&LESSON_LEVEL_FORMAT, levels);
}
