/* Belts, fans, doors and sliders. Every bear here is 40 pixels wide. */
#include "fixture.h"

#define SMALL "[level]\nbear size = 40\n"
#define STANDING SMALL "[bears]\nspeed = 0\nat = 300 300\n[furniture]\n"
#define WALKER SMALL "[bears]\nat = 300 300\nspeed = 2\nheading = 0\n[furniture]\n"

static const Body *first_body(const Playthrough *run)
{
    return &((const Bears *)run->state)->bears[0].sprite.body;
}

static void bears_end_up_where_they_should(void **state)
{
    (void)state;
    static const struct {
        const char *name, *level;
        int ticks;
        Vec2 center;
    } cases[] = {
        {"a belt carries a standing bear", STANDING "belt = 200 200 400 200 0 1.5", 20, {330, 300}},
        {"and drops it at the end", STANDING "belt = 200 200 120 200 0 2", 50, {320, 300}},
        {"a belt adds to a walk", WALKER "belt = 200 200 400 200 90 1", 20, {340, 320}},
        {"the last of two belts counts",
         STANDING "belt = 200 200 400 200 0 1\nbelt = 200 200 400 200 90 1",
         10,
         {300, 310}},
        {"a belt slips at a block",
         STANDING "belt = 200 200 400 200 0 6\nblock = 350 96 12 600",
         99,
         {330, 300}},
        {"a fan leaves a standing bear be", STANDING "fan = 200 200 400 200 0 6", 20, {300, 300}},
        {"an open door lets a bear by", WALKER "door = 350 200 20 200 100 100 0", 60, {420, 300}},
        {"a shut one turns it back", WALKER "door = 351 200 20 200 100 100 100", 26, {311, 300}},
        {"a slider pushes a standing bear",
         STANDING "slider = 240 200 20 200 100 0 50",
         80,
         {380, 300}},
        {"but no further than it can go",
         STANDING "slider = 240 200 20 200 200 0 100\nblock = 350 96 12 600",
         300,
         {330, 300}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Playthrough run = open_level(cases[i].level, 1);
        wait_ticks(&run, cases[i].ticks, NULL);
        check_vec2_near(cases[i].name, first_body(&run)->center, cases[i].center, 0.01f);
        playthrough_close(&run);
    }
}

static void a_fan_turns_a_walker_downwind(void **state)
{
    (void)state;
    Playthrough run = open_level(WALKER "fan = 200 200 400 400 90 2", 1);
    wait_ticks(&run, 1, NULL);
    check_vec2_near("velocity", first_body(&run)->velocity, (Vec2){2, 0.22f}, 0.001f);
    playthrough_close(&run);
}

static void a_door_keeps_time_but_waits_for_its_doorway_to_clear(void **state)
{
    (void)state;
    Playthrough run = open_level(WALKER "door = 300 200 20 200 5 95 0", 1);
    assert_int_equal(wait_ticks(&run, 19, &BEARS_DOOR_SHUT), 0);
    assert_int_equal(wait_ticks(&run, 1, &BEARS_DOOR_SHUT), 1); /* its back is at 320 */
    assert_int_equal(wait_ticks(&run, 79, &BEARS_DOOR_OPEN), 0);
    assert_int_equal(wait_ticks(&run, 1, &BEARS_DOOR_OPEN), 1);
    Xray xray = xray_at(&run, 0, 0);
    assert_null(find_shape(&xray, XRAY_BOX, (Box){300, 200, 20, 200}));
    xray_free(&xray);
    assert_int_equal(wait_ticks(&run, 5, &BEARS_DOOR_SHUT), 1);
    playthrough_close(&run);
}

static void a_slider_turns_back_sooner_than_squeeze(void **state)
{
    (void)state;
    Playthrough run =
        open_level(STANDING "slider = 240 200 20 200 200 0 100\nblock = 350 96 12 600", 1);
    wait_ticks(&run, 25 + 1 + 10, NULL); /* out 50 pixels, a tick to turn, and back 20 */
    Xray xray = xray_at(&run, 0, 0);
    assert_non_null(find_shape(&xray, XRAY_BOX, (Box){270, 200, 20, 200}));
    xray_free(&xray);
    playthrough_close(&run);
}

static void a_bear_that_is_getting_nowhere_scrambles_off(void **state)
{
    (void)state;
    static const char *const traps[] = {
        WALKER "belt = 200 260 200 80 180 2",
        WALKER "belt = 200 260 200 80 0 6\nblock = 380 96 12 600",
        WALKER "fan = 200 260 200 80 0 6\nblock = 380 96 12 600",
        WALKER "belt = 200 260 120 80 0 4\nbelt = 320 260 120 80 180 4",
    };
    for (int i = 0; i < COUNT_OF(traps); i++) {
        Playthrough run = open_level(traps[i], 1);
        wait_ticks(&run, 150, NULL);
        assert_true(fabsf(first_body(&run)->center.y - 300) > 40);
        playthrough_close(&run);
    }
}

/* Machines of every speed, in a heap, either side of the thinnest wall. */
static Playthrough open_machine_room(uint32_t seed)
{
    Rng rng = rng_from_seed(seed);
    TextBuffer text = {0};
    text_printf(&text,
                "[level]\nbear size = %d\nhand = j p c h\n[bears]\ncount = 8\nspeed = 1 10\n"
                "[bears]\nkind = sleepy\ncount = 4\n[furniture]\nblock = 640 96 12 600\n",
                seed % 2 == 0 ? 16 : 60);
    for (int piece = 0; piece < 12; piece++) {
        static const char *const keys[] = {"belt", "fan", "door", "slider"};
        const int x = rng_int(&rng, 400, 800);
        const int y = rng_int(&rng, 96, 496);
        const int width = rng_int(&rng, 12, 200);
        text_printf(&text, "%s = %d %d %d %d ", keys[piece % 4], x, y, width, 212 - width);
        const int number = rng_int(&rng, 1, 120);
        if (piece % 4 < 2) {
            text_printf(&text, "%d %d\n", 3 * number, 1 + number % 6);
        } else if (piece % 4 == 2) {
            text_printf(&text, "%d 40 0\n", number);
        } else {
            text_printf(&text, "%d %d 67\n", 4 * number - 240, 96 - y);
        }
    }
    const Playthrough run = open_level(text.bytes, seed);
    text_free(&text);
    return run;
}

static void no_bear_is_crushed_or_pushed_through_anything(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 16; seed++) {
        Playthrough run = open_machine_room(seed);
        const Bears *const game = run.state;
        const BearsTick tick = {run.state, run.stage.data, NULL};
        Bot bot = bot_make(BOT_RANDOM, seed);
        while (run.tick < 600 && game->outcome == OUTCOME_PLAYING) {
            playthrough_step(&run, run.tick < 300 ? (Input){0} : playthrough_bot_input(&run, &bot));
            check_counters(game);
            for (int i = 0; i < game->bear_count; i++) {
                const Sprite sprite = game->bears[i].sprite;
                if (sprite.active &&
                    (!furniture_is_clear_at(&tick, &game->bears[i], sprite.body.center) ||
                     (sprite.previous.x < 646) != (sprite.body.center.x < 646))) {
                    fail_msg("seed %u, tick %d: bear %d", seed, run.tick, i);
                }
            }
        }
        playthrough_close(&run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bears_end_up_where_they_should),
        cmocka_unit_test(a_fan_turns_a_walker_downwind),
        cmocka_unit_test(a_door_keeps_time_but_waits_for_its_doorway_to_clear),
        cmocka_unit_test(a_slider_turns_back_sooner_than_squeeze),
        cmocka_unit_test(a_bear_that_is_getting_nowhere_scrambles_off),
        cmocka_unit_test(no_bear_is_crushed_or_pushed_through_anything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
