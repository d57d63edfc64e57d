/* A tale, told a scene at a time: a chapter's, or the ending, which leads on to the credits. */
#include "app/screens/page.h"
#include "core/angle.h"
#include "core/ease.h"
#include "core/rng.h"
#include "draw/panel.h"

static const Box CAPTION = {90, 528, 1100, 172};
static const Box HEADING = {440, 12, 400, 56};
static const Box NEXT_BUTTON = {996, 556, 160, 52};
static const Box SKIP_BUTTON = {996, 620, 160, 52};
static const float ARRIVAL_TICKS = 18.0f;
static const float TICKS_BETWEEN_ARRIVALS = 5.0f;
static const float SWAY_PIXELS = 6.0f;
static const float DUST_PIXELS_PER_TICK = 0.8f;

enum {
    SWAY_TICKS = 150,
    DUST_COUNT = 44,
};

typedef struct {
    int scene_ticks;
} Telling;

static bool is_ending(const App *app)
{
    return app_subject(app)->number == app_subject(app)->setup.mode->chapter_count;
}

static const Chapter *chapter_of(const App *app)
{
    return &app_subject(app)->setup.mode->chapters[app_subject(app)->number];
}

static const Tale *tale_of(const App *app)
{
    return is_ending(app) ? &app_subject(app)->setup.mode->ending->tale : &chapter_of(app)->tale;
}

static bool is_on_last_scene(const App *app)
{
    return app_front(app)->page == tale_of(app)->scene_count - 1;
}

static void finish(App *app, int unused)
{
    const Subject subject = *app_subject(app);
    const bool rolls_credits = is_ending(app);
    app_go_back(app, unused);
    if (rolls_credits) {
        app_open(app, SCREEN_ROLL, subject);
    }
}

static void turn_page(App *app, int page)
{
    *(Telling *)app_state(app) = (Telling){0};
    app_turn_to_page(app, page);
}

static void list_items(const App *app, Menu *menu)
{
    if (!is_on_last_scene(app)) {
        menu_add(menu, NEXT_BUTTON, "Next", turn_page, app_front(app)->page + 1);
        menu_add(menu, SKIP_BUTTON, "Skip", finish, 0);
    } else if (is_ending(app)) {
        menu_add(menu, NEXT_BUTTON, "Credits", finish, 0);
    } else {
        menu_add(menu, NEXT_BUTTON, app_is_in_game(app) ? "Play" : "Done", finish, 0);
    }
}

static void tick(App *app)
{
    ((Telling *)app_state(app))->scene_ticks++;
}

/* Each pops up a little after the one before, and then sways in its own time. */
static void draw_figure(const Figure *figure, int order, float ticks, DrawList *list)
{
    const float age = (ticks - (float)order * TICKS_BETWEEN_ARRIVALS) / ARRIVAL_TICKS;
    if (age <= 0.0f) {
        return;
    }
    const float height = figure->height * ease_overshoot(age);
    const float width = height * (float)figure->picture->width / (float)figure->picture->height;
    const float sway =
        SWAY_PIXELS * angle_sine(360.0f * ticks / SWAY_TICKS + 110.0f * (float)order);
    draw_image(list, (Image){figure->picture, figure->frame,
                             .center = {figure->center.x, figure->center.y + sway},
                             .size = {width, height}, .degrees = figure->degrees});
}

static void draw_dust(float ticks, DrawList *list)
{
    Rng rng = rng_from_seed(DUST_COUNT); /* the same grains in every frame */
    for (int grain = 0; grain < DUST_COUNT; grain++) {
        const float x = (float)rng_int(&rng, 0, CANVAS_WIDTH);
        const float start = (float)rng_int(&rng, 0, CANVAS_HEIGHT);
        const float size = (float)rng_int(&rng, 10, 24);
        const float y = fmodf(start + ticks * DUST_PIXELS_PER_TICK, CANVAS_HEIGHT);
        draw_image(list, (Image){&PICTURE_SPARKLE, .center = {x, y}, .size = {size, size},
                                 .degrees = y, .tint = color_faded(COLOR_WHITE, 0.7f)});
    }
}

static void draw_scene(const Illustration *scene, float ticks, DrawList *list)
{
    draw_backdrop(list, scene->backdrop);
    if (scene->is_dusty) {
        draw_dust(ticks, list);
    }
    for (int i = 0; i < MAX_FIGURES && scene->figures[i].picture != NULL; i++) {
        draw_figure(&scene->figures[i], i, ticks, list);
    }
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const Illustration *const scene = &tale_of(app)->scenes[app_front(app)->page];
    draw_scene(scene, (float)((const Telling *)app_state(app))->scene_ticks + look->blend, list);
    panel_pill(list, HEADING);
    draw_text(list, box_center(HEADING),
              (TextStyle){.size = 30.0f, .color = COLOR_HONEY, .align = ALIGN_CENTER},
              is_ending(app) ? "The End" : chapter_of(app)->title);
    panel_card(list, CAPTION);
    draw_text(list, (Vec2){(float)CAPTION.x + 44.0f, box_center(CAPTION).y},
              (TextStyle){.size = 27.0f, .color = COLOR_CREAM, .width = 830.0f, .wraps = true},
              scene->text);
    menu_draw(&app->menu, list);
}

const Screen TALE_SCREEN = {.name = "tale",
                            .state_size = sizeof(Telling),
                            .list_items = list_items,
                            .back = finish,
                            .tick = tick,
                            .draw = draw};
