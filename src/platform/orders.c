#include "platform/orders.h"

#include <stdlib.h>

#include "core/memory.h"
#include "platform/clock.h"

static size_t job_for(Orders *orders, Source source)
{
    for (size_t i = 0; i < orders->job_count; i++) {
        if (sources_equal(orders->jobs[i].source, source)) {
            return i;
        }
    }
    orders->jobs =
        memory_grow(orders->jobs, &orders->job_capacity, orders->job_count + 1, sizeof(Job));
    orders->jobs[orders->job_count] = (Job){.source = source};
    return orders->job_count++;
}

void orders_add(Orders *orders, Stamp *stamp, Source source, Pose pose)
{
    orders->items = memory_grow(orders->items, &orders->capacity, orders->count + 1, sizeof(Order));
    orders->items[orders->count++] = (Order){stamp, pose, job_for(orders, source)};
    stamp->is_late = true;
}

static void do_job(const Orders *orders, size_t number)
{
    Job *const job = &orders->jobs[number];
    if (job->sheet == NULL) {
        job->sheet = source_load(job->source, &job->problem);
    }
    job->has_failed = job->sheet == NULL;
    for (size_t i = 0; i < orders->count && !job->has_failed; i++) {
        const Order *const order = &orders->items[i];
        if (order->job == number) {
            order->stamp->pixels = copy_of_frame(job->sheet, order->pose, &job->problem);
            job->has_failed = order->stamp->pixels == NULL;
        }
    }
    job->is_done = true;
}

static int take_jobs(void *data)
{
    Orders *const orders = data;
    for (size_t number = orders->next_job++; number < orders->job_count;
         number = orders->next_job++) {
        do_job(orders, number);
    }
    return 0;
}

/* Only loading takes long enough to be worth a thread. A browser has none, and gives NULL. */
void orders_start(Orders *orders, Pictures *pictures)
{
    int loads = 0;
    for (size_t i = 0; i < orders->job_count; i++) {
        orders->jobs[i].sheet = pictures_borrow(pictures, orders->jobs[i].source);
        loads += orders->jobs[i].sheet == NULL;
    }
    const int helper_count = clamp_int(SDL_GetCPUCount() - 1, 0, min_int(loads, MAX_HELPERS));
    for (int i = 0; i < helper_count; i++) {
        orders->helpers[i] = SDL_CreateThread(take_jobs, "orders", orders);
    }
}

/* Returns how many are still late. */
static size_t deliver(const Orders *orders)
{
    size_t late = 0;
    for (size_t i = 0; i < orders->count; i++) {
        const Job *const job = &orders->jobs[orders->items[i].job];
        orders->items[i].stamp->is_late = !job->is_done || job->has_failed;
        late += orders->items[i].stamp->is_late;
    }
    return late;
}

bool orders_run_late(Orders *orders, int64_t deadline_us)
{
    while (orders->helpers[0] != NULL && deliver(orders) > 0) {
        if (clock_now_us() >= deadline_us) {
            return true;
        }
        SDL_Delay(1);
    }
    return false;
}

bool orders_finish(Orders *orders, Pictures *pictures, Problem *problem)
{
    take_jobs(orders);
    for (int i = 0; i < MAX_HELPERS; i++) {
        SDL_WaitThread(orders->helpers[i], NULL);
        orders->helpers[i] = NULL;
    }
    deliver(orders);
    bool is_well = true;
    for (size_t i = 0; i < orders->job_count; i++) {
        const Job *const job = &orders->jobs[i];
        if (job->sheet != NULL) {
            pictures_keep(pictures, job->source, job->sheet);
        }
        if (job->has_failed) {
            *problem = job->problem;
            is_well = false;
        }
    }
    orders->count = 0;
    orders->job_count = 0;
    orders->next_job = 0;
    return is_well;
}

void orders_free(Orders *orders)
{
    free(orders->items);
    free(orders->jobs);
}
