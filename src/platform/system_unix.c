/* The parts of system.h that are the same in a browser, whose files imitate those of POSIX. */
#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "platform/system.h"

const char *system_file_name(const char *path)
{
    const char *const slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

int system_list_folder(const char *path, NameVisitor visit, void *target)
{
    DIR *const folder = opendir(path);
    if (folder == NULL) {
        return errno;
    }
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        visit(target, entry->d_name);
    }
    closedir(folder);
    return 0;
}

int system_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0 || errno == EEXIST ? 0 : errno;
}
