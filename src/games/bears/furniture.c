#include "games/bears/furniture.h"

#include "collide/separate.h"
#include "core/array.h"
#include "games/bears/cues.h"

Box furniture_solid_box(const Bears *game, const BearsLevel *level, int index)
{
    const Furniture *const piece = &level->furniture[index];
    if (piece->kind == FURNITURE_SLIDER) {
        return furniture_slider_box(*piece, game->machines[index].phase);
    }
    const bool is_open = piece->kind == FURNITURE_DOOR && !game->machines[index].is_shut;
    return is_open || furniture_is_current(piece->kind) ? (Box){0} : piece->box;
}

static bool piece_overlaps(const BearsTick *tick, int index, Box box, BearKind kind)
{
    if (!box_overlaps(box, furniture_solid_box(tick->game, &tick->stage->level, index))) {
        return false;
    }
    const Furniture piece = tick->stage->level.furniture[index];
    if (piece.kind == FURNITURE_FORT) {
        const Mask fort = fort_mask(tick->game, tick->stage, index);
        return mask_overlaps(&fort, tick->stage->box_masks[kind],
                             (Point){box.x - piece.box.x, box.y - piece.box.y});
    }
    return piece.kind != FURNITURE_BUMPER || circle_overlaps_box(furniture_circle(piece), box);
}

bool furniture_overlaps(const BearsTick *tick, Box box, BearKind kind)
{
    for (int i = 0; i < tick->stage->level.furniture_count; i++) {
        if (piece_overlaps(tick, i, box, kind)) {
            return true;
        }
    }
    return false;
}

bool furniture_is_clear_at(const BearsTick *tick, const Bear *bear, Vec2 center)
{
    const Box box = box_around(center, bear->sprite.body.width, bear->sprite.body.height);
    const Box in_room = box_intersection(box, tick->stage->level.room);
    return in_room.w == box.w && in_room.h == box.h && !furniture_overlaps(tick, box, bear->kind);
}

/* Pinched between a bumper and something opposite, a bear would be kicked straight at that for
 * ever. It squirts out sideways instead. */
static void escape_pinch(const BearsTick *tick, Bear *bear, Vec2 normal)
{
    Body *const body = &bear->sprite.body;
    const bool is_flat_on = normal.x == 0.0f || normal.y == 0.0f;
    if (!is_flat_on || furniture_is_clear_at(tick, bear, vec2_add(body->center, body->velocity))) {
        return;
    }
    const Vec2 sideways = vec2_scale((Vec2){-normal.y, normal.x}, vec2_length(body->velocity));
    const bool is_open = furniture_is_clear_at(tick, bear, vec2_add(body->center, sideways));
    body->velocity = vec2_scale(sideways, is_open ? 1.0f : -1.0f);
}

static Contact bounce_off_bumper(const BearsTick *tick, Bear *bear, Circle bumper)
{
    Body *const body = &bear->sprite.body;
    const Vec2 nearest = box_nearest(body_box(*body), bumper.center);
    const Vec2 normal = vec2_normalize(vec2_subtract(nearest, bumper.center));
    const Vec2 away = vec2_dot(body->velocity, normal) < 0.0f ? vec2_reflect(body->velocity, normal)
                                                              : body->velocity;
    /* Some of the kick is straight out, so that a bear which grazes it does not cling. */
    body->velocity = vec2_scale(vec2_normalize(vec2_add(away, normal)), bear->pace * BUMPER_KICK);
    body->center = bear->sprite.previous;
    escape_pinch(tick, bear, normal);
    return (Contact){.hit = true, .point = nearest, .normal = normal};
}

/* A mask has no sides to measure from, and nor has a heap of pieces. So each half of the move is
 * tried alone, and whichever is blocked is undone and turned round. */
static Contact bounce_by_halves(const BearsTick *tick, Bear *bear)
{
    Body *const body = &bear->sprite.body;
    const Vec2 from = bear->sprite.previous;
    const Vec2 to = body->center;
    const int size = body->width;
    bool stop_x = !furniture_is_clear_at(tick, bear, (Vec2){to.x, from.y});
    bool stop_y = !furniture_is_clear_at(tick, bear, (Vec2){from.x, to.y});
    if (!stop_x && !stop_y) {
        stop_x = stop_y = true; /* corner to corner */
    }
    const Vec2 back = {stop_x ? copysignf(1.0f, from.x - to.x) : 0.0f,
                       stop_y ? copysignf(1.0f, from.y - to.y) : 0.0f};
    body->center = (Vec2){stop_x ? from.x : to.x, stop_y ? from.y : to.y};
    body->velocity.x = stop_x ? back.x * fabsf(body->velocity.x) : body->velocity.x;
    body->velocity.y = stop_y ? back.y * fabsf(body->velocity.y) : body->velocity.y;
    const Vec2 point = vec2_subtract(body->center, vec2_scale(back, (float)size / 2.0f));
    return (Contact){.hit = true, .point = point, .normal = vec2_normalize(back)};
}

static Contact bounce_off_block(const BearsTick *tick, Bear *bear, Box block)
{
    Body parted = bear->sprite.body;
    const Contact contact = separate_from_box(&parted, block);
    if (!furniture_is_clear_at(tick, bear, parted.center)) {
        return bounce_by_halves(tick, bear); /* out of one thing, but into another */
    }
    bear->sprite.body = parted;
    return contact;
}

static Contact bounce_off_piece(const BearsTick *tick, Bear *bear, int index)
{
    const Furniture piece = tick->stage->level.furniture[index];
    if (piece.kind == FURNITURE_BUMPER) {
        tick->game->bumper_hit_ticks[index] = tick->game->tick;
        const Contact contact = bounce_off_bumper(tick, bear, furniture_circle(piece));
        events_add_contact(tick->events, &BEARS_BUMPER, contact);
        return contact;
    }
    const Box box = furniture_solid_box(tick->game, &tick->stage->level, index);
    const Contact contact = piece.kind == FURNITURE_FORT ? bounce_by_halves(tick, bear)
                                                         : bounce_off_block(tick, bear, box);
    events_add_contact(tick->events, &BEARS_BOUNCE, contact);
    return contact;
}

Contact furniture_bounce(const BearsTick *tick, Bear *bear)
{
    for (int i = 0; i < tick->stage->level.furniture_count; i++) {
        if (piece_overlaps(tick, i, body_box(bear->sprite.body), bear->kind)) {
            return bounce_off_piece(tick, bear, i);
        }
    }
    return (Contact){.hit = false};
}

/* In whole pixels, up to twice its own width. */
static int clear_distance(const BearsTick *tick, const Bear *bear, Vec2 direction)
{
    const Body body = bear->sprite.body;
    int distance = 0;
    while (distance < 2 * body.width &&
           furniture_is_clear_at(
               tick, bear, vec2_add(body.center, vec2_scale(direction, (float)(distance + 1))))) {
        distance++;
    }
    return distance;
}

static void take_clearest_way(const BearsTick *tick, Bear *bear)
{
    static const Vec2 ways[] = {{1, 0},  {2, 1},  {1, 1},  {1, 2},   {0, 1},   {-1, 2},
                                {-1, 1}, {-2, 1}, {-1, 0}, {-2, -1}, {-1, -1}, {-1, -2},
                                {0, -1}, {1, -2}, {1, -1}, {2, -1}};
    const float speed = vec2_length(bear->sprite.body.velocity);
    int furthest = 0;
    for (int i = 0; i < COUNT_OF(ways); i++) {
        const Vec2 direction = vec2_normalize(ways[i]);
        const int distance = clear_distance(tick, bear, direction);
        if (distance > furthest) {
            furthest = distance;
            bear->sprite.body.velocity = vec2_scale(direction, min_float(speed, (float)distance));
        }
    }
}

/* A bounce looks at one piece, and undoes a move that is blocked. So where a pocket is tighter than
 * one tick's move, each side only turns the bear into another, and it never finds the opening. */
void furniture_free_if_wedged(const BearsTick *tick, Bear *bear, bool has_hit)
{
    const Body body = bear->sprite.body;
    const int way_out = bear_is_wedged(bear) ? body.width : POCKET_RADIUS;
    if (vec2_length(vec2_subtract(body.center, bear->pocket)) > (float)way_out) {
        bear->pocket = body.center;
        bear->pocket_hits = 0;
    }
    bear->pocket_hits += has_hit;
    if (has_hit && bear_is_wedged(bear)) {
        take_clearest_way(tick, bear);
    }
}

void furniture_chip_forts(const BearsTick *tick, Circle blast)
{
    const BearsLevel *const level = &tick->stage->level;
    for (int i = 0; i < level->furniture_count; i++) {
        const Furniture piece = level->furniture[i];
        if (piece.kind != FURNITURE_FORT || !circle_overlaps_box(blast, piece.box)) {
            continue;
        }
        const Point center = point_nearest(blast.center);
        const Point within = {center.x - piece.box.x, center.y - piece.box.y};
        if (chip_crater(fort_rows(tick->game, tick->stage, i), within, round_to_int(blast.radius)) >
            0) {
            events_add_at(tick->events, &BEARS_CHIP,
                          box_center(box_intersection(circle_bounds(blast), piece.box)));
        }
    }
}
