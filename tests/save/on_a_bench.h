/* Gives each test that is listed with CASE a fresh disk, and a workbench over it. */
#ifndef TESTS_SAVE_ON_A_BENCH_H
#define TESTS_SAVE_ON_A_BENCH_H

#include "support/shelving.h"

#define ONE BUBBLES_LEVEL("One")
#define TWO BUBBLES_LEVEL("Two")

static PretendDisk disk;
static Workbench bench;

static inline int start(void **state)
{
    (void)state;
    disk = (PretendDisk){0};
    workbench_start(&bench, &disk);
    return 0;
}

static inline int stop(void **state)
{
    (void)state;
    workbench_stop(&bench);
    pretend_free(&disk);
    return 0;
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, start, stop)

#endif
