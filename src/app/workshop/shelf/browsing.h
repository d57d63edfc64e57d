/* One game's share of the shelf, and the tiles of packs and of their levels. */
#ifndef APP_WORKSHOP_SHELF_BROWSING_H
#define APP_WORKSHOP_SHELF_BROWSING_H

#include "app/workshop/shelf/tile.h"
#include "save/open_pack.h"
#include "save/store.h"

typedef struct {
    int packs[MAX_SHELVED_PACKS]; /* their places on the shelf */
    int count;
    int revision; /* of the shelf, when it was listed */
} GameShelf;

/* A damaged file that does not say what it is for is listed under every game. */
void game_shelf_list(GameShelf *listed, const PackShelf *shelf, const Game *game);

/* Carries a scan on, by no more than a frame can spare. Returns whether the list is out of date. */
bool game_shelf_tick(const GameShelf *listed, PackShelf *shelf);

void tile_fill_from_pack(Tile *tile, const ShelvedPack *pack);
void tile_fill_from_level(Tile *tile, const OpenPack *pack, int index, const Progress *progress);

typedef struct {
    char text[ID_SIZE];
} PackId;

PackId id_of_pack(const OpenPack *pack);

/* Call on opening a pack whose records will be shown. */
void carry_records_over(Store *store, const OpenPack *pack);

#endif
