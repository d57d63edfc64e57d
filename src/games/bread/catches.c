#include "games/bread/catches.h"

#include "games/bread/bat.h"
#include "games/bread/cheese.h"
#include "games/bread/cues.h"
#include "games/bread/treats.h"
#include "games/bread/visitors.h"

static const int READING_TICKS = 300; /* that one introduction has before the next */

static const int POINTS[TREAT_KIND_COUNT] = {
    [TREAT_SWEET] = SWEET_POINTS,
    [TREAT_LOLLIPOP] = LOLLIPOP_POINTS,
    [TREAT_CUPCAKE] = CUPCAKE_POINTS,
};

static void renew_good_things(Held *held)
{
    for (int kind = 0; kind < TREAT_KIND_COUNT; kind++) {
        if (held_has(held, kind) && !TREAT_KINDS.rows[kind].is_bad) {
            held_take(held, TREAT_KINDS, kind);
        }
    }
}

static void act_at_once(Bread *game, TreatKind kind, Vec2 where, Events *events)
{
    if (kind == TREAT_CHEESES) {
        cheeses_split(game, events);
    } else if (kind == TREAT_LIFE) {
        loaf_give_life(game, where, events);
    } else if (kind == TREAT_SHOWER) {
        game->treats.shower_ticks = SHOWER_TICKS;
    } else if (kind == TREAT_TIMER) {
        renew_good_things(&game->treats.held);
        events_add_at(events, &BREAD_MORE_TIME, where);
    } else if (kind == TREAT_SPONGE) {
        game->treats.held = (Held){0};
        events_add_at(events, &BREAD_WIPED, where);
    }
}

static void take(Bread *game, TreatKind dropped, Bat *bat, Vec2 where, Events *events)
{
    const TreatKind kind = dropped == TREAT_LUCKY_DIP ? treat_lucky_pick(&game->rng) : dropped;
    const bool is_bad = TREAT_KINDS.rows[kind].is_bad;
    held_take(&game->treats.held, TREAT_KINDS, (int)kind);
    act_at_once(game, kind, where, events);
    game->score = score_plus(game->score, POINTS[kind]);
    if (is_bad) {
        bat->hurt_ticks = BAT_HURT_TICKS;
    } else {
        game->treats.caught++;
    }
    events_add(events, (Event){.kind = is_bad ? &BREAD_YUCK : &BREAD_MUNCH,
                               .position = where,
                               .points = POINTS[kind]});
}

static void catch_drops(Bread *game, Events *events)
{
    Box boxes[MAX_PLAYERS] = {0};
    for (int seat = 0; seat < game->bat_count; seat++) {
        boxes[seat] = bat_box(&game->bats[seat]);
    }
    for (int i = 0; i < MAX_DROPS; i++) {
        Drop *const drop = &game->treats.drops.items[i];
        const int seat = drop_find_catcher(drop, boxes, game->bat_count);
        if (seat != NO_CATCHER) {
            drop->sprite.active = false;
            take(game, (TreatKind)drop->kind, &game->bats[seat], drop->sprite.body.center, events);
        }
    }
}

static void pull_drops(Bread *game)
{
    for (int i = 0; i < MAX_DROPS; i++) {
        Drop *const drop = &game->treats.drops.items[i];
        if (drop->sprite.active) {
            Body *const body = &drop->sprite.body;
            const TreatKind puller =
                TREAT_KINDS.rows[drop->kind].is_bad ? TREAT_ANTS : TREAT_MAGNET;
            const float speed = treat_is_held(game, puller) ? TREAT_PULL_SPEED : 0.0f;
            const Bat *const bat = &game->bats[bats_nearest(game, body->center)];
            body->velocity.x = clamp_float((float)bat->center.x - body->center.x, -speed, speed);
        }
    }
}

static void rain_sweets(Bread *game)
{
    if (game->treats.shower_ticks > 0 && game->treats.shower_ticks-- % SHOWER_GAP_TICKS == 0) {
        const int x = rng_int(&game->rng, FIELD_LEFT + DROP_SIZE, FIELD_RIGHT - DROP_SIZE);
        treat_drop(game, TREAT_SWEET, (Vec2){(float)x, LAYOUT_TOP});
    }
}

static bool is_card_free(const Bread *game)
{
    if (game->treats.explained != TREAT_NONE) {
        return game->tick - game->treats.explained_tick >= READING_TICKS;
    }
    return !game->has_new_piece || game->rally_ticks >= READING_TICKS;
}

static void explain_next(Bread *game)
{
    Treats *const treats = &game->treats;
    for (int kind = 0; kind < TREAT_KIND_COUNT && is_card_free(game); kind++) {
        if ((treats->unexplained & (1U << kind)) != 0) {
            treats->unexplained &= ~(1U << kind);
            treats->explained = (TreatKind)kind;
            treats->explained_tick = game->tick;
        }
    }
}

void catches_update(Bread *game, Events *events)
{
    const bool had_toast = treat_is_held(game, TREAT_TOAST);
    held_pass_tick(&game->treats.held);
    rain_sweets(game);
    pull_drops(game);
    drops_fall(&game->treats.drops, FIELD_FLOOR);
    catch_drops(game, events);
    if (had_toast != treat_is_held(game, TREAT_TOAST)) {
        cheeses_update_toast(game);
    }
    explain_next(game);
}
