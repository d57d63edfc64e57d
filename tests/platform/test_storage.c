/* Saving to real files, and each way that it can fail. BUMPER_KILLS sets the number of kills. */
#undef _XOPEN_SOURCE      /* SDL asks for an older one on some systems */
#define _XOPEN_SOURCE 700 /* NOLINT: the name is POSIX's */

#include <SDL.h>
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

#include "platform/host.h"
#include "platform/storage.h"
#include "save/stored_file.h"
#include "support/saving.h"

enum {
    NOBODY = 65534,
    USUAL_KILLS = 50,
    RACED_LEVELS = 20,
    MOST_COPIES = 2,
    TURN_US = 500, /* a pause that lets the other copy have the lock */
};

/* Each test runs in a player's folder of its own, where level 1 is won with a score of 10. */
static char home[64];
static char project[4096];
static Storage storage;
static Store store;

static void restart(void)
{
    store_close(&store);
    store_open(&store,
               (Host){.position_name = host_make().position_name, .disk = storage_disk(&storage)});
}

/* Root may write anywhere, so root runs these tests as nobody. */
static int enter_home(void **state)
{
    (void)state;
    assert_non_null(getcwd(project, sizeof project));
    assert_true(getuid() != 0 || seteuid(NOBODY) == 0);
    text_copy(home, sizeof home, "/tmp/bumper-bears-XXXXXX");
    assert_non_null(mkdtemp(home));
    SDL_setenv("XDG_DATA_HOME", home, 1); /* sdl2-compat would not see a plain setenv */
    store_open(&store,
               (Host){.position_name = host_make().position_name, .disk = storage_disk(&storage)});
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
    SDL_setenv("XDG_DATA_HOME", "", 1);
    unsetenv("HOME");
    restart();
    saving_win(&store, 2, 20);
    saving_expect_notice(&store, "no home folder");
    SDL_setenv("XDG_DATA_HOME", home, 1);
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
    saving_expect_notice(&store, "larger than the limit of 32768 KiB");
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

/* Where there is a /dev/shm, it is another file system. */
static void a_link_stays_a_link_and_its_target_keeps_its_permissions(void **state)
{
    (void)state;
    char target[64];
    snprintf(target, sizeof target, "%s/bumper-bears-XXXXXX",
             access("/dev/shm", W_OK) == 0 ? "/dev/shm" : home);
    TextBuffer moved = check_read_file("progress.ini");
    const int file = mkstemp(target);
    assert_int_equal(write(file, moved.bytes, moved.size), moved.size);
    assert_int_equal(close(file), 0);
    text_free(&moved);
    assert_int_equal(chmod(target, 0640), 0);
    assert_int_equal(remove("progress.ini"), 0);
    assert_int_equal(symlink(target, "progress.ini"), 0);
    saving_win(&store, 2, 20);
    expect_both_levels_after_a_restart();
    struct stat status;
    assert_true(lstat("progress.ini", &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat(target, &status) == 0 && status.st_size > 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    remove(target);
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
        store.host.disk.lock(&storage, &problem);
        raise(SIGSTOP);
        _exit(0);
    }
    waitpid(copy, NULL, WUNTRACED);
    saving_win(&store, 2, 20);
    store_keep_saved(&store, STORE_PATIENCE_US);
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

/* Each of these starts or ends a trouble. `round` varies it. */
static void fill_the_disk(bool is_on, int round)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = is_on ? (rlim_t)(round % 16 * 20) : limit.rlim_max; /* some files still fit */
    setrlimit(RLIMIT_FSIZE, &limit);
}

static void forbid_writing(bool is_on, int round)
{
    chmod(is_on && round % 2 == 0 ? "replays" : ".", is_on ? 0500 : 0700);
    if (!is_on) {
        chmod("replays", 0700);
    }
}

static void hide_home(bool is_on, int round)
{
    (void)round;
    unsetenv("HOME");
    SDL_setenv("XDG_DATA_HOME", is_on ? "" : home, 1);
}

typedef struct {
    void (*trouble)(bool is_on, int round); /* or NULL */
    int copies;
} Conditions;

/* A process that beats its level's score over and over. Only level 1's changes the settings. */
typedef struct {
    pid_t process;
    int level;
    int reports; /* a pipe, with a byte for each score that is safely saved */
    int saved;
} Saver;

static void pause_us(int64_t us)
{
    nanosleep(&(struct timespec){.tv_nsec = us * 1000}, NULL);
}

/* With a trouble, each save is tried during it, and again once it is over. */
static void save_until_killed(Saver saver, Conditions conditions, int report)
{
    int score = saver.saved;
    do {
        score++;
        if (conditions.trouble != NULL) {
            conditions.trouble(true, score);
        }
        saving_win(&store, saver.level, score);
        if (saver.level == 1) {
            store.settings.music_volume = score % 100;
            store_save_settings(&store);
        }
        if (conditions.trouble != NULL) {
            conditions.trouble(false, score);
        }
        for (Problem problem; !store_flush(&store, &problem);) {
            if (strstr(problem.cause, "another copy") == NULL) {
                _exit(1);
            }
        }
        if (conditions.copies > 1) {
            pause_us(TURN_US);
        }
    } while (write(report, "+", 1) == 1);
    _exit(1);
}

static const Record *best_record(int level)
{
    return progress_level(&store.progress, (RecordPlace){"kites", "story", ""}, level);
}

static Saver start_saver(int level, Conditions conditions)
{
    int reports[2];
    assert_int_equal(pipe(reports), 0);
    const Record *const best = best_record(level);
    Saver saver = {.level = level, .reports = reports[0], .saved = best != NULL ? best->score : 0};
    saver.process = start_copy();
    if (saver.process == 0) {
        close(reports[0]);
        save_until_killed(saver, conditions, reports[1]);
    }
    close(reports[1]);
    return saver;
}

static bool hear_of_a_save(Saver *saver)
{
    char byte = 0;
    const bool heard = read(saver->reports, &byte, 1) == 1;
    saver->saved += heard;
    return heard;
}

static void kill_saver(Saver *saver)
{
    int status = 0;
    kill(saver->process, SIGKILL);
    waitpid(saver->process, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    while (hear_of_a_save(saver)) {
    }
    close(saver->reports);
}

/* The newest score may have had no room for its replay. Any other must have its own. */
static void expect_old_or_new(const Saver *saver, Conditions conditions)
{
    const Record *const record = best_record(saver->level);
    const bool may_lack_replay = conditions.trouble != NULL && record->score > saver->saved;
    const int best =
        may_lack_replay && record->replay == 0 ? record->score : saving_best(&store, saver->level);
    assert_in_range(best, saver->saved, saver->saved + 1);
    if (saver->level == 1) {
        /* Settings are saved after the score, so only a trouble can put them ahead of it. */
        const int newest = conditions.trouble != NULL ? saver->saved + 1 : best;
        assert_true(store.settings.music_volume == saver->saved % 100 ||
                    store.settings.music_volume == newest % 100);
    }
}

static void kill_again_and_again(Conditions conditions)
{
    int64_t kills = USUAL_KILLS;
    const char *const asked = getenv("BUMPER_KILLS");
    assert_true(asked == NULL || text_to_integer(asked, 1, 1000000, &kills));
    for (int64_t i = 0; i < kills; i++) {
        Saver savers[MOST_COPIES] = {0};
        for (int copy = 0; copy < conditions.copies; copy++) {
            savers[copy] = start_saver(copy + 1, conditions);
        }
        assert_true(hear_of_a_save(&savers[0]));
        for (int copy = 0; copy < conditions.copies; copy++) {
            pause_us((i + copy) * 7919 % 5000); /* scattered over a few saves */
            kill_saver(&savers[copy]);
        }
        if (conditions.trouble != NULL) {
            conditions.trouble(false, 0);
        }
        restart();
        saving_expect_notice(&store, NULL);
        for (int copy = 0; copy < conditions.copies; copy++) {
            expect_old_or_new(&savers[copy], conditions);
        }
    }
}

static void a_kill_leaves_the_old_state_or_the_new(void **state)
{
    (void)state;
    kill_again_and_again((Conditions){.copies = 1});
}

static void so_does_a_kill_with_a_full_disk(void **state)
{
    (void)state;
    kill_again_and_again((Conditions){fill_the_disk, .copies = 1});
}

static void so_does_a_kill_with_a_read_only_folder(void **state)
{
    (void)state;
    kill_again_and_again((Conditions){forbid_writing, .copies = 1});
}

static void so_does_a_kill_with_no_home_folder(void **state)
{
    (void)state;
    kill_again_and_again((Conditions){hide_home, .copies = 1});
}

static void so_does_killing_two_copies(void **state)
{
    (void)state;
    kill_again_and_again((Conditions){.copies = MOST_COPIES});
}

static void a_screenshot_never_takes_the_name_of_another(void **state)
{
    (void)state;
    TextBuffer path = {0};
    Problem problem;
    assert_true(storage_keep_screenshot((Date){2030, 6, 15}, text_of("png"), &path, &problem));
    assert_true(storage_keep_screenshot((Date){2030, 6, 15}, text_of("png"), &path, &problem));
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
        cmocka_unit_test_setup_teardown(a_link_stays_a_link_and_its_target_keeps_its_permissions,
                                        enter_home, leave_home),
        cmocka_unit_test_setup_teardown(an_oversized_file_is_kept, enter_home, leave_home),
        cmocka_unit_test_setup_teardown(a_pipe_in_place_of_a_file_is_not_waited_for, enter_home,
                                        leave_home),
        cmocka_unit_test_setup_teardown(a_frozen_copy_with_the_lock_does_not_hang_the_game,
                                        enter_home, leave_home),
        cmocka_unit_test_setup_teardown(two_copies_saving_at_once_lose_nothing, enter_home,
                                        leave_home),
        cmocka_unit_test_setup_teardown(a_kill_leaves_the_old_state_or_the_new, enter_home,
                                        leave_home),
        cmocka_unit_test_setup_teardown(so_does_a_kill_with_a_full_disk, enter_home, leave_home),
        cmocka_unit_test_setup_teardown(so_does_a_kill_with_a_read_only_folder, enter_home,
                                        leave_home),
        cmocka_unit_test_setup_teardown(so_does_a_kill_with_no_home_folder, enter_home, leave_home),
        cmocka_unit_test_setup_teardown(so_does_killing_two_copies, enter_home, leave_home),
        cmocka_unit_test_setup_teardown(a_screenshot_never_takes_the_name_of_another, enter_home,
                                        leave_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
