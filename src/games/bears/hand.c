#include "games/bears/hand.h"

#include <assert.h>
#include <string.h>

#include "draw/panel.h"
#include "games/bears/cues.h"
#include "games/bears/goals.h"

static const int TRAY_WIDTH = 116; /* at the right-hand end of a pill */
static const int TRAY_MARGIN = 12;
static const int WIDEST_SLOT = 46;

bool hand_has_choice(const BearsLevel *level)
{
    const char first[] = {level->hand[0], '\0'};
    return strspn(level->hand, first) < strlen(level->hand);
}

/* Two players are dealt the level's pots in turn. */
static PotKind dealt(const Bears *game, const BearsLevel *level, int seat, int index)
{
    const int count = (int)strlen(level->hand);
    return count == 0 ? POT_HONEY
                      : pot_kind_of_letter(level->hand[(seat + index * game->paw_count) % count]);
}

PotKind hand_next_gained(const Bears *game, const BearsLevel *level, const Paw *paw)
{
    int seen[POT_KIND_COUNT] = {0};
    for (int i = 0; i < bears_pots_each(game, level); i++) {
        const PotKind kind = dealt(game, level, (int)(paw - game->paws), i);
        if (++seen[kind] > paw->hand[kind]) {
            return kind;
        }
    }
    return POT_HONEY;
}

void hand_top_up(const Bears *game, const BearsLevel *level, Paw *paw)
{
    int held = 0;
    for (PotKind kind = 0; kind < POT_KIND_COUNT; kind++) {
        held += paw->hand[kind];
    }
    for (; held < paw->pots_left; held++) {
        const PotKind kind = hand_next_gained(game, level, paw);
        paw->hand[kind]++;
        paw->chosen = held == 0 ? kind : paw->chosen;
    }
}

/* The chosen kind itself, if the paw has no other. */
static PotKind next_in_hand(const Paw *paw)
{
    PotKind kind = paw->chosen;
    do {
        kind = (kind + 1) % POT_KIND_COUNT;
    } while (paw->hand[kind] == 0 && kind != paw->chosen);
    return kind;
}

void hand_choose(const BearsTick *tick, Paw *paw, Controls controls)
{
    const BearsLevel *const level = &tick->stage->level;
    if (!hand_has_choice(level)) {
        return;
    }
    PotKind wanted = controls_pressed(controls, BUTTON_SECOND) ? next_in_hand(paw) : paw->chosen;
    for (PotKind kind = 0; kind < POT_KIND_COUNT; kind++) {
        const Box slot = hand_slot(tick->game, level, (int)(paw - tick->game->paws), kind);
        if (controls_pressed(controls, BUTTON_ACTION) && paw->hand[kind] > 0 &&
            box_contains(slot, point_nearest(paw->cursor.position))) {
            wanted = kind;
        }
    }
    if (wanted != paw->chosen) {
        paw->chosen = wanted;
        events_add_at(tick->events, &BEARS_CHOOSE, paw_in_room(tick->game, level, paw));
    }
}

PotKind hand_take(Paw *paw)
{
    const PotKind kind = paw->chosen;
    assert(paw->hand[kind] > 0 && "top the hand up first");
    paw->pots_left--;
    if (--paw->hand[kind] == 0) {
        paw->chosen = next_in_hand(paw);
    }
    return kind;
}

static bool has_slot(const Bears *game, const BearsLevel *level, int seat, PotKind kind)
{
    return strchr(level->hand, POT_KINDS[kind].letter) != NULL || game->paws[seat].hand[kind] > 0;
}

Box hand_slot(const Bears *game, const BearsLevel *level, int seat, PotKind kind)
{
    if (!has_slot(game, level, seat, kind)) {
        return (Box){0};
    }
    int slots = 1;
    int from_right = 1;
    for (PotKind other = 0; other < POT_KIND_COUNT; other++) {
        slots += other != kind && has_slot(game, level, seat, other);
        from_right += other > kind && has_slot(game, level, seat, other);
    }
    const Box pill = game->paw_count > 1 && seat == 0 ? PANEL_LEFT : PANEL_RIGHT;
    const int width = min_int(TRAY_WIDTH / slots, WIDEST_SLOT);
    return (Box){box_right(pill) - TRAY_MARGIN - from_right * width, pill.y + 3, width, pill.h - 6};
}
