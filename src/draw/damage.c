#include "draw/damage.h"

#include <string.h>

#include "core/scalar.h"

static int divide_up(int number, int by)
{
    return (number + by - 1) / by;
}

static Box screen_of(const Damage *damage)
{
    return (Box){0, 0, damage->size.x, damage->size.y};
}

void damage_forget(Damage *damage)
{
    memset(damage->shown, 0xff, sizeof damage->shown);
}

void damage_begin(Damage *damage, Point size)
{
    if (size.x != damage->size.x || size.y != damage->size.y) {
        damage->size = size;
        damage->tile_size = (Point){divide_up(size.x, TILE_COLUMNS), divide_up(size.y, TILE_ROWS)};
        damage_forget(damage);
    }
    memset(damage->drawn, 0, sizeof damage->drawn);
    memset(damage->first, 0, sizeof damage->first);
    damage->count = 0;
}

/* The tiles that have any pixel in the box, which is on the screen. */
static Box tiles_touching(const Damage *damage, Box box)
{
    const Point tile = damage->tile_size;
    const Point from = {box.x / tile.x, box.y / tile.y};
    return (Box){from.x, from.y, divide_up(box.x + box.w, tile.x) - from.x,
                 divide_up(box.y + box.h, tile.y) - from.y};
}

/* The tiles that have every pixel in it. Those along the screen's edge may be cut short. */
static Box tiles_inside(const Damage *damage, Box box)
{
    const Point tile = damage->tile_size;
    const Point from = {divide_up(box.x, tile.x), divide_up(box.y, tile.y)};
    const int right = box.x + box.w + (box.x + box.w == damage->size.x ? tile.x - 1 : 0);
    const int bottom = box.y + box.h + (box.y + box.h == damage->size.y ? tile.y - 1 : 0);
    return (Box){from.x, from.y, right / tile.x - from.x, bottom / tile.y - from.y};
}

void damage_note(Damage *damage, Hash look, Box bounds, Box solid)
{
    const Box hidden = tiles_inside(damage, box_intersection(solid, screen_of(damage)));
    for (int row = hidden.y; row < hidden.y + hidden.h; row++) {
        for (int column = hidden.x; column < hidden.x + hidden.w; column++) {
            damage->drawn[row][column] = 0;
            damage->first[row][column] = damage->count;
        }
    }
    const Box touched = tiles_touching(damage, box_intersection(bounds, screen_of(damage)));
    for (int row = touched.y; row < touched.y + touched.h; row++) {
        for (int column = touched.x; column < touched.x + touched.w; column++) {
            hash_word(&damage->drawn[row][column], look);
        }
    }
    damage->count++;
}

static bool has_changed(const Damage *damage, int row, int column)
{
    return column < TILE_COLUMNS && damage->drawn[row][column] != damage->shown[row][column];
}

/* A run of tiles joins the patch above it, if that is just as wide. False if there is no room. */
static bool add_run(Damage *damage, Patch run)
{
    for (int i = damage->patch_count - 1; i >= 0; i--) {
        Patch *const above = &damage->patches[i];
        if (above->box.x == run.box.x && above->box.w == run.box.w &&
            above->box.y + above->box.h == run.box.y) {
            above->box.h += run.box.h;
            above->first = run.first < above->first ? run.first : above->first;
            return true;
        }
    }
    if (damage->patch_count == MAX_PATCHES) {
        return false;
    }
    damage->patches[damage->patch_count++] = run;
    return true;
}

static bool add_row(Damage *damage, int row)
{
    const Point tile = damage->tile_size;
    for (int column = 0; column < TILE_COLUMNS; column++) {
        if (!has_changed(damage, row, column)) {
            continue;
        }
        Patch run = {{column * tile.x, row * tile.y, 0, tile.y}, damage->count};
        for (; has_changed(damage, row, column); column++) {
            const size_t first = damage->first[row][column];
            run.first = first < run.first ? first : run.first;
            run.box.w += tile.x;
        }
        run.box = box_intersection(run.box, screen_of(damage));
        if (!box_is_empty(run.box) && !add_run(damage, run)) {
            return false;
        }
    }
    return true;
}

void damage_end(Damage *damage)
{
    damage->patch_count = 0;
    for (int row = 0; row < TILE_ROWS; row++) {
        if (!add_row(damage, row)) { /* so much has changed that one large patch is quicker */
            damage->patches[0] = (Patch){.box = screen_of(damage)};
            damage->patch_count = 1;
            break;
        }
    }
    memcpy(damage->shown, damage->drawn, sizeof damage->shown);
}
