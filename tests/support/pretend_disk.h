/* A player's folder in memory. Several Apps or Stores may share one, as two copies would. */
#ifndef SUPPORT_PRETEND_DISK_H
#define SUPPORT_PRETEND_DISK_H

#include "host/host.h"

enum {
    MAX_PRETEND_FILES = 128,
    MAX_PRETEND_CLAIMS = 4,
};

typedef struct {
    char name[64];
    TextBuffer text;
} PretendFile;

/* Starts as {0}. */
typedef struct {
    PretendFile files[MAX_PRETEND_FILES];
    int count;
    const char *refuses; /* writing fails for names that start with this; "" for all */
    bool is_locked;
    char claims[MAX_PRETEND_CLAIMS][64]; /* "" where there is none */
    bool later_failed, is_later_busy;
} PretendDisk;

/* The file that stands for the clipboard. */
#define PRETEND_CLIPBOARD "clipboard"

/* driver_host(), with this disk. Its `outside` is the same files, so name those "/...". */
Host pretend_host(PretendDisk *disk);

/* NULL if there is no such file. */
const char *pretend_text(PretendDisk *disk, const char *name);
void pretend_put(PretendDisk *disk, const char *name, Text contents);
void pretend_free(PretendDisk *disk);

#endif
