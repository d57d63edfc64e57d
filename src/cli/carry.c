#include "cli/carry.h"

#include "app/app.h"
#include "app/transfer.h"
#include "cli/complaint.h"
#include "platform/files.h"
#include "platform/host.h"
#include "platform/storage.h"
#include "platform/system.h"

static App *open_app(Storage *storage)
{
    Host host = host_make();
    host.disk = storage_disk(storage);
    return app_create(host);
}

static bool may_replace(const char *path, Problem *problem)
{
    FileFacts facts;
    if (!file_check(path, system_look_at(path, &facts), problem)) {
        return false;
    }
    if (facts.kind == FILE_MISSING) {
        return true;
    }
    TextBuffer start = {0};
    const bool may = facts.kind == FILE_ORDINARY && !facts.is_read_only &&
                     file_read_start(path, &start, problem) &&
                     (start.size == 0 || bundle_is_one(text_in(&start)));
    text_free(&start);
    return may || problem_set(problem, 0, "%s: it is not a backup that can be replaced", path);
}

/* Such as that a damaged file was only partly read. */
static void print_notices(App *app)
{
    for (Problem notice; store_take_notice(&app->store, &notice);) {
        complain("%s", notice.cause);
    }
}

bool carry_out(const char *path, Problem *problem)
{
    if (!may_replace(path, problem)) {
        return false;
    }
    Storage storage = {0};
    App *const app = open_app(&storage);
    Problem news;
    TextBuffer file = transfer_export(app, &news);
    print_notices(app);
    const bool written = file_write(path, text_in(&file), problem);
    if (written) {
        puts(news.cause);
    }
    text_free(&file);
    app_free(app);
    return written;
}

bool carry_in(const char *path, Problem *problem)
{
    TextBuffer file = {0};
    if (!file_read(path, MAX_BUNDLE_SIZE, &file, problem)) {
        return false;
    }
    Storage storage = {0};
    App *const app = open_app(&storage);
    print_notices(app);
    bool is_whole = transfer_import(app, text_in(&file), path, problem);
    Problem trouble;
    if (!store_flush(&app->store, &trouble)) {
        is_whole = problem_set(problem, 0, "could not save (%s)", trouble.cause);
    }
    if (is_whole) {
        puts(problem->cause);
    }
    text_free(&file);
    app_free(app);
    return is_whole;
}
