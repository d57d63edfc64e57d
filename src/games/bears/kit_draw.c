#include "games/bears/kit_draw.h"

#include "core/angle.h"
#include "edit/kit_parts.h"
#include "games/bears/draw.h"
#include "games/bears/draw_floor.h"
#include "games/bears/draw_furniture.h"
#include "games/bears/draw_machines.h"
#include "games/bears/kit_shapes.h"

enum {
    MOST_SHOWN = 400,       /* of any one group */
    NARROWEST_GUIDED = 500, /* on the canvas; a narrower picture is a preview, with no guides */
};

static const float SMALLEST_BEAR = 5.0f; /* on the canvas */
static const float GUIDE_WIDTH = 2.0f;   /* likewise */

/* Of bears that are picked by their ticket, and not where they stand. */
static const float ROOMFUL_OPACITY = 0.5f;

/* A file that is typed by hand can give a piece any numbers. Drawing needs playable ones. */
static Furniture drawable(Furniture piece)
{
    piece.box.w = clamp_int(piece.box.w, THINNEST_FURNITURE, LONGEST_FURNITURE);
    piece.box.h = clamp_int(piece.box.h, THINNEST_FURNITURE, LONGEST_FURNITURE);
    piece.open_ticks = max_int(piece.open_ticks, 1);
    piece.shut_ticks = max_int(piece.shut_ticks, 1);
    piece.offset_ticks = max_int(piece.offset_ticks, 0);
    piece.travel_ticks = clamp_int(piece.travel_ticks, 1, LONGEST_MACHINE_TICKS);
    return piece;
}

static void draw_furniture(const BearsLevel *level, DrawList *list)
{
    for (int i = 0; i < level->furniture_count; i++) {
        bears_draw_machine_floor(drawable(level->furniture[i]), 0.0f, list);
    }
    for (int i = 0; i < level->furniture_count; i++) {
        bears_draw_piece_at_rest(drawable(level->furniture[i]), list);
    }
}

/* One to each cell of the group's lattice, which keeps them apart with no search. */
static Vec2 likely_spot(const BearsLevel *level, const Group *group, int index, Rng *scatter)
{
    const Lattice lattice = bears_group_lattice(level, group);
    const Point cell = {index % lattice.columns, index / lattice.columns};
    const float size = (float)bears_level_size_of(level, group->kind);
    const Vec2 slack = {max_float(lattice.cell_size.x - size, 0.0f),
                        max_float(lattice.cell_size.y - size, 0.0f)};
    const float x =
        ((float)cell.x + 0.5f) * lattice.cell_size.x + slack.x * rng_float(scatter, -0.5f, 0.5f);
    const float y =
        ((float)cell.y + 0.5f) * lattice.cell_size.y + slack.y * rng_float(scatter, -0.5f, 0.5f);
    return (Vec2){(float)lattice.area.x + x, (float)lattice.area.y + y};
}

static void draw_bear(const Group *group, Vec2 center, float size, DrawList *list)
{
    draw_image(list,
               (Image){&BEAR_KINDS[group->kind].picture, FACE_HAPPY, center, .size = {size, size}});
    if (group->wears_fuse) {
        draw_image(list, (Image){&BEARS_HAT_PICTURE,
                                 .center = {center.x, center.y - size / 2.0f - 14.0f}});
    }
}

static void draw_group(const BearsLevel *level, int index, bool has_guides, DrawList *list)
{
    Group shown = level->groups[index];
    shown.count = min_int(shown.count, MOST_SHOWN);
    const bool is_scattered = shown.spread == SPREAD_IN_AREA;
    if (is_scattered && box_is_empty(bears_group_area(level, &shown))) {
        return;
    }
    const float size =
        max_float((float)bears_level_size_of(level, shown.kind), SMALLEST_BEAR / list->view.scale);
    Rng scatter = rng_from_seed((uint32_t)index); /* the same in every frame */
    for (int i = 0; i < shown.count; i++) {
        const Vec2 center =
            is_scattered ? likely_spot(level, &shown, i, &scatter) : bears_group_spot(&shown, i);
        if (has_guides && shown.has_heading) {
            const Vec2 way = angle_direction(bears_group_heading(&shown, i));
            draw_arrow(list, center, vec2_add(center, vec2_scale(way, size)), 3.5f, COLOR_CREAM);
        }
        draw_bear(&shown, center, size, list);
    }
}

/* What holds a group together, and so shows that it moves as one. */
static void draw_guide(const Group *group, DrawList *list)
{
    const float width = GUIDE_WIDTH / list->view.scale;
    const Color color = color_faded(COLOR_SKY, 0.7f);
    if (group->spread == SPREAD_ON_LINE) {
        draw_line(list, point_to_vec2(group->from), point_to_vec2(group->to), width, color);
    } else if (group->spread == SPREAD_ON_RING) {
        const Circle ring = bears_circle_in(group->area);
        draw_ring(list, ring.center, ring.radius, width, color);
    } else if (!box_is_empty(group->area)) {
        draw_box(list, group->area, 6.0f * width, color_faded(COLOR_SKY, 0.08f));
        draw_box_outline(list, group->area, 6.0f * width, width, color);
    }
}

static void draw_ticket(Box box, BearKind kind, int number, const char *unit, DrawList *list)
{
    const float side = (float)box.w;
    const Vec2 center = box_center(box);
    const TextStyle style = {
        .size = 0.27f * side, .color = COLOR_INK, .align = ALIGN_CENTER, .width = 0.9f * side};
    draw_box(list, box, 0.18f * side, COLOR_CREAM);
    draw_box_outline(list, box, 0.18f * side, 0.04f * side, COLOR_INK);
    draw_image(list, (Image){&BEAR_KINDS[kind].picture,
                             FACE_HAPPY,
                             {center.x, center.y - 0.13f * side},
                             .size = {0.6f * side, 0.6f * side}});
    draw_textf(list, (Vec2){center.x, center.y + 0.3f * side}, style, "%d%s", number, unit);
}

static void draw_guides(const BearsLevel *level, DrawList *list)
{
    for (int i = 0; i < level->group_count; i++) {
        const Group *const group = &level->groups[i];
        if (bears_group_fills_room(group)) {
            draw_ticket(bears_group_box(level, i), group->kind, group->count, "", list);
        } else {
            draw_guide(group, list);
        }
    }
    for (int i = 0; i < level->arrivals.guest_count; i++) {
        const Guest guest = level->arrivals.guests[i];
        draw_ticket(bears_guest_box(level, i), guest.kind, guest.in_a_hundred, "%", list);
    }
}

void bears_draw_plan(const BearsLevel *level, DrawList *list)
{
    const bool has_guides = (float)bears_scene_box(level).w * list->view.scale >= NARROWEST_GUIDED;
    if (!level->has_camera) {
        kit_draw_room(list, &DECORS[level->decor].backdrop);
    }
    bears_draw_floor(level, list);
    draw_furniture(level, list);
    if (level->has_boss) {
        draw_image(list, (Image){&BOSS_KINDS[level->boss.kind].picture, BOSS_FACE_IDLE,
                                 .center = point_to_vec2(level->boss.at)});
    }
    if (has_guides) {
        draw_guides(level, list);
    }
    for (int i = 0; i < level->group_count; i++) {
        const float opacity = list->opacity;
        if (has_guides && bears_group_fills_room(&level->groups[i])) {
            list->opacity *= ROOMFUL_OPACITY;
        }
        draw_group(level, i, has_guides, list);
        list->opacity = opacity;
    }
}
