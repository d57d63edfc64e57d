/* A frame, as a list of things to draw from back to front.
 *
 * Games and menus fill the list; `platform` turns it into pixels. So drawing code needs no
 * SDL, and a test can read what a screen shows. Sizes are in the pixels of a 1280x720
 * canvas, whatever the size of the window. */
#ifndef DRAW_DRAW_LIST_H
#define DRAW_DRAW_LIST_H

#include "collide/mask.h"
#include "core/text.h"
#include "draw/color.h"
#include "draw/picture.h"
#include "draw/view.h"

typedef struct {
    const Picture *picture;
    int frame;
    Vec2 center;
    Vec2 size;     /* zero for the picture's own size */
    float degrees; /* turned clockwise about its centre */
    Color tint;    /* multiplies its colours and opacity; 0 leaves them as they are */
    bool flipped;  /* left to right */
} Image;

typedef enum {
    FONT_ROUND,
    FONT_MONO,
    FONT_COUNT
} Font;

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTER,
    ALIGN_RIGHT
} Align;

typedef struct {
    float size;
    Color color;
    Color outline; /* 0 for none */
    Font font;
    Align align;
    float width; /* if not 0, wider text shrinks to fit */
    bool wraps;  /* ... or breaks into lines instead, as it then does at each \n */
} TextStyle;

/* Only the font knows how much room text takes, so `platform` lends each list one of these. */
typedef struct {
    void *context; /* handed to the function */
    Point (*measure)(void *context, TextStyle style, const char *text);
} Ruler;

typedef enum {
    DRAW_BACKDROP,
    DRAW_IMAGE,
    DRAW_BOX, /* a circle is a box that is all corners */
    DRAW_ARC,
    DRAW_LINE,
    DRAW_TEXT,
    DRAW_MASK,
    DRAW_DOTS,
} DrawKind;

typedef struct {
    Vec2 center;
    Vec2 reach;      /* from the centre to the far corner of a box, or the end of a line */
    float radius;    /* of an arc, or of a box's corners */
    float thickness; /* of the stroke; 0 fills a box */
    float share;     /* of a whole turn that an arc covers */
} Shape;

typedef struct {
    Vec2 position;
    TextStyle style;
    size_t start; /* in the list's `words` */
} Label;

typedef struct {
    Mask mask;
    Vec2 center, size;
    const Picture *pattern;
} Cutout;

typedef struct {
    size_t start, count; /* in the list's `dots` */
    float size;
} Dots;

typedef struct {
    DrawKind kind;
    Color color;
    Box clip;
    union {
        Image image;
        Shape shape;
        Label label;
        Cutout cutout;
        Dots dots;
    };
} DrawItem;

/* Starts as {0}, then draw_list_clear. */
typedef struct {
    DrawItem *items;
    size_t count, capacity;
    TextBuffer words;
    Vec2 *dots;
    size_t dot_count, dot_capacity;
    View view;     /* moves, scales and clips what is added next */
    float opacity; /* fades what is added next */
    Color shade;   /* multiplies its colours, which costs less than a veil over them */
    Ruler ruler;   /* outlasts clearing. A list that is never shown can do without */

    bool has_introduction; /* its card is at the top left, so other news must wait */
} DrawList;

static inline bool draw_item_is_image(const DrawItem *item)
{
    return item->kind == DRAW_BACKDROP || item->kind == DRAW_IMAGE;
}

/* The one that the list starts with, or NULL. */
static inline const Picture *draw_list_backdrop(const DrawList *list)
{
    const bool has_one = list->count > 0 && list->items[0].kind == DRAW_BACKDROP;
    return has_one ? list->items[0].image.picture : NULL;
}

void draw_list_clear(DrawList *list);
void draw_list_free(DrawList *list);
const char *draw_list_text(const DrawList *list, const DrawItem *item);

/* Shows all that is in the list so far through `view`, as a picture within the canvas. */
void draw_list_fit(DrawList *list, View view);
void draw_list_fit_from(DrawList *list, size_t first, View view); /* ... from this item on */

/* Keeps what is drawn next within a box of the game. Returns the view's clip, to put back. */
Box draw_list_clip_to(DrawList *list, Box box);

/* An opaque picture over the whole canvas, whatever the view. */
void draw_backdrop(DrawList *list, const Picture *picture);
void draw_image(DrawList *list, Image image);

void draw_box(DrawList *list, Box box, float corner_radius, Color color);
/* Strokes lie just inside a box or a circle, so they never make it look larger than it is. */
void draw_box_outline(DrawList *list, Box box, float corner_radius, float thickness, Color color);
void draw_disc(DrawList *list, Vec2 center, float radius, Color color);
void draw_ring(DrawList *list, Vec2 center, float radius, float thickness, Color color);
/* `share` of a ring, clockwise from the top. */
void draw_arc(DrawList *list, Vec2 center, float radius, float thickness, float share, Color color);
void draw_line(DrawList *list, Vec2 from, Vec2 to, float thickness, Color color);
void draw_arrow(DrawList *list, Vec2 from, Vec2 to, float thickness, Color color);

/* `position` is level with the middle of the text, however many lines it has. */
void draw_text(DrawList *list, Vec2 position, TextStyle style, const char *text);
FORMATS_LIKE_PRINTF(4)
void draw_textf(DrawList *list, Vec2 position, TextStyle style, const char *format, ...);

/* The width and height that draw_text would cover, once shrunk or wrapped to the style's width.
 * Text that takes several lines may be given the whole of that width. */
Point draw_measure_text(const DrawList *list, TextStyle style, const char *text);

/* A mask's solid pixels, stretched over `box`: plain, or cut out of a repeating `pattern` if
 * that is not NULL. The mask's rows must last until the frame has been shown. */
void draw_mask(DrawList *list, const Mask *mask, Box box, const Picture *pattern, Color color);

/* Small squares of one size and colour, for a crowd too far away to have faces. Start a batch
 * with draw_dots, and add to it before drawing anything else. */
void draw_dots(DrawList *list, float size, Color color);
void draw_dot(DrawList *list, Vec2 center);

#endif
