#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "checker/limited.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* The child's end, its deadline, and being told to stop, when the child must be stopped too. */
static sigset_t awaited_signals(void)
{
    const int signals[] = {SIGCHLD, SIGALRM, SIGINT, SIGTERM, SIGHUP};
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        sigaddset(&set, signals[i]);
    }
    return set;
}

static void limit(int resource, int most)
{
    setrlimit(resource, &(struct rlimit){(rlim_t)most, (rlim_t)most});
}

static void give_up(const char *what)
{
    perror(what);
    exit(2);
}

pid_t limited_fork(Limits limits, const char *output)
{
    const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    const int file = open(output, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    if (nothing < 0 || file < 0) {
        give_up(output);
    }
    const sigset_t awaited = awaited_signals();
    sigprocmask(SIG_BLOCK, &awaited, NULL);
    /* Orphans then become our children, where end_descendants can find them. */
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    const pid_t child = fork();
    if (child < 0) {
        give_up("fork");
    }
    if (child == 0) {
        setsid();
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        sigprocmask(SIG_UNBLOCK, &awaited, NULL);
        dup2(nothing, STDIN_FILENO);
        dup2(file, STDOUT_FILENO);
        dup2(file, STDERR_FILENO);
        limit(RLIMIT_CORE, 0);
        limit(RLIMIT_STACK, STACK_BYTES);
        limit(RLIMIT_AS, limits.memory_bytes);
        limit(RLIMIT_FSIZE, limits.file_bytes);
    }
    close(nothing);
    close(file);
    return child;
}

static pid_t any_child(void)
{
    int child = 0;
    FILE *children = fopen("/proc/thread-self/children", "r");
    if (children != NULL) {
        child = fscanf(children, "%d", &child) == 1 ? child : 0;
        fclose(children);
    }
    return child;
}

static void end_descendants(pid_t first)
{
    for (pid_t child = first; child > 0; child = any_child()) {
        kill(-child, SIGKILL);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
    }
}

Ending limited_wait(pid_t child, int seconds)
{
    const sigset_t awaited = awaited_signals();
    siginfo_t ended = {0};
    int received = SIGCHLD;
    alarm((unsigned)seconds);
    while (received == SIGCHLD && ended.si_pid == 0) {
        sigwait(&awaited, &received);
        /* Left unreaped, so that its number cannot pass to another process before the kill. */
        waitid(P_PID, (id_t)child, &ended, WEXITED | WNOHANG | WNOWAIT);
    }
    alarm(0);
    end_descendants(child);
    if (received != SIGCHLD && received != SIGALRM) {
        exit(128 + received);
    }
    if (ended.si_pid == 0) {
        return ENDING_OUT_OF_TIME;
    }
    if (ended.si_code != CLD_EXITED) {
        return ENDING_SIGNAL;
    }
    return ended.si_status == 0 ? ENDING_SUCCESS : ENDING_FAILURE;
}

Ending limited_run(const char *const *command, Limits limits, const char *output)
{
    const pid_t child = limited_fork(limits, output);
    if (child == 0) {
        execvp(command[0], (char *const *)command);
        perror(command[0]);
        _exit(EXIT_FAILURE);
    }
    return limited_wait(child, limits.seconds);
}
