/* Chipmunk's three spatial indexes, on their own, without bodies or a solver. */
#include <chipmunk/chipmunk.h>
#include <stdlib.h>

#include "contender.h"
#include "core/memory.h"

typedef struct {
    const Box *box;
    const Point *velocity;
    float lead; /* what to multiply the velocity by */
    uint32_t index;
} Object;

typedef struct {
    cpSpatialIndex *index;
    const Box *boxes;
    Found *found;
    Object objects[];
} Index;

static cpBB bounds_of(void *object)
{
    const Box box = *((const Object *)object)->box;
    /* The tree and the hash count touching edges as a hit, and the sweep does not. */
    return cpBBNew(box.x, box.y, box.x + box.w - 0.5, box.y + box.h - 0.5);
}

static cpVect velocity_of(void *data)
{
    const Object *const object = data;
    return cpvmult(cpv(object->velocity->x, object->velocity->y), (double)object->lead);
}

static Index *fill(cpSpatialIndex *spatial, const Scene *scene, double lead)
{
    Index *const index = memory_new(1, sizeof(Index) + scene->count * sizeof(Object));
    index->index = spatial;
    index->boxes = scene->boxes;
    for (uint32_t i = 0; i < scene->count; i++) {
        index->objects[i] = (Object){&scene->boxes[i], &scene->velocities[i], (float)lead, i};
        cpSpatialIndexInsert(spatial, &index->objects[i], i);
    }
    return index;
}

static void *create_tree(const Scene *scene, const double *setting)
{
    cpSpatialIndex *const tree = cpBBTreeNew(bounds_of, NULL);
    cpBBTreeSetVelocityFunc(tree, velocity_of);
    Index *const index = fill(tree, scene, setting[0] * 10); /* it looks a tenth of this ahead */
    if (setting[1] > 0) {
        cpBBTreeOptimize(tree);
    }
    return index;
}

static void *create_hash(const Scene *scene, const double *setting)
{
    const int cells = (int)(setting[1] * (double)scene->count);
    return fill(cpSpaceHashNew(setting[0] * scene->mean_size, cells, bounds_of, NULL), scene, 0);
}

static void *create_sweep(const Scene *scene, const double *setting)
{
    (void)setting;
    return fill(cpSweep1DNew(bounds_of, NULL), scene, 0);
}

static cpCollisionID report(void *a, void *b, cpCollisionID id, void *data)
{
    const Index *const index = data;
    found_add_if_hit(index->found, index->boxes, (uint32_t)((Object *)a - index->objects),
                     (uint32_t)((Object *)b - index->objects));
    return id;
}

static void find_pairs(void *state, const Scene *scene, Found *found)
{
    (void)scene;
    Index *const index = state;
    index->found = found;
    cpSpatialIndexReindexQuery(index->index, report, index);
}

static void destroy(void *state)
{
    cpSpatialIndexFree(((Index *)state)->index);
    free(state);
}

const Contender CHIPMUNK_TREE = {
    .name = "Chipmunk tree",
    .max_boxes = 100000,
    .knobs = {{"ticks ahead", 5, {4, 8, 16, 32, 64}}, {"rebuilt", 2, {0, 1}}},
    .create = create_tree,
    .find_pairs = find_pairs,
    .destroy = destroy,
};

const Contender CHIPMUNK_HASH = {
    .name = "Chipmunk hash",
    .max_boxes = 100000,
    .is_steady = true,
    .knobs = {{"boxes a cell side", 6, {1, 1.5, 2, 3, 5, 8}}, {"cells a box", 4, {1, 2, 4, 10}}},
    .create = create_hash,
    .find_pairs = find_pairs,
    .destroy = destroy,
};

const Contender CHIPMUNK_SWEEP = {
    .name = "Chipmunk sweep",
    .max_boxes = 100000,
    .is_steady = true,
    .create = create_sweep,
    .find_pairs = find_pairs,
    .destroy = destroy,
};
