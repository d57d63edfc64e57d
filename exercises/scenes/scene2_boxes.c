/* Lecture 2: a red player turns brown while it overlaps a black enemy. */
#include "core/array.h"
#include "scene.h"

enum {
    PLAYER_WIDTH = 100,
    PLAYER_HEIGHT = 80,
    SPEED = 4,
    REST_TICKS = 30,
};

static const Box ENEMY = {100, 100, 200, 160};
static const Color BLACK = 0x14101cffU;
static const Color RED = 0xff0000ffU;
static const Color RED_TINTED_TURQUOISE = 0x702810ffU;

/* Where the player rests: against each of the four edges, across corners, inside and far off. */
static const Point TOUR[] = {{420, 140}, {300, 140}, {248, 212}, {152, 260}, {152, 140},
                             {0, 140},   {48, 60},   {152, 20},  {520, 20},  {520, 400}};

typedef struct {
    Box player, overlap;
    bool hit;
    int next_stop, rest_ticks;
} Boxes;

static Point tour_step(Boxes *scene)
{
    const Point stop = TOUR[scene->next_stop];
    const Point way = {clamp_int(stop.x - scene->player.x, -1, 1),
                       clamp_int(stop.y - scene->player.y, -1, 1)};
    if (way.x == 0 && way.y == 0 && ++scene->rest_ticks == REST_TICKS) {
        scene->rest_ticks = 0;
        scene->next_stop = (scene->next_stop + 1) % (int)COUNT_OF(TOUR);
    }
    return way;
}

static void step(void *state, Turn turn, Calls *calls)
{
    Boxes *const scene = state;
    Box *const player = &scene->player;
    if (turn.tick == 0) {
        *player = (Box){TOUR[0].x, TOUR[0].y, PLAYER_WIDTH, PLAYER_HEIGHT};
    }
    const Point way = turn.is_steered ? turn.arrows : tour_step(scene);
    player->x = clamp_int(player->x + SPEED * way.x, 0, SCENE_WIDTH - player->w);
    player->y = clamp_int(player->y + SPEED * way.y, 0, SCENE_HEIGHT - player->h);
    scene->hit = calls_test(calls, question_of_boxes(JOB_BOXES_OVERLAP, *player, ENEMY));
    scene->overlap =
        answer_box(calls_ask(calls, question_of_boxes(JOB_OVERLAP_RECTANGLE, *player, ENEMY)));
}

static Words describe(const void *state, Job job)
{
    const Boxes *const scene = state;
    const Box shared = scene->overlap;
    if (job == JOB_BOXES_OVERLAP) {
        return words_of(scene->hit ? "A hit: the player is brown." : "A miss: the player is red.");
    }
    if (shared.x == 0 && shared.y == 0 && shared.w == 0 && shared.h == 0) {
        return words_of("They share nothing.");
    }
    return words_of("They share %d by %d, at (%d, %d).", shared.w, shared.h, shared.x, shared.y);
}

static void draw(const void *state, Job job, DrawList *list)
{
    const Boxes *const scene = state;
    const Vec2 center = box_center(scene->player);
    draw_box(list, ENEMY, 0.0f, BLACK);
    draw_text(list, box_center(ENEMY), SCENE_LABEL, "enemy");
    draw_box(list, scene->player, 0.0f, scene->hit ? RED_TINTED_TURQUOISE : RED);
    draw_image(list,
               (Image){&PICTURE_BEAR, scene->hit ? FACE_BUMPED : FACE_HAPPY, .center = center});
    if (job == JOB_OVERLAP_RECTANGLE) {
        draw_box(list, scene->overlap, 0.0f, color_faded(COLOR_HONEY, 0.7f));
    } else {
        draw_text(list, (Vec2){center.x, center.y + 30.0f}, SCENE_LABEL,
                  scene->hit ? "hit" : "miss");
    }
}

static void draw_ghost(const void *state, Job job, DrawList *list)
{
    const Boxes *const scene = state;
    if (scene->hit) {
        const Box marked = job == JOB_OVERLAP_RECTANGLE ? scene->overlap : scene->player;
        draw_box(list, marked, 0.0f, color_faded(COLOR_WHITE, 0.4f));
        scene_mark_ghost(list, marked, 0.0f);
    }
}

const Scene BOXES_SCENE = {"Bounding boxes", "Move", sizeof(Boxes), step,
                           describe,         draw,   draw_ghost};
