/* Linked with an unchanged example, these take the place of SDL's clock, input, drawing and sound.
 *
 * Input comes from the trace on stdin, and what the example does goes to stdout as another. The
 * clock moves only when the example rests, and by SPY_FRAME_MS when it shows a frame. */
#include <SDL.h>
#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>

#include "mixer_calls.h"
#include "trace.h"

enum {
    TICKS_PER_SECOND = 60,
    MAX_LOOKS_WITHOUT_REST = 1000,
    NAME_SIZE = 64,
};

struct SDL_Texture {
    char name[NAME_SIZE];
    int width, height;
    uint32_t tint;
};

static Uint64 now_ms;
static int looks_without_rest;
static int ticks_read;
static TraceInput input;
static SDL_Point pointer;
static bool space_is_new;
static Uint8 keys[SDL_NUM_SCANCODES];
static uint32_t draw_color;

/* ---- The clock ---- */

Uint64 SDL_GetTicks64(void)
{
    if (++looks_without_rest > MAX_LOOKS_WITHOUT_REST) {
        fputs("The example keeps a core spinning.\n", stderr);
        exit(EXIT_FAILURE);
    }
    return now_ms;
}

void SDL_Delay(Uint32 ms)
{
    now_ms += ms;
    looks_without_rest = ms > 0 ? 0 : looks_without_rest;
}

void SDL_RenderPresent(SDL_Renderer *renderer)
{
    (void)renderer;
    const char *const frame_ms = getenv("SPY_FRAME_MS");
    SDL_Delay(frame_ms == NULL ? 0 : (Uint32)strtoul(frame_ms, NULL, 10));
}

/* ---- Input ---- */

static bool read_due_ticks(void)
{
    while ((Uint64)ticks_read <= now_ms * TICKS_PER_SECOND / 1000) {
        if (!trace_read_tick(&input)) {
            return false;
        }
        trace_tick(ticks_read++, input);
        space_is_new = input.space && !keys[SDL_SCANCODE_SPACE];
        keys[SDL_SCANCODE_SPACE] = input.space;
        keys[SDL_SCANCODE_LEFT] = input.across < 0;
        keys[SDL_SCANCODE_RIGHT] = input.across > 0;
        keys[SDL_SCANCODE_UP] = input.down < 0;
        keys[SDL_SCANCODE_DOWN] = input.down > 0;
    }
    return true;
}

int SDL_PollEvent(SDL_Event *event)
{
    if (!read_due_ticks()) {
        *event = (SDL_Event){.type = SDL_QUIT};
    } else if (pointer.x != input.pointer_x || pointer.y != input.pointer_y) {
        pointer = (SDL_Point){input.pointer_x, input.pointer_y};
        event->motion = (SDL_MouseMotionEvent){SDL_MOUSEMOTION, .x = pointer.x, .y = pointer.y};
    } else if (input.click) {
        input.click = false;
        event->button = (SDL_MouseButtonEvent){SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT,
                                               .x = pointer.x, .y = pointer.y};
    } else if (space_is_new) {
        space_is_new = false;
        event->key =
            (SDL_KeyboardEvent){SDL_KEYDOWN, .keysym = {SDL_SCANCODE_SPACE, .sym = SDLK_SPACE}};
    } else {
        return 0;
    }
    return 1;
}

const Uint8 *SDL_GetKeyboardState(int *numkeys)
{
    if (numkeys != NULL) {
        *numkeys = SDL_NUM_SCANCODES;
    }
    return keys;
}

/* ---- Sound ---- */

Mix_Chunk *Mix_LoadWAV(const char *file)
{
    SDL_RWops *const stream = SDL_RWFromFile(file, "rb");
    if (stream == NULL) {
        return NULL;
    }
    SDL_RWclose(stream);
    Mix_Chunk *const sound = SDL_calloc(1, sizeof *sound);
    sound->abuf = SDL_calloc(1, NAME_SIZE); /* it holds its name, and no samples */
    sscanf(file, "assets/sounds/%63[^.]", (char *)sound->abuf);
    return sound;
}

int Mix_PlayChannel(int channel, Mix_Chunk *chunk, int loops)
{
    trace_sound(chunk == NULL || loops != 0 ? "missing or looping" : (const char *)chunk->abuf);
    return channel;
}

/* ---- Drawing ---- */

static uint32_t rgb(Uint8 red, Uint8 green, Uint8 blue)
{
    return (uint32_t)red << 16 | (uint32_t)green << 8 | blue;
}

static TraceRect traced(const SDL_Rect *rect)
{
    return (TraceRect){(float)rect->x, (float)rect->y, (float)rect->w, (float)rect->h};
}

SDL_Texture *IMG_LoadTexture(SDL_Renderer *renderer, const char *file)
{
    (void)renderer;
    SDL_Surface *const picture = IMG_Load(file);
    if (picture == NULL) {
        return NULL;
    }
    SDL_Texture *const texture = SDL_calloc(1, sizeof *texture);
    *texture = (SDL_Texture){.width = picture->w, .height = picture->h, .tint = TRACE_NO_TINT};
    sscanf(file, "assets/images/%63[^.]", texture->name);
    SDL_FreeSurface(picture);
    return texture;
}

void SDL_SetWindowTitle(SDL_Window *window, const char *title)
{
    (void)window;
    trace_title(title);
}

int SDL_SetRenderDrawColor(SDL_Renderer *renderer, Uint8 r, Uint8 g, Uint8 b, Uint8 a)
{
    (void)renderer;
    (void)a;
    draw_color = rgb(r, g, b);
    return 0;
}

int SDL_SetTextureColorMod(SDL_Texture *texture, Uint8 r, Uint8 g, Uint8 b)
{
    texture->tint = rgb(r, g, b);
    return 0;
}

int SDL_RenderClear(SDL_Renderer *renderer)
{
    SDL_Rect view;
    SDL_RenderGetViewport(renderer, &view);
    trace_clear(view.w, view.h, draw_color);
    return 0;
}

int SDL_RenderFillRect(SDL_Renderer *renderer, const SDL_Rect *rect)
{
    (void)renderer;
    trace_fill(traced(rect), draw_color);
    return 0;
}

static void copy(const SDL_Texture *texture, const SDL_Rect *source, TraceRect place)
{
    const TraceRect whole = {0, 0, (float)texture->width, (float)texture->height};
    const TraceRect part = source == NULL ? whole : traced(source);
    const TraceFrame frame = {part.x / part.w, part.y / part.h, whole.w / part.w, whole.h / part.h};
    trace_picture(texture->name, frame, place, texture->tint);
}

int SDL_RenderCopy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *srcrect,
                   const SDL_Rect *dstrect)
{
    (void)renderer;
    copy(texture, srcrect, traced(dstrect));
    return 0;
}

int SDL_RenderCopyF(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *srcrect,
                    const SDL_FRect *dstrect)
{
    (void)renderer;
    copy(texture, srcrect, (TraceRect){dstrect->x, dstrect->y, dstrect->w, dstrect->h});
    return 0;
}
