/* A slider for a mode's Dial: the number that the player chooses before it starts. */
#include "app/screens/page.h"

static const Box CARD = {270, 140, 740, 420};
static const Box TRACK = {340, 376, 600, 14};
static const Box SETTING = {306, 260, 668, 56};
static const int START_WIDTH = 220;
static const int MOUSE_REACH = 30;  /* beyond the track */
static const int FINGER_REACH = 20; /* less, so that a near miss lands within the mouse's */

typedef struct {
    const Dial *dial;
    int number;
    bool is_dragging;
} Slider;

/* It starts where the latest game had it. */
static void open_slider(App *app)
{
    Slider *const slider = app_state(app);
    const Mode *const mode = app_subject(app)->setup.mode;
    const Setup *const latest = &app->play.run.recording.setup;
    slider->dial = mode->dial;
    slider->number = latest->mode == mode ? latest->dial : mode->dial->usual;
}

static int last_stop(const Slider *slider)
{
    return slider->dial->stop_count - 1;
}

static void slide_to(Slider *slider, int stop)
{
    slider->number = slider->dial->stops[clamp_int(stop, 0, last_stop(slider))];
}

static int stop_of(const Slider *slider)
{
    int stop = 0;
    while (stop < last_stop(slider) && slider->dial->stops[stop] < slider->number) {
        stop++;
    }
    return stop;
}

static void adjust(App *app, int unused, int direction)
{
    (void)unused;
    Slider *const slider = app_state(app);
    const int stop = stop_of(slider);
    slide_to(slider, direction == 0 ? (stop + 1) % slider->dial->stop_count : stop + direction);
}

static void start(App *app, int unused)
{
    (void)unused;
    const Slider *const slider = app_state(app);
    Subject chosen = *app_subject(app);
    chosen.setup.dial = slider->number;
    app_go_back(app, 0);
    app_start_game(app, chosen.game, chosen.setup);
}

static void list_items(const App *app, Menu *menu)
{
    const Slider *const slider = app_state(app);
    menu_add(menu, page_right_button(CARD, 0, START_WIDTH), "Start", start, 0);
    MenuItem *const setting = menu_add(menu, SETTING, slider->dial->title, NULL, 0);
    setting->adjust = adjust;
    text_copy(setting->state, sizeof setting->state, text_with_commas(slider->number).text);
    page_add_back(menu, CARD);
}

static bool drag(App *app, DeviceEvent event)
{
    Slider *const slider = app_state(app);
    if (event.kind == DEVICE_MOUSE_BUTTON && event.code == MOUSE_LEFT) {
        slider->is_dragging =
            event.down && box_contains(box_grown(TRACK, MOUSE_REACH), event.position);
    }
    if (!slider->is_dragging ||
        (event.kind != DEVICE_MOUSE_BUTTON && event.kind != DEVICE_MOUSE_MOVE)) {
        return false;
    }
    const float share = (float)(event.position.x - TRACK.x) / (float)TRACK.w;
    slide_to(slider, round_to_int(share * (float)last_stop(slider)));
    return true;
}

static FingerUse finger_use(const App *app, NearMiss *miss)
{
    (void)app;
    return near_miss_offer(miss, box_grown(TRACK, FINGER_REACH)) ? FINGER_DRAGS : FINGER_TAPS;
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const Slider *const slider = app_state(app);
    const int filled = TRACK.w * stop_of(slider) / max_int(last_stop(slider), 1);
    const TextStyle style = {.size = 18.0f, .color = COLOR_MIST, .align = ALIGN_CENTER};
    const float labels_y = (float)box_bottom(TRACK) + 44.0f;
    page_draw(app, look, CARD, slider->dial->question, list);
    draw_box(list, TRACK, 7.0f, COLOR_MIDNIGHT);
    draw_box(list, (Box){TRACK.x, TRACK.y, filled, TRACK.h}, 7.0f, COLOR_MINT);
    draw_text(list, (Vec2){(float)TRACK.x, labels_y}, style,
              text_with_commas(slider->dial->stops[0]).text);
    draw_text(list, (Vec2){(float)box_right(TRACK), labels_y}, style,
              text_with_commas(slider->dial->stops[last_stop(slider)]).text);
    draw_image(list, (Image){&PICTURE_BEAR, slider->is_dragging ? FACE_CHEERING : FACE_HAPPY,
                             .center = {(float)(TRACK.x + filled), box_center(TRACK).y}});
    menu_draw(&app->menu, list);
}

const Screen DIAL_SCREEN = {.name = "dial",
                            .state_size = sizeof(Slider),
                            .open = open_slider,
                            .enter = page_show_subject,
                            .list_items = list_items,
                            .handle = drag,
                            .finger_use = finger_use,
                            .back = app_go_back,
                            .draw = draw};
