/* What the fuzz targets share. libFuzzer calls a target over and over with made-up files, and
 * keeps any that makes it crash, leak, hang or break a requirement. scripts/fuzz runs them. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "host/disk.h"
#include "sim/playthrough.h"

/* Each target has one of these. libFuzzer chooses the name. */
// NOLINTNEXTLINE(readability-identifier-naming)
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Stops the program, and so keeps the file, unless `holds`. */
void fuzz_require(bool holds, const char *requirement);

/* A refusal must give a cause that can be shown, and a line that the file has. */
void fuzz_check_refusal(Text file, const Problem *problem);

/* For a Disk that nobody else uses. */
LockResult fuzz_lock(void *context, Problem *problem);
void fuzz_unlock(void *context);

/* Opens a setup that has its levels. False if it is refused, or its crowd would be slow to play. */
bool fuzz_open(Playthrough *run, const Game *game, Setup setup, Text file);

/* Draws the scene, the panel and the X-ray, and checks that every word can be shown. */
void fuzz_draw(const Playthrough *run);

/* Imports the file as a set for this game. Every level that is not skipped must then open. */
void fuzz_import(const Game *game, Text file);

#endif
