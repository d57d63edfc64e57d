#include "question.h"

#include <assert.h>
#include <string.h>

#include "exercises.h"

static_assert((int)MAX_CELLS_ACROSS == (int)SHIELD_MAX_SIZE, "a question holds one whole shield");

static Point point_at(const double *n)
{
    return (Point){(int)n[0], (int)n[1]};
}

static Vec2 vec2_at(const double *n)
{
    return (Vec2){(float)n[0], (float)n[1]};
}

static Box box_at(const double *n)
{
    return (Box){(int)n[0], (int)n[1], (int)n[2], (int)n[3]};
}

static Circle circle_at(const double *n)
{
    return (Circle){vec2_at(n), (float)n[2]};
}

static Answer box_answer(Box box)
{
    return (Answer){{box.x, box.y, box.w, box.h}};
}

static Answer answer_bounce(const double *n)
{
    const Bear bear = bounce_off_walls((Bear){(int)n[0], (int)n[1], (int)n[2]}, (int)n[3]);
    return (Answer){{bear.x, bear.width, bear.velocity}};
}

static Answer answer_timer(const double *n)
{
    const Timer timer = advance_timer((Timer){(int)n[0], (int)n[1]}, (int)n[2], (int)n[3]);
    return (Answer){{timer.frame, timer.elapsed_ms}};
}

static Answer answer_nearest(const double *n)
{
    Vec2 balls[MAX_BALLS];
    for (int i = 0; i < MAX_BALLS; i++) {
        balls[i] = vec2_at(&n[FIRST_BALL_NUMBER + 2 * i]);
    }
    return (Answer){{nearest_ball(vec2_at(n), balls, (int)n[2])}};
}

static Answer answer_shield(const Question *question)
{
    const double *const n = question->numbers;
    Shield shield = {.position = point_at(n), .width = (int)n[2], .height = (int)n[3]};
    memcpy(shield.cells, question->cells, sizeof shield.cells);
    return (Answer){{shield_is_hit(&shield, point_at(n + 4))}};
}

static Answer answer_chase(const double *n)
{
    const Vec2 chaser = chase_step(vec2_at(n), vec2_at(n + 2), (float)n[4]);
    return (Answer){{(double)chaser.x, (double)chaser.y}};
}

Answer question_answer(const Question *question)
{
    const double *const n = question->numbers;
    switch (question->job) {
    case JOB_BOUNCE_OFF_WALLS:
        return answer_bounce(n);
    case JOB_FRAME_RECTANGLE:
        return box_answer(frame_rectangle((int)n[0], (int)n[1], (int)n[2]));
    case JOB_ADVANCE_TIMER:
        return answer_timer(n);
    case JOB_BOXES_OVERLAP:
        return (Answer){{boxes_overlap(box_at(n), box_at(n + 4))}};
    case JOB_OVERLAP_RECTANGLE:
        return box_answer(overlap_rectangle(box_at(n), box_at(n + 4)));
    case JOB_CIRCLES_TOUCH:
        return (Answer){{circles_touch(circle_at(n), circle_at(n + 3))}};
    case JOB_NEAREST_BALL:
        return answer_nearest(n);
    case JOB_TIME_TO_CEILING:
        return (Answer){{(double)time_to_ceiling(circle_at(n), (float)n[3])}};
    case JOB_SHIELD_IS_HIT:
        return answer_shield(question);
    case JOB_FIRST_SOLID_ROW:
        return (Answer){{first_solid_row(question->cells[0], (int)n[0], (int)n[1])}};
    case JOB_CHASE_STEP:
        return answer_chase(n);
    case JOB_ROUND_TO_PIXEL:
        return (Answer){{round_to_pixel((float)n[0])}};
    case JOB_COUNT:
        break;
    }
    return (Answer){0};
}
