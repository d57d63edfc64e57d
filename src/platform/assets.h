/* Finds the pictures, sounds and fonts, which live in `share/bumper-bears`.
 *
 * The executable is in `bin`, beside `share`, both in a build folder and once installed. So there
 * is one place to look, and the two folders can be moved anywhere together. */
#ifndef PLATFORM_ASSETS_H
#define PLATFORM_ASSETS_H

#include "core/problem.h"

typedef struct {
    char text[4096];
} Path;

typedef struct {
    const char *name; /* within that folder */
    int64_t size;
} AssetFile;

/* Every file that the build copied there. cmake/manifest.cmake writes the table. */
extern const AssetFile ASSET_FILES[];
extern const int ASSET_FILE_COUNT;

FORMATS_LIKE_PRINTF(1) Path asset_path(const char *name_format, ...);

/* False only in a browser, for a file that is still on its way. Asking hurries it along. */
bool asset_has_arrived(const char *folder, const char *name, const char *extension);

/* Assets are decoded when first needed. This finds a missing or cut file before play starts. */
bool assets_check(Problem *problem);

#endif
