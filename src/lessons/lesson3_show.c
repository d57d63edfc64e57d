/* Draws lecture 3's scene, and explains what its rules saw. */
#include "lessons/lesson3_settle.h"

static const char RULES_FILE[] = "src/lessons/lesson3_settle.c";
static const float FIELD_RADIUS = BALL_RADIUS * BOARD_ZOOM;
static const float NUDGE_SLACK = 1.0f; /* the nudge's radius of 19 allows this much overlap */

enum {
    WATCH_FRAME,
    WATCH_HIT,
    WATCH_SETTLING
};

const Watch SETTLE_WATCHES[MAX_WATCHES] = {
    [WATCH_FRAME] = {"The last frame", .as_taught = {RULES_FILE, "frame_as_taught"},
                     .improved = {RULES_FILE, "frame_improved"}},
    [WATCH_HIT] = {"The shot", .as_taught = {RULES_FILE, "first_hit_as_taught"},
                   .improved = {RULES_FILE, "sweep_shot"}},
    [WATCH_SETTLING] = {"The shot", .as_taught = {RULES_FILE, "nudge_as_taught"},
                        .improved = {RULES_FILE, "ease_into_cell"}},
};

static void draw_ball(DrawList *list, Vec2 position, Color color)
{
    const Vec2 center = board_to_field(position);
    draw_disc(list, center, FIELD_RADIUS, color);
    draw_disc(list, vec2_add(center, (Vec2){-4, -5}), FIELD_RADIUS - 10,
              color_faded(COLOR_WHITE, 0.2f));
    draw_disc(list, vec2_add(center, (Vec2){-17, -20}), 6, color_faded(COLOR_WHITE, 0.8f));
    draw_ring(list, center, FIELD_RADIUS, 3, COLOR_INK);
}

static void draw_cells(DrawList *list)
{
    for (int row = 0; row < BOARD_ROWS; row++) {
        for (int column = 0; column < hex_row_length(SETTLE_GRID, row); column++) {
            const Vec2 center = board_to_field(hex_center(SETTLE_GRID, (HexCell){row, column}));
            draw_ring(list, center, FIELD_RADIUS, 2, color_faded(COLOR_WHITE, 0.25f));
        }
    }
}

/* A dot where each move ended, and a line where the whole path was swept. */
static void draw_path(const SettleScene *scene, bool improved, DrawList *list)
{
    const Shot *const shot = &scene->shot;
    const Vec2 end = shot->phase <= SHOT_FLYING ? shot->center : shot->stop;
    if (improved) {
        draw_line(list, board_to_field(scene->launcher), board_to_field(end), 4, COLOR_CREAM);
    }
    for (int move = 0; move < shot->moves; move++) {
        const Vec2 dot = vec2_add(scene->launcher, vec2_scale(shot->velocity, (float)move));
        draw_disc(list, board_to_field(dot), clamp_float(-shot->velocity.y / 2, 2, 8), COLOR_INK);
    }
}

static void draw_resting_balls(const SettleScene *scene, DrawList *list)
{
    const TextStyle style = {.size = 26.0f, .color = COLOR_INK, .align = ALIGN_CENTER};
    for (int i = 0; i < scene->ball_count; i++) {
        const bool is_hit = i == scene->shot.hit;
        const Color color = i >= scene->ball_count - scene->shots_landed ? COLOR_HONEY : COLOR_MINT;
        draw_ball(list, scene->balls[i], is_hit ? COLOR_ROSE : color);
        draw_textf(list, board_to_field(scene->balls[i]), style, is_hit ? "hit %d" : "%d", i);
    }
}

static void draw_overlaps(const SettleScene *scene, DrawList *list)
{
    const Vec2 shot = scene->shot.center;
    for (int i = 0; i < scene->ball_count; i++) {
        if (vec2_distance(shot, scene->balls[i]) < 2 * BALL_RADIUS - NUDGE_SLACK) {
            draw_ring(list, board_to_field(scene->balls[i]), FIELD_RADIUS, 6, COLOR_BERRY);
        }
    }
}

void settle_draw(const void *data, const Choices *choices, float blend, DrawList *list)
{
    (void)blend; /* the pretend screen's frames are shown as they are, judder and all */
    const SettleScene *const scene = data;
    const Shot *const shot = &scene->shot;
    const Vec2 launcher = board_to_field(scene->launcher);
    draw_cells(list);
    draw_resting_balls(scene, list);
    draw_path(scene, choices->improved, list);
    draw_image(list, (Image){&PICTURE_BEAR, shot->phase == SHOT_FLYING ? FACE_CHEERING : FACE_HAPPY,
                             .center = launcher, .size = {88, 88}});
    draw_ball(list, shot->center, COLOR_HONEY);
    draw_overlaps(scene, list);
    if (choices->preset == PRESET_FRAME_RATE) {
        const Vec2 on_time =
            vec2_add(scene->launcher, vec2_scale(shot->velocity, (float)shot->flight_ticks));
        draw_ring(list, board_to_field(on_time), FIELD_RADIUS + 6, 5, COLOR_WHITE);
    } else if (shot->phase >= SHOT_SETTLING) {
        draw_ring(list, board_to_field(shot->stop), FIELD_RADIUS, 3, COLOR_WHITE);
    }
    TextStyle style = {.size = 24.0f, .color = COLOR_INK};
    draw_text(list, (Vec2){14, 578}, style, "Drag a ball or the bear.");
    style.align = ALIGN_RIGHT;
    draw_textf(list, (Vec2){FIELD_WIDTH - 14, 578}, style, "%d frames a second", scene->frame_rate);
}

void settle_xray(const void *data, const Choices *choices, Xray *shapes)
{
    const SettleScene *const scene = data;
    const Shot *const shot = &scene->shot;
    for (int i = 0; i < scene->ball_count; i++) {
        xray_circle(shapes, (Circle){board_to_field(scene->balls[i]), FIELD_RADIUS});
    }
    const Circle circle = {board_to_field(shot->center), FIELD_RADIUS};
    xray_circle(shapes, circle);
    if (shot->phase == SHOT_FLYING) {
        xray_velocity(shapes, circle.center, board_to_field(shot->velocity));
    } else if (choices->improved && shot->phase != SHOT_LOADED) {
        xray_round_cell(
            shapes, (Circle){board_to_field(hex_center(SETTLE_GRID, shot->cell)), FIELD_RADIUS});
    }
}

static int choose_watch(const Choices *choices)
{
    if (choices->preset == PRESET_FRAME_RATE) {
        return WATCH_FRAME;
    }
    const bool shows_settling =
        choices->preset == PRESET_LECTURE || choices->preset == PRESET_PUSHED_IN;
    const bool has_stopped = choices->calls[WATCH_SETTLING].tick > choices->calls[WATCH_HIT].tick;
    return shows_settling && has_stopped ? WATCH_SETTLING : WATCH_HIT;
}

void settle_explain(const void *data, const Choices *choices, Explanation *out)
{
    static const char *const NUDGE_NAMES[] = {
        [NUDGE_NONE] = "none", [NUDGE_SIDEWAYS] = "sideways", [NUDGE_DOWN] = "down"};
    const SettleScene *const scene = data;
    const Shot *const shot = &scene->shot;
    out->watch = choose_watch(choices);
    explain_value(out, "shot at (%.1f, %.1f)", (double)shot->center.x, (double)shot->center.y);
    explain_value(out, "%d moves in %d ms, %d in the last frame", shot->moves,
                  shot->flight_ticks * 1000 / TICKS_PER_SECOND, scene->frame_updates);
    explain_value(out, "deepest overlap %.1f px", (double)settle_depth(scene));
    if (shot->hit != NO_BALL) {
        explain_value(out, "hit ball %d with centres %.1f px apart", shot->hit,
                      (double)vec2_distance(shot->stop, scene->balls[shot->hit]));
    }
    if (!choices->improved) {
        explain_value(out, "last nudge: %s", NUDGE_NAMES[shot->nudge]);
    } else if (shot->phase >= SHOT_SETTLING) {
        explain_value(out, "nearest free cell: row %d, column %d", shot->cell.row,
                      shot->cell.column);
    }
}
