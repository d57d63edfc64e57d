#include "app/screens/map_stop.h"

#include "app/screens/page.h"

static const Picture LOCK = {"ui/lock", 1, 1, 44, 44};
static const float WIDE_FACE_SCALE = 0.75f;

enum {
    PATH_MARGIN = 40,
    PATH_STITCHES = 6,
    CROWDED_STOPS = 11,
    SPECIAL_DROP = 42, /* a boss and a bonus level lie at one height */
    BOSS_GROWTH = 12,  /* on every side */
    BONUS_GAP = 14,
};

typedef struct {
    int size;
    int drop, swing; /* from the top of the card, and further for every other stop */
    int squeeze;     /* taken from each pitch, */
    int special_gap; /* ... to make this room before the boss */
} Spacing;

static const Spacing ROOMY = {.size = 72, .drop = 34, .swing = 30};
static const Spacing CROWDED = {
    .size = 62, .drop = 28, .swing = 46, .squeeze = 2, .special_gap = 20};

Box map_stop_box(Box card, const Chapter *chapter, int stop)
{
    const Spacing spacing = chapter_stop_count(chapter) >= CROWDED_STOPS ? CROWDED : ROOMY;
    const int pitch = (card.w - 2 * PATH_MARGIN) / chapter_stop_count(chapter) - spacing.squeeze;
    const int level = chapter_level_at(chapter, stop);
    const bool is_special = level == chapter->boss || level == chapter->bonus;
    const int size = is_special ? ROOMY.size : spacing.size;
    const int x = card.x + PATH_MARGIN + pitch * stop + (pitch - size) / 2;
    if (!is_special) {
        return (Box){x, card.y + spacing.drop + stop % 2 * spacing.swing, size, size};
    }
    const int gap = spacing.special_gap + (level == chapter->bonus ? BONUS_GAP : 0);
    const Box box = {x + gap, card.y + SPECIAL_DROP, size, size};
    return level == chapter->boss ? box_grown(box, BOSS_GROWTH) : box;
}

void map_stop_draw_path(const MenuItem *from, const MenuItem *to, DrawList *list)
{
    const Vec2 start = box_center(from->box);
    const Vec2 end = box_center(to->box);
    const Color color = to->choose != NULL ? COLOR_CREAM : COLOR_DUSK;
    for (int stitch = 0; stitch < PATH_STITCHES; stitch++) {
        draw_line(list, vec2_lerp(start, end, ((float)stitch + 0.25f) / PATH_STITCHES),
                  vec2_lerp(start, end, ((float)stitch + 0.75f) / PATH_STITCHES), 4.0f, color);
    }
}

static void draw_cushion(Box box, Color resting, bool focused, DrawList *list)
{
    const Vec2 center = box_center(box);
    const float radius = (float)box.w / 2.0f + (focused ? 3.0f : 0.0f);
    draw_disc(list, (Vec2){center.x, center.y + 4.0f}, radius + 2.0f, COLOR_MIDNIGHT);
    draw_disc(list, center, radius, focused ? COLOR_HONEY : resting);
    draw_ring(list, center, radius - 6.0f, 2.0f, color_faded(COLOR_INK, 0.3f));
    if (focused) {
        draw_ring(list, center, radius + 4.0f, 4.0f, COLOR_CREAM);
    }
}

/* One that is not yet reached is only a shadow. A wide one reaches past its cushion. */
static void draw_face(const Picture *picture, Vec2 center, bool is_open, DrawList *list)
{
    const float shape = (float)picture->width / (float)picture->height;
    const float stretch = max_float(WIDE_FACE_SCALE * shape, 1.0f);
    list->shade = is_open ? COLOR_WHITE : COLOR_NIGHT;
    page_draw_fitted(list, picture, 0, center, stretch * (float)(ROOMY.size + 2 * BOSS_GROWTH));
    list->shade = COLOR_WHITE;
}

/* A seam parts it from the path. */
static void draw_bonus(const Chapter *chapter, Box box, bool is_open, DrawList *list)
{
    const Vec2 center = box_center(box);
    const float seam_x = (float)box.x - 21.0f;
    draw_line(list, (Vec2){seam_x, center.y - 44.0f}, (Vec2){seam_x, center.y + 80.0f}, 2.0f,
              COLOR_DUSK);
    if (is_open) {
        page_draw_fitted(list, &PICTURE_STAR, 1, center, 62.0f);
    }
    const TextStyle style = {.size = 18.0f, .color = COLOR_MINT, .align = ALIGN_CENTER};
    draw_text(list, (Vec2){center.x, center.y + 78.0f}, style, "Bonus");
    if (!is_open) {
        draw_textf(list, (Vec2){center.x, center.y + 55.0f},
                   (TextStyle){.size = 20.0f, .color = COLOR_HONEY, .align = ALIGN_CENTER},
                   "%d stars", chapter->bonus_stars);
    }
}

void map_stop_draw(const Chapter *chapter, const MenuItem *item, int stars, bool focused,
                   DrawList *list)
{
    const Vec2 center = box_center(item->box);
    const bool is_open = item->choose != NULL;
    if (item->value == chapter->boss) {
        draw_cushion(item->box, is_open ? COLOR_BERRY : COLOR_DUSK, focused, list);
        draw_face(chapter->boss_picture, center, is_open, list);
    } else if (item->value == chapter->bonus) {
        draw_cushion(item->box, is_open ? COLOR_MINT : COLOR_DUSK, focused, list);
        draw_bonus(chapter, item->box, is_open, list);
    } else if (chapter->faces != NULL) {
        draw_cushion(item->box, is_open ? COLOR_SKY : COLOR_DUSK, focused, list);
        draw_face(&chapter->faces[item->value - chapter->first], center, is_open, list);
    } else {
        draw_cushion(item->box, is_open ? COLOR_SKY : COLOR_DUSK, focused, list);
        draw_text(list, (Vec2){center.x, center.y - 1.0f},
                  (TextStyle){.size = 32.0f, .color = COLOR_INK, .align = ALIGN_CENTER},
                  is_open ? item->label : "");
    }
    if (is_open) {
        page_draw_stars(list, (Vec2){center.x, (float)box_bottom(item->box) + 16.0f},
                        item->box.w < ROOMY.size ? 24.0f : 28.0f, stars);
    } else {
        draw_image(list, (Image){&LOCK, .center = center});
    }
}
