#include "sim/novelty.h"

#include "core/ease.h"
#include "core/tick_clock.h"
#include "sim/level.h"

static const int INTRODUCTION_TICKS = 10 * TICKS_PER_SECOND;
static const Box CARD_OVER_NAME = {22, 7, 408, 82};
static const Box CARD_UNDER_NAME = {14, 80, 408, 82};

static void draw_card(Box card, Novelty novelty, int level_ticks, const Look *look, DrawList *list)
{
    if (level_ticks >= INTRODUCTION_TICKS || look->stopped) {
        return;
    }
    list->has_introduction = true;
    const float arrival =
        ease_out((float)min_int(level_ticks, INTRODUCTION_TICKS - level_ticks) / 20.0f);
    card.y = round_to_int(lerp(-100.0f, (float)card.y, arrival));
    const float x = (float)card.x + 84.0f;
    const Picture *const picture = novelty.picture;
    const Vec2 size = {(float)picture->width, (float)picture->height};
    char rule[HINT_SIZE];
    look_fill_prompts(rule, sizeof rule, look, novelty.rule);
    draw_box(list, box_grown(card, 3), 21.0f, COLOR_HONEY);
    draw_box(list, card, 18.0f, COLOR_NIGHT);
    draw_image(list, (Image){picture,
                             novelty.frame,
                             {x - 42.0f, box_center(card).y},
                             .size = vec2_scale(size, 66.0f / max_float(size.x, size.y))});
    draw_textf(list, (Vec2){x, (float)card.y + 17.0f},
               (TextStyle){.size = 22.0f, .color = COLOR_HONEY}, "New %s: %s", novelty.sort,
               novelty.name);
    draw_text(list, (Vec2){x, (float)card.y + 54.0f},
              (TextStyle){.size = 17.0f, .color = COLOR_CREAM, .width = 316.0f, .wraps = true},
              rule);
}

void novelty_draw(Novelty novelty, int level_ticks, const Look *look, DrawList *list)
{
    draw_card(CARD_OVER_NAME, novelty, level_ticks, look, list);
}

void novelty_draw_below(Novelty novelty, int level_ticks, const Look *look, DrawList *list)
{
    draw_card(CARD_UNDER_NAME, novelty, level_ticks, look, list);
}
