/* The checker for Windows, built for one exercise by exercises/windows/check. It has the same cases
 * and report as checker/main.c, but cannot say on which line an answer stopped.
 *
 * It works in the current folder, where it finds answer.dll. It tries that in a second copy of
 * itself, which the answer may wreck. Its status is 0 if the answer is right, and 1 if not. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <windows.h>

#include "checker/report.h"

enum {
    MOST_MS = 10000,
    LOOK_EVERY_MS = 50,
    MOST_OUTPUT_BYTES = 64 * 1024,
    HANDLER_STACK_BYTES = 64 * 1024,
    ABORT_STATUS = 3
};

static const char ANSWER_OUTPUT[] = "printed.txt";

/* The command that builds this defines EXERCISE and FUNCTION_NAME. */
extern const Exercise EXERCISE;

/* Both copies see the same one. Only GCC can do this, so `check` makes ignoring it an error. */
/* NOLINTNEXTLINE(clang-diagnostic-ignored-attributes) */
static Trial trial __attribute__((section("shared"), shared)) = {.named = -1};

static bool is_crash(DWORD status)
{
    return (status & ERROR_SEVERITY_ERROR) == ERROR_SEVERITY_ERROR;
}

/* Instead of a window that offers to report the crash. */
static LONG WINAPI end_quietly(EXCEPTION_POINTERS *crash)
{
    const DWORD status = crash->ExceptionRecord->ExceptionCode;
    if (is_crash(status)) {
        TerminateProcess(GetCurrentProcess(), status);
    }
    return EXCEPTION_CONTINUE_SEARCH;
}

static void load_and_try(void)
{
    /* After an overflow there would be no room on the stack for the handler. */
    SetThreadStackGuarantee(&(ULONG){HANDLER_STACK_BYTES});
    AddVectoredExceptionHandler(TRUE, end_quietly);
    _set_error_mode(_OUT_TO_STDERR);
    /* Unbuffered, so that a crash loses nothing that was printed. */
    freopen(ANSWER_OUTPUT, "wb", stdout);
    setvbuf(stdout, NULL, _IONBF, 0);
    const Function answer = (Function)GetProcAddress(LoadLibraryA("answer.dll"), FUNCTION_NAME);
    if (answer == NULL) {
        trial.verdict = VERDICT_NO_FUNCTION;
        return;
    }
    trial_run(&trial, &EXERCISE, answer);
}

static Verdict verdict_for(DWORD status)
{
    switch (status) {
    case EXCEPTION_ACCESS_VIOLATION:
        return VERDICT_BAD_POINTER;
    case EXCEPTION_STACK_OVERFLOW:
        return VERDICT_STACK_OVERFLOW;
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
        return VERDICT_DIVISION;
    case ABORT_STATUS:
        return VERDICT_ABORT;
    default:
        return is_crash(status) ? VERDICT_CRASH : trial.verdict;
    }
}

static Verdict wait_for_verdict(HANDLE child)
{
    for (int ms = 0; ms < MOST_MS; ms += LOOK_EVERY_MS) {
        if (WaitForSingleObject(child, LOOK_EVERY_MS) == WAIT_OBJECT_0) {
            DWORD status = 0;
            GetExitCodeProcess(child, &status);
            return verdict_for(status);
        }
        struct stat output;
        if (stat(ANSWER_OUTPUT, &output) == 0 && output.st_size > MOST_OUTPUT_BYTES) {
            return VERDICT_OUTPUT;
        }
    }
    return VERDICT_ENDLESS_LOOP;
}

/* The first copy is given the answer's path, for the report. The second is given nothing. */
int main(int argc, char **argv)
{
    if (argc == 1) {
        load_and_try();
        return EXIT_SUCCESS;
    }
    STARTUPINFOA start = {.cb = sizeof start};
    PROCESS_INFORMATION child;
    if (!CreateProcessA("checker.exe", NULL, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child)) {
        fputs("checker: cannot start a second copy\n", stderr);
        return 2;
    }
    const Verdict verdict = wait_for_verdict(child.hProcess);
    TerminateProcess(child.hProcess, EXIT_FAILURE);
    WaitForSingleObject(child.hProcess, INFINITE);
    trial.verdict = verdict;
    report_print(&trial, &EXERCISE, (ReportFiles){argv[1], "", ANSWER_OUTPUT});
    return verdict == VERDICT_RIGHT ? EXIT_SUCCESS : EXIT_FAILURE;
}
