/* Any level that the checker accepts can be written, read back the same, and played. */
#include <stdlib.h>

#include "fixture.h"
#include "games/bears/draw_panel.h"
#include "support/level_checks.h"

static void check_mode_comes_back(Setup setup)
{
    Problem problem;
    assert_true(setup_load_levels(&setup, &BEARS_GAME, &problem));
    assert_int_equal(setup.levels.count, 1);
    check_level_comes_back(&BEARS_LEVEL_FORMAT, levels_at(&setup.levels, 0));
    levels_free(&setup.levels);
}

static void every_level_of_every_mode_comes_back_equal(void **state)
{
    (void)state;
    for (int level = 1; level <= BEARS_MODES[BEARS_STORY].level_count; level++) {
        check_mode_comes_back((Setup){.mode = &BEARS_MODES[BEARS_STORY], .level = level});
    }
    check_mode_comes_back((Setup){.mode = &BEARS_MODES[BEARS_RUSH], .level = 1});
    for (int crowd = MIN_CROWD; crowd < MAX_CROWD; crowd += 1 + crowd / 50) {
        check_mode_comes_back((Setup){.mode = &BEARS_MODES[BEARS_STAMPEDE], .dial = crowd});
    }
    check_mode_comes_back((Setup){.mode = &BEARS_MODES[BEARS_STAMPEDE], .dial = MAX_CROWD});
    Date date = {2027, 1, 1};
    for (int day = 0; day < 400; day++, date = date_after(date)) {
        check_mode_comes_back((Setup){.mode = &BEARS_MODES[BEARS_DAILY], .date = date});
    }
}

static bool toss(Rng *rng)
{
    return rng_int(rng, 0, 1) == 1;
}

/* The ends of a range are where the faults are. */
static int any(Rng *rng, int low, int high)
{
    const int choices[] = {low, high, rng_int(rng, low, high),
                           rng_int(rng, low, min_int(high, low + 30))};
    return choices[rng_int(rng, 0, COUNT_OF(choices) - 1)];
}

/* By the table, so that a new key is covered as soon as it has a row. */
static void choose_key(const Field *field, BearsLevel *level, Rng *rng)
{
    void *const member = (char *)level + field->offset;
    for (int i = 0; i < max_int(field->count, 1); i++) {
        if (field->kind == FIELD_YES_NO) {
            *(bool *)member = toss(rng);
        } else if (field->kind == FIELD_TEXT) {
            text_copy(member, (size_t)field->high, "Tea ; \"cake\" # {action}");
        } else if (field->kind == FIELD_FLOAT) {
            ((float *)member)[i] = rng_float(rng, field->low, field->high);
        } else {
            ((int *)member)[i] = any(rng, (int)field->low, (int)field->high);
        }
    }
}

static Box any_box(Rng *rng, Box room, int longest, bool is_round)
{
    const int width = 2 * any(rng, 12, min_int(room.w, longest) / 2);
    const int height = is_round ? width : any(rng, 12, min_int(room.h, longest));
    return (Box){room.x + any(rng, 0, room.w - width), room.y + any(rng, 0, room.h - height), width,
                 height};
}

static Point any_point(Rng *rng, Box room)
{
    const int x = room.x + any(rng, 0, room.w);
    return (Point){x, room.y + any(rng, 0, room.h)};
}

static void add_any_group(BearsLevel *level, Rng *rng)
{
    Group *const group = bears_level_add_group(level);
    group->kind = (BearKind)rng_int(rng, 0, BEAR_STARTING_KINDS - 1);
    group->count = any(rng, 1, 16);
    group->spread = (Spread)rng_int(rng, SPREAD_IN_AREA, SPREAD_ON_RING);
    group->is_even = group->spread == SPREAD_IN_AREA && toss(rng);
    if (group->spread == SPREAD_ON_LINE) {
        group->from = any_point(rng, level->room);
        group->to = toss(rng) ? group->from : any_point(rng, level->room);
    } else if (group->spread == SPREAD_ON_RING || toss(rng)) {
        group->area = any_box(rng, level->room, 300, group->spread == SPREAD_ON_RING);
    }
    if (toss(rng)) {
        group->speeds[0] = toss(rng) ? 0.0f : rng_float(rng, 0.0f, 10.0f);
        group->speeds[1] = toss(rng) ? group->speeds[0] : 10.0f;
    }
    group->has_heading = toss(rng);
    group->heading = group->has_heading ? rng_float(rng, -360.0f, 360.0f) : 0.0f;
}

static void add_any_guest(Arrivals *arrivals, Rng *rng)
{
    Guest *const guest = &arrivals->guests[arrivals->guest_count++];
    guest->kind = (BearKind)rng_int(rng, 0, BEAR_STARTING_KINDS - 1);
    guest->from_second = any(rng, 0, 3);
    guest->in_a_hundred = any(rng, 1, 50);
    guest->most = any(rng, 1, 500);
}

static Furniture any_piece(Rng *rng, Box room)
{
    Furniture piece = {.kind = (FurnitureKind)rng_int(rng, 0, FURNITURE_KIND_COUNT - 1)};
    piece.box = any_box(rng, room, 160, piece.kind == FURNITURE_BUMPER);
    if (furniture_is_current(piece.kind)) {
        piece.heading = rng_float(rng, -360, 360);
        piece.strength = rng_float(rng, 0.1f, 6);
    } else if (piece.kind == FURNITURE_DOOR) {
        piece.open_ticks = rng_int(rng, 1, 60);
        piece.shut_ticks = rng_int(rng, 1, 60);
        piece.offset_ticks = rng_int(rng, 0, 200);
    } else if (piece.kind == FURNITURE_SLIDER) {
        piece.travel.x = rng_int(rng, room.x, box_right(room) - piece.box.w) - piece.box.x;
        piece.travel.y = rng_int(rng, room.y, box_bottom(room) - piece.box.h) - piece.box.y;
        piece.travel_ticks = max_int(abs(piece.travel.x), abs(piece.travel.y)) / 6 + 1;
    }
    return piece;
}

static bool try_any_level(BearsLevel *level, Rng *rng)
{
    const Fields keys = BEARS_LEVEL_FORMAT.fields;
    Flaw flaw;
    level_clear(&BEARS_LEVEL_FORMAT, level);
    level->head.seed = (uint32_t)rng_int(rng, 0, 1000000);
    for (int i = 0; i < keys.count; i++) {
        if (toss(rng)) {
            choose_key(&keys.items[i], level, rng);
        }
    }
    if (toss(rng)) {
        level->room = (Box){100, 200, 300, 300};
        level->room.w = any(rng, 300, 1156);
    }
    if (min_int(level->room.w, level->room.h) < 300) {
        return false;
    }
    for (int groups = rng_int(rng, 1, 4); groups > 0; groups--) {
        add_any_group(level, rng);
    }
    for (int guests = level->arrivals.crowd > 0 ? rng_int(rng, 0, 3) : 0; guests > 0; guests--) {
        add_any_guest(&level->arrivals, rng);
    }
    for (int i = rng_int(rng, 0, 1) * level->pots - 1; i >= 0; i--) {
        level->hand[i] = POT_KINDS[rng_int(rng, 0, POT_KIND_COUNT - 1)].letter;
    }
    level->furniture_count = rng_int(rng, 0, 5);
    for (int i = 0; i < level->furniture_count; i++) {
        level->furniture[i] = any_piece(rng, level->room);
    }
    BEARS_LEVEL_FORMAT.complete(level);
    return level_check(&BEARS_LEVEL_FORMAT, level, &flaw);
}

static Levels random_level(uint32_t seed)
{
    Rng rng = rng_from_seed(seed);
    Levels levels = {0};
    BearsLevel *const level = level_add(&BEARS_LEVEL_FORMAT, &levels);
    for (int tries = 0; !try_any_level(level, &rng); tries++) {
        assert_true(tries < 1000);
    }
    return levels;
}

static void random_levels_come_back_equal(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 1000; seed++) {
        Levels levels = random_level(seed);
        check_level_comes_back(&BEARS_LEVEL_FORMAT, levels_at(&levels, 0));
        levels_free(&levels);
    }
}

static void check_bears_are_in_the_open(const Playthrough *run, uint32_t seed)
{
    const Bears *const game = run->state;
    const BearsTick tick = {run->state, run->stage.data, NULL};
    for (int i = 0; i < game->bear_count; i++) {
        const Box box = sprite_box(&game->bears[i].sprite);
        const Box inside = box_intersection(box, level_of(run)->room);
        if (inside.w != box.w || inside.h != box.h ||
            furniture_overlaps(&tick, box, game->bears[i].kind)) {
            fail_msg("seed %u, tick %d: bear %d is at %d, %d", seed, run->tick, i, box.x, box.y);
        }
    }
}

static void draw_everything(const Playthrough *run)
{
    Look look = {.blend = 1.0f, .move_name = "move"};
    for (int i = 0; i < COUNT_OF(look.button_names); i++) {
        look.button_names[i] = "press";
    }
    DrawList list = {0};
    draw_list_clear(&list);
    list.view = bears_view(run->state, level_of(run), 1.0f);
    bears_draw(run->state, run->stage.data, &look, &list);
    bears_draw_panel(run->state, run->stage.data, &look, &list);
    draw_list_free(&list);
}

static void random_levels_play(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 200; seed++) {
        Setup setup = {.mode = BEARS_MODES, .level = 1, .levels = random_level(seed)};
        Playthrough run;
        Problem problem;
        assert_true(playthrough_open(&run, &BEARS_GAME, setup, &problem));
        Bot bot = bot_make(BOT_RANDOM, seed);
        while (run.tick < 400 && playthrough_status(&run).outcome == OUTCOME_PLAYING) {
            check_bears_are_in_the_open(&run, seed);
            playthrough_step(&run, playthrough_bot_input(&run, &bot));
            check_counters(run.state);
        }
        draw_everything(&run);
        playthrough_close(&run);
        levels_free(&setup.levels);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_of_every_mode_comes_back_equal),
        cmocka_unit_test(random_levels_come_back_equal),
        cmocka_unit_test(random_levels_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
