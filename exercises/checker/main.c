/* Compiles one answer, tries it and prints a report. Its status is 0 if the answer is right, and 1
 * if not. scripts/exercise and scripts/mark both run it:
 *
 *     checker NAME ANSWER.c EMPTY_FOLDER SECONDS COMPILER...
 *
 * The answer becomes a small shared library. That is much quicker to link than a program, and
 * nothing in it, not even a main, can clash with the checker's names. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "checker/faults.h"
#include "checker/limited.h"
#include "checker/report.h"

enum {
    FIRST_COMPILER_WORD = 5,
    MAX_COMPILER_WORDS = 64,
    TOOL_MEMORY_BYTES = 1024 * MEGABYTE,
    TOOL_FILE_BYTES = 16 * MEGABYTE,
    ANSWER_MEMORY_BYTES = 128 * MEGABYTE,
    ANSWER_OUTPUT_BYTES = 64 * KILOBYTE
};

typedef struct {
    const char *name, *source, *folder;
    char **compiler;
    const Exercise *exercise;
    int seconds;
    char library[PATH_MAX], compiler_output[PATH_MAX], answer_output[PATH_MAX], place[PATH_MAX];
} Job;

static const char *const answer_flags[] = {
    "-std=c11", "-Wall", "-Werror=return-type", "-Werror=implicit-function-declaration",
    /* For faults.c. */
    "-g1", "-fsanitize=bounds,integer-divide-by-zero,float-divide-by-zero",
    "-fstack-clash-protection",
    /* The checker has loaded C's library already. A student's own `index` must win over its. */
    "-pipe", "-fPIC", "-shared", "-nostdlib", "-Wl,-Bsymbolic"};

static Limits tool_limits(const Job *job)
{
    return (Limits){job->seconds, TOOL_MEMORY_BYTES, TOOL_FILE_BYTES};
}

static Ending compile(const Job *job)
{
    const char *command[2 * MAX_COMPILER_WORDS] = {0};
    size_t count = 0;
    for (char **word = job->compiler; *word != NULL; word++) {
        command[count++] = *word;
    }
    for (size_t i = 0; i < sizeof answer_flags / sizeof *answer_flags; i++) {
        command[count++] = answer_flags[i];
    }
    command[count++] = job->source;
    command[count++] = "-o";
    command[count++] = job->library;
    command[count] = job->exercise->forbidding_flag;
    return limited_run(command, tool_limits(job), job->compiler_output);
}

/* The loader names the symbol it lacks last. Its only other likely complaint is of size. */
static void explain_load_error(Trial *trial, const char *error)
{
    static const char wrapped[] = "__wrap_";
    if (strstr(error, "symbol") == NULL) {
        trial->verdict = VERDICT_MEMORY;
        return;
    }
    const char *symbol = strrchr(error, ' ') + 1;
    const bool forbidden = strncmp(symbol, wrapped, strlen(wrapped)) == 0;
    trial->verdict = forbidden ? VERDICT_FORBIDDEN : VERDICT_UNDEFINED;
    snprintf(trial->symbol, sizeof trial->symbol, "%s", symbol + (forbidden ? strlen(wrapped) : 0));
}

static void load_and_try(const Job *job, Trial *trial)
{
    /* Unbuffered, so that a crash loses nothing that was printed. */
    setvbuf(stdout, NULL, _IONBF, 0);
    setrlimit(RLIMIT_NPROC, &(struct rlimit){0, 0});
    faults_watch(trial, job->library, job->seconds);
    void *library = dlopen(job->library, RTLD_NOW);
    if (library == NULL) {
        explain_load_error(trial, dlerror());
        return;
    }
    const Function answer = (Function)dlsym(library, job->name);
    if (answer == NULL) {
        trial->verdict = VERDICT_NO_FUNCTION;
        return;
    }
    trial_run(trial, job->exercise, answer);
}

static void run(const Job *job, Trial *trial)
{
    /* A second longer than the child gives itself, since it can say which line it was on. */
    const Limits limits = {job->seconds + 1, ANSWER_MEMORY_BYTES, ANSWER_OUTPUT_BYTES};
    const pid_t child = limited_fork(limits, job->answer_output);
    if (child == 0) {
        if (chdir(job->folder) == 0) {
            load_and_try(job, trial);
        }
        _exit(EXIT_SUCCESS);
    }
    const Ending ending = limited_wait(child, limits.seconds);
    if (ending == ENDING_OUT_OF_TIME) {
        trial->verdict = VERDICT_TOO_SLOW;
    } else if ((unsigned)trial->verdict >= VERDICT_COUNT ||
               (ending == ENDING_SIGNAL && trial->verdict == VERDICT_EARLY_EXIT)) {
        trial->verdict = VERDICT_CRASH;
    }
}

/* Zero if it cannot be had. addr2line comes with the linker. */
static unsigned line_at(const Job *job, uintptr_t offset)
{
    char address[32];
    snprintf(address, sizeof address, "%jx", (uintmax_t)offset);
    const char *const command[] = {"addr2line", "-s", "-e", job->library, address, NULL};
    unsigned line = 0;
    limited_run(command, tool_limits(job), job->place);
    FILE *place = fopen(job->place, "r");
    if (place != NULL) {
        line = fscanf(place, "%*[^:]:%u", &line) == 1 ? line : 0;
        fclose(place);
    }
    return line;
}

static void check(const Job *job, Trial *trial)
{
    const Ending compiled = compile(job);
    if (compiled != ENDING_SUCCESS) {
        trial->verdict =
            compiled == ENDING_OUT_OF_TIME ? VERDICT_COMPILE_LIMIT : VERDICT_COMPILE_ERROR;
        return;
    }
    run(job, trial);
    if (trial->line == 0 && trial->offset != 0) {
        trial->line = line_at(job, trial->offset);
    }
}

static bool read_job(Job *job, int argc, char **argv)
{
    if (argc <= FIRST_COMPILER_WORD || argc > FIRST_COMPILER_WORD + MAX_COMPILER_WORDS) {
        return false;
    }
    *job = (Job){.name = argv[1],
                 .source = argv[2],
                 .folder = realpath(argv[3], NULL),
                 .seconds = atoi(argv[4]),
                 .compiler = argv + FIRST_COMPILER_WORD};
    char symbol[64];
    snprintf(symbol, sizeof symbol, "%s_exercise", job->name);
    job->exercise = dlsym(RTLD_DEFAULT, symbol);
    if (job->exercise == NULL || job->folder == NULL || job->seconds < 1) {
        return false;
    }
    snprintf(job->library, PATH_MAX, "%s/answer.so", job->folder);
    snprintf(job->compiler_output, PATH_MAX, "%s/compiler.txt", job->folder);
    snprintf(job->answer_output, PATH_MAX, "%s/printed.txt", job->folder);
    snprintf(job->place, PATH_MAX, "%s/place.txt", job->folder);
    return true;
}

int main(int argc, char **argv)
{
    static Job job;
    if (!read_job(&job, argc, argv)) {
        fputs("Usage: checker NAME ANSWER.c EMPTY_FOLDER SECONDS COMPILER...\n", stderr);
        return 2;
    }
    Trial *trial =
        mmap(NULL, sizeof *trial, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (trial == MAP_FAILED) {
        perror("checker");
        return 2;
    }
    /* A compiler that is stopped leaves its temporary files. */
    setenv("TMPDIR", job.folder, 1);
    check(&job, trial);
    report_print(trial, job.exercise,
                 (ReportFiles){job.source, job.compiler_output, job.answer_output});
    return trial->verdict == VERDICT_RIGHT ? EXIT_SUCCESS : EXIT_FAILURE;
}
