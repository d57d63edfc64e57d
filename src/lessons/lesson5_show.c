/* Draws lecture 5's scene, and explains what its rules saw. */
#include <stdio.h>

#include "lessons/lesson5_chase.h"

enum {
    TANGERINE_ASLEEP,
    TANGERINE_WAKING,
    TANGERINE_GLARING
};

enum {
    FACE_TICKS = 16,
    RULER_CELL = 44
};

static const char RULES_FILE[] = "src/lessons/lesson5_chase.c";
static const TextStyle CAPTION = {.size = 26.0f, .color = COLOR_INK, .align = ALIGN_CENTER};

enum {
    WATCH_WAKE,
    WATCH_CHASE,
    WATCH_FLEE,
    WATCH_SCORE,
    WATCH_ROUND
};

const Watch CHASE_WATCHES[MAX_WATCHES] = {
    [WATCH_WAKE] = {"The tangerine", .as_taught = {RULES_FILE, "wake"},
                    .improved = {RULES_FILE, "wake"}},
    [WATCH_CHASE] = {"The tangerine", .as_taught = {RULES_FILE, "chase_as_taught"},
                     .improved = {"src/sim/steer.c", "steer_chase"}},
    [WATCH_FLEE] = {"The tangerine", .improved = {"src/sim/steer.c", "steer_flee"}},
    [WATCH_SCORE] = {"The tangerine", .as_taught = {RULES_FILE, "score_as_taught"},
                     .improved = {RULES_FILE, "score_once"}},
    [WATCH_ROUND] = {"The tangerine", .as_taught = {RULES_FILE, "round_as_taught"},
                     .improved = {RULES_FILE, "round_truly"}},
};

static int tangerine_frame(const ChaseScene *scene, const Choices *choices)
{
    if (!scene->tally.deadly) {
        return TANGERINE_ASLEEP;
    }
    if (is_recent(choices, scene->woke_tick, FACE_TICKS)) {
        return TANGERINE_WAKING;
    }
    return TANGERINE_GLARING + choices->tick / FACE_TICKS % 2;
}

static void draw_trail(const ChaseScene *scene, DrawList *list)
{
    for (int i = max_int(1, scene->steps - TRAIL_LENGTH + 2); i <= scene->steps; i++) {
        draw_line(list, scene->trail[(i - 1) % TRAIL_LENGTH], scene->trail[i % TRAIL_LENGTH], 3.0f,
                  COLOR_CREAM);
    }
    draw_disc(list, scene->start, 6.0f, COLOR_CREAM);
}

/* The pixels around zero, magnified. */
static void draw_ruler(const ChaseScene *scene, DrawList *list)
{
    const float x = chase_top_left(scene).x;
    const Box first = {26, 220, RULER_CELL - 2, 56};
    for (int pixel = RULER_FIRST; pixel <= RULER_LAST; pixel++) {
        const Box cell = {first.x + (pixel - RULER_FIRST) * RULER_CELL, first.y, first.w, first.h};
        draw_box(list, cell, 6.0f, pixel == scene->box.x ? COLOR_HONEY : COLOR_CREAM);
        draw_textf(list, box_center(cell),
                   (TextStyle){.size = 24.0f, .color = COLOR_INK, .align = ALIGN_CENTER}, "%d",
                   pixel);
        if (pixel == scene->box.x) {
            draw_text(list, (Vec2){box_center(cell).x, 298.0f}, CAPTION, "box");
        }
    }
    const float marker = box_center(first).x + (x - RULER_FIRST) * RULER_CELL;
    draw_arrow(list, (Vec2){marker, 170.0f}, (Vec2){marker, 216.0f}, 5.0f, COLOR_INK);
    draw_textf(list, (Vec2){FIELD_WIDTH / 2.0f, 130.0f}, CAPTION, "Its left edge is at %.1f",
               (double)x);
    draw_text(list, (Vec2){FIELD_WIDTH / 2.0f, 350.0f}, CAPTION,
              scene->box.x == round_to_int(x) ? "The box is on the nearest pixel."
                                              : "The box is one pixel out!");
}

static void draw_points(int points, Vec2 position, DrawList *list)
{
    const TextStyle style = {.size = 40.0f,
                             .color = points > 0 ? COLOR_HONEY : COLOR_ROSE,
                             .outline = COLOR_INK,
                             .align = ALIGN_CENTER};
    if (points != 0) {
        draw_textf(list, position, style, "%+d", points);
    }
}

static void draw_sprites(const ChaseScene *scene, const Choices *choices, float blend,
                         DrawList *list)
{
    const bool bitten = !scene->tally.deadly && scene->bat_points != 0;
    const Color tint = color_faded(COLOR_WHITE, scene->tally.deadly ? 1.0f : 0.8f);
    draw_image(list,
               (Image){&PICTURE_BAT, bitten, .center = sprite_drawn_center(&scene->bat, blend)});
    if (chase_shows_tangerine(scene, choices)) {
        draw_image(list,
                   (Image){&PICTURE_TANGERINE, tangerine_frame(scene, choices),
                           .center = sprite_drawn_center(&scene->tangerine, blend), .tint = tint});
    }
    if (scene->cheese.active) {
        draw_image(list,
                   (Image){&PICTURE_CHEESE, is_recent(choices, scene->bumped_tick, FACE_TICKS),
                           .center = sprite_drawn_center(&scene->cheese, blend)});
    }
}

void chase_caption(Tally tally, char *caption, size_t capacity)
{
    if (tally.deadly) {
        snprintf(caption, capacity, "Score %d, threshold %d. It is awake.", tally.score,
                 tally.threshold);
    } else if (tally.score > tally.threshold) {
        snprintf(caption, capacity, "Score %d is above %d. It wakes on the next tick.", tally.score,
                 tally.threshold);
    } else {
        snprintf(caption, capacity, "Score %d. It wakes above %d.", tally.score, tally.threshold);
    }
}

void chase_draw(const void *data, const Choices *choices, float blend, DrawList *list)
{
    const ChaseScene *const scene = data;
    const bool is_over = chase_is_over(scene, choices);
    const float reach = (float)scene->steps * chase_speed(choices);
    if (choices->preset == PRESET_DIAGONAL && reach < FIELD_WIDTH) {
        draw_ring(list, scene->start, reach, 4.0f, COLOR_HONEY);
    } else if (choices->preset == PRESET_ROUNDING) {
        draw_ruler(scene, list);
    }
    draw_trail(scene, list);
    draw_sprites(scene, choices, is_over ? 1.0f : blend, list);
    if (!scene->tally.deadly) {
        const Vec2 center = scene->tangerine.body.center;
        draw_points(scene->cheese_points, vec2_add(center, (Vec2){-48.0f, -52.0f}), list);
        draw_points(scene->bat_points, vec2_add(center, (Vec2){48.0f, -52.0f}), list);
    }
    if (choices->preset == PRESET_LECTURE) {
        char caption[VALUE_LINE_SIZE];
        chase_caption(scene->tally, caption, sizeof caption);
        draw_text(list, (Vec2){FIELD_WIDTH / 2.0f, 36.0f}, CAPTION, caption);
    }
    draw_text(list, (Vec2){FIELD_WIDTH / 2.0f, 570.0f}, CAPTION,
              is_over ? "Click or tap to go again." : "Steer or drag the bat.");
}

void chase_xray(const void *data, const Choices *choices, Xray *shapes)
{
    (void)choices;
    const ChaseScene *const scene = data;
    const Body body = scene->tangerine.body;
    xray_sprite(shapes, "Bat", &scene->bat);
    xray_sprite(shapes, "Cheese", &scene->cheese);
    if (scene->tally.deadly) {
        xray_box(shapes, scene->box);
        xray_velocity(shapes, body.center, body.velocity);
        xray_target(shapes, body.center, scene->bat.body.center);
        xray_note(shapes, scene->box, "Tangerine\nbox %d, %d", scene->box.x, scene->box.y);
    }
}

bool chase_keeps_call(const void *data, const Choices *choices, int watch)
{
    const ChaseScene *const scene = data;
    return watch == WATCH_WAKE && scene->tally.deadly && is_just_past(choices, scene->woke_tick);
}

static int choose_watch(const ChaseScene *scene, const Choices *choices)
{
    const bool in_turn = choices->preset == PRESET_LECTURE;
    const bool deadly = scene->tally.deadly;
    const bool just_woke = is_recent(choices, scene->woke_tick, BRANCH_LIT_TICKS);
    const bool just_hit = !deadly && is_recent(choices, scene->slept_tick, BRANCH_LIT_TICKS);
    if (choices->preset == PRESET_ROUNDING) {
        return WATCH_ROUND;
    }
    if (choices->preset == PRESET_BOTH || (in_turn && just_hit)) {
        return WATCH_SCORE;
    }
    if (in_turn && (!deadly || just_woke)) {
        return WATCH_WAKE;
    }
    return choices->improved && choices->knobs[KNOB_FLEES] != 0 ? WATCH_FLEE : WATCH_CHASE;
}

void chase_explain(const void *data, const Choices *choices, Explanation *out)
{
    const ChaseScene *const scene = data;
    const bool deadly = scene->tally.deadly;
    out->watch = choose_watch(scene, choices);
    const Vec2 move = scene->tangerine.body.velocity;
    const Vec2 corner = chase_top_left(scene);
    explain_value(out, "way to the bat {%.1f, %.1f}", (double)scene->way.x, (double)scene->way.y);
    explain_value(out, "move {%+.2f, %+.2f}", (double)move.x, (double)move.y);
    explain_value(out, "speed %.2f, length of the move %.2f", (double)chase_speed(choices),
                  (double)vec2_length(move));
    explain_value(out, "position {%.1f, %.1f}, box {%d, %d}", (double)corner.x, (double)corner.y,
                  scene->box.x, scene->box.y);
    explain_value(out, "score %d, threshold %d, %s", scene->tally.score, scene->tally.threshold,
                  deadly ? "deadly" : "asleep");
}
