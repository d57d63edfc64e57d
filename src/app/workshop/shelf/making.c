#include "app/workshop/shelf/making.h"

#include <stdio.h>
#include <string.h>

#include "app/screens/typing.h"
#include "edit/draft.h"
#include "save/own_packs.h"

#define DEFAULT_TITLE "My levels"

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
    char title[TITLE_SIZE] = DEFAULT_TITLE;
    for (int number = 2; is_title_taken(&app->shelf, game, title); number++) {
        snprintf(title, sizeof title, DEFAULT_TITLE " %d", number);
    }
    open_pack_new(&app->pack, &app->shelf, game, title, app->store.settings.name);
    own_packs_add(app->host.disk, app->pack.path.bytes);
}

void making_own_pack(App *app, const Game *game)
{
    pack_shelf_catch_up(&app->shelf);
    const int latest = own_packs_latest(&app->shelf, game);
    Problem unused; /* the shelf shows the damage */
    if (latest < 0 || !open_pack_from_shelf(&app->pack, &app->shelf, latest, &unused)) {
        making_new_pack(app, game);
    }
}

static void take_words(App *app, int is_title, const char *words)
{
    PackHead head = app->pack.pack.head;
    if (!is_title || words[0] != '\0') {
        text_copy(is_title ? head.title : head.author, TITLE_SIZE, words);
    }
    Problem problem;
    banner_report(&app->banner, open_pack_retitle(&app->pack, head.title, head.author, &problem),
                  &problem);
}

void making_ask_for_name(App *app, int is_title)
{
    const PackHead *const head = &app->pack.pack.head;
    typing_ask(app, (Question){.title = is_title ? "What is this pack called?" : "Who made it?",
                               .text = is_title ? head->title : head->author,
                               .capacity = TITLE_SIZE,
                               .is_selected = true,
                               .answer = take_words,
                               .value = is_title});
}

bool making_has_default_title(const PackHead *head)
{
    const size_t size = strlen(DEFAULT_TITLE);
    return strncmp(head->title, DEFAULT_TITLE, size) == 0 &&
           strspn(head->title + size, " 0123456789") == strlen(head->title + size);
}

bool making_has_default_author(const PackHead *head)
{
    const Settings usual = settings_default();
    return head->author[0] == '\0' || strcmp(head->author, usual.name) == 0;
}

void making_new_level(App *app, int unused)
{
    (void)unused;
    char name[TITLE_SIZE];
    snprintf(name, sizeof name, "Level %d", open_pack_count(&app->pack) + 1);
    TextBuffer text = {0};
    draft_write_blank(app->pack.game, name, &text);
    Problem problem;
    if (banner_report(&app->banner, open_pack_add_blank(&app->pack, text_in(&text), &problem),
                      &problem)) {
        making_edit(app, open_pack_count(&app->pack) - 1);
    }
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

void making_play(App *app, int index, int players)
{
    const Game *const game = app->pack.game;
    app_start_game(app, game,
                   (Setup){.mode = game_mapped_mode(game),
                           .level = index + 1,
                           .players = players,
                           .level_file = text_in(&app->pack.text)});
    app->pack_focus.is_in_play = app_screen(app)->is_over_game;
}
