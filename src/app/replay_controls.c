#include "app/replay_controls.h"

#include "app/replay_bar.h"
#include "core/array.h"

enum {
    LONGEST_JUMP_TICKS = 5 * TICKS_PER_SECOND,
    WIND_AFTER_TICKS = 20,
    WIND_DOUBLES_EVERY_TICKS = 20,
    FEWEST_WINDS = 120, /* from end to end, so that it never winds too fast to stop */
    STICK_PUSHED = 55,
};

typedef enum {
    CONTROL_NONE,
    CONTROL_PAUSE,
    CONTROL_WIND,
    CONTROL_SPEED
} ControlKind;

typedef struct {
    DeviceEventKind device;
    int code;
    ControlKind kind;
    int way;
} Control;

static const Control CONTROLS[] = {
    {DEVICE_KEY, KEY_SPACE, CONTROL_PAUSE, 0},
    {DEVICE_KEY, KEY_ENTER, CONTROL_PAUSE, 0},
    {DEVICE_KEY, KEY_H, CONTROL_PAUSE, 0},
    {DEVICE_KEY, KEY_LEFT, CONTROL_WIND, -1},
    {DEVICE_KEY, KEY_RIGHT, CONTROL_WIND, 1},
    {DEVICE_KEY, KEY_DOWN, CONTROL_SPEED, -1},
    {DEVICE_KEY, KEY_UP, CONTROL_SPEED, 1},
    {DEVICE_PAD_BUTTON, PAD_A, CONTROL_PAUSE, 0},
    {DEVICE_PAD_BUTTON, PAD_LEFT, CONTROL_WIND, -1},
    {DEVICE_PAD_BUTTON, PAD_RIGHT, CONTROL_WIND, 1},
    {DEVICE_PAD_BUTTON, PAD_DOWN, CONTROL_SPEED, -1},
    {DEVICE_PAD_BUTTON, PAD_UP, CONTROL_SPEED, 1},
};

static Control control_for(DeviceEvent event)
{
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        if (CONTROLS[i].device == event.kind && CONTROLS[i].code == event.code) {
            return CONTROLS[i];
        }
    }
    return (Control){.kind = CONTROL_NONE};
}

/* The last tick is left to be played, so that a seek never ends the replay under the hand. */
static void seek(Play *play, int tick)
{
    timeline_seek(&play->timeline, &play->run, min_int(tick, play->replay.ticks - 1));
}

static void seek_by(Play *play, int ticks)
{
    seek(play, timeline_destination(&play->timeline, &play->run) + ticks);
}

static void toggle_pause(Play *play)
{
    play->flow = play->flow == FLOW_HELD ? FLOW_RUNNING : FLOW_HELD;
}

static void change_speed(Viewer *viewer, int way)
{
    viewer->doublings = clamp_int(viewer->doublings + way, SLOWEST_DOUBLINGS, FASTEST_DOUBLINGS);
}

/* A tap's one jump is finished, but winding stops with the hand. */
static void wind(Play *play, int way)
{
    if (play->viewer.held_ticks > WIND_AFTER_TICKS) {
        timeline_stop(&play->timeline);
    }
    play->viewer.held_way = way;
    play->viewer.held_ticks = 0;
    if (way != 0) {
        seek_by(play,
                way * clamp_int(play->replay.ticks / 10, TICKS_PER_SECOND, LONGEST_JUMP_TICKS));
    }
}

static void use_control(Play *play, Control control, bool down)
{
    if (control.kind == CONTROL_WIND && (down || control.way == play->viewer.held_way)) {
        wind(play, down ? control.way : 0);
    } else if (control.kind == CONTROL_SPEED && down) {
        change_speed(&play->viewer, control.way);
    } else if (control.kind == CONTROL_PAUSE && down) {
        toggle_pause(play);
    }
}

static void tilt_stick(Play *play, Point stick)
{
    const int way = (stick.x > STICK_PUSHED) - (stick.x < -STICK_PUSHED);
    if (way != play->viewer.stick_way) {
        play->viewer.stick_way = way;
        wind(play, way);
    }
}

static void use_mouse(Play *play, DeviceEvent event)
{
    Viewer *const viewer = &play->viewer;
    const bool is_left = event.kind == DEVICE_MOUSE_BUTTON && event.code == MOUSE_LEFT;
    viewer->pointer = event.position;
    if (is_left) {
        viewer->is_dragging = event.down && box_contains(REPLAY_TRACK, event.position);
    }
    if (viewer->is_dragging) {
        seek(play, replay_bar_tick_at(play, event.position.x));
    }
    if (!is_left || !event.down) {
        return;
    }
    if (box_contains(REPLAY_PAUSE_BUTTON, event.position)) {
        toggle_pause(play);
    }
    for (int doublings = SLOWEST_DOUBLINGS; doublings <= FASTEST_DOUBLINGS; doublings++) {
        if (box_contains(replay_bar_speed_button(doublings), event.position)) {
            viewer->doublings = doublings;
        }
    }
}

bool replay_controls_handle(Play *play, Devices *devices, DeviceEvent *event)
{
    const Command command = command_of(*event);
    const Control control = control_for(*event);
    if (event->kind == DEVICE_MOUSE_MOVE || event->kind == DEVICE_MOUSE_BUTTON) {
        use_mouse(play, *event);
        event->position =
            point_nearest(view_from_canvas(REPLAY_PICTURE, point_to_vec2(event->position)));
        devices->pointer = event->position;
    } else if (event->kind == DEVICE_MOUSE_WHEEL) {
        change_speed(&play->viewer, event->code);
    } else if (event->kind == DEVICE_PAD_STICK) {
        tilt_stick(play, event->position);
    } else if (event->kind == DEVICE_FOCUS_LOST || event->kind == DEVICE_PAD_REMOVED) {
        replay_controls_let_go(play);
    } else if (command == COMMAND_STEP_BACK) {
        play_step_back(play);
    } else if (command == COMMAND_STEP) {
        play_set_flow(play, FLOW_STEPPING);
    } else if (!event->repeat) {
        use_control(play, control, event->down);
    }
    return control.kind != CONTROL_NONE || command == COMMAND_STEP_BACK || command == COMMAND_STEP;
}

bool replay_controls_tick(Play *play, Devices *devices)
{
    Viewer *const viewer = &play->viewer;
    devices_forget_taps(devices); /* in a live game, any press would end a pause */
    viewer->held_ticks += viewer->held_way != 0;
    if (viewer->held_ticks > WIND_AFTER_TICKS && !play->timeline.is_seeking) {
        const int doublings = min_int(viewer->held_ticks / WIND_DOUBLES_EVERY_TICKS, 12);
        const int fastest = max_int(play->replay.ticks / FEWEST_WINDS, 4);
        seek_by(play, viewer->held_way * min_int(4 << doublings, fastest));
    }
    return viewer->is_dragging || viewer->held_way != 0;
}

void replay_controls_let_go(Play *play)
{
    wind(play, 0);
    play->viewer.stick_way = 0;
    play->viewer.is_dragging = false;
}
