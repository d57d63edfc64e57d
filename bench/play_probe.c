/* Preloaded into any SDL game by bench/play.py, so that the game needs no measuring code.
 * Writes a line to the file named by PROBE_LOG for each frame shown, sleep and picture loaded:
 * what happened, the time, and the CPU time of the main thread. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

void SDL_RenderPresent(void *renderer);
int SDL_UpdateWindowSurfaceRects(void *window, const void *rects, int count);
void SDL_Delay(uint32_t ms);
void *IMG_Load(const char *path);

static double seconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void note(const char *what)
{
    static FILE *log;
    if (gettid() != getpid()) {
        return;
    }
    if (log == NULL) {
        log = fopen(getenv("PROBE_LOG"), "w");
    }
    fprintf(log, "%.6f %.6f %s\n", seconds_on(CLOCK_MONOTONIC), seconds_on(CLOCK_THREAD_CPUTIME_ID),
            what);
    fflush(log);
}

static void find_real(const char *name, void *function)
{
    void *const address = dlsym(RTLD_NEXT, name);
    memcpy(function, &address, sizeof address);
}

void SDL_RenderPresent(void *renderer)
{
    void (*real)(void *) = NULL;
    find_real("SDL_RenderPresent", &real);
    real(renderer);
    note("shown");
}

int SDL_UpdateWindowSurfaceRects(void *window, const void *rects, int count)
{
    int (*real)(void *, const void *, int) = NULL;
    find_real("SDL_UpdateWindowSurfaceRects", &real);
    const int result = real(window, rects, count);
    note("shown");
    return result;
}

void SDL_Delay(uint32_t ms)
{
    void (*real)(uint32_t) = NULL;
    find_real("SDL_Delay", &real);
    note("sleep");
    real(ms);
    note("woke");
}

void *IMG_Load(const char *path)
{
    void *(*real)(const char *) = NULL;
    find_real("IMG_Load", &real);
    note(path);
    return real(path);
}
