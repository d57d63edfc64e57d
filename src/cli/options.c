#include "cli/options.h"

#include <limits.h>

#include "cli/order.h"
#include "formats/pack.h"

static const int HEADLESS_TICK_LIMIT = 36000;
static const int MOST_TICKS = INT_MAX / 2; /* leaves room to add to a count of them */

static bool read_play(const Typed typed, Options *options, Problem *problem)
{
    if (options->replay_path != NULL || options->resume) {
        const Option given = options->resume ? OPTION_RESUME : OPTION_REPLAY;
        for (Option option = 0; option < given; option++) {
            if (typed[option] != NULL) {
                return arguments_refuse_pair(given, option, problem);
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
    return !about_a_game || order_read(typed, options, problem);
}

/* Nothing is played, so the only thing to say is which game a lone level is for. */
static bool read_check(const Typed typed, PlayOrder *order, Problem *problem)
{
    for (Option option = OPTION_GAME + 1; option < OPTION_HEADLESS; option++) {
        if (typed[option] != NULL) {
            return arguments_refuse_pair(OPTION_CHECK, option, problem);
        }
    }
    return typed[OPTION_GAME] == NULL || order_read_game(typed, order, problem);
}

static bool read_edit(const Typed typed, Options *options, Problem *problem)
{
    for (Option option = 0; option < OPTION_EDIT; option++) {
        if (typed[option] != NULL && option != OPTION_GAME && option != OPTION_LEVEL) {
            return arguments_refuse_pair(OPTION_EDIT, option, problem);
        }
    }
    if (options->headless && options->screenshot_path == NULL) {
        return problem_set(problem, 0, "--edit needs a window; to test a file, use --check FILE");
    }
    int64_t level = 0;
    const bool read =
        arguments_read_number(typed, OPTION_LEVEL, 1, MAX_PACK_LEVELS, &level, problem);
    options->edit_level = (int)level;
    if (!read || typed[OPTION_GAME] == NULL) {
        return read;
    }
    PlayOrder *const order = &options->order;
    return order_read_game(typed, order, problem) &&
           ((order->game->kit != NULL && !order->setup.is_named_by_mode) ||
            problem_set(problem, 0, "--edit cannot be used here: %s has no levels",
                        typed[OPTION_GAME]));
}

static bool read_tick_limit(const Typed typed, Options *options, Problem *problem)
{
    int64_t ticks = options->headless && options->replay_path == NULL ? HEADLESS_TICK_LIMIT : 0;
    const int most = options->record_path != NULL ? MAX_REPLAY_TICKS : MOST_TICKS;
    const bool read = arguments_read_number(typed, OPTION_TICKS, 1, most, &ticks, problem);
    options->tick_limit = (int)ticks;
    return read;
}

static bool is_alone(const Typed typed, Option given, Problem *problem)
{
    for (Option option = 0; option < OPTION_HELP; option++) {
        if (typed[option] != NULL && option != given && option != OPTION_HEADLESS) {
            return arguments_refuse_pair(given, option, problem);
        }
    }
    return true;
}

bool options_parse(int argc, char *argv[], Options *options, Problem *problem)
{
    Typed typed = {0};
    *options = (Options){0};
    if (!arguments_split(argc, argv, typed, problem)) {
        return false;
    }
    *options = (Options){
        .check_path = typed[OPTION_CHECK],
        .export_path = typed[OPTION_EXPORT],
        .import_path = typed[OPTION_IMPORT],
        .edit_path = typed[OPTION_EDIT],
        .record_path = typed[OPTION_RECORD],
        .replay_path = typed[OPTION_REPLAY],
        .screenshot_path = typed[OPTION_SCREENSHOT],
        .resume = typed[OPTION_RESUME] != NULL,
        .headless = typed[OPTION_HEADLESS] != NULL,
        .events = typed[OPTION_EVENTS] != NULL,
        .xray = typed[OPTION_XRAY] != NULL,
        .mute = typed[OPTION_MUTE] != NULL,
        .fullscreen = typed[OPTION_FULLSCREEN] != NULL,
        .list = typed[OPTION_LIST] != NULL,
        .help = typed[OPTION_HELP] != NULL,
        .version = typed[OPTION_VERSION] != NULL,
    };
    if (options->export_path != NULL || options->import_path != NULL) {
        return is_alone(typed, options->export_path != NULL ? OPTION_EXPORT : OPTION_IMPORT,
                        problem);
    }
    if (options->check_path != NULL) {
        return read_check(typed, &options->order, problem);
    }
    const bool read = options->edit_path != NULL ? read_edit(typed, options, problem)
                                                 : read_play(typed, options, problem);
    return read && read_tick_limit(typed, options, problem);
}

bool options_need_nobody(const Options *options)
{
    return options->headless || options->tick_limit > 0 || options->replay_path != NULL ||
           options->order.pilots[0].is_bot;
}

void options_free(Options *options)
{
    text_free(&options->pack_file);
}
