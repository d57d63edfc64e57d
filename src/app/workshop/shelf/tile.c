#include "app/workshop/shelf/tile.h"

#include <string.h>

#include "app/screens/page.h"

enum {
    PREVIEW_INSET = 7,
    WORDS_INSET = 12,
    BADGE_HEIGHT = 24,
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
    const Box badge = {box_right(picture) - width - 5, box_bottom(picture) - BADGE_HEIGHT - 5,
                       width, BADGE_HEIGHT};
    draw_box(list, badge, 12.0f, tile->is_trouble ? COLOR_BERRY : COLOR_MIDNIGHT);
    draw_text(list, box_center(badge), style, tile->badge);
}

/* A level shows its three stars, and a pack counts them. */
static void draw_stars(const Tile *tile, Vec2 right, TextStyle style, DrawList *list)
{
    if (tile->most_stars == MAX_STARS) {
        page_draw_stars(list, (Vec2){right.x - 31.0f, right.y}, 23.0f, tile->stars);
        return;
    }
    style.align = ALIGN_RIGHT;
    style.width = STARS_WIDTH - 16.0f;
    page_draw_fitted(list, &PICTURE_STAR, 1, (Vec2){right.x - 9.0f, right.y}, 23.0f);
    draw_textf(list, (Vec2){right.x - 23.0f, right.y}, style, "%d/%d", tile->stars,
               tile->most_stars);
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
    if (tile->badge[0] != '\0') {
        draw_badge(tile, picture, list);
    }
    const float room = (float)(box_bottom(box) - box_bottom(picture));
    Vec2 at = {(float)(box.x + WORDS_INSET), (float)box_bottom(picture) + 0.3f * room};
    TextStyle style = {.size = min_float(0.38f * room, LARGEST_TITLE),
                       .color = focused ? COLOR_INK : COLOR_CREAM,
                       .width = (float)(box.w - 2 * WORDS_INSET)};
    draw_words(at, style, tile->title, list);
    at.y += 0.4f * room;
    style.size = max_float(0.72f * style.size, 15.0f);
    style.color = focused ? COLOR_INK : COLOR_MIST;
    if (tile->most_stars > 0) {
        draw_stars(tile, (Vec2){at.x + style.width, at.y}, style, list);
        style.width -= STARS_WIDTH + 10.0f;
    }
    draw_words(at, style, tile->note, list);
}
