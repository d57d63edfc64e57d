/* No tick allocates. The linker sends the project's calls to malloc and its kin through here. */
#include "app/catalog.h"
#include "support/driver.h"

enum {
    TICKS = 15 * TICKS_PER_SECOND
};

static int allocations;

/* NOLINTBEGIN(bugprone-reserved-identifier) */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size)
{
    allocations++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    allocations++;
    return __real_realloc(memory, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void check_mode(const Game *game, const Mode *mode, BotKind bot)
{
    allocations = 0;
    App *const app = driver_play((PlayOrder){
        .game = game, .setup = driver_small_setup(mode), .pilots = {{true, bot}, {true, bot}}});
    assert_true(allocations > 0); /* so the counting works */

    allocations = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        play_tick(&app->play, (Input){0}, &(Sounds){0});
    }
    if (allocations > 0) {
        fail_msg("%s, %s: %d allocations", game->id, mode->id, allocations);
    }
    assert_true(app->play.run.tick > TICKS_PER_SECOND);
    app_free(app);
}

static void no_tick_of_any_mode_allocates(void **state)
{
    (void)state;
    for (int i = 0; i < GAME_COUNT + LESSON_COUNT; i++) {
        const Game *const game = i < GAME_COUNT ? GAMES[i] : LESSONS[i - GAME_COUNT];
        for (int mode = 0; mode < game->mode_count; mode++) {
            check_mode(game, &game->modes[mode], BOT_RANDOM);
            check_mode(game, &game->modes[mode], BOT_SKILLED);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_tick_of_any_mode_allocates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
