/* Long runs. BUMPER_BREAD_TICKS sets the length of each wild one. */
#include <stdlib.h>

#include "core/array.h"
#include "fixture.h"
#include "formats/load.h"
#include "games/bread/bread.h"
#include "games/bread/treats.h"
#include "sim/playthrough.h"

static const int64_t USUAL_TICKS = 2500;
static const int64_t USUAL_TICKS_TOGETHER = 10000;
static const int GAME_TICKS = 1500;
static const int DROP_TICKS = 30;
static const float RAIDERS_SKY_Y = 360.0f;
static const float LONGEST_STEP = 56.0f; /* the fastest cheese, and then a ride on a bat */

/* What is switched on. Pieces and drops are spelt as in a level's file. */
typedef struct {
    const char *name;
    const char *pieces, *drops;
    int rows; /* of 16 columns; 0 for any grid */
    int players;
    bool has_raider;
} Mix;

static const char PLAIN[] = "t23X";
static const char EVERY_PIECE[] = "t234Xdkabc*!%@<>";
static const char EVERY_DROP[] = "ccccccccbjpnhtxm+g?kfiwdzar";

static Mix MIXES[] = {
    {"the plain game", PLAIN, .rows = USUAL_ROWS},
    {"the finest grid", PLAIN, .rows = LAYOUT_ROWS},
    {"any grid", PLAIN, .rows = 0},
    {"fruit and cabbages", "4defghijkabc", .rows = LAYOUT_ROWS},
    {"popcorn", "tX*", .rows = LAYOUT_ROWS},
    {"dough", "X!", .rows = 0},
    {"crackers and jelly", "t%@", .rows = 0},
    {"snails", "tX<>", .rows = 0},
    {"many cheeses", PLAIN, .drops = "c"},
    {"baguettes and croutons", PLAIN, .drops = "bk"},
    {"jam", PLAIN, .drops = "j"},
    {"peas", PLAIN, .drops = "p"},
    {"a napkin", PLAIN, .drops = "n"},
    {"honey and chilli", PLAIN, .drops = "hf"},
    {"toast, fizzy pop and soft cheese", PLAIN, .drops = "txw"},
    {"ice and pickles", PLAIN, .drops = "iz"},
    {"two bats", PLAIN, .players = 2},
    {"raiders", PLAIN, .has_raider = true},
    {"everything on the finest grid", EVERY_PIECE, EVERY_DROP, .rows = LAYOUT_ROWS, .players = 2},
    {"everything on any grid", EVERY_PIECE, EVERY_DROP, .players = 1},
    {"everything and a raider", EVERY_PIECE, EVERY_DROP, .players = 2, .has_raider = true},
};

static float distance_to_box(Vec2 place, Box box)
{
    const Vec2 nearest = {clamp_float(place.x, (float)box.x, (float)(box.x + box.w)),
                          clamp_float(place.y, (float)box.y, (float)(box.y + box.h))};
    return vec2_distance(place, nearest);
}

/* It ends clear of the box, and its centre did not cross the box on the way. */
static void check_clear_of(const Bread *game, Vec2 from, Vec2 to, Box box, const char *what)
{
    const float distance = distance_to_box(to, box);
    bool is_clear = distance >= 13.99f;
    for (int step = 0; step < 8 && distance < 50.0f; step++) {
        is_clear = is_clear && distance_to_box(vec2_lerp(from, to, (float)step / 8.0f), box) > 0.0f;
    }
    if (!is_clear) {
        fail_msg("tick %d: a cheese is in or through %s, %g from it", game->tick, what,
                 (double)distance);
    }
}

/* A piece that has only now grown was not there to be crossed. */
static void check_clear_of_pieces(const Bread *game, const Layout *before, const Cheese *cheese)
{
    const Layout *const layout = &game->layout;
    for (int row = 0; row < layout->rows; row++) {
        const int first = row * LAYOUT_COLUMNS;
        const float gap = box_center(layout_home_box(layout, first)).y - cheese->center.y;
        for (int cell = first; fabsf(gap) < 70.0f && cell < first + layout->columns; cell++) {
            if (layout->cells[cell] != CELL_EMPTY) {
                check_clear_of(
                    game, before->cells[cell] == CELL_EMPTY ? cheese->center : cheese->previous,
                    cheese->center, layout_cell_box(layout, cell),
                    layout_piece(layout, cell)->name);
            }
        }
    }
}

static void check_cheese(const Bread *game, const Layout *before, const Cheese *cheese)
{
    assert_true(cheese->center.x >= 173.99f && cheese->center.x <= 1106.01f);
    assert_true(cheese->center.y >= 97.99f);
    assert_true(fabsf(cheese->direction.y) > 0.46f); /* the cosine of 62 degrees is 0.469 */
    assert_true(vec2_distance(cheese->previous, cheese->center) < LONGEST_STEP);
    assert_in_range(cheese->idle_ticks, 0, 720);
    for (int seat = 0; seat < game->bat_count; seat++) {
        const Bat *const bat = &game->bats[seat];
        check_clear_of(game, vec2_add(cheese->previous, bat_motion(bat)), cheese->center,
                       bat_box(bat), "a bat");
    }
    check_clear_of_pieces(game, before, cheese);
}

static int pick_letter(const char *choices, const char *alphabet, Rng *rng)
{
    const char letter = choices[rng_int(rng, 0, (int)strlen(choices) - 1)];
    const char *const found = strchr(alphabet, letter);
    assert_non_null(found);
    return (int)(found - alphabet);
}

static void open_random_picnic(Picnic *picnic, const Mix *mix, Rng *rng)
{
    picnic_open(picnic);
    BreadLevel *const level = &picnic->levels[0];
    Layout *const layout = &level->layout;
    const int crowding = rng_int(rng, 10, 70);
    level->speed = rng_float(rng, CHEESE_SLOWEST_SPEED, CHEESE_FASTEST_SPEED);
    level->boss = mix->has_raider ? rng_int(rng, RAIDER_WASP, RAIDER_KIND_COUNT - 1) : RAIDER_NONE;
    *layout = (Layout){.columns = mix->rows > 0 ? LAYOUT_COLUMNS
                                                : rng_int(rng, FEWEST_COLUMNS, LAYOUT_COLUMNS),
                       .rows = mix->rows > 0 ? mix->rows : rng_int(rng, USUAL_ROWS, LAYOUT_ROWS),
                       .cells = {CELL_TOMATO}};
    for (int cell = 1; cell < LAYOUT_CELLS; cell++) {
        const Vec2 center = box_center(layout_home_box(layout, cell));
        if (layout_has_place(layout, cell % LAYOUT_COLUMNS, cell / LAYOUT_COLUMNS) &&
            (!mix->has_raider || center.y > RAIDERS_SKY_Y) && rng_int(rng, 0, 99) < crowding) {
            layout->cells[cell] = (uint8_t)pick_letter(mix->pieces, PIECE_LETTERS, rng);
        }
    }
    picnic->stage.players = mix->players;
    bread_start(&picnic->game, &picnic->stage, rng_next(rng));
    picnic->game.lives = GAME_TICKS;
}

/* Jumps across the whole canvas, and lunges at a cheese so as to pinch it often. */
static Controls wild_controls(const Bread *game, Controls last, Rng *rng)
{
    const int choice = rng_int(rng, 0, 9);
    if (choice == 0) {
        last.pointer.x = rng_int(rng, 0, CANVAS_WIDTH);
        last.pointer.y = rng_int(rng, 0, CANVAS_HEIGHT);
    } else if (choice < 3) {
        last.pointer = point_nearest(game->cheeses[rng_int(rng, 0, game->cheese_count - 1)].center);
    }
    last.held = button_bit(BUTTON_ACTION);
    last.pressed = rng_int(rng, 0, 19) == 0 ? last.held : 0;
    return last;
}

/* Drops are put straight on a bat, so that they are held for much of the time. */
static void play_wild_tick(Picnic *picnic, const Mix *mix, Input *input, Rng *rng)
{
    Bread *const game = &picnic->game;
    for (int seat = 0; seat < game->bat_count; seat++) {
        input->players[seat] = wild_controls(game, input->players[seat], rng);
    }
    if (mix->drops != NULL && game->phase == PICNIC_RALLY && rng_int(rng, 1, DROP_TICKS) == 1) {
        treat_drop(game, (TreatKind)pick_letter(mix->drops, TREAT_LETTERS, rng),
                   point_to_vec2(game->bats[0].center));
    }
    Events events = {.items = picnic->events, .capacity = COUNT_OF(picnic->events)};
    bread_step(game, &picnic->stage, *input, &events);
}

/* Returns the most cheeses that flew at once. */
static int play_wildly(const Mix *mix, int64_t ticks, Rng *rng)
{
    Picnic picnic;
    const Bread *const game = &picnic.game;
    Input input = {{pointing_at(0, 0), pointing_at(0, 0)}};
    int still_ticks[MAX_CHEESES] = {0};
    int most_cheeses = 0;
    open_random_picnic(&picnic, mix, rng);
    while (ticks > 0) {
        if (game->tick == GAME_TICKS || game->outcome != OUTCOME_PLAYING) {
            open_random_picnic(&picnic, mix, rng);
        }
        const Layout before = game->layout;
        const bool was_flying = game->phase == PICNIC_RALLY;
        play_wild_tick(&picnic, mix, &input, rng);
        if (!was_flying || game->phase != PICNIC_RALLY) {
            continue;
        }
        for (int i = 0; i < game->cheese_count; i++) {
            const Cheese *const cheese = &game->cheeses[i];
            const bool is_still = vec2_distance(cheese->previous, cheese->center) < 0.1f;
            still_ticks[i] = is_still && cheese->stuck_ticks == 0 ? still_ticks[i] + 1 : 0;
            if (still_ticks[i] > 10) {
                fail_msg("tick %d: a cheese is jammed at (%g, %g), on a grid of %d by %d",
                         game->tick, (double)cheese->center.x, (double)cheese->center.y,
                         game->layout.columns, game->layout.rows);
            }
            check_cheese(game, &before, cheese);
        }
        most_cheeses = max_int(most_cheeses, game->cheese_count);
        ticks--;
    }
    return most_cheeses;
}

static void wild_play_never_traps_or_loses_a_cheese(void **state)
{
    const Mix *const mix = *state;
    const char *const asked = getenv("BUMPER_BREAD_TICKS");
    int64_t ticks = mix->drops == EVERY_DROP ? USUAL_TICKS_TOGETHER : USUAL_TICKS;
    assert_true(asked == NULL || text_to_integer(asked, 1, INT32_MAX, &ticks));
    Rng rng = rng_from_seed((uint32_t)(mix - MIXES));
    const int most_cheeses = play_wildly(mix, ticks, &rng);
    if (mix->drops != NULL && mix->drops[0] == 'c') {
        assert_int_equal(most_cheeses, MAX_CHEESES);
    }
}

static void a_cheese_pinned_between_the_bat_and_a_wall_slides_out(void **state)
{
    (void)state;
    Picnic picnic;
    picnic_open(&picnic);
    Bat *const bat = &picnic.game.bats[0];
    bat->center = (Point){1120 - 28 - 64, 600};
    picnic_throw(&picnic, (Vec2){1106.0f, 595.0f}, (Vec2){0.6f, 0.8f});
    picnic_wait(&picnic, 20);
    assert_true(picnic.game.cheeses[0].center.y < 570.0f);
}

static int count_layouts_cleared(BotKind kind)
{
    int cleared = 0;
    for (int level = 1; level <= 11; level++) {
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

static void skill_decides_how_much_of_the_first_chapter_is_cleared(void **state)
{
    (void)state;
    assert_in_range(count_layouts_cleared(BOT_SKILLED), 9, 11);
    assert_in_range(count_layouts_cleared(BOT_RANDOM), 0, 2);
    assert_int_equal(count_layouts_cleared(BOT_IDLE), 0);
}

int main(void)
{
    struct CMUnitTest tests[COUNT_OF(MIXES) + 2] = {
        cmocka_unit_test(a_cheese_pinned_between_the_bat_and_a_wall_slides_out),
        cmocka_unit_test(skill_decides_how_much_of_the_first_chapter_is_cleared),
    };
    for (int i = 0; i < COUNT_OF(MIXES); i++) {
        tests[i + 2] = (struct CMUnitTest){MIXES[i].name, wild_play_never_traps_or_loses_a_cheese,
                                           .initial_state = &MIXES[i]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
