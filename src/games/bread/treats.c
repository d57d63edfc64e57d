#include "games/bread/treats.h"

#include <string.h>

void treats_lay_out(Treats *treats, const TreatPlan *plan)
{
    treats->plan = *plan;
    treats->explained = TREAT_NONE;
    memcpy(treats->hidden, plan->cells, sizeof treats->hidden);
}

void treats_clear(Treats *treats)
{
    treats->drops = (Drops){0};
    treats->held = (Held){0};
    treats->shower_ticks = 0;
    memset(treats->peas, 0, sizeof treats->peas);
}

bool treat_is_held(const Bread *game, TreatKind kind)
{
    return held_has(&game->treats.held, (int)kind);
}

void treat_drop(Bread *game, TreatKind kind, Vec2 from)
{
    Treats *const treats = &game->treats;
    drops_add(&treats->drops, (int)kind, from, TREAT_SPEED);
    if (strchr(treats->plan.introduced, TREAT_LETTERS[kind]) != NULL) {
        treats->unexplained |= (1U << kind) & ~treats->seen;
        treats->seen |= 1U << kind;
    }
}

TreatKind treat_lucky_pick(Rng *rng)
{
    TreatKind kind = TREAT_LIFE;
    while (kind == TREAT_LIFE || kind == TREAT_LUCKY_DIP) {
        kind = (TreatKind)rng_int(rng, TREAT_NONE + 1, TREAT_KIND_COUNT - 1);
    }
    return kind;
}

/* From those that the level hides, so that its author chooses what can fall and how often. */
static TreatKind chance_pick(const TreatPlan *plan, Rng *rng)
{
    uint8_t pool[LAYOUT_CELLS];
    int count = 0;
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        if (plan->cells[cell] != TREAT_NONE && plan->cells[cell] != TREAT_LIFE) {
            pool[count++] = plan->cells[cell];
        }
    }
    return count > 0 ? (TreatKind)pool[rng_int(rng, 0, count - 1)] : treat_lucky_pick(rng);
}

void treats_release(Bread *game, int cell, Vec2 from)
{
    Treats *const treats = &game->treats;
    if (treats->hidden[cell] != TREAT_NONE) {
        treat_drop(game, (TreatKind)treats->hidden[cell], from);
        treats->hidden[cell] = TREAT_NONE;
    } else if (treats->plan.every > 0 && game->squashed % treats->plan.every == 0) {
        treat_drop(game, chance_pick(&treats->plan, &game->rng), from);
    }
}

int combo_multiplier(const Bread *game, int run)
{
    return game->treats.plan.has_combo ? clamp_int(1 + (run - 1) / COMBO_STEP, 1, MOST_COMBO) : 1;
}

void treats_hash(Hash *sum, const Treats *treats)
{
    hash_bytes(sum, treats->hidden, sizeof treats->hidden);
    drops_hash(sum, &treats->drops);
    held_hash(sum, &treats->held);
    hash_int(sum, treats->shower_ticks);
    for (int i = 0; i < MAX_PEAS; i++) {
        if (treats->peas[i].active) {
            sprite_hash(sum, &treats->peas[i]);
        }
    }
}
