/* Reads Frozen Bubble's levels, and the sets that its editor saves. */
#ifndef GAMES_BUBBLES_IMPORTER_H
#define GAMES_BUBBLES_IMPORTER_H

#include "formats/import.h"

extern const Importer BUBBLES_IMPORTER;

#endif
