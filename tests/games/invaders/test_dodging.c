/* Every attack of the campaign's toys can be dodged, along with all that is already on its way.
 *
 * A bear who cannot be hurt wanders about each wave with no castles, firing, and every attack is
 * noted. Wherever it stood clear of the earlier ones, a search must find a way past the new one
 * too. Once the toys are too low to attack fairly, the wave is as good as lost, and is left. */
#include <string.h>

#include "fixture.h"
#include "formats/load.h"
#include "games/invaders/antics.h"
#include "games/invaders/invaders.h"
#include "games/invaders/march.h"
#include "games/invaders/missiles.h"

enum {
    SEEDS = 2,
    PLAY_TICKS = 1500,
    REACTION_TICKS = 15, /* a quarter of a second */
    LONGEST_ATTACK_TICKS = 400,
    MOST_ATTACKS = 400,
    MIDDLE_BIT = 32,
};

/* A bit for each place that is a whole number of steps from the bear, who is at MIDDLE_BIT. */
typedef uint64_t Places;

typedef struct {
    int seen_tick, launch_tick, flight_ticks;
    Box box; /* as it is launched */
    Vec2 velocity;
} Threat;

typedef struct {
    int bear_x[PLAY_TICKS + 1];
    Threat threats[MOST_ATTACKS];
    int count;
} Log;

typedef struct {
    int searches, traps;
    int shots[SHOT_KIND_COUNT];
    int dives;
} Tally;

static Places places_between(int bear_x, int left, int right)
{
    const int first = MIDDLE_BIT + (int)ceilf((float)(left - bear_x) / BEAR_SPEED);
    const int last = MIDDLE_BIT + (int)floorf((float)(right - bear_x) / BEAR_SPEED);
    Places places = 0;
    for (int bit = max_int(first, 0); bit <= min_int(last, 2 * MIDDLE_BIT - 1); bit++) {
        places |= (Places)1 << bit;
    }
    return places;
}

/* Adds the places that it strikes in each tick after `now`. */
static void mark(const Threat *threat, int now, int bear_x, Places struck[LONGEST_ATTACK_TICKS])
{
    for (int flown = max_int(now + 1 - threat->launch_tick, 0); flown <= threat->flight_ticks;
         flown++) {
        const Point way = point_nearest(vec2_scale(threat->velocity, (float)flown));
        const int ahead = threat->launch_tick + flown - now;
        assert_true(ahead < LONGEST_ATTACK_TICKS);
        if (box_bottom(threat->box) + way.y > FLOOR_Y - BEAR_BODY_HEIGHT) {
            struck[ahead] |= places_between(bear_x, threat->box.x + way.x - BEAR_BODY_WIDTH / 2,
                                            box_right(threat->box) + way.x + BEAR_BODY_WIDTH / 2);
        }
    }
}

static bool can_escape(int bear_x, const Places struck[LONGEST_ATTACK_TICKS], int still_ticks)
{
    const Places floor = places_between(bear_x, BEAR_LEFTMOST, BEAR_RIGHTMOST);
    Places reached = (Places)1 << MIDDLE_BIT;
    for (int ahead = 1; ahead < LONGEST_ATTACK_TICKS; ahead++) {
        if (ahead > still_ticks) {
            reached |= (reached << 1 | reached >> 1) & floor;
        }
        reached &= ~struck[ahead];
    }
    return reached != 0;
}

static void add_threat(Log *log, Threat threat)
{
    assert_true(log->count < MOST_ATTACKS);
    log->threats[log->count++] = threat;
}

static void note_threats(const Invaders *game, const Missile *before, Log *log, Tally *tally)
{
    for (int i = 0; i < MAX_FALLING; i++) {
        const Missile *const shot = &game->falling[i];
        if (shot->in_play && !before[i].in_play) {
            const int warning_ticks = shot->kind == SHOT_PELLET ? WARNING_TICKS : 0;
            const int ticks = (int)ceilf((FLOOR_Y - shot->position.y) / shot->velocity.y);
            add_threat(log, (Threat){game->tick - warning_ticks, game->tick, ticks,
                                     missile_box(shot), shot->velocity});
            tally->shots[shot->kind]++;
        }
    }
    for (int i = 0; i < TOY_COUNT; i++) {
        const Toy *const toy = &game->march.toys[i];
        const int ticks = ACTS[PLANE_DIVING].ticks;
        if (toy->kind == TOY_PLANE && toy->antics.act == PLANE_DIVING &&
            toy->antics.ticks_left == ticks) {
            const Vec2 dive =
                vec2_subtract(point_to_vec2(toy->antics.goal), point_to_vec2(toy->center));
            add_threat(log, (Threat){game->tick - WARNING_TICKS, game->tick, ticks, toy_box(toy),
                                     vec2_scale(dive, 1.0f / (float)ticks)});
            tally->dives++;
        }
    }
}

static bool are_toys_low(const March *march)
{
    for (int i = 0; i < TOY_COUNT; i++) {
        if (march->toys[i].kind != TOY_NONE && march->toys[i].place.y > LOWEST_ATTACK_Y) {
            return true;
        }
    }
    return false;
}

static void wander(Wave wave, Rng *rng, Log *log, Tally *tally)
{
    wave.castles = 0;
    Battle battle = battle_of(wave, 1);
    Invaders *const game = &battle.game;
    game->rng = rng_from_seed(rng_next(rng));
    game->volley_ticks = wave.volley_ticks;
    Controls controls = {0};
    while (game->tick < PLAY_TICKS && game->phase == PHASE_BATTLE && !are_toys_low(&game->march)) {
        if (game->tick % 40 == 0) {
            controls.move.x = rng_int(rng, -1, 1) * MOVE_FULL;
            controls.held = rng_int(rng, 0, 1) == 0 ? 0 : button_bit(BUTTON_ACTION);
        }
        Missile before[MAX_FALLING];
        memcpy(before, game->falling, sizeof before);
        game->bears[0].safe_ticks = SAFE_TICKS;
        battle_run(&battle, 1, controls);
        log->bear_x[game->tick] = game->bears[0].x;
        note_threats(game, before, log, tally);
    }
}

static void search(const Log *log, const char *name, Tally *tally)
{
    for (int i = 0; i < log->count; i++) {
        const Threat *const threat = &log->threats[i];
        const int now = threat->seen_tick;
        const int bear_x = log->bear_x[now];
        Places struck[LONGEST_ATTACK_TICKS] = {0};
        for (int other = 0; other < log->count; other++) {
            if (other != i && log->threats[other].seen_tick <= now) {
                mark(&log->threats[other], now, bear_x, struck);
            }
        }
        if (!can_escape(bear_x, struck, LONGEST_ATTACK_TICKS)) {
            continue;
        }
        mark(threat, now, bear_x, struck);
        tally->searches++;
        if (!can_escape(bear_x, struck, REACTION_TICKS)) {
            print_message("%s: no escape at x %d on tick %d, from (%d, %d) at (%.1f, %.1f)\n", name,
                          bear_x, now, threat->box.x, box_bottom(threat->box),
                          (double)threat->velocity.x, (double)threat->velocity.y);
            tally->traps++;
        }
    }
}

static void a_bear_in_the_clear_can_dodge_whatever_comes_next(void **state)
{
    (void)state;
    const Mode *const campaign = game_mapped_mode(&INVADERS_GAME);
    Rng rng = rng_from_seed(17);
    Tally tally = {0};
    for (int level = 1; level <= campaign->level_count; level++) {
        Setup setup = {.mode = campaign, .level = level};
        Problem problem;
        assert_true(setup_load_levels(&setup, &INVADERS_GAME, &problem));
        const Wave *const wave = levels_at(&setup.levels, 0);
        for (int seed = 0; seed < SEEDS && wave->giant == GIANT_NONE; seed++) {
            Log log = {.count = 0};
            wander(*wave, &rng, &log, &tally);
            search(&log, wave->head.name, &tally);
        }
        levels_free(&setup.levels);
    }
    assert_int_equal(tally.traps, 0);
    assert_true(tally.searches > 300 && tally.dives > 0);
    for (int kind = SHOT_DART; kind < SHOT_KIND_COUNT; kind++) {
        assert_true(tally.shots[kind] > 0);
    }
}

static void the_search_finds_no_way_out_of_a_corner(void **state)
{
    (void)state;
    const Threat low_dart = {0, 0, 30, {BEAR_LEFTMOST, 560, SHOT_WIDTH, SHOT_LENGTH}, {0.0f, 5.0f}};
    Places struck[LONGEST_ATTACK_TICKS] = {0};
    mark(&low_dart, 0, BEAR_LEFTMOST, struck);
    assert_true(can_escape(BEAR_LEFTMOST, struck, 0));
    assert_false(can_escape(BEAR_LEFTMOST, struck, REACTION_TICKS));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bear_in_the_clear_can_dodge_whatever_comes_next),
        cmocka_unit_test(the_search_finds_no_way_out_of_a_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
