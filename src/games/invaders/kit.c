#include "games/invaders/kit.h"

#include "core/array.h"
#include "edit/kit_parts.h"
#include "games/invaders/antics.h"
#include "games/invaders/draw.h"
#include "games/invaders/draw_giant.h"
#include "games/invaders/kinds.h"
#include "games/invaders/level_format.h"
#include "games/invaders/pickups.h"
#include "sim/drops_draw.h"

enum {
    LAYER_TOYS,
    LAYER_DROPS,
    LAYER_RESERVES,
    LAYER_RESERVE_DROPS,
};

enum {
    PLANE_TOYS,
    PLANE_RESERVES,
};

enum {
    TOY_BRUSHES = TOY_KIND_COUNT - 1,
    FORMATION_BRUSHES = TOY_BRUSHES + PICKUP_KIND_COUNT - 1,
    AREA_MARGIN = 20,
    BADGE_SIZE = 34, /* larger than in play, as the editor shrinks the scene */
};

static const Vec2 BADGE_OFFSET = {12.0f, 10.0f};
static const Vec2 CAPTION_CENTER = {FIELD_MIDDLE, FIELD_TOP + 20.0f};
static const TextStyle CAPTION_STYLE = {
    .size = 26.0f, .color = COLOR_CREAM, .outline = COLOR_INK, .align = ALIGN_CENTER};

static const struct {
    const char *name, *help;
} PICKUP_BRUSHES[PICKUP_KIND_COUNT] = {
    [PICKUP_SPREAD] = {"Spread", "Put it on a toy. It fires three corks in a fan."},
    [PICKUP_PIERCING] = {"Piercing", "Put it on a toy. It makes corks go through two toys."},
    [PICKUP_BOUNCING] = {"Bouncing", "Put it on a toy. It makes corks bounce twice."},
    [PICKUP_QUICK] = {"Quick fire", "Put it on a toy. It lets the bear fire twice as fast."},
    [PICKUP_BRICKS] = {"Bricks", "Put them on a toy. They mend every castle."},
    [PICKUP_UMBRELLA] = {"Umbrella", "Put it on a toy. It saves the bear from one hit."},
    [PICKUP_KEY] = {"Key", "Put it on a toy. It stops all the toys for four seconds."},
    [PICKUP_HEART] = {"Heart", "Put it on a toy. It gives one more life."},
};

static int brush_count(void)
{
    return 2 * FORMATION_BRUSHES;
}

static Brush toy_brush(int kind, const char *tab, int layer)
{
    const ToyTraits *const toy = &TOY_KINDS[kind];
    return (Brush){toy->name, toy->rule, &toy->picture, ACTS[toy->first_act].frame,
                   tab,       layer,     kind};
}

static Brush pickup_brush(int kind, const char *tab, int layer)
{
    return (Brush){.name = PICKUP_BRUSHES[kind].name,
                   .help = PICKUP_BRUSHES[kind].help,
                   .picture = PICKUPS.rows[kind].picture,
                   .frame = PICKUPS.rows[kind].frame,
                   .tab = tab,
                   .layer = layer,
                   .value = kind};
}

/* Each formation has a tab, with the toys and then the pickups. */
static Brush brush(int index)
{
    const bool is_reserve = index >= FORMATION_BRUSHES;
    const char *const tab = is_reserve ? "Reserves" : "Toys";
    const int place = index % FORMATION_BRUSHES;
    return place < TOY_BRUSHES ? toy_brush(place + 1, tab, is_reserve ? LAYER_RESERVES : LAYER_TOYS)
                               : pickup_brush(place - TOY_BRUSHES + 1, tab,
                                              is_reserve ? LAYER_RESERVE_DROPS : LAYER_DROPS);
}

static int rows(const void *level)
{
    (void)level;
    return TOY_ROWS;
}

static int columns(const void *level, int row)
{
    (void)level;
    (void)row;
    return TOY_COLUMNS;
}

static Box cell_box(const void *level, GridCell cell)
{
    return box_around(point_to_vec2(wave_place(level, cell.row, cell.column)), COLUMN_PITCH,
                      ROW_PITCH);
}

static int get_toy(const void *level, GridCell cell)
{
    return ((const Wave *)level)->toys[cell.row][cell.column];
}

static int get_drop(const void *level, GridCell cell)
{
    return ((const Wave *)level)->drops[cell.row][cell.column];
}

static int get_reserve(const void *level, GridCell cell)
{
    return ((const Wave *)level)->reserves.toys[cell.row][cell.column];
}

static int get_reserve_drop(const void *level, GridCell cell)
{
    return ((const Wave *)level)->reserves.drops[cell.row][cell.column];
}

/* Returns how many of the grid's rows are then in use. */
static int paint(uint8_t grid[TOY_ROWS][TOY_COLUMNS], GridCell cell, int value)
{
    grid[cell.row][cell.column] = (uint8_t)value;
    return kit_rows_in_use((const uint8_t *)grid, TOY_ROWS, TOY_COLUMNS);
}

static void set_toy(void *level, GridCell cell, int value)
{
    Wave *const wave = level;
    wave->row_count = paint(wave->toys, cell, value);
}

static void set_drop(void *level, GridCell cell, int value)
{
    Wave *const wave = level;
    wave->drop_row_count = paint(wave->drops, cell, value);
}

static void set_reserve(void *level, GridCell cell, int value)
{
    Reserves *const reserves = &((Wave *)level)->reserves;
    reserves->row_count = paint(reserves->toys, cell, value);
}

static void set_reserve_drop(void *level, GridCell cell, int value)
{
    Reserves *const reserves = &((Wave *)level)->reserves;
    reserves->drop_row_count = paint(reserves->drops, cell, value);
}

static const Layer LAYERS[] = {
    [LAYER_TOYS] = {"Toys", rows, columns, cell_box, get_toy, set_toy, .plane = PLANE_TOYS},
    [LAYER_DROPS] = {"Pickups", rows, columns, cell_box, get_drop, set_drop, .plane = PLANE_TOYS},
    [LAYER_RESERVES] = {"Reserves", rows, columns, cell_box, get_reserve, set_reserve,
                        .plane = PLANE_RESERVES},
    [LAYER_RESERVE_DROPS] = {"Reserves' pickups", rows, columns, cell_box, get_reserve_drop,
                             set_reserve_drop, .plane = PLANE_RESERVES},
};

static bool get_form(const void *level, int index, Form *form)
{
    (void)level;
    *form = (Form){"Boss", .fields = INVADERS_BOSS_FIELDS};
    return index == 0;
}

/* The defaults are Classic's, but a new wave starts as the campaign does. */
static void begin(void *level)
{
    Wave *const wave = level;
    wave->backdrop = CLASSIC_BACKDROPS + 1;
    wave->corks = 2;
}

static bool is_loose(const Wave *wave, int toy_layer, int drop_layer, GridCell cell)
{
    return LAYERS[drop_layer].get(wave, cell) != PICKUP_NONE &&
           LAYERS[toy_layer].get(wave, cell) == TOY_NONE;
}

static void clear_loose_pickups(Wave *wave, const Wave *before, int toy_layer, int drop_layer)
{
    for (int i = 0; i < TOY_COUNT; i++) {
        const GridCell cell = {i / TOY_COLUMNS, i % TOY_COLUMNS};
        if (is_loose(wave, toy_layer, drop_layer, cell) &&
            !is_loose(before, toy_layer, drop_layer, cell)) {
            LAYERS[drop_layer].set(wave, cell, PICKUP_NONE);
        }
    }
}

/* No edit leaves a pickup without a toy. One that came so in a file stays, and is marked. */
static void follow(void *level, const void *before)
{
    clear_loose_pickups(level, before, LAYER_TOYS, LAYER_DROPS);
    clear_loose_pickups(level, before, LAYER_RESERVES, LAYER_RESERVE_DROPS);
}

static Box area(const void *level)
{
    (void)level;
    return box_grown((Box){FIELD_LEFT, FIELD_TOP, FIELD_RIGHT - FIELD_LEFT, FLOOR_Y - FIELD_TOP},
                     AREA_MARGIN);
}

/* Pictures stand in for their masks, which would be gone before the frame is shown. */
static void draw_castles(int count, DrawList *list)
{
    Shield shields[SHIELD_COUNT];
    shields_build(shields, count);
    for (int i = 0; i < count; i++) {
        draw_image(list, (Image){&INVADERS_CASTLE_PICTURE,
                                 .center = box_center(shield_bounds(&shields[i]))});
    }
}

/* Every toy is in its place, however it will fly in. */
static void draw_formation(const Wave *wave, DrawList *list)
{
    for (int row = 0; row < TOY_ROWS; row++) {
        for (int column = 0; column < TOY_COLUMNS; column++) {
            const Vec2 center = point_to_vec2(wave_place(wave, row, column));
            const ToyTraits *const toy = &TOY_KINDS[wave->toys[row][column]];
            if (wave->toys[row][column] != TOY_NONE) {
                draw_image(list,
                           (Image){&toy->picture, ACTS[toy->first_act].frame, .center = center});
            }
            if (wave->drops[row][column] != PICKUP_NONE) {
                drop_draw_token(list, &PICKUPS.rows[wave->drops[row][column]],
                                vec2_add(center, BADGE_OFFSET), BADGE_SIZE);
            }
        }
    }
}

static void draw(const void *level, int layer, DrawList *list)
{
    const Wave *const wave = level;
    kit_draw_room(list, &INVADERS_ROOMS[wave->backdrop - 1]);
    draw_castles(wave->castles, list);
    draw_image(list, (Image){&INVADERS_BEAR_PICTURE, POSE_IDLE,
                             .center = {FIELD_MIDDLE, FLOOR_Y - BEAR_SIZE / 2.0f}});
    if (layer >= LAYER_RESERVES) {
        const Wave reserves = wave_of_reserves(wave);
        draw_formation(&reserves, list);
        draw_text(list, CAPTION_CENTER, CAPTION_STYLE, "Reserves come once the toys have gone");
    } else {
        invaders_draw_whole_giant(wave->giant, list);
        draw_formation(wave, list);
    }
}

/* Each pickup that has no toy to carry it. */
static int locate(const void *level, const Flaw *flaw, Box *boxes, int capacity)
{
    const bool is_reserve = kit_flaw_is_in(flaw, "reserve drops");
    if (!is_reserve && !kit_flaw_is_in(flaw, "drops")) {
        return 0;
    }
    const Wave wave = is_reserve ? wave_of_reserves(level) : *(const Wave *)level;
    int count = 0;
    for (int i = 0; i < TOY_COUNT && count < capacity; i++) {
        const GridCell cell = {i / TOY_COLUMNS, i % TOY_COLUMNS};
        if (get_drop(&wave, cell) != PICKUP_NONE && get_toy(&wave, cell) == TOY_NONE) {
            boxes[count++] = cell_box(&wave, cell);
        }
    }
    return count;
}

const Kit INVADERS_KIT = {
    .brush_count = brush_count,
    .brush = brush,
    .layers = LAYERS,
    .layer_count = COUNT_OF(LAYERS),
    .form = get_form,
    .begin = begin,
    .follow = follow,
    .area = area,
    .draw = draw,
    .locate = locate,
};
