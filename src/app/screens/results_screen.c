/* Won or lost: the stars count up, and another go is one press away. */
#include "app/screens/card.h"
#include "app/screens/screens.h"
#include "core/ease.h"

static const Box CARD = {380, 170, 520, 450};
static const int TICKS_PER_STAR = 22;

static void list_items(const App *app, Menu *menu)
{
    (void)app;
    menu_add(menu, (Box){CARD.x + 50, CARD.y + 356, 200, 56}, "Play again", card_retry);
    menu_add(menu, (Box){CARD.x + 270, CARD.y + 356, 200, 56}, "Quit", card_quit);
}

static int stars_earned(const App *app)
{
    return app->play.assisted ? 0 : playthrough_status(&app->play.run).stars;
}

/* Under X-ray, the ending can be stepped back through like any other moment. */
static bool handle(App *app, DeviceEvent event)
{
    if (app->xray && command_of(event) == COMMAND_STEP_BACK) {
        play_step_back(&app->play);
        app_show(app, &PLAY_SCREEN);
        return true;
    }
    return card_handle_retry(app, event);
}

static void tick(App *app)
{
    effects_tick(&app->play.effects);
    const int star = app->screen_ticks / TICKS_PER_STAR;
    if (app->screen_ticks % TICKS_PER_STAR == 0 && star <= stars_earned(app)) {
        sounds_add(&app->output.sounds, (Sound){.name = "star", .semitones = 2 * (star - 1)});
    }
}

static void draw_stars(const App *app, int earned, DrawList *list)
{
    for (int star = 1; star <= MAX_STARS; star++) {
        const Vec2 center = {box_center(CARD).x + 104.0f * (float)(star - 2),
                             (float)CARD.y + 180.0f};
        const float age = (float)(app->screen_ticks - star * TICKS_PER_STAR) / 12.0f;
        const float size = (float)PICTURE_STAR.width * ease_overshoot(age);
        draw_image(list, (Image){&PICTURE_STAR, 0, .center = center});
        if (star <= earned && age > 0.0f) {
            draw_image(list, (Image){&PICTURE_STAR, 1, .center = center, .size = {size, size}});
        }
    }
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const Status status = playthrough_status(&app->play.run);
    const bool lost = status.outcome == OUTCOME_LOST;
    card_draw(app, look, CARD, lost ? MOOD_SAD : MOOD_CHEERING, lost ? "Not quite!" : "Well done!",
              list);
    draw_stars(app, stars_earned(app), list);

    const float middle = box_center(CARD).x;
    TextStyle style = {.size = 36.0f, .color = COLOR_CREAM, .align = ALIGN_CENTER, .width = 460.0f};
    draw_textf(list, (Vec2){middle, (float)CARD.y + 266.0f}, style,
               app->play.assisted ? "Practice: no score" : "Score %d", status.score);
    style.size = 22.0f;
    style.color = COLOR_MIST;
    draw_text(list, (Vec2){middle, (float)CARD.y + 312.0f}, style, status.summary);
    menu_draw(&app->menu, list);
}

const Screen RESULTS_SCREEN = {
    .name = "results", .list_items = list_items, .handle = handle, .tick = tick, .draw = draw};
