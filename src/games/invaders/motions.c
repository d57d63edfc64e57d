#include "games/invaders/motions.h"

#include <assert.h>

#include "core/angle.h"
#include "core/scalar.h"

static const float DEGREES_PER_RADIAN = 57.29578f;
static const int MIDDLE_ROW = TOY_ROWS / 2;

static const float SWAY_DIP = 44.0f;
static const float SWAY_LAG_DEGREES = 13.0f; /* of each row behind the one above */
static const float WAVE_HEIGHT = 76.0f;
static const float WAVE_COLUMN_DEGREES = 42.0f;
static const float WAVE_DRIFT_SHARE = 0.4f; /* of the travel */
static const float ORBIT_STRAIGHT = 560.0f;
static const float ORBIT_RING_GAP = 62.0f;
static const Vec2 PULSE_SMALLEST = {0.82f, 0.9f};
static const Vec2 PULSE_LARGEST = {1.48f, 1.45f};
static const float PULSE_RADIUS = 84.0f;
static const float WEAVE_MOST_REACH = 220.0f;
static const float WEAVE_BOW = 18.0f;

/* How far the whole formation could slide: its middle to `center`, then `reach` either way. */
typedef struct {
    float center, reach;
} Room;

/* All that a motion needs to know about one place. */
typedef struct {
    int row, column;
    Vec2 start;
    float top;
    Room room;
} Slot;

static Room room_of(const Wave *wave)
{
    int left = FIELD_RIGHT;
    int right = FIELD_LEFT;
    for (int row = 0; row < TOY_ROWS; row++) {
        for (int column = 0; column < TOY_COLUMNS; column++) {
            if (wave->toys[row][column] != TOY_NONE) {
                left = min_int(left, wave_place(wave, row, column).x);
                right = max_int(right, wave_place(wave, row, column).x);
            }
        }
    }
    const int spare = FIELD_RIGHT - FIELD_LEFT - TOY_WIDTH - (right - left);
    return (Room){FIELD_MIDDLE - 0.5f * (float)(left + right), 0.5f * (float)spare};
}

/* How far a wheel turns in rolling that far. A wider swing so takes longer, and is no faster. */
static float degrees_rolled(float travel, float radius)
{
    return travel / radius * DEGREES_PER_RADIAN;
}

/* From 0 up to 1 and back, once a turn. */
static float swell(float degrees)
{
    return 0.5f - 0.5f * angle_direction(degrees).x;
}

static Vec2 stand_still(Slot slot, float travel)
{
    (void)travel;
    return slot.start;
}

/* A pendulum, lowest in the middle of its swing, with the lower rows trailing. */
static Vec2 sway(Slot slot, float travel)
{
    const float degrees = degrees_rolled(travel, slot.room.reach);
    const float across = angle_sine(degrees - SWAY_LAG_DEGREES * (float)slot.row);
    const float dip = SWAY_DIP * (1.0f - swell(2.0f * degrees));
    return vec2_add(slot.start, (Vec2){slot.room.center + slot.room.reach * across, dip});
}

/* Each column bobs a little after the one before, while all drift slowly from side to side. */
static Vec2 ripple(Slot slot, float travel)
{
    const float drift = angle_sine(degrees_rolled(WAVE_DRIFT_SHARE * travel, slot.room.reach));
    const float degrees =
        degrees_rolled(travel, 0.7f * WAVE_HEIGHT) - WAVE_COLUMN_DEGREES * (float)slot.column;
    return vec2_add(slot.start, (Vec2){slot.room.center + slot.room.reach * drift,
                                       WAVE_HEIGHT * swell(degrees)});
}

/* Half a toy railway: the top straight from its left end, then the bend on the right. */
static Vec2 along_half_track(float distance, float radius)
{
    if (distance < ORBIT_STRAIGHT) {
        return (Vec2){distance - 0.5f * ORBIT_STRAIGHT, -radius};
    }
    const Vec2 outward = angle_direction(degrees_rolled(distance - ORBIT_STRAIGHT, radius) - 90.0f);
    return vec2_add((Vec2){0.5f * ORBIT_STRAIGHT, 0.0f}, vec2_scale(outward, radius));
}

/* The middle row stands. The rows beside it ride one ring round it, and the outer two another,
 * the other way. */
static Vec2 orbit(Slot slot, float travel)
{
    const Vec2 hub = {FIELD_MIDDLE, slot.top + ORBIT_RING_GAP * (float)MIDDLE_ROW};
    if (slot.row == MIDDLE_ROW) {
        return (Vec2){slot.start.x, hub.y};
    }
    const bool is_above = slot.row < MIDDLE_ROW;
    const int ring = is_above ? MIDDLE_ROW - slot.row : slot.row - MIDDLE_ROW;
    const float radius = ORBIT_RING_GAP * (float)ring;
    const float half_lap = ORBIT_STRAIGHT + radius * 180.0f / DEGREES_PER_RADIAN;
    const int seat = is_above ? slot.column : 2 * TOY_COLUMNS - 1 - slot.column;
    const float half_laps = (float)seat / TOY_COLUMNS + (ring == 1 ? travel : -travel) / half_lap;
    const float whole = floorf(half_laps);
    const Vec2 offset = along_half_track((half_laps - whole) * half_lap, radius);
    return vec2_add(hub, vec2_scale(offset, (int)whole % 2 == 0 ? 1.0f : -1.0f));
}

/* It breathes out from the middle of its top row, and in again. */
static Vec2 pulse(Slot slot, float travel)
{
    const Vec2 scale =
        vec2_lerp(PULSE_SMALLEST, PULSE_LARGEST, swell(degrees_rolled(travel, PULSE_RADIUS)));
    return (Vec2){FIELD_MIDDLE + (slot.start.x - FIELD_MIDDLE) * scale.x,
                  slot.top + (slot.start.y - slot.top) * scale.y};
}

/* Every other row slides the other way, and the rows part as they cross. */
static Vec2 weave(Slot slot, float travel)
{
    const float reach = min_float(slot.room.reach, WEAVE_MOST_REACH);
    const float degrees = degrees_rolled(travel, reach);
    const float across = angle_sine(degrees) * (slot.row % 2 == 0 ? reach : -reach);
    const float bow = WEAVE_BOW * (float)slot.row * (1.0f - swell(2.0f * degrees));
    return vec2_add(slot.start, (Vec2){slot.room.center + across, bow});
}

static const struct {
    const char *name;
    Vec2 (*place)(Slot slot, float travel);
    bool keeps_ranks;
} MOTIONS[MOTION_COUNT] = {
    [MOTION_MARCH] = {"march", stand_still, true}, [MOTION_SWAY] = {"sway", sway, true},
    [MOTION_WAVE] = {"wave", ripple, true},        [MOTION_ORBIT] = {"orbit", orbit, false},
    [MOTION_PULSE] = {"pulse", pulse, true},       [MOTION_WEAVE] = {"weave", weave, false},
};

const char *motion_name(int motion)
{
    return MOTIONS[motion].name;
}

bool motion_keeps_ranks(Motion motion)
{
    return MOTIONS[motion].keeps_ranks;
}

void motion_places(const Wave *wave, float travel, Vec2 places[TOY_ROWS][TOY_COLUMNS])
{
    assert(wave->motion < MOTION_COUNT && "check a wave before playing it");
    const Room room = room_of(wave);
    for (int row = 0; row < TOY_ROWS; row++) {
        for (int column = 0; column < TOY_COLUMNS; column++) {
            const Vec2 start = point_to_vec2(wave_place(wave, row, column));
            const Slot slot = {row, column, start, (float)wave->top, room};
            places[row][column] = MOTIONS[wave->motion].place(slot, travel);
        }
    }
}
