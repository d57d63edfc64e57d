/* Reads the level sets of LBreakoutHD and LBreakout2, which are alike. */
#ifndef GAMES_BREAD_IMPORTER_H
#define GAMES_BREAD_IMPORTER_H

#include "formats/import.h"

extern const Importer BREAD_IMPORTER;

#endif
