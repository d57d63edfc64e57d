#include "games/invaders/recipe.h"

#include <stdio.h>

#include "core/text.h"
#include "games/invaders/kinds.h"

enum {
    HALF_COLUMNS = TOY_COLUMNS / 2 + 1,
    ESCORT_TOP = 310,
    ESCORT_ROW = 2, /* clear of the giant, however it bobs */
    ESCORT_STEP = 6,
};

static const float ESCORT_SINK = 1.0f;

/* The left half of each row, and its middle. */
static const struct {
    const char *name;
    const char *rows[TOY_ROWS];
} SHAPES[RECIPE_SHAPES] = {
    {"Pyramid", {"....xx", "...xxx", "..xxxx", ".xxxxx", "xxxxxx"}},
    {"Funnel", {"xxxxxx", ".xxxxx", "..xxxx", "...xxx", "....xx"}},
    {"Arch", {"..xxxx", ".xxxxx", "xxx...", "xxx...", "xx...."}},
    {"Crown", {"x..x.x", "xx.xxx", "xxxxxx", ".xxxxx", "......"}},
    {"Ring", {"..xxxx", ".xxx..", "xxx...", ".xxx..", "..xxxx"}},
    {"Butterfly", {"xxx...", "xxxx.x", ".xxxxx", "xxxx.x", "xx...."}},
    {"Ladder", {"xxxxxx", ".x..x.", "xxxxxx", ".x..x.", ".xxxxx"}},
    {"Heart", {"..xxx.", ".xxxxx", ".xxxxx", "...xxx", "....xx"}},
    {"Fence", {"xx.x.x", "xx.x.x", "xxxxxx", "xx.x.x", "......"}},
    {"Kite", {"....xx", "..xxxx", "xxxxxx", "..xxxx", "....xx"}},
    {"Basket", {"xx....", "xx....", "xxx.xx", ".xxxxx", "..xxxx"}},
    {"Hourglass", {".xxxxx", "..xxxx", "....xx", "..xxxx", ".xxxxx"}},
    {"Quilt", {"xx..xx", "xx..xx", "..xx..", "xxxxxx", "xx..xx"}},
    {"Umbrella", {"...xxx", ".xxxxx", "xxxxxx", ".....x", "....xx"}},
};

static const ToyKind PLAIN_ROWS[TOY_ROWS] = {TOY_DUCK, TOY_MOUSE, TOY_MOUSE, TOY_ROBOT, TOY_ROBOT};

/* The places in the left half that are still free, as columns and rows. */
typedef struct {
    Point items[TOY_ROWS * HALF_COLUMNS];
    int count;
} Places;

static void set_pair(uint8_t grid[][TOY_COLUMNS], Point place, int kind)
{
    grid[place.y][place.x] = (uint8_t)kind;
    grid[place.y][TOY_COLUMNS - 1 - place.x] = (uint8_t)kind;
}

/* Of the two that it picks, it takes the lower if `prefers_low`, and otherwise the higher. */
static Point take_place(Places *places, bool prefers_low, Rng *rng)
{
    const int first = rng_int(rng, 0, places->count - 1);
    const int second = rng_int(rng, 0, places->count - 1);
    const int index =
        (places->items[first].y > places->items[second].y) == prefers_low ? first : second;
    const Point place = places->items[index];
    places->items[index] = places->items[--places->count];
    return place;
}

static Places fill_shape(Wave *wave, int shape)
{
    Places places = {0};
    wave->row_count = TOY_ROWS;
    for (int row = 0; row < TOY_ROWS; row++) {
        for (int column = 0; column < HALF_COLUMNS; column++) {
            if (SHAPES[shape].rows[row][column] != '.') {
                places.items[places.count++] = (Point){column, row};
                set_pair(wave->toys, (Point){column, row}, (int)PLAIN_ROWS[row]);
            }
        }
    }
    return places;
}

static void swap_in(Wave *wave, Places *places, ToyKind kind, int pairs, Rng *rng)
{
    for (int i = 0; i < pairs && places->count > 0; i++) {
        set_pair(wave->toys, take_place(places, false, rng), (int)kind);
    }
}

/* Low toys are popped first, which leaves time to use what they drop. */
static void hand_out_drops(Wave *wave, const Recipe *recipe, Places places, Rng *rng)
{
    wave->drop_row_count = TOY_ROWS;
    if (recipe->has_heart) {
        const Point place = take_place(&places, false, rng);
        wave->drops[place.y][place.x] = PICKUP_HEART;
    }
    for (int i = 0; i < recipe->drops && places.count > 0; i++) {
        int kind = recipe->pickup != PICKUP_NONE ? (int)recipe->pickup
                                                 : rng_int(rng, PICKUP_SPREAD, PICKUP_KEY);
        if (kind == PICKUP_BRICKS && wave->castles == 0) {
            kind = PICKUP_UMBRELLA;
        }
        set_pair(wave->drops, take_place(&places, true, rng), kind);
    }
}

void recipe_lay_out(Wave *wave, const Recipe *recipe, Rng *rng)
{
    snprintf(wave->head.name, sizeof wave->head.name, "%s %s", TOY_KINDS[recipe->lead].name,
             SHAPES[recipe->shape].name);
    Places places = fill_shape(wave, recipe->shape);
    hand_out_drops(wave, recipe, places, rng);
    swap_in(wave, &places, recipe->lead, recipe->leads, rng);
    swap_in(wave, &places, TOY_BOMB, recipe->bombs, rng);
    for (int i = 0; i < recipe->extras; i++) {
        const ToyKind kind = recipe->only_extra != TOY_NONE
                                 ? recipe->only_extra
                                 : (ToyKind)rng_int(rng, TOY_PLANE, (int)recipe->last_extra);
        swap_in(wave, &places, kind, 1, rng);
    }
}

/* Two toys sway beneath it, to bring the bears a weapon. */
void recipe_lay_out_giant(Wave *wave, GiantKind giant, Rng *rng)
{
    const Point place = {rng_int(rng, 1, HALF_COLUMNS - 2), ESCORT_ROW};
    text_copy(wave->head.name, sizeof wave->head.name, GIANT_KINDS[giant].name);
    wave->giant = giant;
    wave->top = ESCORT_TOP;
    wave->step = ESCORT_STEP;
    wave->motion = MOTION_SWAY;
    wave->sink = ESCORT_SINK;
    wave->castles = min_int(wave->castles, SHIELD_COUNT / 2);
    wave->row_count = ESCORT_ROW + 1;
    wave->drop_row_count = ESCORT_ROW + 1;
    set_pair(wave->toys, place, TOY_MOUSE);
    set_pair(wave->drops, place, PICKUP_UMBRELLA);
    wave->drops[place.y][place.x] = (uint8_t)rng_int(rng, PICKUP_SPREAD, PICKUP_QUICK);
}
