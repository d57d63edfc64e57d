/* A broad phase, as the benchmark sees it. Each must turn moving boxes into exact pairs. */
#ifndef BENCH_CONTENDER_H
#define BENCH_CONTENDER_H

#include "collide/grid.h"
#include "scene.h"

enum {
    MAX_CHOICES = 6
};

/* Something to tune. Every combination of a contender's two knobs is tried. */
typedef struct {
    const char *name; /* NULL if there is no such knob */
    int count;
    double choices[MAX_CHOICES];
} Knob;

typedef struct {
    Pair *pairs;
    size_t capacity, total;
} Found;

typedef struct {
    const char *name;
    size_t max_boxes;
    bool is_steady; /* it starts afresh on each tick, so all take about as long */
    Knob knobs[2];
    void *(*create)(const Scene *scene, const double *setting);
    void (*find_pairs)(void *state, const Scene *scene, Found *found);
    void (*destroy)(void *state);
} Contender;

extern const Contender TRACKER, GRID, PORTABLE_GRID, ALL_PAIRS;
extern const Contender CHIPMUNK_TREE, CHIPMUNK_HASH, CHIPMUNK_SWEEP, BOX2D_TREE;

/* The peers report near misses too. This is inline, so that they pay no call to weed them out. */
static inline void found_add_if_hit(Found *found, const Box *boxes, uint32_t a, uint32_t b)
{
    const Box p = boxes[a];
    const Box q = boxes[b];
    if (p.x < q.x + q.w && q.x < p.x + p.w && p.y < q.y + q.h && q.y < p.y + p.h) {
        if (found->total < found->capacity) {
            found->pairs[found->total].a = a < b ? a : b;
            found->pairs[found->total].b = a < b ? b : a;
        }
        found->total++;
    }
}

#endif
