#include "app/workshop/arrivals.h"

#include <string.h>

#include "app/transfer.h"
#include "formats/message.h"
#include "formats/printable.h"
#include "formats/replay_file.h"

static const char GAME_IS_KEPT[] = "Your game is kept: choose Continue on the title screen.";

static bool is_mid_game(const App *app)
{
    return app->suspension.is_live && play_people(&app->play) > 0 && app->play.run.tick > 0 &&
           !play_is_over(&app->play) && !app->play.is_rehearsal;
}

/* As when there is nowhere to save. */
static bool would_lose_game(App *app)
{
    return is_mid_game(app) && !suspension_save_now(&app->suspension);
}

static void leave_for_title(App *app)
{
    suspension_leave(&app->suspension);
    app->xray = false;
    app_go_to_title(app);
}

static void watch(App *app, Text file, const char *source)
{
    const bool was_mid_game = is_mid_game(app);
    PlayOrder order;
    Problem problem;
    if (would_lose_game(app)) {
        banner_show(&app->banner, "This game cannot be put aside. Finish or leave it first.", true);
        return;
    }
    if (!play_order_from_replay(file, &order, &problem)) {
        problem_in_file(&problem, source);
        banner_show(&app->banner, problem.cause, true);
        return;
    }
    /* A screen that lies over the game would be left with the wrong one. */
    if (app_is_in_game(app) || app->depth > MAX_OPEN_SCREENS / 2) {
        leave_for_title(app);
    }
    if (banner_report(&app->banner, app_play(app, order, &problem), &problem) && was_mid_game) {
        banner_show(&app->banner, GAME_IS_KEPT, false);
    }
}

/* Leaving a screen may save a pack, which moves those on the shelf. Returns false if a banner
 * tells of trouble. */
static bool show_pack(App *app, int index)
{
    const ShelvedPack pack = app->shelf.packs[index];
    leave_for_title(app);
    app_open(app, SCREEN_SHELF, (Subject){.game = pack.game});
    const int place = pack_shelf_find(&app->shelf, pack.path);
    Problem problem;
    if (place < 0 || app_is_on(app, SCREEN_UNSAVED)) {
        return true;
    }
    const bool is_open = open_pack_from_shelf(&app->pack, &app->shelf, place, &problem);
    if (is_open) {
        app_open(app, SCREEN_PACK, (Subject){.game = pack.game});
    }
    return banner_report(&app->banner, is_open, &problem);
}

static void shelve(App *app, Text text, const char *source, const Game *likely)
{
    const Addition addition = pack_shelf_add(&app->shelf, text, source, likely);
    const bool is_shown = addition.result != PACK_REFUSED &&
                          app->shelf.packs[addition.index].game->kit != NULL &&
                          !would_lose_game(app);
    Problem news;
    problem_set(&news, 0, "%s%s%s", addition.message.cause, is_shown && is_mid_game(app) ? " " : "",
                is_shown && is_mid_game(app) ? GAME_IS_KEPT : "");
    if (addition.result == PACK_REFUSED) {
        banner_show(&app->banner, news.cause, true);
    } else if (!is_shown || show_pack(app, addition.index)) {
        banner_note(&app->banner, news.cause, false);
    }
}

static void import(App *app, Text file, const char *source)
{
    Problem news;
    const bool is_whole = transfer_import(app, file, source, &news);
    banner_show(&app->banner, news.cause, !is_whole);
}

static void take(App *app, Text text, const char *source, const Game *likely)
{
    if (bundle_is_one(text)) {
        import(app, text, source);
    } else if (replay_is_one(text)) {
        watch(app, text, source);
    } else {
        shelve(app, text, source, likely);
    }
}

/* Adds to what the banner says, in case the line was meant for the pack. */
static void tell_of_sign_off(Banner *banner, Text sign_off)
{
    TextBuffer whole = {0};
    char start[TITLE_SIZE];
    text_append(&whole, sign_off);
    text_copy(start, sizeof start, whole.bytes);
    text_free(&whole);
    Problem news;
    problem_set(&news, 0, "%s The line after it was left out as a sign-off: \"%s\"", banner->text,
                text_is_printable(start) ? start : "...");
    banner_show(banner, news.cause, false);
}

static void take_message(App *app, Text message, const char *source, const Game *likely)
{
    TextBuffer text = {0};
    const Text sign_off = message_unwrap(message, &text);
    take(app, bundle_is_one(message) ? message : text_in(&text), source, likely);
    if (sign_off.size > 0 && !app->banner.is_trouble) {
        tell_of_sign_off(&app->banner, sign_off);
    }
    text_free(&text);
}

static const char *file_name_in(const char *path)
{
    const char *name = path;
    for (const char *at = path; *at != '\0'; at++) {
        name = *at == '/' || *at == '\\' ? at + 1 : name;
    }
    return name;
}

static const Game *game_on_screen(const App *app)
{
    return app_is_in_game(app) ? app->play.run.game : app_subject(app)->game;
}

/* Anyone can send a link, so it is never taken for a backup. */
bool arrivals_collect(App *app)
{
    Delivery delivery;
    if (app->host.browser == NULL || !app->host.browser->take_delivery(&delivery)) {
        return false;
    }
    const Text contents = text_in(&delivery.contents);
    const char *const source = delivery.source.size > 0 ? delivery.source.bytes : "the file";
    if (delivery.kind == DELIVERY_LINK) {
        shelve(app, contents, source, NULL);
    } else if (delivery.kind == DELIVERY_TEXT) {
        take_message(app, contents, source, game_on_screen(app));
    } else {
        take(app, contents, source, game_on_screen(app));
    }
    text_free(&delivery.source);
    text_free(&delivery.contents);
    return true;
}

void arrivals_drop(App *app, DeviceEvent drop)
{
    const Game *const likely = game_on_screen(app);
    const Disk outside = app->host.outside;
    if (drop.dropped_text != NULL) {
        take_message(app, text_of(drop.dropped_text), "the dropped text", likely);
    } else if (drop.dropped_path != NULL && outside.read != NULL) {
        const char *const name = file_name_in(drop.dropped_path);
        TextBuffer file = {0};
        Problem problem;
        problem_set(&problem, 0, "there is no such file");
        if (outside.read(outside.context, drop.dropped_path, MAX_REPLAY_FILE_SIZE, &file,
                         &problem) == DISK_READ) {
            take(app, text_in(&file), name, likely);
        } else {
            problem_in_file(&problem, name);
            banner_show(&app->banner, problem.cause, true);
        }
        text_free(&file);
    }
}

void arrivals_paste(App *app, const Game *likely)
{
    TextBuffer text = app_read_clipboard(app);
    if (text.size > 0) {
        take_message(app, text_in(&text), "the clipboard", likely);
    } else if (app->host.browser != NULL) {
        app->host.browser->ask_for_clipboard();
    } else {
        banner_show(&app->banner, "There is nothing to paste. Copy a pack's text first.", true);
    }
    text_free(&text);
}
