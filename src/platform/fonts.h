/* Sets text in type. Text with a letter that its font lacks is set, whole, in one that has it. */
#ifndef PLATFORM_FONTS_H
#define PLATFORM_FONTS_H

#include <SDL_ttf.h>

#include "core/problem.h"
#include "draw/draw_list.h"

enum {
    FACE_FALLBACK = FONT_COUNT,
    FACE_COUNT,
};

typedef struct {
    TTF_Font *faces[FACE_COUNT];
    void *files[FACE_COUNT]; /* in memory, or every letter would be read from the disk again */
    const TTF_Font *last_face;
    int last_points;
} Fonts;

/* Close them even if this fails. */
bool fonts_open(Fonts *fonts, Problem *problem);
void fonts_close(Fonts *fonts);

/* Whether this text can be rendered yet. See asset_has_arrived. */
bool fonts_have_arrived(Fonts *fonts, int font, const char *text);

/* A new surface like those of copies.h, `scale` times the style's size. NULL if it has no width. */
SDL_Surface *fonts_render(Fonts *fonts, const char *text, TextStyle style, float scale);

/* The size of what that gives at a scale of 1. */
Point fonts_measure(Fonts *fonts, const char *text, TextStyle style);

/* For Host. */
bool fonts_can_draw(void *context, const char *text);

#endif
