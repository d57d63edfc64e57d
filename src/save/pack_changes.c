/* Changes an open pack's text, a level or a name at a time. */
#include <assert.h>

#include "core/scalar.h"
#include "formats/pack_edit.h"
#include "save/open_pack.h"

/* Makes `edited` the text, if it has as many levels as it should. Takes it over either way. */
static bool adopt(OpenPack *open, TextBuffer edited, int level_count, Problem *problem)
{
    Pack pack = {0};
    const bool is_sound =
        pack_fits(text_in(&edited), problem) &&
        pack_read_unfinished(text_in(&edited), &pack, problem) &&
        (pack.count == level_count || problem_set(problem, 0, "that is not one [level]"));
    if (!is_sound) {
        pack_free(&pack);
        text_free(&edited);
        return false;
    }
    pack_free(&open->pack);
    text_free(&open->text);
    open->pack = pack;
    open->text = edited;
    open->revision++;
    return true;
}

/* A pack with no id is known by its title and author, so it is given that id to keep. */
static bool change_names(OpenPack *open, const char *title, const char *author, Problem *problem)
{
    PackHead head = open->pack.head;
    pack_id(&open->pack, head.id);
    text_copy(head.title, sizeof head.title, title[0] != '\0' ? title : "Untitled");
    text_copy(head.author, sizeof head.author, author);
    TextBuffer edited = {0};
    pack_change_head(text_in(&open->text), &open->pack, &head, &edited);
    return adopt(open, edited, open->pack.count, problem);
}

/* Only a pack has a title, or room for another level. */
static bool make_a_pack(OpenPack *open, Problem *problem)
{
    if (!open->pack.is_lone_level) {
        return true;
    }
    char id[ID_SIZE];
    TextBuffer edited = {0};
    pack_shelf_new_id(open->shelf, open->game, id);
    pack_wrap_level(open->game, text_in(&open->text), id, &edited);
    return adopt(open, edited, 1, problem);
}

static bool save_if(bool is_changed, OpenPack *open)
{
    if (is_changed) {
        text_free(&open->before_blank);
        open_pack_save_soon(open);
    }
    return is_changed;
}

static bool level_fits(Text level, Problem *problem)
{
    return level.size <= MAX_LEVEL_FILE_SIZE ||
           problem_set(problem, 0, "the level is larger than the limit of %d KiB",
                       MAX_LEVEL_FILE_SIZE / 1024);
}

bool open_pack_set_level(OpenPack *open, int index, Text level, Problem *problem)
{
    assert(index >= 0 && index < open->pack.count && "the pack has no such level");
    if (!level_fits(level, problem)) {
        return false;
    }
    TextBuffer edited = {0};
    pack_replace_level(text_in(&open->text), &open->pack, index, level, &edited);
    if (text_equals(text_in(&edited), text_in(&open->text))) {
        text_free(&edited);
        return true;
    }
    return save_if(adopt(open, edited, open->pack.count, problem), open);
}

/* `level` may be a view of the pack's own text, which making a pack would free. */
static bool insert(OpenPack *open, int index, Text level, Problem *problem)
{
    assert(index >= 0 && index <= open->pack.count && "the pack has no such place");
    if (!level_fits(level, problem)) {
        return false;
    }
    TextBuffer copy = {0};
    text_append(&copy, level);
    bool inserted = make_a_pack(open, problem);
    if (inserted) {
        TextBuffer edited = {0};
        pack_insert_level(text_in(&open->text), &open->pack, index, text_in(&copy), &edited);
        inserted = adopt(open, edited, open->pack.count + 1, problem);
    }
    text_free(&copy);
    return inserted;
}

bool open_pack_insert_level(OpenPack *open, int index, Text level, Problem *problem)
{
    return save_if(insert(open, index, level, problem), open);
}

bool open_pack_add_blank(OpenPack *open, Text level, Problem *problem)
{
    open_pack_drop_blank(open);
    text_append(&open->before_blank, text_in(&open->text));
    const bool added = insert(open, open->pack.count, level, problem);
    if (!added) {
        open_pack_drop_blank(open);
    }
    return added;
}

/* Saving an earlier change may have taken the blank level to the disk too. */
void open_pack_drop_blank(OpenPack *open)
{
    if (open->before_blank.size > 0) {
        pack_take_text(&open->pack, &open->text, open->before_blank);
        open->before_blank = (TextBuffer){0};
        open->revision++;
        save_if(open->is_edited, open);
    }
}

bool open_pack_move_level(OpenPack *open, int from, int to, Problem *problem)
{
    const int count = open->pack.count;
    assert(from >= 0 && from < count && to >= 0 && to < count && "the pack has no such level");
    if (from == to) {
        return true;
    }
    TextBuffer edited = {0};
    pack_move_level(text_in(&open->text), &open->pack, from, to, &edited);
    return save_if(adopt(open, edited, count, problem), open);
}

bool open_pack_retitle(OpenPack *open, const char *title, const char *author, Problem *problem)
{
    PackHead names = {0}; /* these too may be the pack's own */
    text_copy(names.title, sizeof names.title, title);
    text_copy(names.author, sizeof names.author, author);
    return save_if(
        make_a_pack(open, problem) && change_names(open, names.title, names.author, problem), open);
}

static bool keep_removed(const OpenPack *open, Text level, Problem *problem)
{
    PackHead head = open->pack.head;
    head.id[0] = '\0';
    TextBuffer file = {0};
    pack_write_head(&head, &file);
    text_append(&file, text_of("\n"));
    text_append(&file, level);
    const bool kept = open->shelf->host.disk.write == NULL ||
                      pack_shelf_keep_removed(open->shelf, text_in(&file), problem);
    text_free(&file);
    return kept;
}

bool open_pack_remove_level(OpenPack *open, int index, Problem *problem)
{
    assert(index >= 0 && index < open->pack.count && "the pack has no such level");
    if (!make_a_pack(open, problem)) {
        return false;
    }
    const Text level = pack_level_with_comments(text_in(&open->text), &open->pack, index);
    if (!keep_removed(open, level, problem)) {
        return false;
    }
    text_free(&open->removed);
    text_append(&open->removed, level);
    open->removed_from = index;
    TextBuffer edited = {0};
    pack_remove_level(text_in(&open->text), &open->pack, index, &edited);
    return save_if(adopt(open, edited, open->pack.count - 1, problem), open);
}

bool open_pack_restore_level(OpenPack *open, Problem *problem)
{
    if (open->removed.size == 0) {
        return problem_set(problem, 0, "no level has been removed");
    }
    open->removed_from = min_int(open->removed_from, open->pack.count);
    if (!open_pack_insert_level(open, open->removed_from, text_in(&open->removed), problem)) {
        return false;
    }
    text_free(&open->removed);
    return true;
}
