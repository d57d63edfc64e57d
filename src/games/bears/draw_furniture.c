#include "games/bears/draw_furniture.h"

#include "core/angle.h"
#include "games/bears/draw_machines.h"
#include "games/bears/machines.h"

const Picture BEARS_BLOCK_PICTURE = {"bears/block", 6, 1, 40, 40};
const Picture BEARS_BUMPER_PICTURE = {"bears/bumper", 2, 1, 80, 80};
const Picture BEARS_FORT_PICTURE = {"bears/cardboard", 1, 1, 80, 80};

static const Color BEDTIME = 0xc4bce0ffU; /* so that the bears outshine the blocks */
static const int BUMPER_LIT_TICKS = 10;

/* Whatever its size, it is filled with whole toy blocks, as near square as they can be.
 * Their colours go by its `home`, so that they stay the same as it moves. */
static void draw_blocks(Box box, Box home, DrawList *list)
{
    const int side = min_int(BEARS_BLOCK_PICTURE.width, min_int(box.w, box.h));
    const int columns = max_int(1, (box.w + side / 2) / side);
    const int rows = max_int(1, (box.h + side / 2) / side);
    const Vec2 size = {(float)box.w / (float)columns, (float)box.h / (float)rows};
    draw_box(list, (Box){box.x + 2, box.y + 4, box.w, box.h}, 6.0f,
             color_faded(COLOR_MIDNIGHT, 0.5f));
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            const Vec2 center = {(float)box.x + ((float)column + 0.5f) * size.x,
                                 (float)box.y + ((float)row + 0.5f) * size.y};
            const int frame =
                (column + 2 * row + (home.x + home.y) / side) % BEARS_BLOCK_PICTURE.columns;
            draw_image(list,
                       (Image){&BEARS_BLOCK_PICTURE, frame, center, .size = size, .tint = BEDTIME});
        }
    }
}

/* A block on the move, with a chevron for the way that it is going. */
static void draw_slider(Furniture slider, Machine machine, float blend, DrawList *list)
{
    const Vec2 center = vec2_lerp(box_center(furniture_slider_box(slider, machine.last_phase)),
                                  box_center(furniture_slider_box(slider, machine.phase)), blend);
    const bool is_going_out = machine.phase < slider.travel_ticks;
    const Vec2 way = vec2_scale(point_to_vec2(slider.travel), is_going_out ? 1.0f : -1.0f);
    const Box box = box_around(center, slider.box.w, slider.box.h);
    const float badge = (float)min_int(34, min_int(box.w, box.h));
    draw_blocks(box, slider.box, list);
    draw_box_outline(list, box, 6.0f, 3.0f, COLOR_MINT);
    draw_disc(list, center, badge / 2.0f, COLOR_NIGHT);
    draw_image(list, (Image){&BEARS_GATE_PICTURE, GATE_CHEVRON, center,
                             .size = {0.8f * badge, 0.8f * badge}, .degrees = angle_of(way)});
}

static void draw_bumper(Box box, bool is_lit, DrawList *list)
{
    draw_image(list, (Image){&BEARS_BUMPER_PICTURE, is_lit, box_center(box),
                             .size = {(float)box.w, (float)box.h}});
}

/* Until it is bitten, a fort needs no mask. */
static void draw_whole_fort(Box box, DrawList *list)
{
    const int side = BEARS_FORT_PICTURE.width;
    const Box before = draw_list_clip_to(list, box);
    for (int y = box.y; y < box_bottom(box); y += side) {
        for (int x = box.x; x < box_right(box); x += side) {
            draw_image(list,
                       (Image){&BEARS_FORT_PICTURE, .center = box_center((Box){x, y, side, side})});
        }
    }
    list->view.clip = before;
    draw_box_outline(list, box, 0.0f, 2.0f, COLOR_INK);
}

void bears_draw_piece_at_rest(Furniture piece, DrawList *list)
{
    if (piece.kind == FURNITURE_BLOCK) {
        draw_blocks(piece.box, piece.box, list);
    } else if (piece.kind == FURNITURE_SLIDER) {
        draw_slider(piece, (Machine){0}, 0.0f, list);
    } else if (piece.kind == FURNITURE_DOOR) {
        bears_draw_door(piece, door_ticks_until_open(piece, 0) > 0, 0, list);
    } else if (piece.kind == FURNITURE_FORT) {
        draw_whole_fort(piece.box, list);
    } else if (piece.kind == FURNITURE_BUMPER) {
        draw_bumper(piece.box, false, list);
    }
}

void bears_draw_furniture(const Bears *game, const BearsStage *stage, float blend, DrawList *list)
{
    for (int i = 0; i < stage->level.furniture_count; i++) {
        bears_draw_machine_floor(stage->level.furniture[i], (float)game->tick + blend, list);
    }
    for (int i = 0; i < stage->level.furniture_count; i++) {
        const Furniture piece = stage->level.furniture[i];
        if (piece.kind == FURNITURE_BLOCK) {
            draw_blocks(piece.box, piece.box, list);
        } else if (piece.kind == FURNITURE_SLIDER) {
            draw_slider(piece, game->machines[i], blend, list);
        } else if (piece.kind == FURNITURE_DOOR) {
            bears_draw_door(piece, game->machines[i].is_shut, game->tick, list);
        } else if (piece.kind == FURNITURE_FORT) {
            const Mask fort = fort_mask(game, stage, i);
            draw_mask(list, &fort, piece.box, &BEARS_FORT_PICTURE, COLOR_WHITE);
        } else if (piece.kind == FURNITURE_BUMPER) {
            const int hit_tick = game->bumper_hit_ticks[i];
            const bool is_lit = hit_tick > 0 && game->tick - hit_tick < BUMPER_LIT_TICKS;
            draw_bumper(piece.box, is_lit, list);
        }
    }
}
