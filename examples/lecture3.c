/* Lecture 3: positioning a ball after a collision. It stops, and is nudged into place.
 *
 * From the project's root, run `scripts/example 3`, or this line and then ./lecture3:
 *   cc -Wall examples/lecture3.c -o lecture3 $(pkg-config --cflags --libs SDL2_image SDL2_mixer)
 *
 * Move the mouse to slide the launcher, and click to shoot. On the board, y grows downwards. */
#include <SDL.h>
#include <SDL_image.h>
#include <SDL_mixer.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    WINDOW_WIDTH = 800,
    WINDOW_HEIGHT = 600,
    BOARD_WIDTH = 400, /* the board is magnified to fill the window */
    BOARD_HEIGHT = 300,
    TICKS_PER_SECOND = 60,
    RADIUS = 20,
    NUDGE_RADIUS = 19,
    SPEED = 7, /* in pixels a tick */
    LAUNCHER_Y = 272,
    RELOAD_TICKS = 20,
    MAX_BALLS = 100,
    NO_BALL = -1,
    BALL_PICTURE_SIZE = 144,
    YELLOW_FRAME = 2, /* of the strip of balls */
    GREEN_FRAME = 3,
};

typedef enum {
    LOADED,
    FLYING,
    SETTLING,
    RESTING
} Phase;

static const char *const STARTING_ROWS[] = {"oooooooooo", "oo.ooo.oo"};

static SDL_FPoint balls[MAX_BALLS]; /* the centres of the resting balls */
static int ball_count;
static SDL_FPoint shot; /* the centre of the launched ball */
static Phase phase;
static int hit; /* which of `balls` stopped the shot, or NO_BALL */
static int rested_ticks;
static int launcher_x = 190;
static SDL_Renderer *renderer;
static SDL_Texture *ball_strip;
static Mix_Chunk *hit_sound, *rest_sound;

/* ---- Load: once, before anything moves ---- */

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
    SDL_Window *window = SDL_CreateWindow("Lecture 3. Click to shoot.", SDL_WINDOWPOS_CENTERED,
                                          SDL_WINDOWPOS_CENTERED, WINDOW_WIDTH, WINDOW_HEIGHT, 0);
    renderer = SDL_CreateRenderer(window, -1, 0);
    require(renderer != NULL, "Cannot open a window");
    SDL_RenderSetLogicalSize(renderer, BOARD_WIDTH, BOARD_HEIGHT);

    ball_strip = IMG_LoadTexture(renderer, "assets/images/bubbles/bubble.png");
    require(ball_strip != NULL, "Run this from the project's root");

    /* With no sound device these fail, and the balls carry on in silence. */
    Mix_OpenAudio(44100, AUDIO_S16SYS, 2, 1024);
    hit_sound = Mix_LoadWAV("assets/sounds/bounce.ogg");
    rest_sound = Mix_LoadWAV("assets/sounds/chime.ogg");
}

/* Every other row is set in by half a ball, so rows nest 0.866 of a ball apart. */
static void start(void)
{
    const int row_count = sizeof STARTING_ROWS / sizeof STARTING_ROWS[0];
    ball_count = 0;
    for (int row = 0; row < row_count; row++) {
        for (int column = 0; STARTING_ROWS[row][column] != '\0'; column++) {
            if (STARTING_ROWS[row][column] == 'o') {
                const float across = (row % 2 == 0 ? 0.5f : 1.0f) + (float)column;
                const float down = 0.5f + 0.8660254f * (float)row;
                balls[ball_count++] = (SDL_FPoint){across * 2 * RADIUS, down * 2 * RADIUS};
            }
        }
    }
}

/* Holds the shot in the launcher, clear of the walls. */
static void load_shot(void)
{
    shot = (SDL_FPoint){(float)launcher_x, LAUNCHER_Y};
    if (shot.x < RADIUS) {
        shot.x = RADIUS;
    } else if (shot.x > BOARD_WIDTH - RADIUS) {
        shot.x = BOARD_WIDTH - RADIUS;
    }
}

/* ---- The loop: sixty updates a second, however fast or slow the computer is ---- */

static void update(void);
static void draw(void);

static Uint64 ticks_due(void)
{
    return SDL_GetTicks64() * TICKS_PER_SECOND / 1000;
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv; /* unused, but on Windows SDL insists on them */
    load();
    start();
    load_shot();
    Uint64 ticks_done = ticks_due();
    while (true) {
        SDL_Event event;
        while (SDL_PollEvent(&event)) {
            if (event.type == SDL_QUIT) {
                SDL_Quit();
                return EXIT_SUCCESS;
            }
            if (event.type == SDL_MOUSEMOTION) {
                launcher_x = event.motion.x;
            } else if (event.type == SDL_MOUSEBUTTONDOWN && phase == LOADED) {
                load_shot();
                phase = FLYING;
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

/* ---- Update: one tick. The lecture does this in draw, so more frames make a faster ball ---- */

/* Two spheres meet when their centres are no further apart than their radii added together. */
static bool spheres_meet(SDL_FPoint a, float radius_a, SDL_FPoint b, float radius_b)
{
    const float across = a.x - b.x;
    const float down = a.y - b.y;
    const float reach = radius_a + radius_b;
    return across * across + down * down <= reach * reach;
}

/* "First" means first in the array, which need not be the nearest. */
static int first_hit(void)
{
    for (int i = 0; i < ball_count; i++) {
        if (balls[i].y < LAUNCHER_Y && spheres_meet(shot, RADIUS, balls[i], RADIUS)) {
            return i;
        }
    }
    return NO_BALL;
}

static void fly(void)
{
    shot.y -= SPEED;
    hit = first_hit();
    if (hit != NO_BALL || shot.y <= RADIUS) {
        shot.y = shot.y < RADIUS ? RADIUS : shot.y; /* no higher than the ceiling */
        phase = SETTLING;
        Mix_PlayChannel(-1, hit_sound, 0);
    }
}

/* Nudges the shot one pixel, while a slightly smaller sphere still meets the ball that it hit. */
static void settle(void)
{
    if (hit == NO_BALL || !spheres_meet(shot, NUDGE_RADIUS, balls[hit], RADIUS)) {
        phase = RESTING;
        rested_ticks = 0;
        Mix_PlayChannel(-1, rest_sound, 0);
    } else if (shot.y < balls[hit].y + NUDGE_RADIUS && shot.x != balls[hit].x) {
        shot.x += shot.x < balls[hit].x ? -1.0f : 1.0f; /* sideways, away from the other */
    } else {
        shot.y += 1;
    }
}

static void update(void)
{
    if (phase == LOADED) {
        load_shot();
    } else if (phase == FLYING) {
        fly();
    } else if (phase == SETTLING) {
        settle();
    } else if (++rested_ticks == RELOAD_TICKS) {
        balls[ball_count++] = shot;
        if (shot.y >= LAUNCHER_Y || ball_count == MAX_BALLS) {
            start(); /* there is no room for another */
        }
        load_shot();
        phase = LOADED;
    }
}

/* ---- Draw: show how things stand, and change nothing ---- */

static void draw_ball(SDL_FPoint center, int frame)
{
    const SDL_Rect source = {frame * BALL_PICTURE_SIZE, 0, BALL_PICTURE_SIZE, BALL_PICTURE_SIZE};
    const SDL_FRect place = {center.x - RADIUS, center.y - RADIUS, 2 * RADIUS, 2 * RADIUS};
    SDL_RenderCopyF(renderer, ball_strip, &source, &place);
}

static void draw(void)
{
    SDL_SetRenderDrawColor(renderer, 100, 149, 237, 255); /* cornflower blue */
    SDL_RenderClear(renderer);
    for (int i = 0; i < ball_count; i++) {
        draw_ball(balls[i], GREEN_FRAME);
    }
    draw_ball(shot, YELLOW_FRAME);
    SDL_RenderPresent(renderer);
}

/* Things to try:
 * 1. Set SPEED to 50. Shots land deep. Why can the nudge push one out of a ball and into another?
 * 2. Set SPEED to 120. How does a shot get past the second row?
 * 3. Put SPEED back, and set NUDGE_RADIUS to 30. Why do the balls now hang in the air? */
