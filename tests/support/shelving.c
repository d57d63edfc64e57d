#include "support/shelving.h"

#include <string.h>

#include "app/catalog.h"

static const int64_t A_WHILE_US = 2000000;

void workbench_start(Workbench *bench, PretendDisk *disk)
{
    *bench = (Workbench){0};
    pack_shelf_open(&bench->shelf, pretend_host(disk), GAMES, GAME_COUNT);
}

void workbench_stop(Workbench *bench)
{
    open_pack_close(&bench->open);
    pack_shelf_close(&bench->shelf);
}

int workbench_scan(Workbench *bench)
{
    int steps = 1;
    pack_shelf_scan(&bench->shelf);
    while (pack_shelf_step(&bench->shelf)) {
        steps++;
    }
    return steps;
}

void workbench_open(Workbench *bench, const char *path)
{
    workbench_scan(bench);
    const int index = pack_shelf_find(&bench->shelf, path);
    assert_true(index >= 0);
    Problem problem;
    if (!open_pack_from_shelf(&bench->open, &bench->shelf, index, &problem)) {
        fail_msg("%s", problem.cause);
    }
}

void workbench_wait(Workbench *bench)
{
    open_pack_keep_saved(&bench->open, A_WHILE_US);
}

void workbench_expect_notice(Workbench *bench, const char *part)
{
    Problem notice = {.cause = ""};
    open_pack_take_notice(&bench->open, &notice);
    if (part == NULL) {
        assert_string_equal(notice.cause, "");
    } else {
        expect_part(notice.cause, part);
    }
}

void expect_part(const char *text, const char *part)
{
    if (text == NULL || strstr(text, part) == NULL) {
        fail_msg("expected '%s' in '%s'", part, text != NULL ? text : "nothing");
    }
}
