#include "app/pack_records.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "app/play.h"
#include "core/memory.h"

enum {
    FIRST_KEY = MAX_PACK_LEVELS + 1,
    NO_KEY = 0,
};

/* Hashed as text, since equal structs may differ in their padding. */
int pack_records_key(const LevelFormat *format, const void *level)
{
    LevelHead *const nameless = memory_new(1, format->size);
    memcpy(nameless, level, format->size);
    nameless->name[0] = '\0';
    nameless->hint[0] = '\0';
    TextBuffer text = {0};
    level_write(format, nameless, &text);
    Hash hash = HASH_START;
    hash_bytes(&hash, text.bytes, text.size);
    text_free(&text);
    free(nameless);
    return FIRST_KEY + (int)(hash % (INT_MAX - FIRST_KEY));
}

RecordPlace pack_records_place(const Game *game, const char *id)
{
    return (RecordPlace){game->id, game_mapped_mode(game)->id, id};
}

static int key_in_replay(const Store *store, const Game *game, Hash replay)
{
    TextBuffer file = {0};
    PlayOrder order;
    Problem unused;
    int key = NO_KEY;
    if (replay != 0 && store_read_replay(store, replay, &file, &unused) &&
        play_order_from_replay(text_in(&file), &order, &unused)) {
        if (order.game == game && order.setup.levels.count > 0) {
            key = pack_records_key(game->level_format, levels_at(&order.setup.levels, 0));
        }
        replay_free(&order.replay);
    }
    text_free(&file);
    return key;
}

static int key_in_pack(Text file, const LevelFormat *format, int number)
{
    Pack pack;
    Levels levels = {0};
    Problem unused;
    const bool read = pack_read(file, &pack, &unused) &&
                      pack_read_levels(&pack, format, number, 1, &levels, &unused);
    const int key = read ? pack_records_key(format, levels_at(&levels, 0)) : NO_KEY;
    levels_free(&levels);
    pack_free(&pack);
    return key;
}

/* A record's replay carries the very level that it was earned on. Without one, the level that
 * has its number now is the best guess. */
void pack_records_carry_over(Store *store, const Game *game, RecordPlace place, Text pack_file)
{
    if (progress_has_levels(&store->progress, place, FIRST_KEY, INT_MAX)) {
        return;
    }
    for (int number = 1; progress_has_levels(&store->progress, place, number, FIRST_KEY);
         number++) {
        const Record *const numbered = progress_level(&store->progress, place, number);
        if (numbered == NULL) {
            continue;
        }
        Record keyed = *numbered;
        keyed.level = key_in_replay(store, game, keyed.replay);
        if (keyed.level == NO_KEY) {
            keyed.level = key_in_pack(pack_file, game->level_format, number);
        }
        if (keyed.level != NO_KEY) {
            store_add_copy(store, &keyed);
        }
    }
}
