#include "app/workshop/shelf/making.h"

#include <stdio.h>
#include <string.h>

#include "edit/draft.h"

static bool is_title_taken(const PackShelf *shelf, const Game *game, const char *title)
{
    for (int i = 0; i < shelf->count; i++) {
        if (shelf->packs[i].game == game && strcmp(shelf->packs[i].head.title, title) == 0) {
            return true;
        }
    }
    return false;
}

void making_new_pack(App *app, const Game *game)
{
    pack_shelf_catch_up(&app->shelf);
    char title[TITLE_SIZE] = "My levels";
    for (int number = 2; is_title_taken(&app->shelf, game, title); number++) {
        snprintf(title, sizeof title, "My levels %d", number);
    }
    open_pack_new(&app->pack, &app->shelf, game, title, app->store.settings.name);
}

void making_new_level(App *app, int unused)
{
    (void)unused;
    char name[TITLE_SIZE];
    snprintf(name, sizeof name, "Level %d", open_pack_count(&app->pack) + 1);
    TextBuffer text = {0};
    draft_write_blank(app->pack.game, name, &text);
    making_add_level(app, text_in(&text));
    text_free(&text);
}

void making_add_level(App *app, Text level)
{
    const int index = open_pack_count(&app->pack);
    Problem problem;
    if (banner_report(&app->banner, open_pack_insert_level(&app->pack, index, level, &problem),
                      &problem)) {
        making_edit(app, index);
    }
}

void making_edit(App *app, int index)
{
    app->pack_focus.level = index + 1;
    app_open(app, SCREEN_EDITOR, (Subject){.game = app->pack.game, .number = index});
}

void making_play(App *app, int index)
{
    const Game *const game = app->pack.game;
    app_start_game(app, game,
                   (Setup){.mode = game_mapped_mode(game),
                           .level = index + 1,
                           .level_file = text_in(&app->pack.text)});
    app->pack_focus.is_in_play = app_screen(app)->is_over_game;
}
