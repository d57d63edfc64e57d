#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "checker/faults.h"

#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>
#include <unwind.h>

#include "checker/limited.h"

enum {
    /* A call that spans two of these, in processor time, is taken to be endless. */
    LOOP_TICK_US = 100000,
    HANDLER_STACK_BYTES = 1 << 17
};

/* Signal handlers take no arguments of ours. */
static Trial *watched;
static const char *answer_library;
static uintptr_t stack_top;

static _Unwind_Reason_Code note_frame_in_answer(struct _Unwind_Context *frame, void *unused)
{
    (void)unused;
    int interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(frame, &interrupted);
    if (!interrupted) {
        /* A return address is just after its call, and may belong to the next line. */
        address--;
    }
    Dl_info info;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    if (dladdr((void *)address, &info) && strcmp(info.dli_fname, answer_library) == 0) {
        watched->offset = address - (uintptr_t)info.dli_fbase;
        return _URC_END_OF_STACK;
    }
    return _URC_NO_REASON;
}

static void stop(Verdict verdict)
{
    /* Whatever follows a refused allocation is most likely its result. */
    watched->verdict = errno == ENOMEM ? VERDICT_MEMORY : verdict;
    _Unwind_Backtrace(note_frame_in_answer, NULL);
    _exit(EXIT_SUCCESS);
}

static Verdict verdict_for(int signal_number, uintptr_t address)
{
    switch (signal_number) {
    case SIGSEGV:
    case SIGBUS:
        return stack_top - address < 2 * STACK_BYTES ? VERDICT_STACK_OVERFLOW : VERDICT_BAD_POINTER;
    case SIGFPE:
        return VERDICT_DIVISION;
    case SIGABRT:
        return VERDICT_ABORT;
    case SIGXFSZ:
        return VERDICT_OUTPUT;
    case SIGVTALRM:
        return VERDICT_ENDLESS_LOOP;
    case SIGALRM:
        return VERDICT_TOO_SLOW;
    default:
        return VERDICT_CRASH;
    }
}

static void on_signal(int signal_number, siginfo_t *info, void *context)
{
    (void)context;
    static unsigned calls_at_last_tick;
    if (signal_number == SIGVTALRM && watched->calls != calls_at_last_tick) {
        calls_at_last_tick = watched->calls;
        return;
    }
    stop(verdict_for(signal_number, (uintptr_t)info->si_addr));
}

static void on_early_exit(void)
{
    stop(VERDICT_EARLY_EXIT);
}

void faults_watch(Trial *trial, const char *library, int seconds)
{
    watched = trial;
    answer_library = library;
    stack_top = (uintptr_t)__builtin_frame_address(0);

    /* After an overflow there is no room for a handler on the usual stack. */
    static char handler_stack[HANDLER_STACK_BYTES];
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
    struct sigaction action = {.sa_sigaction = on_signal,
                               .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART};
    sigfillset(&action.sa_mask);
    const int signals[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,   SIGTRAP,
                           SIGABRT, SIGXFSZ, SIGALRM, SIGVTALRM};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        sigaction(signals[i], &action, NULL);
    }
    atexit(on_early_exit);
    const struct timeval tick = {.tv_usec = LOOP_TICK_US};
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){tick, tick}, NULL);
    alarm((unsigned)seconds);
}

/* With -fsanitize, gcc and clang both call the two functions below, and pass this. Defining them
 * here means that no sanitizer library has to be installed. */
typedef struct {
    const char *file;
    uint32_t line, column;
    const uint16_t *type_kind;
} CheckSite;

enum {
    TYPE_KIND_FLOAT = 1
};

/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
EXPORTED void __ubsan_handle_out_of_bounds(void *data, void *index)
{
    (void)index;
    const CheckSite *site = data;
    watched->line = site->line;
    stop(VERDICT_BAD_INDEX);
}

/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
EXPORTED void __ubsan_handle_divrem_overflow(void *data, void *dividend, void *divisor)
{
    (void)dividend;
    (void)divisor;
    const CheckSite *site = data;
    if (*site->type_kind == TYPE_KIND_FLOAT) {
        watched->float_division_line = site->line;
        return;
    }
    watched->line = site->line;
    stop(VERDICT_DIVISION);
}
