/* Importing writes only files whose names the game chose, and lowers no score. What it leaves must
 * export as a backup that opens. */
#include <string.h>

#include "app/catalog.h"
#include "fuzz.h"
#include "save/backup.h"

static const Record HELD = {
    .game = "bears", .mode = "story", .level = 1, .stars = 2, .score = 500, .game_speed = 100};

static DiskResult read_nothing(void *context, const char *name, size_t max_size,
                               TextBuffer *contents, Problem *problem)
{
    (void)context, (void)name, (void)max_size, (void)contents;
    problem_set(problem, 0, "missing");
    return DISK_MISSING;
}

static bool check_name(void *context, const char *name, Text contents, Problem *problem)
{
    (void)context, (void)contents, (void)problem;
    const char *const slash = strchr(name, '/');
    const char *const last = slash != NULL ? slash + 1 : name;
    const size_t stem = strspn(last, "abcdefghijklmnopqrstuvwxyz0123456789-_");
    fuzz_require(name[0] != '/' && name[0] != '.' && stem > 0 && last[stem] == '.' &&
                     strpbrk(last + stem + 1, "./\\:") == NULL,
                 "a file has a plain name");
    return true;
}

static bool claim(void *context, const char *name)
{
    (void)context, (void)name;
    return true;
}

static void let_go(void *context, const char *name)
{
    (void)context, (void)name;
}

static uint32_t next_seed(void *count)
{
    return ++*(uint32_t *)count;
}

static const Disk FORGETFUL_DISK = {.read = read_nothing,
                                    .write = check_name,
                                    .remove = let_go,
                                    .lock = fuzz_lock,
                                    .unlock = fuzz_unlock,
                                    .claim = claim,
                                    .release = let_go};

static void check_export(Belongings belongings)
{
    BackupTally tally;
    Bundle bundle;
    Problem problem;
    TextBuffer file = backup_export(belongings, &tally);
    fuzz_require(bundle_read(text_in(&file), &bundle, &problem), "an export opens");
    bundle_free(&bundle);
    text_free(&file);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    uint32_t seeds = 0;
    const Host host = {.context = &seeds, .fresh_seed = next_seed, .disk = FORGETFUL_DISK};
    Store store;
    PackShelf packs;
    SuspendedShelf suspended;
    store_open(&store, host);
    store_add_copy(&store, &HELD);
    pack_shelf_open(&packs, host, GAMES, GAME_COUNT);
    slots_open(&suspended, host.disk, GAMES, GAME_COUNT, catalog_find);

    const Belongings belongings = {&store, &packs, &suspended};
    const Text file = {(const char *)bytes, size};
    BackupTally tally;
    Problem problem = {0};
    if (!backup_import(belongings, file, "backup", &tally, &problem)) {
        fuzz_check_refusal(file, &problem);
    }
    const Record *const best =
        progress_level_in(&store.progress, (RecordPlace){"bears", "story", ""}, 0, HELD.level);
    fuzz_require(best != NULL && best->stars >= HELD.stars && best->score >= HELD.score,
                 "nothing is lowered");
    check_export(belongings);

    slots_close(&suspended);
    pack_shelf_close(&packs);
    store_close(&store);
    return 0;
}
