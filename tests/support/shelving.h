/* A shelf and an open pack over a pretend disk, and some small packs to put there. */
#ifndef SUPPORT_SHELVING_H
#define SUPPORT_SHELVING_H

#include "save/open_pack.h"
#include "support/check.h"
#include "support/pretend_disk.h"

#define BUBBLES_HEAD "[pack]\ngame = bubbles\ntitle = Fizz\n"
#define BUBBLES_LEVEL(name) "[level]\nname = " name "\n[board]\nrow = rrrrgggg\n"

/* What one copy of the game holds. It must not move once it is started. */
typedef struct {
    PackShelf shelf;
    OpenPack open;
} Workbench;

void workbench_start(Workbench *bench, PretendDisk *disk);
void workbench_stop(Workbench *bench);

/* Scans to the end, and gives the number of steps. */
int workbench_scan(Workbench *bench);

void workbench_open(Workbench *bench, const char *path);

/* Lets enough time pass for the file to be looked at again. */
void workbench_wait(Workbench *bench);

/* NULL expects no notice. */
void workbench_expect_notice(Workbench *bench, const char *part);

void expect_part(const char *text, const char *part);

#endif
