#include "scene.h"

#include <math.h>
#include <stdlib.h>

#include "core/memory.h"
#include "core/rng.h"

enum {
    SEED = 9
};

static const double COVERED_SHARE = 0.1;
static const double CLUSTER_AREA_SHARE = 0.1;

static const struct {
    const char *name;
    int min_size, max_size;
    size_t clustered_in_ten;
} kinds[] = {
    [SCENE_UNIFORM] = {"uniform", 32, 32, 0},
    [SCENE_MIXED] = {"mixed", 8, 128, 0},
    [SCENE_CLUSTERED] = {"clustered", 32, 32, 9},
};

const char *scene_name(SceneKind kind)
{
    return kinds[kind].name;
}

Scene scene_make(SceneKind kind, size_t count)
{
    const Scene scene = {
        .count = count,
        .mean_size = (kinds[kind].min_size + kinds[kind].max_size) / 2,
        .boxes = memory_new(count, sizeof(Box)),
        .velocities = memory_new(count, sizeof(Point)),
        .pens = memory_new(count, sizeof(Box)),
    };
    Rng rng = rng_from_seed(SEED);
    double area = 0;
    for (size_t i = 0; i < count; i++) {
        const int size = rng_int(&rng, kinds[kind].min_size, kinds[kind].max_size);
        scene.boxes[i] = (Box){.w = size, .h = size};
        area += size * size;
    }
    const int side = (int)sqrt(area / COVERED_SHARE);
    const int cluster_side = (int)(side * sqrt(CLUSTER_AREA_SHARE));
    const Box room = {0, 0, side, side};
    const Box cluster = box_grown(room, (cluster_side - side) / 2);
    for (size_t i = 0; i < count; i++) {
        const Box pen = i % 10 < kinds[kind].clustered_in_ten ? cluster : room;
        scene.pens[i] = pen;
        scene.boxes[i].x = rng_int(&rng, pen.x, box_right(pen));
        scene.boxes[i].y = rng_int(&rng, pen.y, box_bottom(pen));
        scene.velocities[i].x = rng_int(&rng, -SCENE_MAX_SPEED, SCENE_MAX_SPEED);
        scene.velocities[i].y = rng_int(&rng, -SCENE_MAX_SPEED, SCENE_MAX_SPEED);
    }
    return scene;
}

void scene_free(Scene *scene)
{
    free(scene->boxes);
    free(scene->velocities);
    free(scene->pens);
}

static void drift(int *place, int *speed, int low, int high)
{
    if (*place + *speed < low || *place + *speed > high) {
        *speed = -*speed;
    }
    *place += *speed;
}

void scene_move(Scene *scene)
{
    for (size_t i = 0; i < scene->count; i++) {
        const Box pen = scene->pens[i];
        drift(&scene->boxes[i].x, &scene->velocities[i].x, pen.x, pen.x + pen.w);
        drift(&scene->boxes[i].y, &scene->velocities[i].y, pen.y, pen.y + pen.h);
    }
}
