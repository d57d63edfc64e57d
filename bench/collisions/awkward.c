#include "awkward.h"

#include <stdio.h>
#include <stdlib.h>

#include "collide/grid.h"
#include "collide/tracker.h"
#include "core/array.h"
#include "core/memory.h"
#include "core/rng.h"
#include "scene.h"
#include "timing.h"

enum {
    UNRULY_BOXES = 10000,
    UNRULY_TICKS = 400,
    SHAPED_BOXES = 100000,
    SHAPED_ROUNDS = 40,
    SEARCHES = 2000,
    PAIRS_PER_BOX = 4,
    FAR = 100000000,
};

/* The uniform scene, but on every tick so many boxes in a hundred do something unforeseen. */
typedef struct {
    const char *name;
    int turning, jumping, missing;
} Unruly;

static const Unruly unruly_scenes[] = {
    {"3% turn", .turning = 3},   {"all turn", .turning = 100}, {"3% jump", .jumping = 3},
    {"10% jump", .jumping = 10}, {"all jump", .jumping = 100}, {"up to 25% go", .missing = 25},
};

/* The uniform scene with its right half moved, or with a floor under it. */
typedef struct {
    const char *name;
    Point shift;
    bool has_floor;
} Shape;

static const Shape shapes[] = {
    {"side by side", .shift = {0, 0}},
    {"far apart", .shift = {FAR, 0}},
    {"far apart on both axes", .shift = {FAR, FAR}},
    {"one wide floor", .has_floor = true},
};

/* Returns how many boxes take part in this tick. */
static size_t upset(Scene *scene, Unruly unruly, Rng *rng)
{
    for (size_t i = 0; i < scene->count; i++) {
        const int roll = rng_int(rng, 0, 99);
        if (roll < unruly.turning) {
            scene->velocities[i].x = rng_int(rng, -SCENE_MAX_SPEED, SCENE_MAX_SPEED);
            scene->velocities[i].y = rng_int(rng, -SCENE_MAX_SPEED, SCENE_MAX_SPEED);
        }
        if (roll < unruly.jumping) {
            scene->boxes[i].x = rng_int(rng, 0, scene->pens[i].w);
            scene->boxes[i].y = rng_int(rng, 0, scene->pens[i].h);
        }
    }
    return scene->count - (size_t)rng_int(rng, 0, UNRULY_BOXES * unruly.missing / 100);
}

static void print_unruly(Unruly unruly, Pair *pairs, size_t capacity)
{
    Scene scene = scene_make(SCENE_UNIFORM, UNRULY_BOXES);
    Grid *const grid = memory_or_exit(grid_create(scene.count));
    Tracker *const tracker = memory_or_exit(tracker_create(scene.count));
    Rng rng = rng_from_seed(2);
    double grid_ms = 0;
    double tracker_ms = 0;
    for (int tick = 0; tick < UNRULY_TICKS; tick++) {
        scene_move(&scene);
        const size_t count = upset(&scene, unruly, &rng);
        const double start_ms = thread_ms();
        const size_t by_grid = grid_find_pairs(grid, scene.boxes, count, pairs, capacity);
        const double middle_ms = thread_ms();
        const size_t by_tracker = tracker_find_pairs(tracker, scene.boxes, count, pairs, capacity);
        tracker_ms += thread_ms() - middle_ms;
        grid_ms += middle_ms - start_ms;
        if (by_grid != by_tracker) {
            fprintf(stderr, "The tracker and the grid differ when %s\n", unruly.name);
            exit(EXIT_FAILURE);
        }
    }
    printf("10,000 boxes, %s: the tracker takes %.2f times the grid's time\n", unruly.name,
           tracker_ms / grid_ms);
    tracker_free(tracker);
    grid_free(grid);
    scene_free(&scene);
}

static Scene make_shaped(Shape shape)
{
    const Scene scene = scene_make(SCENE_UNIFORM, SHAPED_BOXES);
    const Box room = scene.pens[0];
    for (size_t i = 0; i < scene.count; i++) {
        if (scene.boxes[i].x > room.w / 2) {
            scene.boxes[i].x += shape.shift.x;
            scene.boxes[i].y += shape.shift.y;
        }
    }
    if (shape.has_floor) {
        scene.boxes[scene.count - 1] = (Box){0, room.h, room.w, scene.mean_size};
    }
    return scene;
}

static void print_shapes(Pair *pairs, size_t capacity)
{
    Scene scenes[COUNT_OF(shapes)];
    double pairs_ms[COUNT_OF(shapes)] = {0};
    double near_ms[COUNT_OF(shapes)] = {0};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        scenes[i] = make_shaped(shapes[i]);
    }
    Grid *const grid = memory_or_exit(grid_create(SHAPED_BOXES));
    uint32_t *const found = memory_new(SHAPED_BOXES, sizeof *found);
    for (int turn = 0; turn < SHAPED_ROUNDS * COUNT_OF(shapes); turn++) {
        const int i = turn % COUNT_OF(shapes);
        const double start_ms = thread_ms();
        grid_find_pairs(grid, scenes[i].boxes, SHAPED_BOXES, pairs, capacity);
        const double middle_ms = thread_ms();
        for (int search = 0; search < SEARCHES; search++) {
            grid_find_near(grid, scenes[i].boxes[search], found, SHAPED_BOXES);
        }
        near_ms[i] += thread_ms() - middle_ms;
        pairs_ms[i] += middle_ms - start_ms;
    }
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        printf("Two crowds of 50,000, %s: pairs %.2f ms, a search %.0f ns\n", shapes[i].name,
               pairs_ms[i] / SHAPED_ROUNDS, near_ms[i] * 1e6 / (SHAPED_ROUNDS * SEARCHES));
        scene_free(&scenes[i]);
    }
    free(found);
    grid_free(grid);
}

void awkward_print(void)
{
    const size_t capacity = (size_t)SHAPED_BOXES * PAIRS_PER_BOX;
    Pair *const pairs = memory_new(capacity, sizeof *pairs);
    for (int i = 0; i < COUNT_OF(unruly_scenes); i++) {
        print_unruly(unruly_scenes[i], pairs, capacity);
    }
    print_shapes(pairs, capacity);
    free(pairs);
}
