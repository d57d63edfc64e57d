/* A call to one of the exercises' functions, and what came back, as plain numbers.
 *
 * The student's function runs in a process of its own, so that it cannot harm the scene. These
 * are what pass between the two. A double holds any int or float exactly. */
#ifndef SCENES_QUESTION_H
#define SCENES_QUESTION_H

typedef enum {
    JOB_BOUNCE_OFF_WALLS,
    JOB_FRAME_RECTANGLE,
    JOB_ADVANCE_TIMER,
    JOB_BOXES_OVERLAP,
    JOB_OVERLAP_RECTANGLE,
    JOB_CIRCLES_TOUCH,
    JOB_NEAREST_BALL,
    JOB_TIME_TO_CEILING,
    JOB_SHIELD_IS_HIT,
    JOB_FIRST_SOLID_ROW,
    JOB_CHASE_STEP,
    JOB_ROUND_TO_PIXEL,
    JOB_COUNT,
} Job;

enum {
    MAX_BALLS = 40,
    FIRST_BALL_NUMBER = 3, /* after the shot's x and y, and the count */
    MAX_QUESTION_NUMBERS = FIRST_BALL_NUMBER + 2 * MAX_BALLS,
    MAX_ANSWER_NUMBERS = 4,
    MAX_CELLS_ACROSS = 8,
    STUDENT_SOCKET = 3, /* the descriptor on which the student's process is asked */
};

typedef struct {
    Job job;
    double numbers[MAX_QUESTION_NUMBERS];           /* in the order that jobs.c shows them */
    char cells[MAX_CELLS_ACROSS][MAX_CELLS_ACROSS]; /* a shield, or one column as a string */
} Question;

typedef struct {
    double numbers[MAX_ANSWER_NUMBERS];
} Answer;

/* Calls whichever function of that name this program was linked with. */
Answer question_answer(const Question *question);

#endif
