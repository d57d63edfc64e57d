#include "app/touch_play.h"

#include "app/navigation.h"
#include "sim/seat_badge.h"

static const Touch PLAIN_TOUCH = {.style = TOUCH_POINTS};
static const float FINGERTIP_RADIUS = 44.0f;
static const float LAGGING_PIXELS = 40.0f;

static Touch table_of(const Game *game)
{
    return game != NULL && game->touch != NULL ? *game->touch : PLAIN_TOUCH;
}

static Touch touch_of(const Play *play, int person)
{
    Touch touch = table_of(play->run.game);
    const int seat = play->seats.pilots[0].is_bot ? play->seats.count - 1 : person;
    if (touch.adapt != NULL) {
        touch.adapt(play->run.state, play->run.stage.data, seat, &touch);
    }
    return touch;
}

/* While the ready cards are up, any touch says "ready". */
static Touch touch_now(const App *app, int person)
{
    return app_awaits_players(app) ? PLAIN_TOUCH : touch_of(&app->play, person);
}

void touch_play_handle(App *app, DeviceEvent event)
{
    const int people = play_people(&app->play);
    const int side = people > 1 && event.position.x >= CANVAS_WIDTH / 2;
    for (int person = 0; person < people; person++) {
        if (event.kind != DEVICE_FINGER_DOWN || person == side) {
            const Touch touch = touch_now(app, person);
            thumbs_handle(&app->thumbs[person], &touch, event);
        }
    }
}

Input touch_play_take_input(App *app)
{
    const int people = play_people(&app->play);
    Input input = devices_take_input(&app->devices, &app->store.settings.bindings, people > 1);
    for (int person = 0; person < people; person++) {
        const Touch touch = touch_now(app, person);
        thumbs_add_controls(&app->thumbs[person], &touch, &input.players[person]);
    }
    return input;
}

void touch_play_forget(App *app)
{
    for (int person = 0; person < MAX_PLAYERS; person++) {
        app->thumbs[person] = (Thumbs){0};
    }
}

static const char *name_or(const char *name, const char *usual)
{
    return name != NULL ? name : usual;
}

void touch_play_name_controls(const App *app, Look *look)
{
    const Touch touch =
        app_is_in_game(app) ? touch_of(&app->play, 0) : table_of(app_subject(app)->game);
    const Finger *const leader = thumbs_find(&app->thumbs[0], JOB_LEADING);
    const Finger *const finger =
        leader != NULL ? leader : thumbs_find(&app->thumbs[0], JOB_HOLDING);
    look->by_touch = true;
    look->is_touched = finger != NULL;
    look->fingertip = finger != NULL ? finger->position : (Point){0};
    look->move_name = name_or(touch.move_name, "a finger");
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        look->button_names[button] = "";
    }
    look->button_names[BUTTON_ACTION] = name_or(touch.action_name, "a finger");
    look->button_names[BUTTON_SECOND] = name_or(touch.second_name, "");
    if (touch.pinches) {
        look->button_names[BUTTON_MORE] = "a stretch";
        look->button_names[BUTTON_LESS] = "a pinch";
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        PlayerNames *const names = &look->players[player];
        text_copy(names->move, sizeof names->move, look->move_name);
        text_copy(names->action, sizeof names->action, look->button_names[BUTTON_ACTION]);
        text_copy(names->second, sizeof names->second, look->button_names[BUTTON_SECOND]);
        names->device = NULL;
    }
}

/* The game shows through it. */
static void draw_button(TouchButton button, bool is_held, Color color, DrawList *list)
{
    const Vec2 center = box_center(button.box);
    const float radius = (float)button.box.w / 2.0f - (is_held ? 4.0f : 0.0f);
    const TextStyle style = {.size = 30.0f,
                             .color = COLOR_CREAM,
                             .outline = COLOR_INK,
                             .align = ALIGN_CENTER,
                             .width = (float)button.box.w - 34.0f};
    draw_disc(list, center, radius, color_faded(is_held ? color : COLOR_MIDNIGHT, 0.8f));
    draw_ring(list, center, radius, 5.0f, color);
    draw_ring(list, center, radius - 10.0f, 1.5f, color_faded(COLOR_CREAM, 0.5f));
    draw_text(list, center, style, button.label);
}

/* There is no mouse pointer to show where the finger's work is being done. */
static void draw_pointer(const Thumbs *thumbs, const Touch *touch, const Look *look, Color color,
                         DrawList *list)
{
    const Finger *const finger = thumbs_find(thumbs, JOB_LEADING);
    if (finger == NULL || touch->style == TOUCH_POINTS) {
        return;
    }
    draw_ring(list, point_to_vec2(finger->position), FINGERTIP_RADIUS, 3.0f,
              color_faded(color, 0.4f));
    if (touch->style == TOUCH_LIFTS && finger->has_wandered) {
        draw_image(list, (Image){look_paw(look), .center = thumbs->pointer, .size = {32, 32},
                                 .tint = color_faded(COLOR_WHITE, 0.7f)});
    } else if (touch->style == TOUCH_STEERS &&
               vec2_distance(thumbs->pointer, touch->anchor) > LAGGING_PIXELS) {
        draw_ring(list, thumbs->pointer, 10.0f, 3.0f, color_faded(color, 0.7f));
    }
}

void touch_play_draw(const App *app, const Look *look, DrawList *list)
{
    const int people = look->by_touch ? play_people(&app->play) : 0;
    for (int person = 0; person < people; person++) {
        const Touch touch = touch_now(app, person);
        const Thumbs *const thumbs = &app->thumbs[person];
        const Color color = people > 1 ? SEAT_COLORS[person] : COLOR_HONEY;
        for (int i = 0; i < touch.button_count; i++) {
            const TouchButton button = touch.buttons[i];
            if (button.label != NULL) {
                draw_button(button, (thumbs_held(thumbs) & button_bit(button.button)) != 0, color,
                            list);
            }
        }
        draw_pointer(thumbs, &touch, look, color, list);
    }
}
