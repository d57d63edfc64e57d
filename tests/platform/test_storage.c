/* Saving to real files, and each way that it can fail. BUMPER_KILLS sets the number of kills. */
#undef _XOPEN_SOURCE      /* SDL asks for an older one on some systems */
#define _XOPEN_SOURCE 700 /* NOLINT: the name is POSIX's */

#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "app/stored_file.h"
#include "platform/storage.h"
#include "support/saving.h"

enum {
    NOBODY = 65534,
    USUAL_KILLS = 50,
    RACED_LEVELS = 20,
};

/* Each test runs in a player's folder of its own, where level 1 is won with a score of 10. */
static char home[64];
static char project[4096];
static Storage storage;
static Store store;

static void restart(void)
{
    store_close(&store);
    store_open(&store, (Host){.disk = storage_disk(&storage)});
}

/* Root may write anywhere, so root runs these tests as nobody. */
static int enter_home(void **state)
{
    (void)state;
    assert_non_null(getcwd(project, sizeof project));
    assert_true(getuid() != 0 || seteuid(NOBODY) == 0);
    text_copy(home, sizeof home, "/tmp/bumper-bears-XXXXXX");
    assert_non_null(mkdtemp(home));
    setenv("XDG_DATA_HOME", home, 1);
    store_open(&store, (Host){.disk = storage_disk(&storage)});
    saving_win(&store, 1, 10);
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
    store_close(&store);
    return seteuid(getuid()) != 0 || chdir(project) != 0 ||
           nftw(home, remove_one, 8, FTW_DEPTH | FTW_PHYS) != 0;
}

static void expect_both_levels_after_a_restart(void)
{
    restart();
    assert_int_equal(saving_best(&store, 1), 10);
    assert_int_equal(saving_best(&store, 2), 20);
    assert_int_not_equal(access("saving.tmp", F_OK), 0);
}

static void a_full_disk_loses_nothing(void **state)
{
    (void)state;
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, usual.rlim_max});
    saving_win(&store, 2, 20);
    setrlimit(RLIMIT_FSIZE, &usual);
    saving_expect_notice(&store, "Could not save (progress.ini: ");
    assert_int_not_equal(access("saving.tmp", F_OK), 0);
    Store other;
    store_open(&other, store.host);
    assert_int_equal(saving_best(&other, 1), 10);
    store_close(&other);
    expect_both_levels_after_a_restart();
}

static void a_read_only_folder_loses_nothing(void **state)
{
    (void)state;
    chmod(".", 0500);
    saving_win(&store, 2, 20);
    chmod(".", 0700);
    saving_expect_notice(&store, "Permission denied");
    expect_both_levels_after_a_restart();
}

static void with_no_home_folder_the_game_plays_on(void **state)
{
    (void)state;
    setenv("XDG_DATA_HOME", "", 1);
    unsetenv("HOME");
    restart();
    saving_win(&store, 2, 20);
    saving_expect_notice(&store, "no home folder");
    setenv("XDG_DATA_HOME", home, 1);
    expect_both_levels_after_a_restart();
}

static void an_unreadable_file_is_kept(void **state)
{
    (void)state;
    chmod("progress.ini", 0);
    restart();
    saving_win(&store, 2, 20);
    saving_expect_notice(&store, "progress.ini: Permission denied");
    chmod("progress.ini", 0600);
    expect_both_levels_after_a_restart();
}

static void an_oversized_file_is_kept(void **state)
{
    (void)state;
    assert_int_equal(truncate("progress.ini", MAX_STORED_FILE_SIZE + 1), 0);
    saving_win(&store, 2, 20);
    saving_expect_notice(&store, "larger than the limit of 1024 KiB");
    expect_both_levels_after_a_restart();
    struct stat status;
    assert_int_equal(stat("progress.ini", &status), 0);
    assert_int_equal(status.st_size, MAX_STORED_FILE_SIZE + 1);
}

static void a_pipe_in_place_of_a_file_is_not_waited_for(void **state)
{
    (void)state;
    assert_int_equal(mkfifo("settings.ini", 0600), 0);
    restart();
    saving_expect_notice(&store, "settings.ini: this is not an ordinary file");
}

static pid_t start_copy(void)
{
    const pid_t copy = fork();
    assert_true(copy >= 0);
    return copy;
}

static void a_frozen_copy_with_the_lock_does_not_hang_the_game(void **state)
{
    (void)state;
    const pid_t copy = start_copy();
    if (copy == 0) {
        Problem problem;
        store.host.disk.lock(&storage, 0, &problem);
        raise(SIGSTOP);
        _exit(0);
    }
    waitpid(copy, NULL, WUNTRACED);
    saving_win(&store, 2, 20);
    kill(copy, SIGKILL);
    waitpid(copy, NULL, 0);
    saving_expect_notice(&store, "another copy");
    expect_both_levels_after_a_restart();
}

static void two_copies_saving_at_once_lose_nothing(void **state)
{
    (void)state;
    const pid_t copy = start_copy();
    for (int level = copy == 0 ? 2 : 3; level <= RACED_LEVELS; level += 2) {
        saving_win(&store, level, 10 * level);
    }
    for (Problem problem; !store_flush(&store, &problem);) {
        assert_non_null(strstr(problem.cause, "another copy"));
    }
    if (copy == 0) {
        _exit(0);
    }
    waitpid(copy, NULL, 0);
    restart();
    for (int level = 1; level <= RACED_LEVELS; level++) {
        assert_int_equal(saving_best(&store, level), 10 * level);
    }
}

/* Sends a byte for each score that it has saved. */
static void save_until_killed(int report)
{
    int score = saving_best(&store, 1);
    do {
        saving_win(&store, 1, ++score);
        store.settings.music_volume = score % 100;
        store_save_settings(&store);
    } while (write(report, "+", 1) == 1);
    _exit(0);
}

static void a_kill_leaves_the_old_state_or_the_new(void **state)
{
    (void)state;
    int64_t kills = USUAL_KILLS;
    const char *const asked = getenv("BUMPER_KILLS");
    assert_true(asked == NULL || text_to_integer(asked, 1, 1000000, &kills));
    for (int64_t i = 0; i < kills; i++) {
        int saved = saving_best(&store, 1);
        int reports[2];
        assert_int_equal(pipe(reports), 0);
        const pid_t copy = start_copy();
        if (copy == 0) {
            close(reports[0]);
            save_until_killed(reports[1]);
        }
        close(reports[1]);
        char byte = 0;
        saved += (int)read(reports[0], &byte, 1);
        const int64_t scattered_us = i * 7919 % 5000;
        nanosleep(&(struct timespec){.tv_nsec = scattered_us * 1000}, NULL);
        kill(copy, SIGKILL);
        waitpid(copy, NULL, 0);
        while (read(reports[0], &byte, 1) == 1) {
            saved++;
        }
        close(reports[0]);
        restart();
        saving_expect_notice(&store, NULL);
        const int best = saving_best(&store, 1);
        assert_in_range(best, saved, saved + 1);
        assert_true(store.settings.music_volume == saved % 100 ||
                    store.settings.music_volume == best % 100);
    }
}

static void a_screenshot_never_takes_the_name_of_another(void **state)
{
    (void)state;
    TextBuffer path = {0};
    Problem problem;
    assert_true(storage_claim_screenshot((Date){2030, 6, 15}, &path, &problem));
    assert_true(storage_claim_screenshot((Date){2030, 6, 15}, &path, &problem));
    assert_non_null(strstr(path.bytes, "/screenshots/2030-06-15-002.png"));
    text_free(&path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_full_disk_loses_nothing, enter_home, leave_home),
        cmocka_unit_test_setup_teardown(a_read_only_folder_loses_nothing, enter_home, leave_home),
        cmocka_unit_test_setup_teardown(with_no_home_folder_the_game_plays_on, enter_home,
                                        leave_home),
        cmocka_unit_test_setup_teardown(an_unreadable_file_is_kept, enter_home, leave_home),
        cmocka_unit_test_setup_teardown(an_oversized_file_is_kept, enter_home, leave_home),
        cmocka_unit_test_setup_teardown(a_pipe_in_place_of_a_file_is_not_waited_for, enter_home,
                                        leave_home),
        cmocka_unit_test_setup_teardown(a_frozen_copy_with_the_lock_does_not_hang_the_game,
                                        enter_home, leave_home),
        cmocka_unit_test_setup_teardown(two_copies_saving_at_once_lose_nothing, enter_home,
                                        leave_home),
        cmocka_unit_test_setup_teardown(a_kill_leaves_the_old_state_or_the_new, enter_home,
                                        leave_home),
        cmocka_unit_test_setup_teardown(a_screenshot_never_takes_the_name_of_another, enter_home,
                                        leave_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
