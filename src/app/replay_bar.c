#include "app/replay_bar.h"

#include <stdio.h>

#include "draw/panel.h"

const View REPLAY_PICTURE = {.offset = {64.0f, 0.0f}, .scale = 0.9f, .clip = {64, 0, 1152, 648}};
const Box REPLAY_TRACK = {64, 650, 1152, 28};
const Box REPLAY_PAUSE_BUTTON = {64, 680, 56, 36};

static const Box PAUSE_KEY = {126, 685, 58, 24};
static const Box TIME = {192, 680, 150, 34};
static const Box SEEK_KEYS = {348, 685, 92, 24};
static const Box BADGE = {456, 685, 84, 24};
static const Box LABEL = {550, 680, 316, 34};
static const Box NORMAL_SPEED_BUTTON = {976, 681, 44, 34};
static const Box SPEED_KEYS = {1124, 685, 92, 24};
static const int SPEED_PITCH = 49;
static const int KNOB_RADIUS = 10;

typedef struct {
    char text[40];
} Clock;

static Clock clock_at(int tick)
{
    const int seconds = tick / TICKS_PER_SECOND;
    Clock clock;
    if (seconds < 3600) {
        snprintf(clock.text, sizeof clock.text, "%d:%02d", seconds / 60, seconds % 60);
    } else {
        snprintf(clock.text, sizeof clock.text, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60,
                 seconds % 60);
    }
    return clock;
}

Box replay_bar_speed_button(int doublings)
{
    Box button = NORMAL_SPEED_BUTTON;
    button.x += doublings * SPEED_PITCH;
    return button;
}

void replay_bar_offer_buttons(NearMiss *miss)
{
    near_miss_offer(miss, REPLAY_TRACK);
    near_miss_offer(miss, REPLAY_PAUSE_BUTTON);
    for (int doublings = SLOWEST_DOUBLINGS; doublings <= FASTEST_DOUBLINGS; doublings++) {
        near_miss_offer(miss, replay_bar_speed_button(doublings));
    }
}

/* The line that the knob's centre runs along. */
static Box groove(void)
{
    return box_grown(REPLAY_TRACK, -KNOB_RADIUS);
}

int replay_bar_tick_at(const Play *play, int x)
{
    return (int)((int64_t)clamp_int(x - groove().x, 0, groove().w) * play->replay.ticks /
                 groove().w);
}

static Box groove_until(const Play *play, int tick)
{
    Box part = groove();
    part.w = (int)((int64_t)part.w * tick / max_int(play->replay.ticks, 1));
    return part;
}

static void draw_time_pointed_at(const Play *play, DrawList *list)
{
    const int x = clamp_int(play->viewer.pointer.x, groove().x, box_right(groove()));
    const Box tag = box_around((Vec2){(float)x, (float)REPLAY_TRACK.y - 16.0f}, 84, 30);
    panel_pill(list, tag);
    draw_text(list, box_center(tag),
              (TextStyle){.size = 18.0f, .color = COLOR_CREAM, .align = ALIGN_CENTER},
              clock_at(replay_bar_tick_at(play, x)).text);
}

/* The knob is a sewn-on button. In a long seek, the groove fills as the scout makes its way. */
static void draw_track(const Play *play, DrawList *list)
{
    const Timeline *const timeline = &play->timeline;
    const int reached = timeline->has_set_out ? timeline->scout.tick : play->run.tick;
    const Box chosen = groove_until(play, timeline_destination(timeline, &play->run));
    const Vec2 knob = {(float)box_right(chosen), box_center(groove()).y};
    draw_box(list, groove(), 4.0f, COLOR_DUSK);
    draw_box(list, chosen, 4.0f, COLOR_LAVENDER);
    draw_box(list, groove_until(play, reached), 4.0f, COLOR_HONEY);
    draw_disc(list, knob, (float)KNOB_RADIUS + 2.0f, COLOR_MIDNIGHT);
    draw_disc(list, knob, (float)KNOB_RADIUS, COLOR_CREAM);
    draw_ring(list, knob, (float)KNOB_RADIUS - 2.0f, 1.5f, COLOR_AMBER);
    for (int side = -1; side <= 1; side += 2) {
        draw_disc(list, (Vec2){knob.x + 2.5f * (float)side, knob.y}, 1.5f, COLOR_INK);
    }
}

static void draw_pause_button(bool is_paused, DrawList *list)
{
    const Vec2 center = vec2_add(box_center(REPLAY_PAUSE_BUTTON), (Vec2){0.0f, -2.0f});
    panel_button(list, REPLAY_PAUSE_BUTTON, "", is_paused);
    for (int side = -1; side <= 1; side += 2) {
        const float way = (float)side;
        if (is_paused) { /* thick strokes close up into a triangle */
            const Vec2 corner = {center.x - 4.0f, center.y + 6.0f * way};
            draw_line(list, corner, (Vec2){center.x + 6.0f, center.y}, 6.0f, COLOR_INK);
            draw_line(list, corner, (Vec2){corner.x, center.y}, 6.0f, COLOR_INK);
        } else {
            draw_box(list, box_around((Vec2){center.x + 5.0f * way, center.y}, 6, 18), 2.0f,
                     COLOR_CREAM);
        }
    }
}

static void draw_label(const Play *play, DrawList *list)
{
    const Setup *const setup = &play->run.recording.setup;
    const bool has_levels = setup->mode->chapter_count > 0;
    char what[2 * TITLE_SIZE];
    snprintf(what, sizeof what, "%s, %s %d", setup->mode->title, game_level_word(play->run.game),
             setup->level);
    TextStyle style = {.size = 16.0f, .color = COLOR_INK, .align = ALIGN_CENTER};
    draw_box(list, BADGE, 12.0f, COLOR_ROSE);
    draw_text(list, box_center(BADGE), style, "REPLAY");
    style = (TextStyle){.size = 18.0f, .color = COLOR_CREAM, .width = (float)LABEL.w};
    draw_text(list, (Vec2){(float)LABEL.x, (float)LABEL.y + 7.0f}, style, play->viewer.owner);
    style = (TextStyle){.size = 15.0f, .color = COLOR_MIST, .width = (float)LABEL.w};
    draw_textf(list, (Vec2){(float)LABEL.x, (float)LABEL.y + 26.0f}, style, "%s: %s",
               play->run.game->title, has_levels ? what : setup->mode->title);
}

static void draw_keys(Prompter prompter, DrawList *list)
{
    const bool has_pad = prompter.devices->in_use == USING_PAD;
    panel_keycap(list, PAUSE_KEY, has_pad ? prompt_for_choosing(prompter).text : "Space");
    panel_keycap(list, SEEK_KEYS, "Left, Right");
    panel_keycap(list, SPEED_KEYS, "Down, Up");
}

static void draw_frame(DrawList *list)
{
    const Box picture = REPLAY_PICTURE.clip;
    const int below = box_bottom(picture);
    draw_box(list, (Box){0, 0, picture.x, below}, 0.0f, COLOR_MIDNIGHT);
    draw_box(list, (Box){box_right(picture), 0, picture.x, below}, 0.0f, COLOR_MIDNIGHT);
    draw_box(list, (Box){0, below, CANVAS_WIDTH, CANVAS_HEIGHT - below}, 0.0f, COLOR_MIDNIGHT);
}

void replay_bar_draw(const Play *play, Prompter prompter, DrawList *list)
{
    static const char *const speeds[] = {"¼×", "½×", "1×", "2×", "4×"};
    const Viewer *const viewer = &play->viewer;
    const TextStyle style = {
        .size = 21.0f, .color = COLOR_CREAM, .align = ALIGN_CENTER, .width = (float)TIME.w};
    draw_list_fit(list, REPLAY_PICTURE);
    draw_frame(list);
    draw_track(play, list);
    draw_pause_button(play->flow == FLOW_HELD, list);
    draw_textf(list, box_center(TIME), style, "%s / %s",
               clock_at(timeline_destination(&play->timeline, &play->run)).text,
               clock_at(play->replay.ticks).text);
    draw_label(play, list);
    for (int doublings = SLOWEST_DOUBLINGS; doublings <= FASTEST_DOUBLINGS; doublings++) {
        panel_button(list, replay_bar_speed_button(doublings),
                     speeds[doublings - SLOWEST_DOUBLINGS], doublings == viewer->doublings);
    }
    if (prompter.devices->in_use != USING_FINGERS) {
        draw_keys(prompter, list);
    }
    if (viewer->is_dragging ||
        (prompter.devices->in_use == USING_MOUSE && box_contains(REPLAY_TRACK, viewer->pointer))) {
        draw_time_pointed_at(play, list);
    }
}
