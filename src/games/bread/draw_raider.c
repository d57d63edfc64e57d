#include "games/bread/draw_raider.h"

#include "core/angle.h"
#include "games/bread/raider.h"
#include "games/bread/strikes.h"
#include "sim/fight_draw.h"

static const Picture STRIKES = {"bread/strikes", 4, 1, 64, 64};
static const Picture LID = {"bread/lid", 1, 1, 160, 60};
static const Box HEALTH_PILL = {FIELD_MIDDLE - 250, FIELD_TOP - 14, 500, 30};
static const float PICTURED_RADIUS = 64.0f;
static const Vec2 LID_OFFSET = {0.0f, 48.0f};
static const Vec2 LID_ASIDE = {-84.0f, -22.0f};
static const float LID_ASIDE_DEGREES = 100.0f;

enum {
    RAIDER_AT_EASE, /* two frames */
    RAIDER_ATTACKING = 2,
    RAIDER_HIT,
};

enum {
    FLAP_TICKS = 10,
    TOSS_TICKS = 24, /* for a strike to get from the raider to the head of its lane */
    ARROW_SPACING = 64,
    ARROW_SIZE = 10,
    NAME_WIDTH = 170,
};

static void draw_chevron(Vec2 tip, Vec2 way, DrawList *list)
{
    const Vec2 barb = vec2_scale(way, -ARROW_SIZE * 1.4f);
    draw_line(list, tip, vec2_add(tip, angle_rotate(barb, 45.0f)), 4.0f, COLOR_CREAM);
    draw_line(list, tip, vec2_add(tip, angle_rotate(barb, -45.0f)), 4.0f, COLOR_CREAM);
}

static void draw_lane(const Strike *strike, int tick, DrawList *list)
{
    const Box lane = strike_lane(strike);
    if (box_is_empty(lane)) {
        return;
    }
    draw_box(list, lane, ARROW_SIZE, color_faded(COLOR_BERRY, 0.4f));
    draw_box_outline(list, lane, ARROW_SIZE, 2.0f, color_faded(COLOR_INK, 0.7f));
    const Vec2 way = vec2_scale(strike->velocity, 1.0f / vec2_length(strike->velocity));
    const Box inside = box_grown(lane, -ARROW_SIZE);
    for (int along = tick % ARROW_SPACING; along < CANVAS_WIDTH; along += ARROW_SPACING) {
        const Vec2 tip = vec2_add(strike->circle.center, vec2_scale(way, (float)along));
        if (box_overlaps(inside, box_around(tip, 1, 1))) {
            draw_chevron(tip, way, list);
        }
    }
}

/* Those in a row share the lane of the last of them. */
static void draw_lanes(const Raider *raider, int tick, DrawList *list)
{
    for (int i = 0; i < raider->strike_count; i++) {
        const bool is_followed = i + 1 < raider->strike_count &&
                                 raider->strikes[i].velocity.y == 0.0f &&
                                 raider->strikes[i + 1].velocity.y == 0.0f;
        if (!is_followed) {
            draw_lane(&raider->strikes[i], tick, list);
        }
    }
}

static void draw_strikes(const Raider *raider, const Look *look, DrawList *list)
{
    const float tossed =
        min_float(((float)raider->fight.step_ticks + look->blend) / TOSS_TICKS, 1.0f);
    for (int i = raider->is_diving ? 1 : 0; i < raider->strike_count; i++) {
        const Strike *const strike = &raider->strikes[i];
        const Vec2 now = strike->circle.center;
        const Vec2 center = raider->fight.step == FIGHT_WARNING
                                ? vec2_lerp(raider->center, now, tossed)
                                : vec2_lerp(vec2_subtract(now, strike->velocity), now, look->blend);
        draw_image(list, (Image){&STRIKES, RAIDERS[raider->kind].strike_frame, center,
                                 .flipped = strike->velocity.x < 0.0f});
    }
}

static int frame_of(const Raider *raider, int tick)
{
    if (raider->flinch_ticks > 0 || !raider_is_fighting(raider)) {
        return RAIDER_HIT;
    }
    return raider->fight.step == FIGHT_RESTING ? RAIDER_AT_EASE + tick / FLAP_TICKS % 2
                                               : RAIDER_ATTACKING;
}

static void draw_body(const Bread *game, const Look *look, DrawList *list)
{
    const Raider *const raider = &game->raider;
    const Picture *const picture = &RAIDERS[raider->kind].picture;
    Image body = {picture, frame_of(raider, game->tick),
                  vec2_lerp(raider->previous, raider->center, look->blend),
                  .degrees = 0.2f * (float)raider->flinch_ticks *
                             angle_sine(25.0f * (float)raider->flinch_ticks)};
    float scale = raider_circle(raider).radius / PICTURED_RADIUS;
    if (!raider_is_fighting(raider)) { /* it spins away into the distance */
        const float gone = min_float(((float)game->phase_ticks + look->blend) / PAUSE_TICKS, 0.99f);
        scale *= 1.0f - gone;
        body.degrees = 720.0f * gone * gone;
    }
    body.size = (Vec2){scale * (float)picture->width, scale * (float)picture->height};
    draw_image(list, body);
    if (raider_holds_lid(raider)) {
        draw_image(list, (Image){&LID, .center = vec2_add(body.center, LID_OFFSET)});
    } else if (RAIDERS[raider->kind].has_lid && raider_is_fighting(raider)) {
        draw_image(list, (Image){&LID, .center = vec2_add(body.center, LID_ASIDE),
                                 .degrees = LID_ASIDE_DEGREES});
    }
}

void raider_draw(const Bread *game, const Look *look, DrawList *list)
{
    if (game->raider.kind == RAIDER_NONE) {
        return;
    }
    const RaiderTraits *const traits = &RAIDERS[game->raider.kind];
    draw_lanes(&game->raider, game->tick, list);
    fight_draw_pill(list, HEALTH_PILL, NAME_WIDTH, traits->name, &game->raider.fight,
                    traits->health);
    draw_body(game, look, list);
    draw_strikes(&game->raider, look, list);
}
