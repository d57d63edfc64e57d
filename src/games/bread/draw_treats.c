#include "games/bread/draw_treats.h"

#include "games/bread/treats.h"
#include "sim/drops_draw.h"

const Picture BREAD_TOPPING_PICTURE = {"bread/toppings", 3, 1, 128, 40};
const Picture BREAD_PEA_PICTURE = {"bread/pea", 2, 1, 20, 20};

enum {
    TAG_SIZE = 26, /* of the token on a piece that hides a drop */
    NAPKIN_LENGTHS = 8,
    NAPKIN_HEM = 4, /* of its picture, above the cloth */
    NAPKIN_FADE_TICKS = 120,
    CLOUD_FADE_TICKS = 30,
    CLOUD_PUFFS = 12,
};

/* The shape of the token that will fall, but pale, so that its small picture stands out. */
static void draw_tag(const DropKind *kind, Vec2 center, DrawList *list)
{
    const Box tag = box_around(center, TAG_SIZE, TAG_SIZE);
    const float corner = kind->is_bad ? 2.0f : TAG_SIZE / 2.0f;
    draw_box(list, box_grown(tag, 1), corner + 1.0f, COLOR_INK);
    draw_box(list, tag, corner, COLOR_WHITE);
    draw_box_outline(list, tag, corner, 2.0f, kind->is_bad ? COLOR_BERRY : COLOR_MINT);
    draw_image(list, (Image){kind->picture, kind->frame, box_center(tag),
                             .size = {TAG_SIZE - 2, TAG_SIZE - 2}});
}

static void draw_tags(const Bread *game, DrawList *list)
{
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        const int kind = game->treats.hidden[cell];
        if (kind != TREAT_NONE && game->layout.cells[cell] != CELL_EMPTY) {
            const Box box = layout_cell_box(&game->layout, cell);
            const Vec2 corner = {(float)box_right(box) - TAG_SIZE / 2.0f,
                                 (float)box_bottom(box) - (float)min_int(TAG_SIZE, box.h) / 2.0f};
            draw_tag(&TREAT_KINDS.rows[kind], corner, list);
        }
    }
}

/* It rolls down from the top, and back up as its time runs out. */
static void draw_cloud(const Layout *layout, int ticks_left, DrawList *list)
{
    const DropKind *const kind = &TREAT_KINDS.rows[TREAT_CLOUD];
    const int reach = min_int(min_int(ticks_left, kind->ticks - ticks_left), CLOUD_FADE_TICKS);
    const int bottom = box_bottom(layout_home_box(layout, (layout->rows - 1) * LAYOUT_COLUMNS));
    const int depth = (bottom - FIELD_TOP) * reach / CLOUD_FADE_TICKS;
    const float pitch = (float)(FIELD_RIGHT - FIELD_LEFT) / CLOUD_PUFFS;
    const Box cloud = {FIELD_LEFT, FIELD_TOP, FIELD_RIGHT - FIELD_LEFT, depth};
    for (int puff = 0; puff < CLOUD_PUFFS; puff++) {
        const Vec2 center = {FIELD_LEFT + pitch * ((float)puff + 0.5f), (float)box_bottom(cloud)};
        draw_disc(list, center, min_float(pitch / 2.0f, (float)depth), COLOR_NIGHT);
        draw_ring(list, center, min_float(pitch / 2.0f, (float)depth), 4.0f, COLOR_DUSK);
    }
    draw_box(list, cloud, 0.0f, COLOR_NIGHT);
    const float across = (float)depth / 2.0f;
    draw_image(list, (Image){kind->picture,
                             kind->frame,
                             box_center(cloud),
                             {across, across},
                             .tint = color_faded(COLOR_WHITE, 0.3f)});
}

static void draw_napkin(int ticks_left, DrawList *list)
{
    const Vec2 size = {(float)(FIELD_RIGHT - FIELD_LEFT) / NAPKIN_LENGTHS,
                       (float)BREAD_TOPPING_PICTURE.height};
    const float strength = 0.3f + 0.7f * min_float((float)ticks_left / NAPKIN_FADE_TICKS, 1.0f);
    for (int i = 0; i < NAPKIN_LENGTHS; i++) {
        const Vec2 center = {FIELD_LEFT + size.x * ((float)i + 0.5f),
                             NAPKIN_TOP - NAPKIN_HEM + size.y / 2.0f};
        draw_image(list, (Image){&BREAD_TOPPING_PICTURE, TOPPING_NAPKIN, center, size,
                                 .tint = color_faded(COLOR_WHITE, strength)});
    }
}

void treats_draw(const Bread *game, const Look *look, DrawList *list)
{
    const Treats *const treats = &game->treats;
    draw_tags(game, list);
    if (treat_is_held(game, TREAT_CLOUD)) {
        draw_cloud(&game->layout, treats->held.ticks_left[TREAT_CLOUD], list);
    }
    if (treat_is_held(game, TREAT_NAPKIN)) {
        draw_napkin(treats->held.ticks_left[TREAT_NAPKIN], list);
    }
    drops_draw(list, &treats->drops, TREAT_KINDS, look->blend);
    for (int i = 0; i < MAX_PEAS; i++) {
        if (treats->peas[i].active) {
            draw_image(list, (Image){&BREAD_PEA_PICTURE, PEA_FLYING,
                                     .center = sprite_drawn_center(&treats->peas[i], look->blend)});
        }
    }
}
