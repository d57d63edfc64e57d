#include "games/invaders/endless.h"

#include "games/invaders/level_format.h"
#include "games/invaders/ramp.h"
#include "games/invaders/recipe.h"

enum {
    GIANT_EVERY = 5,
    GIANTS = GIANT_KIND_COUNT - 1,
    ROUND_WAVES = GIANT_EVERY * GIANTS,
    ENDLESS_WAVES = 3 * ROUND_WAVES, /* and then the last round comes again */
    NEW_TOYS = TOY_KIND_COUNT - TOY_PLANE,
    CORKS = 2,
    MULTIPLIER = 5,
    MIXED_DROPS = 2,
    DAILY_TOY_WAVES = 2, /* before its giant */
    DAILY_HEAT = 15,     /* it starts as hard as this wave of Endless */
    DAILY_HEAT_RISE = 3,
    DAILY_GIANTS = 3, /* the later ones are kept for the campaign */
};

static const Ramp TOP = {160.0f, 2.0f, 230.0f};
static const Ramp STEP = {9.0f, 0.3f, 18.0f};
static const Ramp SINK = {2.5f, 0.25f, 18.0f};
static const Ramp VOLLEY_TICKS = {60.0f, -2.0f, 12.0f};
static const Ramp SHOT_PACE = {1.0f, 0.05f, 2.6f};
static const Ramp AIMED_PERCENT_RAMP = {35.0f, 1.5f, 70.0f};
static const Ramp FEWEST_CASTLES = {4.0f, -0.3f, 0.0f};
static const Ramp LEADS = {2.0f, 0.15f, 5.0f};
static const Ramp EXTRAS = {0.0f, 0.3f, 9.0f};

static int whole_at(Ramp ramp, int heat)
{
    return round_to_int(ramp_at(ramp, heat));
}

/* With no toys yet. `heat` is the number of the wave of Endless that is as hard. */
static Wave *add_wave(Levels *levels, int heat, uint32_t seed, Rng *rng)
{
    Wave *const wave = level_add(&INVADERS_LEVEL_FORMAT, levels);
    wave->head.seed = seed;
    wave->corks = CORKS;
    wave->multiplier = MULTIPLIER;
    wave->extra_life_score = 0;
    wave->top = whole_at(TOP, heat);
    wave->step = whole_at(STEP, heat);
    wave->sink = ramp_at(SINK, heat);
    wave->volley_ticks = whole_at(VOLLEY_TICKS, heat);
    wave->dodge_ticks = FAIR_DODGE_TICKS;
    wave->shot_pace = ramp_at(SHOT_PACE, heat);
    wave->aimed_percent = whole_at(AIMED_PERCENT_RAMP, heat);
    wave->castles = rng_int(rng, whole_at(FEWEST_CASTLES, heat), SHIELD_COUNT);
    wave->entrance = (Entrance)rng_int(rng, ENTRANCE_DROP, ENTRANCE_COUNT - 1);
    return wave;
}

static Recipe usual_recipe(int heat, int shape, ToyKind lead, Rng *rng)
{
    return (Recipe){.shape = shape,
                    .lead = lead,
                    .leads = whole_at(LEADS, heat),
                    .extras = whole_at(EXTRAS, heat),
                    .last_extra = TOY_KIND_COUNT - 1,
                    .bombs = rng_int(rng, 0, 2),
                    .drops = MIXED_DROPS};
}

/* Any of `count` choices but the last one. */
static int another(int last, int count, Rng *rng)
{
    return (last + rng_int(rng, 1, count - 1)) % count;
}

/* Each giant has its own room, and the waves that lead to it are played there. */
static int room_of(GiantKind giant)
{
    return BACKDROP_COUNT - GIANTS + (int)giant;
}

/* The new toys lead one at a time at first, each with its card, and none is seen before that. */
static void choose_lead(Recipe *recipe, Wave *wave, int toy_waves, Rng *rng)
{
    if (toy_waves < NEW_TOYS) {
        recipe->lead = (ToyKind)(TOY_PLANE + toy_waves);
        recipe->last_extra = recipe->lead;
        wave->introduces = (int)recipe->lead;
    } else {
        recipe->lead = (ToyKind)(TOY_PLANE + another((int)recipe->lead - TOY_PLANE, NEW_TOYS, rng));
    }
}

void invaders_make_endless(const Setup *setup, Levels *levels)
{
    Rng rng = rng_from_seed(setup->seed);
    Recipe recipe = {.shape = rng_int(&rng, 0, RECIPE_SHAPES - 1)};
    int motion = rng_int(&rng, 0, MOTION_COUNT - 1);
    for (int number = 1; number <= ENDLESS_WAVES; number++) {
        const int giants_beaten = (number - 1) / GIANT_EVERY;
        const GiantKind giant = (GiantKind)(1 + giants_beaten % GIANTS);
        Wave *const wave = add_wave(levels, number, setup->seed, &rng);
        wave->backdrop = room_of(giant);
        wave->comes_again = number > ENDLESS_WAVES - ROUND_WAVES;
        if (number % GIANT_EVERY == 0) {
            recipe_lay_out_giant(wave, giant, &rng);
            continue;
        }
        motion = another(motion, MOTION_COUNT, &rng);
        wave->motion = (Motion)motion;
        recipe =
            usual_recipe(number, another(recipe.shape, RECIPE_SHAPES, &rng), recipe.lead, &rng);
        recipe.has_heart = number > 1 && number % GIANT_EVERY == 1 && number < ROUND_WAVES;
        choose_lead(&recipe, wave, number - 1 - giants_beaten, &rng);
        recipe_lay_out(wave, &recipe, &rng);
    }
}

typedef struct {
    const char *name;
    const char *hint;
    ToyKind lead;
    PickupKind pickup;
    Motion motion;
    int castles;
    int bombs; /* pairs, over the usual */
} Twist;

/* From Monday. */
static const Twist TWISTS[] = {
    {"Airmail Monday", "Planes dive from every side. Catch an umbrella!", TOY_PLANE,
     PICKUP_UMBRELLA, MOTION_SWAY, .castles = 4},
    {"Ricochet Tuesday", "Dolls split, and corks bounce from one to the next.", TOY_DOLL,
     PICKUP_BOUNCING, MOTION_PULSE, .castles = 3},
    {"Open-Air Wednesday", "Soldiers, and no castles. A key stops the toys for a while.",
     TOY_SOLDIER, PICKUP_KEY, MOTION_MARCH, .castles = 0},
    {"Jousting Thursday", "Knights ride to and fro. Meet them with piercing corks.", TOY_KNIGHT,
     PICKUP_PIERCING, MOTION_WEAVE, .castles = 2},
    {"Firework Friday", "Bombs everywhere, and tinkers to undo your work.", TOY_TINKER,
     PICKUP_BRICKS, MOTION_MARCH, .castles = 4, .bombs = 3},
    {"Spinning Saturday", "Tops ride a roundabout. Fire fast once they topple.", TOY_TOP,
     PICKUP_QUICK, MOTION_ORBIT, .castles = 3},
    {"Leapfrog Sunday", "Frogs hop from one cork, but not from a spread of three.", TOY_FROG,
     PICKUP_SPREAD, MOTION_WAVE, .castles = 4},
};

/* The day of the week chooses the twist, and the date all the rest. */
void invaders_make_daily(const Setup *setup, Levels *levels)
{
    const Twist *const twist = &TWISTS[date_weekday(setup->date)];
    const uint32_t day = (uint32_t)date_number(setup->date);
    const GiantKind giant = (GiantKind)(1 + day % DAILY_GIANTS);
    Rng rng = rng_from_seed(day);
    int shape = rng_int(&rng, 0, RECIPE_SHAPES - 1);
    for (int i = 0; i <= DAILY_TOY_WAVES; i++) {
        const int heat = DAILY_HEAT + i * DAILY_HEAT_RISE;
        Wave *const wave = add_wave(levels, heat, day, &rng);
        wave->backdrop = room_of(giant);
        wave->castles = twist->castles;
        wave->motion = twist->motion;
        if (i == DAILY_TOY_WAVES) {
            recipe_lay_out_giant(wave, giant, &rng);
            continue;
        }
        shape = another(shape, RECIPE_SHAPES, &rng);
        /* Each wave brings one new toy, with its card: the day's own, and then a guest. */
        const int guest = TOY_PLANE + another((int)twist->lead - TOY_PLANE, NEW_TOYS, &rng);
        Recipe recipe = usual_recipe(heat, shape, i == 0 ? twist->lead : (ToyKind)guest, &rng);
        recipe.only_extra = twist->lead;
        wave->introduces = (int)recipe.lead;
        recipe.bombs += twist->bombs;
        recipe.pickup = twist->pickup;
        recipe_lay_out(wave, &recipe, &rng);
        if (i == 0) {
            text_copy(wave->head.name, sizeof wave->head.name, twist->name);
            text_copy(wave->head.hint, sizeof wave->head.hint, twist->hint);
        }
    }
}
