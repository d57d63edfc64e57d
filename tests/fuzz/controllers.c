/* Whatever controllers.ini holds, a joystick that is set up beside it must be found again. */
#include <string.h>

#include "formats/printable.h"
#include "fuzz.h"
#include "save/mappings.h"

static const Mapping STICK = {.model = {"0123456789abcdef0123456789abcdef", "Stick"},
                              .controls = {"b3"}};

/* The made-up file, and the one that is then written: itself, or its spare if it is damaged. */
typedef struct {
    Text given;
    char written_name[32];
    TextBuffer written;
} Folder;

static DiskResult read_file(void *context, const char *name, size_t max_size, TextBuffer *contents,
                            Problem *problem)
{
    (void)max_size, (void)problem;
    const Folder *const folder = context;
    const bool was_written = strcmp(name, folder->written_name) == 0;
    if (!was_written && strcmp(name, "controllers.ini") != 0) {
        return DISK_MISSING;
    }
    text_append(contents, was_written ? text_in(&folder->written) : folder->given);
    return DISK_READ;
}

static bool write_file(void *context, const char *name, Text contents, Problem *problem)
{
    (void)problem;
    Folder *const folder = context;
    text_copy(folder->written_name, sizeof folder->written_name, name);
    text_append(&folder->written, contents);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Folder folder = {.given = {(const char *)bytes, size}};
    const Disk disk = {.context = &folder,
                       .read = read_file,
                       .write = write_file,
                       .lock = fuzz_lock,
                       .unlock = fuzz_unlock};
    Problem problem = {0};
    if (mappings_save(disk, &STICK, &problem) == LOCK_TAKEN) {
        Mapping found;
        Problem damage = {0};
        fuzz_require(mappings_find(disk, STICK.model.guid, &found, &damage) &&
                         strcmp(found.controls[0], STICK.controls[0]) == 0,
                     "a saved joystick is found again");
        fuzz_require(text_is_printable(damage.cause), "any damage can be shown");
        fuzz_require(damage.cause[0] == '\0' || strcmp(folder.written_name, "controllers.ini") != 0,
                     "saving does no damage");
    } else {
        fuzz_check_refusal(folder.given, &problem);
    }
    text_free(&folder.written);
    return 0;
}
