/* Has the skilled bot and blind routines play a game, and prints how much skill matters.
 *
 * Given no levels by number or by file, it also checks the targets, and fails if one is missed. */
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/catalog.h"
#include "formats/load.h"
#include "formats/pack.h"
#include "sim/trial.h"

enum {
    LONGEST_GAME_TICKS = 4 * 60 * TICKS_PER_SECOND,
    MOST_DRAWS = 1000000,
    MOST_DAYS = 10000,
    MOST_CHAPTERS = 32,
    TRIES_A_DAY = 40,
    DAYS_A_WEEK = 7,
    SCORE_SEEDS = 3,

    /* The targets, in percent. */
    MOST_BLIND_WINS = 15,
    MOST_BLIND_SCORE = 50,
    LEAST_FIRST_CHAPTER_WINS = 90,
    LEAST_LAST_CHAPTER_WINS = 40,
    MOST_LAST_CHAPTER_WINS = 60,
    LEAST_FIRST_RIVAL_WINS = 90,
    MOST_LAST_RIVAL_WINS = 49,
};

typedef struct {
    const Game *game;
    const char *part; /* a mode's id, "all" or a file's path; NULL for the map */
    int64_t tries, first, last, routines, draw, days, players;
} Request;

/* The sums over some levels. */
typedef struct {
    int levels, tries, wins, idle_wins;
    int routine_wins[MAX_TRIAL_ROUTINES];
} Tally;

static Playthrough open_or_exit(const Request *request, Setup setup)
{
    Playthrough run;
    Problem problem;
    setup.players = min_int((int)request->players, mode_most_players(setup.mode));
    if (!playthrough_load(&run, request->game, setup, &problem)) {
        fprintf(stderr, "level %d, line %d: %s\n", setup.level, problem.line, problem.cause);
        exit(EXIT_FAILURE);
    }
    return run;
}

static void run_trial(Trial *trial, Playthrough *run, const Request *request, int tries)
{
    trial_begin(trial, run,
                (TrialPlan){tries, (int)request->routines, (int)request->draw, LONGEST_GAME_TICKS});
    trial_advance(trial, INT32_MAX);
}

static void tally_add(Tally *tally, const Trial *trial)
{
    const Verdict verdict = trial_verdict(trial);
    tally->levels++;
    tally->tries += trial->plan.tries;
    tally->wins += verdict.wins;
    tally->idle_wins += verdict.is_won_idle;
    for (int i = 0; i < trial->plan.routines; i++) {
        tally->routine_wins[i] += trial_routine_attempt(trial, i).is_won;
    }
}

/* Of the numbers at `first`, `first + stride` and so on. */
static int largest(const int numbers[MAX_TRIAL_ROUTINES], int first, int stride)
{
    int most = 0;
    for (int i = first; i < MAX_TRIAL_ROUTINES; i += stride) {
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

static int check_blind(const char *what, const Tally *tally)
{
    return check(what, percent(largest(tally->routine_wins, 0, 1), tally->levels), 0,
                 MOST_BLIND_WINS);
}

static void print_heading(const Yardstick *yardstick)
{
    printf("%27s |     skilled bot    | %5s proposed for stars:       | idle | routines: best, and "
           "wins\n"
           "%-27s | wins 3-star seconds|       1       2       3    best | wins | %7s",
           "", yardstick->mark_name, "level", yardstick->mark_name);
    for (int i = 0; i < yardstick->habit_count; i++) {
        printf(" %7s", yardstick->habits[i].name);
    }
    puts("");
}

static void print_level(const Trial *trial)
{
    const Setup *const setup = &trial->run->recording.setup;
    const LevelHead *const head = levels_at(&setup->levels, 0);
    const Verdict verdict = trial_verdict(trial);
    printf("%2d %-24.24s | %3.0f%%   %3.0f%% %6d | %7d %7d %7d %7d | %4s | %7d", setup->level,
           head->name, percent(verdict.wins, trial->plan.tries),
           percent(verdict.perfect_wins, trial->plan.tries), verdict.mean_ticks / TICKS_PER_SECOND,
           verdict.marks[0], verdict.marks[1], verdict.marks[2], verdict.best_mark,
           verdict.is_won_idle ? "YES" : "no", verdict.best_blind_mark);
    const int habit_count = trial->run->game->yardstick->habit_count;
    for (int habit = 0; habit < habit_count; habit++) {
        int wins = 0;
        for (int i = habit; i < trial->plan.routines; i += habit_count) {
            wins += trial_routine_attempt(trial, i).is_won;
        }
        printf(" %7d", wins);
    }
    puts("");
    fflush(stdout);
}

static void print_chapters(const Mode *mode, const Yardstick *yardstick, const Tally *tallies)
{
    puts("\nBy chapter, with the share of levels that each habit's best routine wins:");
    for (int i = 0; i < mode->chapter_count; i++) {
        const Tally *const tally = &tallies[i];
        if (tally->levels == 0) {
            continue;
        }
        printf("%-27.27s | skilled %3.0f%% | idle %3.0f%% |", mode->chapters[i].title,
               percent(tally->wins, tally->tries), percent(tally->idle_wins, tally->levels));
        for (int habit = 0; habit < yardstick->habit_count; habit++) {
            const int most = largest(tally->routine_wins, habit, yardstick->habit_count);
            printf(" %s %3.0f%%", yardstick->habits[habit].name, percent(most, tally->levels));
        }
        puts("");
    }
}

static void print_routines(const Request *request, const Tally *tally)
{
    const Yardstick *const yardstick = request->game->yardstick;
    printf("\nAfter the first chapter, the best routine wins %d of %d.\n",
           largest(tally->routine_wins, 0, 1), tally->levels);
    for (int i = 0; i < request->routines; i++) {
        const Routine routine = trial_routine(yardstick, (int)request->draw, i);
        if (tally->routine_wins[i] > 0) {
            printf("%3.0f%%  routine %d: %s at x = %d, swaying %d in %d ticks, holding %d and "
                   "resting %d\n",
                   percent(tally->routine_wins[i], tally->levels), i,
                   trial_habit(yardstick, i)->name, round_to_int(routine.spots[0].x),
                   routine.sway_width, routine.sway_ticks, routine.hold_ticks, routine.rest_ticks);
        }
    }
}

static int check_chapters(const Tally *tallies, int count)
{
    const Tally *const last = &tallies[count - 1];
    int idle_wins = 0;
    int levels = 0;
    for (int i = 0; i < count; i++) {
        idle_wins += tallies[i].idle_wins;
        levels += tallies[i].levels;
    }
    int missed = check("skilled wins in the first chapter", percent(tallies->wins, tallies->tries),
                       LEAST_FIRST_CHAPTER_WINS, 100);
    missed += check("skilled wins in the last chapter", percent(last->wins, last->tries),
                    LEAST_LAST_CHAPTER_WINS, MOST_LAST_CHAPTER_WINS);
    return missed + check("idle wins", percent(idle_wins, levels), 0, 0);
}

/* A ladder is one chapter, so its targets are for its two ends. */
static int check_ladder(const Tally *first, const Tally *last, const Tally *all)
{
    int missed = check("skilled wins against the first rival", percent(first->wins, first->tries),
                       LEAST_FIRST_RIVAL_WINS, 100);
    missed += check("skilled wins against the last rival", percent(last->wins, last->tries), 0,
                    MOST_LAST_RIVAL_WINS);
    return missed + check("idle wins", percent(all->idle_wins, all->levels), 0, 0);
}

/* The mode's levels, or the file's if there is one. Returns how many targets are missed. */
static int measure_levels(const Request *request, const Mode *mode, Text file, int level_count)
{
    static Trial trial;
    Tally chapters[MOST_CHAPTERS] = {0};
    Tally later = {0}; /* routines are allowed to win in the first chapter */
    Tally first_level = {0};
    Tally last_level = {0};
    const int last = request->last > 0 ? (int)request->last : level_count;
    print_heading(request->game->yardstick);
    for (int number = max_int((int)request->first, 1); number <= last; number++) {
        Playthrough run = open_or_exit(
            request, (Setup){.mode = mode, .level = number, .one_level = true, .level_file = file});
        run_trial(&trial, &run, request, (int)request->tries);
        print_level(&trial);
        if (number == 1 || number == last) {
            tally_add(number == 1 ? &first_level : &last_level, &trial);
        }
        const Chapter *const chapter = file.bytes == NULL ? mode_chapter_of(mode, number) : NULL;
        if (chapter != NULL) {
            tally_add(&chapters[chapter - mode->chapters], &trial);
        }
        if (chapter != NULL && chapter != mode->chapters) {
            tally_add(&later, &trial);
        }
        playthrough_close(&run);
    }
    if (file.bytes != NULL) {
        return 0;
    }
    print_chapters(mode, request->game->yardstick, chapters);
    if (mode->chapters->faces != NULL) {
        return request->first > 0 ? 0 : check_ladder(&first_level, &last_level, chapters);
    }
    print_routines(request, &later);
    if (request->first > 0) {
        return 0;
    }
    const int missed = check_chapters(chapters, mode->chapter_count);
    return missed + check_blind("the best routine's wins after the first chapter", &later);
}

static int measure_file(const Request *request, const Mode *mode)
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
    return measure_levels(request, mode, file, count);
}

/* For a mode that is played for a score. */
static int measure_scores(const Request *request, const Mode *mode)
{
    static Trial trial;
    int blind_scores[MAX_TRIAL_ROUTINES] = {0};
    int score = 0;
    for (uint32_t seed = 1; seed <= SCORE_SEEDS; seed++) {
        Playthrough run = open_or_exit(
            request, (Setup){.mode = mode, .level = 1, .has_seed = true, .seed = seed});
        score += trial_play_skilled(&run, seed, LONGEST_GAME_TICKS).score;
        run_trial(&trial, &run, request, 0);
        for (int i = 0; i < trial.plan.routines; i++) {
            blind_scores[i] += trial_routine_attempt(&trial, i).score;
        }
        playthrough_close(&run);
    }
    const int best = largest(blind_scores, 0, 1);
    printf("\n%s, over %d seeds: the skilled bot scores %d; the best routine scores %d.\n",
           mode->title, SCORE_SEEDS, score / SCORE_SEEDS, best / SCORE_SEEDS);
    return check("the best routine's share of the skilled score", percent(best, score), 0,
                 MOST_BLIND_SCORE);
}

/* Returns 0 if the skilled bot never wins. */
static int tries_to_win(Playthrough *run)
{
    for (int tries = 1; tries <= TRIES_A_DAY; tries++) {
        if (trial_play_skilled(run, (uint32_t)tries, LONGEST_GAME_TICKS).stars > 0) {
            return tries;
        }
    }
    return 0;
}

/* The first week gets a row for each day. */
static int measure_daily(const Request *request, const Mode *mode)
{
    static Trial trial;
    Tally days = {0};
    Date date = {2027, 1, 4};
    int won = 0;
    int at_once = 0;
    int perfect = 0;
    puts("\nThe Daily, from Monday 2027-01-04:");
    print_heading(request->game->yardstick);
    for (int day = 0; day < request->days; day++) {
        Playthrough run = open_or_exit(request, (Setup){.mode = mode, .date = date});
        run_trial(&trial, &run, request, day < DAYS_A_WEEK ? (int)request->tries : 0);
        tally_add(&days, &trial);
        if (day < DAYS_A_WEEK) {
            print_level(&trial);
        }
        const int tries = tries_to_win(&run);
        won += tries > 0;
        at_once += tries == 1;
        perfect += trial_play_skilled(&run, 1, LONGEST_GAME_TICKS).stars == MAX_STARS;
        playthrough_close(&run);
        date = date_after(date);
    }
    printf(
        "The skilled bot wins %d of %d days, %d at its first try, %d of those for three stars.\n",
        won, (int)request->days, at_once, perfect);
    const int missed = check("days that can be won", percent(won, request->days), 100, 100);
    return missed + check_blind("the best routine's wins", &days);
}

static int measure_mode(const Request *request, const Mode *mode)
{
    if (mode->chapter_count > 0) {
        return measure_levels(request, mode, (Text){0}, mode->level_count);
    }
    return mode->is_daily ? measure_daily(request, mode) : measure_scores(request, mode);
}

static int measure(const Request *request)
{
    const Game *const game = request->game;
    const Mode *const map = game_mapped_mode(game) != NULL ? game_mapped_mode(game) : game->modes;
    if (request->part == NULL) {
        return measure_mode(request, map);
    }
    if (strcmp(request->part, "all") != 0) {
        const Mode *const mode = game_find_mode(game, request->part);
        return mode != NULL ? measure_mode(request, mode) : measure_file(request, map);
    }
    int missed = 0;
    for (int i = 0; i < game->mode_count; i++) {
        const Mode *const mode = &game->modes[i];
        if (!mode->is_unscored && !mode->is_two_players && mode->dial == NULL) {
            missed += measure_mode(request, mode);
        }
    }
    return missed;
}

static bool read_options(int argc, char *argv[], Request *request)
{
    static const struct option options[] = {{"routines", required_argument, NULL, 'r'},
                                            {"draw", required_argument, NULL, 's'},
                                            {"days", required_argument, NULL, 'd'},
                                            {"players", required_argument, NULL, 'p'},
                                            {0}};
    for (int option; (option = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        const bool is_good =
            (option == 'r' && text_to_integer(optarg, 0, MAX_TRIAL_ROUTINES, &request->routines)) ||
            (option == 's' && text_to_integer(optarg, 0, MOST_DRAWS, &request->draw)) ||
            (option == 'd' && text_to_integer(optarg, 1, MOST_DAYS, &request->days)) ||
            (option == 'p' && text_to_integer(optarg, 1, MAX_PLAYERS, &request->players));
        if (!is_good) {
            return false;
        }
    }
    return true;
}

static bool read_words(int count, char *words[], Request *request)
{
    const Game *const named = count > 0 ? catalog_find(words[0]) : NULL;
    const bool names_game = named != NULL && strcmp(named->id, words[0]) == 0; /* not its mode */
    if (names_game) {
        request->game = named;
        words++;
        count--;
    }
    if (count > 0 && strspn(words[0], "0123456789") < strlen(words[0])) {
        request->part = *words++;
        count--;
    } else if (!names_game && count < 2) {
        request->part = "all";
    }
    return request->game->yardstick != NULL && count <= 3 &&
           (count < 1 || text_to_integer(words[0], 1, MAX_TRIAL_TRIES, &request->tries)) &&
           (count < 2 ||
            (text_to_integer(words[1], 1, MAX_PACK_LEVELS, &request->first) &&
             text_to_integer(words[count - 1], request->first, MAX_PACK_LEVELS, &request->last)));
}

int main(int argc, char *argv[])
{
    Request request = {.game = GAMES[0], .tries = 12, .routines = 56, .days = 70, .players = 1};
    if (!read_options(argc, argv, &request) ||
        !read_words(argc - optind, argv + optind, &request)) {
        fputs("balance: bad usage (see scripts/balance --help)\n", stderr);
        return 2;
    }
    return measure(&request) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
