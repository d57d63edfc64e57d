#include "games/invaders/antics.h"

#include "core/array.h"
#include "games/invaders/accuracy.h"
#include "games/invaders/gunners.h"
#include "games/invaders/kinds.h"
#include "games/invaders/march.h"
#include "games/invaders/toy_cues.h"

const ActTraits ACTS[ACT_COUNT] = {
    [ACT_NONE] = {"marching", 0, .frames = 2},

    [PLANE_WAITING] = {"waiting", 0, 2, 120, PLANE_WOBBLING, .spare_ticks = 300, .holds_fire = true,
                       .is_ready = trick_may_attack},
    [PLANE_WOBBLING] = {"about to dive", 2, 2, WARNING_TICKS, PLANE_DIVING, .going = STANDS_STILL,
                        .holds_fire = true, .cue = &TOYS_WOBBLE, .begin = trick_take_aim},
    [PLANE_DIVING] = {"diving", 2, 1, 56, PLANE_RETURNING, .going = GOES_TO_GOAL,
                      .holds_fire = true, .cue = &TOYS_DIVE},
    [PLANE_RETURNING] = {"returning", 0, 2, 50, PLANE_WAITING, .going = GOES_HOME,
                         .holds_fire = true, .begin = trick_crash},

    [DOLL_WHOLE] = {"whole", 0, 2, .breaks = true, .meet_cork = trick_split},
    [DOLL_TWINS] = {"twins", 2, 1, .breaks = true, .meet_cork = trick_lose_twin},
    [DOLL_LEFT_TWIN] = {"left twin", 3, .frames = 1},
    [DOLL_RIGHT_TWIN] = {"right twin", 4, .frames = 1},

    [KNIGHT_GUARDING] = {"guarding", 0, 1, 140, KNIGHT_LOWERING, .spare_ticks = 200,
                         .holds_fire = true, .unwound = KNIGHT_LOWERING,
                         .is_ready = trick_is_in_front, .meet_cork = trick_block},
    [KNIGHT_LOWERING] = {"about to fire", 3, 1, WARNING_TICKS, KNIGHT_FIRING, .holds_fire = true},
    [KNIGHT_FIRING] = {"firing", 3, 1, 30, KNIGHT_GUARDING, .holds_fire = true,
                       .begin = trick_throw},
    [KNIGHT_BARE] = {"without a shield", 4, .frames = 2},

    [FROG_WATCHING] = {"watching", 0, 2, 0, FROG_HOPPING, .is_ready = trick_sees_cork},
    [FROG_HOPPING] = {"hopping", 2, 1, 6, FROG_SITTING, .going = GOES_TO_GOAL, .cue = &TOYS_HOP,
                      .begin = trick_leap_aside},
    [FROG_SITTING] = {"sitting", 0, 1, 16, FROG_RETURNING, .going = STANDS_STILL},
    [FROG_RETURNING] = {"hopping back", 2, 1, 12, FROG_PANTING, .going = GOES_HOME},
    [FROG_PANTING] = {"out of breath", 3, 1, 180, .next = FROG_WATCHING},

    [JACK_SHUT] = {"shut", 2, 2, 50, JACK_PEEPING, .spare_ticks = 110, .holds_fire = true,
                   .unwound = JACK_OUT, .meet_cork = trick_stay_shut},
    [JACK_PEEPING] = {"peeping", 4, 1, 20, JACK_OUT, .holds_fire = true, .unwound = JACK_OUT,
                      .meet_cork = trick_stay_shut},
    [JACK_OUT] = {"out", 0, 2, 110, JACK_SHUT, .cue = &TOYS_SPRING},

    [TINKER_LOOKING] = {"looking", 0, 2, 30, TINKER_MENDING, .is_ready = trick_finds_patient},
    [TINKER_MENDING] = {"mending", 2, 2, 100, TINKER_ADMIRING, .holds_fire = true,
                        .cue = &TOYS_HAMMER, .begin = trick_choose_patient},
    [TINKER_ADMIRING] = {"admiring his work", 0, 2, 30, TINKER_LOOKING,
                         .is_ready = trick_has_parts_left, .begin = trick_mend},

    [SOLDIER_MARCHING] = {"marching", 0, 2, 120, SOLDIER_AIMING, .spare_ticks = 240,
                          .holds_fire = true, .is_ready = trick_may_attack},
    [SOLDIER_AIMING] = {"aiming", 2, 1, WARNING_TICKS, SOLDIER_FIRING, .going = STANDS_STILL,
                        .holds_fire = true, .cue = &TOYS_AIM, .begin = trick_take_aim},
    [SOLDIER_FIRING] = {"firing", 3, 1, 14, SOLDIER_RETURNING, .going = STANDS_STILL,
                        .holds_fire = true, .cue = &TOYS_BANG, .begin = trick_fire_at_mark},
    [SOLDIER_RETURNING] = {"falling in", 0, 2, 30, SOLDIER_MARCHING, .going = GOES_HOME,
                           .holds_fire = true},

    [TOP_SPINNING] = {"spinning", 0, 2, 160, TOP_RESTING, .spare_ticks = 120,
                      .unwound = TOP_RESTING, .meet_cork = trick_knock_back},
    [TOP_RESTING] = {"run down", 2, 1, 120, TOP_WINDING, .holds_fire = true},
    [TOP_WINDING] = {"winding up", 3, 1, WARNING_TICKS, TOP_SPINNING, .holds_fire = true,
                     .cue = &TOYS_WHIRR},
};

static void begin_act(Turn turn, Act act)
{
    const ActTraits *const traits = &ACTS[act];
    Toy *const toy = turn.toy;
    if (traits->begin != NULL) {
        traits->begin(turn);
    }
    const int spare_ticks =
        traits->spare_ticks > 0 ? rng_int(&turn.game->rng, 0, traits->spare_ticks) : 0;
    toy->antics.act = act;
    toy->antics.ticks_left = traits->ticks + spare_ticks;
    toy->antics.start = toy->center;
    toy->is_away = traits->going != KEEPS_PLACE;
    if (traits->cue != NULL) {
        events_add_at(turn.events, traits->cue, point_to_vec2(toy->center));
    }
}

void antics_begin_wave(Invaders *game)
{
    for (int i = 0; i < TOY_COUNT; i++) {
        Toy *const toy = &game->march.toys[i];
        toy->first_kind = toy->kind;
        /* No first act has a trick or a cue, which would need the rest of a turn. */
        begin_act((Turn){.game = game, .toy = toy}, TOY_KINDS[toy->kind].first_act);
    }
}

float antics_progress(const Toy *toy)
{
    const int ticks = max_int(ACTS[toy->antics.act].ticks, 1);
    return max_float(1.0f - (float)toy->antics.ticks_left / (float)ticks, 0.0f);
}

/* Home is a moving target, but the last step of the way is to wherever it is by then. */
static void go(Toy *toy, int tick)
{
    const Antics *const antics = &toy->antics;
    const Going going = ACTS[antics->act].going;
    toy->previous = toy->center;
    toy->stepped_tick = tick;
    if (going != STANDS_STILL) {
        const Point end = going == GOES_HOME ? toy->place : antics->goal;
        toy->center = point_nearest(
            vec2_lerp(point_to_vec2(antics->start), point_to_vec2(end), antics_progress(toy)));
    }
}

static void take_turn(Turn turn)
{
    Toy *const toy = turn.toy;
    const ActTraits *const traits = &ACTS[toy->antics.act];
    toy->antics.ticks_left = max_int(toy->antics.ticks_left - 1, 0);
    if (toy->is_away) {
        go(toy, turn.game->tick);
    }
    if (toy->antics.act == PLANE_DIVING) {
        gunners_strike(turn.game, toy_box(toy));
    }
    if (toy->antics.ticks_left == 0 && traits->next != ACT_NONE &&
        (traits->is_ready == NULL || traits->is_ready(turn))) {
        begin_act(turn, traits->next);
    }
}

void antics_update(Invaders *game, const Wave *wave, bool is_stopped, Events *events)
{
    for (int i = 0; i < TOY_COUNT; i++) {
        Toy *const toy = &game->march.toys[i];
        if (toy->kind == TOY_NONE || toy->antics.act == ACT_NONE) {
            continue;
        }
        const Turn turn = {game, wave, toy, events};
        const Act unwound = ACTS[toy->antics.act].unwound;
        if (is_stopped && unwound != ACT_NONE) {
            begin_act(turn, unwound);
        } else if (toy->is_away || (!is_stopped && !game->march.is_entering)) {
            take_turn(turn);
        }
    }
}

Impact antics_meet_cork(Invaders *game, Toy *toy, const Missile *cork, Vec2 tip, Events *events)
{
    const ActTraits *const traits = &ACTS[toy->antics.act];
    const Turn turn = {.game = game, .toy = toy, .events = events};
    const Act after = traits->meet_cork == NULL ? ACT_NONE : traits->meet_cork(turn, cork, tip);
    if (after == ACT_NONE) {
        return IMPACT_POPS;
    }
    if (after != toy->antics.act) {
        begin_act(turn, after);
    }
    if (!traits->breaks) {
        return IMPACT_PARRIED;
    }
    events_add(events, (Event){&TOYS_CRACK, tip, .points = accuracy_score(game, toy_points(toy))});
    return IMPACT_BREAKS;
}

bool antics_is_guarded(const Toy *toy)
{
    const ActTraits *const traits = &ACTS[toy->antics.act];
    return traits->meet_cork != NULL && !traits->breaks;
}

void antics_hash(Hash *sum, const Toy *toy)
{
    const Antics *const antics = &toy->antics;
    if (antics->act != ACT_NONE || toy->is_mended) {
        const int fields[] = {(int)antics->act, antics->ticks_left, antics->start.x,
                              antics->start.y,  antics->goal.x,     antics->goal.y,
                              antics->uses,     antics->patient,    toy->is_mended};
        hash_ints(sum, fields, COUNT_OF(fields));
    }
}
