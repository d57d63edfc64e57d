/* Sets text in type. */
#ifndef PLATFORM_FONTS_H
#define PLATFORM_FONTS_H

#include <SDL_ttf.h>

#include "core/problem.h"
#include "draw/draw_list.h"

typedef struct {
    TTF_Font *faces[FONT_COUNT];
} Fonts;

/* Close them even if this fails. */
bool fonts_open(Fonts *fonts, Problem *problem);
void fonts_close(Fonts *fonts);

/* A new surface, `scale` times the style's size, or NULL for text that has no width. */
SDL_Surface *fonts_render(const Fonts *fonts, const char *text, TextStyle style, float scale);

#endif
