#include "platform/fonts.h"

#include <string.h>
#include <utf8proc.h>

#include "platform/assets.h"
#include "platform/copies.h"
#include "platform/pixels.h"

static const float OUTLINE_SHARE = 0.085f; /* of the text's size */

/* A variable font, such as Quicksand[wght].ttf, holds several weights and may open at its lightest.
 * FreeType numbers them from 1, in the upper half of the index. */
static TTF_Font *open_bold(const void *file, int size)
{
    const int any_size = 20;
    for (long weight = 1;; weight++) {
        TTF_Font *const face =
            TTF_OpenFontIndexRW(SDL_RWFromConstMem(file, size), 1, any_size, weight << 16);
        if (face == NULL) {
            return TTF_OpenFontRW(SDL_RWFromConstMem(file, size), 1, any_size);
        }
        const char *const style = TTF_FontFaceStyleName(face);
        if (style != NULL && strcmp(style, "Bold") == 0) {
            return face;
        }
        TTF_CloseFont(face);
    }
}

/* Leaves the face NULL if it is still on its way to a browser. */
static bool open_face(Fonts *fonts, int face, Problem *problem)
{
    static const char *const names[FACE_COUNT] = {
        [FONT_ROUND] = "round", [FONT_MONO] = "mono", [FACE_FALLBACK] = "fallback"};
    if (fonts->faces[face] != NULL || !asset_has_arrived("fonts", names[face], "ttf")) {
        return true;
    }
    const Path path = asset_path("fonts/%s.ttf", names[face]);
    size_t size = 0;
    SDL_free(fonts->files[face]);
    fonts->files[face] = SDL_LoadFile(path.text, &size);
    fonts->faces[face] =
        fonts->files[face] != NULL ? open_bold(fonts->files[face], (int)size) : NULL;
    if (fonts->faces[face] == NULL) {
        return problem_set(problem, 0, "%s: %s", path.text, SDL_GetError());
    }
    TTF_SetFontHinting(fonts->faces[face], TTF_HINTING_LIGHT_SUBPIXEL);
    return true;
}

bool fonts_open(Fonts *fonts, Problem *problem)
{
    *fonts = (Fonts){0};
    if (TTF_Init() != 0) {
        return problem_set(problem, 0, "cannot draw text: %s", SDL_GetError());
    }
    for (int i = 0; i < FACE_COUNT; i++) {
        if (!open_face(fonts, i, problem)) {
            return false;
        }
    }
    return true;
}

void fonts_close(Fonts *fonts)
{
    for (int i = 0; i < FACE_COUNT; i++) {
        TTF_CloseFont(fonts->faces[i]);
        SDL_free(fonts->files[i]);
    }
    TTF_Quit();
}

static int letters_missing(TTF_Font *face, const char *text)
{
    int missing = 0;
    while (*text != '\0') {
        utf8proc_int32_t letter = 0;
        const utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &letter);
        missing += letter > '~' && !TTF_GlyphIsProvided32(face, (Uint32)letter);
        text += size > 0 ? size : 1;
    }
    return missing;
}

static bool has_face(Fonts *fonts, int face)
{
    Problem unused; /* the page has checked the file */
    return open_face(fonts, face, &unused) && fonts->faces[face] != NULL;
}

bool fonts_have_arrived(Fonts *fonts, int font, const char *text)
{
    if (!has_face(fonts, font)) {
        return false;
    }
    const bool needs_others = letters_missing(fonts->faces[font], text) > 0;
    for (int i = 0; needs_others && i < FACE_COUNT; i++) {
        if (!has_face(fonts, i)) {
            return false;
        }
    }
    return true;
}

static TTF_Font *face_for(const Fonts *fonts, int font, const char *text)
{
    TTF_Font *best = fonts->faces[font];
    int fewest = letters_missing(best, text);
    for (int i = FACE_FALLBACK; i >= 0 && fewest > 0; i--) {
        const int missing = letters_missing(fonts->faces[i], text);
        if (missing < fewest) {
            best = fonts->faces[i];
            fewest = missing;
        }
    }
    return best;
}

bool fonts_can_draw(void *context, const char *text)
{
    (void)context;
    Fonts fonts;
    Problem unused; /* the painter meets the same one, and reports it */
    const bool can = fonts_open(&fonts, &unused) && fonts_have_arrived(&fonts, FONT_ROUND, text) &&
                     letters_missing(face_for(&fonts, FONT_ROUND, text), text) == 0;
    fonts_close(&fonts);
    return can;
}

static SDL_Color to_sdl(Color color)
{
    return (SDL_Color){(Uint8)(color >> 24), (Uint8)(color >> 16), (Uint8)(color >> 8), 255};
}

/* Font sizes are whole points, so at a tenth of the usual 72 dpi they count in tenths. Setting
 * one makes the font forget its letters, even if it is the size that it had. */
static void set_size(Fonts *fonts, TTF_Font *face, float pixels)
{
    const int points = max_int(9, round_to_int(pixels * 9.0f));
    if (face != fonts->last_face || points != fonts->last_points) {
        TTF_SetFontSizeDPI(face, points, 8, 8);
        fonts->last_face = face;
        fonts->last_points = points;
    }
}

/* Before SDL2_ttf 2.20, the lines of a paragraph all start at its left. */
static void align_lines(TTF_Font *face, TextStyle style)
{
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
    static const int alignments[] = {TTF_WRAPPED_ALIGN_LEFT, TTF_WRAPPED_ALIGN_CENTER,
                                     TTF_WRAPPED_ALIGN_RIGHT};
    TTF_SetFontWrappedAlign(face, alignments[style.align]);
#else
    (void)face;
    (void)style;
#endif
}

static SDL_Surface *premultiplied(SDL_Surface *type)
{
    if (type != NULL) {
        copy_premultiply(type);
    }
    return type;
}

/* Frees `letters`, and returns them on top of a border of the given thickness. */
static SDL_Surface *with_outline(SDL_Surface *letters, SDL_Surface *border, int thickness)
{
    if (border == NULL) {
        return letters;
    }
    const int width = min_int(letters->w, border->w - thickness);
    for (int y = 0; y < min_int(letters->h, border->h - thickness); y++) {
        row_lay(row_of(border, y + thickness) + thickness, row_of(letters, y), width, WHOLE_SHARE);
    }
    SDL_FreeSurface(letters);
    return border;
}

SDL_Surface *fonts_render(Fonts *fonts, const char *text, TextStyle style, float scale)
{
    TTF_Font *const face = face_for(fonts, (int)style.font, text);
    const float max_width = style.width * scale;
    float size = style.size * scale;
    set_size(fonts, face, size);
    if (style.wraps) {
        align_lines(face, style);
        return premultiplied(
            TTF_RenderUTF8_Blended_Wrapped(face, text, to_sdl(style.color), (Uint32)max_width));
    }
    int width = 0;
    if (max_width > 0.0f && TTF_SizeUTF8(face, text, &width, NULL) == 0 &&
        (float)width > max_width) {
        size *= max_width / (float)width;
        set_size(fonts, face, size);
    }
    SDL_Surface *const letters =
        premultiplied(TTF_RenderUTF8_Blended(face, text, to_sdl(style.color)));
    if (letters == NULL || style.outline == 0) {
        return letters;
    }
    const int thickness = max_int(1, round_to_int(size * OUTLINE_SHARE));
    TTF_SetFontOutline(face, thickness);
    SDL_Surface *const border =
        premultiplied(TTF_RenderUTF8_Blended(face, text, to_sdl(style.outline)));
    TTF_SetFontOutline(face, 0);
    return with_outline(letters, border, thickness);
}

/* Plain text that fits has no need to be drawn. */
Point fonts_measure(Fonts *fonts, const char *text, TextStyle style)
{
    Point size = {0};
    if (!style.wraps && style.outline == 0) {
        TTF_Font *const face = face_for(fonts, (int)style.font, text);
        set_size(fonts, face, style.size);
        TTF_SizeUTF8(face, text, &size.x, &size.y);
    }
    if (size.x > 0 && (style.width == 0.0f || (float)size.x <= style.width)) {
        return size;
    }
    style.align = ALIGN_LEFT; /* a centred line would be padded to the style's width */
    SDL_Surface *const type = fonts_render(fonts, text, style, 1.0f);
    size = type != NULL ? (Point){type->w, type->h} : (Point){0};
    SDL_FreeSurface(type);
    return size;
}
