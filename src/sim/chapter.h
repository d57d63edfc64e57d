/* One page of a mode's map, as data: which levels are on it, and the tale that leads into it.
 *
 * The path runs through a chapter's levels in order, then its boss, then on into the next chapter.
 * A bonus level lies off the path. Levels keep their numbers wherever the path puts them. */
#ifndef SIM_CHAPTER_H
#define SIM_CHAPTER_H

#include "core/vec2.h"
#include "draw/picture.h"

enum {
    MAX_FIGURES = 7
};

/* Someone or something that stands in a scene. */
typedef struct {
    const Picture *picture;
    int frame;
    Vec2 center;
    float height;
    float degrees;
} Figure;

/* One illustration, and the few words under it. */
typedef struct {
    const Picture *backdrop;
    const char *text;
    Figure figures[MAX_FIGURES]; /* from back to front, up to the first with no picture */
    bool is_dusty;               /* sparkles drift down over it */
} Illustration;

typedef struct {
    const Illustration *scenes;
    int scene_count; /* 0 if there is no tale */
    int number;      /* its bit among the settings' tales told, so no two in the arcade share one */
} Tale;

typedef struct {
    const char *title;
    int first, last; /* its ordinary levels. With the boss and the bonus, at most twelve fit */
    int boss;        /* 0 for none */
    int bonus;       /* 0 for none */
    int bonus_stars; /* earned anywhere on the map, that open the bonus */
    const Picture *boss_picture;
    Tale tale;
    const Picture *faces; /* one for each ordinary level, in place of its number; or NULL */
} Chapter;

/* One of the cast, in the credits. */
typedef struct {
    const Picture *picture;
    const char *name;
} Role;

/* What follows the last level on the path. */
typedef struct {
    Tale tale;
    const Picture *credits_backdrop;
    const Role *cast;
    int cast_count;
} Ending;

/* A chapter's stops are its ordinary levels, then its boss, then its bonus. They count from 0. */
int chapter_stop_count(const Chapter *chapter);
int chapter_level_at(const Chapter *chapter, int stop);

/* How many of the stops are on the path. */
int chapter_path_length(const Chapter *chapter);

/* -1 if the level is not in this chapter. */
int chapter_stop_of(const Chapter *chapter, int level);

#endif
