/* What lecture 2's rules (lesson2_boxes.c) share with its drawing (lesson2_show.c). */
#ifndef LESSONS_LESSON2_BOXES_H
#define LESSONS_LESSON2_BOXES_H

#include "lessons/lesson.h"

enum {
    KNOB_SPEED
};

enum {
    PRESET_LECTURE,
    PRESET_TOUCHING,
    PRESET_WALL,
    PRESET_FAST,
    PRESET_SHAPES
};

typedef struct {
    Box player, enemy;
    Box start;     /* where the player began */
    Point journey; /* how far it has still to go by itself */
    Grip grip;
    bool hit;
    bool library_hit; /* by the lecture's second method */
    Contact block;    /* in this tick, when the enemy is a wall */
} BoxesScene;

static inline bool boxes_enemy_is_wall(const Choices *choices)
{
    return choices->preset == PRESET_WALL || choices->preset == PRESET_FAST;
}

static inline Circle boxes_circle_in(Box box)
{
    return (Circle){box_center(box), (float)box.w / 2.0f};
}

extern const Watch BOXES_WATCHES[MAX_WATCHES];

void boxes_draw(const void *data, const Choices *choices, float blend, DrawList *list);
void boxes_xray(const void *data, const Choices *choices, Xray *shapes);
void boxes_explain(const void *data, const Choices *choices, Explanation *out);

#endif
