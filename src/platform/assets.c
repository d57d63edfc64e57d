#include "platform/assets.h"

#include <SDL.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* From the executable's own folder, which SDL finds through any symbolic links. */
static const char ASSET_FOLDER[] = "../share/bumper-bears";

Path asset_path(const char *name_format, ...)
{
    char name[256];
    va_list values;
    va_start(values, name_format);
    vsnprintf(name, sizeof name, name_format, values);
    va_end(values);

    Path path;
    char *const folder = SDL_GetBasePath();
    snprintf(path.text, sizeof path.text, "%s%s/%s", folder != NULL ? folder : "", ASSET_FOLDER,
             name);
    SDL_free(folder);
    return path;
}

bool asset_has_arrived(const char *folder, const char *name, const char *extension)
{
    (void)folder;
    (void)name;
    (void)extension;
    return true;
}

bool assets_check(Problem *problem)
{
    for (int i = 0; i < ASSET_FILE_COUNT; i++) {
        const Path path = asset_path("%s", ASSET_FILES[i].name);
        SDL_RWops *const file = SDL_RWFromFile(path.text, "rb");
        if (file == NULL) {
            return problem_set(problem, 0, "%s: %s", path.text, strerror(errno));
        }
        const int64_t size = SDL_RWsize(file);
        SDL_RWclose(file);
        if (size != ASSET_FILES[i].size) {
            return problem_set(problem, 0,
                               "%s: damaged, with %lld bytes and not %lld; rebuild or reinstall",
                               path.text, (long long)size, (long long)ASSET_FILES[i].size);
        }
    }
    return true;
}
