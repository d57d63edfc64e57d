/* Every so often, each box is given an outline: room for where it seems to be going. A grid finds
 * the outlines that overlap. Two boxes that stay inside theirs can only meet if they are one of
 * those near pairs, so on most ticks nothing else needs testing.
 *
 * A box outside its outline is a stray, and is looked up by itself. So the guesses and the tuning
 * below decide only how long a tick takes, and never which pairs it finds. */
#include "collide/tracker.h"

#include <limits.h>
#include <stdlib.h>

#include "collide/grid.h"
#include "core/scalar.h"
#include "edges.h"
#include "grid_strip.h"

enum {
    NEAR_PAIRS_PER_BOX = 8, /* with more than this, a grid is as quick */
    BOXES_PER_STRAY = 8,    /* and so it is with more strays than one in this many */
    JUMP_PIXELS = 64,       /* a longer step says nothing about the next */
    MIN_TICKS = 5,          /* outlines that last less have not paid for themselves */
    MAX_TICKS = 64,
    REST_TICKS = 24, /* how long to use a plain grid, before trying outlines again */
    MIN_REACH = 4,
    FIRST_REACH = 16,
    MAX_REACH = 256,
    REACH_PER_MARGIN = 4, /* the margin is for boxes that turn or speed up */
    REACHES_PER_LEAD = 4, /* the furthest that an outline runs ahead of a quick box */
    OUTLINE_COST = 24,    /* making one outline takes as long as retesting this many pairs */
    STRAY_COST = 80,      /* and so does looking up one stray */
};

/* A right edge that is left of everything, so that its box overlaps nothing. */
static const int HIDDEN = INT_MIN;

struct Tracker {
    size_t max_boxes;
    Edges *edges; /* as last seen, but an empty, stray or missing box has HIDDEN for `right` */
    size_t count;

    Grid *grid; /* of the outlines, or of the boxes while those are stale */
    Box *outlines;
    Pair *near_pairs;
    size_t outline_count, near_count;

    Grid *stray_grid;
    Box *stray_boxes;
    uint32_t *strays, *found;
    size_t stray_count;

    int reach;            /* how many pixels the average box can travel in its outline */
    int age, lifetime;    /* of the outlines, in ticks */
    uint64_t stray_ticks; /* strays looked up in that time */
    bool is_stale;
    int rest_ticks;
};

/* Lays the arrays one after another, behind the tracker itself. */
static void share_out_memory(Tracker *tracker, size_t length)
{
    tracker->edges = (Edges *)&tracker[1];
    tracker->outlines = (Box *)&tracker->edges[length];
    tracker->stray_boxes = &tracker->outlines[length];
    tracker->near_pairs = (Pair *)&tracker->stray_boxes[length];
    tracker->strays = (uint32_t *)&tracker->near_pairs[length * NEAR_PAIRS_PER_BOX];
    tracker->found = &tracker->strays[length];
}

Tracker *tracker_create(size_t max_boxes)
{
    const size_t box_bytes =
        sizeof(Edges) + 2 * sizeof(Box) + NEAR_PAIRS_PER_BOX * sizeof(Pair) + 2 * sizeof(uint32_t);
    const size_t units = max_boxes + sizeof(Tracker) / box_bytes + 1;
    Grid *const grid = grid_create(max_boxes);
    Grid *const stray_grid = grid == NULL ? NULL : grid_create(max_boxes / BOXES_PER_STRAY);
    Tracker *const tracker = stray_grid == NULL ? NULL : calloc(units, box_bytes);
    if (tracker == NULL) {
        grid_free(stray_grid);
        grid_free(grid);
        return NULL;
    }
    *tracker = (Tracker){
        .max_boxes = max_boxes,
        .grid = grid,
        .stray_grid = stray_grid,
        .reach = FIRST_REACH,
        .is_stale = true,
        .rest_ticks = 1, /* it takes two sightings to tell a speed */
    };
    share_out_memory(tracker, max_boxes);
    return tracker;
}

void tracker_free(Tracker *tracker)
{
    if (tracker != NULL) {
        grid_free(tracker->stray_grid);
        grid_free(tracker->grid);
        free(tracker);
    }
}

/* box_is_empty again, because calling another file for every box costs more than the work. */
static bool is_empty(Box box)
{
    return box.w <= 0 || box.h <= 0;
}

/* How a box has moved since it was last seen. A new box counts as having jumped. */
typedef struct {
    bool is_jump;
    int x, y;
} Step;

static Step step_of(const Tracker *tracker, const Box *boxes, size_t i)
{
    const int64_t x = (int64_t)boxes[i].x - tracker->edges[i].left;
    const int64_t y = (int64_t)boxes[i].y - tracker->edges[i].top;
    if (i >= tracker->count || llabs(x) + llabs(y) > JUMP_PIXELS) {
        return (Step){.is_jump = true};
    }
    return (Step){.x = (int)x, .y = (int)y};
}

/* How many ticks the average box takes to travel the reach. 0 if too many are jumping. */
static int ticks_to_plan_for(const Tracker *tracker, const Box *boxes, size_t count)
{
    size_t jumps = 0;
    int64_t distance = 1; /* never 0, as it divides */
    for (size_t i = 0; i < count; i++) {
        if (!is_empty(boxes[i])) {
            const Step step = step_of(tracker, boxes, i);
            jumps += step.is_jump;
            distance += max_int(abs(step.x), abs(step.y));
        }
    }
    const double ticks = (double)tracker->reach * (double)count / (double)distance;
    return jumps > count / BOXES_PER_STRAY ? 0 : (int)fmin(fmax(ticks, MIN_TICKS), MAX_TICKS);
}

/* Stretched ahead, with a margin all round. One cut short at the ends of int may not hold its
 * box, which is then just a stray. */
static Box outline_of(Box box, Step step, int ticks, int reach)
{
    const int furthest = reach * REACHES_PER_LEAD;
    const int lead_x = clamp_int(step.x * ticks, -furthest, furthest);
    const int lead_y = clamp_int(step.y * ticks, -furthest, furthest);
    const int margin = reach / REACH_PER_MARGIN;
    const Edges edges = edges_of(box);
    return box_from_edges((double)edges.left + (min_int(lead_x, 0) - margin),
                          (double)edges.top + (min_int(lead_y, 0) - margin),
                          (double)edges.right + (max_int(lead_x, 0) + margin),
                          (double)edges.bottom + (max_int(lead_y, 0) + margin));
}

/* Larger outlines are made less often, but give more near pairs to retest. The total is least
 * when the two take about as long as each other. */
static void retire_outlines(Tracker *tracker)
{
    const double making = (double)tracker->outline_count * OUTLINE_COST;
    const double retesting = (double)(tracker->near_count + 1) * max_int(tracker->age, MIN_TICKS);
    const double change = fmin(fmax(sqrt(making / retesting), 0.5), 2.0);
    tracker->reach = clamp_int((int)(tracker->reach * change + 0.5), MIN_REACH, MAX_REACH);
    tracker->is_stale = true;
    tracker->rest_ticks = tracker->age < MIN_TICKS ? REST_TICKS : 0;
}

/* Leaves the outlines stale if they would not pay. */
static void renew_outlines(Tracker *tracker, const Box *boxes, size_t count)
{
    const int ticks = ticks_to_plan_for(tracker, boxes, count);
    if (ticks == 0) {
        tracker->reach = FIRST_REACH; /* this may be another scene altogether */
        tracker->rest_ticks = REST_TICKS;
        return;
    }
    for (size_t i = 0; i < count; i++) {
        const Step step = step_of(tracker, boxes, i);
        tracker->outlines[i] =
            is_empty(boxes[i]) ? (Box){0} : outline_of(boxes[i], step, ticks, tracker->reach);
    }
    const size_t room = count * NEAR_PAIRS_PER_BOX;
    tracker->near_count =
        grid_find_pairs(tracker->grid, tracker->outlines, count, tracker->near_pairs, room);
    tracker->outline_count = count;
    tracker->lifetime = ticks;
    tracker->age = 0;
    tracker->stray_ticks = 0;
    tracker->is_stale = false;
    if (tracker->near_count > room) {
        retire_outlines(tracker);
    }
}

/* Notes where every box is, and lists the strays. */
static void sight_boxes(Tracker *tracker, const Box *boxes, size_t count)
{
    Edges *const edges = tracker->edges;
    const Box *const outlines = tracker->outlines;
    const size_t outline_count = tracker->outline_count;
    size_t stray_count = 0;
    for (size_t i = 0; i < count; i++) {
        const bool fits = edges_fit(&edges[i], &boxes[i], &outlines[i]);
        if (is_empty(boxes[i])) {
            edges[i].right = HIDDEN;
        } else if (!fits || i >= outline_count) {
            edges[i].right = HIDDEN;
            tracker->strays[stray_count++] = (uint32_t)i;
        }
    }
    for (size_t gone = count; gone < tracker->count; gone++) {
        edges[gone].right = HIDDEN;
    }
    tracker->count = count;
    tracker->stray_count = stray_count;
}

/* These come first, so that the grid can write straight into the empty list. */
static PairList pairs_among_strays(Tracker *tracker, const Box *boxes, Pair *pairs, size_t capacity)
{
    const uint32_t *const strays = tracker->strays;
    for (size_t i = 0; i < tracker->stray_count; i++) {
        tracker->stray_boxes[i] = boxes[strays[i]];
    }
    const size_t total = grid_find_pairs(tracker->stray_grid, tracker->stray_boxes,
                                         tracker->stray_count, pairs, capacity);
    for (size_t i = 0; i < total && i < capacity; i++) {
        pairs[i] = (Pair){strays[pairs[i].a], strays[pairs[i].b]};
    }
    return (PairList){.pairs = pairs, .capacity = capacity, .total = total};
}

/* To meet a box that is inside its outline, a stray must overlap that outline. */
static PairList add_pairs_with_stray(Tracker *tracker, uint32_t stray, Box box, PairList list)
{
    const Edges edges = edges_of(box);
    const size_t count = grid_find_near(tracker->grid, box, tracker->found, tracker->max_boxes);
    for (size_t i = 0; i < count; i++) {
        if (edges_overlap(&edges, &tracker->edges[tracker->found[i]])) {
            list = pair_list_add(list, stray, tracker->found[i]);
        }
    }
    return list;
}

/* Writes every pair but counts only the hits, so the next pair overwrites a miss. */
static PairList add_near_pairs(const Tracker *tracker, PairList list)
{
    const Edges *const edges = tracker->edges;
    for (size_t i = 0; i < tracker->near_count; i++) {
        const Pair pair = tracker->near_pairs[i];
        if (list.total < list.capacity) {
            list.pairs[list.total] = pair;
        }
        list.total += edges_overlap(&edges[pair.a], &edges[pair.b]);
    }
    return list;
}

/* Outlines wear out when their time is up, or when strays have cost half as much as new ones. */
static void age_outlines(Tracker *tracker)
{
    tracker->age++;
    tracker->stray_ticks += tracker->stray_count;
    if (tracker->age > tracker->lifetime ||
        2 * tracker->stray_ticks * STRAY_COST > (uint64_t)tracker->count * OUTLINE_COST) {
        retire_outlines(tracker);
    }
}

/* Whether this tick's pairs can be found from the outlines. */
static bool follow_boxes(Tracker *tracker, const Box *boxes, size_t count)
{
    if (tracker->rest_ticks > 0) {
        tracker->rest_ticks--;
        if (tracker->rest_ticks == 0) {
            sight_boxes(tracker, boxes, count);
        }
        return false;
    }
    if (tracker->is_stale) {
        renew_outlines(tracker, boxes, count);
    }
    if (tracker->is_stale) {
        return false;
    }
    sight_boxes(tracker, boxes, count);
    if (tracker->stray_count > count / BOXES_PER_STRAY) {
        retire_outlines(tracker);
        return false;
    }
    return true;
}

size_t tracker_find_pairs(Tracker *tracker, const Box *boxes, size_t count, Pair *pairs,
                          size_t capacity)
{
    const size_t kept = count < tracker->max_boxes ? count : tracker->max_boxes;
    if (!follow_boxes(tracker, boxes, kept)) {
        return grid_find_pairs(tracker->grid, boxes, kept, pairs, capacity);
    }
    PairList list = pairs_among_strays(tracker, boxes, pairs, capacity);
    for (size_t i = 0; i < tracker->stray_count; i++) {
        list = add_pairs_with_stray(tracker, tracker->strays[i], tracker->stray_boxes[i], list);
    }
    list = add_near_pairs(tracker, list);
    age_outlines(tracker);
    return list.total;
}
