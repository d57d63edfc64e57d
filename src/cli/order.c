#include "cli/order.h"

#include <string.h>

#include "app/catalog.h"
#include "app/listing.h"
#include "formats/import.h"
#include "platform/files.h"

/* Frees `known`, a list of the names there are. */
static bool refuse_name(const Typed typed, Option option, TextBuffer *known, Problem *problem)
{
    problem_set(problem, 0, "--%s must be one of%s, not '%s'", option_name(option), known->bytes,
                typed[option]);
    text_free(known);
    return false;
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

bool order_read_game(const Typed typed, PlayOrder *order, Problem *problem)
{
    int64_t lecture = 0;
    if (!arguments_read_number(typed, OPTION_LECTURE, 1, LESSON_COUNT, &lecture, problem)) {
        return false;
    }
    if (typed[OPTION_GAME] == NULL) {
        order->game = lecture > 0 ? LESSONS[lecture - 1] : GAMES[0];
        return true;
    }
    if (lecture > 0) {
        return arguments_refuse_pair(OPTION_GAME, OPTION_LECTURE, problem);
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
        arguments_read_number(typed, OPTION_LEVEL, 1,
                              has_pack ? pack_levels : setup->mode->level_count, &number, problem);
    setup->level = (int)number;
    return read;
}

static bool read_seed(const Typed typed, Setup *setup, Problem *problem)
{
    int64_t seed = 0;
    const bool read = arguments_read_number(typed, OPTION_SEED, 0, UINT32_MAX, &seed, problem);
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
    const bool read = arguments_read_number(typed, OPTION_BEARS, dial->stops[0],
                                            dial->stops[dial->stop_count - 1], &number, problem);
    setup->dial = (int)number;
    return read;
}

static bool read_players(const Typed typed, Setup *setup, Problem *problem)
{
    int64_t players = 0;
    if (!arguments_read_number(typed, OPTION_PLAYERS, 1, MAX_PLAYERS, &players, problem)) {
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

bool order_read(const Typed typed, Options *options, Problem *problem)
{
    PlayOrder *const order = &options->order;
    int pack_levels = 0;
    const bool has_game = typed[OPTION_PACK] != NULL
                              ? read_pack(typed, options, &pack_levels, problem)
                              : order_read_game(typed, order, problem);
    return has_game && read_mode(typed, order, problem) &&
           read_level(typed, options, pack_levels, problem) &&
           read_seed(typed, &order->setup, problem) && read_date(typed, &order->setup, problem) &&
           read_dial(typed, &order->setup, problem) &&
           read_players(typed, &order->setup, problem) && read_bot(typed, order, problem);
}
