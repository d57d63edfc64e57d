#include "app/screens/card.h"

#include "app/best_score.h"
#include "app/play_draw.h"
#include "app/screens/page.h"
#include "core/ease.h"
#include "draw/panel.h"

const Picture PORTRAIT = {"ui/portrait", 3, 1, 180, 180};
static const float ARRIVAL_TICKS = 14.0f;
static const float ADVICE_Y = 696.0f;

void card_draw(const App *app, const Look *look, Box box, Mood mood, const char *title,
               DrawList *list)
{
    Look still = *look;
    still.blend = 1.0f;
    still.stopped = true;
    play_draw_scene(&app->play, still, false, list);
    best_score_draw(&app->play, &still, list);
    play_draw_panel(&app->play, still, list);

    const float arrival = ((float)app_front(app)->ticks + look->blend) / ARRIVAL_TICKS;
    draw_box(list, list->view.clip, 0.0f, color_faded(COLOR_MIDNIGHT, 0.6f * ease_out(arrival)));
    if (app->spill.has_caught) {
        panel_advice(list, ADVICE_Y, "Let go for a moment");
    } else {
        page_draw_prompts(app, list);
    }
    list->view.offset.y = lerp(-70.0f, 0.0f, ease_overshoot(arrival));
    panel_card(list, box);
    const float middle = box_center(box).x;
    draw_image(list, (Image){&PORTRAIT, (int)mood, .center = {middle, (float)box.y - 30.0f}});
    const TextStyle style = {.size = 46.0f,
                             .color = COLOR_HONEY,
                             .outline = COLOR_INK,
                             .align = ALIGN_CENTER,
                             .width = (float)box.w - 60.0f};
    draw_text(list, (Vec2){middle, (float)box.y + 90.0f}, style, title);
}
