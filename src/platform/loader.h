/* Makes stamps of large pictures on another thread, since one of them can take most of a frame.
 * Nothing waits for it: a frame asks, does without, and finds the stamp in a later frame. */
#ifndef PLATFORM_LOADER_H
#define PLATFORM_LOADER_H

#include "host/task.h"
#include "platform/pictures.h"
#include "platform/stamps.h"

enum {
    MAX_ORDERS = 16
};

typedef struct {
    Hash key;
    Source source;
    Pose pose;
    SDL_Surface *sheet, *pixels;
    Problem problem; /* if there are no pixels */
} Order;

/* Starts as {0}, and must stay where it is while it is busy. */
typedef struct {
    Task task;
    Order orders[MAX_ORDERS];
    int count, delivered;
    atomic_int made; /* from this order on, they are the other thread's */
} Loader;

bool loader_is_busy(const Loader *loader);

/* It takes one order for each file, and none once it has started. So ask again in every frame. */
void loader_ask(Loader *loader, Pictures *pictures, Hash key, Source source, Pose pose);
void loader_start(Loader *loader);

/* Adds the stamps that are ready. Fails if a picture could not be loaded. */
bool loader_deliver(Loader *loader, Pictures *pictures, Stamps *stamps, Problem *problem);

#endif
