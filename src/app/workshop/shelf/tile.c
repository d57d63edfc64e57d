#include "app/workshop/shelf/tile.h"

#include <stdio.h>
#include <string.h>

#include "app/screens/page.h"

enum {
    PREVIEW_INSET = 7,
    WORDS_INSET = 12,
    BADGE_HEIGHT = 24,
    BADGE_INSET = 5,
    STARS_WIDTH = 72,
};

static const float CORNER = 18.0f;
static const float LARGEST_TITLE = 26.0f;
static const float NARROWEST_LETTER = 0.4f; /* of the text's size, on average */

/* Text shrinks to fit, so more letters than this width can show are cut off. */
static void draw_words(Vec2 at, TextStyle style, const char *words, DrawList *list)
{
    char shown[TILE_TEXT_SIZE + sizeof "…"];
    size_t end = 0;
    for (int letters = 0; words[end] != '\0'; end++) {
        letters += !text_continues_a_character(words[end]);
        if ((float)letters * NARROWEST_LETTER * style.size > style.width) {
            break;
        }
    }
    memcpy(shown, words, end);
    text_copy(shown + end, sizeof shown - end, words[end] != '\0' ? "…" : "");
    draw_text(list, at, style, shown);
}

static void draw_badge(const Tile *tile, Box picture, DrawList *list)
{
    const TextStyle style = {.size = 16.0f, .color = COLOR_CREAM, .align = ALIGN_CENTER};
    const int width = draw_measure_text(list, style, tile->badge).x + 20;
    const Box badge = {box_right(picture) - width - BADGE_INSET,
                       box_bottom(picture) - BADGE_HEIGHT - BADGE_INSET, width, BADGE_HEIGHT};
    draw_box(list, badge, 12.0f, tile->is_trouble ? COLOR_BERRY : COLOR_MIDNIGHT);
    draw_text(list, box_center(badge), style, tile->badge);
}

/* On a pale ground of their own, the dark stars that are still to be earned show too. */
static void draw_level_stars(const Tile *tile, Box picture, DrawList *list)
{
    const Box ground = {box_right(picture) - STARS_WIDTH - BADGE_INSET,
                        box_bottom(picture) - BADGE_HEIGHT - BADGE_INSET, STARS_WIDTH,
                        BADGE_HEIGHT};
    draw_box(list, ground, 12.0f, COLOR_LAVENDER);
    page_draw_stars(list, box_center(ground), 21.0f, tile->stars);
}

static void draw_star_count(const Tile *tile, Box picture, DrawList *list)
{
    const TextStyle style = {.size = 16.0f, .color = COLOR_CREAM};
    char count[TILE_TEXT_SIZE];
    snprintf(count, sizeof count, "%d/%d", tile->stars, tile->most_stars);
    const int width = draw_measure_text(list, style, count).x + 40;
    const Box ground = {box_right(picture) - width - BADGE_INSET, picture.y + BADGE_INSET, width,
                        BADGE_HEIGHT};
    const float y = box_center(ground).y;
    draw_box(list, ground, 12.0f, COLOR_MIDNIGHT);
    page_draw_fitted(list, &PICTURE_STAR, 1, (Vec2){(float)ground.x + 16.0f, y}, 21.0f);
    draw_text(list, (Vec2){(float)ground.x + 30.0f, y}, style, count);
}

/* A pack, which always has a badge, counts its stars. A level shows its three. */
static void draw_marks(const Tile *tile, Box picture, DrawList *list)
{
    const bool has_badge = tile->badge[0] != '\0';
    if (has_badge) {
        draw_badge(tile, picture, list);
    }
    if (tile->most_stars > 0 && has_badge) {
        draw_star_count(tile, picture, list);
    } else if (tile->most_stars > 0) {
        draw_level_stars(tile, picture, list);
    }
}

void tile_draw(const Tile *tile, Box box, bool focused, DrawList *list)
{
    const Color cloth = focused ? COLOR_HONEY : COLOR_DUSK;
    const int width = box.w - 2 * PREVIEW_INSET;
    const Box picture = {box.x + PREVIEW_INSET, box.y + PREVIEW_INSET, width,
                         width * CANVAS_HEIGHT / CANVAS_WIDTH};
    if (focused) {
        draw_box(list, box_grown(box, 3), CORNER + 3.0f, COLOR_CREAM);
    }
    draw_box(list, box, CORNER, cloth);
    if (tile->is_developed) {
        preview_draw(&tile->preview, picture, cloth, list);
    } else {
        draw_box(list, picture, CORNER - PREVIEW_INSET, COLOR_NIGHT);
    }
    draw_marks(tile, picture, list);
    const float room = (float)(box_bottom(box) - box_bottom(picture));
    Vec2 at = {(float)(box.x + WORDS_INSET), (float)box_bottom(picture) + 0.3f * room};
    TextStyle style = {.size = min_float(0.38f * room, LARGEST_TITLE),
                       .color = focused ? COLOR_INK : COLOR_CREAM,
                       .width = (float)(box.w - 2 * WORDS_INSET)};
    draw_words(at, style, tile->title, list);
    at.y += 0.4f * room;
    style.size = max_float(0.72f * style.size, 15.0f);
    style.color = focused ? COLOR_INK : COLOR_MIST;
    draw_words(at, style, tile->note, list);
}
