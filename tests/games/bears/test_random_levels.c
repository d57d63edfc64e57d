/* What must hold on every tick of any level. */
#include <stdio.h>

#include "fixture.h"

enum {
    BEARS_PER_KIND = 2,
    MOST_BEARS = BEARS_PER_KIND * (BEAR_STARTING_KINDS + 2),
    WALL_X = 640,
};

/* Every kind, small or large and slow or fast, among furniture. The thinnest wall halves it. */
static Playthrough open_random_level(uint32_t seed)
{
    static const int sizes[] = {16, 44, 96};
    static const char *const speeds[] = {"10", "1 10"};
    Rng rng = rng_from_seed(seed);
    TextBuffer text = {0};
    text_printf(&text, "[level]\nbear size = %d\n", sizes[seed % 3]);
    for (int kind = 0; kind < BEAR_STARTING_KINDS; kind++) {
        text_printf(&text, "[bears]\nkind = %s\ncount = %d\nspeed = %s\n", BEAR_KINDS[kind].name,
                    BEARS_PER_KIND, speeds[seed % 2]);
    }
    text_printf(&text, "[furniture]\nblock = %d 96 12 600\n", WALL_X);
    for (int piece = 0; piece < 12; piece++) {
        const int x = rng_int(&rng, 74, 1100);
        const int y = rng_int(&rng, 146, 540);
        const int width = rng_int(&rng, 12, 50);
        const int height = rng_int(&rng, 12, 150);
        if (piece % 3 == 0) {
            text_printf(&text, "bumper = %d %d %d\n", x, y, width);
        } else {
            text_printf(&text, "%s = %d %d %d %d\n", piece % 3 == 1 ? "block" : "fort", x, y, width,
                        height);
        }
    }
    const Playthrough run = open_level(text.bytes, seed);
    text_free(&text);
    return run;
}

static bool is_in_piece(const Playthrough *run, Box box, int index)
{
    const Furniture piece = level_of(run)->furniture[index];
    if (piece.kind == FURNITURE_BLOCK) {
        return box_overlaps(box, piece.box);
    }
    if (piece.kind == FURNITURE_BUMPER) { /* a bear that only touches its rim is not in it */
        const int radius = piece.box.w / 2;
        const Point center = {piece.box.x + radius, piece.box.y + radius};
        const int across = center.x - clamp_int(center.x, box.x, box_right(box));
        const int down = center.y - clamp_int(center.y, box.y, box_bottom(box));
        return across * across + down * down < radius * radius;
    }
    const Mask fort = fort_mask(run->state, run->stage.data, index);
    const Box shared = box_intersection(box, piece.box);
    for (int y = shared.y; y < box_bottom(shared); y++) {
        for (int x = shared.x; x < box_right(shared); x++) {
            if (mask_is_solid(&fort, (Point){x - piece.box.x, y - piece.box.y})) {
                return true;
            }
        }
    }
    return false;
}

static void check_places(const Playthrough *run, uint32_t seed)
{
    const Bears *const game = run->state;
    const BearsLevel *const level = level_of(run);
    for (int i = 0; i < game->bear_count; i++) {
        const Sprite sprite = game->bears[i].sprite;
        const Box box = body_box(sprite.body);
        const Box inside = box_intersection(box, level->room);
        bool is_wrong = inside.w != box.w || inside.h != box.h ||
                        (sprite.previous.x < WALL_X) != (sprite.body.center.x < WALL_X);
        for (int piece = 0; piece < level->furniture_count; piece++) {
            is_wrong = is_wrong || is_in_piece(run, box, piece);
        }
        if (sprite.active && is_wrong) {
            fail_msg("seed %u, tick %d: bear %d went from %g, %g to box %d, %d, %d wide", seed,
                     run->tick, i, (double)sprite.previous.x, (double)sprite.previous.y, box.x,
                     box.y, box.w);
        }
    }
}

static void bears_stay_clear_counts_stay_true_and_every_level_ends(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 120; seed++) {
        Playthrough run = open_random_level(seed);
        Bot bot = bot_make(BOT_RANDOM, seed);
        while (playthrough_status(&run).outcome == OUTCOME_PLAYING) {
            check_places(&run, seed);
            check_counters(run.state);
            playthrough_step(&run, run.tick < 200 ? (Input){0} : playthrough_bot_input(&run, &bot));
            assert_true(run.tick < 5000);
        }
        playthrough_close(&run);
    }
}

static bool has_room_to_move(const Playthrough *run, const Bear *bear)
{
    const BearsTick tick = {run->state, run->stage.data, NULL};
    const Vec2 steps[] = {{12, 0}, {-12, 0}, {0, 12}, {0, -12}};
    int ways = 0;
    for (int i = 0; i < COUNT_OF(steps); i++) {
        Body body = bear->sprite.body;
        body.center = vec2_add(body.center, steps[i]);
        const Box box = body_box(body);
        const Box inside = box_intersection(box, level_of(run)->room);
        ways +=
            inside.w == box.w && inside.h == box.h && !furniture_overlaps(&tick, box, bear->kind);
    }
    return ways > 0;
}

static void check_no_bear_sticks(uint32_t seed)
{
    Playthrough run = open_random_level(seed);
    const Bears *const game = run.state;
    int still_ticks[MOST_BEARS] = {0};
    while (run.tick < 900) {
        wait_ticks(&run, 1, NULL);
        for (int i = 0; i < game->bear_count; i++) {
            const Bear *const bear = &game->bears[i];
            const bool is_still =
                vec2_is_zero(vec2_subtract(bear->sprite.body.center, bear->sprite.previous));
            still_ticks[i] =
                is_still && !vec2_is_zero(bear->sprite.body.velocity) ? still_ticks[i] + 1 : 0;
            if (still_ticks[i] > 2 * TICKS_PER_SECOND && has_room_to_move(&run, bear)) {
                fail_msg("seed %u: bear %d, %d wide, is stuck at %g, %g, going %g, %g", seed, i,
                         bear->sprite.body.width, (double)bear->sprite.body.center.x,
                         (double)bear->sprite.body.center.y, (double)bear->sprite.body.velocity.x,
                         (double)bear->sprite.body.velocity.y);
            }
        }
    }
    playthrough_close(&run);
}

static void no_moving_bear_sticks_against_furniture(void **state)
{
    (void)state;
    /* Each has a pocket that is tighter than a tick's move. In 941 and 1394 two bears share it. */
    static const uint32_t pockets[] = {272,  281,  554,  806,  921,  941,  1217, 1394, 1550,
                                       1562, 1997, 2108, 2408, 2639, 2885, 2968, 2990, 2994};
    for (int i = 0; i < COUNT_OF(pockets); i++) {
        check_no_bear_sticks(pockets[i]);
    }
    for (uint32_t seed = 1; seed <= 120; seed++) {
        check_no_bear_sticks(seed);
    }
}

static void no_bear_drums_on_a_bumper(void **state)
{
    (void)state;
    char level[2048] = "";
    FILE *const file = fopen("tests/data/stuck-bear.ini", "r");
    assert_non_null(file);
    assert_true(fread(level, 1, sizeof level - 1, file) > 0);
    fclose(file);
    Playthrough run = open_level(level, 1394);
    for (int ticks_running = 0; run.tick < 900;) {
        ticks_running = wait_ticks(&run, 1, &BEARS_BUMPER) > 0 ? ticks_running + 1 : 0;
        assert_true(ticks_running < 2 * TICKS_PER_SECOND);
    }
    playthrough_close(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bears_stay_clear_counts_stay_true_and_every_level_ends),
        cmocka_unit_test(no_moving_bear_sticks_against_furniture),
        cmocka_unit_test(no_bear_drums_on_a_bumper),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
