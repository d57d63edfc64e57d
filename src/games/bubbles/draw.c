#include "games/bubbles/draw.h"

#include "core/angle.h"
#include "core/ease.h"
#include "games/bubbles/cues.h"
#include "games/bubbles/rival.h"
#include "games/bubbles/well.h"

const Picture BUBBLES_BUBBLE_PICTURE = {"bubbles/bubble", 8, 3, 48, 48};
static const Picture POP = {"bubbles/pop", 4, 1, 72, 72};
static const Picture LAUNCHER = {"bubbles/launcher", 1, 1, 128, 128};
static const Picture STAND = {"bubbles/stand", 1, 1, 160, 80};
static const Picture DISH = {"bubbles/dish", 1, 1, 72, 40};
static const Picture CEILING = {"bubbles/ceiling", 1, 1, 384, 48};
const Picture BUBBLES_BEAR_PICTURES[MAX_PLAYERS] = {{"bubbles/bear", 6, 1, 112, 112},
                                                    {"bubbles/rival", 6, 1, 112, 112}};
static const Picture MATCH_ROOM = {"rooms/bubbles_versus", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT};
const Picture BUBBLES_ROOMS[BUBBLES_BACKDROP_COUNT] = {
    {"rooms/bubbles_1", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
    {"rooms/bubbles_2", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
    {"rooms/bubbles_3", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
    {"rooms/bubbles_4", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
    {"rooms/bubbles_5", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
    {"rooms/bubbles_6", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
    {"rooms/bubbles_7", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
    {"rooms/bubbles_8", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
};

static const int LINE_Y = 555;
static const Vec2 DISH_OFFSET = {-132.0f, 58.0f}; /* these are from the launcher */
static const Vec2 NEXT_OFFSET = {-132.0f, 36.0f};
static const Vec2 BEAR_OFFSET = {128.0f, 24.0f};
static const float GUIDE_SPACING = 22.0f;
static const float GUIDE_PAST_BOUNCE = 70.0f;
static const float SHORT_GUIDE_LENGTH = 180.0f;
static const float GRAVITY = 0.9f;
static const float SETTLE_TICKS = 6.0f;
static const float SLIDE_TICKS = 10.0f;
static const float RIPPLE_TICKS = 18.0f;
static const float RIPPLE_REACH = 130.0f;
static const int CHEER_TICKS = 60;
static const int BLINK_EVERY_TICKS = 200;
static const int BLINK_TICKS = 9;
static const int BLINK_LAG_TICKS = 70; /* so that the two bears do not blink together */

static float since(const Well *well, Since what, const Look *look)
{
    return (float)well->since[what] + look->blend;
}

static void draw_bubble(DrawList *list, BubbleColor color, Vec2 center, Color tint)
{
    if (color != NO_BUBBLE) {
        draw_image(list, (Image){&BUBBLES_BUBBLE_PICTURE, color - 1, center, .tint = tint});
    }
}

/* The board trembles before a drop, and slides down after it. */
static Vec2 board_offset(const Well *well, bool playing, float ticks, const Look *look)
{
    const int alarm = playing && !look->calm && well_drop_can_come(well)
                          ? max_int(WARNING_SHOTS + 1 - well->shots_to_drop, 0)
                          : 0;
    return (Vec2){1.2f * (float)alarm * angle_sine(ticks * 50.0f),
                  CEILING_STEP * (ease_out(since(well, SINCE_DROPPED, look) / SLIDE_TICKS) - 1.0f)};
}

static void draw_ceiling(const Well *well, float slide, DrawList *list)
{
    const int left = well->board.left;
    const float bottom = board_grid(&well->board).origin.y + slide;
    if (well->board.drops == 0) {
        return;
    }
    const int shaft = max_int(round_to_int(bottom) - WELL_TOP - CEILING.height / 2, 0);
    draw_box(list, (Box){left, WELL_TOP, WELL_WIDTH, shaft}, 0.0f, COLOR_MIDNIGHT);
    for (int rod = 1; rod <= 3; rod += 2) {
        draw_box(list, (Box){left + WELL_WIDTH * rod / 4 - 8, WELL_TOP, 16, shaft}, 0.0f,
                 COLOR_DUSK);
    }
    draw_image(list, (Image){&CEILING, .center = {shot_launcher(&well->board).x,
                                                  bottom - (float)CEILING.height / 2.0f}});
}

/* The newest bubble eases into its cell, and jostles those around it. */
static Vec2 jostled_center(const Well *well, HexCell cell, const Look *look)
{
    const Vec2 home = board_center(&well->board, cell);
    const float age = since(well, SINCE_LANDED, look);
    if (age >= RIPPLE_TICKS || well->flying != NO_BUBBLE) {
        return home;
    }
    if (well->just_sent[hex_index(board_grid(&well->board), cell)]) {
        return vec2_lerp((Vec2){home.x, LAUNCHER_Y}, home, ease_out(age / SLIDE_TICKS));
    }
    const Vec2 stop = well->shot.points[well->shot.point_count - 1];
    const Vec2 away = vec2_subtract(home, stop);
    const bool has_dropped = well->since[SINCE_DROPPED] == well->since[SINCE_LANDED];
    if (!has_dropped && board_is_same_cell(cell, well->shot.cell)) {
        return vec2_lerp(stop, home, ease_out(age / SETTLE_TICKS));
    }
    const float strength =
        max_float(1.0f - vec2_length(away) / RIPPLE_REACH, 0.0f) * (1.0f - age / RIPPLE_TICKS);
    return vec2_add(home,
                    vec2_scale(vec2_normalize(away), 9.0f * strength * angle_sine(age * 30.0f)));
}

/* The floor shows only while there are pegs, since nothing else sends a shot down to it. */
static void draw_pegs(const Board *board, Vec2 offset, DrawList *list)
{
    const Cluster pegs = board_pegs(board);
    if (pegs.count > 0) {
        draw_box(list, shot_floor(board), 4.0f, COLOR_AMBER);
        draw_box(list, box_grown(shot_floor(board), -4), 3.0f, COLOR_HONEY);
    }
    for (int i = 0; i < pegs.count; i++) {
        draw_bubble(list, BUBBLE_PEG, vec2_add(board_center(board, pegs.cells[i]), offset), 0);
    }
}

static void draw_board(const Well *well, Vec2 offset, const Look *look, DrawList *list)
{
    const Cluster bubbles = board_bubbles(&well->board);
    const Color tint = well_has_overflowed(well) ? COLOR_LAVENDER : 0;
    for (int i = 0; i < bubbles.count; i++) {
        const HexCell cell = bubbles.cells[i];
        draw_bubble(list, board_color(&well->board, cell),
                    vec2_add(jostled_center(well, cell, look), offset), tint);
    }
}

static void draw_danger_line(const Well *well, DrawList *list)
{
    const bool is_close = board_rows_to_spare(&well->board) <= 1;
    for (int x = 4; x < WELL_WIDTH; x += 24) {
        draw_box(list, (Box){well->board.left + x, LINE_Y, 16, is_close ? 6 : 3}, 1.5f,
                 is_close ? COLOR_BERRY : COLOR_LAVENDER);
    }
}

/* How far along the shot the dots go. */
static float guide_length(const Shot *shot, Guide guide)
{
    const float first_leg = vec2_length(vec2_subtract(shot->points[1], shot->points[0]));
    const float lengths[GUIDE_COUNT] = {
        [GUIDE_FULL] = shot->length,
        [GUIDE_BOUNCE] = first_leg + GUIDE_PAST_BOUNCE,
        [GUIDE_SHORT] = SHORT_GUIDE_LENGTH,
    };
    return min_float(lengths[guide], shot->length - BUBBLE_RADIUS / 2.0f);
}

static void draw_guide(const Well *well, Guide guide, DrawList *list)
{
    const Shot shot = well_aimed_shot(well);
    const Color tint = bubbles_tint(well->loaded);
    const float length = guide_length(&shot, guide);
    for (int dot = 3; GUIDE_SPACING * (float)dot < length; dot++) {
        draw_disc(list, shot_place(&shot, GUIDE_SPACING * (float)dot).position, 4.0f, tint);
    }
    if (guide != GUIDE_FULL) {
        return;
    }
    if (well->flying != NO_BUBBLE || well->loaded == NO_BUBBLE) {
        return; /* the board is about to change, so no cell can be promised */
    }
    const Vec2 center = board_center(&well->board, shot.cell);
    draw_ring(list, center, BUBBLE_RADIUS - 1.0f, 3.0f, COLOR_CREAM);
    draw_image(list, (Image){&BUBBLES_BUBBLE_PICTURE, well->loaded - 1, center, .size = {26, 26}});
}

static void draw_leaver(const Leaver *leaver, const Look *look, DrawList *list)
{
    const float age = max_float((float)leaver->age_ticks + look->blend, 0.0f);
    if (leaver->falls) {
        const Vec2 toss = {0.4f * (float)(leaver->place * 3 % 5 - 2),
                           -2.0f - (float)(leaver->place % 4)};
        const Vec2 moved = {toss.x * age, (toss.y + GRAVITY * age / 2.0f) * age};
        draw_bubble(list, leaver->color, vec2_add(leaver->position, moved), 0);
    } else if (leaver->age_ticks < 0) {
        draw_bubble(list, leaver->color, leaver->position, 0);
    } else {
        draw_image(list, (Image){&POP, leaver->age_ticks * POP.columns / POP_TICKS,
                                 leaver->position, .tint = bubbles_tint(leaver->color)});
    }
}

static void draw_launcher(const Well *well, const Look *look, DrawList *list)
{
    const Vec2 pivot = shot_launcher(&well->board);
    const Vec2 dish = vec2_add(pivot, NEXT_OFFSET);
    const float aim = lerp(well->previous_aim_degrees, well->aim_degrees, look->blend);
    const float fired = ease_out(since(well, SINCE_FIRED, look) / SLIDE_TICKS);
    const float swapped = ease_out(since(well, SINCE_SWAPPED, look) / SLIDE_TICKS);
    const Vec2 recoil = vec2_scale(shot_direction(aim), 12.0f * (fired - 1.0f));
    draw_image(list, (Image){&STAND, .center = {pivot.x, pivot.y + (float)STAND.height / 2.0f}});
    draw_image(list, (Image){&LAUNCHER, .center = vec2_add(pivot, recoil), .degrees = aim});
    draw_bubble(list, well->next,
                vec2_add(vec2_lerp(pivot, dish, swapped), (Vec2){0.0f, 70.0f * (1.0f - fired)}), 0);
    draw_image(list, (Image){&DISH, .center = vec2_add(pivot, DISH_OFFSET)});
    draw_text(list, (Vec2){dish.x, dish.y - 38.0f},
              (TextStyle){
                  .size = 16.0f, .color = COLOR_CREAM, .outline = COLOR_INK, .align = ALIGN_CENTER},
              "NEXT");
    draw_bubble(list, well->loaded, vec2_lerp(dish, pivot, min_float(fired, swapped)), 0);
}

static bool is_playing(const Bubbles *game)
{
    return game->ending_ticks == 0 && game->outcome == OUTCOME_PLAYING;
}

Mood bubbles_mood_of(const Bubbles *game, int player)
{
    const Well *const well = &game->wells[player];
    if (!is_playing(game)) {
        return game->took_round[player] ? MOOD_CHEERING : MOOD_SAD;
    }
    if (well->since[SINCE_CHEERED] < CHEER_TICKS) {
        return MOOD_CHEERING;
    }
    const bool drops_next = well->shots_to_drop == 1 && well_drop_can_come(well);
    if (drops_next || well->incoming > 0 || board_rows_to_spare(&well->board) <= 1) {
        return MOOD_WORRIED;
    }
    if (well->since[SINCE_TURNED] < RELOAD_TICKS) {
        return MOOD_CRANKING;
    }
    return (game->tick + BLINK_LAG_TICKS * player) % BLINK_EVERY_TICKS >=
                   BLINK_EVERY_TICKS - BLINK_TICKS
               ? MOOD_BLINK
               : MOOD_IDLE;
}

static void draw_well(const Bubbles *game, int player, const Picture *toy, Guide guide,
                      const Look *look, DrawList *list)
{
    const Well *const well = &game->wells[player];
    const bool playing = is_playing(game);
    const float ticks = (float)(game->tick % 360) + look->blend;
    const Vec2 offset = board_offset(well, playing, ticks, look);
    const Mood mood = bubbles_mood_of(game, player);
    const Vec2 hop = {0.0f,
                      mood == MOOD_CHEERING ? -12.0f * fabsf(angle_sine(ticks * 10.0f)) : 0.0f};
    draw_danger_line(well, list);
    draw_ceiling(well, offset.y, list);
    draw_pegs(&well->board, offset, list);
    draw_board(well, offset, look, list);
    if (playing && !look->stopped) { /* or a pause would give a free look at a longer one */
        draw_guide(well, guide, list);
    }
    draw_image(
        list, (Image){toy, (int)mood,
                      .center = vec2_add(shot_launcher(&well->board), vec2_add(BEAR_OFFSET, hop))});
    draw_launcher(well, look, list);
    if (playing && well->flying != NO_BUBBLE) {
        const float distance = BUBBLE_SPEED * since(well, SINCE_FIRED, look);
        draw_bubble(list, well->flying, shot_place(&well->shot, distance).position, 0);
    }
    for (int i = 0; i < BOARD_CELLS; i++) {
        if (well->leavers[i].color != NO_BUBBLE) {
            draw_leaver(&well->leavers[i], look, list);
        }
    }
}

const Picture *bubbles_room(const BubblesLevel *level)
{
    return bubbles_is_match(level) ? &MATCH_ROOM : &BUBBLES_ROOMS[level->backdrop];
}

void bubbles_draw_wells(const Bubbles *game, const BubblesStage *stage, const Look *look,
                        DrawList *list)
{
    const Guide guide = guide_shorter((Guide)stage->level->guide, look->guide);
    for (int player = 0; player < game->well_count; player++) {
        const Picture *const toy = player == 1 && stage->has_rival
                                       ? &RIVAL_PICTURES[stage->level->rival]
                                       : &BUBBLES_BEAR_PICTURES[player];
        draw_well(game, player, toy, guide, look, list);
    }
}

void bubbles_draw(const Bubbles *game, const BubblesStage *stage, const Look *look, DrawList *list)
{
    draw_backdrop(list, bubbles_room(stage->level));
    bubbles_draw_wells(game, stage, look, list);
}
