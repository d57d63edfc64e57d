#include "games/invaders/bombs.h"

#include "games/invaders/accuracy.h"
#include "games/invaders/cues.h"
#include "games/invaders/kinds.h"
#include "games/invaders/march.h"
#include "games/invaders/missiles.h"

static void pop(Invaders *game, Toy *toy, int link, Events *events)
{
    const int points = accuracy_score(game, toy_points(toy) * max_int(link, 1));
    game->toys_popped += !toy->is_mended;
    toy->kind = TOY_NONE;
    events_add(events, (Event){&INVADERS_POP, point_to_vec2(toy->center), .points = points});
}

void invaders_hit_toy(Invaders *game, Toy *toy, int link, Events *events)
{
    if (toy->kind != TOY_BOMB) {
        pop(game, toy, link, events);
    } else if (toy->link == 0) {
        toy->link = link + 1;
        toy->fuse_ticks = link == 0 ? 0 : BOMB_FUSE_TICKS;
    }
}

Circle invaders_blast(const Toy *bomb)
{
    return (Circle){point_to_vec2(bomb->center), BLAST_RADIUS};
}

static void explode(Invaders *game, const Wave *wave, int index, Events *events)
{
    Toy *const bomb = &game->march.toys[index];
    const Circle blast = invaders_blast(bomb);
    game->best_chain = max_int(game->best_chain, bomb->link);
    events_add(events,
               (Event){&INVADERS_BLAST, blast.center, .count = bomb->link, .radius = blast.radius});
    pop(game, bomb, bomb->link, events);
    for (int i = 0; i < TOY_COUNT; i++) {
        Toy *const toy = &game->march.toys[i];
        if (toy->kind != TOY_NONE && !toy->is_away && march_are_neighbors(&game->march, i, index)) {
            invaders_hit_toy(game, toy, bomb->link, events);
        }
    }
    if (shields_blast(game->shields, bomb->center, BLAST_RADIUS) > 0) {
        events_add_at(events, &INVADERS_CHIP, (Vec2){blast.center.x, SHIELD_TOP});
    }
    missiles_drop(game, wave, SHOT_COG, blast.center);
}

void invaders_burn_fuses(Invaders *game, const Wave *wave, Events *events)
{
    for (int i = 0; i < TOY_COUNT; i++) {
        Toy *const toy = &game->march.toys[i];
        const bool is_lit = toy->kind == TOY_BOMB && toy->link > 0;
        if (!is_lit) {
            continue;
        }
        if (toy->fuse_ticks == 0) {
            explode(game, wave, i, events);
        }
        toy->fuse_ticks--;
    }
}
