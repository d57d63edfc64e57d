#include "games/bread/visitors.h"

#include "games/bread/bat.h"
#include "games/bread/cheese.h"
#include "games/bread/cues.h"
#include "sim/steer.h"

static const int MARGIN = 30; /* between a visitor's centre and the edge of the field */

static const float LOAF_START_OFFSET = 200.0f;

Circle tangerine_circle(const Visitor *tangerine)
{
    return (Circle){tangerine->center, TANGERINE_RADIUS};
}

Circle pepper_circle(const Visitor *pepper)
{
    return (Circle){pepper->center, PEPPER_RADIUS};
}

Circle loaf_circle(const Visitor *loaf)
{
    return (Circle){loaf->center, LOAF_RADIUS};
}

static void place(Visitor *visitor, Vec2 center)
{
    visitor->center = center;
    visitor->previous = center;
}

static void set_mood(Visitor *visitor, Mood mood, int ticks)
{
    visitor->mood = mood;
    visitor->ticks = ticks;
}

void visitors_start(Bread *game)
{
    for (int i = 0; i < TANGERINE_COUNT; i++) {
        game->tangerines[i].threshold = TANGERINE_FIRST_THRESHOLD + i * TANGERINE_THRESHOLD_GAP;
    }
    game->pepper = (Visitor){.threshold = PEPPER_FIRST_THRESHOLD, .velocity = PEPPER_VELOCITY};
    place(&game->pepper, (Vec2){(float)(FIELD_LEFT + 2 * MARGIN), BAT_HIGHEST_Y});
    game->loaf.threshold = LOAF_THRESHOLD_STEP;
}

static void settle(Visitor *visitor, int rest_ticks)
{
    visitor->previous = visitor->center;
    if (visitor->mood != MOOD_ASLEEP) {
        set_mood(visitor, MOOD_ASLEEP, rest_ticks);
    }
}

void visitors_settle(Bread *game)
{
    for (int i = 0; i < TANGERINE_COUNT; i++) {
        settle(&game->tangerines[i], TANGERINE_REST_TICKS);
    }
    settle(&game->pepper, PEPPER_REST_TICKS);
    settle(&game->loaf, 0);
}

/* Returns whether its time is up. */
static bool count_down(Visitor *visitor)
{
    visitor->ticks = max_int(visitor->ticks - 1, 0);
    return visitor->ticks == 0;
}

/* Lecture 5 raises the threshold by one step. A fast scorer would leave it far behind and never
 * have peace, so it rises by as many steps as it takes to catch up, and a rest comes first. */
static bool wakes(Visitor *visitor, int score, int step)
{
    if (!count_down(visitor) || score <= visitor->threshold) {
        return false;
    }
    while (visitor->threshold < score) {
        visitor->threshold += step;
    }
    return true;
}

static void reward(Bread *game, const EventKind *kind, Vec2 position, int points, Events *events)
{
    const int before = game->score;
    game->score = score_plus(game->score, points);
    events_add(events, (Event){.kind = kind, .position = position, .points = game->score - before});
}

/* Lecture 5 can score both the cheese and the bat in one tick. Here the cheese comes first. */
static void chase_bat(Bread *game, Visitor *tangerine, Events *events)
{
    Bat *const bat = &game->bats[bats_nearest(game, tangerine->center)];
    tangerine->previous = tangerine->center;
    tangerine->velocity =
        steer_chase(tangerine->center, point_to_vec2(bat->center), TANGERINE_SPEED);
    tangerine->center = vec2_add(tangerine->center, tangerine->velocity);
    if (cheeses_touch(game, tangerine_circle(tangerine))) {
        reward(game, &BREAD_ZEST, tangerine->center, TANGERINE_POINTS, events);
        settle(tangerine, TANGERINE_REST_TICKS);
    } else if (circle_overlaps_box(tangerine_circle(tangerine), bat_box(bat))) {
        reward(game, &BREAD_NIP, tangerine->center, -TANGERINE_POINTS, events);
        bat->hurt_ticks = BAT_HURT_TICKS;
        settle(tangerine, TANGERINE_REST_TICKS);
    }
}

void tangerine_update(Bread *game, Visitor *tangerine, Events *events)
{
    if (tangerine->mood == MOOD_AWAKE) {
        chase_bat(game, tangerine, events);
    } else if (tangerine->mood == MOOD_WAKING) {
        if (count_down(tangerine)) {
            set_mood(tangerine, MOOD_AWAKE, 0);
        }
    } else if (wakes(tangerine, game->score, TANGERINE_THRESHOLD_STEP)) {
        const int x = rng_int(&game->rng, FIELD_LEFT + MARGIN, FIELD_RIGHT - MARGIN);
        place(tangerine, (Vec2){(float)x, TANGERINE_START_Y});
        tangerine->velocity = (Vec2){0};
        set_mood(tangerine, MOOD_WAKING, TANGERINE_WARNING_TICKS);
        events_add_at(events, &BREAD_GROWL, tangerine->center);
    }
}

static Vec2 kept_in_field(Vec2 center, int highest_y)
{
    const Box range =
        box_from_edges(FIELD_LEFT + MARGIN, highest_y, FIELD_RIGHT - MARGIN, BAT_LOWEST_Y);
    return box_nearest(range, center);
}

static void drift(Visitor *pepper)
{
    const Vec2 wanted = vec2_add(pepper->center, pepper->velocity);
    pepper->previous = pepper->center;
    pepper->center = kept_in_field(wanted, PEPPER_HIGHEST_Y);
    pepper->velocity.x *= pepper->center.x == wanted.x ? 1.0f : -1.0f;
    pepper->velocity.y *= pepper->center.y == wanted.y ? 1.0f : -1.0f;
}

bool pepper_update(Bread *game, Events *events)
{
    Visitor *const pepper = &game->pepper;
    drift(pepper);
    const bool on_bat = bats_find_touching(game, pepper_circle(pepper)) >= 0;
    if (pepper->mood == MOOD_ASLEEP) {
        if (wakes(pepper, game->score, PEPPER_THRESHOLD_STEP)) {
            set_mood(pepper, MOOD_WAKING, PEPPER_WARNING_TICKS);
            events_add_at(events, &BREAD_SIZZLE, pepper->center);
        }
    } else if (pepper->mood == MOOD_WAKING) {
        /* It never turns deadly on top of the bat. */
        if (count_down(pepper) && !on_bat) {
            set_mood(pepper, MOOD_AWAKE, PEPPER_DEADLY_TICKS);
        }
    } else if (cheeses_touch(game, pepper_circle(pepper))) {
        reward(game, &BREAD_PEPPER_HIT, pepper->center, PEPPER_POINTS, events);
        set_mood(pepper, MOOD_ASLEEP, PEPPER_REST_TICKS);
    } else if (on_bat) {
        events_add_at(events, &BREAD_BURNT, pepper->center);
        return true;
    } else if (count_down(pepper)) {
        set_mood(pepper, MOOD_ASLEEP, PEPPER_REST_TICKS);
    }
    return false;
}

void loaf_give_life(Bread *game, Vec2 where, Events *events)
{
    if (game->lives < MAX_LIVES) {
        game->lives++;
        events_add_at(events, &BREAD_EXTRA_LIFE, where);
    } else {
        reward(game, &BREAD_SPARE_LOAF, where, SPARE_LOAF_POINTS, events);
    }
}

/* A loaf that only fled would corner itself, so it leaves the wall when it feels safe. */
static Vec2 loaf_step(const Visitor *loaf, const Bat *bat)
{
    const Vec2 threat = point_to_vec2(bat->center);
    if (circle_overlaps_box((Circle){loaf->center, LOAF_RADIUS + LOAF_DART_GAP}, bat_box(bat))) {
        const float speed = LOAF_SPEED + vec2_distance(threat, point_to_vec2(bat->previous));
        return (Vec2){copysignf(speed, loaf->center.x - threat.x), 0.0f};
    }
    const float distance = vec2_distance(loaf->center, threat);
    if (distance < LOAF_WARY_DISTANCE) {
        return steer_flee(loaf->center, threat, LOAF_SPEED);
    }
    if (distance > LOAF_SAFE_DISTANCE) {
        return steer_chase(loaf->center, (Vec2){FIELD_MIDDLE, BAT_HIGHEST_Y}, LOAF_SPEED);
    }
    return (Vec2){0};
}

static bool is_cornered(const Visitor *loaf)
{
    return loaf->center.x <= (float)(FIELD_LEFT + MARGIN) ||
           loaf->center.x >= (float)(FIELD_RIGHT - MARGIN);
}

void loaf_update(Bread *game, Events *events)
{
    Visitor *const loaf = &game->loaf;
    const Bat *const nearest = &game->bats[bats_nearest(game, loaf->center)];
    const Vec2 bat = point_to_vec2(nearest->center);
    if (loaf->mood == MOOD_ASLEEP) {
        if (wakes(loaf, game->score, LOAF_THRESHOLD_STEP)) {
            place(loaf, (Vec2){bat.x + copysignf(LOAF_START_OFFSET, FIELD_MIDDLE - bat.x),
                               BAT_HIGHEST_Y});
            set_mood(loaf, MOOD_AWAKE, LOAF_TICKS);
            events_add_at(events, &BREAD_LOAF, loaf->center);
        }
        return;
    }
    loaf->previous = loaf->center;
    loaf->center = kept_in_field(vec2_add(loaf->center, loaf_step(loaf, nearest)), BAT_HIGHEST_Y);
    loaf->velocity = vec2_subtract(loaf->center, loaf->previous);
    if (is_cornered(loaf) && circle_overlaps_box(loaf_circle(loaf), bat_box(nearest))) {
        loaf_give_life(game, loaf->center, events);
        settle(loaf, 0);
    } else if (count_down(loaf)) {
        settle(loaf, 0);
    }
}
