#include "games/invaders/draw_antics.h"

#include "core/angle.h"
#include "games/invaders/antics.h"
#include "games/invaders/kinds.h"
#include "games/invaders/march.h"

static const Picture PLASTER = {"invaders/plaster", 1, 1, 20, 20};
static const float WOBBLE_DEGREES = 18.0f;
static const float WOBBLE_PACE = 29.0f; /* degrees of its cycle, each tick */
static const float HOP_HEIGHT = 16.0f;
static const float DOT_SPACING = 22.0f;
static const float MARK_RADIUS = 24.0f;
static const float TIMER_RADIUS = 27.0f;

enum {
    BUSY_FRAME_TICKS = 6,
    TOPPLING_TICKS = 50, /* a top sways for this long before it falls */
    TINKER_ASLEEP_FRAME = 4
};

static int frame_of(const Invaders *game, const Toy *toy, int steps)
{
    const Antics *const antics = &toy->antics;
    const ActTraits *const traits = &ACTS[antics->act];
    if (antics->act == KNIGHT_GUARDING) {
        return traits->frame + antics->uses; /* a crack for each cork */
    }
    if (toy->kind == TOY_TINKER && antics->uses == TINKER_MENDS) {
        return TINKER_ASLEEP_FRAME;
    }
    const bool is_busy =
        toy->is_away || antics->act == TOP_SPINNING || antics->act == TINKER_MENDING;
    return traits->frame + (is_busy ? game->tick / BUSY_FRAME_TICKS : steps) % traits->frames;
}

static float degrees_of(const Toy *toy)
{
    const Antics *const antics = &toy->antics;
    if (antics->act == PLANE_DIVING) {
        const Vec2 dive = vec2_subtract(point_to_vec2(antics->goal), point_to_vec2(antics->start));
        return angle_of(dive) - 90.0f; /* its picture points down */
    }
    const bool wobbles = antics->act == PLANE_WOBBLING || antics->act == TOP_WINDING ||
                         (antics->act == TOP_SPINNING && antics->ticks_left < TOPPLING_TICKS);
    return wobbles ? WOBBLE_DEGREES * angle_sine(WOBBLE_PACE * (float)antics->ticks_left) : 0.0f;
}

void draw_posed_toy(const Invaders *game, const Toy *toy, int steps, Vec2 center, DrawList *list)
{
    if (toy->antics.act == FROG_HOPPING || toy->antics.act == FROG_RETURNING) {
        const float progress = antics_progress(toy);
        center.y -= HOP_HEIGHT * 4.0f * progress * (1.0f - progress);
    }
    draw_image(list, (Image){&TOY_KINDS[toy->kind].picture, frame_of(game, toy, steps), center,
                             .degrees = degrees_of(toy)});
    if (toy->is_mended) {
        const Vec2 middle = vec2_subtract(box_center(toy_box(toy)), point_to_vec2(toy->center));
        draw_image(list, (Image){&PLASTER, 0,
                                 .center = vec2_add(center, vec2_add(middle, (Vec2){4.0f, 8.0f}))});
    }
}

/* Its ring fills as the attack draws near. */
static void draw_mark(const Toy *toy, float share, DrawList *list)
{
    const Vec2 mark = point_to_vec2(toy->antics.goal);
    draw_disc(list, mark, MARK_RADIUS, color_faded(COLOR_BERRY, 0.4f));
    draw_arc(list, mark, MARK_RADIUS + 4.0f, 4.0f, share, COLOR_CREAM);
    draw_disc(list, mark, 5.0f, COLOR_CREAM);
}

static void draw_flight_path(const Toy *plane, DrawList *list)
{
    const Vec2 mark = point_to_vec2(plane->antics.goal);
    const Vec2 nose = point_to_vec2(plane->center);
    const float length = vec2_distance(mark, nose);
    for (int dot = 2; (float)dot * DOT_SPACING < length; dot++) {
        const Vec2 center = vec2_lerp(mark, nose, (float)dot * DOT_SPACING / length);
        draw_disc(list, center, 4.5f, COLOR_BERRY);
        draw_disc(list, center, 2.5f, COLOR_CREAM);
    }
    draw_mark(plane, plane->antics.act == PLANE_DIVING ? 1.0f : antics_progress(plane), list);
}

/* It ends at a castle, if that is where the pellet will. */
static void draw_line_of_fire(const Invaders *game, const Toy *soldier, DrawList *list)
{
    const Vec2 muzzle = toy_muzzle(soldier);
    const Vec2 mark = point_to_vec2(soldier->antics.goal);
    const ShieldHit hit = shields_first_hit(game->shields, muzzle, mark);
    const Vec2 end = hit.found ? hit.position : mark;
    const float progress = antics_progress(soldier);
    draw_line(list, muzzle, end, lerp(4.0f, 9.0f, progress), color_faded(COLOR_BERRY, 0.75f));
    draw_line(list, muzzle, vec2_lerp(muzzle, end, progress), 2.0f, COLOR_CREAM);
    if (!hit.found) {
        draw_mark(soldier, progress, list);
    }
}

static void draw_patient(const Invaders *game, const Toy *tinker, DrawList *list)
{
    const Toy *const patient = &game->march.toys[tinker->antics.patient];
    const Vec2 place = point_to_vec2(patient->place);
    const float progress = antics_progress(tinker);
    draw_line(list, point_to_vec2(tinker->center), place, 3.0f, color_faded(COLOR_MINT, 0.6f));
    draw_arc(list, place, TIMER_RADIUS, 3.0f, progress, COLOR_MINT);
    draw_image(list, (Image){&TOY_KINDS[patient->first_kind].picture, 0, place,
                             .tint = color_faded(COLOR_MINT, lerp(0.15f, 0.6f, progress))});
}

static void draw_warning(const Invaders *game, const Toy *toy, DrawList *list)
{
    switch (toy->antics.act) {
    case PLANE_WOBBLING:
    case PLANE_DIVING:
        draw_flight_path(toy, list);
        break;
    case SOLDIER_AIMING:
        draw_line_of_fire(game, toy, list);
        break;
    case TINKER_MENDING:
        draw_patient(game, toy, list);
        break;
    case KNIGHT_LOWERING:
        draw_arc(list, point_to_vec2(toy->center), TIMER_RADIUS, 3.0f, antics_progress(toy),
                 COLOR_BERRY);
        break;
    default:
        break;
    }
}

void draw_toy_warnings(const Invaders *game, DrawList *list)
{
    for (int i = 0; i < TOY_COUNT; i++) {
        if (game->march.toys[i].kind != TOY_NONE) {
            draw_warning(game, &game->march.toys[i], list);
        }
    }
}

void xray_antics(const Invaders *game, const Toy *toy, Xray *xray)
{
    const Antics *const antics = &toy->antics;
    const Box box = toy_box(toy);
    if (box_is_empty(box) || antics->act == ACT_NONE) {
        return;
    }
    xray_note(xray, box, "%s, %s\n%s\nx %d, y %d\n%d by %d", TOY_KINDS[toy->kind].name,
              ACTS[antics->act].name, antics_is_guarded(toy) ? "stops corks" : "open to corks",
              box.x, box.y, box.w, box.h);
    const Vec2 center = point_to_vec2(toy->center);
    if (antics->act == FROG_WATCHING) {
        xray_box(xray, frog_sight(toy));
        xray_note(xray, frog_sight(toy), "Frog's sight\nit hops if a cork overlaps this");
    } else if (antics->act == TINKER_MENDING) {
        xray_target(xray, center, point_to_vec2(game->march.toys[antics->patient].place));
    } else if (antics->act == SOLDIER_AIMING) {
        xray_target(xray, toy_muzzle(toy), point_to_vec2(antics->goal));
    } else if (antics->act == PLANE_WOBBLING || ACTS[antics->act].going == GOES_TO_GOAL) {
        xray_target(xray, center, point_to_vec2(antics->goal));
    } else if (toy->is_away) {
        xray_target(xray, center, point_to_vec2(toy->place));
    }
}
