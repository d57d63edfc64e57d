/* One lesson for each lecture, and the Game that each becomes on the bench. */
#ifndef LESSONS_LESSONS_H
#define LESSONS_LESSONS_H

#include "lessons/lesson.h"

extern const Lesson BOUNCE_LESSON;
extern const Lesson BOXES_LESSON;
extern const Lesson SETTLE_LESSON;
extern const Lesson SHIELDS_LESSON;
extern const Lesson CHASE_LESSON;

extern const Game LECTURE_1;
extern const Game LECTURE_2;
extern const Game LECTURE_3;
extern const Game LECTURE_4;
extern const Game LECTURE_5;

#endif
