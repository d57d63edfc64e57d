/* Has other cores make the stamps that would take long.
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

static const int64_t NO_DEADLINE = INT64_MAX;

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
    atomic_bool is_done; /* until then, all of the above is the helper's */
    bool is_delivered;
} Job;

/* Starts with only `pictures` set. */
typedef struct {
    Pictures *pictures; /* where sheets are looked for, and kept */
    Order *items;
    size_t count, capacity;
    Job *jobs;
    size_t job_count, job_capacity;
    atomic_size_t next_job;
    SDL_Thread *helpers[MAX_HELPERS];
    SDL_sem *bell; /* which a helper rings when it has no more to do */
} Orders;

/* Whether helpers are at work. No orders may be added then, and no late stamp dropped. */
bool orders_are_under_way(const Orders *orders);

/* The stamp is late until it is delivered. */
void orders_add(Orders *orders, Stamp *stamp, Source source, Pose pose);

/* Sets helpers to work, if there are none yet. */
void orders_start(Orders *orders);

/* Delivers what is made by this time on the clock. With NO_DEADLINE, or with no helpers, this
 * thread joins in and nothing is left late. Fails if a picture cannot be loaded. */
bool orders_collect(Orders *orders, int64_t deadline_us, Problem *problem);

/* None may be under way. */
void orders_free(Orders *orders);

#endif
