#include "games/bread/raider.h"

#include "core/angle.h"
#include "games/bread/bat.h"
#include "games/bread/cheese.h"
#include "games/bread/cues.h"
#include "games/bread/peas.h"
#include "games/bread/strikes.h"
#include "sim/steer.h"

enum {
    ATTACK_TICKS = 82, /* for the last of a row to cross the field */
    FULL_TURN_DEGREES = 360,
};

static const Vec2 HOME = {FIELD_MIDDLE, 240.0f};
static const float SWAY = 300.0f;
static const float TOP_SPEED = 7.0f;
static const float LINING_UP_SPEED = 14.0f; /* reaches any lane within the warning */
static const float LID_NORMAL_Y = 0.45f;    /* the lid covers the part that faces further down */

Raider raider_make(RaiderKind kind)
{
    return kind == RAIDER_NONE ? (Raider){0}
                               : (Raider){.kind = kind, .center = HOME, .previous = HOME};
}

bool raider_is_fighting(const Raider *raider)
{
    return !fight_is_over(&raider->fight, RAIDERS[raider->kind].health);
}

static bool is_in_mid_dive(const Raider *raider)
{
    return raider->is_diving && raider->fight.step == FIGHT_ATTACKING;
}

bool raider_is_solid(const Raider *raider)
{
    return raider_is_fighting(raider) && !is_in_mid_dive(raider) && raider->center.y > FIELD_TOP;
}

bool raider_holds_lid(const Raider *raider)
{
    return RAIDERS[raider->kind].has_lid && raider_is_fighting(raider) &&
           raider->fight.step == FIGHT_RESTING;
}

static const RaiderPhase *phase_of(const Raider *raider)
{
    const RaiderTraits *const traits = &RAIDERS[raider->kind];
    return &traits->phases[fight_shown_phase(&raider->fight, traits->health)];
}

Circle raider_circle(const Raider *raider)
{
    return (Circle){raider->center, phase_of(raider)->radius};
}

static void drop_attack(Raider *raider)
{
    raider->strike_count = 0;
    raider->is_diving = false;
}

void raider_settle(Raider *raider)
{
    if (is_in_mid_dive(raider) || (raider_is_fighting(raider) && !raider_is_solid(raider))) {
        raider->center.y = HOME.y;
    }
    raider->previous = raider->center;
    raider->flinch_ticks = 0;
    fight_call_off(&raider->fight);
    drop_attack(raider);
}

static void hurt(Bread *game, Contact contact, Events *events)
{
    Raider *const raider = &game->raider;
    raider->flinch_ticks = RAIDER_FLINCH_TICKS;
    const bool ends_phase = fight_take_hit(&raider->fight, RAIDERS[raider->kind].health);
    const int points = raider_is_fighting(raider) ? RAIDER_HIT_POINTS : RAIDER_BEATEN_POINTS;
    game->score = score_plus(game->score, points);
    events_add(events,
               (Event){&BREAD_RAIDER_HURT, contact.point, contact.normal, .points = points});
    if (ends_phase) {
        drop_attack(raider);
    }
    if (ends_phase && raider_is_fighting(raider)) {
        events_add_at(events, &BREAD_RAIDER_ANGERED, raider->center);
    }
}

/* As near to the normal as the cheese may fly, which is never sheer and never flat. */
static Vec2 way_out(Vec2 normal)
{
    const float lean = angle_of((Vec2){fabsf(normal.y), fabsf(normal.x)});
    const Vec2 way =
        angle_direction(clamp_float(lean, CHEESE_STEEPEST_DEGREES, CHEESE_FLATTEST_DEGREES));
    return (Vec2){copysignf(way.y, normal.x), copysignf(way.x, normal.y)};
}

/* A raider is far wider than the cheese's longest step, so an overlap misses nothing that counts.
 * The cheese is turned and not pushed out, since that could push it into a wall or a tomato. */
static void meet_cheese(Bread *game, Cheese *cheese, Events *events)
{
    const Raider *const raider = &game->raider;
    const Circle body = raider_circle(raider);
    const Vec2 offset = vec2_subtract(cheese->center, body.center);
    if (!circle_overlaps(body, cheese_circle(cheese)) ||
        vec2_dot(cheese->direction, offset) >= 0.0f) {
        return;
    }
    const Vec2 normal = vec2_scale(offset, 1.0f / vec2_length(offset));
    const Contact contact = {.hit = true,
                             .point = vec2_add(body.center, vec2_scale(normal, body.radius)),
                             .normal = normal};
    const bool meets_lid =
        raider_holds_lid(raider) && normal.y > LID_NORMAL_Y && !cheese->is_toasted;
    cheese->direction = way_out(normal);
    if (meets_lid || raider->flinch_ticks > 0) {
        events_add_contact(events, &BREAD_RAIDER_BLOCKS, contact);
    } else {
        cheese->idle_ticks = 0;
        hurt(game, contact, events);
    }
}

/* Only cheese hurts it. */
static void stop_peas(Bread *game, Events *events)
{
    for (int i = 0; i < MAX_PEAS && raider_is_solid(&game->raider); i++) {
        Sprite *const pea = &game->treats.peas[i];
        if (pea->active && circle_overlaps(raider_circle(&game->raider), pea_circle(pea))) {
            pea->active = false;
            events_add_at(events, &BREAD_RAIDER_BLOCKS, pea->body.center);
        }
    }
}

/* It stands still to attack, which is the time to hit it. */
static void move(Raider *raider)
{
    Vec2 goal = raider->center;
    if (raider->is_diving) {
        goal = raider->strikes[0].circle.center;
    } else if (raider->fight.step == FIGHT_RESTING) {
        raider->degrees += phase_of(raider)->degrees_per_tick;
        raider->degrees -= raider->degrees >= FULL_TURN_DEGREES ? FULL_TURN_DEGREES : 0;
        goal = (Vec2){HOME.x + SWAY * angle_sine(raider->degrees),
                      HOME.y + RAIDERS[raider->kind].bob * angle_sine(2.0f * raider->degrees)};
    }
    const float speed = raider->is_diving ? LINING_UP_SPEED : TOP_SPEED;
    raider->previous = raider->center;
    raider->center = vec2_add(raider->center, steer_chase(raider->center, goal, speed));
}

/* A diver that has left by the floor comes back in over the top. */
static void end_attack(Raider *raider)
{
    if (raider->is_diving) {
        raider->center.y = -2.0f * phase_of(raider)->radius;
    }
    drop_attack(raider);
}

static bool was_just_returned(const Bread *game)
{
    for (int seat = 0; seat < game->bat_count; seat++) {
        if (game->bats[seat].bump_ticks == BAT_BUMP_TICKS) {
            return true;
        }
    }
    return false;
}

static void run_clock(Bread *game, Events *events)
{
    Raider *const raider = &game->raider;
    const RaiderPhase *const phase = phase_of(raider);
    /* A warning lasts until a return, so that a player never has to dodge and catch at once. */
    const int lengths[FIGHT_STEP_COUNT] = {
        phase->rest_ticks, was_just_returned(game) ? RAIDER_WARNING_TICKS : INT32_MAX,
        ATTACK_TICKS};
    if (!fight_tick(&raider->fight, lengths)) {
        return;
    }
    if (raider->fight.step == FIGHT_WARNING) {
        strikes_aim(game, phase->attacks[raider->fight.turn % ATTACKS_PER_PHASE],
                    raider_circle(raider));
        events_add_at(events, &BREAD_RAIDER_WARNS, raider->center);
    } else if (raider->fight.step == FIGHT_ATTACKING) {
        events_add_at(events, &BREAD_RAIDER_STRIKES, raider->center);
    } else {
        end_attack(raider);
    }
}

static bool fly_strikes(Bread *game, Events *events)
{
    Raider *const raider = &game->raider;
    for (int i = 0; i < raider->strike_count; i++) {
        Circle *const circle = &raider->strikes[i].circle;
        circle->center = vec2_add(circle->center, raider->strikes[i].velocity);
        if (bats_find_touching(game, *circle) >= 0) {
            events_add_at(events, &BREAD_STRUCK, circle->center);
            return true;
        }
    }
    return false;
}

bool raider_update(Bread *game, Events *events)
{
    Raider *const raider = &game->raider;
    raider->flinch_ticks = max_int(raider->flinch_ticks - 1, 0);
    for (int i = 0; i < game->cheese_count && raider_is_solid(raider); i++) {
        meet_cheese(game, &game->cheeses[i], events);
    }
    if (!raider_is_fighting(raider)) {
        return false;
    }
    stop_peas(game, events);
    run_clock(game, events);
    const bool has_struck = raider->fight.step == FIGHT_ATTACKING && fly_strikes(game, events);
    move(raider);
    return has_struck;
}

void raider_hash(Hash *sum, const Raider *raider)
{
    if (raider->kind == RAIDER_NONE) {
        return;
    }
    fight_hash(sum, &raider->fight);
    hash_vec2(sum, raider->center);
    hash_float(sum, raider->degrees);
    hash_int(sum, raider->flinch_ticks);
    for (int i = 0; i < raider->strike_count; i++) {
        hash_vec2(sum, raider->strikes[i].circle.center);
        hash_vec2(sum, raider->strikes[i].velocity);
    }
}

void raider_xray(const Raider *raider, Xray *xray)
{
    if (raider_is_solid(raider)) {
        xray_ball(xray, RAIDERS[raider->kind].name, raider_circle(raider),
                  vec2_subtract(raider->center, raider->previous));
    }
    for (int i = 0; raider->fight.step == FIGHT_ATTACKING && i < raider->strike_count; i++) {
        xray_ball(xray, "strike", raider->strikes[i].circle, raider->strikes[i].velocity);
    }
}
