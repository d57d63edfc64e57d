#include "app/countdown.h"

enum {
    BEAT_TICKS = COUNTDOWN_TICKS / 3,
    LAST_BEAT_SEMITONES = 7,
};

static const Vec2 CENTER = {CANVAS_WIDTH / 2.0f, 250.0f};
static const float RADIUS = 50.0f;

static void keep_pointer(const Countdown *countdown, Devices *devices)
{
    devices->pointing = countdown->pointing;
    if (countdown->pointing) {
        devices->pointer = countdown->pointer;
    }
}

Countdown countdown_begin(const Play *play, Devices *devices, Output *output)
{
    const int mouse_seat = play->seats.pilots[0].is_bot ? 1 : 0;
    const Controls last = replay_input(&play->run.recording, play->run.tick).players[mouse_seat];
    const bool by_mouse = last.pointing && devices->in_use != USING_FINGERS;
    const Countdown countdown = {COUNTDOWN_TICKS, by_mouse, last.pointer};
    keep_pointer(&countdown, devices);
    output->moves_pointer = by_mouse;
    output->pointer = last.pointer;
    return countdown;
}

void countdown_notice(Countdown *countdown, Devices *devices, DeviceEvent event)
{
    if (countdown->ticks_left == 0) {
        return;
    }
    /* Only a real move counts. The click on Resume ends where that button was. */
    if (event.kind == DEVICE_MOUSE_MOVE) {
        countdown->pointer = event.position;
    }
    keep_pointer(countdown, devices);

    /* A tap on the first beat is the rest of a double click, and no shot. */
    if (is_button_event(event) && !event.down &&
        countdown->ticks_left > COUNTDOWN_TICKS - BEAT_TICKS) {
        devices_forget_taps(devices);
    }
}

void countdown_tick(Countdown *countdown, Sounds *sounds)
{
    if (--countdown->ticks_left % BEAT_TICKS == 0) {
        sounds_add(sounds,
                   (Sound){.name = "ui_move",
                           .semitones = countdown->ticks_left > 0 ? 0 : LAST_BEAT_SEMITONES});
    }
}

void countdown_draw(const Countdown *countdown, DrawList *list)
{
    if (countdown->ticks_left == 0) {
        return;
    }
    const TextStyle style = {
        .size = 60.0f, .color = COLOR_HONEY, .outline = COLOR_INK, .align = ALIGN_CENTER};
    draw_disc(list, CENTER, RADIUS, color_faded(COLOR_MIDNIGHT, 0.55f));
    draw_arc(list, CENTER, RADIUS, 6.0f, (float)countdown->ticks_left / COUNTDOWN_TICKS,
             COLOR_HONEY);
    draw_textf(list, CENTER, style, "%d", (countdown->ticks_left + BEAT_TICKS - 1) / BEAT_TICKS);
}
