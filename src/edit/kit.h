/* What a game gives the editor: a palette, and a way into its level.
 *
 * A level has cells, which are painted, and things, which are placed, dragged, resized and aimed.
 * The tools, the undo and the screen know only those two, so they are written once for every game.
 * Each function here must cope with an unfinished level, which `level_check` would refuse. */
#ifndef EDIT_KIT_H
#define EDIT_KIT_H

#include "formats/level_format.h"
#include "sim/trial.h"

enum {
    NO_LAYER = -1,
    NO_THING = -1,
    EMPTY_CELL = 0,
};

/* One picture on the palette. */
typedef struct {
    const char *name, *help;
    const Picture *picture;
    int frame;
    const char *tab; /* brushes with the same one are shown together */
    int layer;       /* whose cells it paints, or NO_LAYER if it places a thing */
    int value;       /* what it paints, or which kind of thing it places */
} Brush;

typedef struct {
    int row, column;
} GridCell;

/* One grid of cells, such as the tomatoes, or what they drop. */
typedef struct {
    const char *name;
    int (*rows)(const void *level);
    int (*columns)(const void *level, int row);
    Box (*box)(const void *level, GridCell cell);
    int (*get)(const void *level, GridCell cell);
    void (*set)(void *level, GridCell cell, int value);
    int plane;              /* only layers with the same one are drawn together */
    int (*flip)(int value); /* what a mirror turns it into; NULL if none faces a way */
} Layer;

/* Some keys of a level, and where in it the struct that they belong to starts. */
typedef struct {
    const char *title;
    Fields fields;
    size_t offset;
} Form;

typedef struct {
    int brush; /* that places one like it */
    Box box;
    bool can_resize, can_aim;
    float degrees; /* clockwise from the right */
    Form form;     /* everything else that can be said of it */
} Thing;

typedef struct {
    int (*count)(const void *level);
    Thing (*get)(const void *level, int index);

    /* These two return the new thing's index, or NO_THING if the level can hold no more. */
    int (*add)(void *level, int kind, Point center);
    int (*copy)(void *level, int index);

    /* Comes as near to that box and aim as a file can say. */
    void (*shape)(void *level, int index, Box box, float degrees);
    void (*flip)(void *level, int index); /* anything but its box and aim that a mirror turns */
    void (*remove)(void *level, int index);
} Things;

struct Kit {
    int (*brush_count)(void);
    Brush (*brush)(int index);
    const Layer *layers;
    int layer_count;
    const Things *things; /* NULL if it has none */

    /* The keys outside [level] that belong to no thing. False past the last. May be NULL. */
    bool (*form)(const void *level, int index, Form *form);

    /* Turns a cleared level into the one that an author starts from. */
    void (*begin)(void *level);

    /* Before `settle`, makes the changes that an author would expect to go with an edit, such as
     * more bears raising the quota. `before` is the level without that edit. May be NULL. */
    void (*follow)(void *level, const void *before);

    /* After every edit, brings along whatever depends on it, so that the level can be written and
     * read back as it is. May be NULL. */
    void (*settle)(void *level);

    /* What the editor shows of the scene, in the level's own pixels. */
    Box (*area)(const void *level);

    /* The level as it starts, with its backdrop. `layer` is the one being painted, or NO_LAYER. */
    void (*draw)(const void *level, int layer, DrawList *list);

    /* Fills in where the flaw is to be marked, such as each floating bubble. Returns how many. */
    int (*locate)(const void *level, const Flaw *flaw, Box *boxes, int capacity);

    /* Sets the level's stars from what a trial found. NULL if its stars are not the author's. */
    void (*take_stars)(void *level, const Verdict *verdict);
};

#endif
