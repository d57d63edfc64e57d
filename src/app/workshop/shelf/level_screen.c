/* One level of the open pack, close up: play it, edit it, or move it. */
#include <stdio.h>

#include "app/workshop/shelf/browsing.h"
#include "app/workshop/shelf/making.h"
#include "app/workshop/shelf/shelf_page.h"
#include "core/array.h"

static const Box CARD = {130, 70, 1020, 560};
static const Box PICTURE = {174, 172, 576, 324};
static const Box FIRST_BUTTON = {784, 168, 326, 52};
static const Box PLACE_SETTING = {720, 550, 390, 50};
static const float CAPTION_Y = 524.0f;

enum {
    BUTTON_PITCH = 64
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

static void play(App *app, int unused)
{
    (void)unused;
    making_play(app, leave(app));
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
    making_new_pack(app, game);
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

static void move(App *app, int unused, int direction)
{
    (void)unused;
    CloseUp *const level = close_up_of(app);
    const int count = open_pack_count(&app->pack);
    const int to = direction == 0 ? (level->index + 1) % count
                                  : clamp_int(level->index + direction, 0, count - 1);
    Problem problem;
    if (banner_report(&app->banner, open_pack_move_level(&app->pack, level->index, to, &problem),
                      &problem)) {
        level->index = to;
    }
}

enum {
    PLAY,
    EDIT,
    EDIT_COPY,
    WATCH,
    DUPLICATE,
    DELETE,
};

static const Action ACTIONS[] = {
    [PLAY] = {"Play", ICON_PLAY, .choose = play},
    [EDIT] = {"Edit", ICON_PAINT, .choose = edit},
    [EDIT_COPY] = {"Edit a copy", ICON_PAINT, .choose = edit_copy},
    [WATCH] = {"Watch the best", ICON_CHECK, .choose = watch},
    [DUPLICATE] = {"Duplicate", ICON_COPY, .choose = duplicate},
    [DELETE] = {"Delete", ICON_DELETE, .choose = ask_to_delete},
};

static void list_items(const App *app, Menu *menu)
{
    const CloseUp *const level = close_up_of(app);
    const bool is_ours = app->pack.home != PACK_FOREIGN;
    const bool is_readable = level->preview.level != NULL;
    const bool is_offered[] = {
        [PLAY] = level->preview.is_playable,   [EDIT] = is_ours && is_readable,
        [EDIT_COPY] = !is_ours && is_readable, [WATCH] = level->best.replay != 0,
        [DUPLICATE] = is_ours && is_readable,  [DELETE] = is_ours,
    };
    Box box = FIRST_BUTTON;
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        if (is_offered[i]) {
            shelf_page_add(menu, box, &ACTIONS[i]);
            box.y += BUTTON_PITCH;
        }
    }
    if (is_ours && open_pack_count(&app->pack) > 1) {
        MenuItem *const place = menu_add(menu, PLACE_SETTING, "Place", NULL, 0);
        place->adjust = move;
        snprintf(place->state, sizeof place->state, "%d of %d", level->index + 1,
                 open_pack_count(&app->pack));
    }
    menu_add(menu, (Box){PICTURE.x - 4, PLACE_SETTING.y, 160, PLACE_SETTING.h}, "Back", go_back, 0);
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
        draw_text(list, beside, style, "Not yet won");
    }
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const CloseUp *const level = close_up_of(app);
    page_draw(app, look, CARD, preview_name(&level->preview), list);
    preview_draw(&level->preview, PICTURE, COLOR_LAVENDER, list);
    draw_standing(level, list);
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
