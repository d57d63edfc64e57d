/* Opening a pack and changing its text. Getting that to the disk is in pack_saving.c. */
#include "save/open_pack.h"

#include <assert.h>

#include "core/scalar.h"
#include "formats/pack_edit.h"

void open_pack_close(OpenPack *open)
{
    if (open->shelf == NULL) {
        return;
    }
    open_pack_drop_blank(open);
    open_pack_finish_saving(open);
    pack_free(&open->pack);
    text_free(&open->path);
    text_free(&open->text);
    text_free(&open->on_disk);
    text_free(&open->sent);
    text_free(&open->removed);
    text_free(&open->skipped);
    *open = (OpenPack){
        .revision = open->revision + 1, .has_notice = open->has_notice, .notice = open->notice};
}

/* Takes over all that `any` holds. */
static void begin(OpenPack *open, PackShelf *shelf, PackHome home, const char *path, AnyPack any)
{
    open->shelf = shelf;
    open->game = any.game;
    open->home = any.is_foreign ? PACK_FOREIGN : home;
    open->text = any.text;
    open->pack = any.pack;
    open->skipped = any.skipped;
    open->revision++;
    text_append(&open->path, text_of(path));
    text_append(&open->on_disk, text_in(&open->text));
}

bool open_pack_from_shelf(OpenPack *open, PackShelf *shelf, int index, Problem *problem)
{
    const ShelvedPack wanted = shelf->packs[index]; /* closing may move the shelf's packs */
    open_pack_close(open);
    AnyPack any;
    if (!pack_shelf_read(shelf, &wanted, &any, problem)) {
        any_pack_free(&any);
        return problem_in_file(problem, wanted.path);
    }
    begin(open, shelf, wanted.is_installed ? PACK_FOREIGN : PACK_SHELVED, wanted.path, any);
    return true;
}

static void write_new_head(const PackShelf *shelf, const Game *game, TextBuffer *file)
{
    PackHead head = {.title = "Untitled"};
    text_copy(head.game, sizeof head.game, game->id);
    pack_shelf_new_id(shelf, game, head.id);
    pack_write_head(&head, file);
}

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

void open_pack_new(OpenPack *open, PackShelf *shelf, const Game *game, const char *title,
                   const char *author)
{
    open_pack_close(open);
    AnyPack any = {.game = game};
    Problem unused; /* a title that cannot be written leaves it untitled */
    write_new_head(shelf, game, &any.text);
    pack_read_unfinished(text_in(&any.text), &any.pack, &unused);
    begin(open, shelf, PACK_SHELVED, "", any);
    pack_shelf_path(game, open->pack.head.id, &open->path);
    text_free(&open->on_disk);
    change_names(open, title, author, &unused);
}

/* It is a pack, so that the file says which game it is for. */
bool open_pack_make_file(const PackShelf *shelf, const char *path, const Game *game, Text level,
                         Problem *problem)
{
    TextBuffer file = {0};
    write_new_head(shelf, game, &file);
    text_append(&file, text_of("\n"));
    text_append(&file, level);
    const Disk outside = shelf->host.outside;
    const bool made = outside.write(outside.context, path, text_in(&file), problem);
    text_free(&file);
    return made || problem_in_file(problem, path);
}

static bool read_outside(const PackShelf *shelf, const char *path, const Game *game, AnyPack *any,
                         Problem *problem)
{
    const Disk outside = shelf->host.outside;
    const PackRequest request = {shelf->games, shelf->game_count, game, .path = path};
    TextBuffer file = {0};
    const bool read =
        outside.read(outside.context, path, MAX_PACK_FILE_SIZE, &file, problem) == DISK_READ &&
        any_pack_read(text_in(&file), request, any, problem);
    text_free(&file);
    if (game != NULL && any->pack.is_lone_level) {
        any->game = game; /* being told beats guessing */
        return true;
    }
    return read &&
           (game == NULL || any->game == game ||
            problem_set(problem, 0, "this pack is for '%s', not %s", any->game->id, game->id));
}

bool open_pack_outside(OpenPack *open, PackShelf *shelf, const char *path, const Game *game,
                       Problem *problem)
{
    open_pack_close(open);
    AnyPack any = {0};
    if (!read_outside(shelf, path, game, &any, problem) || !any_pack_proofread(&any, problem)) {
        any_pack_free(&any);
        return problem_in_file(problem, path);
    }
    begin(open, shelf, PACK_OUTSIDE, path, any);
    return true;
}

int open_pack_count(const OpenPack *open)
{
    return open->pack.count;
}

Text open_pack_level(const OpenPack *open, int index)
{
    assert(index >= 0 && index < open->pack.count && "the pack has no such level");
    return open->pack.levels[index].text;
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

bool open_pack_take_notice(OpenPack *open, Problem *notice)
{
    const bool has_notice = open->has_notice;
    if (has_notice) {
        *notice = open->notice;
    }
    open->has_notice = false;
    return has_notice;
}
