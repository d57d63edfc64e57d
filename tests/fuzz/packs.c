/* Reads the file as a stranger's pack: its head, and each level as the editor and --check do. */
#include <stdlib.h>
#include <string.h>

#include "app/catalog.h"
#include "core/memory.h"
#include "formats/pack.h"
#include "formats/printable.h"
#include "fuzz.h"

static void check_head(const Pack *pack)
{
    fuzz_require(text_is_printable(pack->head.title) && text_is_printable(pack->head.author),
                 "its title and author can be shown");
    char id[ID_SIZE];
    pack_id(pack, id);
    fuzz_require(id[0] != '\0' && strpbrk(id, "/\\.:") == NULL, "its id is no path");

    TextBuffer written = {0};
    pack_write_head(&pack->head, &written);
    Pack again;
    Problem problem;
    fuzz_require(pack_read_unfinished(text_in(&written), &again, &problem) && again.count == 0,
                 "a written head opens, and adds no level");
    char id_again[ID_SIZE];
    pack_id(&again, id_again);
    fuzz_require(strcmp(id, id_again) == 0, "it keeps its id");
    pack_free(&again);
    text_free(&written);
}

static void check_level(Text file, const Pack *pack, const LevelFormat *format, int number)
{
    void *const level = memory_new(1, format->size);
    Problem problem = {0};
    Mistakes mistakes = {0};
    level_find_mistakes(format, pack->levels[number - 1].text, &mistakes);
    if (pack_read_unfinished_level(pack, format, number, level, &problem)) {
        fuzz_require(mistakes.count == 0, "a level that reads has no mistakes");
        Flaw flaw;
        level_check(format, level, &flaw);
    } else {
        fuzz_check_refusal(file, &problem);
    }
    for (int i = 0; i < mistakes.count; i++) {
        fuzz_check_refusal(file, &mistakes.items[i]);
    }
    free(level);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const Text file = {(const char *)bytes, size};
    Pack pack;
    Problem problem = {0};
    if (!pack_read_unfinished(file, &pack, &problem)) {
        fuzz_check_refusal(file, &problem);
        pack_free(&pack);
        return 0;
    }
    const Game *const game = catalog_find(pack.head.game);
    if (game != NULL && game->level_format != NULL) {
        check_head(&pack);
        for (int number = 1; number <= pack.count; number++) {
            check_level(file, &pack, game->level_format, number);
        }
    }
    pack_free(&pack);
    return 0;
}
