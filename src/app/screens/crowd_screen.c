/* A slider for the size of the crowd, in a mode that has one. */
#include "app/backdrop.h"
#include "app/screens/page.h"
#include "app/screens/screens.h"
#include "core/array.h"

static const Box CARD = {270, 140, 740, 420};
static const Box TRACK = {340, 376, 600, 14};
#define SIZES (app->chosen_mode->dial->stops)
#define LAST_STOP (app->chosen_mode->dial->stop_count - 1)

void crowd_open(App *app, int unused)
{
    (void)unused;
    app->is_dragging = false;
    app->chosen_crowd = app->chosen_crowd > 0 ? app->chosen_crowd : app->chosen_mode->dial->usual;
    backdrop_show_bot(app, app->chosen_game);
    app_open(app, &CROWD_SCREEN);
}

static int stop_of(const App *app, int crowd)
{
    int stop = 0;
    while (stop < LAST_STOP && SIZES[stop] < crowd) {
        stop++;
    }
    return stop;
}

static void adjust(App *app, int unused, int direction)
{
    (void)unused;
    const int stop = stop_of(app, app->chosen_crowd);
    app->chosen_crowd = SIZES[direction == 0 ? (stop + 1) % (LAST_STOP + 1)
                                             : clamp_int(stop + direction, 0, LAST_STOP)];
}

static void start(App *app, int unused)
{
    (void)unused;
    app_go_back(app, 0);
    app_play_chosen(app, 1);
}

static void list_items(const App *app, Menu *menu)
{
    menu_add(menu, (Box){box_right(CARD) - 256, box_bottom(CARD) - 80, 220, 50}, "Start", start, 0);
    MenuItem *const size =
        menu_add(menu, (Box){CARD.x + 36, CARD.y + 120, CARD.w - 72, 56}, "Bears", NULL, 0);
    size->adjust = adjust;
    text_copy(size->state, sizeof size->state, text_with_commas(app->chosen_crowd).text);
    page_add_back(menu, CARD);
}

static bool drag(App *app, DeviceEvent event)
{
    if (event.kind == DEVICE_MOUSE_BUTTON && event.code == MOUSE_LEFT) {
        app->is_dragging = event.down && box_contains(box_grown(TRACK, 30), event.position);
    }
    if (!app->is_dragging ||
        (event.kind != DEVICE_MOUSE_BUTTON && event.kind != DEVICE_MOUSE_MOVE)) {
        return false;
    }
    const float share = (float)(event.position.x - TRACK.x) / (float)TRACK.w;
    app->chosen_crowd = SIZES[clamp_int(round_to_int(share * (float)LAST_STOP), 0, LAST_STOP)];
    return true;
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const int filled = TRACK.w * stop_of(app, app->chosen_crowd) / LAST_STOP;
    const TextStyle style = {.size = 18.0f, .color = COLOR_MIST, .align = ALIGN_CENTER};
    const float labels_y = (float)box_bottom(TRACK) + 44.0f;
    page_draw(app, look, CARD, "How many bears?", list);
    draw_box(list, TRACK, 7.0f, COLOR_MIDNIGHT);
    draw_box(list, (Box){TRACK.x, TRACK.y, filled, TRACK.h}, 7.0f, COLOR_MINT);
    draw_text(list, (Vec2){(float)TRACK.x, labels_y}, style, text_with_commas(SIZES[0]).text);
    draw_text(list, (Vec2){(float)box_right(TRACK), labels_y}, style,
              text_with_commas(SIZES[LAST_STOP]).text);
    draw_image(list, (Image){&PICTURE_BEAR, app->is_dragging ? FACE_CHEERING : FACE_HAPPY,
                             .center = {(float)(TRACK.x + filled), box_center(TRACK).y}});
    menu_draw(&app->menu, list);
}

const Screen CROWD_SCREEN = {
    .name = "crowd", .list_items = list_items, .handle = drag, .back = app_go_back, .draw = draw};
