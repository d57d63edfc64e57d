/* What lecture 4's rules (lesson4_shields.c) share with its drawing (lesson4_show.c). */
#ifndef LESSONS_LESSON4_SHIELDS_H
#define LESSONS_LESSON4_SHIELDS_H

#include "lessons/lesson.h"

enum {
    SHIELD_COUNT = 3,
    SHIELD_WIDTH = 8, /* in cells */
    SHIELD_HEIGHT = 5,
    CELL_PIXELS = 5, /* across one cell, in the improved shield's mask */
    MASK_WIDTH = SHIELD_WIDTH * CELL_PIXELS,
    MASK_HEIGHT = SHIELD_HEIGHT * CELL_PIXELS,
    NOT_IN_PLAY = -1,
};

typedef struct {
    Point position; /* of its top-left cell */
    char cells[SHIELD_HEIGHT][SHIELD_WIDTH + 1];
    uint64_t words[MASK_WORDS_PER_ROW(MASK_WIDTH) * MASK_HEIGHT];
} Shield;

enum {
    KNOB_SPEED,
    KNOB_MOVE_TICKS,
    KNOB_RADIUS
};

enum {
    CELL_SIZE = 25, /* in the field */
    PIXEL_SIZE = CELL_SIZE / CELL_PIXELS,
    COLUMNS = FIELD_WIDTH / CELL_SIZE,
    ROWS = FIELD_HEIGHT / CELL_SIZE,
    SHIELD_ROW = 8,
    SHIELD_SPACING = 10,
    FIRST_SHIELD_COLUMN = 2,
    GUN_ROW = 21,
    FIRST_GUN_COLUMN = 13,
    GUN_STRIDE = 3,            /* columns between shots, until the student takes over */
    GUN_COLUMNS = COLUMNS - 3, /* those where the bear fits in the field */
};

typedef enum {
    PHASE_FLYING,
    PHASE_FOUND, /* resolution waits, so that each function can be seen by itself */
    PHASE_RESOLVED,
    PHASE_GONE,
} Phase;

typedef struct {
    Shield shields[SHIELD_COUNT];
    Vec2 gun;
    Grip grip;
    bool aimed_by_hand;
    Point missile;
    int column;        /* of the latest shot */
    bool tested[ROWS]; /* the rows where it has landed */
    int highest_row;
    Phase phase;
    int waited_ticks;
    int hit_shield;  /* what detection last returned */
    Point hit_point; /* from that shield's top-left: a cell as taught, a pixel once improved */
    int pixels_gone;
} ShieldsScene;

static inline Mask mask_of(const Shield *shield)
{
    return (Mask){MASK_WIDTH, MASK_HEIGHT, shield->words};
}

static inline Box cell_box(int column, int row)
{
    return (Box){column * CELL_SIZE, row * CELL_SIZE, CELL_SIZE, CELL_SIZE};
}

static inline Box shield_box(const Shield *shield)
{
    return (Box){shield->position.x * CELL_SIZE, shield->position.y * CELL_SIZE,
                 SHIELD_WIDTH * CELL_SIZE, SHIELD_HEIGHT * CELL_SIZE};
}

static inline bool has_hit(const ShieldsScene *scene)
{
    return scene->hit_shield != NOT_IN_PLAY;
}

static inline Box hit_box(const ShieldsScene *scene, const Choices *choices)
{
    const Box shield = shield_box(&scene->shields[scene->hit_shield]);
    const int size = choices->improved ? PIXEL_SIZE : CELL_SIZE;
    return (Box){shield.x + scene->hit_point.x * size, shield.y + scene->hit_point.y * size, size,
                 size};
}

extern const Watch SHIELDS_WATCHES[MAX_WATCHES];

void shields_draw(const void *data, const Choices *choices, float blend, DrawList *list);
void shields_xray(const void *data, const Choices *choices, Xray *shapes);
void shields_explain(const void *data, const Choices *choices, Explanation *out);

#endif
