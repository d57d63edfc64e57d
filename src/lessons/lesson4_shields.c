/* Lecture 4: which shield did the missile hit, and where? One function looks, another acts. */
#include "lessons/lesson4_shields.h"

#include <string.h>

#include "collide/chip.h"
#include "collide/walk.h"
#include "core/array.h"
#include "lessons/lessons.h"

/* ---- As taught ---- */

/* Detection only looks. It returns which shield was hit, and says where on it through `hit`.
 * It sees only the cell where the missile lands, and none that it flew over. */
static int find_hit_as_taught(const Shield *shields, Point missile, Point *hit)
{
    if (missile.y == NOT_IN_PLAY) {
        return NOT_IN_PLAY;
    }
    for (int i = 0; i < SHIELD_COUNT; i++) {
        const Shield *const shield = &shields[i];
        const int x = missile.x - shield->position.x;
        const int y = missile.y - shield->position.y;
        if (x >= 0 && x < SHIELD_WIDTH &&  /* width */
            y >= 0 && y < SHIELD_HEIGHT && /* height */
            shield->cells[y][x] != ' ') {  /* solid */
            *hit = (Point){x, y};
            return i;
        }
    }
    return NOT_IN_PLAY;
}

/* Resolution only acts. The caller resets the missile. */
static void resolve_as_taught(Shield *shields, int index, Point hit)
{
    shields[index].cells[hit.y][hit.x] = ' ';
}

/* ---- Improved ---- */

static MaskRows rows_of(Shield *shield)
{
    return (MaskRows){MASK_WIDTH, MASK_HEIGHT, shield->words};
}

/* The middle of a cell, in the pixels of this shield's mask. */
static Vec2 seen_from(const Shield *shield, Point cell)
{
    return (Vec2){((float)(cell.x - shield->position.x) + 0.5f) * CELL_PIXELS,
                  ((float)(cell.y - shield->position.y) + 0.5f) * CELL_PIXELS};
}

/* The missile has moved from cell a to cell b. It flies straight up and the shields stand side
 * by side, so it can meet only one. */
static int find_hit(const Shield *shields, Point a, Point b, Point *hit)
{
    for (int i = 0; i < SHIELD_COUNT; i++) {
        const Mask mask = mask_of(&shields[i]);
        const Vec2 from = seen_from(&shields[i], a);
        const Vec2 to = seen_from(&shields[i], b);
        const WalkHit walk = walk_mask(&mask, from, to);
        if (walk.found) {
            *hit = walk.pixel;
            return i;
        }
    }
    return NOT_IN_PLAY;
}

static int resolve(Shield *shields, int index, Point hit, int radius)
{
    const MaskRows rows = rows_of(&shields[index]);
    return chip_crater(rows, hit, radius);
}

/* ---- The scene ---- */

static const Preset PRESETS[] = {
    {"Lecture",
     "Within the width, within the height, not blank: detection says which shield and where. "
     "Resolution blanks that cell.",
     "Still two functions, but detection walks the missile's path and resolution chips a crater "
     "out of a pixel mask.",
     {1, 10, 5}},
    {"Skipped cells",
     "At four cells a move, only the ringed cells are tested. The missile jumps the wall and "
     "blanks a cell deep inside.",
     "Every pixel on the path is tested, so the crater is where the missile first meets the "
     "shield.",
     {4, 30, 5}},
    {"Right through",
     "At seven cells a move, the missile lands below the shield and then above it. It never hits.",
     "The walk finds the first solid pixel at any speed, so nothing passes through.",
     {7, 40, 5}},
};

/* A toy castle, as in Toy Invaders. */
/* clang-format off */
static const char SHAPE[SHIELD_HEIGHT][SHIELD_WIDTH + 1] = {
    "# #  # #",
    "########",
    "########",
    "###/\\###",
    "###  ###",
};
/* clang-format on */

static const int PAUSE_TICKS = 2 * BRANCH_LIT_TICKS; /* after detection, and after resolution */
static const EventKind HIT = {.name = "hit", .is_collision = true, .sound = "bounce"};
static const EventKind CHIP = {
    .name = "chip", .sound = "burst", .sprays = {{&PICTURE_SPARK, 8, 4.0f, COLOR_MINT}}};

static void build_shield(Shield *shield, int index)
{
    shield->position = (Point){FIRST_SHIELD_COLUMN + index * SHIELD_SPACING, SHIELD_ROW};
    memcpy(shield->cells, SHAPE, sizeof SHAPE);
    for (int y = 0; y < MASK_HEIGHT; y++) {
        for (int x = 0; x < MASK_WIDTH; x++) {
            const char cell = SHAPE[y / CELL_PIXELS][x / CELL_PIXELS];
            mask_set(shield->words, MASK_WIDTH, (Point){x, y}, cell != ' ');
        }
    }
}

static void aim(ShieldsScene *scene, int column)
{
    scene->gun = box_center(cell_box(column, GUN_ROW + 1));
}

static void fire(ShieldsScene *scene)
{
    scene->column = round_to_int(scene->gun.x) / CELL_SIZE;
    scene->missile = (Point){scene->column, GUN_ROW};
    scene->highest_row = GUN_ROW;
    scene->phase = PHASE_FLYING;
    scene->hit_shield = NOT_IN_PLAY;
    memset(scene->tested, 0, sizeof scene->tested);
}

static void set_up(void *data, const Choices *choices)
{
    (void)choices;
    ShieldsScene *const scene = data;
    for (int i = 0; i < SHIELD_COUNT; i++) {
        build_shield(&scene->shields[i], i);
    }
    aim(scene, FIRST_GUN_COLUMN);
    fire(scene);
}

static void move_and_detect(ShieldsScene *scene, const Choices *choices, Events *events)
{
    const Point was = scene->missile;
    scene->missile.y = max_int(was.y - choices->knobs[KNOB_SPEED], NOT_IN_PLAY);
    scene->highest_row = scene->missile.y;
    if (choices->improved) {
        scene->hit_shield = find_hit(scene->shields, was, scene->missile, &scene->hit_point);
    } else {
        scene->hit_shield = find_hit_as_taught(scene->shields, scene->missile, &scene->hit_point);
    }
    if (has_hit(scene)) {
        const Box box = hit_box(scene, choices);
        scene->phase = PHASE_FOUND;
        scene->highest_row = box.y / CELL_SIZE;
        events_add(events, (Event){&HIT, box_center(box), .normal = {0, 1}, .overlap = box});
    } else if (scene->missile.y == NOT_IN_PLAY) {
        scene->phase = PHASE_GONE;
    }
    if (scene->missile.y != NOT_IN_PLAY) {
        scene->tested[scene->missile.y] = true;
    }
}

static void resolve_hit(ShieldsScene *scene, const Choices *choices, Events *events)
{
    if (choices->improved) {
        scene->pixels_gone = resolve(scene->shields, scene->hit_shield, scene->hit_point,
                                     choices->knobs[KNOB_RADIUS]);
    } else {
        resolve_as_taught(scene->shields, scene->hit_shield, scene->hit_point);
    }
    scene->missile.y = NOT_IN_PLAY;
    scene->phase = PHASE_RESOLVED;
    events_add_at(events, &CHIP, box_center(hit_box(scene, choices)));
}

static void step(void *data, const Choices *choices, Hand hand, Events *events)
{
    ShieldsScene *const scene = data;
    const Box gun = box_around(scene->gun, LESSON_BEAR_SIZE, LESSON_BEAR_SIZE);
    if (grip_drag(&scene->grip, hand, gun, &scene->gun)) {
        aim(scene, round_to_int(scene->gun.x) / CELL_SIZE);
        scene->aimed_by_hand = true;
    }
    const bool flying = scene->phase == PHASE_FLYING;
    scene->waited_ticks++;
    if (scene->waited_ticks < (flying ? choices->knobs[KNOB_MOVE_TICKS] : PAUSE_TICKS)) {
        return;
    }
    scene->waited_ticks = 0;
    if (flying) {
        move_and_detect(scene, choices, events);
    } else if (scene->phase == PHASE_FOUND) {
        resolve_hit(scene, choices, events);
    } else {
        if (!scene->aimed_by_hand) {
            aim(scene, 1 + (scene->column - 1 + GUN_STRIDE) % GUN_COLUMNS);
        }
        fire(scene);
    }
}

static void hash(const void *data, Hash *sum)
{
    const ShieldsScene *const scene = data;
    for (int i = 0; i < SHIELD_COUNT; i++) {
        hash_bytes(sum, scene->shields[i].cells, sizeof scene->shields[i].cells);
        const Mask mask = mask_of(&scene->shields[i]);
        mask_hash(sum, &mask);
    }
    hash_vec2(sum, scene->gun);
    hash_vec2(sum, point_to_vec2(scene->missile));
    hash_int(sum, (int)scene->phase);
    hash_int(sum, scene->waited_ticks);
}

const Lesson SHIELDS_LESSON = {
    .lecture = 4,
    .title = "Shield collision",
    .presets = PRESETS,
    .preset_count = COUNT_OF(PRESETS),
    .knobs = {[KNOB_SPEED] = {"cells a move", 1, 12, 1},
              [KNOB_MOVE_TICKS] = {"ticks a move", 1, 60, 1},
              [KNOB_RADIUS] = {"crater radius", 0, 12, 1}},
    .scene_size = sizeof(ShieldsScene),
    .set_up = set_up,
    .step = step,
    .hash = hash,
    .draw = shields_draw,
    .xray = shields_xray,
    .watches = SHIELDS_WATCHES,
    .explain = shields_explain,
};
