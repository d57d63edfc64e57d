/* Whatever is read as trophies, even from a damaged file, must save and open again unchanged. */
#include "fuzz.h"
#include "save/trophy_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const Text file = {(const char *)bytes, size};
    TrophySet first = {0};
    Problem problem = {0};
    if (!trophy_set_read(file, &first, &problem)) {
        fuzz_check_refusal(file, &problem);
    }
    TextBuffer saved = {0};
    trophy_set_write(&first, &saved);
    TrophySet second = {0};
    fuzz_require(trophy_set_read(text_in(&saved), &second, &problem), "saved trophies open");
    fuzz_require(first.count == second.count, "saving adds no trophy");
    for (size_t i = 0; i < first.count; i++) {
        fuzz_require(trophy_set_has(&second, first.keys[i]), "saving keeps every trophy");
    }
    trophy_set_free(&first);
    trophy_set_free(&second);
    text_free(&saved);
    return 0;
}
