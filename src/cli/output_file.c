#include "cli/output_file.h"

#include <errno.h>
#include <string.h>

#include "core/array.h"
#include "formats/replay_file.h"
#include "platform/files.h"
#include "platform/system.h"

static bool starts_a_png(Text start)
{
    const Text signature = text_of("\x89PNG\r\n\x1a\n");
    return start.size >= signature.size &&
           memcmp(start.bytes, signature.bytes, signature.size) == 0;
}

static const struct {
    const char *option, *noun;
    bool (*is_started_by)(Text start);
} KINDS[] = {
    [OUTPUT_REPLAY] = {"--record", "a replay", replay_is_one},
    [OUTPUT_SCREENSHOT] = {"--screenshot", "a PNG", starts_a_png},
};

static bool check_unshared(const OutputFile *file, const Options *options, Problem *problem)
{
    const struct {
        const char *path, *use;
    } others[] = {
        {options->level_path, "the level is read from"},
        {options->replay_path, "--replay reads"},
        {file->kind == OUTPUT_SCREENSHOT ? options->record_path : NULL, "--record writes"},
    };
    for (int i = 0; i < COUNT_OF(others); i++) {
        if (others[i].path != NULL && file_is_same(file->path, others[i].path)) {
            return problem_set(problem, 0, "%s: %s cannot write to the file that %s", file->path,
                               KINDS[file->kind].option, others[i].use);
        }
    }
    return true;
}

static bool check_own_kind(const OutputFile *file, Problem *problem)
{
    TextBuffer start = {0};
    bool is_own = file_read_start(file->path, &start, problem);
    if (is_own && start.size > 0 && !KINDS[file->kind].is_started_by(text_in(&start))) {
        is_own = problem_set(problem, 0, "%s: this is not %s, so %s will not replace it",
                             file->path, KINDS[file->kind].noun, KINDS[file->kind].option);
    }
    text_free(&start);
    return is_own;
}

static bool check_replaceable(const OutputFile *file, Problem *problem)
{
    FileFacts facts;
    if (!file_check(file->path, system_look_at(file->path, &facts), problem)) {
        return false;
    }
    if (facts.kind == FILE_MISSING) {
        return true;
    }
    if (facts.kind == FILE_FOLDER) {
        return file_check(file->path, EISDIR, problem);
    }
    if (facts.kind != FILE_ORDINARY) {
        return problem_set(problem, 0, "%s: this is not an ordinary file", file->path);
    }
    if (facts.is_read_only) {
        return problem_set(problem, 0, "%s: this file is read-only", file->path);
    }
    return check_own_kind(file, problem);
}

/* It stays open, since closing a pipe tells its reader that there is no more. */
static bool open_stream(OutputFile *file, Problem *problem)
{
    const int error = system_open(file->path, "ab", &file->stream);
    if (error == ENXIO) {
        return problem_set(problem, 0, "%s: nothing is reading from it", file->path);
    }
    return file_check(file->path, error, problem);
}

bool output_file_open(OutputFile *file, OutputKind kind, const Options *options, Problem *problem)
{
    const char *const path =
        kind == OUTPUT_REPLAY ? options->record_path : options->screenshot_path;
    *file = (OutputFile){.kind = kind, .path = path};
    if (path == NULL) {
        return true;
    }
    FileFacts facts;
    if (!file_check(path, system_look_at(path, &facts), problem) ||
        (facts.kind != FILE_DEVICE && !check_unshared(file, options, problem))) {
        return false;
    }
    /* The shell may have sent these to a file, which must be added to and not replaced. */
    if (facts.is_stdout || facts.is_stderr) {
        file->stream = facts.is_stdout ? stdout : stderr;
        return true;
    }
    if (facts.kind == FILE_PIPE || facts.kind == FILE_DEVICE) {
        return open_stream(file, problem);
    }
    return check_replaceable(file, problem) && file_can_write(path, problem);
}

bool output_file_write(const OutputFile *file, Text contents, Problem *problem)
{
    if (file->stream != NULL) {
        return file_check(file->path, system_write_stream(file->stream, contents), problem);
    }
    /* Something else may have been put there during the game. */
    return check_replaceable(file, problem) && file_write(file->path, contents, problem);
}

void output_file_close(OutputFile *file)
{
    if (file->stream != NULL && file->stream != stdout && file->stream != stderr) {
        fclose(file->stream);
    }
    *file = (OutputFile){0};
}
