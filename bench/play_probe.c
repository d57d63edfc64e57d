/* Preloaded into any SDL game by bench/play.py, so that the game needs no measuring code.
 * Writes a line to the file named by PROBE_LOG for each frame begun, frame shown, sleep and
 * picture loaded: the time, the CPU time of the thread, and what happened. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

int SDL_PollEvent(void *event);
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

/* A frame begins by reading events until there are none. */
int SDL_PollEvent(void *event)
{
    static int (*real)(void *);
    static bool is_reading;
    if (real == NULL) {
        find_real("SDL_PollEvent", &real);
    }
    if (!is_reading) {
        note("begun");
    }
    is_reading = real(event) != 0;
    return is_reading;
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
    if (gettid() == getpid()) { /* the sound's thread sleeps too */
        note("sleep");
    }
    real(ms);
}

void *IMG_Load(const char *path)
{
    void *(*real)(const char *) = NULL;
    find_real("IMG_Load", &real);
    note(path);
    return real(path);
}
