/* Lecture 4: missiles from below and from above blank the cells of three shields. */
#include <string.h>

#include "core/array.h"
#include "scene.h"

enum {
    CELL_SIZE = 40,
    COLUMNS = SCENE_WIDTH / CELL_SIZE,
    ROWS = SCENE_HEIGHT / CELL_SIZE,
    SHIELD_COUNT = 3,
    SHIELD_WIDTH = 4,
    SHIELD_HEIGHT = 5,
    SHIELD_TOP = 5,
    SHOT_TICKS = 90,
    TICKS_PER_CELL = 5,
    FAST_CELLS = 3, /* in one move, when first_solid_row is on show */
};

static const char SHAPE[SHIELD_HEIGHT][MAX_CELLS_ACROSS] = {" ## ", "####", "####", "#  #", "#  #"};

/* Through the arch, onto a blank corner, along each side, and twice into one hole. */
static const int SHOT_COLUMNS[] = {3, 8, 14, 16, 6, 7, 3, 11, 9, 16, 3, 12};

static const Picture BRICKS = {"invaders/bricks", 1, 1, CELL_SIZE, CELL_SIZE};
static const Picture GUNNER = {"invaders/bear", 6, 1, 64, 64};
static const Picture CORK = {"invaders/cork", 1, 1, 20, 36};
static const Picture DART = {"invaders/dart", 2, 1, 20, 40};

typedef struct {
    char cells[SHIELD_COUNT][SHIELD_HEIGHT][MAX_CELLS_ACROSS];
    int gun_column;
    Point missile;
    int direction; /* -1 is up */
    bool in_play;
    int shield_hit; /* once it is not in play */
    Point cell_hit; /* from that shield's corner; a wrong answer can put it anywhere */
    bool hit_solid;
} Shields;

static Box shield_box(int shield)
{
    return (Box){2 + 6 * shield, SHIELD_TOP, SHIELD_WIDTH, SHIELD_HEIGHT};
}

static void resolve_hit(Shields *scene, int shield, Point cell)
{
    scene->in_play = false;
    scene->shield_hit = shield;
    scene->cell_hit = cell;
    scene->hit_solid = box_contains((Box){0, 0, SHIELD_WIDTH, SHIELD_HEIGHT}, cell) &&
                       scene->cells[shield][cell.y][cell.x] != ' ';
    if (scene->hit_solid) {
        scene->cells[shield][cell.y][cell.x] = ' ';
    }
}

static void test_point(Shields *scene, int shield, Calls *calls)
{
    const Box box = shield_box(shield);
    const Point missile = scene->missile;
    Question question = {JOB_SHIELD_IS_HIT,
                         .numbers = {box.x, box.y, box.w, box.h, missile.x, missile.y}};
    memcpy(question.cells, scene->cells[shield], sizeof scene->cells[shield]);
    if (calls_test(calls, question)) {
        resolve_hit(scene, shield, (Point){missile.x - box.x, missile.y - box.y});
    }
}

/* Asks about the part of the missile's last move that lies inside the shield. */
static void test_path(Shields *scene, int shield, Calls *calls)
{
    const Box box = shield_box(shield);
    const int column = scene->missile.x - box.x;
    const int to = scene->missile.y - box.y;
    const int from = to - scene->direction * (FAST_CELLS - 1);
    if (column < 0 || column >= box.w || max_int(from, to) < 0 || min_int(from, to) >= box.h) {
        return;
    }
    Question question = {JOB_FIRST_SOLID_ROW,
                         .numbers = {clamp_int(from, 0, box.h - 1), clamp_int(to, 0, box.h - 1)}};
    for (int row = 0; row < box.h; row++) {
        question.cells[0][row] = scene->cells[shield][row][column];
    }
    const int row = answer_int(calls_ask(calls, question), 0);
    if (row != -1) {
        scene->missile.y = box.y + row;
        resolve_hit(scene, shield, (Point){column, row});
    }
}

static void fire(Shields *scene, Turn turn)
{
    const int shot = turn.tick / SHOT_TICKS % (int)COUNT_OF(SHOT_COLUMNS);
    for (int shield = 0; shot == 0 && shield < SHIELD_COUNT; shield++) {
        memcpy(scene->cells[shield], SHAPE, sizeof SHAPE);
    }
    const bool is_rising = shot % 2 == 0;
    if (is_rising && !turn.is_steered) {
        scene->gun_column = SHOT_COLUMNS[shot];
    }
    scene->missile =
        is_rising ? (Point){scene->gun_column, ROWS - 3} : (Point){SHOT_COLUMNS[shot], 1};
    scene->direction = is_rising ? -1 : 1;
    scene->in_play = true;
}

static bool is_flying(const Shields *scene)
{
    return scene->in_play && scene->missile.y >= 0 && scene->missile.y < ROWS;
}

static void step(void *state, Turn turn, Calls *calls)
{
    Shields *const scene = state;
    const bool is_fast = calls->job == JOB_FIRST_SOLID_ROW;
    const int cells_per_move = is_fast ? FAST_CELLS : 1;
    if (turn.tick % TICKS_PER_CELL == 0) {
        scene->gun_column = clamp_int(scene->gun_column + turn.arrows.x, 0, COLUMNS - 1);
    }
    if (turn.tick % SHOT_TICKS == 0) {
        fire(scene, turn);
    } else if (is_flying(scene) && turn.tick % (TICKS_PER_CELL * cells_per_move) == 0) {
        scene->missile.y += scene->direction * cells_per_move;
        for (int shield = 0; scene->in_play && shield < SHIELD_COUNT; shield++) {
            (is_fast ? test_path : test_point)(scene, shield, calls);
        }
    }
}

static Words describe(const void *state, Job job)
{
    (void)job;
    const Shields *const scene = state;
    if (is_flying(scene)) {
        return words_of("The missile is at (%d, %d).", scene->missile.x, scene->missile.y);
    }
    if (scene->in_play) {
        return words_of("The missile hit nothing.");
    }
    return words_of("It hit shield %d at (%d, %d)%s.", scene->shield_hit, scene->cell_hit.x,
                    scene->cell_hit.y, scene->hit_solid ? "" : ", where nothing is");
}

static Box cell_box(Point cell)
{
    return (Box){cell.x * CELL_SIZE, cell.y * CELL_SIZE, CELL_SIZE, CELL_SIZE};
}

static Box shield_cell_box(int shield, int index)
{
    const Box box = shield_box(shield);
    return cell_box((Point){box.x + index % SHIELD_WIDTH, box.y + index / SHIELD_WIDTH});
}

static bool is_solid(const char cells[SHIELD_HEIGHT][MAX_CELLS_ACROSS], int index)
{
    return cells[index / SHIELD_WIDTH][index % SHIELD_WIDTH] != ' ';
}

static void draw_shield(const Shields *scene, int shield, DrawList *list)
{
    for (int i = 0; i < SHIELD_WIDTH * SHIELD_HEIGHT; i++) {
        const Box cell = shield_cell_box(shield, i);
        if (is_solid(scene->cells[shield], i)) {
            draw_image(list, (Image){&BRICKS, .center = box_center(cell)});
        }
        draw_box_outline(list, cell, 0.0f, 1.0f, color_faded(COLOR_INK, 0.5f));
    }
    const Box first = shield_cell_box(shield, 0);
    draw_textf(list, point_to_vec2((Point){first.x + 2 * CELL_SIZE, first.y - 18}), SCENE_LABEL,
               "shield %d", shield);
}

static Image missile_image(const Shields *scene)
{
    const Picture *const flying = scene->direction < 0 ? &CORK : &DART;
    return (Image){scene->in_play ? flying : &PICTURE_SPARKLE,
                   .center = box_center(cell_box(scene->missile))};
}

static void draw(const void *state, Job job, DrawList *list)
{
    (void)job;
    const Shields *const scene = state;
    for (int shield = 0; shield < SHIELD_COUNT; shield++) {
        draw_shield(scene, shield, list);
    }
    const Vec2 gun = box_center(cell_box((Point){scene->gun_column, ROWS - 1}));
    draw_image(list, (Image){&GUNNER, .center = {gun.x, gun.y - 16.0f}});
    scene_draw_actor(list, missile_image(scene));
}

static void draw_ghost(const void *state, Job job, DrawList *list)
{
    (void)job;
    const Shields *const scene = state;
    for (int shield = 0; shield < SHIELD_COUNT; shield++) {
        for (int i = 0; i < SHIELD_WIDTH * SHIELD_HEIGHT; i++) {
            if (is_solid(SHAPE, i) && !is_solid(scene->cells[shield], i)) {
                draw_box(list, shield_cell_box(shield, i), 0.0f, COLOR_WHITE);
            }
        }
    }
    draw_image(list, missile_image(scene));
    scene_mark_ghost(list, cell_box(scene->missile), 6.0f);
}

const Scene SHIELDS_SCENE = {"Shields", "Move", sizeof(Shields), step, describe, draw, draw_ghost};
