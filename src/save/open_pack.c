/* Opening and closing a pack. Changing it is in pack_changes.c, and saving it in pack_saving.c. */
#include "save/open_pack.h"

#include <assert.h>

#include "formats/printable.h"

static const PackHead UNTITLED = {.title = "Untitled"};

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

static void write_new_head(const PackShelf *shelf, const Game *game, PackHead head,
                           TextBuffer *file)
{
    text_copy(head.game, sizeof head.game, game->id);
    pack_shelf_new_id(shelf, game, head.id);
    pack_write_head(&head, file);
}

void open_pack_new(OpenPack *open, PackShelf *shelf, const Game *game, const char *title,
                   const char *author)
{
    open_pack_close(open);
    AnyPack any = {.game = game};
    PackHead head = UNTITLED;
    if (title[0] != '\0' && text_is_printable(title) && text_is_printable(author)) {
        text_copy(head.title, sizeof head.title, title);
        text_copy(head.author, sizeof head.author, author);
    }
    write_new_head(shelf, game, head, &any.text);
    Problem unused; /* a head that was just written has no mistake */
    pack_read_unfinished(text_in(&any.text), &any.pack, &unused);
    begin(open, shelf, PACK_SHELVED, "", any);
    pack_shelf_path(game, open->pack.head.id, &open->path);
    text_free(&open->on_disk);
}

/* It is a pack, so that the file says which game it is for. */
bool open_pack_make_file(const PackShelf *shelf, const char *path, const Game *game, Text level,
                         Problem *problem)
{
    TextBuffer file = {0};
    write_new_head(shelf, game, UNTITLED, &file);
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

bool open_pack_take_notice(OpenPack *open, Problem *notice)
{
    const bool has_notice = open->has_notice;
    if (has_notice) {
        *notice = open->notice;
    }
    open->has_notice = false;
    return has_notice;
}
