#include "games/invaders/giant.h"

#include <string.h>

#include "core/angle.h"
#include "core/array.h"
#include "games/invaders/tuning.h"
#include "sim/sprite.h"

enum {
    GIANT_TOP = 116,
    SPLASH_HEIGHT = 60,
    SPLASH_TICKS = 8,
    BEAM_TICKS = 30,
};

const GiantTraits *giant_traits(const Giant *giant)
{
    return &GIANT_KINDS[giant->kind];
}

bool giant_stands(const Giant *giant)
{
    return !fight_is_over(&giant->fight, giant_traits(giant)->health);
}

Box giant_bounds(const Giant *giant)
{
    return (Box){giant->corner.x, giant->corner.y, GIANT_WIDTH, GIANT_HEIGHT};
}

Mask giant_mask(const Giant *giant)
{
    return (Mask){GIANT_WIDTH, GIANT_HEIGHT, giant->words};
}

const GiantPhase *giant_phase(const Giant *giant)
{
    return &giant_traits(giant)->phases[giant->fight.phase];
}

int giant_health_percent(const Giant *giant)
{
    const Health health = giant_traits(giant)->health;
    return 100 - 100 * fight_hits_taken(&giant->fight, health) / max_int(health_total(health), 1);
}

Point giant_corner_in(const Giant *giant, int ticks)
{
    const GiantTraits *const traits = giant_traits(giant);
    const float degrees = giant->degrees + giant_phase(giant)->pace * (float)ticks;
    const float across = angle_sine(degrees);
    const float down = (1.0f + angle_sine(degrees * (float)traits->bobs)) / 2.0f;
    return (Point){FIELD_MIDDLE - GIANT_WIDTH / 2 + round_to_int((float)traits->sway.x * across),
                   GIANT_TOP + round_to_int((float)traits->sway.y * down)};
}

static Circle disc_at(Point corner, Point local, int radius)
{
    return (Circle){point_to_vec2((Point){corner.x + local.x, corner.y + local.y}), (float)radius};
}

Circle giant_weak_spot_in(const Giant *giant, int ticks)
{
    return disc_at(giant_corner_in(giant, ticks), giant_phase(giant)->spot, GIANT_SPOT_RADIUS);
}

/* A gun cannot be chipped, so its middle is gone only if it has fallen. */
bool giant_has_gun(const Giant *giant, int gun)
{
    const Mask mask = giant_mask(giant);
    return gun == FROM_THE_SPOT || mask_is_solid(&mask, giant_traits(giant)->guns[gun]);
}

Circle giant_gun(const Giant *giant, int gun)
{
    return gun == FROM_THE_SPOT
               ? giant_weak_spot_in(giant, 0)
               : disc_at(giant->corner, giant_traits(giant)->guns[gun], GIANT_GUN_RADIUS);
}

static bool is_within(Point pixel, Point center, int radius)
{
    const Point away = {pixel.x - center.x, pixel.y - center.y};
    return away.x * away.x + away.y * away.y <= radius * radius;
}

int giant_cover(const Giant *giant, int phase)
{
    const Point spot = giant_traits(giant)->phases[phase].spot;
    const Mask mask = giant_mask(giant);
    int least = GIANT_HEIGHT;
    for (int x = spot.x - GIANT_SPOT_RADIUS + 1; x < spot.x + GIANT_SPOT_RADIUS; x++) {
        int solid = 0;
        for (Point pixel = {x, spot.y}; pixel.y < GIANT_HEIGHT; pixel.y++) {
            solid += !is_within(pixel, spot, GIANT_SPOT_RADIUS) && mask_is_solid(&mask, pixel);
        }
        least = min_int(least, solid);
    }
    return least;
}

GiantPart giant_part_at(const Giant *giant, Point local)
{
    const GiantTraits *const traits = giant_traits(giant);
    for (int phase = giant->fight.phase; phase < traits->health.phase_count; phase++) {
        if (is_within(local, traits->phases[phase].spot, GIANT_SPOT_RADIUS)) {
            return phase == giant->fight.phase ? GIANT_PART_SPOT : GIANT_PART_METAL;
        }
    }
    for (int gun = 0; gun < traits->gun_count; gun++) {
        if (is_within(local, traits->guns[gun], GIANT_GUN_RADIUS)) {
            return GIANT_PART_METAL;
        }
    }
    return GIANT_PART_BODY;
}

WalkHit giant_first_hit(const Giant *giant, Vec2 from, Vec2 to)
{
    if (!giant_stands(giant)) {
        return (WalkHit){.found = false};
    }
    const Mask mask = giant_mask(giant);
    const Vec2 corner = point_to_vec2(giant->corner);
    return walk_mask(&mask, vec2_subtract(from, corner), vec2_subtract(to, corner));
}

const Attack *giant_attack(const Giant *giant)
{
    const GiantPhase *const phase = giant_phase(giant);
    int count = 1;
    while (count < MAX_PHASE_ATTACKS && phase->attacks[count] != NULL) {
        count++;
    }
    return phase->attacks[giant->fight.turn % count];
}

/* 0 for a safe lane. Lanes count from the middle one. */
static int beat_of(const Attack *attack, int lane)
{
    const int count = (int)strlen(attack->pattern);
    const int index = lane + count / 2;
    if (!attack->repeats && (index < 0 || index >= count)) {
        return 0;
    }
    const char letter = attack->pattern[(index % count + count) % count];
    return letter == '.' ? 0 : letter - '0';
}

static int strike_ticks(const Attack *attack)
{
    return attack->is_beam ? BEAM_TICKS : SPLASH_TICKS;
}

int attack_length_ticks(const Attack *attack)
{
    int last_beat = 1;
    for (const char *letter = attack->pattern; *letter != '\0'; letter++) {
        last_beat = max_int(last_beat, *letter - '0');
    }
    return (last_beat - 1) * attack->beat_ticks + strike_ticks(attack);
}

Lanes giant_lanes(const Giant *giant)
{
    Lanes lanes = {.count = 0};
    if (!giant_stands(giant) || giant->fight.step == FIGHT_RESTING) {
        return lanes;
    }
    const Attack *const attack = giant_attack(giant);
    const int width = attack->lane_width;
    const int top = attack->is_beam ? FIELD_TOP : FLOOR_Y - SPLASH_HEIGHT;
    const Box band = {FIELD_LEFT, top, FIELD_RIGHT - FIELD_LEFT, FLOOR_Y - top};
    const int first_in =
        (giant->fight.step == FIGHT_WARNING ? attack->warning_ticks : 0) - giant->fight.step_ticks;
    const int reach = band.w / width + 1;
    for (int place = -reach; place <= reach && lanes.count < MAX_LANES; place++) {
        const int beat = beat_of(attack, place * giant->aim_side);
        const int starts_in = first_in + (beat - 1) * attack->beat_ticks;
        const int ends_in = starts_in + strike_ticks(attack);
        const Box box = box_intersection(
            band, (Box){giant->aim_x + place * width - width / 2, top, width, band.h});
        if (beat > 0 && ends_in > 0 && !box_is_empty(box)) {
            lanes.items[lanes.count++] = (Lane){box, beat, starts_in, ends_in};
        }
    }
    return lanes;
}

void giant_hash(Hash *sum, const Giant *giant)
{
    if (giant->kind == GIANT_NONE) {
        return;
    }
    const int counts[] = {(int)giant->kind, giant->aim_x, giant->aim_side};
    const Mask mask = giant_mask(giant);
    hash_ints(sum, counts, COUNT_OF(counts));
    hash_float(sum, giant->degrees);
    fight_hash(sum, &giant->fight);
    mask_hash(sum, &mask);
}
