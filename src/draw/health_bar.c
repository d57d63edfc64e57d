#include "draw/health_bar.h"

#include "draw/panel.h"

enum {
    PIECE_GAP = 2,
    THIN_PIECE = 8, /* has half the gap */
    PHASE_GAP = 5,
};

void health_bar_draw(DrawList *list, Box box, const int *phase_hits, int phase_count,
                     int hits_taken)
{
    int health = 0;
    for (int phase = 0; phase < phase_count; phase++) {
        health += phase_hits[phase];
    }
    const int step = (box.w - PHASE_GAP * (phase_count - 1)) / max_int(health, 1);
    const int gap = step < THIN_PIECE ? PIECE_GAP / 2 : PIECE_GAP;
    int right = box_right(box);
    int hit = 0;
    for (int phase = 0; phase < phase_count; phase++) {
        for (int i = 0; i < phase_hits[phase]; i++) {
            right -= step;
            draw_box(list, (Box){right, box.y, step - gap, box.h}, (float)box.h / 4.0f,
                     hit < hits_taken ? COLOR_DUSK : COLOR_BERRY);
            hit++;
        }
        right -= PHASE_GAP;
    }
}

void health_pill_draw(DrawList *list, Box pill, int name_width, const char *name,
                      const int *phase_hits, int phase_count, int hits_taken)
{
    panel_pill(list, pill);
    draw_text(list, (Vec2){(float)pill.x + 16.0f, box_center(pill).y},
              (TextStyle){.size = 18.0f, .color = COLOR_CREAM, .width = (float)(name_width - 20)},
              name);
    health_bar_draw(list,
                    (Box){pill.x + name_width, pill.y + 8, pill.w - name_width - 14, pill.h - 16},
                    phase_hits, phase_count, hits_taken);
}
