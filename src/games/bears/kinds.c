#include "games/bears/kinds.h"

#include "sim/content.h"

const KindOfBear BEAR_KINDS[BEAR_KIND_COUNT] = {
    [BEAR_PLAIN] = {"Plain",
                    "Loves honey, and bursts in any blast.",
                    {"bears/plain", 8, 1, 64, 64},
                    .size = 1.0f,
                    .blast = 1.05f,
                    .mass = 1.0f,
                    .appetite = HONEY_WANTED,
                    .pull = 1.0f},
    [BEAR_BIG] = {"Big",
                  "Heavy and slow to turn, with a huge blast.",
                  {"bears/big", 8, 1, 96, 96},
                  .size = 1.6f,
                  .blast = 2.8f,
                  .mass = 4.0f,
                  .appetite = HONEY_WANTED,
                  .pull = 0.6f},
    [BEAR_ROCKET] = {"Rocket",
                     "Once caught, it flies the way its arrow points, leaving small blasts.",
                     {"bears/rocket", 8, 1, 64, 64},
                     .size = 1.1f,
                     .blast = 0.9f,
                     .mass = 1.0f,
                     .appetite = HONEY_WANTED,
                     .pull = 1.0f,
                     .flies = true},
    [BEAR_KNIGHT] = {"Knight",
                     "The first blast only knocks its helmet off. Catch it again later.",
                     {"bears/knight", 8, 1, 64, 64},
                     .size = 1.1f,
                     .blast = 1.05f,
                     .mass = 2.0f,
                     .appetite = HONEY_WANTED,
                     .pull = 1.0f,
                     .has_helmet = true},
    [BEAR_SLEEPY] = {"Sleepy",
                     "Stays put and ignores honey, until another bear bumps it.",
                     {"bears/sleepy", 8, 1, 64, 64},
                     .size = 1.05f,
                     .blast = 1.05f,
                     .mass = 1.0f,
                     .appetite = HONEY_IGNORED,
                     .is_asleep = true},
    [BEAR_SHY] = {"Shy",
                  "Runs away from honey. Herd it into a corner.",
                  {"bears/shy", 8, 1, 64, 64},
                  .size = 1.0f,
                  .blast = 1.05f,
                  .mass = 1.0f,
                  .appetite = HONEY_FEARED,
                  .pull = 1.3f},
    [BEAR_NESTING] = {"Nesting",
                      "Bursts into two smaller bears, which count too.",
                      {"bears/nesting", 8, 1, 64, 64},
                      .size = 1.3f,
                      .blast = 1.05f,
                      .mass = 2.0f,
                      .appetite = HONEY_WANTED,
                      .pull = 1.0f,
                      .splits = true},
    [BEAR_CUB] = {"Cub",
                  "Spare it! Each Cub that you catch costs a star.",
                  {"bears/cub", 8, 1, 64, 64},
                  .size = 0.9f,
                  .mass = 0.6f,
                  .appetite = HONEY_WANTED,
                  .pull = 0.35f,
                  .must_be_spared = true},
    [BEAR_GRUMP] = {"Grump",
                    "Charges at your pot and eats it. Let go before it gets there.",
                    {"bears/grump", 8, 1, 64, 64},
                    .size = 1.2f,
                    .blast = 1.4f,
                    .mass = 5.0f,
                    .appetite = HONEY_EATEN,
                    .pull = 2.5f},
    [BEAR_BARE_KNIGHT] = {"Knight, with no helmet",
                          "",
                          {"bears/knight_bare", 8, 1, 64, 64},
                          .size = 1.1f,
                          .blast = 1.05f,
                          .mass = 1.5f,
                          .appetite = HONEY_WANTED,
                          .pull = 1.0f},
    [BEAR_WOKEN] = {"Sleepy, awake",
                    "",
                    {"bears/woken", 8, 1, 64, 64},
                    .size = 1.05f,
                    .blast = 1.05f,
                    .mass = 1.0f,
                    .appetite = HONEY_WANTED,
                    .pull = 1.0f},
    [BEAR_NESTLING] = {"Nestling",
                       "",
                       {"bears/nestling", 8, 1, 64, 64},
                       .size = 0.8f,
                       .blast = 0.9f,
                       .mass = 0.6f,
                       .appetite = HONEY_WANTED,
                       .pull = 1.0f},
};

static const float SMALLEST_SIZE = 0.5f;
static const float LARGEST_SIZE = 3.0f;

static bool check_kind(const KindOfBear *kind, Problem *problem)
{
    if (kind->rule == NULL || kind->picture.name == NULL) {
        return problem_set(problem, 0, "the bear '%s' needs a %s in its row of BEAR_KINDS",
                           kind->name, kind->rule == NULL ? ".rule" : ".picture");
    }
    if (kind->size < SMALLEST_SIZE || kind->size > LARGEST_SIZE || kind->mass <= 0.0f) {
        return problem_set(problem, 0, "the bear '%s' needs a .size from %g to %g, and a .mass",
                           kind->name, (double)SMALLEST_SIZE, (double)LARGEST_SIZE);
    }
    return content_has_mask(kind->picture.name) ||
           problem_set(problem, 0,
                       "the bear '%s' has no mask: assets/masks/%s.txt is missing or empty",
                       kind->name, kind->picture.name);
}

bool bear_kinds_check(const KindOfBear *kinds, int count, Problem *problem)
{
    for (int i = 0; i < count; i++) {
        if (kinds[i].name == NULL) {
            return problem_set(problem, 0,
                               "the BearKind after '%s' has no row with a .name in BEAR_KINDS",
                               i > 0 ? kinds[i - 1].name : "");
        }
        if (!check_kind(&kinds[i], problem)) {
            return false;
        }
    }
    return true;
}
