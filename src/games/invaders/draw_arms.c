#include "games/invaders/draw_arms.h"

#include "core/angle.h"
#include "games/invaders/kinds.h"
#include "games/invaders/pickups.h"
#include "sim/drops_draw.h"

static const Picture WEAPONS = {"invaders/weapons", 2, 1, 14, 26};

typedef enum {
    WEAPON_PENCIL,
    WEAPON_BALL
} WeaponFrame;

static const float TRAIL_LENGTH = 22.0f;
static const float RETURNING_OPACITY = 0.55f; /* so that it is not taken for a toy's shot */
static const int CARRIED_SIZE = 24;
static const Vec2 CARRIED_OFFSET = {14.0f, 12.0f};
static const float STOPPED_RADIUS = 26.0f;
static const Vec2 UMBRELLA_SIZE = {52.0f, 52.0f};
static const Vec2 UMBRELLA_OFFSET = {-20.0f, -62.0f}; /* from the bear's feet */
static const float UMBRELLA_DEGREES = -20.0f;

static void draw_carried(PickupKind kind, Vec2 center, DrawList *list)
{
    if (kind != PICKUP_NONE) {
        drop_draw_token(list, &PICKUPS.rows[kind], vec2_add(center, CARRIED_OFFSET), CARRIED_SIZE);
    }
}

void arms_draw_on_toy(const Invaders *game, int index, Vec2 center, DrawList *list)
{
    if (pickups_stop_toys(game)) {
        draw_disc(list, center, STOPPED_RADIUS, color_faded(COLOR_SKY, 0.3f));
    }
    draw_carried((PickupKind)game->arms.carried[index], center, list);
}

/* It looks like what it will do next. */
static Image cork_image(const Missile *cork)
{
    if (cork->pierces > 0) {
        return (Image){&WEAPONS, .frame = WEAPON_PENCIL};
    }
    if (cork->bounces > 0) {
        return (Image){&WEAPONS, .frame = WEAPON_BALL};
    }
    return (Image){.picture = &SHOT_KINDS[SHOT_CORK].picture};
}

/* The picture trails behind the tip, which is what meets a shield. */
static void draw_cork(const Missile *cork, float blend, DrawList *list)
{
    const Vec2 back = vec2_scale(vec2_normalize(cork->velocity), -1.0f);
    const Vec2 tip = vec2_lerp(cork->previous, cork->position, blend);
    Image image = cork_image(cork);
    image.center = vec2_add(tip, vec2_scale(back, 0.5f * (float)image.picture->height));
    image.degrees = angle_of(cork->velocity) + 90.0f; /* its picture points up */
    if (cork->velocity.y > 0.0f) {
        image.tint = color_faded(COLOR_WHITE, RETURNING_OPACITY);
    }
    draw_line(list, image.center, vec2_add(image.center, vec2_scale(back, TRAIL_LENGTH)), 4.0f,
              color_faded(COLOR_CREAM, 0.35f));
    draw_image(list, image);
}

static void draw_umbrella(const Gunner *bear, float blend, DrawList *list)
{
    const DropKind *const kind = &PICKUPS.rows[PICKUP_UMBRELLA];
    const Vec2 feet = {lerp((float)bear->previous_x, (float)bear->x, blend), FLOOR_Y};
    draw_image(list, (Image){kind->picture, kind->frame, vec2_add(feet, UMBRELLA_OFFSET),
                             UMBRELLA_SIZE, .degrees = UMBRELLA_DEGREES});
}

void arms_draw(const Invaders *game, float blend, DrawList *list)
{
    drops_draw(list, &game->arms.drops, PICKUPS, blend);
    for (int seat = 0; seat < game->bear_count; seat++) {
        if (held_has(&game->arms.held[seat], PICKUP_UMBRELLA)) {
            draw_umbrella(&game->bears[seat], blend, list);
        }
    }
    for (int i = 0; i < MAX_CORKS; i++) {
        if (game->corks[i].in_play) {
            draw_cork(&game->corks[i], blend, list);
        }
    }
}
