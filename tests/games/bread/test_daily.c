#include "fixture.h"
#include "games/bread/daily.h"

static bool holds(const Layout *layout, int kind)
{
    return memchr(layout->cells, kind, sizeof layout->cells) != NULL;
}

static void every_daily_is_sound_and_has_its_weekdays_twist(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        int piece;
    } days[] = {{"Friday", CELL_JELLY},     {"Saturday", CELL_CRACKER},
                {"Sunday", CELL_EMPTY},     {"Monday", CELL_POPCORN},
                {"Tuesday", CELL_CROCKERY}, {"Wednesday", CELL_SNAIL_LEFT},
                {"Thursday", CELL_DOUGH}};
    BreadLevel last_week[COUNT_OF(days)] = {0};
    Date date = {2027, 1, 1};
    for (int day = 0; day < 730; day++, date = date_after(date)) {
        Levels levels = {0};
        bread_make_daily(&(Setup){.date = date}, &levels);
        const BreadLevel *const level = levels_at(&levels, 0);
        Flaw flaw = {0};
        assert_true(level_check(&BREAD_LEVEL_FORMAT, level, &flaw));
        assert_non_null(strstr(level->head.name, days[day % 7].name));
        assert_true(holds(&level->layout, days[day % 7].piece));
        assert_int_equal(level->boss != RAIDER_NONE, day % 7 == 2);
        assert_memory_not_equal(level->treats.cells, last_week[day % 7].treats.cells, LAYOUT_CELLS);
        last_week[day % 7] = *level;
        levels_free(&levels);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_daily_is_sound_and_has_its_weekdays_twist),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
