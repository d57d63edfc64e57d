#include "sim/fight_draw.h"

#include "draw/panel.h"

enum {
    PIECE_GAP = 2,
    THIN_PIECE = 8, /* has half the gap */
    PHASE_GAP = 5,
};

void fight_draw_bar(DrawList *list, Box box, const Fight *fight, Health health)
{
    const int hits_taken = fight_hits_taken(fight, health);
    const int step =
        (box.w - PHASE_GAP * (health.phase_count - 1)) / max_int(health_total(health), 1);
    const int gap = step < THIN_PIECE ? PIECE_GAP / 2 : PIECE_GAP;
    int right = box_right(box);
    int hit = 0;
    for (int phase = 0; phase < health.phase_count; phase++) {
        for (int i = 0; i < health.hits[phase]; i++) {
            right -= step;
            draw_box(list, (Box){right, box.y, step - gap, box.h}, (float)box.h / 4.0f,
                     hit < hits_taken ? COLOR_DUSK : COLOR_BERRY);
            hit++;
        }
        right -= PHASE_GAP;
    }
}

void fight_draw_pill(DrawList *list, Box pill, int name_width, const char *name, const Fight *fight,
                     Health health)
{
    panel_pill(list, pill);
    draw_text(list, (Vec2){(float)pill.x + 16.0f, box_center(pill).y},
              (TextStyle){.size = 18.0f, .color = COLOR_CREAM, .width = (float)(name_width - 20)},
              name);
    fight_draw_bar(list,
                   (Box){pill.x + name_width, pill.y + 8, pill.w - name_width - 14, pill.h - 16},
                   fight, health);
}
