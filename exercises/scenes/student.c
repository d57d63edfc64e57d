#include "student.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/files.h"

enum {
    MAX_PRINTED_PER_CALL = 2000,
    NAP_MS = 100,
    MAX_NAPS = 30, /* for a function that sleeps, and so uses up no processor time */
};

static void become_student(const char *program, int socket, int printed)
{
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(printed, STDOUT_FILENO);
    dup2(printed, STDERR_FILENO);
    dup2(socket, STUDENT_SOCKET);
    execl(program, program, (char *)NULL);
    _exit(1);
}

bool student_start(Student *student, const char *program, Problem *problem)
{
    int sockets[2];
    int printed[2];
    if (access(program, X_OK) != 0 || socketpair(AF_UNIX, SOCK_STREAM, 0, sockets) != 0 ||
        pipe(printed) != 0) {
        return file_check(program, errno, problem);
    }
    const pid_t process = fork();
    if (process < 0) {
        return file_check(program, errno, problem);
    }
    if (process == 0) {
        close(sockets[0]);
        close(printed[0]);
        become_student(program, sockets[1], printed[1]);
    }
    close(sockets[1]);
    close(printed[1]);
    *student = (Student){process, sockets[0], printed[0]};
    return true;
}

/* Returns how it ended, as waitpid does. */
static int end_process(Student *student)
{
    int status = 0;
    kill(student->process, SIGKILL);
    waitpid(student->process, &status, 0);
    close(student->socket);
    close(student->printed);
    *student = (Student){0};
    return status;
}

void student_stop(Student *student)
{
    if (student->process != 0) {
        end_process(student);
    }
}

static const char *ending_of(int status)
{
    if (WIFEXITED(status)) {
        return "called exit, and so never returned.";
    }
    switch (WTERMSIG(status)) {
    case SIGPROF:
        return "never finished. Look for a loop that cannot end.";
    case SIGKILL:
        return "never finished. It seems to be waiting for something.";
    case SIGFPE:
        return "divided by zero.";
    case SIGABRT:
        return "was aborted, as it is when an assert fails.";
    default:
        return "crashed. Look for an index outside an array, a bad pointer or endless recursion.";
    }
}

/* Shows no more than `room` allows. False once the pipe has nothing more to give. */
static bool pass_on_printing(int printed, int *room)
{
    char bytes[BUFSIZ];
    const int size = (int)read(printed, bytes, sizeof bytes);
    if (size > 0 && *room >= 0) {
        fwrite(bytes, 1, (size_t)(size < *room ? size : *room), stdout);
        *room -= size;
        fputs(*room < 0 ? "\n(The rest of what this call printed is left out.)\n" : "", stdout);
        fflush(stdout);
    }
    return size > 0;
}

/* False if the process has long been silent. */
static bool wait_for_reply(const Student *student)
{
    struct pollfd ends[] = {{student->socket, POLLIN, 0}, {student->printed, POLLIN, 0}};
    int room = MAX_PRINTED_PER_CALL;
    for (int naps = 0; naps < MAX_NAPS;) {
        if (poll(ends, 2, NAP_MS) <= 0) {
            naps++;
        } else if (ends[1].revents == 0) {
            return true;
        } else if (!pass_on_printing(student->printed, &room)) {
            ends[1].fd = -1;
        }
    }
    return false;
}

const char *student_ask(Student *student, const Question *question, Answer *answer)
{
    send(student->socket, question, sizeof *question, MSG_NOSIGNAL);
    const bool answered = wait_for_reply(student) && recv(student->socket, answer, sizeof *answer,
                                                          MSG_WAITALL) == sizeof *answer;
    return answered ? NULL : ending_of(end_process(student));
}
