/* Lecture 2: a player box meets an enemy box. There are only four ways to miss. */
#include "lessons/lesson2_boxes.h"

#include "collide/slide.h"
#include "core/array.h"
#include "lessons/lessons.h"

/* ---- As taught ---- */

/* With < and >, boxes that only touch do not miss, so they count as a hit. */
static bool hit_as_taught(Box a, Box b)
{
    const bool left_of = a.x + a.w < b.x;
    const bool right_of = a.x > b.x + b.w;
    const bool above = a.y + a.h < b.y;
    const bool below = a.y > b.y + b.h;
    if (left_of || right_of || above || below) {
        return false;
    }
    return true;
}

/* The lecture's second method. A position is in floats and a Box is in ints, hence the casts. */
static bool library_hit_as_taught(Vec2 position, Point size, Box enemy)
{
    const int x = (int)position.x;
    const int y = (int)position.y;
    const Box player = {x, y, size.x, size.y};
    return box_overlaps(player, enemy);
}

/* The lecture only suggests stopping at a wall. This is the plainest way to do it. */
static bool stop_at_wall(Box *box, Point move, Box wall)
{
    Box moved = *box;
    moved.x += move.x;
    moved.y += move.y;
    if (hit_as_taught(moved, wall)) {
        return true; /* the whole move is lost */
    }
    *box = moved;
    return false;
}

/* ---- Improved: box_overlaps, slide_box, and this ---- */

static bool pixels_hit(Box a, Box b, const Mask *bear)
{
    if (!box_overlaps(a, b)) {
        return false; /* pixels cost more to test */
    }
    const Point offset = {b.x - a.x, b.y - a.y};
    return mask_overlaps(bear, bear, offset);
}

/* ---- The scene ---- */

static const Preset PRESETS[] = {
    [PRESET_LECTURE] =
        {"Lecture",
         "Wholly left, right, above or below is a miss; all else is a hit. The written-out test "
         "and "
         "the library's are shown in turn.",
         "The same four ways to miss, but with <= and >=, as in the library's rectangle test.",
         {4}},
    [PRESET_TOUCHING] = {"Touching",
                         "The boxes share only an edge, yet < calls it a hit. The library's "
                         "test, shown in turn, disagrees.",
                         "A box owns its left and top edges but not its right and bottom ones, so "
                         "touching is a miss.",
                         {2}},
    [PRESET_WALL] =
        {"Wall",
         "Refusing any move that hits also refuses the part along the wall, so the player sticks.",
         "Only the part of the move into the wall is stopped, so the player slides along it.",
         {2}},
    [PRESET_FAST] =
        {"Too fast",
         "Only the end of each move is tested, so a fast player jumps clean through a thin wall.",
         "The whole path is tested, so the wall stops the player at any speed.",
         {120}},
    [PRESET_SHAPES] =
        {"Shapes",
         "Boxes hit on their empty corners. Drag the bear to see where box, circle "
         "and pixel tests disagree.",
         "Pixels decide the hit, and are tested only once the boxes overlap. Drag the "
         "bear to compare.",
         {1}},
};

static const BoxesScene STARTS[] = {
    [PRESET_LECTURE] = {.player = {360, 260, 80, 80}, .enemy = {100, 100, 100, 100}},
    [PRESET_TOUCHING] = {.player = {360, 140, 80, 80},
                         .enemy = {100, 100, 100, 100},
                         .journey = {-160, 0}},
    [PRESET_WALL] = {.player = {300, 20, 80, 80},
                     .enemy = {100, 100, 100, 340},
                     .journey = {-300, 300}},
    [PRESET_FAST] = {.player = {630, 220, 60, 60},
                     .enemy = {230, 100, 20, 300},
                     .journey = {-600, 0}},
    [PRESET_SHAPES] = {.player = {235, 235, LESSON_BEAR_SIZE, LESSON_BEAR_SIZE},
                       .enemy = {100, 100, LESSON_BEAR_SIZE, LESSON_BEAR_SIZE},
                       .journey = {-76, -76}},
};

static const int WAIT_TICKS = 30; /* before a journey, so that its start can be seen */
static const EventKind HIT = {.name = "hit", .is_collision = true, .sound = "bounce"};
static const EventKind BLOCK = {.name = "block", .is_collision = true, .sound = "bounce"};

static void judge(BoxesScene *scene, const Choices *choices)
{
    const Box a = scene->player;
    const Box b = scene->enemy;
    const Vec2 position = {(float)a.x, (float)a.y};
    scene->library_hit = library_hit_as_taught(position, (Point){a.w, a.h}, b);
    if (!choices->improved) {
        scene->hit = hit_as_taught(a, b);
    } else if (choices->preset == PRESET_SHAPES) {
        scene->hit = pixels_hit(a, b, choices->bear_mask);
    } else {
        scene->hit = box_overlaps(a, b);
    }
}

static void set_up(void *data, const Choices *choices)
{
    BoxesScene *const scene = data;
    *scene = STARTS[choices->preset];
    scene->start = scene->player;
    judge(scene, choices);
}

/* The player makes its preset's journey until the student takes over. */
static Point wanted_move(BoxesScene *scene, const Choices *choices, Hand hand)
{
    const int speed = choices->knobs[KNOB_SPEED];
    const Vec2 center = box_center(scene->player);
    Vec2 target = vec2_add(center, vec2_scale(hand.steering, (float)speed));
    if (grip_drag(&scene->grip, hand, scene->player, &target) || !vec2_is_zero(hand.steering)) {
        scene->journey = (Point){0};
        return point_nearest(vec2_subtract(target, center));
    }
    if (choices->tick < WAIT_TICKS) {
        return (Point){0};
    }
    const Point move = {clamp_int(scene->journey.x, -speed, speed),
                        clamp_int(scene->journey.y, -speed, speed)};
    scene->journey.x -= move.x;
    scene->journey.y -= move.y;
    return move;
}

static Point kept_in_field(Box box, Point move)
{
    return (Point){clamp_int(move.x, -box.x, FIELD_WIDTH - box_right(box)),
                   clamp_int(move.y, -box.y, FIELD_HEIGHT - box_bottom(box))};
}

static Contact move_player(BoxesScene *scene, const Choices *choices, Point move)
{
    if (!boxes_enemy_is_wall(choices)) {
        scene->player.x += move.x;
        scene->player.y += move.y;
        return (Contact){0};
    }
    if (choices->improved) {
        return slide_box(&scene->player, move, scene->enemy);
    }
    const bool stopped = stop_at_wall(&scene->player, move, scene->enemy);
    return (Contact){.hit = stopped, .point = box_center(scene->player)};
}

static void step(void *data, const Choices *choices, Hand hand, Events *events)
{
    BoxesScene *const scene = data;
    const bool was_hit = scene->hit;
    const bool was_blocked = scene->block.hit;
    const Point move = kept_in_field(scene->player, wanted_move(scene, choices, hand));
    scene->block = move_player(scene, choices, move);
    judge(scene, choices);
    if (scene->block.hit && !was_blocked) {
        events_add_contact(events, &BLOCK, scene->block);
    }
    if (scene->hit && !was_hit) {
        const Vec2 between = vec2_lerp(box_center(scene->player), box_center(scene->enemy), 0.5f);
        events_add(events, (Event){&HIT, between,
                                   .overlap = box_intersection(scene->player, scene->enemy)});
    }
}

static void hash(const void *data, Hash *sum)
{
    const BoxesScene *const scene = data;
    hash_vec2(sum, box_center(scene->player));
    hash_vec2(sum, point_to_vec2(scene->journey));
    hash_int(sum, scene->grip.holding);
    hash_vec2(sum, scene->grip.offset);
    hash_int(sum, scene->block.hit);
}

const Lesson BOXES_LESSON = {
    .lecture = 2,
    .title = "Bounding box collision",
    .presets = PRESETS,
    .preset_count = COUNT_OF(PRESETS),
    .knobs = {[KNOB_SPEED] = {"speed, px a tick", 1, 200, 1}},
    .is_steered = true,
    .scene_size = sizeof(BoxesScene),
    .set_up = set_up,
    .step = step,
    .hash = hash,
    .draw = boxes_draw,
    .xray = boxes_xray,
    .watches = BOXES_WATCHES,
    .explain = boxes_explain,
};
