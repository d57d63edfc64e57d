/* Takes the file as a pasted message, and edits any pack in it as the Workshop would. */
#include "app/catalog.h"
#include "formats/any_pack.h"
#include "formats/message.h"
#include "formats/pack_edit.h"
#include "fuzz.h"

static void check_has_levels(TextBuffer *edited, int count)
{
    Pack pack;
    Problem problem;
    fuzz_require(pack_read_unfinished(text_in(edited), &pack, &problem) && !pack.is_lone_level,
                 "an edited pack opens");
    fuzz_require(pack.count == count, "it has the levels that it should");
    pack_free(&pack);
    text_free(edited);
}

static void edit(Text file, const Pack *pack)
{
    TextBuffer edited = {0};
    PackHead head = pack->head;
    text_copy(head.title, sizeof head.title, "Another title");
    pack_change_head(file, pack, &head, &edited);
    check_has_levels(&edited, pack->count);
    if (pack->count > 0) {
        pack_move_level(file, pack, pack->count - 1, 0, &edited);
        check_has_levels(&edited, pack->count);
        pack_remove_level(file, pack, 0, &edited);
        check_has_levels(&edited, pack->count - 1);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    TextBuffer found = {0};
    message_unwrap((Text){(const char *)bytes, size}, &found);
    const PackRequest request = {GAMES, GAME_COUNT, .path = "the clipboard"};
    AnyPack any;
    Problem problem = {0};
    if (!any_pack_read(text_in(&found), request, &any, &problem)) {
        fuzz_check_refusal(text_in(&found), &problem);
    } else if (!any.pack.is_lone_level) {
        edit(text_in(&any.text), &any.pack);
    }
    any_pack_free(&any);
    text_free(&found);
    return 0;
}
