#include "cli/options.h"

#include <limits.h>
#include <string.h>

#include "app/catalog.h"
#include "app/listing.h"
#include "cli/arguments.h"
#include "formats/import.h"
#include "platform/files.h"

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

static bool refuse_pair(Option one, Option other, Problem *problem)
{
    return problem_set(problem, 0, "--%s and --%s cannot be used together", option_name(one),
                       option_name(other));
}

/* The game that a pack is for, and how many levels it has. */
static bool look_at_pack(Text file, PlayOrder *order, int *level_count, Problem *problem)
{
    Pack pack;
    bool read = pack_read(file, &pack, problem);
    if (read && pack.is_lone_level) {
        read = problem_set(problem, 0, "it has no [pack]; play a single level with --level FILE");
    }
    if (read) {
        order->game = catalog_find(pack.head.game);
        order->setup.level_file = file;
        *level_count = pack.count;
        read = order->game != NULL ||
               problem_set(problem, 0, "there is no game called '%s'", pack.head.game);
    }
    pack_free(&pack);
    return read;
}

static bool look_at_pack_or_set(Text file, const char *path, PlayOrder *order, int *level_count,
                                Problem *problem)
{
    order->game = import_find_game(file, GAMES, GAME_COUNT);
    if (order->game == NULL) {
        return look_at_pack(file, order, level_count, problem);
    }
    ImportedSet set;
    const bool imported = import_set(order->game, file, path, &set, problem);
    order->setup.level_file = file;
    *level_count = set.playable_count;
    import_free(&set);
    return imported;
}

static bool read_pack(const Typed typed, Options *options, int *level_count, Problem *problem)
{
    if (typed[OPTION_GAME] != NULL || typed[OPTION_LECTURE] != NULL) {
        return problem_set(problem, 0,
                           "--pack and --%s cannot be used together: the pack says which game",
                           option_name(typed[OPTION_GAME] != NULL ? OPTION_GAME : OPTION_LECTURE));
    }
    const char *const path = typed[OPTION_PACK];
    const bool read = file_read(path, MAX_PACK_FILE_SIZE, &options->pack_file, problem) &&
                      (look_at_pack_or_set(text_in(&options->pack_file), path, &options->order,
                                           level_count, problem) ||
                       problem_in_file(problem, path));
    options->level_path = path;
    options->is_pack_bad = !read;
    return read;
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
        return refuse_pair(OPTION_GAME, OPTION_LECTURE, problem);
    }
    order->game = catalog_find(typed[OPTION_GAME]);
    if (order->game != NULL) {
        order->setup.is_named_by_mode = !text_matches(order->game->id, typed[OPTION_GAME]);
        order->setup.mode =
            order->setup.is_named_by_mode ? game_find_mode(order->game, typed[OPTION_GAME]) : NULL;
        return true;
    }
    TextBuffer known = {0};
    for (int i = 0; i < listing_count(); i++) {
        const Subject subject = listing_subject(i);
        text_printf(&known, " %s", listing_of(&subject).id);
    }
    return refuse_name(typed, OPTION_GAME, &known, problem);
}

static bool read_mode(const Typed typed, PlayOrder *order, Problem *problem)
{
    const Listing listing = listing_of(&(Subject){.game = order->game, .setup = order->setup});
    if (typed[OPTION_MODE] == NULL) {
        order->setup.mode =
            order->setup.is_named_by_mode ? listing.modes : game_default_mode(order->game);
        return true;
    }
    for (int i = 0; i < listing.mode_count; i++) {
        if (text_matches(typed[OPTION_MODE], listing.modes[i].id)) {
            order->setup.mode = &listing.modes[i];
            return true;
        }
    }
    TextBuffer known = {0};
    for (int i = 0; i < listing.mode_count; i++) {
        text_printf(&known, " %s", listing.modes[i].id);
    }
    return refuse_name(typed, OPTION_MODE, &known, problem);
}

static bool read_level(const Typed typed, Options *options, int pack_levels, Problem *problem)
{
    Setup *const setup = &options->order.setup;
    const char *const level = typed[OPTION_LEVEL];
    setup->level = 1;
    setup->one_level = level != NULL && options->headless;
    const bool has_pack = typed[OPTION_PACK] != NULL;
    if (level == NULL && !has_pack) {
        return true;
    }
    if (setup->mode->level_count == 0) {
        return problem_set(problem, 0, "--%s cannot be used here: %s has no levels",
                           option_name(has_pack ? OPTION_PACK : OPTION_LEVEL), setup->mode->title);
    }
    if (!has_pack && strspn(level, "+-.0123456789") < strlen(level)) {
        options->level_path = level;
        return true;
    }
    int64_t number = 1;
    const bool read =
        read_number(typed, OPTION_LEVEL, 1, has_pack ? pack_levels : setup->mode->level_count,
                    &number, problem);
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

static bool read_dial(const Typed typed, Setup *setup, Problem *problem)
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

static bool read_players(const Typed typed, Setup *setup, Problem *problem)
{
    int64_t players = 0;
    if (!read_number(typed, OPTION_PLAYERS, 1, MAX_PLAYERS, &players, problem)) {
        return false;
    }
    setup->players = (int)players;
    return players <= mode_most_players(setup->mode) ||
           problem_set(problem, 0, "--players %d cannot be used here: %s is for one player",
                       setup->players, setup->mode->title);
}

static bool read_bot(const Typed typed, PlayOrder *order, Problem *problem)
{
    if (typed[OPTION_BOT] == NULL) {
        return true;
    }
    for (BotKind kind = 0; kind < BOT_KIND_COUNT; kind++) {
        if (text_matches(typed[OPTION_BOT], bot_name(kind))) {
            *order = play_order_for_bots(order->game, order->setup, kind);
            return true;
        }
    }
    return problem_set(problem, 0, "--bot must be idle, random or skilled, not '%s'",
                       typed[OPTION_BOT]);
}

static bool read_order(const Typed typed, Options *options, Problem *problem)
{
    if (options->replay_path != NULL || options->resume) {
        const Option given = options->resume ? OPTION_RESUME : OPTION_REPLAY;
        for (Option option = 0; option < given; option++) {
            if (typed[option] != NULL) {
                return refuse_pair(given, option, problem);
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
    int pack_levels = 0;
    const bool has_game = typed[OPTION_PACK] != NULL
                              ? read_pack(typed, options, &pack_levels, problem)
                              : read_game(typed, order, problem);
    return has_game && read_mode(typed, order, problem) &&
           read_level(typed, options, pack_levels, problem) &&
           read_seed(typed, &order->setup, problem) && read_date(typed, &order->setup, problem) &&
           read_dial(typed, &order->setup, problem) &&
           read_players(typed, &order->setup, problem) && read_bot(typed, order, problem);
}

/* Nothing is played, so the only thing to say is which game a lone level is for. */
static bool read_check(const Typed typed, PlayOrder *order, Problem *problem)
{
    for (Option option = OPTION_GAME + 1; option < OPTION_HEADLESS; option++) {
        if (typed[option] != NULL) {
            return refuse_pair(OPTION_CHECK, option, problem);
        }
    }
    return typed[OPTION_GAME] == NULL || read_game(typed, order, problem);
}

static bool read_edit(const Typed typed, Options *options, Problem *problem)
{
    for (Option option = 0; option < OPTION_EDIT; option++) {
        if (typed[option] != NULL && option != OPTION_GAME && option != OPTION_LEVEL) {
            return refuse_pair(OPTION_EDIT, option, problem);
        }
    }
    if (options->headless && options->screenshot_path == NULL) {
        return problem_set(problem, 0, "--edit needs a window; to test a file, use --check FILE");
    }
    int64_t level = 0;
    const bool read = read_number(typed, OPTION_LEVEL, 1, MAX_PACK_LEVELS, &level, problem);
    options->edit_level = (int)level;
    if (!read || typed[OPTION_GAME] == NULL) {
        return read;
    }
    PlayOrder *const order = &options->order;
    return read_game(typed, order, problem) &&
           ((order->game->kit != NULL && !order->setup.is_named_by_mode) ||
            problem_set(problem, 0, "--edit cannot be used here: %s has no levels",
                        typed[OPTION_GAME]));
}

static bool read_tick_limit(const Typed typed, Options *options, Problem *problem)
{
    int64_t ticks = options->headless && options->replay_path == NULL ? HEADLESS_TICK_LIMIT : 0;
    const int most = options->record_path != NULL ? MAX_REPLAY_TICKS : INT_MAX / 2;
    const bool read = read_number(typed, OPTION_TICKS, 1, most, &ticks, problem);
    options->tick_limit = (int)ticks;
    return read;
}

static bool is_alone(const Typed typed, Option given, Problem *problem)
{
    for (Option option = 0; option < OPTION_HELP; option++) {
        if (typed[option] != NULL && option != given && option != OPTION_HEADLESS) {
            return refuse_pair(given, option, problem);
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
                                                 : read_order(typed, options, problem);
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
