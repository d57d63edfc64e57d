/* One level of the open pack, close up: play it, edit it, or move it. */
#include <string.h>

#include "app/screens/typing.h"
#include "app/workshop/shelf/browsing.h"
#include "app/workshop/shelf/making.h"
#include "app/workshop/shelf/shelf_page.h"
#include "core/array.h"

static const Box CARD = {130, 70, 1020, 560};
static const Box PICTURE = {174, 172, 576, 324};
static const Box FIRST_BUTTON = {784, 168, 326, 48};
static const Box BACK_BUTTON = {170, 554, 160, 48};
static const Box LINK_BUTTON = {342, 554, 206, 48};
static const Box EARLIER_BUTTON = {560, 554, 200, 48};
static const Box LATER_BUTTON = {910, 554, 200, 48};
static const float CAPTION_Y = 524.0f;

enum {
    BUTTON_PITCH = 54
};

typedef struct {
    int index;
    Preview preview;
    Problem problem; /* if it cannot be played */
    bool is_won;
    Record best;
} CloseUp;

static CloseUp *close_up_of(const App *app)
{
    return app_state(app);
}

static void read_level(App *app)
{
    CloseUp *const level = close_up_of(app);
    level->index = app_subject(app)->number;
    preview_read(&level->preview, app->pack.game, open_pack_level(&app->pack, level->index),
                 &level->problem);
    const Record *const best =
        preview_best(&level->preview, &app->store.progress, id_of_pack(&app->pack).text);
    level->is_won = best != NULL;
    level->best = best != NULL ? *best : (Record){0};
}

static void close_level(void *state)
{
    preview_free(&((CloseUp *)state)->preview);
}

/* Whatever comes next leads back to the pack, and not here. Returns the level's index. */
static int leave(App *app)
{
    const int index = close_up_of(app)->index;
    app->pack_focus.level = index + 1;
    app_go_back(app, 0);
    return index;
}

static void go_back(App *app, int unused)
{
    (void)unused;
    leave(app);
}

static void play(App *app, int players)
{
    making_play(app, leave(app), players);
}

static void edit(App *app, int unused)
{
    (void)unused;
    making_edit(app, leave(app));
}

static void watch(App *app, int unused)
{
    (void)unused;
    const Record best = close_up_of(app)->best;
    leave(app);
    app_watch_record(app, best);
}

static TextBuffer copy_text(const App *app)
{
    TextBuffer text = {0};
    text_append(&text, open_pack_level(&app->pack, close_up_of(app)->index));
    return text;
}

static void duplicate(App *app, int unused)
{
    (void)unused;
    CloseUp *const level = close_up_of(app);
    TextBuffer text = copy_text(app);
    Problem problem;
    const bool added =
        open_pack_insert_level(&app->pack, level->index + 1, text_in(&text), &problem);
    text_free(&text);
    if (banner_report(&app->banner, added, &problem)) {
        level->index++;
        leave(app);
    }
}

static void edit_copy(App *app, int unused)
{
    (void)unused;
    const Game *const game = app->pack.game;
    TextBuffer text = copy_text(app);
    making_own_pack(app, game);
    app_go_back(app, 0);
    making_add_level(app, text_in(&text));
    text_free(&text);
}

static void ask_to_delete(App *app, int unused)
{
    (void)unused;
    const int index = leave(app);
    app_open(app, SCREEN_DELETE, (Subject){.game = app->pack.game, .number = index});
}

static void take_name(App *app, int index, const char *name)
{
    Preview *const preview = &close_up_of(app)->preview;
    LevelHead *const head = preview->level;
    if (name[0] == '\0' || strcmp(name, head->name) == 0) {
        return;
    }
    text_copy(head->name, sizeof head->name, name);
    TextBuffer text = {0};
    level_write(preview->game->level_format, head, &text);
    Problem problem;
    banner_report(&app->banner, open_pack_set_level(&app->pack, index, text_in(&text), &problem),
                  &problem);
    text_free(&text);
}

static void ask_for_name(App *app, int unused)
{
    (void)unused;
    const CloseUp *const level = close_up_of(app);
    typing_ask(app, (Question){.title = "What is this level called?",
                               .text = preview_name(&level->preview),
                               .capacity = TITLE_SIZE,
                               .is_selected = true,
                               .answer = take_name,
                               .value = level->index});
}

static void move(App *app, int direction)
{
    CloseUp *const level = close_up_of(app);
    const int to = clamp_int(level->index + direction, 0, open_pack_count(&app->pack) - 1);
    Problem problem;
    if (banner_report(&app->banner, open_pack_move_level(&app->pack, level->index, to, &problem),
                      &problem)) {
        level->index = to;
    }
}

/* It goes as a pack of one, whose id comes from the level, so that each link is the same. */
static void copy_link(App *app, int unused)
{
    (void)unused;
    const Text level = open_pack_level(&app->pack, close_up_of(app)->index);
    Hash hash = HASH_START;
    hash_bytes(&hash, level.bytes, level.size);
    PackHead head = app->pack.pack.head;
    pack_spell_id(hash, head.id);
    text_copy(head.game, sizeof head.game, app->pack.game->id);
    text_copy(head.title, sizeof head.title, preview_name(&close_up_of(app)->preview));
    TextBuffer pack = {0};
    pack_write_head(&head, &pack);
    level_write(app->pack.game->level_format, close_up_of(app)->preview.level, &pack);
    app->host.browser->copy_link(text_in(&pack));
    text_free(&pack);
}

enum {
    PLAY,
    PLAY_BY_TWO,
    EDIT,
    RENAME,
    EDIT_COPY,
    WATCH,
    DUPLICATE,
    DELETE,
    COPY_LINK, /* at the foot, and not in the column */
};

static const Action ACTIONS[] = {
    [PLAY] = {"Play", ICON_PLAY, .choose = play},
    [PLAY_BY_TWO] = {"Two players", ICON_PLAY, play, 2},
    [RENAME] = {"Rename", ICON_EDIT, .choose = ask_for_name},
    [EDIT] = {"Edit", ICON_PAINT, .choose = edit},
    [EDIT_COPY] = {"Edit a copy", ICON_PAINT, .choose = edit_copy},
    [WATCH] = {"Watch the best", ICON_CHECK, .choose = watch},
    [DUPLICATE] = {"Duplicate", ICON_COPY, .choose = duplicate},
    [DELETE] = {"Delete", ICON_DELETE, .choose = ask_to_delete},
    [COPY_LINK] = {"Copy a link", ICON_SHARE, .choose = copy_link},
};

static bool can_move(const OpenPack *pack)
{
    return pack->home != PACK_FOREIGN && open_pack_count(pack) > 1;
}

static void list_items(const App *app, Menu *menu)
{
    const CloseUp *const level = close_up_of(app);
    const bool is_ours = app->pack.home != PACK_FOREIGN;
    const bool is_readable = level->preview.level != NULL;
    const bool is_offered[] = {
        [PLAY_BY_TWO] =
            level->preview.is_playable && mode_most_players(game_mapped_mode(app->pack.game)) > 1,
        [RENAME] = is_ours && is_readable,
        [PLAY] = level->preview.is_playable,
        [EDIT] = is_ours && is_readable,
        [EDIT_COPY] = !is_ours && is_readable,
        [WATCH] = level->best.replay != 0,
        [DUPLICATE] = is_ours && is_readable,
        [DELETE] = is_ours,
    };
    Box box = FIRST_BUTTON;
    for (int i = 0; i < COUNT_OF(is_offered); i++) {
        if (is_offered[i]) {
            shelf_page_add(menu, box, &ACTIONS[i]);
            box.y += BUTTON_PITCH;
        }
    }
    if (can_move(&app->pack)) {
        menu_add(menu, EARLIER_BUTTON, "Move earlier", move, -1);
        menu_add(menu, LATER_BUTTON, "Move later", move, 1);
    }
    if (app->host.browser != NULL && level->preview.is_playable) {
        shelf_page_add(menu, LINK_BUTTON, &ACTIONS[COPY_LINK]);
    }
    menu_add(menu, BACK_BUTTON, "Back", go_back, 0);
}

static void draw_standing(const CloseUp *level, DrawList *list)
{
    const Vec2 left = {(float)PICTURE.x, CAPTION_Y};
    TextStyle style = {.size = 22.0f, .color = COLOR_MIST, .width = (float)CARD.w - 88.0f};
    if (!level->preview.is_playable) {
        style.color = COLOR_ROSE;
        draw_textf(list, left, style, "Cannot be played yet: %s", level->problem.cause);
        return;
    }
    page_draw_stars(list, (Vec2){left.x + 48.0f, left.y}, 34.0f, level->best.stars);
    const Vec2 beside = {left.x + 112.0f, left.y};
    if (level->is_won) {
        draw_textf(list, beside, style, "Best %d%s%s", level->best.score,
                   level->best.game_speed < FULL_SPEED ? ", slowed down" : "",
                   level->best.had_full_guide ? ", with the full guide" : "");
    } else {
        draw_text(list, beside, style, "No score yet");
    }
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const CloseUp *const level = close_up_of(app);
    page_draw(app, look, CARD, preview_name(&level->preview), list);
    preview_draw(&level->preview, PICTURE, COLOR_LAVENDER, list);
    draw_standing(level, list);
    if (can_move(&app->pack)) {
        const Vec2 between = {(float)(box_right(EARLIER_BUTTON) + LATER_BUTTON.x) / 2.0f,
                              box_center(LATER_BUTTON).y - 2.0f};
        const TextStyle style = {.size = 22.0f, .color = COLOR_MIST, .align = ALIGN_CENTER};
        draw_textf(list, between, style, "%d of %d", level->index + 1, open_pack_count(&app->pack));
    }
    shelf_page_draw_actions(&app->menu, ACTIONS, COUNT_OF(ACTIONS), list);
    menu_draw(&app->menu, list);
}

const Screen LEVEL_SCREEN = {.name = "level",
                             .state_size = sizeof(CloseUp),
                             .open = read_level,
                             .close = close_level,
                             .list_items = list_items,
                             .back = go_back,
                             .draw = draw};
