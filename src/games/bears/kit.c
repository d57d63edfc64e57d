#include "games/bears/kit.h"

#include <stdio.h>
#include <string.h>

#include "edit/kit_parts.h"
#include "games/bears/kit_brushes.h"
#include "games/bears/kit_draw.h"
#include "games/bears/kit_shapes.h"
#include "games/bears/kit_things.h"
#include "games/bears/level_format.h"
#include "games/bears/part_keys.h"
#include "games/bears/tuning.h"

enum {
    /* Large bears and generous honey, so that even a handful can be chained. */
    FIRST_BEAR_SIZE = 52,
    FIRST_LURE_RANGE = 420,
    FIRST_HONEY_TICKS = 200,

    /* As the Story's bosses have. */
    INVITED_CROWD = 28,
    BOSS_POTS = 7,

    BEARS_ACROSS_A_ROW = 6,
};

static void begin(void *target)
{
    BearsLevel *const level = target;
    snprintf(level->head.hint, sizeof level->head.hint,
             "Hold {action} to lure the bears, then let go to light one.");
    level->bear_size = FIRST_BEAR_SIZE;
    level->lure_range = FIRST_LURE_RANGE;
    level->honey_ticks = FIRST_HONEY_TICKS;
    BEARS_LEVEL_FORMAT.complete(level);
}

static int most_catches(const BearsLevel *level)
{
    return level->arrivals.crowd > 0 ? MAX_CROWD
                                     : clamp_int(bears_level_catchable(level), 1, MAX_CROWD);
}

static bool has_usual_stars(const BearsLevel *level)
{
    for (int star = 0; star < MAX_STARS; star++) {
        if (level->catches_for_star[star] != bears_level_usual_catches(level, star)) {
            return false;
        }
    }
    return true;
}

/* Stars that the author has chosen change only when there are no longer the bears for them. */
static void follow_bears(BearsLevel *level, const BearsLevel *before)
{
    if (bears_level_catchable(level) == bears_level_catchable(before)) {
        return;
    }
    for (int star = 0; star < MAX_STARS; star++) {
        int *const catches = &level->catches_for_star[star];
        *catches = has_usual_stars(before) ? bears_level_usual_catches(level, star)
                                           : min_int(*catches, most_catches(level));
    }
}

/* A hand has a letter for each pot, so whichever of the two was changed sets the other. */
static void follow_pots(BearsLevel *level, const BearsLevel *before)
{
    const int letters = (int)strlen(level->hand);
    if (letters > 0 && strcmp(level->hand, before->hand) != 0) {
        level->pots = letters;
    } else if (letters > 0 && level->pots != before->pots) {
        for (int i = min_int(letters, level->pots); i < MAX_POTS; i++) {
            level->hand[i] = (char)(i < level->pots ? POT_KINDS[POT_HONEY].letter : '\0');
        }
    }
}

static bool needs_arrivals(const BearsLevel *level)
{
    return level->has_boss || level->arrivals.guest_count > 0;
}

/* A boss or a guest brings what it needs, and takes it away again. */
static void follow_visitors(BearsLevel *level, const BearsLevel *before)
{
    int *const crowd = &level->arrivals.crowd;
    if (needs_arrivals(level) && !needs_arrivals(before) && *crowd == 0) {
        *crowd = INVITED_CROWD;
    } else if (!needs_arrivals(level) && needs_arrivals(before) && *crowd == INVITED_CROWD) {
        *crowd = 0;
    }
    if (level->has_boss && !before->has_boss && level->pots == USUAL_POTS) {
        level->pots = BOSS_POTS;
    } else if (!level->has_boss && before->has_boss && level->pots == BOSS_POTS) {
        level->pots = USUAL_POTS;
    }
}

/* Setting a heading aims a group, and a bear that is given company becomes a row. */
static void follow_group(BearsLevel *level, int index, const Group *before)
{
    Group *const group = &level->groups[index];
    if (group->heading != 0.0f && !before->has_heading) {
        group->has_heading = true;
    }
    if (before->count == 1 && group->count > 1 && strcmp(bears_group_place_key(group), "at") == 0) {
        const Box bear = bears_group_box(level, index);
        const Box row = box_around(box_center(bear), BEARS_ACROSS_A_ROW * bear.w, bear.h);
        bears_shape_group(level, index, row, bears_group_aim(group));
    }
}

static void follow_groups(BearsLevel *level, const BearsLevel *before)
{
    for (int i = 0; level->group_count == before->group_count && i < level->group_count; i++) {
        follow_group(level, i, &before->groups[i]);
    }
}

static void follow(void *level, const void *before)
{
    follow_visitors(level, before);
    follow_pots(level, before);
    follow_bears(level, before);
    follow_groups(level, before);
}

static void settle(void *target)
{
    BearsLevel *const level = target;
    for (int i = 0; i < level->group_count; i++) {
        Group *const group = &level->groups[i];
        group->speeds[1] = max_float(group->speeds[0], group->speeds[1]);
        group->heading = group->has_heading ? group->heading : 0.0f;
    }
    BEARS_LEVEL_FORMAT.complete(level);
}

static int locate(const void *source, const Flaw *flaw, Box *boxes, int capacity)
{
    const BearsLevel *const level = source;
    const int index = flaw->part.index;
    if (capacity == 0) {
        return 0;
    }
    if (kit_flaw_is_in(flaw, "bears")) {
        boxes[0] = bears_group_box(level, index);
    } else if (kit_flaw_is_in(flaw, "guest")) {
        boxes[0] = bears_guest_box(level, index);
    } else if (kit_flaw_is_in(flaw, "boss")) {
        boxes[0] = bears_boss_box(level);
    } else if (kit_flaw_is_in(flaw, "furniture")) {
        boxes[0] = furniture_extent(level->furniture[index]);
    } else {
        return 0;
    }
    return 1;
}

/* A boss gives its stars for pots, so catches say nothing about them. */
static void take_stars(void *target, const Verdict *verdict)
{
    BearsLevel *const level = target;
    if (level->has_boss || verdict->marks[MAX_STARS - 1] == 0) {
        return;
    }
    for (int star = 0; star < MAX_STARS; star++) {
        level->catches_for_star[star] = clamp_int(verdict->marks[star], 1, most_catches(level));
    }
}

static int brush_count(void)
{
    return BEARS_BRUSH_COUNT;
}

static Box area(const void *level)
{
    return bears_scene_box(level);
}

static void draw(const void *level, int layer, DrawList *list)
{
    (void)layer;
    bears_draw_plan(level, list);
}

const Kit BEARS_KIT = {
    .brush_count = brush_count,
    .brush = bears_brush,
    .things = &BEARS_THINGS,
    .begin = begin,
    .follow = follow,
    .settle = settle,
    .area = area,
    .draw = draw,
    .locate = locate,
    .take_stars = take_stars,
};
