#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formats/import.h"
#include "formats/load.h"
#include "formats/printable.h"
#include "games/bears/level.h"
#include "games/bears/level_format.h"

enum {
    MOST_BEARS_PLAYED = 500
};

void fuzz_require(bool holds, const char *requirement)
{
    if (!holds) {
        fprintf(stderr, "not true: %s\n", requirement);
        abort();
    }
}

void fuzz_check_refusal(Text file, const Problem *problem)
{
    fuzz_require(problem->cause[0] != '\0', "a refusal has a cause");
    fuzz_require(text_is_printable(problem->cause), "its cause can be shown");
    fuzz_require(problem->line >= 0 && (size_t)problem->line <= file.size,
                 "its line is in the file");
}

LockResult fuzz_lock(void *context, Problem *problem)
{
    (void)context, (void)problem;
    return LOCK_TAKEN;
}

void fuzz_unlock(void *context)
{
    (void)context;
}

bool fuzz_open(Playthrough *run, const Game *game, Setup setup, Text file)
{
    if (game->level_format == &BEARS_LEVEL_FORMAT &&
        bears_level_population(levels_at(&setup.levels, 0)) > MOST_BEARS_PLAYED) {
        return false;
    }
    Problem problem = {0};
    const bool opened = playthrough_open(run, game, setup, &problem);
    if (!opened) {
        fuzz_check_refusal(file, &problem);
    }
    return opened;
}

static bool is_showable(const char *text)
{
    TextBuffer one_line = {0};
    for (const char *at = text; *at != '\0'; at++) {
        text_append(&one_line, (Text){*at == '\n' ? " " : at, 1});
    }
    const bool showable = one_line.size == 0 || text_is_printable(one_line.bytes);
    text_free(&one_line);
    return showable;
}

void fuzz_draw(const Playthrough *run)
{
    Look look = {.blend = 0.5f, .move_name = "the mouse"};
    for (int i = 0; i < BUTTON_COUNT; i++) {
        look.button_names[i] = "Space";
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        look.players[i].device = "the mouse";
    }
    DrawList list = {0};
    draw_list_clear(&list);
    list.view = playthrough_view(run, look.blend);
    run->game->draw(run->state, run->stage.data, &look, &list);
    if (run->game->draw_panel != NULL) {
        list.view = view_whole_canvas();
        run->game->draw_panel(run->state, run->stage.data, &look, &list);
    }
    for (size_t i = 0; i < list.count; i++) {
        const DrawItem *const item = &list.items[i];
        fuzz_require(item->kind != DRAW_TEXT || is_showable(draw_list_text(&list, item)),
                     "every word on the screen can be shown");
    }
    draw_list_free(&list);

    Xray xray = {.visible = view_whole_canvas().clip};
    run->game->xray(run->state, run->stage.data, &xray);
    xray_free(&xray);
}

static void check_imported_pack(const Game *game, const ImportedSet *set)
{
    Pack pack;
    Problem problem = {0};
    fuzz_require(pack_read(text_in(&set->pack), &pack, &problem), "an imported pack opens");
    fuzz_require(pack.count == set->playable_count, "no text of the set's adds a level");
    fuzz_require(strcmp(pack.head.author, set->head.author) == 0, "its author comes back");
    Setup setup = {.mode = game->modes, .level = 1};
    fuzz_require(
        pack_read_levels(&pack, game->level_format, 1, pack.count, &setup.levels, &problem),
        "each of its levels opens");
    Playthrough run;
    fuzz_require(playthrough_load(&run, game, setup, &problem), "it can be played");
    fuzz_draw(&run);
    playthrough_close(&run);
    levels_free(&setup.levels);
    pack_free(&pack);
}

void fuzz_import(const Game *game, Text file)
{
    import_find_game(file, &game, 1); /* but it is imported even if it is not recognised */
    ImportedSet set;
    Problem problem = {0};
    if (import_set(game, file, "set", &set, &problem)) {
        check_imported_pack(game, &set);
    } else {
        fuzz_check_refusal(file, &problem);
    }
    for (int i = 0; i < set.skipped_count; i++) {
        fuzz_check_refusal(file, &set.skipped[i].problem);
        fuzz_require(text_is_printable(set.skipped[i].name), "a skipped level can be named");
    }
    import_free(&set);
}
