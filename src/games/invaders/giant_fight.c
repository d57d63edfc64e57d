#include "games/invaders/giant_fight.h"

#include <string.h>

#include "games/invaders/accuracy.h"
#include "games/invaders/cues.h"
#include "games/invaders/flood.h"
#include "games/invaders/gunners.h"
#include "sim/content.h"

enum {
    CRUMB_PIXELS = 120, /* anything smaller is not worth watching fall */
    THROWN_WIDTH = 48,  /* of the gap that a thrown thing smashes through a castle */
};

static MaskRows rows_of(uint64_t *words)
{
    return (MaskRows){GIANT_WIDTH, GIANT_HEIGHT, words};
}

static void fill_disc(uint64_t *words, Point center, int radius)
{
    for (int y = -radius; y <= radius; y++) {
        int reach = radius;
        while (reach * reach + y * y > radius * radius) {
            reach--;
        }
        chip_fill_box(rows_of(words), (Box){center.x - reach, center.y + y, 2 * reach + 1, 1});
    }
}

/* Those that are not yet broken. */
static void fill_spots(const Giant *giant, uint64_t *words)
{
    const GiantTraits *const traits = giant_traits(giant);
    for (int phase = giant->fight.phase; phase < traits->health.phase_count; phase++) {
        fill_disc(words, traits->phases[phase].spot, GIANT_SPOT_RADIUS);
    }
}

void giant_build(Giant *giant, GiantKind kind)
{
    memset(giant, 0, sizeof *giant);
    giant->kind = kind;
    if (kind == GIANT_NONE) {
        return;
    }
    const GiantTraits *const traits = giant_traits(giant);
    Mask *const whole = content_mask(traits->picture.name, GIANT_WIDTH, GIANT_HEIGHT);
    memcpy(giant->words, whole->words, sizeof giant->words);
    mask_free(whole);
    fill_spots(giant, giant->words);
    for (int gun = 0; gun < traits->gun_count; gun++) {
        fill_disc(giant->words, traits->guns[gun], GIANT_GUN_RADIUS);
    }
    for (int phase = 0; phase < traits->health.phase_count; phase++) {
        giant->first_covers[phase] = giant_cover(giant, phase);
    }
    giant->corner = giant->previous = giant_corner_in(giant, 0);
}

void giant_pass_time(Giant *giant)
{
    giant->previous = giant->corner;
    giant->flinch_ticks = max_int(giant->flinch_ticks - 1, 0);
    giant->offcut.ticks_left = max_int(giant->offcut.ticks_left - 1, 0);
}

static void move(Giant *giant)
{
    giant->degrees += giant_phase(giant)->pace;
    if (giant->degrees >= 360.0f) {
        giant->degrees -= 360.0f;
    }
    giant->corner = giant_corner_in(giant, 0);
}

/* Bricks are no shelter from a giant. */
static void strike_lanes(Invaders *game, Events *events)
{
    const Giant *const giant = &game->giant;
    const bool is_beam = giant_attack(giant)->is_beam;
    const Lanes lanes = giant_lanes(giant);
    int landed = 0;
    for (int i = 0; i < lanes.count; i++) {
        if (lanes.items[i].starts_in <= 0) {
            gunners_strike(game, lanes.items[i].box);
        }
        if (lanes.items[i].starts_in == 0) {
            const Box box = lanes.items[i].box;
            const Vec2 foot = {box_center(box).x, FLOOR_Y};
            shields_trample(game->shields, is_beam ? box : box_around(foot, THROWN_WIDTH, FLOOR_Y));
            events_add(events,
                       (Event){&INVADERS_GIANT_SPLASH, foot, .tint = giant_traits(giant)->color});
            landed++;
        }
    }
    if (landed > 0) {
        events_add_at(events, is_beam ? &INVADERS_GIANT_BEAM : &INVADERS_GIANT_THUD,
                      (Vec2){(float)giant->aim_x, FLOOR_Y});
    }
}

void giant_advance(Invaders *game, Events *events)
{
    Giant *const giant = &game->giant;
    if (!giant_stands(giant)) {
        return;
    }
    move(giant);
    const Attack *const attack = giant_attack(giant);
    const int lengths_ticks[FIGHT_STEP_COUNT] = {
        giant_phase(giant)->rest_ticks, attack->warning_ticks, attack_length_ticks(attack)};
    const bool begins_step = fight_tick(&giant->fight, lengths_ticks);
    if (giant->fight.step == FIGHT_WARNING && !giant_has_gun(giant, attack->gun)) {
        fight_call_off(&giant->fight);
    } else if (giant->fight.step == FIGHT_WARNING && begins_step) {
        giant->aim_x =
            gunners_nearest(game, round_to_int(giant_gun(giant, attack->gun).center.x))->x;
        giant->aim_side = rng_int(&game->rng, 0, 1) == 0 ? -1 : 1;
        events_add_at(events, &INVADERS_GIANT_WARNING, giant_gun(giant, attack->gun).center);
    }
    strike_lanes(game, events);
}

/* Clears a crater, then puts back whatever metal was in it. */
static void chip(Giant *giant, Point local, int radius)
{
    const GiantTraits *const traits = giant_traits(giant);
    bool had_gun[MAX_GIANT_GUNS] = {false};
    for (int gun = 0; gun < traits->gun_count; gun++) {
        had_gun[gun] = giant_has_gun(giant, gun);
    }
    chip_crater(rows_of(giant->words), local, radius);
    fill_spots(giant, giant->words);
    for (int gun = 0; gun < traits->gun_count; gun++) {
        if (had_gun[gun]) {
            fill_disc(giant->words, traits->guns[gun], GIANT_GUN_RADIUS);
        }
    }
}

/* A giant hangs from its unbroken weak spots. What a flood from those cannot reach falls, so with
 * the last of them it all does. */
static void drop_loose_parts(Invaders *game, Vec2 cut, Events *events)
{
    Giant *const giant = &game->giant;
    const GiantTraits *const traits = giant_traits(giant);
    const Mask body = giant_mask(giant);
    uint64_t held[GIANT_WORDS] = {0};
    fill_spots(giant, held);
    flood_fill(&body, rows_of(held));

    Offcut offcut = {giant->corner, .ticks_left = GIANT_FALL_TICKS};
    for (int i = 0; i < GIANT_WORDS; i++) {
        offcut.words[i] = giant->words[i] & ~held[i];
        giant->words[i] = held[i];
    }
    const Mask loose = {GIANT_WIDTH, GIANT_HEIGHT, offcut.words};
    if (mask_overlap_area(&loose, &loose, (Point){0, 0}) > CRUMB_PIXELS) {
        giant->offcut = offcut;
        events_add(events, (Event){&INVADERS_GIANT_CUT, cut, .tint = traits->color});
    }
    for (int gun = 0; gun < traits->gun_count && giant_stands(giant); gun++) {
        if (mask_is_solid(&loose, traits->guns[gun])) {
            events_add(events, (Event){&INVADERS_GIANT_DISARMED, giant_gun(giant, gun).center,
                                       .points = accuracy_score(game, GIANT_GUN_POINTS)});
        }
    }
}

static void wound(Invaders *game, Vec2 position, Events *events)
{
    Giant *const giant = &game->giant;
    const GiantPhase *const phase = giant_phase(giant);
    if (!fight_take_hit(&giant->fight, giant_traits(giant)->health)) {
        giant->flinch_ticks = GIANT_FLINCH_TICKS;
        events_add(events, (Event){&INVADERS_GIANT_WOUND, position,
                                   .points = accuracy_score(game, GIANT_SPOT_POINTS),
                                   .count = giant->fight.hits});
        return;
    }
    events_add(events, (Event){giant_stands(giant) ? &INVADERS_GIANT_PHASE : &INVADERS_GIANT_BEATEN,
                               position, .points = accuracy_score(game, GIANT_PHASE_POINTS),
                               .radius = 2.0f * GIANT_BURST_RADIUS});
    chip(giant, phase->spot, GIANT_BURST_RADIUS);
    drop_loose_parts(game, position, events);
}

void giant_take_hit(Invaders *game, Point pixel, Events *events)
{
    Giant *const giant = &game->giant;
    const Vec2 position = vec2_add(point_to_vec2(giant->corner), point_to_vec2(pixel));
    switch (giant_part_at(giant, pixel)) {
    case GIANT_PART_SPOT:
        wound(game, position, events);
        break;
    case GIANT_PART_METAL:
        events_add_at(events, &INVADERS_GIANT_CLANK, position);
        break;
    case GIANT_PART_BODY:
        events_add(events,
                   (Event){&INVADERS_GIANT_CHIP, position, .tint = giant_traits(giant)->color});
        chip(giant, pixel, GIANT_CRATER_RADIUS);
        drop_loose_parts(game, position, events);
        break;
    }
}
