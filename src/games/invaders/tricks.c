#include "games/invaders/tricks.h"

#include <stdlib.h>

#include "games/invaders/giant.h"
#include "games/invaders/gunners.h"
#include "games/invaders/kinds.h"
#include "games/invaders/march.h"
#include "games/invaders/missiles.h"
#include "games/invaders/toy_cues.h"

/* A flatter attack would sweep more of the floor than a bear could run from. */
static const float FLATTEST_AIM = 0.8f; /* sideways, for each pixel down */
static const int NO_PATIENT = -1;

Vec2 toy_muzzle(const Toy *toy)
{
    return (Vec2){(float)toy->center.x, (float)toy->center.y + 0.5f * TOY_HEIGHT};
}

static bool leaves_time_to_dodge(const Toy *toy)
{
    return toy->center.y <= LOWEST_ATTACK_Y;
}

/* One aimed attack at a time, and none beside a boss's, so that two can never close in on a bear
 * from both sides. */
bool trick_may_attack(Turn turn)
{
    for (int i = 0; i < TOY_COUNT; i++) {
        const Toy *const other = &turn.game->march.toys[i];
        if (other->kind != TOY_NONE && act_is_aimed(other->antics.act)) {
            return false;
        }
    }
    return leaves_time_to_dodge(turn.toy) && !giant_stands(&turn.game->giant);
}

/* The mark is set now and never follows the bear. */
void trick_take_aim(Turn turn)
{
    const Point from = turn.toy->center;
    const int reach = round_to_int(FLATTEST_AIM * (MARK_Y - toy_muzzle(turn.toy).y));
    const int bear_x = gunners_nearest(turn.game, from.x)->x;
    turn.toy->antics.goal = (Point){clamp_int(bear_x, from.x - reach, from.x + reach), MARK_Y};
}

void trick_crash(Turn turn)
{
    Toy *const plane = turn.toy;
    events_add_at(turn.events, &TOYS_CRASH, point_to_vec2(plane->center));
    plane->center = (Point){plane->place.x, -TOY_HEIGHT};
    plane->previous = plane->center;
}

void trick_fire_at_mark(Turn turn)
{
    const Vec2 muzzle = toy_muzzle(turn.toy);
    missiles_throw(turn.game, SHOT_PELLET, muzzle,
                   vec2_subtract(point_to_vec2(turn.toy->antics.goal), muzzle));
}

bool trick_is_in_front(Turn turn)
{
    const Box own = toy_box(turn.toy);
    const Box below = {turn.toy->center.x, box_bottom(own), 1, FLOOR_Y};
    for (int i = 0; i < TOY_COUNT; i++) {
        if (box_overlaps(below, toy_box(&turn.game->march.toys[i]))) {
            return false;
        }
    }
    return true;
}

void trick_throw(Turn turn)
{
    missiles_drop(turn.game, turn.wave, TOY_KINDS[turn.toy->kind].shot, toy_muzzle(turn.toy));
}

Box frog_sight(const Toy *frog)
{
    const Box box = toy_box(frog);
    return (Box){box.x, box_bottom(box), box.w, FROG_SIGHT};
}

/* NULL if none is rising in the frog's sight. */
static const Missile *coming_cork(Turn turn)
{
    for (int i = 0; i < MAX_CORKS; i++) {
        const Missile *const cork = &turn.game->corks[i];
        if (cork->velocity.y < 0.0f && box_overlaps(missile_box(cork), frog_sight(turn.toy))) {
            return cork;
        }
    }
    return NULL;
}

bool trick_sees_cork(Turn turn)
{
    return coming_cork(turn) != NULL && trick_is_in_front(turn);
}

/* Away from the cork, unless the wall is there. */
void trick_leap_aside(Turn turn)
{
    const int cork_x = round_to_int(coming_cork(turn)->position.x);
    const int hop = cork_x > turn.toy->center.x ? -FROG_HOP : FROG_HOP;
    const bool has_room = cork_x + hop >= BEAR_LEFTMOST && cork_x + hop <= BEAR_RIGHTMOST;
    turn.toy->antics.goal = (Point){cork_x + (has_room ? hop : -hop), turn.toy->center.y};
}

/* Never a tinker, or two could mend each other for ever. And never in a place that has marched
 * on into a wall or down among the castles since it was emptied. */
static bool can_be_mended(Turn turn, int index)
{
    const Toy *const gap = &turn.game->march.toys[index];
    const int farthest = BEAR_RIGHTMOST - FIELD_MIDDLE - turn.wave->step;
    return gap->kind == TOY_NONE && gap->first_kind != TOY_NONE && gap->first_kind != TOY_TINKER &&
           abs(gap->place.x - FIELD_MIDDLE) <= farthest && gap->place.y <= LOWEST_ATTACK_Y;
}

static bool is_being_mended(const March *march, int index)
{
    for (int i = 0; i < TOY_COUNT; i++) {
        const Toy *const toy = &march->toys[i];
        if (toy->kind == TOY_TINKER && toy->antics.act == TINKER_MENDING &&
            toy->antics.patient == index) {
            return true;
        }
    }
    return false;
}

static int first_patient(Turn turn)
{
    const March *const march = &turn.game->march;
    const int tinker = (int)(turn.toy - march->toys);
    for (int i = 0; i < TOY_COUNT; i++) {
        if (can_be_mended(turn, i) && march_are_neighbors(march, tinker, i) &&
            !is_being_mended(march, i)) {
            return i;
        }
    }
    return NO_PATIENT;
}

bool trick_finds_patient(Turn turn)
{
    return first_patient(turn) != NO_PATIENT;
}

bool trick_has_parts_left(Turn turn)
{
    return turn.toy->antics.uses < TINKER_MENDS;
}

void trick_choose_patient(Turn turn)
{
    turn.toy->antics.patient = first_patient(turn);
}

void trick_mend(Turn turn)
{
    Antics *const tinker = &turn.toy->antics;
    if (!can_be_mended(turn, tinker->patient)) {
        return;
    }
    Toy *const toy = &turn.game->march.toys[tinker->patient];
    *toy = (Toy){.kind = toy->first_kind,
                 .first_kind = toy->first_kind,
                 .center = toy->place,
                 .previous = toy->place,
                 .place = toy->place,
                 .is_mended = true,
                 .antics.act = TOY_KINDS[toy->first_kind].first_act,
                 .antics.ticks_left = MENDED_DAZE_TICKS};
    tinker->uses++;
    events_add_at(turn.events, &TOYS_MENDED, point_to_vec2(toy->center));
}

Act trick_split(Turn turn, const Missile *cork, Vec2 tip)
{
    (void)turn, (void)cork, (void)tip;
    return DOLL_TWINS;
}

Act trick_lose_twin(Turn turn, const Missile *cork, Vec2 tip)
{
    (void)cork;
    return tip.x < (float)turn.toy->center.x ? DOLL_RIGHT_TWIN : DOLL_LEFT_TWIN;
}

Act trick_block(Turn turn, const Missile *cork, Vec2 tip)
{
    const bool is_from_straight_below = cork->velocity.x == 0.0f && cork->velocity.y < 0.0f;
    if (!is_from_straight_below || cork->pierces > 0) {
        return ACT_NONE;
    }
    const bool falls_off = ++turn.toy->antics.uses == KNIGHT_SHIELD_CORKS;
    events_add_at(turn.events, falls_off ? &TOYS_DISARMED : &TOYS_BLOCK, tip);
    return falls_off ? KNIGHT_BARE : KNIGHT_GUARDING;
}

Act trick_stay_shut(Turn turn, const Missile *cork, Vec2 tip)
{
    (void)cork;
    events_add_at(turn.events, &TOYS_KNOCK, tip);
    return turn.toy->antics.act;
}

/* Each cork slows the top, so that firing is quicker than waiting, but not as safe. */
Act trick_knock_back(Turn turn, const Missile *cork, Vec2 tip)
{
    (void)cork;
    Antics *const top = &turn.toy->antics;
    top->ticks_left = max_int(top->ticks_left - TOP_CORK_TICKS, 0);
    if (leaves_time_to_dodge(turn.toy)) {
        missiles_throw(turn.game, SHOT_REBOUND, (Vec2){tip.x, toy_muzzle(turn.toy).y},
                       (Vec2){0.0f, 1.0f});
    }
    events_add_at(turn.events, &TOYS_REBOUND, tip);
    return TOP_SPINNING;
}
