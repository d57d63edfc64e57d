/* The collision benchmark: collisions FIGURES.csv [--quick]. scripts/bench builds and runs it.
 * `collisions --masks` times only the mask test, in under a second. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "awkward.h"
#include "core/scalar.h"
#include "masks.h"
#include "race.h"

static const Contender *const contenders[] = {
    &TRACKER,       &GRID,          &PORTABLE_GRID,  &ALL_PAIRS,
#ifdef HAVE_CHIPMUNK
    &CHIPMUNK_TREE, &CHIPMUNK_HASH, &CHIPMUNK_SWEEP,
#endif
#ifdef HAVE_BOX2D
    &BOX2D_TREE,
#endif
};

enum {
    CONTENDERS = sizeof contenders / sizeof contenders[0],
    FIRST_PEER = 4,
    TRACKER_COLUMN = 0,
    GRID_COLUMN = 1,
    FINALISTS = 2,           /* how many of a contender's settings go on to the timed race */
    MAX_TUNED_BOXES = 10000, /* larger scenes are as dense, and use the finalists from this size */
    SIZES = 4,
    QUICK_SIZES = 2,
};

/* A tree does little until boxes leave their outlines, so the warm-up outlasts that. */
static const Race races[SIZES] = {
    {.boxes = 1000, .warm_up_ticks = 60, .rounds = 15, .round_ticks = 40},
    {.boxes = 10000, .warm_up_ticks = 60, .rounds = 15, .round_ticks = 40},
    {.boxes = 100000, .warm_up_ticks = 60, .rounds = 15, .round_ticks = 20},
    {.boxes = 1000000, .warm_up_ticks = 60, .rounds = 5, .round_ticks = 60},
};

typedef struct {
    Runner runners[CONTENDERS * FINALISTS];
    int count;
} Field;

/* Each contender at its best. A `tick_ms` of infinity means that it did not run. */
typedef struct {
    Runner best[CONTENDERS];
} Row;

static Field choose_finalists(Race race)
{
    const Race heat = {race.kind, race.boxes, .warm_up_ticks = 40, .rounds = 3, .round_ticks = 10};
    Field field = {0};
    for (int i = 0; i < CONTENDERS; i++) {
        Runner runners[MAX_RUNNERS];
        const int count = race_settings(heat, contenders[i], runners);
        for (int place = 0; place < min_int(count, FINALISTS); place++) {
            field.runners[field.count++] = runners[place];
        }
    }
    return field;
}

static Row run_final(Race race, const Field *finalists)
{
    Field field = {0};
    for (int i = 0; i < finalists->count; i++) {
        if (race.boxes <= finalists->runners[i].contender->max_boxes) {
            field.runners[field.count++] = finalists->runners[i];
        }
    }
    race_run(race, field.runners, field.count);
    Row row;
    for (int i = 0; i < CONTENDERS; i++) {
        row.best[i] = (Runner){.tick_ms = HUGE_VAL};
        for (int j = 0; j < field.count; j++) {
            const Runner runner = field.runners[j];
            if (runner.contender == contenders[i] && runner.tick_ms < row.best[i].tick_ms) {
                row.best[i] = runner;
            }
        }
    }
    return row;
}

static void print_heading(void)
{
    printf("Milliseconds a tick, then how many times faster than the best peer.\n\n%-17s", "Scene");
    for (int i = 0; i < CONTENDERS; i++) {
        printf("  %9s", contenders[i]->name);
    }
    printf("    Tracker       Grid\n");
}

static void print_cell(const char *heading, int decimals, double value)
{
    const int width = max_int((int)strlen(heading), 9);
    if (isfinite(value)) {
        printf("  %*.*f", width, decimals, value);
    } else {
        printf("  %*s", width, "-");
    }
}

static void print_row(Race race, const Row *row)
{
    printf("%-9s %7zu", scene_name(race.kind), race.boxes);
    double peer_ms = HUGE_VAL;
    for (int i = 0; i < CONTENDERS; i++) {
        print_cell(contenders[i]->name, 3, row->best[i].tick_ms);
        if (i >= FIRST_PEER) {
            peer_ms = fmin(peer_ms, row->best[i].tick_ms);
        }
    }
    print_cell("Tracker", 1, peer_ms / row->best[TRACKER_COLUMN].tick_ms);
    print_cell("Grid", 1, peer_ms / row->best[GRID_COLUMN].tick_ms);
    printf("\n");
    fflush(stdout);
}

static void write_row(FILE *figures, Race race, const Row *row)
{
    for (int i = 0; i < CONTENDERS; i++) {
        const Runner runner = row->best[i];
        if (runner.contender != NULL) {
            fprintf(figures, "%s,%zu,%s,%.4f,", scene_name(race.kind), race.boxes,
                    runner.contender->name, runner.tick_ms);
            for (int k = 0; k < 2 && runner.contender->knobs[k].name != NULL; k++) {
                fprintf(figures, "%s%g %s", k > 0 ? "; " : "", runner.setting[k],
                        runner.contender->knobs[k].name);
            }
            fprintf(figures, "\n");
        }
    }
}

static void print_growth(SceneKind kind, Runner small, Runner large)
{
    const double mebibyte = 1024 * 1024;
    printf("%-9s %-7s 100,000 to a million: %.1f times the time; %.1f to %.1f MiB allocated\n",
           scene_name(kind), small.contender->name, large.tick_ms / small.tick_ms,
           (double)small.bytes / mebibyte, (double)large.bytes / mebibyte);
}

static void print_mask_row(int size)
{
    const MaskTimes times = masks_time(size);
    printf("%d px bears: mask %.1f ns, pixel loop %.1f ns, %.1f times faster\n", size,
           times.mask_ns, times.pixel_ns, times.pixel_ns / times.mask_ns);
}

static void print_masks(void)
{
    print_mask_row(32);
    print_mask_row(64);
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--masks") == 0) {
        print_masks();
        return EXIT_SUCCESS;
    }
    const bool quick = argc == 3 && strcmp(argv[2], "--quick") == 0;
    if (argc != 2 && !quick) {
        fprintf(stderr, "usage: collisions FIGURES.csv [--quick], or collisions --masks\n");
        return 2;
    }
    FILE *const figures = fopen(argv[1], "w");
    if (figures == NULL) {
        perror(argv[1]);
        return EXIT_FAILURE;
    }
    fprintf(figures, "scene,boxes,contender,tick_ms,setting\n");
    print_heading();
    Row rows[SCENE_KIND_COUNT][SIZES];
    for (SceneKind kind = 0; kind < SCENE_KIND_COUNT; kind++) {
        Field finalists = {0};
        for (int size = 0; size < (quick ? QUICK_SIZES : SIZES); size++) {
            Race race = races[size];
            race.kind = kind;
            if (size == 0 || (!quick && race.boxes <= MAX_TUNED_BOXES)) {
                finalists = choose_finalists(race);
            }
            rows[kind][size] = run_final(race, &finalists);
            print_row(race, &rows[kind][size]);
            write_row(figures, race, &rows[kind][size]);
        }
    }
    printf("\nAll found the same pairs.\n");
    for (SceneKind kind = 0; kind < SCENE_KIND_COUNT && !quick; kind++) {
        for (int i = TRACKER_COLUMN; i <= GRID_COLUMN; i++) {
            print_growth(kind, rows[kind][SIZES - 2].best[i], rows[kind][SIZES - 1].best[i]);
        }
    }
    awkward_print();
    print_masks();
    return fclose(figures) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
