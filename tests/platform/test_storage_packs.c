/* Packs on real files: the background writer, a kill in the middle of a save, and odd files. */
#undef _XOPEN_SOURCE      /* SDL asks for an older one on some systems */
#define _XOPEN_SOURCE 700 /* NOLINT: the name is POSIX's */

#include <SDL.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "app/catalog.h"
#include "platform/files.h"
#include "platform/host.h"
#include "platform/outside.h"
#include "platform/storage.h"
#include "support/shelving.h"

enum {
    KILLS = 25,
    KILL_STEP_NS = 137000,
};

#define LAST BUBBLES_LEVEL("Last")

static const char PATH[] = "packs/mine.ini";
static const char PLAIN[] = BUBBLES_HEAD BUBBLES_LEVEL("0") LAST;

static char home[64];
static char project[4096];
static Storage storage;
static Workbench bench;
static Problem problem;

static void restart(void)
{
    workbench_stop(&bench);
    while (writer_is_busy(&storage.writer)) {
    }
    Host host = host_make();
    host.disk = storage_disk(&storage);
    host.outside = outside_disk();
    pack_shelf_open(&bench.shelf, host, GAMES, GAME_COUNT);
}

static void open_mine(void)
{
    pack_shelf_catch_up(&bench.shelf);
    assert_int_equal(bench.shelf.count, 1);
    assert_true(open_pack_from_shelf(&bench.open, &bench.shelf, 0, &problem));
}

static int enter_home(void **state)
{
    (void)state;
    assert_non_null(getcwd(project, sizeof project));
    text_copy(home, sizeof home, "/tmp/bumper-bears-XXXXXX");
    assert_non_null(mkdtemp(home));
    SDL_setenv("XDG_DATA_HOME", home, 1); /* sdl2-compat would not see a plain setenv */
    SDL_setenv("HOME", home, 1);
    restart();
    assert_true(bench.shelf.host.disk.write(&storage, PATH, text_of(PLAIN), &problem));
    return chdir(home) != 0 || chdir("bumper-bears") != 0;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

static int leave_home(void **state)
{
    (void)state;
    restart();
    return chdir(project) != 0 || nftw(home, remove_one, 8, FTW_DEPTH | FTW_PHYS) != 0;
}

static void number_first_level(int number)
{
    char level[128];
    snprintf(level, sizeof level, BUBBLES_LEVEL("%d"), number);
    assert_true(open_pack_set_level(&bench.open, 0, text_of(level), &problem));
}

static int first_level_number(void)
{
    return (int)strtol(strchr(open_pack_level(&bench.open, 0).bytes, '=') + 1, NULL, 10);
}

static void edits_that_outrun_the_disk_are_not_taken_for_an_outside_change(void **state)
{
    (void)state;
    for (int round = 1; round <= 10; round++) {
        open_mine();
        assert_int_equal(first_level_number(), (round - 1) * 100);
        for (int i = 99; i >= 0; i--) {
            number_first_level(round * 100 - i);
        }
        open_pack_close(&bench.open);
        workbench_expect_notice(&bench, NULL);
    }
}

/* Tells of each number that is known to be in the file. */
static void edit_for_ever(int reports)
{
    open_mine();
    for (int number = first_level_number() + 1;; number++) {
        number_first_level(number);
        while (writer_is_busy(&storage.writer)) {
        }
        if (write(reports, &number, sizeof number) != sizeof number) {
            _exit(1);
        }
    }
}

static void a_kill_while_saving_leaves_a_whole_pack(void **state)
{
    (void)state;
    for (int round = 0; round < KILLS; round++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        const pid_t editor = fork();
        assert_true(editor >= 0);
        if (editor == 0) {
            close(ends[0]);
            edit_for_ever(ends[1]);
        }
        close(ends[1]);
        int saved = 0;
        assert_int_equal(read(ends[0], &saved, sizeof saved), sizeof saved);
        nanosleep(&(struct timespec){.tv_nsec = (long)round * KILL_STEP_NS}, NULL);
        kill(editor, SIGKILL);
        waitpid(editor, NULL, 0);
        while (read(ends[0], &saved, sizeof saved) > 0) {
        }
        close(ends[0]);
        open_mine();
        assert_in_range(first_level_number(), saved, saved + 1);
        assert_string_equal(open_pack_level(&bench.open, 1).bytes, LAST);
        restart();
    }
}

static void a_pipe_or_a_folder_among_the_packs_is_passed_over(void **state)
{
    (void)state;
    assert_int_equal(mkfifo("packs/pipe.ini", 0600), 0);
    assert_int_equal(mkdir("packs/folder.ini", 0700), 0);
    open_mine();
    assert_false(open_pack_outside(&bench.open, &bench.shelf, "packs/pipe.ini", NULL, &problem));
    expect_part(problem.cause, "not an ordinary file");
}

static void a_read_only_file_is_left_alone(void **state)
{
    (void)state;
    assert_true(file_write("../tea.ini", text_of(PLAIN), &problem));
    chmod("../tea.ini", 0444);
    assert_true(open_pack_outside(&bench.open, &bench.shelf, "~/tea.ini", NULL, &problem));
    number_first_level(7);
    workbench_expect_notice(&bench, "Permission denied");
    assert_int_equal(access(bench.open.path.bytes, F_OK), 0);
    assert_true(open_pack_outside(&bench.open, &bench.shelf, "../tea.ini", NULL, &problem));
    assert_string_equal(bench.open.text.bytes, PLAIN);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, enter_home, leave_home)

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_kill_while_saving_leaves_a_whole_pack), /* first, as it forks: no thread has run */
        CASE(edits_that_outrun_the_disk_are_not_taken_for_an_outside_change),
        CASE(a_pipe_or_a_folder_among_the_packs_is_passed_over),
        CASE(a_read_only_file_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
