/* A lesson's level: the few ways in which its scene can be made to differ from the lecture.
 *
 * Only lecture 5 has one. Left alone, it is the lecture, and that is what the Lab opens. A replay
 * carries its level, so it goes on playing as it was recorded. */
#ifndef LESSONS_LEVEL_H
#define LESSONS_LEVEL_H

#include "formats/level_format.h"

typedef struct {
    LevelHead head;
    bool rests_when_level; /* as taught, no step on an axis where it is level with the bat */
    bool threshold_waits;  /* the threshold is tested only while the tangerine sleeps */
    bool moves_first;      /* it moves before the bat and the cheese are tested */
    int cheese_start_x;    /* in the preset where both score, which depends on that order */
} LessonLevel;

extern const LevelFormat LESSON_LEVEL_FORMAT;

/* For a Mode: the level that is the lecture. */
void lesson_make_level(const Setup *setup, Levels *levels);

#endif
