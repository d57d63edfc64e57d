#include "platform/orders.h"

#include <stdlib.h>

#include "core/memory.h"
#include "platform/clock.h"

bool orders_are_under_way(const Orders *orders)
{
    return orders->helpers[0] != NULL;
}

/* The count of jobs, if there is none. */
static size_t job_for(const Orders *orders, Source source)
{
    size_t number = 0;
    while (number < orders->job_count && !sources_equal(orders->jobs[number].source, source)) {
        number++;
    }
    return number;
}

void orders_add(Orders *orders, Stamp *stamp, Source source, Pose pose)
{
    const size_t job = job_for(orders, source);
    if (job == orders->job_count) {
        orders->jobs = memory_grow(orders->jobs, &orders->job_capacity, job + 1, sizeof(Job));
        orders->jobs[orders->job_count++] =
            (Job){.source = source, .sheet = pictures_borrow(orders->pictures, source)};
    }
    orders->items = memory_grow(orders->items, &orders->capacity, orders->count + 1, sizeof(Order));
    orders->items[orders->count++] = (Order){stamp, pose, job};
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
            order->stamp->pixels =
                copy_of_frame(job->sheet, job->source.picture, order->pose, &job->problem);
            job->has_failed = order->stamp->pixels == NULL;
        }
    }
    job->is_done = true;
}

static void take_jobs(Orders *orders)
{
    for (size_t number = orders->next_job++; number < orders->job_count;
         number = orders->next_job++) {
        do_job(orders, number);
    }
}

static int help(void *data)
{
    Orders *const orders = data;
    take_jobs(orders);
    return SDL_SemPost(orders->bell);
}

/* A browser has no other core to offer. */
void orders_start(Orders *orders)
{
    if (orders_are_under_way(orders)) {
        return;
    }
    const int helper_count =
        min_int(min_int((int)orders->job_count, MAX_HELPERS), SDL_GetCPUCount() - 1);
    for (int i = 0; i < helper_count; i++) {
        orders->bell = orders->bell != NULL ? orders->bell : SDL_CreateSemaphore(0);
        orders->helpers[i] = SDL_CreateThread(help, "orders", orders);
        if (orders->helpers[i] == NULL) {
            break;
        }
    }
}

/* Returns whether every job is done. */
static bool deliver(const Orders *orders)
{
    bool are_done = true;
    for (size_t i = 0; i < orders->job_count; i++) {
        Job *const job = &orders->jobs[i];
        if (!job->is_done) {
            are_done = false;
        } else if (!job->is_delivered && !job->has_failed) {
            pictures_keep(orders->pictures, job->source, job->sheet);
            job->is_delivered = true;
        }
    }
    for (size_t i = 0; i < orders->count; i++) {
        orders->items[i].stamp->is_late = !orders->jobs[orders->items[i].job].is_delivered;
    }
    return are_done;
}

static bool finish(Orders *orders, Problem *problem)
{
    take_jobs(orders);
    for (int i = 0; i < MAX_HELPERS; i++) {
        SDL_WaitThread(orders->helpers[i], NULL);
        orders->helpers[i] = NULL;
    }
    SDL_DestroySemaphore(orders->bell);
    orders->bell = NULL;
    deliver(orders);
    bool is_well = true;
    for (size_t i = 0; i < orders->job_count; i++) {
        if (orders->jobs[i].has_failed) {
            SDL_FreeSurface(orders->jobs[i].sheet);
            *problem = orders->jobs[i].problem;
            is_well = false;
        }
    }
    orders->count = 0;
    orders->job_count = 0;
    orders->next_job = 0;
    return is_well;
}

bool orders_collect(Orders *orders, int64_t deadline_us, Problem *problem)
{
    while (deadline_us != NO_DEADLINE && orders_are_under_way(orders) && !deliver(orders)) {
        const int64_t left_ms = (deadline_us - clock_now_us()) / 1000;
        if (left_ms <= 0) {
            return true;
        }
        SDL_SemWaitTimeout(orders->bell, (Uint32)left_ms);
    }
    return finish(orders, problem);
}

void orders_free(Orders *orders)
{
    free(orders->items);
    free(orders->jobs);
}
