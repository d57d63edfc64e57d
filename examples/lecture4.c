/* Lecture 4: shield collision in a text Space Invaders. One function looks, another acts.
 *
 * From the project's root, run `scripts/example 4`, or this line and then ./lecture4:
 *   cc -Wall examples/lecture4.c -o lecture4 $(pkg-config --cflags --libs SDL2_image SDL2_mixer)
 *
 * Aim with the mouse, and click to fire. As on a text screen, a position is a column and a row. */
#include <SDL.h>
#include <SDL_image.h>
#include <SDL_mixer.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    COLUMNS = 32,
    ROWS = 24,
    CELL_SIZE = 25, /* in pixels, which only drawing knows about */
    WINDOW_WIDTH = COLUMNS * CELL_SIZE,
    WINDOW_HEIGHT = ROWS * CELL_SIZE,
    TICKS_PER_SECOND = 60,
    SHIELD_COUNT = 3,
    SHIELD_WIDTH = 8,
    SHIELD_HEIGHT = 5,
    SHIELD_ROW = 8,
    PLAYER_ROW = 22,
    MISSILE_SPEED = 1,   /* in cells a move */
    TICKS_PER_MOVE = 10, /* slow enough to watch it enter each cell */
    NOT_IN_PLAY = -1,
    BEAR_PICTURE_SIZE = 192,
    STUDS_ACROSS = 6, /* the picture of bricks is 6 studs by 6, and a cell shows one */
    STUD_SIZE = 24,
};

/* A shield is a position and a grid of characters. */
typedef struct {
    SDL_Point position;
    char cells[SHIELD_HEIGHT][SHIELD_WIDTH + 1];
} Shield;

/* clang-format off */
static const char SHIELD_SHAPE[SHIELD_HEIGHT][SHIELD_WIDTH + 1] = {
    "# #  # #",
    "########",
    "########",
    "###/\\###",
    "###  ###",
};
/* clang-format on */

static Shield shields[SHIELD_COUNT];
static SDL_Point missile; /* a point, unless its y is NOT_IN_PLAY */
static int waited_ticks;  /* since the missile last moved */
static int player_column;
static SDL_Renderer *renderer;
static SDL_Texture *bear_picture, *cork_picture, *bricks_picture;
static Mix_Chunk *shoot_sound, *brick_sound;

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
    SDL_Window *window = SDL_CreateWindow("Lecture 4", SDL_WINDOWPOS_CENTERED,
                                          SDL_WINDOWPOS_CENTERED, WINDOW_WIDTH, WINDOW_HEIGHT, 0);
    renderer = SDL_CreateRenderer(window, -1, 0);
    require(renderer != NULL, "Cannot open a window");

    bear_picture = IMG_LoadTexture(renderer, "assets/images/bears/plain.png");
    cork_picture = IMG_LoadTexture(renderer, "assets/images/invaders/cork.png");
    bricks_picture = IMG_LoadTexture(renderer, "assets/images/invaders/bricks.png");
    require(bear_picture && cork_picture && bricks_picture, "Run this from the project's root");

    /* With no sound device these fail, and the game carries on in silence. */
    Mix_OpenAudio(44100, AUDIO_S16SYS, 2, 1024);
    shoot_sound = Mix_LoadWAV("assets/sounds/shoot.ogg");
    brick_sound = Mix_LoadWAV("assets/sounds/brick.ogg");
}

static void start(void)
{
    for (int i = 0; i < SHIELD_COUNT; i++) {
        shields[i].position = (SDL_Point){2 + i * (SHIELD_WIDTH + 2), SHIELD_ROW};
        memcpy(shields[i].cells, SHIELD_SHAPE, sizeof SHIELD_SHAPE);
    }
    missile.y = NOT_IN_PLAY;
    player_column = 13;
}

/* ---- The loop: sixty updates a second, however fast or slow the computer is ---- */

static void fire(void);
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
    Uint64 ticks_done = ticks_due();
    while (true) {
        SDL_Event event;
        while (SDL_PollEvent(&event)) {
            if (event.type == SDL_QUIT) {
                SDL_Quit();
                return EXIT_SUCCESS;
            }
            if (event.type == SDL_MOUSEMOTION) {
                player_column = event.motion.x / CELL_SIZE;
            }
            if (event.type == SDL_MOUSEBUTTONDOWN && missile.y == NOT_IN_PLAY) {
                fire();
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

/* ---- Update: one tick ---- */

static void fire(void)
{
    missile = (SDL_Point){player_column, PLAYER_ROW - 1};
    waited_ticks = 0;
    Mix_PlayChannel(-1, shoot_sound, 0);
}

static void move_missile(void)
{
    waited_ticks++;
    if (waited_ticks == TICKS_PER_MOVE) {
        waited_ticks = 0;
        missile.y -= MISSILE_SPEED;
        if (missile.y < 0) {
            missile.y = NOT_IN_PLAY;
        }
    }
}

/* Detection only looks. It returns the index of the shield that was hit, or NOT_IN_PLAY. A
 * function returns one thing, so the hit point, relative to that shield, goes out through `hit`. */
static int find_hit(SDL_Point at, SDL_Point *hit)
{
    if (at.y == NOT_IN_PLAY) {
        return NOT_IN_PLAY;
    }
    for (int i = 0; i < SHIELD_COUNT; i++) {
        const int x = at.x - shields[i].position.x;
        const int y = at.y - shields[i].position.y;
        if (x >= 0 && x < SHIELD_WIDTH &&    /* within its width */
            y >= 0 && y < SHIELD_HEIGHT &&   /* within its height */
            shields[i].cells[y][x] != ' ') { /* and that cell is not blank */
            *hit = (SDL_Point){x, y};
            return i;
        }
    }
    return NOT_IN_PLAY;
}

/* Resolution only acts: it blanks that cell. */
static void resolve_hit(int index, SDL_Point hit)
{
    shields[index].cells[hit.y][hit.x] = ' ';
}

static void update(void)
{
    if (missile.y != NOT_IN_PLAY) {
        move_missile();
    }
    SDL_Point hit;
    const int index = find_hit(missile, &hit);
    if (index != NOT_IN_PLAY) {
        resolve_hit(index, hit);
        missile.y = NOT_IN_PLAY; /* the caller resets the missile */
        Mix_PlayChannel(-1, brick_sound, 0);
    }
}

/* ---- Draw: show how things stand, and change nothing ---- */

/* Draws a picture, or the `source` part of it, centred on a cell. */
static void draw_on_cell(SDL_Texture *picture, const SDL_Rect *source, SDL_Point cell, int w, int h)
{
    const SDL_Rect place = {cell.x * CELL_SIZE + (CELL_SIZE - w) / 2,
                            cell.y * CELL_SIZE + (CELL_SIZE - h) / 2, w, h};
    SDL_RenderCopy(renderer, picture, source, &place);
}

static void draw_shield(const Shield *shield)
{
    for (int y = 0; y < SHIELD_HEIGHT; y++) {
        for (int x = 0; x < SHIELD_WIDTH; x++) {
            const SDL_Rect stud = {x % STUDS_ACROSS * STUD_SIZE, y % STUDS_ACROSS * STUD_SIZE,
                                   STUD_SIZE, STUD_SIZE};
            const SDL_Point cell = {shield->position.x + x, shield->position.y + y};
            if (shield->cells[y][x] != ' ') {
                draw_on_cell(bricks_picture, &stud, cell, CELL_SIZE, CELL_SIZE);
            }
        }
    }
}

static void draw(void)
{
    SDL_SetRenderDrawColor(renderer, 38, 35, 71, 255); /* night blue */
    SDL_RenderClear(renderer);
    for (int i = 0; i < SHIELD_COUNT; i++) {
        draw_shield(&shields[i]);
    }
    const SDL_Rect first_face = {0, 0, BEAR_PICTURE_SIZE, BEAR_PICTURE_SIZE};
    draw_on_cell(bear_picture, &first_face, (SDL_Point){player_column, PLAYER_ROW}, 64, 64);
    if (missile.y != NOT_IN_PLAY) {
        draw_on_cell(cork_picture, NULL, missile, 14, CELL_SIZE);
    }
    SDL_RenderPresent(renderer);
}

/* Things to try:
 * 1. Set MISSILE_SPEED to 4. Which cell is blanked now? At 7, why is none? Can you mend it?
 * 2. In update, take out the line that resets the missile. What does one shot do?
 * 3. Take the third condition out of find_hit, and fire twice from one place. */
