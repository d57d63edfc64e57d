#include "games/bears/draw_furniture.h"

#include "games/bears/furniture.h"

const Picture BEARS_BLOCK_PICTURE = {"bears/block", 6, 1, 40, 40};
const Picture BEARS_BUMPER_PICTURE = {"bears/bumper", 2, 1, 80, 80};
const Picture BEARS_FORT_PICTURE = {"bears/cardboard", 1, 1, 80, 80};

static const Color BEDTIME = 0xc4bce0ffU; /* so that the bears outshine the blocks */
static const int BUMPER_LIT_TICKS = 10;

/* Whatever its size, it is filled with whole toy blocks, as near square as they can be. */
static void draw_blocks(Box box, DrawList *list)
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
                (column + 2 * row + (box.x + box.y) / side) % BEARS_BLOCK_PICTURE.columns;
            draw_image(list,
                       (Image){&BEARS_BLOCK_PICTURE, frame, center, .size = size, .tint = BEDTIME});
        }
    }
}

void bears_draw_furniture(const Bears *game, const BearsStage *stage, DrawList *list)
{
    for (int i = 0; i < stage->level.furniture_count; i++) {
        const Furniture piece = stage->level.furniture[i];
        if (furniture_is_current(piece.kind)) {
            draw_box(list, piece.box, 6.0f, color_faded(COLOR_SKY, 0.2f));
        } else if (piece.kind == FURNITURE_BLOCK || piece.kind > FURNITURE_FORT) {
            const Box box = furniture_solid_box(game, &stage->level, i);
            if (!box_is_empty(box)) {
                draw_blocks(box, list);
            }
        } else if (piece.kind == FURNITURE_FORT) {
            const Mask fort = fort_mask(game, stage, i);
            draw_mask(list, &fort, piece.box, &BEARS_FORT_PICTURE, COLOR_WHITE);
        } else {
            const int hit_tick = game->bumper_hit_ticks[i];
            const bool is_lit = hit_tick > 0 && game->tick - hit_tick < BUMPER_LIT_TICKS;
            draw_image(list, (Image){&BEARS_BUMPER_PICTURE, is_lit, box_center(piece.box),
                                     .size = {(float)piece.box.w, (float)piece.box.h}});
        }
    }
}
