#include "save/stored_file.h"

#include <stdio.h>

typedef struct {
    char text[32];
} VersionName;

static VersionName name_of(const StoredFile *file, int version)
{
    VersionName name;
    if (version == 0) {
        snprintf(name.text, sizeof name.text, "%s.ini", file->stem);
    } else {
        snprintf(name.text, sizeof name.text, "%s-%d.ini", file->stem, version + 1);
    }
    return name;
}

/* MAX_VERSIONS if every one is damaged. */
static int version_to_write(const StoredFile *file)
{
    int version = 0;
    while (version < MAX_VERSIONS && file->versions[version] == VERSION_DAMAGED) {
        version++;
    }
    return version;
}

static VersionState read_version(Disk disk, const char *name, StoredReader read, void *target,
                                 Problem *problem)
{
    TextBuffer text = {0};
    const DiskResult result = disk.read(disk.context, name, MAX_STORED_FILE_SIZE, &text, problem);
    const bool sound = result == DISK_READ && read(text_in(&text), target, problem);
    text_free(&text);
    if (result == DISK_MISSING) {
        return VERSION_MISSING;
    }
    return sound ? VERSION_SOUND : VERSION_DAMAGED;
}

StoredFile stored_file_read(Disk disk, const char *stem, StoredReader read, void *target)
{
    StoredFile file = {.stem = stem};
    Problem first = {0};
    for (int version = 0; version < MAX_VERSIONS; version++) {
        const VersionName name = name_of(&file, version);
        Problem problem;
        file.versions[version] = read_version(disk, name.text, read, target, &problem);
        if (file.versions[version] == VERSION_DAMAGED && !file.is_damaged) {
            file.is_damaged = true;
            first = problem;
            problem_in_file(&first, name.text);
        }
    }
    const int version = version_to_write(&file);
    if (version == MAX_VERSIONS) {
        file.damage = first;
    } else if (file.is_damaged) {
        const VersionName name = name_of(&file, version);
        problem_set(&file.damage, first.line, "%s. The file is kept as it is; changes go to %s.",
                    first.cause, name.text);
    }
    return file;
}

bool stored_file_lacks_spare(const StoredFile *file)
{
    const int version = version_to_write(file);
    return version > 0 && (version == MAX_VERSIONS || file->versions[version] == VERSION_MISSING);
}

bool stored_file_write(const StoredFile *file, Disk disk, Text contents, Problem *problem)
{
    const int version = version_to_write(file);
    if (version == MAX_VERSIONS) {
        *problem = file->damage;
        return false;
    }
    const VersionName name = name_of(file, version);
    if (contents.size > MAX_STORED_FILE_SIZE) {
        return problem_set(problem, 0, "%s: too large to be read again", name.text);
    }
    if (!disk.write(disk.context, name.text, contents, problem)) {
        return problem_in_file(problem, name.text);
    }
    for (int later = version + 1; later < MAX_VERSIONS; later++) {
        if (file->versions[later] == VERSION_SOUND) {
            const VersionName spare = name_of(file, later);
            disk.remove(disk.context, spare.text);
        }
    }
    return true;
}
