#include "save/suspended_file.h"

#include <inttypes.h>
#include <string.h>

#include "core/array.h"
#include "formats/fields.h"
#include "formats/pack.h"
#include "save/settings.h"

enum {
    FORMAT = 1,
    MAX_COUNT = 1 << 30,
};

static const Text PART_END = {"", 1}; /* a zero, which no text has */

#define AT(member) offsetof(SuspendedHead, member)
static const Field HEAD_KEYS[] = {
    {"order", FIELD_INT, AT(order), .low = 0, .high = MAX_COUNT},
    {"pack", FIELD_TEXT, AT(pack), .high = ID_SIZE},
    {"level", FIELD_INT, AT(level), .low = 0, .high = MAX_PACK_LEVELS},
    {"tick", FIELD_INT, AT(tick), .low = 0, .high = MAX_COUNT},
    {"score", FIELD_INT, AT(score), .low = 0, .high = MAX_COUNT},
    {"game speed", FIELD_INT, AT(slowest_speed), .low = 1, .high = FULL_SPEED},
    {"kept score", FIELD_INT, AT(kept_score), .low = 0, .high = MAX_COUNT},
    {"kept stars", FIELD_INT, AT(kept_stars), .low = 0, .high = MAX_STARS},
    {"unsaved star", FIELD_YES_NO, .offset = AT(has_unsaved_star)},
    {"full guide", FIELD_YES_NO, .offset = AT(had_full_guide)},
    {"practice", FIELD_YES_NO, .offset = AT(is_practice)},
    {"recorded", FIELD_YES_NO, .offset = AT(is_recorded)},
    {"ended", FIELD_YES_NO, .offset = AT(is_ended)},
};
static const Fields HEAD_FIELDS = {HEAD_KEYS, COUNT_OF(HEAD_KEYS)};
static const SuspendedHead USUAL_HEAD = {.slowest_speed = FULL_SPEED};

typedef struct {
    SuspendedHead head;
    bool has_format;
    Hash check;
    int head_lines;
    Text body; /* all after the head, which is these three: */
    Text replay, level_file, state;
} Parts;

/* The last whole second at which the two are in the same state. */
static int last_shared_tick(const Replay *a, const Replay *b)
{
    size_t count =
        a->checkpoint_count < b->checkpoint_count ? a->checkpoint_count : b->checkpoint_count;
    while (count > 0 && (a->checkpoints[count - 1].tick != b->checkpoints[count - 1].tick ||
                         a->checkpoints[count - 1].hash != b->checkpoints[count - 1].hash)) {
        count--;
    }
    return count > 0 ? a->checkpoints[count - 1].tick : 0;
}

void suspended_catch_up(SuspendedGame *copy, const Playthrough *run, Text level_file)
{
    Replay so_far = run->recording; /* cutting this copy leaves the recording whole */
    replay_cut(&so_far, run->tick);
    Replay *const replay = &copy->replay;
    if (replay->game == NULL) {
        *replay = replay_begin(run->game, so_far.setup);
        text_append(&copy->level_file, level_file);
    }
    replay_cut(replay, last_shared_tick(replay, &so_far)); /* it may have gone back in time */
    size_t first = so_far.change_count;
    while (first > 0 && so_far.changes[first - 1].tick > replay->ticks) {
        first--;
    }
    if (replay->ticks < so_far.ticks) {
        replay_add_input(replay, replay->ticks + 1, replay_input(&so_far, replay->ticks + 1));
    }
    for (size_t i = first; i < so_far.change_count; i++) {
        replay_add_input(replay, so_far.changes[i].tick, so_far.changes[i].input);
    }
    for (size_t i = replay->checkpoint_count; i < so_far.checkpoint_count; i++) {
        replay_add_checkpoint(replay, so_far.checkpoints[i]);
    }
    replay->ticks = so_far.ticks;
    copy->state.size = 0;
    text_append(&copy->state, (Text){run->state, run->stage.state_size});
}

void suspended_free(SuspendedGame *game)
{
    replay_free(&game->replay);
    text_free(&game->level_file);
    text_free(&game->state);
}

/* Another version may lay the state out differently, so its check is made to fail. */
static Hash check_of(Text body)
{
    Hash check = HASH_START;
    hash_bytes(&check, BUMPER_VERSION, sizeof BUMPER_VERSION);
    hash_bytes(&check, body.bytes, body.size);
    return check;
}

static void write_body(SuspendedGame *game, TextBuffer *body)
{
    Replay *const replay = &game->replay;
    const size_t checkpoint_count = replay->checkpoint_count;
    if (replay_checkpoint(replay, replay->ticks) == NULL) {
        replay_add_checkpoint(replay, (Checkpoint){replay->ticks, game->head.hash});
    }
    replay_write(replay, body);
    replay->checkpoint_count = checkpoint_count;
    text_append(body, PART_END);
    text_append(body, text_in(&game->level_file));
    text_append(body, PART_END);
    text_append(body, text_in(&game->state));
}

void suspended_write(SuspendedGame *game, TextBuffer *file)
{
    TextBuffer body = {0};
    write_body(game, &body);
    text_printf(file, "[suspended]\nformat = %d\n", FORMAT);
    fields_write(HEAD_FIELDS, &game->head, &USUAL_HEAD, file);
    text_printf(file, "kept replay = %016" PRIx64 "\n", game->head.kept_replay);
    text_printf(file, "hash = %016" PRIx64 "\ncheck = %016" PRIx64 "\n\n", game->head.hash,
                check_of(text_in(&body)));
    text_append(file, text_in(&body));
    text_free(&body);
}

static bool read_head_entry(void *target, const Entry *entry)
{
    Parts *const parts = target;
    if (entry_is(entry, "format")) {
        parts->has_format = true;
        return entry_format(entry, FORMAT);
    }
    if (entry_is(entry, "hash")) {
        return entry_hash(entry, &parts->head.hash);
    }
    if (entry_is(entry, "kept replay")) {
        return entry_hash(entry, &parts->head.kept_replay);
    }
    if (entry_is(entry, "check")) {
        return entry_hash(entry, &parts->check);
    }
    return fields_read(HEAD_FIELDS, entry, &parts->head);
}

static Text take_part(Text *rest)
{
    const char *const end = memchr(rest->bytes, '\0', rest->size);
    const Text part = {rest->bytes, end != NULL ? (size_t)(end - rest->bytes) : rest->size};
    const size_t taken = part.size + (end != NULL);
    *rest = (Text){rest->bytes + taken, rest->size - taken};
    return part;
}

static bool split(Text file, Parts *parts, Problem *problem)
{
    static const char REPLAY_HEADING[] = "[replay]";
    const size_t heading_size = sizeof REPLAY_HEADING - 1;
    *parts = (Parts){.head = USUAL_HEAD};
    for (size_t at = 0; at + heading_size < file.size; at++) {
        parts->head_lines += file.bytes[at] == '\n';
        if (file.bytes[at] == '\n' &&
            memcmp(file.bytes + at + 1, REPLAY_HEADING, heading_size) == 0) {
            parts->body = (Text){file.bytes + at + 1, file.size - at - 1};
            parts->state = parts->body;
            parts->replay = take_part(&parts->state);
            parts->level_file = take_part(&parts->state);
            return keyfile_read((Text){file.bytes, at}, read_head_entry, parts, problem) &&
                   (parts->has_format || problem_set(problem, 0, "it has no format"));
        }
    }
    return problem_set(problem, 0, "not a suspended game: it has no [replay]");
}

static bool read_replay(const Parts *parts, GameFinder find_game, Replay *replay, Problem *problem)
{
    const bool read = replay_read(parts->replay, find_game, replay, problem);
    if (!read && problem->line > 0) {
        problem->line += parts->head_lines;
    }
    return read;
}

bool suspended_read_head(Text file, GameFinder find_game, SuspendedHead *head, Problem *problem)
{
    Parts parts;
    Replay replay = {0};
    const bool read =
        split(file, &parts, problem) &&
        (check_of(parts.body) == parts.check || read_replay(&parts, find_game, &replay, problem));
    replay_free(&replay);
    *head = parts.head;
    return read;
}

bool suspended_read(Text file, GameFinder find_game, SuspendedGame *game, Problem *problem)
{
    Parts parts;
    Replay replay;
    if (!split(file, &parts, problem) || !read_replay(&parts, find_game, &replay, problem)) {
        return false;
    }
    *game = (SuspendedGame){.head = parts.head, .replay = replay};
    text_append(&game->level_file, parts.level_file);
    return true;
}

/* On success the run takes over the replay's inputs and hashes. */
static bool take_shortcut(const Parts *parts, Replay *replay, Playthrough *run)
{
    Problem unused;
    if (check_of(parts->body) != parts->check ||
        replay->rules_version != replay->game->rules_version ||
        min_int(parts->head.tick, MAX_REPLAY_TICKS) != replay->ticks ||
        !playthrough_open(run, replay->game, replay->setup, &unused)) {
        return false;
    }
    const bool fits = parts->state.bytes != NULL && parts->state.size == run->stage.state_size;
    if (fits) {
        memcpy(run->state, parts->state.bytes, parts->state.size);
    }
    if (!fits || !playthrough_has_hash(run, parts->head.hash)) {
        playthrough_close(run);
        return false;
    }
    /* The stage points into the run's own levels, so those stay. */
    const Replay empty = run->recording;
    const Setup setup = replay->setup;
    run->recording = *replay;
    run->recording.setup = empty.setup;
    *replay = empty;
    replay->setup = setup;
    /* A game that never stopped has no hash between whole seconds. */
    run->recording.checkpoint_count -= run->recording.ticks % TICKS_PER_SECOND != 0;
    run->tick = parts->head.tick;
    return true;
}

bool suspended_open(Text file, GameFinder find_game, Playthrough *run, Text *level_file,
                    Problem *problem)
{
    Parts parts;
    Replay replay;
    if (!split(file, &parts, problem) || !read_replay(&parts, find_game, &replay, problem)) {
        return false;
    }
    const bool opened =
        take_shortcut(&parts, &replay, run) || playthrough_rebuild(run, &replay, problem);
    replay_free(&replay);
    *level_file = parts.level_file.size > 0 ? parts.level_file : (Text){0};
    return opened;
}
