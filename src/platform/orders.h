/* Makes all the stamps of pictures that a frame lacks, sharing the work among the cores.
 *
 * A new screen can need a dozen files. Each file, with all that is cut from it, is one job, so no
 * two threads touch the same thing. */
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

/* The stamp has no pixels until the orders are finished. */
void orders_add(Orders *orders, Stamp *stamp, Source source, Pose pose);

/* Add no more between these two. Finishing fails if a picture cannot be loaded. */
void orders_start(Orders *orders, Pictures *pictures);
bool orders_finish(Orders *orders, Pictures *pictures, Problem *problem);

void orders_free(Orders *orders);

#endif
