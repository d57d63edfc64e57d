#include "cli/options.h"

#include <limits.h>
#include <string.h>

#include "app/catalog.h"
#include "cli/arguments.h"

static const int HEADLESS_TICK_LIMIT = 36000;

/* Leaves `number` alone if the option was not given. */
static bool read_number(const Typed typed, Option option, int64_t low, int64_t high,
                        int64_t *number, Problem *problem)
{
    return typed[option] == NULL || text_to_integer(typed[option], low, high, number) ||
           problem_set(problem, 0, "--%s must be a whole number from %lld to %lld, not '%s'",
                       option_name(option), (long long)low, (long long)high, typed[option]);
}

/* Frees `known`, a list of the names there are. */
static bool refuse_name(const Typed typed, Option option, TextBuffer *known, Problem *problem)
{
    problem_set(problem, 0, "--%s must be one of%s, not '%s'", option_name(option), known->bytes,
                typed[option]);
    text_free(known);
    return false;
}

static bool read_game(const Typed typed, PlayOrder *order, Problem *problem)
{
    int64_t lecture = 0;
    if (!read_number(typed, OPTION_LECTURE, 1, LESSON_COUNT, &lecture, problem)) {
        return false;
    }
    if (typed[OPTION_GAME] == NULL) {
        order->game = lecture > 0 ? LESSONS[lecture - 1] : GAMES[0];
        return true;
    }
    if (lecture > 0) {
        return problem_set(problem, 0, "--game and --lecture cannot be used together");
    }
    order->game = catalog_find(typed[OPTION_GAME]);
    if (order->game != NULL) {
        return true;
    }
    TextBuffer known = {0};
    for (int i = 0; i < GAME_COUNT; i++) {
        text_printf(&known, " %s", GAMES[i]->id);
    }
    return refuse_name(typed, OPTION_GAME, &known, problem);
}

static bool read_mode(const Typed typed, PlayOrder *order, Problem *problem)
{
    const Game *const game = order->game;
    if (typed[OPTION_MODE] == NULL) {
        order->setup.mode = &game->modes[0];
        return true;
    }
    order->setup.mode = game_find_mode(game, typed[OPTION_MODE]);
    if (order->setup.mode != NULL) {
        return true;
    }
    TextBuffer known = {0};
    for (int i = 0; i < game->mode_count; i++) {
        text_printf(&known, " %s", game->modes[i].id);
    }
    return refuse_name(typed, OPTION_MODE, &known, problem);
}

static bool read_level(const Typed typed, Options *options, Problem *problem)
{
    Setup *const setup = &options->order.setup;
    const char *const level = typed[OPTION_LEVEL];
    setup->level = 1;
    setup->one_level = level != NULL && options->headless;
    if (level == NULL) {
        return true;
    }
    if (setup->mode->level_count == 0) {
        return problem_set(problem, 0, "--level cannot be used here: %s has no levels",
                           setup->mode->title);
    }
    if (strspn(level, "+-.0123456789") < strlen(level)) {
        options->level_path = level;
        return true;
    }
    int64_t number = 1;
    const bool read =
        read_number(typed, OPTION_LEVEL, 1, setup->mode->level_count, &number, problem);
    setup->level = (int)number;
    return read;
}

static bool read_seed(const Typed typed, Setup *setup, Problem *problem)
{
    int64_t seed = 0;
    const bool read = read_number(typed, OPTION_SEED, 0, UINT32_MAX, &seed, problem);
    setup->has_seed = typed[OPTION_SEED] != NULL;
    setup->seed = (uint32_t)seed;
    return read;
}

static bool read_date(const Typed typed, Setup *setup, Problem *problem)
{
    const char *const date = typed[OPTION_DATE];
    if (date != NULL && !date_from_text(date, &setup->date)) {
        return problem_set(problem, 0, "--date must be a real day, as YYYY-MM-DD, not '%s'", date);
    }
    return date == NULL || setup->mode->is_daily ||
           problem_set(problem, 0, "--date goes with --mode daily");
}

static bool read_crowd(const Typed typed, Setup *setup, Problem *problem)
{
    const Dial *const dial = setup->mode->dial;
    if (dial == NULL || !text_matches(dial->id, option_name(OPTION_BEARS))) {
        return typed[OPTION_BEARS] == NULL ||
               problem_set(problem, 0, "--bears goes with --game stampede");
    }
    int64_t number = 0;
    const bool read = read_number(typed, OPTION_BEARS, dial->stops[0],
                                  dial->stops[dial->stop_count - 1], &number, problem);
    setup->dial = (int)number;
    return read;
}

static bool read_bot(const Typed typed, PlayOrder *order, Problem *problem)
{
    if (typed[OPTION_BOT] == NULL) {
        return true;
    }
    order->pilot = PILOT_BOT;
    for (order->bot = 0; order->bot < BOT_KIND_COUNT; order->bot++) {
        if (text_matches(typed[OPTION_BOT], bot_name(order->bot))) {
            return true;
        }
    }
    return problem_set(problem, 0, "--bot must be idle, random or skilled, not '%s'",
                       typed[OPTION_BOT]);
}

static bool read_order(const Typed typed, Options *options, Problem *problem)
{
    if (options->replay_path != NULL) {
        for (Option option = 0; option < OPTION_REPLAY; option++) {
            if (typed[option] != NULL) {
                return problem_set(problem, 0, "--replay and --%s cannot be used together",
                                   option_name(option));
            }
        }
        return true;
    }
    /* Unless the options are about a game, the title screen shows. */
    bool about_a_game = options->record_path != NULL || options->xray ||
                        (options->headless && options->screenshot_path == NULL);
    for (Option option = 0; option < OPTION_REPLAY; option++) {
        about_a_game = about_a_game || typed[option] != NULL;
    }
    if (!about_a_game) {
        return true;
    }
    PlayOrder *const order = &options->order;
    return read_game(typed, order, problem) && read_mode(typed, order, problem) &&
           read_level(typed, options, problem) && read_seed(typed, &order->setup, problem) &&
           read_date(typed, &order->setup, problem) && read_crowd(typed, &order->setup, problem) &&
           read_bot(typed, order, problem);
}

static bool read_tick_limit(const Typed typed, Options *options, Problem *problem)
{
    int64_t ticks = options->headless && options->replay_path == NULL ? HEADLESS_TICK_LIMIT : 0;
    const int most = options->record_path != NULL ? MAX_REPLAY_TICKS : INT_MAX / 2;
    const bool read = read_number(typed, OPTION_TICKS, 1, most, &ticks, problem);
    options->tick_limit = (int)ticks;
    return read;
}

bool options_parse(int argc, char *argv[], Options *options, Problem *problem)
{
    Typed typed = {0};
    if (!arguments_split(argc, argv, typed, problem)) {
        return false;
    }
    *options = (Options){
        .record_path = typed[OPTION_RECORD],
        .replay_path = typed[OPTION_REPLAY],
        .screenshot_path = typed[OPTION_SCREENSHOT],
        .headless = typed[OPTION_HEADLESS] != NULL,
        .events = typed[OPTION_EVENTS] != NULL,
        .xray = typed[OPTION_XRAY] != NULL,
        .mute = typed[OPTION_MUTE] != NULL,
        .fullscreen = typed[OPTION_FULLSCREEN] != NULL,
        .help = typed[OPTION_HELP] != NULL,
        .version = typed[OPTION_VERSION] != NULL,
    };
    return read_order(typed, options, problem) && read_tick_limit(typed, options, problem);
}
