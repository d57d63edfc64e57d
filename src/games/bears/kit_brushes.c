#include "games/bears/kit_brushes.h"

#include "games/bears/novelties.h"

static const Picture GROUPS = {"bears/groups", 5, 1, 48, 48};

/* In the order of that picture's frames. */
static const struct {
    const char *name, *help;
} GROUP_BRUSHES[BEARS_BRUSH_FURNITURE - BEARS_BRUSH_CROWD] = {
    {"Crowd", "Bears scattered over a patch. Details sets which kind, and how many."},
    {"Row", "Bears in a line. Details sets which kind, and how many."},
    {"Ring", "Bears in a circle. Details sets which kind, and how many."},
    {"Roomful", "Bears scattered all over the room. To change them, pick their ticket at the top."},
    {"Guest", "Bears keep coming in. Its ticket at the top says which kind."},
};

static const char *const BOSS_HELP[BOSS_KIND_COUNT] = {
    [BOSS_JACK] = "The easiest boss. Blast his red target to win.",
    [BOSS_ROBOT] = "A boss who shuts a lid on its target, and throws Knights.",
    [BOSS_ADMIRAL] = "A boss with a shield, who splashes bears away.",
    [BOSS_KING] = "A boss who gulps your honey, and sneezes.",
    [BOSS_OWL] = "A boss who swoops about, and hides her target.",
    [BOSS_SANDMAN] = "The hardest boss. He knows all the others' tricks.",
};

/* The cards that introduce bears and toys already say what a brush has to. */
static Brush brush_of_novelty(int number, const char *tab)
{
    const Novelty novelty = novelty_at(number);
    return (Brush){novelty.name, novelty.rule, novelty.picture, .tab = tab};
}

static Brush look_of(int index)
{
    if (index >= BEARS_BRUSH_BOSS) {
        const int kind = index - BEARS_BRUSH_BOSS;
        return (Brush){BOSS_KINDS[kind].name, BOSS_HELP[kind], &BOSS_KINDS[kind].picture,
                       .tab = "Bosses"};
    }
    if (index >= BEARS_BRUSH_FURNITURE) {
        const int first_toy = NOVELTY_COUNT - FURNITURE_KIND_COUNT;
        return brush_of_novelty(first_toy + index - BEARS_BRUSH_FURNITURE, "Toys");
    }
    if (index >= BEARS_BRUSH_CROWD) {
        const int frame = index - BEARS_BRUSH_CROWD;
        return (Brush){GROUP_BRUSHES[frame].name, GROUP_BRUSHES[frame].help, &GROUPS, frame,
                       .tab = "Bears"};
    }
    return brush_of_novelty(index, "Bears");
}

Brush bears_brush(int index)
{
    Brush brush = look_of(index);
    brush.layer = NO_LAYER;
    brush.value = index;
    return brush;
}
