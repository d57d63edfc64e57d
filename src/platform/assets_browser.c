/* In a browser, assets are downloaded while the game runs. The page checks each as it comes. */
#include <stdarg.h>
#include <stdio.h>

#include "platform/assets.h"
#include "platform/page.h"

Path asset_path(const char *name_format, ...)
{
    Path path;
    const int start = snprintf(path.text, sizeof path.text, "/assets/");
    va_list values;
    va_start(values, name_format);
    vsnprintf(path.text + start, sizeof path.text - (size_t)start, name_format, values);
    va_end(values);
    return path;
}

bool asset_has_arrived(const char *folder, const char *name, const char *extension)
{
    char file[256];
    snprintf(file, sizeof file, "%s/%s.%s", folder, name, extension);
    return page_has_asset(file);
}

bool assets_check(Problem *problem)
{
    (void)problem;
    return true;
}
