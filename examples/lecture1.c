/* Lecture 1: selection in games. Teddy bears bounce off the walls, collide and explode.
 *
 * From the project's root, run `scripts/example 1`, or this line and then ./lecture1:
 *   cc -Wall examples/lecture1.c -o lecture1 $(pkg-config --cflags --libs SDL2_image SDL2_mixer)
 *
 * Click to start again. Positions are in pixels from the top left corner, so y grows downwards. */
#include <SDL.h>
#include <SDL_image.h>
#include <SDL_mixer.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    SDL_Rect box;       /* x, y, width and height */
    SDL_Point velocity; /* in pixels a tick */
    bool active;        /* an inactive bear does not move, collide or show */
} Bear;

typedef struct {
    SDL_Point center;
    int frame;      /* which picture of the strip is showing */
    int elapsed_ms; /* how long it has been showing */
    bool playing;
} Explosion;

static const Bear STARTING_BEARS[] = {
    {.box = {268, 168, 64, 64}, .velocity = {-5, 0}, .active = true},
    {.box = {468, 168, 64, 64}, .velocity = {5, 0}, .active = true},
};

/* An enum is C's way to give names to whole numbers. */
enum {
    WINDOW_WIDTH = 800,
    WINDOW_HEIGHT = 600,
    TICKS_PER_SECOND = 60,
    TICK_MS = 1000 / TICKS_PER_SECOND, /* 16: the lecture counts whole milliseconds */
    BEAR_COUNT = sizeof STARTING_BEARS / sizeof STARTING_BEARS[0],
    BEAR_PICTURE_SIZE = 192,
    STRIP_COLUMNS = 3, /* the explosion's sprite strip is one picture, 3 frames by 3 */
    STRIP_FRAMES = 9,
    FRAME_SIZE = 384,
    FRAME_MS = 50,
    EXPLOSION_SIZE = 128, /* in the window */
};

static Bear bears[BEAR_COUNT];
static Explosion explosions[BEAR_COUNT]; /* one for each bear, so that several can play at once */
static SDL_Renderer *renderer;
static SDL_Texture *bear_picture, *explosion_strip;
static Mix_Chunk *bounce_sound, *burst_sound;

/* ---- Load: once, before anything moves ---- */

/* Stops the program, saying why, if a step did not work. */
static void require(bool worked, const char *problem)
{
    if (!worked) {
        fprintf(stderr, "%s: %s\n", problem, SDL_GetError());
        exit(EXIT_FAILURE);
    }
}

static void load(void)
{
    SDL_SetHint("SDL_VIDEODRIVER", "x11,wayland,windows,cocoa"); /* never an unseen window */
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    require(SDL_Init(SDL_INIT_VIDEO) == 0, "There is no display");
    SDL_Window *window =
        SDL_CreateWindow("Lecture 1. Click to start again.", SDL_WINDOWPOS_CENTERED,
                         SDL_WINDOWPOS_CENTERED, WINDOW_WIDTH, WINDOW_HEIGHT, 0);
    renderer = SDL_CreateRenderer(window, -1, 0);
    require(renderer != NULL, "Cannot open a window");

    bear_picture = IMG_LoadTexture(renderer, "assets/images/bears/plain.png");
    explosion_strip = IMG_LoadTexture(renderer, "assets/images/effects/explosion.png");
    require(bear_picture != NULL && explosion_strip != NULL, "Run this from the project's root");

    /* With no sound device these fail, and the bears carry on in silence. */
    Mix_OpenAudio(44100, AUDIO_S16SYS, 2, 1024);
    bounce_sound = Mix_LoadWAV("assets/sounds/bounce.ogg");
    burst_sound = Mix_LoadWAV("assets/sounds/burst.ogg");
}

static void start(void)
{
    for (int i = 0; i < BEAR_COUNT; i++) {
        bears[i] = STARTING_BEARS[i];
        explosions[i].playing = false;
    }
}

/* ---- The loop: sixty updates a second, however fast or slow the computer is ---- */

/* Named here so that main can call them. Their bodies come after it. */
static void update(void);
static void draw(void);

/* A tick is one update. SDL_GetTicks64, despite its name, is the milliseconds since the start. */
static Uint64 ticks_due(void)
{
    return SDL_GetTicks64() * TICKS_PER_SECOND / 1000;
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv; /* unused, but on Windows SDL insists on them */
    load();
    start();
    Uint64 ticks_done = ticks_due();
    while (true) {
        SDL_Event event;
        while (SDL_PollEvent(&event)) {
            if (event.type == SDL_QUIT) {
                SDL_Quit();
                return EXIT_SUCCESS;
            }
            if (event.type == SDL_MOUSEBUTTONDOWN) {
                start();
            }
        }
        while (ticks_done < ticks_due()) {
            update();
            ticks_done++;
        }
        draw();
        while (ticks_done == ticks_due()) {
            SDL_Delay(1); /* rest until the next tick */
        }
    }
}

/* ---- Update: one tick. Every `if` here is the lecture's subject ---- */

/* A bear that has gone past a wall is put back against it, and turned round. */
static void bounce(Bear *bear)
{
    if (bear->box.x < 0) {
        bear->box.x = 0;
        bear->velocity.x *= -1;
        Mix_PlayChannel(-1, bounce_sound, 0); /* on any free channel, with no repeats */
    } else if (bear->box.x + bear->box.w > WINDOW_WIDTH) {
        bear->box.x = WINDOW_WIDTH - bear->box.w;
        bear->velocity.x *= -1;
        Mix_PlayChannel(-1, bounce_sound, 0);
    }
    if (bear->box.y < 0) {
        bear->box.y = 0;
        bear->velocity.y *= -1;
        Mix_PlayChannel(-1, bounce_sound, 0);
    } else if (bear->box.y + bear->box.h > WINDOW_HEIGHT) {
        bear->box.y = WINDOW_HEIGHT - bear->box.h;
        bear->velocity.y *= -1;
        Mix_PlayChannel(-1, bounce_sound, 0);
    }
}

/* Detection: both bears are active, and their boxes intersect.
 * Resolution: deactivate both, and play an explosion at the centre of the overlap. */
static void collide(Bear *a, Bear *b, Explosion *explosion)
{
    SDL_Rect overlap;
    if (a->active && b->active && SDL_IntersectRect(&a->box, &b->box, &overlap)) {
        a->active = false;
        b->active = false;
        const SDL_Point center = {overlap.x + overlap.w / 2, overlap.y + overlap.h / 2};
        *explosion = (Explosion){.center = center, .frame = 0, .elapsed_ms = 0, .playing = true};
        Mix_PlayChannel(-1, burst_sound, 0);
    }
}

/* When a frame has shown for long enough, advance to the next, or stop after the last. */
static void animate(Explosion *explosion)
{
    explosion->elapsed_ms += TICK_MS;
    if (explosion->elapsed_ms > FRAME_MS) {
        explosion->elapsed_ms = 0;
        if (explosion->frame < STRIP_FRAMES - 1) {
            explosion->frame++;
        } else {
            explosion->playing = false;
        }
    }
}

static void update(void)
{
    for (int i = 0; i < BEAR_COUNT; i++) {
        if (bears[i].active) {
            bears[i].box.x += bears[i].velocity.x;
            bears[i].box.y += bears[i].velocity.y;
            bounce(&bears[i]);
        }
        if (explosions[i].playing) {
            animate(&explosions[i]);
        }
    }
    /* Each pair once: every bear against those that come after it. */
    for (int i = 0; i < BEAR_COUNT; i++) {
        for (int j = i + 1; j < BEAR_COUNT; j++) {
            collide(&bears[i], &bears[j], &explosions[i]);
        }
    }
}

/* ---- Draw: show how things stand, and change nothing ---- */

/* A source rectangle picks one frame out of the strip. */
static void draw_explosion(Explosion explosion)
{
    const int column = explosion.frame % STRIP_COLUMNS;
    const int row = explosion.frame / STRIP_COLUMNS;
    const SDL_Rect source = {column * FRAME_SIZE, row * FRAME_SIZE, FRAME_SIZE, FRAME_SIZE};
    const SDL_Rect place = {explosion.center.x - EXPLOSION_SIZE / 2,
                            explosion.center.y - EXPLOSION_SIZE / 2, EXPLOSION_SIZE,
                            EXPLOSION_SIZE};
    SDL_RenderCopy(renderer, explosion_strip, &source, &place);
}

static void draw(void)
{
    SDL_SetRenderDrawColor(renderer, 100, 149, 237, 255); /* cornflower blue */
    SDL_RenderClear(renderer);
    /* The bear's picture is a strip too. Only its first face is used. */
    const SDL_Rect first_face = {0, 0, BEAR_PICTURE_SIZE, BEAR_PICTURE_SIZE};
    for (int i = 0; i < BEAR_COUNT; i++) {
        if (bears[i].active) {
            SDL_RenderCopy(renderer, bear_picture, &first_face, &bears[i].box);
        }
        if (explosions[i].playing) {
            draw_explosion(explosions[i]);
        }
    }
    SDL_RenderPresent(renderer);
}

/* Things to try:
 * 1. Add a third bear to STARTING_BEARS. Which two meet first?
 *        {.box = {50, 500, 64, 64}, .velocity = {1, -4}, .active = true},
 * 2. Set FRAME_MS to 500, and watch the nine frames go by.
 * 3. In collide, take out `a->active && b->active &&`. Why does the explosion never end?
 * 4. Start the second bear at y = 228. They explode without touching: what did touch? */
