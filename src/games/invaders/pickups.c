#include "games/invaders/pickups.h"

#include "games/invaders/cues.h"
#include "games/invaders/gunners.h"
#include "games/invaders/kinds.h"
#include "games/invaders/march.h"

void pickups_begin_wave(Invaders *game, const Wave *wave)
{
    Arms *const arms = &game->arms;
    arms->is_in_use = arms->is_in_use || wave_is_armed(wave);
    arms->is_by_time = arms->is_in_use || !wave_is_plain(wave);
    arms->spare_corks = wave->corks - 1;
    arms->longest_run = (wave->multiplier - 1) * HITS_PER_MULTIPLE;
    arms->run = min_int(arms->run, arms->longest_run);
    arms->drops = (Drops){0};
}

void pickups_hand_out(Arms *arms, const Wave *wave)
{
    for (int row = 0; row < TOY_ROWS; row++) {
        for (int column = 0; column < TOY_COLUMNS; column++) {
            arms->carried[march_index(row, column)] = wave->drops[row][column];
        }
    }
}

/* A toy may be popped as it flies in from the side, where no bear could reach what it drops. */
void pickups_drop(Invaders *game, PickupKind kind, Vec2 from)
{
    from.x = clamp_float(from.x, BEAR_LEFTMOST, BEAR_RIGHTMOST);
    drops_add(&game->arms.drops, (int)kind, from, DROP_SPEED);
}

static void let_go(Invaders *game)
{
    for (int i = 0; i < TOY_COUNT; i++) {
        const Toy *const toy = &game->march.toys[i];
        if (game->arms.carried[i] != PICKUP_NONE && toy->kind == TOY_NONE) {
            pickups_drop(game, (PickupKind)game->arms.carried[i], point_to_vec2(toy->center));
            game->arms.carried[i] = PICKUP_NONE;
        }
    }
}

static void take(Invaders *game, const Wave *wave, int seat, int kind)
{
    held_take(&game->arms.held[seat], PICKUPS, kind);
    game->arms.caught++;
    if (kind == PICKUP_BRICKS) {
        shields_build(game->shields, wave->castles);
    } else if (kind == PICKUP_HEART) {
        game->lives++;
    }
}

static void catch_drops(Invaders *game, const Wave *wave, Events *events)
{
    Box bears[MAX_PLAYERS] = {{0}};
    for (int seat = 0; seat < game->bear_count; seat++) {
        bears[seat] = gunner_box(&game->bears[seat]);
    }
    for (int i = 0; i < MAX_DROPS; i++) {
        Drop *const drop = &game->arms.drops.items[i];
        const int seat = drop_find_catcher(drop, bears, game->bear_count);
        if (seat != NO_CATCHER) {
            drop->sprite.active = false;
            take(game, wave, seat, drop->kind);
            events_add_at(events, &INVADERS_PICKUPS[drop->kind], drop->sprite.body.center);
        }
    }
}

void pickups_update(Invaders *game, const Wave *wave, Events *events)
{
    for (int seat = 0; seat < game->bear_count; seat++) {
        held_pass_tick(&game->arms.held[seat]);
    }
    let_go(game);
    catch_drops(game, wave, events);
}

bool pickups_stop_toys(const Invaders *game)
{
    return held_has(&game->arms.held[0], PICKUP_KEY) || held_has(&game->arms.held[1], PICKUP_KEY);
}

void pickups_shelter(Invaders *game, Events *events)
{
    for (int seat = 0; seat < game->bear_count; seat++) {
        Gunner *const bear = &game->bears[seat];
        if (bear->is_hit && held_use(&game->arms.held[seat], PICKUP_UMBRELLA)) {
            bear->is_hit = false;
            bear->safe_ticks = SAFE_TICKS;
            events_add_at(events, &INVADERS_SHELTERED, (Vec2){(float)bear->x, MUZZLE_Y});
        }
    }
}
