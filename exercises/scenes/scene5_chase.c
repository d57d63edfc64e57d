/* Lecture 5: a tangerine wakes and chases the bread bat, until the bat or the cheese meets it. */
#include "core/array.h"
#include "scene.h"

enum {
    ROUND_TICKS = 360,
    WAKING_TICK = 60,
    TICKS_PER_TRAIL_DOT = 4,
    TANGERINE_SPEED = 3,
    BAT_SPEED = 4,
    BAT_SWING_TICKS = 70,
    POINTS = 10,
    RULER_PIXELS = 9,
    RULER_CELL = 60,
};

/* Two of its beds are partly past the left edge, where positions are below zero. */
static const Vec2 BEDS[] = {{-14.2f, 110.0f}, {700.2f, 130.0f}, {-6.2f, 380.0f}};
static const float SLEEPING_DRIFT = 0.045f;
static const Box CHEESE_ROOM = {14, 14, SCENE_WIDTH - 28, SCENE_HEIGHT - 28};
static const Box BAT_ROOM = {64, 16, SCENE_WIDTH - 128, SCENE_HEIGHT - 32};
static const Box RULER = {130, 40, (RULER_PIXELS * RULER_CELL), 40};

typedef struct {
    Vec2 bat, cheese, cheese_velocity;
    Vec2 position; /* of the tangerine's top left corner */
    Point pixel;   /* the same, rounded */
    bool deadly;
    int points; /* won or lost in this round */
    Vec2 trail[ROUND_TICKS / TICKS_PER_TRAIL_DOT];
    int trail_count;
} Chase;

static Box picture_box(const Picture *picture, Vec2 center)
{
    return box_around(center, picture->width, picture->height);
}

static Vec2 to_center(Vec2 corner)
{
    const float half = (float)PICTURE_TANGERINE.width / 2.0f;
    return vec2_add(corner, (Vec2){half, half});
}

static bool is_near(Vec2 position)
{
    return fabsf(position.x) < FAR_AWAY && fabsf(position.y) < FAR_AWAY; /* NaN is not */
}

static void move_bat(Chase *scene, Turn turn)
{
    const Point swing = {turn.tick / BAT_SWING_TICKS % 2 == 0 ? 1 : -1, 0};
    const Vec2 way = point_to_vec2(turn.is_steered ? turn.arrows : swing);
    scene->bat = box_nearest(BAT_ROOM, vec2_add(scene->bat, vec2_scale(way, BAT_SPEED)));
}

static void move_cheese(Chase *scene)
{
    Vec2 *const velocity = &scene->cheese_velocity;
    const Vec2 moved = vec2_add(scene->cheese, *velocity);
    scene->cheese = box_nearest(CHEESE_ROOM, moved);
    velocity->x *= scene->cheese.x == moved.x ? 1.0f : -1.0f;
    velocity->y *= scene->cheese.y == moved.y ? 1.0f : -1.0f;
    if (box_overlaps(picture_box(&PICTURE_CHEESE, moved), picture_box(&PICTURE_BAT, scene->bat))) {
        velocity->y = -fabsf(velocity->y);
    }
}

static void chase_bat(Chase *scene, Calls *calls)
{
    const Vec2 from = scene->position;
    const Vec2 target = vec2_subtract(scene->bat, to_center((Vec2){0}));
    const Answer to =
        calls_ask(calls, (Question){JOB_CHASE_STEP,
                                    .numbers = {(double)from.x, (double)from.y, (double)target.x,
                                                (double)target.y, TANGERINE_SPEED}});
    scene->position = (Vec2){(float)to.numbers[0], (float)to.numbers[1]};
}

static int rounded(float position, Calls *calls)
{
    return answer_int(
        calls_ask(calls, (Question){JOB_ROUND_TO_PIXEL, .numbers = {(double)position}}), 0);
}

static Vec2 drawn_center(const Chase *scene)
{
    return to_center(is_near(scene->position) ? point_to_vec2(scene->pixel) : scene->position);
}

static void meet_bat_or_cheese(Chase *scene)
{
    const Box box = picture_box(&PICTURE_TANGERINE, drawn_center(scene));
    if (box_overlaps(box, picture_box(&PICTURE_BAT, scene->bat))) {
        scene->points = -POINTS;
    } else if (box_overlaps(box, picture_box(&PICTURE_CHEESE, scene->cheese))) {
        scene->points = POINTS;
    }
    scene->deadly = scene->points == 0;
}

static void move_tangerine(Chase *scene, int round_tick, Calls *calls)
{
    if (round_tick < WAKING_TICK) {
        scene->position.x += SLEEPING_DRIFT;
    } else if (scene->points == 0 && is_near(scene->position)) {
        scene->deadly = true;
        chase_bat(scene, calls);
    }
    if (!is_near(scene->position)) {
        return;
    }
    scene->pixel.y = rounded(scene->position.y, calls);
    scene->pixel.x = rounded(scene->position.x, calls);
    if (scene->deadly) {
        meet_bat_or_cheese(scene);
    }
    if (scene->deadly && round_tick % TICKS_PER_TRAIL_DOT == 0) {
        scene->trail[scene->trail_count++] = drawn_center(scene);
    }
}

static void step(void *state, Turn turn, Calls *calls)
{
    Chase *const scene = state;
    if (turn.tick == 0) {
        *scene = (Chase){.bat = {260, 540}, .cheese = {500, 300}, .cheese_velocity = {3, -4}};
    }
    if (turn.tick % ROUND_TICKS == 0) {
        scene->position = BEDS[turn.tick / ROUND_TICKS % (int)COUNT_OF(BEDS)];
        scene->deadly = false;
        scene->points = 0;
        scene->trail_count = 0;
    }
    move_bat(scene, turn);
    move_cheese(scene);
    move_tangerine(scene, turn.tick % ROUND_TICKS, calls);
}

static Words describe(const void *state, Job job)
{
    const Chase *const scene = state;
    if (job == JOB_ROUND_TO_PIXEL) {
        return words_of("x = %.2f is drawn at pixel %d.", (double)scene->position.x,
                        scene->pixel.x);
    }
    if (scene->points != 0) {
        return words_of("It met the %s: %+d points.", scene->points < 0 ? "bat" : "cheese",
                        scene->points);
    }
    return words_of("It is %s at (%.4g, %.4g).", scene->deadly ? "chasing," : "asleep",
                    (double)scene->position.x, (double)scene->position.y);
}

/* The ruler shows the few pixels round the tangerine's left edge, a page at a time. */
static int first_ruler_pixel(const Chase *scene)
{
    const int page = RULER_PIXELS - 3;
    return page * (int)floorf(scene->position.x / (float)page) - 1;
}

/* Empty if the pixel is not on the ruler. */
static Box ruler_cell(const Chase *scene, int pixel)
{
    const int x = RULER.x + (pixel - first_ruler_pixel(scene)) * RULER_CELL;
    return box_intersection((Box){x + 2, RULER.y, RULER_CELL - 4, RULER.h}, RULER);
}

static void draw_ruler(const Chase *scene, DrawList *list)
{
    const TextStyle style = {.size = 20.0f, .color = COLOR_INK, .align = ALIGN_CENTER};
    const int first = first_ruler_pixel(scene);
    for (int pixel = first; pixel < first + RULER_PIXELS; pixel++) {
        const Box cell = ruler_cell(scene, pixel);
        draw_box(list, cell, 6.0f, pixel == scene->pixel.x ? COLOR_HONEY : COLOR_MIST);
        draw_textf(list, box_center(cell), style, "%d", pixel);
    }
    const float x = (float)RULER.x + (scene->position.x - (float)first + 0.5f) * RULER_CELL;
    draw_arrow(list, (Vec2){x, 6.0f}, (Vec2){x, (float)RULER.y - 6.0f}, 4.0f, COLOR_INK);
    draw_text(list, (Vec2){box_center(RULER).x, (float)box_bottom(RULER) + 22.0f}, SCENE_LABEL,
              "Its left edge, magnified");
}

static void draw_tangerine(const Chase *scene, Color trail_color, DrawList *list)
{
    const int glaring = 2;
    for (int i = 0; i < scene->trail_count; i++) {
        draw_disc(list, scene->trail[i], 3.0f, trail_color);
    }
    scene_draw_actor(list, (Image){&PICTURE_TANGERINE, scene->deadly ? glaring : 0,
                                   .center = drawn_center(scene)});
}

static void draw(const void *state, Job job, DrawList *list)
{
    const Chase *const scene = state;
    draw_image(list, (Image){&PICTURE_BAT, scene->points < 0, .center = scene->bat});
    draw_image(list, (Image){&PICTURE_CHEESE, .center = scene->cheese});
    draw_tangerine(scene, COLOR_AMBER, list);
    if (job == JOB_ROUND_TO_PIXEL) {
        draw_ruler(scene, list);
    }
}

static void draw_ghost(const void *state, Job job, DrawList *list)
{
    const Chase *const scene = state;
    draw_tangerine(scene, COLOR_WHITE, list);
    scene_mark_ghost(list, box_grown(picture_box(&PICTURE_TANGERINE, drawn_center(scene)), 3),
                     27.0f);
    if (job == JOB_ROUND_TO_PIXEL) {
        scene_mark_ghost(list, box_grown(ruler_cell(scene, scene->pixel.x), 4), 9.0f);
    }
}

const Scene CHASE_SCENE = {"Killer tangerines", "Move", sizeof(Chase), step, describe, draw,
                           draw_ghost};
