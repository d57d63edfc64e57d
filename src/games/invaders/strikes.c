#include "games/invaders/strikes.h"

#include "collide/sweep.h"
#include "games/invaders/march.h"
#include "games/invaders/missiles.h"

typedef struct {
    Vec2 from, to;
    bool is_by_time; /* or else the first to be tested wins, as in the lecture's game loop */
    Strike first;
} Search;

Box flyer_box(const Flyer *flyer)
{
    return flyer->direction == 0
               ? (Box){0}
               : box_around((Vec2){(float)flyer->x, FLYER_Y}, FLYER_WIDTH, FLYER_HEIGHT);
}

static void consider(Search *search, Strike strike)
{
    if (search->first.kind == STRUCK_NOTHING ||
        (search->is_by_time && strike.time < search->first.time)) {
        search->first = strike;
        search->first.tip = vec2_lerp(search->from, search->to, strike.time);
    }
}

/* Whether any of the path is strictly between two lines on one axis. */
static bool reaches(float from, float to, int low, int high)
{
    return max_float(from, to) > (float)low && min_float(from, to) < (float)high;
}

/* A quick first look: whether the box round the path overlaps this one. */
static bool path_reaches_box(Vec2 from, Vec2 to, Box box)
{
    return reaches(from.x, to.x, box.x, box_right(box)) &&
           reaches(from.y, to.y, box.y, box_bottom(box));
}

/* The cork's nose touches a box just when its tip is inside that box grown by the nose. */
static void search_box(Search *search, StruckKind kind, int index, Box box)
{
    const Vec2 from = search->from;
    const Box grown = {box.x - SHOT_WIDTH / 2, box.y - CORK_NOSE_LENGTH, box.w + SHOT_WIDTH,
                       box.h + CORK_NOSE_LENGTH};
    if (box_is_empty(box) || !path_reaches_box(from, search->to, grown)) {
        return;
    }
    const bool starts_inside = path_reaches_box(from, from, grown);
    if (starts_inside) {
        consider(search, (Strike){kind, index, .time = 0.0f});
        return;
    }
    const Sweep sweep =
        sweep_circle_box((Circle){from, 0.0f}, vec2_subtract(search->to, from), grown, (Vec2){0});
    if (sweep.hit) {
        consider(search, (Strike){kind, index, sweep.time, .normal = sweep.normal});
    }
}

static void search_shields(Search *search, const Invaders *game)
{
    const ShieldHit hit = shields_first_hit(game->shields, search->from, search->to);
    if (hit.found) {
        consider(search, (Strike){STRUCK_SHIELD, hit.shield, hit.time, .pixel = hit.local});
    }
}

static void search_giant(Search *search, const Giant *giant)
{
    const WalkHit hit = giant_first_hit(giant, search->from, search->to);
    if (hit.found) {
        consider(search, (Strike){STRUCK_GIANT, .time = hit.time, .pixel = hit.pixel});
    }
}

static bool has_met(const Missile *cork, int toy)
{
    for (int i = 0; i < cork->met_count; i++) {
        if (cork->met[i] == toy) {
            return true;
        }
    }
    return false;
}

/* `normal` points into the field, from a line through `point`. */
static void search_edge(Search *search, Vec2 point, Vec2 normal)
{
    const float before = max_float(vec2_dot(vec2_subtract(search->from, point), normal), 0.0f);
    const float after = vec2_dot(vec2_subtract(search->to, point), normal);
    if (after < 0.0f) {
        consider(search,
                 (Strike){STRUCK_EDGE, .time = before / (before - after), .normal = normal});
    }
}

Strike strike_find(const Invaders *game, const Missile *cork, Vec2 from, Vec2 to)
{
    Search search = {from, to, .is_by_time = game->arms.is_by_time};
    search_shields(&search, game);
    for (int i = 0; i < MAX_FALLING; i++) {
        search_box(&search, STRUCK_FALLING, i, missile_box(&game->falling[i]));
    }
    for (int i = 0; i < TOY_COUNT; i++) {
        if (!has_met(cork, i)) {
            search_box(&search, STRUCK_TOY, i, toy_box(&game->march.toys[i]));
        }
    }
    search_box(&search, STRUCK_FLYER, 0, flyer_box(&game->flyer));
    search_giant(&search, &game->giant);
    search_edge(&search, (Vec2){FIELD_LEFT, FIELD_TOP}, (Vec2){0.0f, 1.0f});
    search_edge(&search, (Vec2){FIELD_LEFT, FIELD_TOP}, (Vec2){1.0f, 0.0f});
    search_edge(&search, (Vec2){FIELD_RIGHT, FLOOR_Y}, (Vec2){-1.0f, 0.0f});
    search_edge(&search, (Vec2){FIELD_RIGHT, FLOOR_Y}, (Vec2){0.0f, -1.0f});
    return search.first;
}
