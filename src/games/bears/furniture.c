/* The furniture: a block is a box (lecture 2), a bumper a circle (3) and a fort a mask (4).
 *
 * A bear ends every tick clear of it all, so where it was a tick ago is always a safe place to
 * go back to. */
#include "collide/separate.h"
#include "games/bears/cues.h"
#include "games/bears/rules.h"

static bool piece_overlaps(const BearsTick *tick, int index, Box box, BearKind kind)
{
    const Furniture piece = tick->stage->level.furniture[index];
    if (!box_overlaps(box, piece.box)) {
        return false;
    }
    if (piece.kind == FURNITURE_FORT) {
        const Mask fort = fort_mask(tick->game, tick->stage, index);
        return mask_overlaps(&fort, tick->stage->box_masks[kind],
                             (Point){box.x - piece.box.x, box.y - piece.box.y});
    }
    return piece.kind == FURNITURE_BLOCK || circle_overlaps_box(furniture_circle(piece), box);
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

static Contact bounce_off_bumper(Bear *bear, Circle bumper)
{
    Body *const body = &bear->sprite.body;
    const Box box = body_box(*body);
    const Vec2 nearest = {clamp_float(bumper.center.x, (float)box.x, (float)box_right(box)),
                          clamp_float(bumper.center.y, (float)box.y, (float)box_bottom(box))};
    const Vec2 normal = vec2_normalize(vec2_subtract(nearest, bumper.center));
    const Vec2 away = vec2_dot(body->velocity, normal) < 0.0f ? vec2_reflect(body->velocity, normal)
                                                              : body->velocity;
    /* Some of the kick is straight out, so that a bear which grazes it does not cling. */
    body->velocity = vec2_scale(vec2_normalize(vec2_add(away, normal)), bear->pace * BUMPER_KICK);
    body->center = bear->sprite.previous;
    return (Contact){.hit = true, .point = nearest, .normal = normal};
}

/* A mask has no sides to measure from. So each half of the move is tried alone, and whichever
 * is blocked is undone and turned round. */
static Contact bounce_off_fort(const BearsTick *tick, Bear *bear, int fort)
{
    Body *const body = &bear->sprite.body;
    const Vec2 from = bear->sprite.previous;
    const Vec2 to = body->center;
    const int size = body->width;
    bool stop_x =
        piece_overlaps(tick, fort, box_around((Vec2){to.x, from.y}, size, size), bear->kind);
    bool stop_y =
        piece_overlaps(tick, fort, box_around((Vec2){from.x, to.y}, size, size), bear->kind);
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

static Contact bounce_off_piece(const BearsTick *tick, Bear *bear, int index)
{
    const Furniture piece = tick->stage->level.furniture[index];
    if (piece.kind == FURNITURE_BUMPER) {
        tick->game->bumper_hit_ticks[index] = tick->game->tick;
        const Contact contact = bounce_off_bumper(bear, furniture_circle(piece));
        events_add_contact(tick->events, &BEARS_BUMPER, contact);
        return contact;
    }
    const Contact contact = piece.kind == FURNITURE_FORT
                                ? bounce_off_fort(tick, bear, index)
                                : separate_from_box(&bear->sprite.body, piece.box);
    events_add_contact(tick->events, &BEARS_BOUNCE, contact);
    return contact;
}

Contact furniture_bounce(const BearsTick *tick, Bear *bear)
{
    const BearsLevel *const level = &tick->stage->level;
    Body *const body = &bear->sprite.body;
    for (int i = 0; i < level->furniture_count; i++) {
        if (!piece_overlaps(tick, i, body_box(*body), bear->kind)) {
            continue;
        }
        const Contact contact = bounce_off_piece(tick, bear, i);
        const Box box = body_box(*body);
        const Box in_room = box_intersection(box, level->room);
        if (in_room.w < box.w || in_room.h < box.h || furniture_overlaps(tick, box, bear->kind)) {
            body->center = bear->sprite.previous; /* out of one thing, but into another */
        }
        return contact;
    }
    return (Contact){.hit = false};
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
