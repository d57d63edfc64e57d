#include "app/workshop/shelf/pack_stars.h"

#include <limits.h>

#include "app/pack_records.h"
#include "app/workshop/shelf/browsing.h"

enum {
    LEVELS_PER_TICK = 12
};

bool star_count_tick(StarCount *count, const OpenPack *pack, const Progress *progress)
{
    const int until = min_int(count->levels_counted + LEVELS_PER_TICK, open_pack_count(pack));
    for (; count->levels_counted < until; count->levels_counted++) {
        Tile tile = {0};
        tile_fill_from_level(&tile, pack, count->levels_counted, progress);
        count->stars += tile.stars;
        preview_free(&tile.preview);
    }
    return count->levels_counted >= open_pack_count(pack);
}

/* Most packs have no records, and need not be read. */
static bool begin_count(PackStars *stars, int index, PackShelf *shelf, Store *store)
{
    const ShelvedPack *const pack = &shelf->packs[index];
    Problem unused; /* its tile tells of the damage */
    if (pack->game == NULL ||
        !progress_has_levels(&store->progress, pack_records_place(pack->game, pack->head.id), 1,
                             INT_MAX) ||
        !open_pack_from_shelf(&stars->open, shelf, index, &unused)) {
        return false;
    }
    carry_records_over(store, &stars->open);
    stars->open_index = index;
    stars->count = (StarCount){0};
    return true;
}

bool pack_stars_work_on(PackStars *stars, int index, PackShelf *shelf, Store *store)
{
    if (stars->is_counted[index]) {
        return false;
    }
    if (stars->open.shelf == NULL || stars->open_index != index) {
        const bool has_begun = begin_count(stars, index, shelf, store);
        stars->is_counted[index] = !has_begun;
        return has_begun;
    }
    if (star_count_tick(&stars->count, &stars->open, &store->progress)) {
        stars->of_pack[index] = stars->count.stars;
        stars->is_counted[index] = true;
    }
    return true;
}

void pack_stars_forget(PackStars *stars)
{
    open_pack_close(&stars->open);
    *stars = (PackStars){0};
}
