#include "app/best_score.h"

#include "app/results.h"
#include "core/ease.h"
#include "draw/panel.h"

enum {
    CHEER_TICKS = 50,
    CHEER_SEMITONES = 7,
};

/* In the gap between PANEL_MIDDLE and PANEL_RIGHT. */
static const Box PILL = {847, 12, 96, 56};

static bool is_beaten(const Play *play)
{
    return play->score_to_beat > 0 && !play->assisted &&
           playthrough_status(&play->run).score > play->score_to_beat;
}

void best_score_begin(Play *play, const Progress *progress)
{
    const Record *const best = play_people(play) > 0 ? results_best(play, progress) : NULL;
    play->score_to_beat = best != NULL ? best->score : 0;
    play->beaten_ticks = is_beaten(play) ? CHEER_TICKS : 0;
}

void best_score_tick(Play *play, Sounds *sounds)
{
    play->beaten_ticks = is_beaten(play) ? min_int(play->beaten_ticks + 1, CHEER_TICKS) : 0;
    if (play->beaten_ticks == 1) {
        sounds_add(sounds, (Sound){.name = "star", .semitones = CHEER_SEMITONES});
    }
}

/* A ripple and two stars, which stay above the game. */
static void draw_cheer(float age, DrawList *list)
{
    const int spread = round_to_int(12.0f * ease_out(age));
    draw_box_outline(list, box_grown(PILL, spread), 18.0f + (float)spread, 4.0f,
                     color_faded(COLOR_CREAM, 1.0f - age));
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 center = {box_center(PILL).x + (float)side * lerp(20.0f, 56.0f, ease_out(age)),
                             (float)box_bottom(PILL) + 2.0f};
        draw_image(list, (Image){&PICTURE_STAR, 1, center, .size = {34, 34},
                                 .degrees = (float)side * 144.0f * age,
                                 .tint = color_faded(COLOR_WHITE, 3.0f - 3.0f * age)});
    }
}

void best_score_draw(const Play *play, const Look *look, DrawList *list)
{
    if (play->score_to_beat <= 0) {
        return;
    }
    const bool beaten = play->beaten_ticks > 0;
    const float x = box_center(PILL).x;
    TextStyle style = {.size = 14.0f,
                       .color = beaten ? COLOR_INK : COLOR_MIST,
                       .align = ALIGN_CENTER,
                       .width = (float)PILL.w - 16.0f};
    panel_pill(list, PILL);
    if (beaten) {
        draw_box(list, box_grown(PILL, -2), 16.0f, COLOR_HONEY);
    }
    draw_text(list, (Vec2){x, (float)PILL.y + 15.0f}, style, beaten ? "BEATEN!" : "BEST");
    style.size = 24.0f;
    draw_textf(list, (Vec2){x, (float)PILL.y + 36.0f}, style, "%d", play->score_to_beat);
    if (beaten && play->beaten_ticks < CHEER_TICKS && !look->calm && !look->stopped) {
        draw_cheer((float)play->beaten_ticks / CHEER_TICKS, list);
    }
}
