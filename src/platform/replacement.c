#include "platform/replacement.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "platform/system.h"

enum {
    MAX_TEMPORARY_FILES = 1000
};

int place_find(const char *path, Place *place)
{
    *place = (Place){0};
    const char *const start = system_file_name(path) == path ? "./" : "";
    text_printf(&place->path, "%s%s", start, path);
    const int error = system_follow_links(&place->path);
    place->is_through_link = place->path.size != strlen(start) + strlen(path) ||
                             strcmp(place->path.bytes + strlen(start), path) != 0;
    place->name = system_file_name(place->path.bytes);
    text_append(&place->folder,
                (Text){place->path.bytes, (size_t)(place->name - place->path.bytes)});
    return error == 0 && place->name[0] == '\0' ? ENOENT : error;
}

void place_free(Place *place)
{
    text_free(&place->path);
    text_free(&place->folder);
}

static int write_under_unused_name(const Place *place, Text contents, TextBuffer *temporary)
{
    for (int number = 1; number <= MAX_TEMPORARY_FILES; number++) {
        text_printf(temporary, "%s.bumper-bears-%d.tmp", place->folder.bytes, number);
        const int error = system_write_synced(temporary->bytes, contents);
        if (error != EEXIST) {
            return error;
        }
        text_free(temporary);
    }
    return EEXIST;
}

static int write_under_fixed_name(const Place *place, TemporaryName naming, Text contents,
                                  TextBuffer *temporary)
{
    static const char *const endings[] = {[TEMPORARY_SHARED] = ".saving.tmp",
                                          [TEMPORARY_OWN] = ".tmp",
                                          [TEMPORARY_LATER] = ".later.tmp"};
    /* A link may lead out of the folder that the lock guards. */
    if (naming == TEMPORARY_SHARED && !place->is_through_link) {
        text_printf(temporary, "%ssaving.tmp", place->folder.bytes);
    } else {
        text_printf(temporary, "%s%s", place->path.bytes, endings[naming]);
    }
    remove(temporary->bytes); /* left by a copy that was killed */
    return system_write_synced(temporary->bytes, contents);
}

int replacement_prepare(Replacement *replacement, const char *path, TemporaryName naming,
                        Text contents)
{
    *replacement = (Replacement){0};
    Place *const place = &replacement->place;
    const int error = place_find(path, place);
    if (error != 0) {
        return error;
    }
    if (place->is_through_link && system_is_special_file(place->path.bytes)) {
        return EINVAL;
    }
    return naming == TEMPORARY_UNUSED
               ? write_under_unused_name(place, contents, &replacement->temporary)
               : write_under_fixed_name(place, naming, contents, &replacement->temporary);
}

int replacement_commit(Replacement *replacement)
{
    const Place *const place = &replacement->place;
    system_copy_permissions(place->path.bytes, replacement->temporary.bytes);
    const int error =
        system_replace(replacement->temporary.bytes, place->path.bytes, place->folder.bytes);
    if (error == 0) {
        text_free(&replacement->temporary);
    }
    return error;
}

void replacement_close(Replacement *replacement)
{
    if (replacement->temporary.size > 0) {
        remove(replacement->temporary.bytes);
    }
    text_free(&replacement->temporary);
    place_free(&replacement->place);
}

int replacement_write(const char *path, TemporaryName naming, Text contents)
{
    Replacement replacement;
    int error = replacement_prepare(&replacement, path, naming, contents);
    if (error == 0) {
        error = replacement_commit(&replacement);
    }
    replacement_close(&replacement);
    return error;
}
