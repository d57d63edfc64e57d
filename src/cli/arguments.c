#include "cli/arguments.h"

#include <getopt.h>

const char ARGUMENTS_HELP[] =
    "Usage: bumper-bears [OPTION]...\n"
    "Teddy bears bounce, collide and explode. With no options, the title screen opens.\n"
    "\n"
    "What to play\n"
    "  --game NAME        go straight into bears, bubbles, invaders, bread or stampede\n"
    "  --mode NAME        one of that game's modes\n"
    "  --level N|FILE     level N, locked or not, or a level file\n"
    "  --pack FILE        a pack, or an LBreakout or Frozen Bubble set, from --level N\n"
    "  --lecture N        the lesson for lecture N, as taught\n"
    "  --seed N           the random seed, 0 to 4294967295; a level has its own\n"
    "  --date YYYY-MM-DD  the day of a daily level; today by default\n"
    "  --bears N          the size of the Stampede, 100 to 200000; 10000 by default\n"
    "  --players N        1 or 2, in a mode that takes two\n"
    "  --bot KIND         let bots take every seat: idle, random or skilled\n"
    "  --replay FILE      play a replay to its last tick\n"
    "  --resume           go on with the game suspended last\n"
    "  --edit FILE        open a level or a pack in the Workshop; with --game, make it\n"
    "\n"
    "How to run\n"
    "  --headless         no window, sound or pacing; stop when the game ends\n"
    "  --ticks N          stop after N ticks, 60 to a second (36000 if headless)\n"
    "  --xray             show what the rules see\n"
    "  --mute             no sound\n"
    "  --fullscreen       fill the screen\n"
    "\n"
    "What to write\n"
    "  --events           print a line for each event\n"
    "  --record FILE      write a replay\n"
    "  --screenshot FILE  save the last frame as a PNG\n"
    "  --check FILE       name each problem in a level, a pack or a set, and exit\n"
    "  --export FILE      save your progress, games and packs as one file, and exit\n"
    "  --import FILE      add such a file to what you have, and exit\n"
    "  --list             print a line for each mode of each game, and exit\n"
    "  --help, --version\n"
    "\n"
    "Exit status: 0 on success, 1 on failure, 2 for bad usage.\n";

/* getopt_long answers with FIRST_CODE + the Option, which no letter can be mistaken for. */
enum {
    FIRST_CODE = 1000
};

static const struct option TABLE[OPTION_COUNT + 1] = {
    {"game", required_argument, NULL, FIRST_CODE + OPTION_GAME},
    {"mode", required_argument, NULL, FIRST_CODE + OPTION_MODE},
    {"level", required_argument, NULL, FIRST_CODE + OPTION_LEVEL},
    {"pack", required_argument, NULL, FIRST_CODE + OPTION_PACK},
    {"lecture", required_argument, NULL, FIRST_CODE + OPTION_LECTURE},
    {"seed", required_argument, NULL, FIRST_CODE + OPTION_SEED},
    {"date", required_argument, NULL, FIRST_CODE + OPTION_DATE},
    {"bears", required_argument, NULL, FIRST_CODE + OPTION_BEARS},
    {"players", required_argument, NULL, FIRST_CODE + OPTION_PLAYERS},
    {"bot", required_argument, NULL, FIRST_CODE + OPTION_BOT},
    {"replay", required_argument, NULL, FIRST_CODE + OPTION_REPLAY},
    {"resume", no_argument, NULL, FIRST_CODE + OPTION_RESUME},
    {"edit", required_argument, NULL, FIRST_CODE + OPTION_EDIT},
    {"record", required_argument, NULL, FIRST_CODE + OPTION_RECORD},
    {"screenshot", required_argument, NULL, FIRST_CODE + OPTION_SCREENSHOT},
    {"ticks", required_argument, NULL, FIRST_CODE + OPTION_TICKS},
    {"headless", no_argument, NULL, FIRST_CODE + OPTION_HEADLESS},
    {"events", no_argument, NULL, FIRST_CODE + OPTION_EVENTS},
    {"xray", no_argument, NULL, FIRST_CODE + OPTION_XRAY},
    {"mute", no_argument, NULL, FIRST_CODE + OPTION_MUTE},
    {"fullscreen", no_argument, NULL, FIRST_CODE + OPTION_FULLSCREEN},
    {"check", required_argument, NULL, FIRST_CODE + OPTION_CHECK},
    {"export", required_argument, NULL, FIRST_CODE + OPTION_EXPORT},
    {"import", required_argument, NULL, FIRST_CODE + OPTION_IMPORT},
    {"list", no_argument, NULL, FIRST_CODE + OPTION_LIST},
    {"help", no_argument, NULL, FIRST_CODE + OPTION_HELP},
    {"version", no_argument, NULL, FIRST_CODE + OPTION_VERSION},
};

bool arguments_split(int argc, char *argv[], Typed typed, Problem *problem)
{
    opterr = 0;
    for (int code = 0; (code = getopt_long(argc, argv, ":", TABLE, NULL)) != -1;) {
        if (code == ':' || (optarg != NULL && optarg[0] == '\0')) {
            const int option = (code == ':' ? optopt : code) - FIRST_CODE;
            return problem_set(problem, 0, "--%s needs a value", TABLE[option].name);
        }
        if (code == '?' && optopt >= FIRST_CODE) {
            return problem_set(problem, 0, "--%s takes no value", TABLE[optopt - FIRST_CODE].name);
        }
        if (code == '?') {
            return optopt != 0 ? problem_set(problem, 0, "unknown option '-%c'", optopt)
                               : problem_set(problem, 0, "unknown option '%s'", argv[optind - 1]);
        }
        typed[code - FIRST_CODE] = optarg != NULL ? optarg : "";
    }
    return optind == argc || problem_set(problem, 0, "unexpected argument '%s'", argv[optind]);
}

const char *option_name(Option option)
{
    return TABLE[option].name;
}

bool arguments_read_number(const Typed typed, Option option, int64_t low, int64_t high,
                           int64_t *number, Problem *problem)
{
    return typed[option] == NULL || text_to_integer(typed[option], low, high, number) ||
           problem_set(problem, 0, "--%s must be a whole number from %lld to %lld, not '%s'",
                       option_name(option), (long long)low, (long long)high, typed[option]);
}

bool arguments_refuse_pair(Option one, Option other, Problem *problem)
{
    return problem_set(problem, 0, "--%s and --%s cannot be used together", option_name(one),
                       option_name(other));
}
