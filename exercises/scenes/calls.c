#include "calls.h"

#include "jobs.h"

Answer calls_ask(Calls *calls, Question question)
{
    const Answer right = question_answer(&question);
    if (calls->student == NULL || question.job != calls->job || calls->fault != NULL) {
        return right;
    }
    calls->count++;
    calls->latest = (Call){.tick = calls->tick, .question = question, .right = right};
    calls->fault = student_ask(calls->student, &question, &calls->latest.yours);
    if (calls->fault != NULL || answers_agree(calls->latest.yours, right)) {
        return right; /* so that a right answer that rounds differently stays on its ghost */
    }
    if (calls->wrong_count++ == 0) {
        calls->first_wrong = calls->latest;
    }
    return calls->latest.yours;
}

bool calls_test(Calls *calls, Question question)
{
    return calls_ask(calls, question).numbers[0] != 0.0;
}

Question question_of_boxes(Job job, Box a, Box b)
{
    return (Question){job, .numbers = {a.x, a.y, a.w, a.h, b.x, b.y, b.w, b.h}};
}

int answer_int(Answer answer, int index)
{
    return (int)fmin(fmax(answer.numbers[index], -FAR_AWAY), FAR_AWAY);
}

Box answer_box(Answer answer)
{
    return (Box){answer_int(answer, 0), answer_int(answer, 1), answer_int(answer, 2),
                 answer_int(answer, 3)};
}
