/* The skilled bot finds what a good player would. Each board can be cleared in so many shots only
 * by using the thing that it is named for. */
#include <stdio.h>

#include "core/array.h"
#include "fixture.h"

typedef struct {
    const char *name;
    const char *level;
} BotCase;

static const BotCase CASES[] = {
    {"a bank shot",
     "shots = 1\ndeal = r\n[board]\nrow = ..rrrr..\nrow = ..sss..\nrow = ..ssss..\n"},
    {"a dealt bomb", "shots = 1\ndeal = *\n[board]\nrow = .....rg.\n"},
    {"a bomb on the board", "shots = 1\ndeal = r\n[board]\nrow = .....rg.\nrow = .....*.\n"},
    {"a rainbow", "shots = 1\ndeal = ?\n[board]\nrow = ..rr.gg.\n"},
    {"ice", "shots = 2\ndeal = r r\n[board]\nrow = .....11.\n"},
    {"paint", "shots = 1\ndeal = r\n[board]\nrow = .....rg.\nrow = .....@.\n"},
    {"a balloon", "shots = 1\ndeal = r\n[board]\nrow = ........\nrow = .....^.\nrow = ......r.\n"},
    {"a way past pegs", "shots = 1\ndeal = r\n[board]\nrow = ...rr...\nrow = .......\nrow = "
                        "........\nrow = .......\nrow = ...++...\n"},
};

static void the_skilled_bot_uses_each_thing(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char level[256];
        snprintf(level, sizeof level, "[level]\n%s", CASES[i].level);
        Playthrough run = open_game(BUBBLES_PUZZLE, level, 1);
        Bot bot = bot_make(BOT_SKILLED, 1);
        while (playthrough_status(&run).outcome == OUTCOME_PLAYING && run.tick < 2000) {
            playthrough_step(&run, playthrough_bot_input(&run, &bot));
        }
        if (playthrough_status(&run).outcome != OUTCOME_WON) {
            fail_msg("it did not win with %s", CASES[i].name);
        }
        playthrough_close(&run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_skilled_bot_uses_each_thing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
