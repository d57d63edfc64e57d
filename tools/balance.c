/* Has the skilled bot and blind routines play Bumper Bears, and prints how much skill matters.
 *
 * Given no levels by number or by file, it also checks the targets, and fails if one is missed. */
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formats/load.h"
#include "formats/pack.h"
#include "games/bears/bears.h"
#include "games/bears/rules.h"
#include "sim/routine.h"

static const char USAGE[] =
    "Usage: scripts/balance [OPTION]... [story|rush|daily|FILE] [TRIES [FIRST [LAST]]]\n"
    "  TRIES         games that the skilled bot plays of each level (12)\n"
    "  FIRST, LAST   which levels of the Story, or of the pack in FILE\n"
    "  --routines N  how many blind routines play (56)\n"
    "  --draw N      which set of routines (0); another number draws fresh ones\n"
    "  --days N      how many Dailies are played (70)\n";

enum {
    LONGEST_GAME_TICKS = 4 * 60 * TICKS_PER_SECOND,
    MOST_TRIES = 1000,
    MOST_ROUTINES = 1000,
    MOST_DRAWS = 1000000,
    MOST_DAYS = 10000,
    TRIES_A_DAY = 40,
    DAYS_A_WEEK = 7,
    RUSH_SEEDS = 3,
    TO_THE_END = MAX_STARS + 1,

    /* The targets, in percent. */
    MOST_BLIND_WINS = 15,
    MOST_BLIND_RUSH_SCORE = 50,
    LEAST_FIRST_ROOM_WINS = 90,
    LEAST_LAST_ROOM_WINS = 40,
    MOST_LAST_ROOM_WINS = 60,
};

typedef struct {
    const char *part; /* a mode's id or a file's path; NULL for every mode */
    int64_t tries, first, last, routines, draw, days;
} Request;

/* How the routines did on one level. */
typedef struct {
    int wins, best_catch;
} BlindResult;

static Playthrough open_or_exit(Setup setup)
{
    Playthrough run;
    Problem problem;
    if (!playthrough_load(&run, &BEARS_GAME, setup, &problem)) {
        fprintf(stderr, "level %d, line %d: %s\n", setup.level, problem.line, problem.cause);
        exit(EXIT_FAILURE);
    }
    return run;
}

static const BearsLevel *level_of(const Playthrough *run)
{
    return &((const BearsStage *)run->stage.data)->level;
}

static int caught_in(const Playthrough *run)
{
    return ((const Bears *)run->state)->caught;
}

/* It stops early once it has `enough_stars`, as a player may. */
static Status play_skilled(Playthrough *run, int bot_seed, int enough_stars)
{
    Bot bot = bot_make(BOT_SKILLED, (uint32_t)bot_seed);
    playthrough_restart(run);
    while (run->tick < LONGEST_GAME_TICKS && playthrough_status(run).outcome == OUTCOME_PLAYING) {
        playthrough_step(run, playthrough_bot_input(run, &bot));
        if (bears_is_settled(run->state) && playthrough_status(run).stars >= enough_stars) {
            break;
        }
    }
    return playthrough_status(run);
}

static Status play_routine(Playthrough *run, const Request *request, int index)
{
    const uint32_t seed = (uint32_t)(request->draw * MOST_ROUTINES + index);
    const Routine routine = routine_make(seed, CAMERA_WINDOW);
    return routine_play(&routine, run, LONGEST_GAME_TICKS);
}

/* Adds one to `wins` for each routine that earns a star, even in a game that never ends. */
static BlindResult play_routines(Playthrough *run, const Request *request, int *wins)
{
    BlindResult result = {0};
    for (int i = 0; i < request->routines; i++) {
        const bool won = play_routine(run, request, i).stars > 0;
        wins[i] += won;
        result.wins += won;
        result.best_catch = max_int(result.best_catch, caught_in(run));
    }
    return result;
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static int largest(const int *numbers, int64_t count)
{
    int most = 0;
    for (int i = 0; i < count; i++) {
        most = max_int(most, numbers[i]);
    }
    return most;
}

static double percent(int64_t part, int64_t whole)
{
    return whole > 0 ? 100.0 * (double)part / (double)whole : 0.0;
}

/* Prints a figure beside its target, and returns 1 if it misses. */
static int check(const char *what, double figure, int least, int most)
{
    const bool met = figure >= least && figure <= most;
    printf("%-6s %s: %.1f%% (%d to %d)\n", met ? "met" : "MISSED", what, figure, least, most);
    return !met;
}

static void print_heading(void)
{
    puts("                                  catches for |  skilled bot: its catches     3        "
         " | routines: best\n"
         "level                     bears     1   2   3 |  wins  25% 50% 75% most   stars seconds"
         " |      win catch");
}

/* Prints the level's row, and returns how many tries the skilled bot won. */
static int measure_level(Playthrough *run, const Request *request, int *blind_wins)
{
    const BearsLevel *const level = level_of(run);
    const int tries = (int)request->tries;
    int catches[MOST_TRIES];
    int wins = 0;
    int perfect = 0;
    int ticks = 0;
    for (int i = 0; i < tries; i++) {
        const Status status = play_skilled(run, i + 1, TO_THE_END);
        wins += status.outcome == OUTCOME_WON;
        perfect += status.stars == MAX_STARS;
        ticks += run->tick;
        catches[i] = caught_in(run);
    }
    qsort(catches, (size_t)tries, sizeof *catches, compare_ints);
    const BlindResult blind = play_routines(run, request, blind_wins);
    printf("%2d %-24.24s %3d   %3d %3d %3d |  %3.0f%%  %3d %3d %3d  %3d    %3.0f%% %7d | %8d %5d\n",
           run->recording.setup.level, level->head.name, bears_level_population(level),
           level->catches_for_star[0], level->catches_for_star[1], level->catches_for_star[2],
           percent(wins, tries), catches[tries / 4], catches[tries / 2], catches[tries * 3 / 4],
           catches[tries - 1], percent(perfect, tries), ticks / tries / TICKS_PER_SECOND,
           blind.wins, blind.best_catch);
    fflush(stdout);
    return wins;
}

static int check_rooms(const int *wins, const int *games)
{
    printf("\nThe skilled bot's wins by room:");
    for (int room = 0; room < ROOM_COUNT; room++) {
        printf(" %.0f%%", percent(wins[room], games[room]));
    }
    puts("");
    const int last = ROOM_COUNT - 1;
    const int missed = check("skilled wins in the first room", percent(wins[0], games[0]),
                             LEAST_FIRST_ROOM_WINS, 100);
    return missed + check("skilled wins in the last room", percent(wins[last], games[last]),
                          LEAST_LAST_ROOM_WINS, MOST_LAST_ROOM_WINS);
}

/* The Story's levels, or the file's if there is one. Returns how many targets are missed. */
static int measure_levels(const Request *request, Text file, int level_count)
{
    int blind_wins[MOST_ROUTINES] = {0};
    int gentle_wins[MOST_ROUTINES] = {0}; /* in the first room, where they are allowed */
    int wins[ROOM_COUNT] = {0};
    int games[ROOM_COUNT] = {0};
    int later_levels = 0;
    const int last = request->last > 0 ? (int)request->last : level_count;
    print_heading();
    for (int number = max_int((int)request->first, 1); number <= last; number++) {
        Playthrough run = open_or_exit(
            (Setup){.mode = &BEARS_MODES[BEARS_STORY], .level = number, .level_file = file});
        const int room = level_of(&run)->decor;
        wins[room] += measure_level(&run, request, room > 0 ? blind_wins : gentle_wins);
        games[room] += (int)request->tries;
        later_levels += room > 0;
        playthrough_close(&run);
    }
    const int most = largest(blind_wins, request->routines);
    printf("After the first room, the best routine wins %d of %d.\n", most, later_levels);
    if (request->first > 0 || file.bytes != NULL) {
        return 0;
    }
    const int missed = check_rooms(wins, games);
    return missed + check("the best routine's wins after the first room",
                          percent(most, later_levels), 0, MOST_BLIND_WINS);
}

static int measure_file(const Request *request)
{
    static char bytes[MAX_PACK_FILE_SIZE + 1];
    FILE *const stream = fopen(request->part, "rb");
    if (stream == NULL) {
        perror(request->part);
        return 1;
    }
    const Text file = {bytes, fread(bytes, 1, sizeof bytes, stream)};
    fclose(stream);
    Pack pack;
    Problem problem;
    const int count = pack_read(file, &pack, &problem) ? pack.count : 0;
    pack_free(&pack);
    if (count == 0) {
        fprintf(stderr, "%s:%d: %s\n", request->part, problem.line, problem.cause);
        return 1;
    }
    return measure_levels(request, file, count);
}

static int measure_rush(const Request *request)
{
    int blind_scores[MOST_ROUTINES] = {0};
    int score = 0;
    int caught = 0;
    for (int seed = 1; seed <= RUSH_SEEDS; seed++) {
        Playthrough run = open_or_exit(
            (Setup){.mode = &BEARS_MODES[BEARS_RUSH], .has_seed = true, .seed = (uint32_t)seed});
        score += play_skilled(&run, seed, TO_THE_END).score;
        caught += caught_in(&run);
        for (int i = 0; i < request->routines; i++) {
            blind_scores[i] += play_routine(&run, request, i).score;
        }
        playthrough_close(&run);
    }
    const int best = largest(blind_scores, request->routines);
    printf("\nRush, over %d seeds: the skilled bot catches %d and scores %d; the best routine "
           "scores %d.\n",
           RUSH_SEEDS, caught / RUSH_SEEDS, score / RUSH_SEEDS, best / RUSH_SEEDS);
    return check("the best routine's share of the skilled score", percent(best, score), 0,
                 MOST_BLIND_RUSH_SCORE);
}

/* Returns 0 if the skilled bot never wins. */
static int tries_to_win(Playthrough *run)
{
    for (int tries = 1; tries <= TRIES_A_DAY; tries++) {
        if (play_skilled(run, tries, 1).stars > 0) {
            return tries;
        }
    }
    return 0;
}

/* The first week gets a row for each day. */
static int measure_daily(const Request *request)
{
    Date date = {2027, 1, 4};
    int blind_wins[MOST_ROUTINES] = {0};
    int won = 0;
    int at_once = 0;
    puts("\nThe Daily, from Monday 2027-01-04:");
    print_heading();
    for (int day = 0; day < request->days; day++) {
        Playthrough run = open_or_exit((Setup){.mode = &BEARS_MODES[BEARS_DAILY], .date = date});
        if (day < DAYS_A_WEEK) {
            measure_level(&run, request, blind_wins);
        } else {
            play_routines(&run, request, blind_wins);
        }
        const int tries = tries_to_win(&run);
        won += tries > 0;
        at_once += tries == 1;
        playthrough_close(&run);
        date = date_after(date);
    }
    printf("The skilled bot wins %d of %d days, %d at its first try.\n", won, (int)request->days,
           at_once);
    const int missed = check("days that can be won", percent(won, request->days), 100, 100);
    return missed + check("the best routine's wins",
                          percent(largest(blind_wins, request->routines), request->days), 0,
                          MOST_BLIND_WINS);
}

static bool read_options(int argc, char *argv[], Request *request)
{
    static const struct option options[] = {{"routines", required_argument, NULL, 'r'},
                                            {"draw", required_argument, NULL, 's'},
                                            {"days", required_argument, NULL, 'd'},
                                            {0}};
    for (int option; (option = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        const bool is_good =
            (option == 'r' && text_to_integer(optarg, 0, MOST_ROUTINES, &request->routines)) ||
            (option == 's' && text_to_integer(optarg, 0, MOST_DRAWS, &request->draw)) ||
            (option == 'd' && text_to_integer(optarg, 1, MOST_DAYS, &request->days));
        if (!is_good) {
            return false;
        }
    }
    return true;
}

static bool read_words(int count, char *words[], Request *request)
{
    if (count > 0 && strspn(words[0], "0123456789") < strlen(words[0])) {
        request->part = *words++;
        count--;
    }
    return count <= 3 && (count < 1 || text_to_integer(words[0], 1, MOST_TRIES, &request->tries)) &&
           (count < 2 ||
            (text_to_integer(words[1], 1, MAX_PACK_LEVELS, &request->first) &&
             text_to_integer(words[count - 1], request->first, MAX_PACK_LEVELS, &request->last)));
}

static bool asks_for(const Request *request, const Mode *mode)
{
    if (request->part != NULL) {
        return strcmp(request->part, mode->id) == 0;
    }
    return request->first == 0 || mode == &BEARS_MODES[BEARS_STORY];
}

int main(int argc, char *argv[])
{
    Request request = {.tries = 12, .routines = 56, .days = 70};
    if (!read_options(argc, argv, &request) ||
        !read_words(argc - optind, argv + optind, &request)) {
        fputs(USAGE, stderr);
        return 2;
    }
    const Mode *const story = &BEARS_MODES[BEARS_STORY];
    const bool wants_story = asks_for(&request, story);
    const bool wants_rush = asks_for(&request, &BEARS_MODES[BEARS_RUSH]);
    const bool wants_daily = asks_for(&request, &BEARS_MODES[BEARS_DAILY]);
    int missed = wants_story || wants_rush || wants_daily ? 0 : measure_file(&request);
    missed += wants_story ? measure_levels(&request, (Text){0}, story->level_count) : 0;
    missed += wants_rush ? measure_rush(&request) : 0;
    missed += wants_daily ? measure_daily(&request) : 0;
    return missed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
