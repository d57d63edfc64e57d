#include "games/invaders/draw_giant.h"

#include "core/angle.h"
#include "core/ease.h"
#include "draw/panel.h"
#include "games/invaders/giant_fight.h"
#include "sim/fight_draw.h"

static const Picture PARTS = {"invaders/giant_parts", 8, 1, 40, 40};

enum {
    FRAME_SPOT,
    FRAME_SHUT_SPOT,
    FRAME_GUN,
    FRAME_FIRST_THROWN, /* then one for each giant */
};

enum {
    ENTRANCE_TICKS = 50,
    FLIGHT_TICKS = 34,
    MARK_HEIGHT = 60,
    SHADOW_BAND = 6,
    HATCH_PITCH = 20,
    PUFF_SIZE = 44,
    PUFF_PITCH = 24,
    STREAK_PITCH = 18,
    STREAK_LENGTH = 70,
    STREAK_SPEED = 26,
    NAME_WIDTH = 190,
};

static const Box HEALTH_PILL = {330, 74, 620, 32};
static const Box DIG_CARD = {14, FIELD_TOP + 16, 172, 150};
static const Vec2 CRY_CENTER = {FIELD_MIDDLE, 470.0f};
static const Vec2 THROWN_SIZE = {52.0f, 52.0f};
static const float BAR_FADE = 16.0f;
static const float GRAVITY = 0.22f;

static void draw_part(int frame, Vec2 corner, Point local, DrawList *list)
{
    draw_image(list, (Image){&PARTS, frame, .center = vec2_add(corner, point_to_vec2(local))});
}

static void draw_glow(Vec2 center, float across, Color color, DrawList *list)
{
    draw_image(list,
               (Image){&PICTURE_GLOW, .center = center, .size = {across, across}, .tint = color});
}

/* The picture, cut to the very bits that corks hit, with the guns that are among them. */
static void draw_body(const GiantTraits *traits, const uint64_t *words, Point corner,
                      DrawList *list)
{
    const Mask mask = {GIANT_WIDTH, GIANT_HEIGHT, words};
    draw_mask(list, &mask, (Box){corner.x, corner.y, GIANT_WIDTH, GIANT_HEIGHT}, &traits->picture,
              COLOR_WHITE);
    for (int gun = 0; gun < traits->gun_count; gun++) {
        if (mask_is_solid(&mask, traits->guns[gun])) {
            draw_part(FRAME_GUN, point_to_vec2(corner), traits->guns[gun], list);
        }
    }
}

static void draw_offcut(const Giant *giant, float blend, DrawList *list)
{
    const Offcut *const offcut = &giant->offcut;
    if (offcut->ticks_left == 0) {
        return;
    }
    const float age_ticks = (float)(GIANT_FALL_TICKS - offcut->ticks_left) + blend;
    const int drop = round_to_int(GRAVITY * age_ticks * age_ticks / 2.0f);
    const float opacity = list->opacity;
    list->opacity *= ease_out(1.0f - age_ticks / GIANT_FALL_TICKS);
    draw_body(giant_traits(giant), offcut->words,
              (Point){offcut->corner.x, offcut->corner.y + drop}, list);
    list->opacity = opacity;
}

static void draw_spots(const Giant *giant, Vec2 corner, float ticks, DrawList *list)
{
    const GiantTraits *const traits = giant_traits(giant);
    for (int phase = giant->fight.phase + 1; phase < traits->health.phase_count; phase++) {
        draw_part(FRAME_SHUT_SPOT, corner, traits->phases[phase].spot, list);
    }
    const Vec2 spot = vec2_add(corner, point_to_vec2(giant_phase(giant)->spot));
    draw_glow(spot, 120.0f, COLOR_HONEY, list);
    draw_ring(list, spot, GIANT_SPOT_RADIUS + 8.0f + 3.0f * angle_sine(8.0f * ticks), 3.0f,
              COLOR_WHITE);
    draw_part(FRAME_SPOT, corner, giant_phase(giant)->spot, list);
    if (giant->flinch_ticks > 0) {
        draw_disc(list, spot, GIANT_SPOT_RADIUS,
                  color_faded(COLOR_WHITE, (float)giant->flinch_ticks / GIANT_FLINCH_TICKS));
    }
}

/* Digging takes no health, so it has a gauge of its own. */
static void draw_digging(const Giant *giant, DrawList *list)
{
    const int phase = giant->fight.phase;
    const int cover = giant_cover(giant, phase);
    const float dug = 1.0f - (float)cover / (float)max_int(giant->first_covers[phase], 1);
    const Vec2 heart = {box_center(DIG_CARD).x, (float)DIG_CARD.y + 38.0f};
    TextStyle style = {.size = 20.0f,
                       .color = cover > 0 ? COLOR_HONEY : COLOR_MINT,
                       .align = ALIGN_CENTER,
                       .width = (float)DIG_CARD.w - 20.0f};
    panel_pill(list, DIG_CARD);
    draw_image(list, (Image){&PARTS, FRAME_SPOT, .center = heart});
    draw_ring(list, heart, 29.0f, 6.0f, color_faded(COLOR_LAVENDER, 0.4f));
    draw_arc(list, heart, 29.0f, 6.0f, dug, style.color);
    draw_text(list, (Vec2){heart.x, heart.y + 46.0f}, style,
              cover > 0 ? "Dig up to it" : "It is bare. Fire!");
    style.size = 17.0f;
    style.color = COLOR_CREAM;
    style.wraps = true;
    draw_text(list, (Vec2){heart.x, heart.y + 82.0f}, style, "Only the glowing heart can be hurt");
}

/* It deepens towards the floor. */
static void draw_shadow(Box box, DrawList *list)
{
    for (int down = 0; down < box.h; down += SHADOW_BAND) {
        draw_box(list, (Box){box.x, box.y + down, box.w, SHADOW_BAND}, 0.0f,
                 color_faded(COLOR_INK, 0.1f + 0.6f * (float)down / (float)box.h));
    }
}

/* Crayon strokes that lean up from the floor, cut off at the box's very edges. */
static void draw_hatching(Box box, Color color, DrawList *list)
{
    const Box before = draw_list_clip_to(list, box);
    for (int x = box.x - MARK_HEIGHT; x < box_right(box); x += HATCH_PITCH) {
        const int rise = MARK_HEIGHT - 3;
        draw_line(list, point_to_vec2((Point){x, FLOOR_Y}),
                  point_to_vec2((Point){x + rise, FLOOR_Y - rise}), 6.0f, color);
    }
    list->view.clip = before;
}

/* A mark on the floor, which fills as its lane's time runs out. */
static void draw_mark(const Attack *attack, Lane lane, DrawList *list)
{
    const float ready =
        1.0f - min_float((float)lane.starts_in / (float)attack->warning_ticks, 1.0f);
    const Box mark = {lane.box.x, FLOOR_Y - MARK_HEIGHT, lane.box.w, MARK_HEIGHT};
    const int filled = round_to_int(ready * MARK_HEIGHT);
    const Color color = lane.starts_in <= attack->warning_ticks && (lane.beat == 1 || ready > 0.5f)
                            ? COLOR_BERRY
                            : COLOR_LAVENDER;
    draw_box(list, lane.box, 0.0f, color_faded(color, 0.08f + 0.1f * ready));
    draw_shadow(mark, list);
    draw_hatching(mark, color_faded(color, 0.45f), list);
    draw_hatching((Box){mark.x, FLOOR_Y - filled, mark.w, filled}, color, list);
    draw_box(list, (Box){mark.x, FLOOR_Y - 3, mark.w, 6}, 3.0f, color);
    const TextStyle style = {
        .size = 30.0f, .color = COLOR_CREAM, .outline = COLOR_INK, .align = ALIGN_CENTER};
    const Vec2 above = {box_center(mark).x, (float)mark.y - 20.0f};
    if (attack->beat_ticks > 0) {
        draw_textf(list, above, style, "%d", lane.beat);
    } else {
        draw_text(list, above, style, "!");
    }
}

float invaders_opacity_below_bar(const Giant *giant, float top)
{
    const float below = top - (float)box_bottom(HEALTH_PILL);
    return giant->kind == GIANT_NONE ? 1.0f : clamp_float(below / BAR_FADE, 0.0f, 1.0f);
}

void invaders_draw_giant(const Invaders *game, float blend, DrawList *list)
{
    const Giant *const giant = &game->giant;
    if (giant->kind == GIANT_NONE) {
        return;
    }
    draw_offcut(giant, blend, list);
    if (giant_stands(giant)) {
        const Lanes lanes = giant_lanes(giant);
        for (int i = 0; i < lanes.count; i++) {
            if (lanes.items[i].starts_in > 0) {
                draw_mark(giant_attack(giant), lanes.items[i], list);
            }
        }
        Vec2 between =
            vec2_lerp(point_to_vec2(giant->previous), point_to_vec2(giant->corner), blend);
        if (game->phase == PHASE_BANNER) {
            const float entered =
                ease_overshoot(((float)game->phase_ticks + blend) / ENTRANCE_TICKS);
            between.y -= (1.0f - entered) * (float)box_bottom(giant_bounds(giant));
        }
        const Point corner = point_nearest(between);
        draw_body(giant_traits(giant), giant->words, corner, list);
        draw_spots(giant, point_to_vec2(corner), (float)game->tick + blend, list);
        draw_digging(giant, list);
    }
    fight_draw_pill(list, HEALTH_PILL, NAME_WIDTH, giant_traits(giant)->name, &giant->fight,
                    giant_traits(giant)->health);
}

void invaders_draw_whole_giant(GiantKind kind, DrawList *list)
{
    if (kind == GIANT_NONE) {
        return;
    }
    const Giant giant = {.kind = kind};
    const GiantTraits *const traits = giant_traits(&giant);
    const Point start = giant_corner_in(&giant, 0);
    const Box bounds = {start.x, start.y, GIANT_WIDTH, GIANT_HEIGHT};
    draw_image(list, (Image){&traits->picture, .center = box_center(bounds)});
    for (int gun = 0; gun < traits->gun_count; gun++) {
        draw_part(FRAME_GUN, point_to_vec2(start), traits->guns[gun], list);
    }
    draw_spots(&giant, point_to_vec2(start), 0.0f, list);
}

/* It is over its lane well before it is low enough to matter. */
static void draw_thrown(const Giant *giant, Lane lane, float blend, DrawList *list)
{
    const float flown = 1.0f - ((float)lane.starts_in - blend) / FLIGHT_TICKS;
    if (flown < 0.0f) {
        return;
    }
    const Vec2 from = giant_gun(giant, giant_attack(giant)->gun).center;
    const Vec2 to = box_center(lane.box);
    const Vec2 center = {lerp(from.x, to.x, ease_out(flown)), lerp(from.y, to.y, flown * flown)};
    draw_image(list, (Image){&PARTS, FRAME_FIRST_THROWN + (int)giant->kind - GIANT_BUNNY, center,
                             .size = THROWN_SIZE});
}

/* A heap of puffs, from one side of the lane to the other. */
static void draw_splash(Lane lane, Color color, DrawList *list)
{
    const int puffs = lane.box.w / PUFF_PITCH + 1;
    const float pitch = (float)lane.box.w / (float)puffs;
    const float across = (float)min_int(PUFF_SIZE - 2 * lane.starts_in, MARK_HEIGHT);
    draw_glow((Vec2){box_center(lane.box).x, FLOOR_Y - across / 2.0f}, 1.4f * (float)lane.box.w,
              color, list);
    for (int puff = 0; puff < puffs; puff++) {
        const Vec2 center = {(float)lane.box.x + pitch * ((float)puff + 0.5f),
                             FLOOR_Y - across * (puff % 2 == 0 ? 0.3f : 0.65f)};
        draw_image(list, (Image){&PICTURE_STUFFING, puff % PICTURE_STUFFING.columns, center,
                                 .size = {across, across}, .tint = color});
    }
}

/* Bright down the middle, with streaks that pour down it. */
static void draw_beam(Lane lane, Color color, DrawList *list)
{
    const Box box = lane.box;
    draw_box(list, box, 14.0f, color_faded(color, 0.45f));
    for (int inset = box.w / 8 + 1; 2 * inset < box.w; inset += box.w / 8 + 1) {
        draw_box(list, (Box){box.x + inset, box.y, box.w - 2 * inset, box.h}, 14.0f,
                 color_faded(COLOR_WHITE, 0.16f));
    }
    for (int x = box.x + STREAK_PITCH / 2; x < box_right(box); x += STREAK_PITCH) {
        const int fallen = (x * x - lane.starts_in * STREAK_SPEED) % (box.h - STREAK_LENGTH);
        const Vec2 top = point_to_vec2((Point){x, box.y + fallen});
        draw_line(list, top, (Vec2){top.x, top.y + STREAK_LENGTH}, 3.0f, COLOR_WHITE);
    }
}

void invaders_draw_giant_attack(const Giant *giant, float blend, DrawList *list)
{
    const Lanes lanes = giant_lanes(giant);
    if (lanes.count == 0) {
        return;
    }
    const Attack *const attack = giant_attack(giant);
    if (giant->fight.step == FIGHT_WARNING) {
        const Circle gun = giant_gun(giant, attack->gun);
        const float ready = (float)giant->fight.step_ticks / (float)attack->warning_ticks;
        draw_arc(list, gun.center, gun.radius + 16.0f, 6.0f, ready, COLOR_BERRY);
        draw_text(
            list, CRY_CENTER,
            (TextStyle){
                .size = 30.0f, .color = COLOR_CREAM, .outline = COLOR_INK, .align = ALIGN_CENTER},
            attack->cry);
    }
    for (int i = 0; i < lanes.count; i++) {
        if (lanes.items[i].starts_in <= 0) {
            if (attack->is_beam) {
                draw_beam(lanes.items[i], giant_traits(giant)->color, list);
            }
            draw_splash(lanes.items[i], giant_traits(giant)->color, list);
        } else if (!attack->is_beam) {
            draw_thrown(giant, lanes.items[i], blend, list);
        }
    }
}

void invaders_xray_giant(const Giant *giant, Xray *xray)
{
    if (!giant_stands(giant)) {
        return;
    }
    const GiantTraits *const traits = giant_traits(giant);
    const Mask mask = giant_mask(giant);
    const Circle spot = giant_weak_spot_in(giant, 0);
    xray_mask(xray, &mask, giant->corner);
    xray_note(xray, giant_bounds(giant), "%s\n%d solid pixels", traits->name,
              mask_overlap_area(&mask, &mask, (Point){0, 0}));
    xray_circle(xray, spot);
    xray_note(xray, circle_bounds(spot), "Weak spot\n%d of %d hits", giant->fight.hits,
              traits->health.hits[giant->fight.phase]);
    for (int gun = 0; gun < traits->gun_count; gun++) {
        if (giant_has_gun(giant, gun)) {
            xray_circle(xray, giant_gun(giant, gun));
            xray_note(xray, circle_bounds(giant_gun(giant, gun)), "Gun\nfalls if it is cut off");
        }
    }
    const Lanes lanes = giant_lanes(giant);
    for (int i = 0; i < lanes.count; i++) {
        const Lane lane = lanes.items[i];
        xray_box(xray, lane.box);
        xray_note(xray, lane.box, "Lane\nhurts in %d ticks", max_int(lane.starts_in, 0));
    }
}
