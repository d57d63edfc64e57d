#include "games/bread/draw_pieces.h"

#include "core/angle.h"
#include "core/ease.h"
#include "games/bread/tomatoes.h"
#include "sim/novelty.h"

const Picture BREAD_TOMATO_PICTURE = {"bread/tomato", 4, 3, CELL_WIDTH, CELL_HEIGHT};
const Picture BREAD_PIECES_PICTURE = {"bread/pieces_plump", 6, 4, CELL_WIDTH, CELL_HEIGHT};
static const Picture SLIM_PIECES = {"bread/pieces_slim", 6, 4, 64, 22};
static const Picture LONG_PIECES = {"bread/pieces_long", 6, 4, 128, 22};
static const Picture CROCKERY = {"bread/crockery", 4, 1, CELL_WIDTH, CELL_HEIGHT};
static const Picture SHADOW = {"bread/shadow", 1, 1, 72, 52};
static const Picture SPLAT = {"bread/splat", 4, 1, 96, 96};

/* A cell's width over its height, from which each sheet is the least stretched. */
static const float SLIM_SHAPE = 2.1f;
static const float LONG_SHAPE = 4.1f;

static const Vec2 TRAY_MARGINS = {8.0f, 4.0f}; /* both sides together */
static const float TRAY_CORNER = 4.0f;

enum {
    TOMATO_HAPPY,
    TOMATO_BLINK,
    TOMATO_WORRIED,
    TOMATO_STRUCK
};

enum {
    BLINK_EVERY_TICKS = 260,
    BLINK_TICKS = 8,
    STRUCK_TICKS = 14,
    SPLAT_TICKS = 50,
    DEAL_TICKS = 24, /* a new layout drops into place */
    WORRY_DISTANCE = 130,
};

bool bread_is_blinking(const Bread *game, int who)
{
    return (game->tick + who * 97) % BLINK_EVERY_TICKS < BLINK_TICKS;
}

static bool was_struck(const Bread *game, int cell, int within_ticks)
{
    return game->struck_ticks[cell] > 0 && game->tick - game->struck_ticks[cell] < within_ticks;
}

static int tomato_face(const Bread *game, int cell, Vec2 center)
{
    if (was_struck(game, cell, STRUCK_TICKS)) {
        return TOMATO_STRUCK;
    }
    for (int i = 0; i < game->cheese_count; i++) {
        if (vec2_distance(center, game->cheeses[i].center) < WORRY_DISTANCE) {
            return TOMATO_WORRIED;
        }
    }
    return bread_is_blinking(game, cell) ? TOMATO_BLINK : TOMATO_HAPPY;
}

static Vec2 cell_size(const Layout *layout)
{
    const Box box = layout_home_box(layout, 0);
    return (Vec2){(float)box.w, (float)box.h};
}

static bool has_slim_cells(const Layout *layout)
{
    const Vec2 size = cell_size(layout);
    return size.x >= SLIM_SHAPE * size.y;
}

static void draw_splats(const Bread *game, DrawList *list)
{
    const float opacity = list->opacity;
    const float side = (float)SPLAT.height * cell_size(&game->layout).y / CELL_HEIGHT;
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        if (game->layout.cells[cell] == CELL_EMPTY && was_struck(game, cell, SPLAT_TICKS)) {
            const float age = (float)(game->tick - game->struck_ticks[cell]) / SPLAT_TICKS;
            const Vec2 center = vec2_add(box_center(layout_cell_box(&game->layout, cell)),
                                         (Vec2){0.0f, 14.0f * age * age});
            list->opacity = opacity * 0.85f * (1.0f - age);
            draw_image(list, (Image){&SPLAT, cell % SPLAT.columns, center, .size = {side, side},
                                     .tint = game->juices[cell]});
        }
    }
    list->opacity = opacity;
}

static Vec2 drawn_center(const Bread *game, int cell, const Look *look)
{
    const bool is_new =
        game->rally_ticks == 0 && game->phase == PICNIC_SERVING && game->tick > game->phase_ticks;
    const float dealt =
        is_new ? ease_overshoot(((float)game->phase_ticks + look->blend) / DEAL_TICKS) : 1.0f;
    Vec2 center = box_center(layout_cell_box(&game->layout, cell));
    center.y -= CELL_HEIGHT * (1.0f - dealt);
    if (was_struck(game, cell, STRUCK_TICKS)) {
        center.x += 2.0f * angle_sine(70.0f * (float)(game->tick - game->struck_ticks[cell]));
    }
    return center;
}

/* These come first, so that none falls on a neighbour. */
static void draw_shadows(const Bread *game, const Look *look, DrawList *list)
{
    const Vec2 piece = cell_size(&game->layout);
    const Vec2 scale = {piece.x / CELL_WIDTH, piece.y / CELL_HEIGHT};
    const Vec2 size = {(float)SHADOW.width * scale.x, (float)SHADOW.height * scale.y};
    const Vec2 offset = {3.0f, 7.0f * scale.y};
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        if (game->layout.cells[cell] != CELL_EMPTY) {
            const Vec2 center = vec2_add(drawn_center(game, cell, look), offset);
            draw_image(list, (Image){&SHADOW, .center = center, .size = size});
        }
    }
}

Image piece_portrait(int kind)
{
    if (kind == CELL_CROCKERY) {
        return (Image){.picture = &CROCKERY};
    }
    if (kind <= CELL_TOMATO_3) {
        return (Image){&BREAD_TOMATO_PICTURE,
                       .frame = (kind - CELL_TOMATO) * BREAD_TOMATO_PICTURE.columns};
    }
    return (Image){&BREAD_PIECES_PICTURE, .frame = kind};
}

/* Plump cells have room for a tomato's changing face, and for whole pieces of china. */
static Image piece_image(const Bread *game, int cell, Vec2 center)
{
    const int kind = game->layout.cells[cell];
    const Vec2 size = cell_size(&game->layout);
    if (has_slim_cells(&game->layout)) {
        return (Image){size.x >= LONG_SHAPE * size.y ? &LONG_PIECES : &SLIM_PIECES, kind, center,
                       .size = vec2_subtract(size, TRAY_MARGINS)};
    }
    Image image = piece_portrait(kind);
    image.center = center;
    image.size = size;
    if (kind == CELL_CROCKERY) {
        image.frame += (cell + cell / LAYOUT_COLUMNS) % CROCKERY.columns;
    } else if (kind <= CELL_TOMATO_3) {
        image.frame += tomato_face(game, cell, center);
    }
    return image;
}

/* Slim pieces would run together, so each lies on a tray that shows where it ends. */
static void draw_trays(const Bread *game, const Look *look, DrawList *list)
{
    const Box home = layout_home_box(&game->layout, 0);
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        if (game->layout.cells[cell] != CELL_EMPTY) {
            const Box tray = box_around(drawn_center(game, cell, look), home.w - 3, home.h - 2);
            draw_box(list, tray, TRAY_CORNER, color_faded(COLOR_CREAM, 0.8f));
        }
    }
}

static void draw_ripe_ring(Box box, DrawList *list)
{
    const float radius = (float)box.h / 2.0f;
    draw_box_outline(list, box_grown(box, 6), radius, 7.0f, COLOR_INK);
    draw_box_outline(list, box_grown(box, 4), radius - 2.0f, 3.0f, COLOR_HONEY);
    draw_text(list, (Vec2){box_center(box).x, (float)box.y - 16.0f},
              (TextStyle){
                  .size = 18.0f, .color = COLOR_HONEY, .outline = COLOR_INK, .align = ALIGN_CENTER},
              "Ripe!");
}

void pieces_draw(const Bread *game, const Look *look, DrawList *list)
{
    draw_splats(game, list);
    if (has_slim_cells(&game->layout)) {
        draw_trays(game, look, list);
    } else {
        draw_shadows(game, look, list);
    }
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        if (game->layout.cells[cell] != CELL_EMPTY) {
            draw_image(list, piece_image(game, cell, drawn_center(game, cell, look)));
        }
    }
    const int ripest = tomatoes_ripest(game);
    if (ripest >= 0) {
        draw_ripe_ring(layout_cell_box(&game->layout, ripest), list);
    }
}

void pieces_draw_introduction(const Bread *game, const BreadLevel *level, const Look *look,
                              DrawList *list)
{
    const NewPiece *const piece = &NEW_PIECES[level->new_piece];
    if (piece->kind != CELL_EMPTY) {
        const int ticks = game->rally_ticks > 0 ? DEAL_TICKS + game->rally_ticks
                                                : min_int(game->phase_ticks, DEAL_TICKS);
        novelty_draw(
            (Novelty){piece->name, "piece", &BREAD_PIECES_PICTURE, piece->rule, piece->kind}, ticks,
            look, list);
    }
}
