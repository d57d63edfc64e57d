/* Each drop, the combo and two players. */
#include "fixture.h"
#include "games/bread/draw_treats.h"
#include "games/bread/hash.h"
#include "games/bread/treats.h"

static const Vec2 UP = {0, -1};
static const Vec2 DOWN = {0, 1};
static const Controls PRESS = {.pressed = 1U << BUTTON_ACTION};

static void open_level(Picnic *picnic, const char *file, int players)
{
    Problem problem = {0};
    picnic_open(picnic);
    assert_true(level_read(&BREAD_LEVEL_FORMAT, text_of(file), &picnic->levels[0], &problem));
    picnic->stage.players = players;
    bread_start(&picnic->game, &picnic->stage, 1);
}

static void feed(Picnic *picnic, TreatKind kind)
{
    treat_drop(&picnic->game, kind, point_to_vec2(picnic->game.bats[0].center));
    picnic_wait(picnic, 1);
}

static Bread *open_with(Picnic *picnic, TreatKind kind)
{
    picnic_open(picnic);
    feed(picnic, kind);
    return &picnic->game;
}

/* From just under the top row. */
static void hit_column(Picnic *picnic, int column)
{
    picnic->game.cheeses[0].center = (Vec2){190 + 60 * (float)column, 183};
    picnic->game.cheeses[0].direction = UP;
    picnic->game.cheeses[0].level_speed = 10;
    picnic_wait(picnic, 1);
}

static int count_falling(const Bread *game, TreatKind kind)
{
    int count = 0;
    for (int i = 0; i < MAX_DROPS; i++) {
        count += game->treats.drops.items[i].sprite.active &&
                 game->treats.drops.items[i].kind == (int)kind;
    }
    return count;
}

static void step_both(Picnic *picnic, Controls first, Controls second)
{
    bread_step(&picnic->game, &picnic->stage, (Input){{first, second}}, &(Events){0});
}

static void a_piece_lets_fall_the_drop_named_for_its_cell(void **state)
{
    (void)state;
    Picnic picnic;
    open_level(&picnic, "[layout]\nrow = tttttttttttttttt\n[drops]\nrow = .B..............\n", 1);
    picnic.game.phase = PICNIC_RALLY;
    hit_column(&picnic, 0);
    assert_int_equal(count_falling(&picnic.game, TREAT_BAGUETTE), 0);
    hit_column(&picnic, 1);
    assert_int_equal(count_falling(&picnic.game, TREAT_BAGUETTE), 1);
    check_vec2_near("a tick's fall", picnic.game.treats.drops.items[0].sprite.body.center,
                    (Vec2){250, 147}, 0);
}

static void chance_drops_are_those_of_the_level_but_never_a_life(void **state)
{
    (void)state;
    Picnic picnic;
    open_level(&picnic,
               "[level]\ndrop every = 2\n[layout]\nrow = tttttttttttttttt\n[drops]\nrow = "
               ".........llllllj\n",
               1);
    picnic.game.phase = PICNIC_RALLY;
    for (int column = 0; column < 7; column++) {
        hit_column(&picnic, column);
    }
    assert_int_equal(count_falling(&picnic.game, TREAT_JAM), 3);
    assert_int_equal(count_falling(&picnic.game, TREAT_LIFE), 0);
}

static void a_new_drop_is_introduced_as_it_first_falls(void **state)
{
    (void)state;
    Picnic picnic;
    open_level(&picnic,
               "[level]\nnew drops = J\n[layout]\nrow = tttttttttttttttt\n[drops]\nrow = "
               "bj..............\n",
               1);
    picnic.game.phase = PICNIC_RALLY;
    hit_column(&picnic, 0);
    assert_int_equal(picnic.game.treats.explained, TREAT_NONE);
    hit_column(&picnic, 1);
    assert_int_equal(picnic.game.treats.explained, TREAT_JAM);
}

static void drops_are_written_as_they_were_read(void **state)
{
    (void)state;
    Picnic picnic;
    open_level(&picnic,
               "[level]\ncolumns = 4\ncombo = yes\ndrop every = 9\nnew drops = ?+\n[layout]\nrow = "
               "tttt\nrow = tttt\n[drops]\nrow = ?.+r\n",
               1);
    TextBuffer file = {0};
    Problem problem = {0};
    level_write(&BREAD_LEVEL_FORMAT, &picnic.levels[0], &file);
    assert_true(level_read(&BREAD_LEVEL_FORMAT, text_of(file.bytes), &picnic.levels[1], &problem));
    text_free(&file);
    assert_memory_equal(&picnic.levels[0].treats, &picnic.levels[1].treats, sizeof(TreatPlan));
    assert_int_equal(picnic.levels[1].treats.cells[3], TREAT_SPONGE);
}

static void mistaken_drops_are_refused(void **state)
{
    (void)state;
    Picnic picnic;
    static const char *const files[] = {
        "[level]\ncolumns = 4\n[layout]\nrow = tttt\n[drops]\nrow = ..q.\n",
        "[level]\ncolumns = 4\n[layout]\nrow = tttt\n[drops]\nrow = ...\n",
        "[level]\ncolumns = 4\n[layout]\nrow = tttt\n[drops]\nrow = ....\nrow = ....\n",
        "[level]\ncolumns = 4\nnew drops = bq\n[layout]\nrow = tttt\n",
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        Problem problem = {0};
        assert_false(
            level_read(&BREAD_LEVEL_FORMAT, text_of(files[i]), &picnic.levels[0], &problem));
    }
}

static void of_more_cheeses_only_the_last_costs_a_life(void **state)
{
    (void)state;
    Picnic picnic;
    Bread *const game = open_with(&picnic, TREAT_CHEESES);
    for (int count = 3; count > 0; count--) {
        assert_int_equal(game->cheese_count, count);
        assert_int_equal(game->lives, 3);
        picnic_throw(&picnic, (Vec2){300, 715}, DOWN);
        picnic_wait(&picnic, 1);
    }
    assert_int_equal(game->lives, 2);
}

static void two_cheeses_that_land_together_are_both_returned(void **state)
{
    (void)state;
    Picnic picnic;
    Bread *const game = open_with(&picnic, TREAT_CHEESES);
    picnic_throw(&picnic, (Vec2){620, 605}, DOWN);
    game->cheeses[1] = game->cheeses[0];
    picnic_wait(&picnic, 1);
    assert_int_equal(game->cheeses[0].returns, 1);
    assert_int_equal(game->cheeses[1].returns, 1);
}

static void a_baguette_is_half_as_long_again_for_twenty_seconds(void **state)
{
    (void)state;
    Picnic picnic;
    const Bread *const game = open_with(&picnic, TREAT_BAGUETTE);
    for (int second = 0; second < 20; second++) {
        picnic.game.cheeses[0].idle_ticks = 0;
        picnic_wait(&picnic, 60);
        assert_int_equal(game->bats[0].width, 192);
    }
    picnic_wait(&picnic, 16);
    assert_int_equal(game->bats[0].width, 128);
}

static void a_baguette_does_not_grow_into_a_cheese(void **state)
{
    (void)state;
    Picnic picnic;
    Bread *const game = open_with(&picnic, TREAT_BAGUETTE);
    game->cheeses[0].center = (Vec2){729, 640};
    picnic_wait(&picnic, 30);
    /* The cheese starts at 715. At 148 the crust would end at 714, within a pixel of it. */
    assert_int_equal(game->bats[0].width, 144);
}

static void a_crouton_shrinks_the_bat_and_ends_a_baguette(void **state)
{
    (void)state;
    Picnic picnic;
    const Bread *const game = open_with(&picnic, TREAT_BAGUETTE);
    feed(&picnic, TREAT_CROUTON);
    picnic_wait(&picnic, 30);
    assert_int_equal(game->bats[0].width, 80);
}

static void jam_holds_the_cheese_until_it_is_let_go(void **state)
{
    (void)state;
    Picnic picnic;
    const Cheese *const cheese = open_with(&picnic, TREAT_JAM)->cheeses;
    picnic_throw(&picnic, (Vec2){608, 605}, DOWN);
    picnic_wait(&picnic, 50);
    picnic_step(&picnic, pointing_at(660, 640));
    check_vec2_near("riding", cheese->center, (Vec2){628, 610}, 0.1f);
    picnic_step(&picnic, PRESS);
    picnic_wait(&picnic, 1);
    check_vec2_near("10.1 at 31 degrees", cheese->center, (Vec2){622.8f, 601.3f}, 0.1f);
}

static void jam_lets_go_by_itself_after_two_seconds(void **state)
{
    (void)state;
    Picnic picnic;
    const Cheese *const cheese = open_with(&picnic, TREAT_JAM)->cheeses;
    picnic_throw(&picnic, (Vec2){640, 605}, DOWN);
    picnic_wait(&picnic, 120);
    assert_true(cheese->center.y > 609);
    picnic_wait(&picnic, 1);
    assert_true(cheese->center.y < 601);
}

static void a_pea_is_one_hit_on_the_first_piece_above(void **state)
{
    (void)state;
    Picnic picnic;
    Bread *const game = open_with(&picnic, TREAT_PEAS);
    game->bats[0].center.x = 670;
    game->layout.cells[LAYOUT_COLUMNS + 8] = CELL_TOMATO_2;
    picnic_step(&picnic, PRESS);
    picnic_step(&picnic, PRESS); /* too soon */
    picnic_wait(&picnic, 60);
    assert_int_equal(game->layout.cells[LAYOUT_COLUMNS + 8], CELL_TOMATO);
    assert_int_equal(game->layout.cells[8], CELL_TOMATO);
}

static void the_napkin_sends_the_cheese_back_up(void **state)
{
    (void)state;
    Picnic picnic;
    const Bread *const game = open_with(&picnic, TREAT_NAPKIN);
    picnic_throw(&picnic, (Vec2){300, 684}, DOWN);
    picnic_wait(&picnic, 5);
    check_vec2_near("cheese", game->cheeses[0].center, (Vec2){300, 654}, 0.1f);
}

static void honey_slows_the_cheese(void **state)
{
    (void)state;
    Picnic picnic;
    const Bread *const game = open_with(&picnic, TREAT_HONEY);
    picnic_throw(&picnic, (Vec2){300, 200}, DOWN);
    picnic_wait(&picnic, 40);
    check_near("speed", cheese_velocity(game->cheeses).y, 6.5f, 0.001f);
}

static void chilli_speeds_it_up(void **state)
{
    (void)state;
    Picnic picnic;
    const Bread *const game = open_with(&picnic, TREAT_CHILLI);
    picnic_throw(&picnic, (Vec2){300, 200}, DOWN);
    picnic_wait(&picnic, 35);
    check_near("speed", cheese_velocity(game->cheeses).y, 13, 0.001f);
}

static void toast_lasts_six_seconds(void **state)
{
    (void)state;
    Picnic picnic;
    const Bread *const game = open_with(&picnic, TREAT_TOAST);
    picnic_wait(&picnic, 359);
    assert_true(game->cheeses[0].is_toasted);
    picnic_wait(&picnic, 1);
    assert_false(game->cheeses[0].is_toasted);
}

static void fizzy_pop_hits_the_neighbours_too(void **state)
{
    (void)state;
    Picnic picnic;
    const Bread *const game = open_with(&picnic, TREAT_FIZZ);
    hit_column(&picnic, 2);
    assert_memory_equal(game->layout.cells, ((uint8_t[]){1, 0, 0, 0, 1}), 5);
}

static void a_heart_is_a_life(void **state)
{
    (void)state;
    Picnic picnic;
    assert_int_equal(open_with(&picnic, TREAT_LIFE)->lives, 4);
}

static void a_magnet_pulls_only_good_drops(void **state)
{
    (void)state;
    Picnic picnic;
    Bread *const game = open_with(&picnic, TREAT_MAGNET);
    treat_drop(game, TREAT_JAM, (Vec2){300, 300});
    treat_drop(game, TREAT_ICE, (Vec2){300, 300});
    picnic_wait(&picnic, 10);
    check_near("jam", game->treats.drops.items[0].sprite.body.center.x, 330, 0);
    check_near("ice", game->treats.drops.items[1].sprite.body.center.x, 300, 0);
}

static void ants_pull_only_bad_drops(void **state)
{
    (void)state;
    Picnic picnic;
    Bread *const game = open_with(&picnic, TREAT_ANTS);
    treat_drop(game, TREAT_JAM, (Vec2){900, 300});
    treat_drop(game, TREAT_ICE, (Vec2){900, 300});
    picnic_wait(&picnic, 10);
    check_near("jam", game->treats.drops.items[0].sprite.body.center.x, 900, 0);
    check_near("ice", game->treats.drops.items[1].sprite.body.center.x, 870, 0);
}

static void an_egg_timer_renews_only_good_things(void **state)
{
    (void)state;
    Picnic picnic;
    const Held *const held = &open_with(&picnic, TREAT_JAM)->treats.held;
    feed(&picnic, TREAT_CLOUD);
    picnic_wait(&picnic, 99);
    feed(&picnic, TREAT_TIMER);
    assert_int_equal(held->ticks_left[TREAT_JAM], 900);
    assert_int_equal(held->ticks_left[TREAT_CLOUD], 380);
}

static void a_sweet_a_lollipop_and_a_cupcake_score(void **state)
{
    (void)state;
    Picnic picnic;
    assert_int_equal(open_with(&picnic, TREAT_SWEET)->score, 50);
    assert_int_equal(open_with(&picnic, TREAT_LOLLIPOP)->score, 100);
    assert_int_equal(open_with(&picnic, TREAT_CUPCAKE)->score, 250);
}

static void a_sweet_jar_rains_twelve_sweets(void **state)
{
    (void)state;
    Picnic picnic;
    const Bread *const game = open_with(&picnic, TREAT_SHOWER);
    picnic_wait(&picnic, 180);
    assert_int_equal(count_falling(game, TREAT_SWEET) + game->score / 50, 12);
}

static void a_lucky_dip_is_good_or_bad_but_never_a_life(void **state)
{
    (void)state;
    Picnic picnic;
    int good = 0;
    for (uint32_t seed = 0; seed < 100; seed++) {
        picnic_open(&picnic);
        picnic.game.rng = rng_from_seed(seed);
        feed(&picnic, TREAT_LUCKY_DIP);
        assert_int_equal(picnic.game.lives, 3);
        good += picnic.game.treats.caught;
    }
    assert_in_range(good, 45, 80); /* 14 kinds of 22 */
}

static void an_ice_lolly_freezes_the_bat_for_a_second(void **state)
{
    (void)state;
    Picnic picnic;
    const Bread *const game = open_with(&picnic, TREAT_ICE);
    for (int tick = 0; tick < 61; tick++) {
        picnic_step(&picnic, pointing_at(0, 640));
    }
    assert_int_equal(game->bats[0].center.x, 614);
}

static void soft_cheese_wastes_every_other_hit(void **state)
{
    (void)state;
    Picnic picnic;
    const Bread *const game = open_with(&picnic, TREAT_SOFT);
    for (int column = 0; column < 4; column++) {
        hit_column(&picnic, column);
    }
    assert_memory_equal(game->layout.cells, ((uint8_t[]){1, 0, 1, 0}), 4);
}

static void a_dark_cloud_covers_the_tomatoes(void **state)
{
    (void)state;
    Picnic picnic;
    const Bread *const game = open_with(&picnic, TREAT_CLOUD);
    picnic_wait(&picnic, 60);
    DrawList list = {0};
    draw_list_clear(&list);
    treats_draw(game, &(Look){0}, &list);
    bool is_covered = false;
    for (size_t i = 0; i < list.count; i++) {
        const Shape shape = list.items[i].shape;
        is_covered |= list.items[i].kind == DRAW_BOX && shape.reach.x >= 480 &&
                      shape.center.y - shape.reach.y <= 124 &&
                      shape.center.y + shape.reach.y >= 444;
    }
    draw_list_free(&list);
    assert_true(is_covered);
}

static void a_pickle_changes_the_slope_of_a_bounce(void **state)
{
    (void)state;
    Picnic picnic;
    const Bread *const game = open_with(&picnic, TREAT_PICKLE);
    hit_column(&picnic, 3);
    assert_true(fabsf(game->cheeses[0].direction.x) > 0.1f);
    assert_true(game->cheeses[0].direction.y > 0.46f);
}

static void a_sponge_wipes_away_what_is_held(void **state)
{
    (void)state;
    Picnic picnic;
    const Bread *const game = open_with(&picnic, TREAT_TOAST);
    feed(&picnic, TREAT_SPONGE);
    assert_false(treat_is_held(game, TREAT_TOAST));
    assert_false(game->cheeses[0].is_toasted);
}

static void a_lost_life_ends_every_drop(void **state)
{
    (void)state;
    Picnic picnic;
    Bread *const game = open_with(&picnic, TREAT_CROUTON);
    picnic_wait(&picnic, 30);
    treat_drop(game, TREAT_JAM, (Vec2){300, 300});
    picnic_throw(&picnic, (Vec2){300, 715}, DOWN);
    picnic_wait(&picnic, 1 + PAUSE_TICKS);
    assert_int_equal(game->bats[0].width, 128);
    assert_int_equal(count_falling(game, TREAT_JAM), 0);
}

static void the_combo_rises_every_third_tomato_until_a_return(void **state)
{
    (void)state;
    Picnic picnic;
    picnic_open(&picnic);
    picnic.game.treats.plan.has_combo = true;
    for (int column = 0; column < 13; column++) {
        hit_column(&picnic, column);
    }
    assert_int_equal(picnic.game.score, 3 * 20 + 3 * 40 + 3 * 60 + 4 * 80);
    picnic.game.cheeses[0].center = (Vec2){640, 605};
    picnic_wait(&picnic, 1); /* the return bursts a ripe one */
    assert_int_equal(picnic.game.score, 680 + 20);
}

static void two_players_take_turns_to_serve_and_share_lives(void **state)
{
    (void)state;
    Picnic picnic;
    const Bread *const game = &picnic.game;
    open_level(&picnic, "[layout]\nrow = tttttttttttttttt\n", 2);
    check_near("on the first bat", game->cheeses[0].center.x, 400, 0);
    step_both(&picnic, PRESS, (Controls){0});
    picnic_throw(&picnic, (Vec2){1000, 715}, DOWN);
    picnic_wait(&picnic, 1 + PAUSE_TICKS);
    assert_int_equal(game->lives, 2);
    check_near("on the second", game->cheeses[0].center.x, 880, 0);
    step_both(&picnic, PRESS, (Controls){0});
    assert_int_equal(game->phase, PICNIC_SERVING);
    step_both(&picnic, (Controls){0}, PRESS);
    assert_int_equal(game->phase, PICNIC_RALLY);
}

static void two_bats_meet_at_the_middle_but_cannot_crush_the_cheese(void **state)
{
    (void)state;
    Picnic picnic;
    Bread *const game = &picnic.game;
    for (int has_cheese = 0; has_cheese < 2; has_cheese++) {
        open_level(&picnic, "[layout]\nrow = tttttttttttttttt\n", 2);
        game->phase = PICNIC_RALLY;
        game->cheeses[0] = (Cheese){.center = {640, has_cheese ? 640 : 300}, .direction = UP};
        for (int tick = 0; tick < 30; tick++) {
            step_both(&picnic, pointing_at(1280, 640), pointing_at(0, 640));
            assert_int_equal(bats_find_touching(game, cheese_circle(game->cheeses)), -1);
        }
        assert_true(has_cheese || (game->bats[0].center.x == 576 && game->bats[1].center.x == 704));
    }
}

static void the_hash_sees_the_second_bat_and_what_is_held(void **state)
{
    (void)state;
    Picnic picnic;
    open_level(&picnic, "[layout]\nrow = tttttttttttttttt\n", 2);
    const Hash before = bread_hash(&picnic.game);
    picnic.game.bats[1].center.x++;
    const Hash moved = bread_hash(&picnic.game);
    held_take(&picnic.game.treats.held, TREAT_KINDS, TREAT_JAM);
    assert_true(before != moved && moved != bread_hash(&picnic.game));
}

static void a_new_drop_waits_five_seconds_for_a_new_piece_to_be_read(void **state)
{
    (void)state;
    Picnic picnic;
    picnic_open(&picnic);
    picnic.game.has_new_piece = true;
    picnic.game.treats.unexplained = 1U << TREAT_JAM;
    picnic_wait(&picnic, 299);
    assert_int_equal(picnic.game.treats.explained, TREAT_NONE);
    picnic_wait(&picnic, 1);
    assert_int_equal(picnic.game.treats.explained, TREAT_JAM);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piece_lets_fall_the_drop_named_for_its_cell),
        cmocka_unit_test(chance_drops_are_those_of_the_level_but_never_a_life),
        cmocka_unit_test(a_new_drop_is_introduced_as_it_first_falls),
        cmocka_unit_test(drops_are_written_as_they_were_read),
        cmocka_unit_test(mistaken_drops_are_refused),
        cmocka_unit_test(of_more_cheeses_only_the_last_costs_a_life),
        cmocka_unit_test(two_cheeses_that_land_together_are_both_returned),
        cmocka_unit_test(a_baguette_is_half_as_long_again_for_twenty_seconds),
        cmocka_unit_test(a_baguette_does_not_grow_into_a_cheese),
        cmocka_unit_test(a_crouton_shrinks_the_bat_and_ends_a_baguette),
        cmocka_unit_test(jam_holds_the_cheese_until_it_is_let_go),
        cmocka_unit_test(jam_lets_go_by_itself_after_two_seconds),
        cmocka_unit_test(a_pea_is_one_hit_on_the_first_piece_above),
        cmocka_unit_test(the_napkin_sends_the_cheese_back_up),
        cmocka_unit_test(honey_slows_the_cheese),
        cmocka_unit_test(chilli_speeds_it_up),
        cmocka_unit_test(toast_lasts_six_seconds),
        cmocka_unit_test(fizzy_pop_hits_the_neighbours_too),
        cmocka_unit_test(a_heart_is_a_life),
        cmocka_unit_test(a_magnet_pulls_only_good_drops),
        cmocka_unit_test(ants_pull_only_bad_drops),
        cmocka_unit_test(an_egg_timer_renews_only_good_things),
        cmocka_unit_test(a_sweet_a_lollipop_and_a_cupcake_score),
        cmocka_unit_test(a_sweet_jar_rains_twelve_sweets),
        cmocka_unit_test(a_lucky_dip_is_good_or_bad_but_never_a_life),
        cmocka_unit_test(an_ice_lolly_freezes_the_bat_for_a_second),
        cmocka_unit_test(soft_cheese_wastes_every_other_hit),
        cmocka_unit_test(a_dark_cloud_covers_the_tomatoes),
        cmocka_unit_test(a_pickle_changes_the_slope_of_a_bounce),
        cmocka_unit_test(a_sponge_wipes_away_what_is_held),
        cmocka_unit_test(a_lost_life_ends_every_drop),
        cmocka_unit_test(the_combo_rises_every_third_tomato_until_a_return),
        cmocka_unit_test(two_players_take_turns_to_serve_and_share_lives),
        cmocka_unit_test(two_bats_meet_at_the_middle_but_cannot_crush_the_cheese),
        cmocka_unit_test(the_hash_sees_the_second_bat_and_what_is_held),
        cmocka_unit_test(a_new_drop_waits_five_seconds_for_a_new_piece_to_be_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
