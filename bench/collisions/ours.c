/* Our tracker, our grid with and without AVX2, and the lectures' double loop. */
#include "collide/tracker.h"
#include "contender.h"

static void *create_tracker(const Scene *scene, const double *setting)
{
    (void)setting;
    return tracker_create(scene->count);
}

static void find_with_tracker(void *state, const Scene *scene, Found *found)
{
    found->total =
        tracker_find_pairs(state, scene->boxes, scene->count, found->pairs, found->capacity);
}

static void destroy_tracker(void *state)
{
    tracker_free(state);
}

static void *create_grid(const Scene *scene, const double *setting)
{
    (void)setting;
    return grid_create(scene->count);
}

static void *create_portable_grid(const Scene *scene, const double *setting)
{
    Grid *const grid = create_grid(scene, setting);
    grid_use_portable_sweep(grid);
    return grid;
}

static void find_with_grid(void *state, const Scene *scene, Found *found)
{
    found->total =
        grid_find_pairs(state, scene->boxes, scene->count, found->pairs, found->capacity);
}

static void destroy_grid(void *state)
{
    grid_free(state);
}

static void find_among_all(void *state, const Scene *scene, Found *found)
{
    (void)state;
    for (uint32_t a = 0; a < scene->count; a++) {
        for (uint32_t b = a + 1; b < scene->count; b++) {
            found_add_if_hit(found, scene->boxes, a, b);
        }
    }
}

const Contender TRACKER = {
    .name = "Tracker",
    .max_boxes = 1000000,
    .create = create_tracker,
    .find_pairs = find_with_tracker,
    .destroy = destroy_tracker,
};

const Contender GRID = {
    .name = "Grid",
    .max_boxes = 1000000,
    .is_steady = true,
    .create = create_grid,
    .find_pairs = find_with_grid,
    .destroy = destroy_grid,
};

const Contender PORTABLE_GRID = {
    .name = "Portable",
    .max_boxes = 1000000,
    .is_steady = true,
    .create = create_portable_grid,
    .find_pairs = find_with_grid,
    .destroy = destroy_grid,
};

const Contender ALL_PAIRS = {
    .name = "All pairs",
    .max_boxes = 10000,
    .is_steady = true,
    .find_pairs = find_among_all,
};
