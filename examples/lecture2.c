/* Lecture 2: bounding box collision. There are only four ways to miss.
 *
 * From the project's root, run `scripts/example 2`, or this line and then ./lecture2:
 *   cc -Wall examples/lecture2.c -o lecture2 $(pkg-config --cflags --libs SDL2_image SDL2_mixer)
 *
 * The arrow keys move the red player. The window's title says what each of two tests makes of it.
 */
#include <SDL.h>
#include <SDL_image.h>
#include <SDL_mixer.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    WINDOW_WIDTH = 800,
    WINDOW_HEIGHT = 600,
    TICKS_PER_SECOND = 60,
    PLAYER_SIZE = 80,
    BEAR_PICTURE_SIZE = 192,
    MARGIN = 16, /* between a box and the bear on it */
};

static const float SPEED = 4;          /* in pixels a tick */
static const float DIAGONAL_SPEED = 3; /* 3 across and 3 down is about as far as 4 straight */
static const SDL_Rect ENEMY = {100, 100, 100, 100}; /* x, y, width and height */

static const SDL_Color RED = {255, 0, 0, 255};
static const SDL_Color BLACK = {0, 0, 0, 255};
static const SDL_Color WHITE = {255, 255, 255, 255};
static const SDL_Color TURQUOISE = {64, 224, 208, 255};

static SDL_FPoint position = {360, 260}; /* of the player's top left corner; y grows downwards */
static bool hit, library_hit;
static SDL_Window *window;
static SDL_Renderer *renderer;
static SDL_Texture *player_picture, *enemy_picture;
static Mix_Chunk *hit_sound;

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
    window = SDL_CreateWindow("Lecture 2", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                              WINDOW_WIDTH, WINDOW_HEIGHT, 0);
    renderer = SDL_CreateRenderer(window, -1, 0);
    require(renderer != NULL, "Cannot open a window");

    player_picture = IMG_LoadTexture(renderer, "assets/images/bears/plain.png");
    enemy_picture = IMG_LoadTexture(renderer, "assets/images/bears/grump.png");
    require(player_picture != NULL && enemy_picture != NULL, "Run this from the project's root");

    /* With no sound device these fail, and the boxes carry on in silence. */
    Mix_OpenAudio(44100, AUDIO_S16SYS, 2, 1024);
    hit_sound = Mix_LoadWAV("assets/sounds/bounce.ogg");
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
    Uint64 ticks_done = ticks_due();
    while (true) {
        SDL_Event event;
        while (SDL_PollEvent(&event)) {
            if (event.type == SDL_QUIT) {
                SDL_Quit();
                return EXIT_SUCCESS;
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

static float kept_between(float value, float low, float high)
{
    if (value < low) {
        return low;
    }
    if (value > high) {
        return high;
    }
    return value;
}

/* A key is 1 while it is down and 0 while it is up, so each direction is -1, 0 or 1. */
static void move_player(void)
{
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    const int across = keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT];
    const int down = keys[SDL_SCANCODE_DOWN] - keys[SDL_SCANCODE_UP];
    const float speed = across != 0 && down != 0 ? DIAGONAL_SPEED : SPEED;
    position.x = kept_between(position.x + (float)across * speed, 0, WINDOW_WIDTH - PLAYER_SIZE);
    position.y = kept_between(position.y + (float)down * speed, 0, WINDOW_HEIGHT - PLAYER_SIZE);
}

/* The first method tests for a miss. Anything else is a hit. */
static bool hits_enemy(void)
{
    const bool wholly_left = position.x + PLAYER_SIZE < (float)ENEMY.x;
    const bool wholly_right = position.x > (float)(ENEMY.x + ENEMY.w);
    const bool wholly_above = position.y + PLAYER_SIZE < (float)ENEMY.y;
    const bool wholly_below = position.y > (float)(ENEMY.y + ENEMY.h);
    if (wholly_left || wholly_right || wholly_above || wholly_below) {
        return false;
    }
    return true;
}

/* The library's rectangles hold whole numbers, so the float position is cast to int. */
static SDL_Rect player_box(void)
{
    return (SDL_Rect){(int)position.x, (int)position.y, PLAYER_SIZE, PLAYER_SIZE};
}

/* The second method asks the library. The lecture calls the two equal: see the end of the file. */
static bool library_hits_enemy(void)
{
    const SDL_Rect player = player_box();
    return SDL_HasIntersection(&player, &ENEMY);
}

static void update(void)
{
    const bool was_hit = hit;
    move_player();
    hit = hits_enemy();
    library_hit = library_hits_enemy();
    if (hit && !was_hit) {
        Mix_PlayChannel(-1, hit_sound, 0);
    }
}

/* ---- Draw: show how things stand, and change nothing ---- */

/* A tint multiplies red, green and blue. White changes nothing, and turquoise has so little red
 * in it that it turns red to brown. */
static void draw_box(SDL_Rect box, SDL_Color color, SDL_Texture *picture, SDL_Color tint)
{
    SDL_SetRenderDrawColor(renderer, (Uint8)(color.r * tint.r / 255),
                           (Uint8)(color.g * tint.g / 255), (Uint8)(color.b * tint.b / 255), 255);
    SDL_RenderFillRect(renderer, &box);
    const SDL_Rect first_face = {0, 0, BEAR_PICTURE_SIZE, BEAR_PICTURE_SIZE};
    const SDL_Rect place = {box.x + MARGIN, box.y + MARGIN, box.w - 2 * MARGIN, box.h - 2 * MARGIN};
    SDL_SetTextureColorMod(picture, tint.r, tint.g, tint.b);
    SDL_RenderCopy(renderer, picture, &first_face, &place);
}

static void draw(void)
{
    char title[80];
    snprintf(title, sizeof title, "Lecture 2. Written out: %s. Library: %s.", hit ? "hit" : "miss",
             library_hit ? "hit" : "miss");
    SDL_SetWindowTitle(window, title);

    SDL_SetRenderDrawColor(renderer, 100, 149, 237, 255); /* cornflower blue */
    SDL_RenderClear(renderer);
    draw_box(ENEMY, BLACK, enemy_picture, WHITE);
    draw_box(player_box(), RED, player_picture, hit ? TURQUOISE : WHITE);
    SDL_RenderPresent(renderer);
}

/* Things to try:
 * 1. Start the player at {200, 120}, just touching the enemy. The two methods disagree!
 * 2. Make them agree: in hits_enemy, change each < to <= and each > to >=.
 * 3. Take `|| wholly_below` out of the `if`. Where is the player hit by nothing?
 * 4. Make the enemy a wall. In update, keep `position` in a variable before move_player, and
 *    put it back if hits_enemy. Why does the player stick, and not slide, on a diagonal? */
