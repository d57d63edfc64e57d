/* Lecture 5: killer tangerines. As the score climbs, a tangerine wakes and chases the bread bat.
 *
 * From the project's root, run `scripts/example 5`, or this line and then ./lecture5:
 *   cc -Wall examples/lecture5.c -o lecture5 $(pkg-config --cflags --libs SDL2_image SDL2_mixer)
 *
 * The arrows steer the bat. Each bounce of the cheese earns 20. The title bar has the score. */
#include <SDL.h>
#include <SDL_image.h>
#include <SDL_mixer.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    float x, y; /* its centre. Floats, so that it can move by less than a pixel */
    int width, height;
} Sprite;

enum {
    WINDOW_WIDTH = 800,
    WINDOW_HEIGHT = 600,
    TICKS_PER_SECOND = 60,
    BAT_SPEED = 6, /* in pixels a tick, like every speed here */
    BOUNCE_POINTS = 20,
    THRESHOLD_STEP = 30,
    PICTURE_SCALE = 3, /* the pictures are three times as large as the sprites */
    GLARING_FRAME = 2,
};

static const float TANGERINE_SPEED = 1.5f;
static const Sprite TANGERINE_AT_HOME = {110, 130, 48, 48};
static Sprite bat, cheese, tangerine;
static SDL_FPoint cheese_velocity;
static int score, threshold;
static bool deadly;
static SDL_Window *window;
static SDL_Renderer *renderer;
static SDL_Texture *bat_picture, *cheese_picture, *tangerine_picture;
static Mix_Chunk *bounce_sound, *bite_sound, *bonus_sound;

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
    window = SDL_CreateWindow("Lecture 5", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                              WINDOW_WIDTH, WINDOW_HEIGHT, 0);
    renderer = SDL_CreateRenderer(window, -1, 0);
    require(renderer != NULL, "Cannot open a window");

    bat_picture = IMG_LoadTexture(renderer, "assets/images/bread/bat.png");
    cheese_picture = IMG_LoadTexture(renderer, "assets/images/bread/cheese.png");
    tangerine_picture = IMG_LoadTexture(renderer, "assets/images/bread/tangerine.png");
    require(bat_picture && cheese_picture && tangerine_picture, "Run this from the project's root");

    /* With no sound device these fail, and the game carries on in silence. */
    Mix_OpenAudio(44100, AUDIO_S16SYS, 2, 1024);
    bounce_sound = Mix_LoadWAV("assets/sounds/bounce.ogg");
    bite_sound = Mix_LoadWAV("assets/sounds/ui_deny.ogg");
    bonus_sound = Mix_LoadWAV("assets/sounds/bonus.ogg");
}

static void start(void)
{
    bat = (Sprite){480, 500, 128, 32};
    cheese = (Sprite){660, 330, 28, 28};
    cheese_velocity = (SDL_FPoint){4, 4};
    tangerine = TANGERINE_AT_HOME;
    threshold = THRESHOLD_STEP;
}

/* ---- The loop: sixty updates a second, however fast or slow the computer is ---- */

static void update(int right, int down);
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
        }
        const Uint8 *const keys = SDL_GetKeyboardState(NULL);
        const int right = keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT];
        const int down = keys[SDL_SCANCODE_DOWN] - keys[SDL_SCANCODE_UP];
        while (ticks_done < ticks_due()) {
            update(right, down);
            ticks_done++;
        }
        draw();
        while (ticks_done == ticks_due()) {
            SDL_Delay(1); /* rest until the next tick */
        }
    }
}

/* ---- Update: one tick ---- */

/* The float position is rounded into the box by adding 0.5 and casting. */
static SDL_Rect box_of(Sprite sprite)
{
    const float left = sprite.x - (float)sprite.width / 2;
    const float top = sprite.y - (float)sprite.height / 2;
    return (SDL_Rect){(int)(left + 0.5f), (int)(top + 0.5f), sprite.width, sprite.height};
}

static bool touches(Sprite a, Sprite b)
{
    const SDL_Rect box_a = box_of(a);
    const SDL_Rect box_b = box_of(b);
    return SDL_HasIntersection(&box_a, &box_b);
}

/* On one axis, the nearest centre at which something of this size is wholly in the window. */
static float inside(float center, int size, int window_size)
{
    const float half = (float)size / 2;
    return SDL_max(half, SDL_min(center, (float)window_size - half));
}

/* Moves along one axis. Whatever goes past a wall is travelled back. Returns whether it bounced. */
static bool move_and_bounce(float *center, float *velocity, int size, int window_size)
{
    *center += *velocity;
    const float overshoot = *center - inside(*center, size, window_size);
    if (overshoot != 0) {
        *center -= 2 * overshoot;
        *velocity *= -1;
    }
    return overshoot != 0;
}

static void update_cheese(void)
{
    const bool off_x = move_and_bounce(&cheese.x, &cheese_velocity.x, cheese.width, WINDOW_WIDTH);
    const bool off_y = move_and_bounce(&cheese.y, &cheese_velocity.y, cheese.height, WINDOW_HEIGHT);
    const bool nearing_bat = cheese.y < bat.y ? cheese_velocity.y > 0 : cheese_velocity.y < 0;
    const bool off_bat = nearing_bat && touches(cheese, bat);
    if (off_bat) {
        cheese_velocity.y *= -1;
    }
    if (off_x || off_y || off_bat) {
        score += BOUNCE_POINTS;
        Mix_PlayChannel(-1, bounce_sound, 0);
    }
}

/* There is no case for standing still. `target` is a copy: the bat can be read, but not moved. */
static void chase(Sprite target)
{
    if (target.x > tangerine.x) {
        tangerine.x += TANGERINE_SPEED;
    } else {
        tangerine.x -= TANGERINE_SPEED;
    }
    if (target.y > tangerine.y) {
        tangerine.y += TANGERINE_SPEED;
    } else {
        tangerine.y -= TANGERINE_SPEED;
    }
}

static void update_tangerine(void)
{
    /* Tested on every tick, awake or not, so the threshold keeps rising during a chase. */
    if (score > threshold) {
        deadly = true;
        threshold += THRESHOLD_STEP;
    }
    if (!deadly) {
        return;
    }
    if (touches(tangerine, bat)) {
        score -= 10;
        deadly = false;
        Mix_PlayChannel(-1, bite_sound, 0);
    }
    if (touches(tangerine, cheese)) {
        score += 10;
        deadly = false;
        Mix_PlayChannel(-1, bonus_sound, 0);
    }
    if (deadly) {
        chase(bat);
    } else {
        tangerine = TANGERINE_AT_HOME; /* or it would wake on top of the bat */
    }
}

static void update(int right, int down)
{
    const float share = right && down ? 0.70710678f : 1; /* so that a diagonal is no faster */
    bat.x = inside(bat.x + (float)right * share * BAT_SPEED, bat.width, WINDOW_WIDTH);
    bat.y = inside(bat.y + (float)down * share * BAT_SPEED, bat.height, WINDOW_HEIGHT);
    update_cheese();
    update_tangerine();
}

/* ---- Draw: show how things stand, and change nothing ---- */

static void draw_sprite(Sprite sprite, SDL_Texture *picture, int frame)
{
    const SDL_Rect box = box_of(sprite);
    const int frame_width = box.w * PICTURE_SCALE;
    const SDL_Rect source = {frame * frame_width, 0, frame_width, box.h * PICTURE_SCALE};
    SDL_RenderCopy(renderer, picture, &source, &box);
}

static void draw(void)
{
    char title[80];
    snprintf(title, sizeof title, "Lecture 5: score %d, threshold %d", score, threshold);
    SDL_SetWindowTitle(window, title);
    SDL_SetRenderDrawColor(renderer, 100, 149, 237, 255); /* cornflower blue */
    SDL_RenderClear(renderer);
    draw_sprite(bat, bat_picture, 0);
    draw_sprite(cheese, cheese_picture, 0);
    if (deadly) {
        draw_sprite(tangerine, tangerine_picture, GLARING_FRAME);
    }
    SDL_RenderPresent(renderer);
}

/* Things to try:
 * 1. Set TANGERINE_SPEED to 6, and hold the right arrow. Why does it shake once level?
 * 2. Set it to -1.5, and the tangerine flees. Use `inside` to keep it in the window.
 * 3. Can the bat and the cheese both score in one tick? Which one word would stop that? */
