/* Long runs. BUMPER_BREAD_TICKS sets the length of the wild one. */
#include <stdlib.h>

#include "fixture.h"
#include "formats/load.h"
#include "games/bread/bread.h"
#include "sim/playthrough.h"

static const int64_t USUAL_TICKS = 200000;
static const int GAME_TICKS = 5000;

static float distance_to_box(Vec2 place, Box box)
{
    const Vec2 nearest = {clamp_float(place.x, (float)box.x, (float)(box.x + box.w)),
                          clamp_float(place.y, (float)box.y, (float)(box.y + box.h))};
    return vec2_distance(place, nearest);
}

/* It ends clear of the box, and its centre did not cross the box on the way. */
static void check_clear_of(const Bread *game, Vec2 from, Box box, const char *what)
{
    const Vec2 to = game->cheeses[0].center;
    const float distance = distance_to_box(to, box);
    bool is_clear = distance >= 13.99f;
    for (int step = 0; step < 8 && distance < 100.0f; step++) {
        is_clear = is_clear && distance_to_box(vec2_lerp(from, to, (float)step / 8.0f), box) > 0.0f;
    }
    if (!is_clear) {
        fail_msg("tick %d: the cheese is in or through %s, %g from it", game->tick, what,
                 (double)distance);
    }
}

static void check_cheese(const Bread *game, Vec2 from)
{
    const Cheese *const cheese = &game->cheeses[0];
    assert_true(cheese->center.x >= 173.99f && cheese->center.x <= 1106.01f);
    assert_true(cheese->center.y >= 97.99f);
    assert_true(fabsf(cheese->direction.y) > 0.46f); /* the cosine of 62 degrees is 0.469 */
    assert_true(vec2_distance(from, cheese->center) < 48.0f);
    assert_in_range(cheese->idle_ticks, 0, 720);
    check_clear_of(game, vec2_add(from, bat_motion(&game->bats[0])), bat_box(&game->bats[0]),
                   "the bat");
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        if (game->layout.cells[cell] != CELL_EMPTY) {
            check_clear_of(game, from, layout_cell_box(&game->layout, cell), "a cell");
        }
    }
}

static void open_random_picnic(Picnic *picnic, Rng *rng)
{
    picnic_open(picnic);
    BreadLevel *const level = &picnic->levels[0];
    const int crowding = rng_int(rng, 10, 70);
    level->speed = rng_float(rng, CHEESE_SLOWEST_SPEED, CHEESE_FASTEST_SPEED);
    for (int cell = 1; cell < USUAL_ROWS * LAYOUT_COLUMNS; cell++) {
        const bool is_filled = rng_int(rng, 0, 99) < crowding;
        level->layout.cells[cell] = is_filled ? (uint8_t)rng_int(rng, 1, CELL_CROCKERY) : 0;
    }
    bread_start(&picnic->game, &picnic->stage, rng_next(rng));
    picnic->game.lives = GAME_TICKS;
}

/* Jumps across the whole canvas, and lunges at the cheese so as to pinch it often. */
static Controls wild_controls(const Bread *game, Controls last, Rng *rng)
{
    const int choice = rng_int(rng, 0, 9);
    if (choice == 0) {
        last.pointer.x = rng_int(rng, 0, CANVAS_WIDTH);
        last.pointer.y = rng_int(rng, 0, CANVAS_HEIGHT);
    } else if (choice < 3) {
        last.pointer = point_nearest(game->cheeses[0].center);
    }
    last.pressed = button_bit(BUTTON_ACTION);
    return last;
}

static void wild_play_never_traps_or_loses_the_cheese(void **state)
{
    (void)state;
    const char *const asked = getenv("BUMPER_BREAD_TICKS");
    int64_t ticks = USUAL_TICKS;
    assert_true(asked == NULL || text_to_integer(asked, 1, INT32_MAX, &ticks));
    Rng rng = rng_from_seed(5);
    Picnic picnic;
    const Bread *const game = &picnic.game;
    Controls controls = pointing_at(0, 0);
    int still_ticks = 0;
    open_random_picnic(&picnic, &rng);
    while (ticks > 0) {
        if (game->tick == GAME_TICKS || game->outcome != OUTCOME_PLAYING) {
            open_random_picnic(&picnic, &rng);
        }
        const Vec2 from = game->cheeses[0].center;
        const bool was_flying = game->phase == PICNIC_RALLY;
        controls = wild_controls(game, controls, &rng);
        picnic_step(&picnic, controls);
        if (was_flying && game->phase == PICNIC_RALLY) {
            check_cheese(game, from);
            still_ticks = vec2_distance(from, game->cheeses[0].center) < 0.1f ? still_ticks + 1 : 0;
            assert_in_range(still_ticks, 0, 10);
            ticks--;
        }
    }
}

static int count_layouts_cleared(BotKind kind)
{
    int cleared = 0;
    for (int level = 1; level <= 24; level++) {
        Playthrough run;
        Problem problem = {0};
        const Setup setup = {.mode = game_find_mode(&BREAD_GAME, "layouts"), .level = level};
        assert_true(playthrough_load(&run, &BREAD_GAME, setup, &problem));
        Bot bot = bot_make(kind, (uint32_t)level);
        while (run.tick < 3 * RIPE_TICKS && playthrough_status(&run).outcome == OUTCOME_PLAYING) {
            playthrough_step(&run, playthrough_bot_input(&run, &bot));
        }
        cleared += playthrough_status(&run).outcome == OUTCOME_WON;
        playthrough_close(&run);
    }
    print_message("The %s bot clears %d layouts\n", bot_name(kind), cleared);
    return cleared;
}

static void skill_decides_how_many_layouts_are_cleared(void **state)
{
    (void)state;
    assert_in_range(count_layouts_cleared(BOT_SKILLED), 18, 24);
    assert_in_range(count_layouts_cleared(BOT_RANDOM), 0, 6);
    assert_int_equal(count_layouts_cleared(BOT_IDLE), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wild_play_never_traps_or_loses_the_cheese),
        cmocka_unit_test(skill_decides_how_many_layouts_are_cleared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
