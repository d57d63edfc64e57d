#include "app/workshop/shelf/browsing.h"

#include <stdio.h>

#include "app/pack_records.h"
#include "formats/import.h"

enum {
    FILES_PER_TICK = 4,
};

void game_shelf_list(GameShelf *listed, const PackShelf *shelf, const Game *game)
{
    listed->count = 0;
    listed->revision = shelf->revision;
    for (int i = 0; i < shelf->count && listed->count < MAX_SHELVED_PACKS; i++) {
        if (shelf->packs[i].game == game || shelf->packs[i].game == NULL) {
            listed->packs[listed->count++] = i;
        }
    }
}

/* Another game's set has all its levels converted, which is enough for one tick. */
static bool is_heavy_step_next(const PackShelf *shelf)
{
    return shelf->unread_count > 0 && shelf->unread[shelf->unread_count - 1].is_installed;
}

bool game_shelf_tick(const GameShelf *listed, PackShelf *shelf)
{
    for (int steps = 0; steps < FILES_PER_TICK; steps++) {
        const bool is_heavy = is_heavy_step_next(shelf);
        if (!pack_shelf_step(shelf) || is_heavy) {
            break;
        }
    }
    return listed->revision != shelf->revision;
}

void tile_fill_from_pack(Tile *tile, const ShelvedPack *pack)
{
    text_copy(tile->title, sizeof tile->title, pack->head.title);
    if (pack->damage.size > 0 || pack->game == NULL) {
        text_copy(tile->badge, sizeof tile->badge, "Damaged");
        text_copy(tile->note, sizeof tile->note, "Choose it to see why");
        tile->is_trouble = true;
        return;
    }
    Problem unused; /* the pack's own screen tells of it */
    preview_read(&tile->preview, pack->game, text_in(&pack->first_level), &unused);
    snprintf(tile->badge, sizeof tile->badge, "%d level%s%s%s", pack->level_count,
             pack->level_count == 1 ? "" : "s", pack->is_installed ? " from " : "",
             pack->is_installed ? pack->game->importer->origin : "");
    if (pack->head.author[0] != '\0') {
        snprintf(tile->note, sizeof tile->note, "by %s", pack->head.author);
    }
    tile->most_stars = pack->level_count * MAX_STARS;
}

void tile_fill_from_level(Tile *tile, const OpenPack *pack, int index, const Progress *progress)
{
    Problem unused; /* the level's own screen tells of it */
    tile->is_trouble =
        !preview_read(&tile->preview, pack->game, open_pack_level(pack, index), &unused);
    snprintf(tile->title, sizeof tile->title, "%d. %s", index + 1, preview_name(&tile->preview));
    if (tile->is_trouble) {
        text_copy(tile->badge, sizeof tile->badge, tile->preview.level != NULL ? "Unfinished" : "");
        text_copy(tile->note, sizeof tile->note, "Cannot be played yet");
        return;
    }
    const Record *const best = preview_best(&tile->preview, progress, id_of_pack(pack).text);
    tile->most_stars = MAX_STARS;
    if (best != NULL) {
        tile->stars = best->stars;
        snprintf(tile->note, sizeof tile->note, "Best %d", best->score);
    } else {
        text_copy(tile->note, sizeof tile->note, "No score yet");
    }
}

PackId id_of_pack(const OpenPack *pack)
{
    PackId id;
    pack_id(&pack->pack, id.text);
    return id;
}

void carry_records_over(Store *store, const OpenPack *pack)
{
    const PackId id = id_of_pack(pack);
    pack_records_carry_over(store, pack->game, pack_records_place(pack->game, id.text),
                            text_in(&pack->text));
}
