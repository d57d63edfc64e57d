/* Whatever is read as progress, even from a damaged file, must save and open again unchanged. */
#include "save/progress.h"

#include <string.h>

#include "fuzz.h"

static bool records_equal(const Record *a, const Record *b)
{
    return strcmp(a->game, b->game) == 0 && strcmp(a->mode, b->mode) == 0 &&
           strcmp(a->pack, b->pack) == 0 && a->level == b->level && a->stars == b->stars &&
           a->edition == b->edition && a->is_off_day == b->is_off_day && a->score == b->score &&
           a->game_speed == b->game_speed && a->had_full_guide == b->had_full_guide &&
           date_number(a->date) == date_number(b->date) && strcmp(a->name, b->name) == 0 &&
           a->replay == b->replay;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const Text file = {(const char *)bytes, size};
    Progress first = {0};
    Problem problem = {0};
    if (!progress_read(file, &first, &problem)) {
        fuzz_check_refusal(file, &problem);
    }
    TextBuffer saved = {0};
    progress_write(&first, &saved);
    Progress second = {0};
    fuzz_require(progress_read(text_in(&saved), &second, &problem), "saved progress opens");
    fuzz_require(first.count == second.count, "saved progress keeps every record");
    for (size_t i = 0; i < first.count; i++) {
        fuzz_require(records_equal(&first.records[i], &second.records[i]),
                     "a saved record opens unchanged");
    }
    progress_free(&first);
    progress_free(&second);
    text_free(&saved);
    return 0;
}
