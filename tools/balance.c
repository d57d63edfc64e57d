/* Has bots play Bumper Bears, and prints how hard it is: balance [SEEDS [FIRST [LAST]]]
 *
 * With no levels named it checks the whole Story and the Daily, and fails if a target is missed. */
#include <stdio.h>
#include <stdlib.h>

#include "formats/load.h"
#include "games/bears/bears.h"
#include "games/bears/rules.h"
#include "sim/playthrough.h"

/* The fourth player always holds for two seconds in the middle. */
enum {
    MIDDLE = BOT_KIND_COUNT,
    PLAYER_COUNT
};

enum {
    LONGEST_GAME_TICKS = 60 * TICKS_PER_SECOND,
    MOST_SEEDS = 1000,
    DAYS = 1000,
    TRIES_A_DAY = 40,
};

typedef struct {
    int games;
    int wins[PLAYER_COUNT], caught[PLAYER_COUNT];
    int skilled_stars[MAX_STARS + 1];
} Tally;

static Input hold_in_the_middle(const Playthrough *run)
{
    const Bears *const game = run->state;
    const BearsLevel *const level = &((const BearsStage *)run->stage.data)->level;
    const unsigned action = button_bit(BUTTON_ACTION);
    const bool holds = !game->paws[0].pot.is_down ||
                       level->honey_ticks - game->paws[0].pot.honey_ticks < 2 * TICKS_PER_SECOND;
    return (Input){{{.pointing = true,
                     .pointer = point_nearest(box_center(level->room)),
                     .held = holds ? action : 0,
                     .pressed = bears_is_settled(game) ? action : 0}}};
}

static Status play(Playthrough *run, int player, uint32_t bot_seed)
{
    Bot bot = bot_make(player == MIDDLE ? BOT_IDLE : (BotKind)player, bot_seed);
    playthrough_restart(run);
    while (run->tick < LONGEST_GAME_TICKS &&
           ((const Bears *)run->state)->outcome == OUTCOME_PLAYING) {
        playthrough_step(run, player == MIDDLE ? hold_in_the_middle(run)
                                               : playthrough_bot_input(run, &bot));
    }
    return playthrough_status(run);
}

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

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static Tally measure_level(int number, int seeds)
{
    Playthrough run = open_or_exit((Setup){.mode = &BEARS_MODES[BEARS_STORY], .level = number});
    const BearsLevel *const level = &((const BearsStage *)run.stage.data)->level;
    Tally tally = {.games = seeds};
    int catches[MOST_SEEDS];
    for (int seed = 1; seed <= seeds; seed++) {
        run.recording.setup.seed = (uint32_t)seed;
        for (int player = 0; player < PLAYER_COUNT; player++) {
            const Status status = play(&run, player, (uint32_t)seed);
            const int caught = ((const Bears *)run.state)->caught;
            tally.wins[player] += status.outcome == OUTCOME_WON;
            tally.caught[player] += caught;
            if (player == BOT_SKILLED) {
                tally.skilled_stars[status.stars]++;
                catches[seed - 1] = caught;
            }
        }
    }
    qsort(catches, (size_t)seeds, sizeof *catches, compare_ints);
    printf("%2d %-24.24s %3d  %3d %3d %3d |", number, level->head.name,
           bears_level_population(level), level->catches_for_star[0], level->catches_for_star[1],
           level->catches_for_star[2]);
    for (int player = 0; player < PLAYER_COUNT; player++) {
        printf(" %3d%% %4.1f", 100 * tally.wins[player] / seeds,
               (double)tally.caught[player] / seeds);
    }
    printf(" | %3d %3d %3d  %3d%%\n", catches[seeds / 5], catches[seeds / 2],
           catches[seeds * 9 / 10], 100 * tally.skilled_stars[MAX_STARS] / seeds);
    fflush(stdout);
    playthrough_close(&run);
    return tally;
}

static int percent(int part, int whole)
{
    return whole > 0 ? 100 * part / whole : 0;
}

static bool report(bool met, const char *target)
{
    printf("%-6s %s\n", met ? "met" : "MISSED", target);
    return met;
}

static bool check_story(const Tally *levels)
{
    const int length = mode_chapter_length(&BEARS_MODES[BEARS_STORY]);
    int wins[HOUSE_ROOM_COUNT] = {0};
    int caught[PLAYER_COUNT] = {0};
    int idle_wins = 0;
    int luckiest = 0;
    int middle_losses = 0;
    for (int i = 0; i < HOUSE_ROOM_COUNT * length; i++) {
        const Tally level = levels[i];
        const int room = i / length;
        wins[room] += level.wins[BOT_SKILLED];
        caught[BOT_RANDOM] += level.caught[BOT_RANDOM];
        caught[BOT_SKILLED] += level.caught[BOT_SKILLED];
        idle_wins += level.wins[BOT_IDLE];
        luckiest = max_int(luckiest, room >= 1 ? percent(level.wins[BOT_RANDOM], level.games) : 0);
        middle_losses += room >= 2 && 2 * level.wins[MIDDLE] < level.games;
    }
    bool falls = true;
    printf("\nThe skilled bot's wins by room:");
    for (int room = 0; room < HOUSE_ROOM_COUNT; room++) {
        printf(" %d%%", percent(wins[room], length * levels->games));
        falls = falls && (room == 0 || wins[room] < wins[room - 1]);
    }
    printf("\nIt catches %.2f times what the random bot does, whose best level after the first "
           "room is %d%%.\n",
           (double)caught[BOT_SKILLED] / caught[BOT_RANDOM], luckiest);
    printf("Holding in the middle mostly loses on %d of the last %d levels.\n", middle_losses,
           3 * length);
    int missed = !report(idle_wins == 0, "the idle bot never wins");
    missed += !report(luckiest < 10,
                      "after the first room, the random bot wins under 10% of every level");
    missed += !report(caught[BOT_SKILLED] >= 3 * caught[BOT_RANDOM],
                      "skill catches three times what luck does");
    missed += !report(falls, "the skilled bot's wins fall from room to room");
    missed += !report(2 * middle_losses > 3 * length,
                      "the middle loses most levels of the last three rooms");
    return missed == 0;
}

static bool check_daily(int days)
{
    Date date = {2027, 1, 1};
    int won = 0;
    int at_once = 0;
    for (int day = 0; day < days; day++) {
        Playthrough run = open_or_exit((Setup){.mode = &BEARS_MODES[BEARS_DAILY], .date = date});
        uint32_t tries = 1;
        while (tries <= TRIES_A_DAY && play(&run, BOT_SKILLED, tries).outcome != OUTCOME_WON) {
            tries++;
        }
        won += tries <= TRIES_A_DAY;
        at_once += tries == 1;
        playthrough_close(&run);
        date = date_after(date);
    }
    printf("\nDaily, from 2027-01-01: the skilled bot wins %d of %d days, %d at its first try.\n",
           won, days, at_once);
    return report(won == days, "every day's level can be won");
}

int main(int argc, char *argv[])
{
    const int level_count = BEARS_MODES[BEARS_STORY].level_count;
    int64_t seeds = 100;
    int64_t first = 1;
    int64_t last = level_count;
    if ((argc > 1 && !text_to_integer(argv[1], 1, MOST_SEEDS, &seeds)) ||
        (argc > 2 && !text_to_integer(argv[2], 1, level_count, &first)) ||
        (argc > 2 && !text_to_integer(argv[argc - 1], first, level_count, &last))) {
        fputs("Usage: scripts/balance [SEEDS [FIRST [LAST]]]\n", stderr);
        return 2;
    }
    puts("                                 catches for |     wins and mean catch of each bot     | "
         "skilled: catch\n"
         "level                     bears    1   2   3 |   idle      random   skilled    middle  | "
         "20% 50% 90% 3 stars");
    Tally *const levels = calloc((size_t)level_count, sizeof *levels);
    for (int64_t level = first; level <= last; level++) {
        levels[level - 1] = measure_level((int)level, (int)seeds);
    }
    const bool story_is_fair = argc > 2 || check_story(levels);
    const bool daily_is_fair = argc > 2 || check_daily(DAYS);
    free(levels);
    return story_is_fair && daily_is_fair ? EXIT_SUCCESS : EXIT_FAILURE;
}
