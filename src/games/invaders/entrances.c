#include "games/invaders/entrances.h"

#include <stdlib.h>

#include "core/angle.h"
#include "core/array.h"
#include "core/ease.h"

/* The furthest that a flying toy's centre goes. It keeps clear of the castles. */
static const float LEFTMOST = FIELD_LEFT + 0.5f * TOY_WIDTH;
static const float RIGHTMOST = FIELD_RIGHT - 0.5f * TOY_WIDTH;
static const float HIGHEST = FIELD_TOP + 0.5f * TOY_HEIGHT;
static const float LOWEST = SHIELD_TOP - TOY_HEIGHT;

static const int DROP_COLUMN_TICKS = 14;
static const int DROP_ROW_TICKS = 9;
static const float DROP_FALL_SHARE = 0.62f; /* the rest is its bounce */
static const float DROP_BOUNCE = 0.2f;
static const int SWOOP_PAIR_TICKS = 8;
static const int SPIRAL_TOY_TICKS = 4;
static const float SPIRAL_DEGREES = 400.0f;
static const float SPIRAL_SHRINK = 0.6f;
static const float SPIRAL_PEEL_SHARE = 0.6f; /* when it starts to make for its place */
static const int SIDES_COLUMN_TICKS = 9;
static const int SIDES_ROW_TICKS = 16;
static const float SIDES_HOPS = 3.0f;
static const float SIDES_HOP_HEIGHT = 34.0f;

static int at_once(Flight flight)
{
    (void)flight;
    return 0;
}

static Vec2 stand(Flight flight, float share, Vec2 place)
{
    (void)flight;
    (void)share;
    return place;
}

/* The middle column first, each piled up from the bottom. */
static int drop_delay(Flight flight)
{
    return abs(flight.column - TOY_COLUMNS / 2) * DROP_COLUMN_TICKS +
           (TOY_ROWS - 1 - flight.row) * DROP_ROW_TICKS;
}

static Vec2 drop(Flight flight, float share, Vec2 place)
{
    (void)flight;
    const float fallen = share / DROP_FALL_SHARE;
    const float bounced = (share - DROP_FALL_SHARE) / (1.0f - DROP_FALL_SHARE);
    const float way = share < DROP_FALL_SHARE
                          ? fallen * fallen
                          : 1.0f - DROP_BOUNCE * 4.0f * bounced * (1.0f - bounced);
    return (Vec2){place.x, lerp(HIGHEST, place.y, way)};
}

static int swoop_delay(Flight flight)
{
    return flight.turn / 2 * SWOOP_PAIR_TICKS;
}

/* Two files dive from the top corners, cross low down, and climb. This is a Bezier curve: blend
 * each point with the next, until only one is left. */
static Vec2 swoop(Flight flight, float share, Vec2 place)
{
    const float near = flight.turn % 2 == 0 ? LEFTMOST : RIGHTMOST;
    const float far = LEFTMOST + RIGHTMOST - near;
    Vec2 points[] = {{near, HIGHEST}, {near, LOWEST}, {far, LOWEST}, {far, LOWEST}, place, place};
    for (int count = COUNT_OF(points) - 1; count > 0; count--) {
        for (int i = 0; i < count; i++) {
            points[i] = vec2_lerp(points[i], points[i + 1], share);
        }
    }
    return points[0];
}

static int spiral_delay(Flight flight)
{
    return flight.turn * SPIRAL_TOY_TICKS;
}

/* One file winds in from the top of the field. */
static Vec2 spiral(Flight flight, float share, Vec2 place)
{
    (void)flight;
    const Vec2 way = vec2_scale(angle_direction(SPIRAL_DEGREES * share - 90.0f),
                                0.5f * (1.0f - SPIRAL_SHRINK * share));
    const Vec2 coil = {lerp(LEFTMOST, RIGHTMOST, 0.5f + way.x),
                       lerp(HIGHEST, LOWEST, 0.5f + way.y)};
    return vec2_lerp(coil, place,
                     ease_in_out((share - SPIRAL_PEEL_SHARE) / (1.0f - SPIRAL_PEEL_SHARE)));
}

static bool comes_from_left(Flight flight)
{
    return flight.row % 2 == 0;
}

/* Whoever has furthest to go leads the row. */
static int sides_delay(Flight flight)
{
    const int ahead = comes_from_left(flight) ? TOY_COLUMNS - 1 - flight.column : flight.column;
    return ahead * SIDES_COLUMN_TICKS + flight.row * SIDES_ROW_TICKS;
}

/* The rows skip in from left and right by turns. */
static Vec2 sides(Flight flight, float share, Vec2 place)
{
    const float door = comes_from_left(flight) ? LEFTMOST : RIGHTMOST;
    const float hop = SIDES_HOP_HEIGHT * fabsf(angle_sine(180.0f * SIDES_HOPS * share));
    return (Vec2){lerp(door, place.x, lerp(share, ease_out(share), 0.5f)), place.y - hop};
}

static const struct {
    const char *name;
    int ticks; /* of each flight */
    int (*delay_ticks)(Flight flight);
    Vec2 (*path)(Flight flight, float share, Vec2 place);
} ENTRANCES[ENTRANCE_COUNT] = {
    [ENTRANCE_STAND] = {"stand", 0, at_once, stand},
    [ENTRANCE_DROP] = {"drop", 50, drop_delay, drop},
    [ENTRANCE_SWOOP] = {"swoop", 120, swoop_delay, swoop},
    [ENTRANCE_SPIRAL] = {"spiral", 150, spiral_delay, spiral},
    [ENTRANCE_SIDES] = {"sides", 96, sides_delay, sides},
};

const char *entrance_name(int entrance)
{
    return ENTRANCES[entrance].name;
}

int flight_ticks(Flight flight, int battle_ticks)
{
    return battle_ticks - ENTRANCES[flight.entrance].delay_ticks(flight);
}

bool flight_is_over(Flight flight, int battle_ticks)
{
    return flight_ticks(flight, battle_ticks) >= ENTRANCES[flight.entrance].ticks;
}

Vec2 flight_position(Flight flight, int battle_ticks, Vec2 place)
{
    if (flight_is_over(flight, battle_ticks)) {
        return place;
    }
    const int flown_ticks = max_int(flight_ticks(flight, battle_ticks), 0);
    const float share = (float)flown_ticks / (float)ENTRANCES[flight.entrance].ticks;
    return ENTRANCES[flight.entrance].path(flight, share, place);
}
