/* Stampede's own drawing: a floor that pans, a crowd seen from afar, and the grid's figures. */
#include <inttypes.h>
#include <stdio.h>

#include "draw/panel.h"
#include "games/bears/draw.h"

static const Color FLOOR = 0x352f58ffU;
static const Color FLOOR_JOINT = 0x2b264affU;
static const int NARROWEST_BOARD = 110;
static const float NARROWEST_BOARD_SHOWN = 50.0f; /* on the canvas */
static const int BOARD_LENGTH = 6;                /* in widths */

/* From further away the boards are drawn wider, so that there are always about as many. */
void stampede_draw_floor(Box room, DrawList *list)
{
    const View view = list->view;
    int width = NARROWEST_BOARD;
    while ((float)width * view.scale < NARROWEST_BOARD_SHOWN) {
        width *= 2;
    }
    const int joint = max_int(2, (int)(2.0f / view.scale));
    const Box seen = box_intersection(view_visible(view), room);
    const int length = BOARD_LENGTH * width;
    draw_box(list, view_visible(view), 0.0f, FLOOR);
    for (int row = seen.y / width; row * width < box_bottom(seen); row++) {
        draw_box(list, (Box){seen.x, row * width, seen.w, joint}, 0.0f, FLOOR_JOINT);
        for (int x = seen.x / length * length + row * 7 % BOARD_LENGTH * width; x < box_right(seen);
             x += length) {
            draw_box(list, (Box){x, row * width, joint, width}, 0.0f, FLOOR_JOINT);
        }
    }
}

/* A bear only a pixel or two across is a dot of fur, and a blast a dot of light. */
void stampede_draw_from_afar(const Bears *game, const BearsLevel *level, float blend,
                             DrawList *list)
{
    draw_dots(list, (float)level->bear_size, COLOR_FUR);
    for (int i = 0; i < game->bear_count; i++) {
        if (game->bears[i].sprite.active) {
            draw_dot(list, sprite_drawn_center(&game->bears[i].sprite, blend));
        }
    }
    draw_dots(list, 2.4f * (float)level->bear_size, COLOR_CREAM);
    for (int i = 0; i < game->blast_count; i++) {
        draw_dot(list, bears_blast(game, i)->center);
    }
}

void stampede_draw_panel(const Bears *game, const BearsStage *stage, const Look *look,
                         DrawList *list)
{
    const int64_t count = game->bears_left;
    const Box left_half = {PANEL_LEFT.x, PANEL_LEFT.y, PANEL_LEFT.w / 2 + 18, 0};
    const Box right_half = {PANEL_LEFT.x + PANEL_LEFT.w / 2, PANEL_LEFT.y, PANEL_LEFT.w / 2, 0};
    char text[TITLE_SIZE];
    panel_top_pills(list);
    panel_heading(list, left_half, "BEARS", text_with_commas(count).text);
    panel_heading(list, right_half, "CAUGHT", text_with_commas(game->caught).text);

    snprintf(text, sizeof text, "%s of %s",
             text_with_commas((int64_t)grid_tests_made(stage->grid)).text,
             text_with_commas(count * (count - 1) / 2).text);
    panel_heading(list, PANEL_MIDDLE, "PAIRS TESTED, OF ALL PAIRS", text);

    snprintf(text, sizeof text, "%.2f ms", (double)look->timings.tick_us / 1000.0);
    panel_heading(list, PANEL_RIGHT, "ONE TICK TAKES", text);

    if (game->pots_used == 0) {
        snprintf(text, sizeof text,
                 "Light a bear with {action}. Zoom with %s and %s. The edges pan.",
                 look->button_names[BUTTON_MORE], look->button_names[BUTTON_LESS]);
        look_draw_hint(list, look, text);
    } else if (game->bears_left > 0 && game->blast_count == 0 && !game->pot.is_down) {
        look_draw_hint(list, look,
                       "Pots never run out. Pause for a fresh crowd, or one of another size.");
    }
    cursor_draw(&game->cursor, look, list);
}
