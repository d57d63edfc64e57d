/* The program that the student's file is linked into. It answers questions until the scene ends. */
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/time.h>

#include "question.h"

/* Processor time, so that a busy machine is not taken for an endless loop. SIGPROF ends it. */
static const struct itimerval TIME_FOR_ONE_CALL = {.it_value = {.tv_usec = 500000}};

int main(void)
{
    signal(SIGINT, SIG_IGN);          /* Ctrl+C is for the scene */
    setvbuf(stdout, NULL, _IONBF, 0); /* so that a crash loses nothing that was printed */
    Question question;
    while (recv(STUDENT_SOCKET, &question, sizeof question, MSG_WAITALL) == sizeof question) {
        setitimer(ITIMER_PROF, &TIME_FOR_ONE_CALL, NULL);
        const Answer answer = question_answer(&question);
        send(STUDENT_SOCKET, &answer, sizeof answer, 0);
    }
    return 0;
}
