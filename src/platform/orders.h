/* Makes the stamps of pictures that a frame lacks, sharing the work among the cores.
 *
 * A new screen can need a dozen files, which may take longer than a frame to load. Each file, with
 * all that is cut from it, is one job, so no two threads touch the same thing. */
#ifndef PLATFORM_ORDERS_H
#define PLATFORM_ORDERS_H

#include <stdatomic.h>

#include "platform/pictures.h"
#include "platform/stamps.h"

enum {
    MAX_HELPERS = 3
};

typedef struct {
    Stamp *stamp;
    Pose pose;
    size_t job;
} Order;

typedef struct {
    Source source;
    SDL_Surface *sheet;
    bool has_failed;
    Problem problem;
    atomic_bool is_done;
} Job;

/* Starts as {0}. */
typedef struct {
    Order *items;
    size_t count, capacity;
    Job *jobs;
    size_t job_count, job_capacity;
    atomic_size_t next_job;
    SDL_Thread *helpers[MAX_HELPERS];
} Orders;

/* The stamp is late until it is made, and must be kept until the orders are finished. */
void orders_add(Orders *orders, Stamp *stamp, Source source, Pose pose);

/* Add no more until they are finished. */
void orders_start(Orders *orders, Pictures *pictures);

/* Gives other threads until this time on the clock. True if they have left some stamps late. */
bool orders_run_late(Orders *orders, int64_t deadline_us);

/* Does, or waits for, all that is left. Fails if a picture cannot be loaded. */
bool orders_finish(Orders *orders, Pictures *pictures, Problem *problem);

/* They must be finished. */
void orders_free(Orders *orders);

#endif
