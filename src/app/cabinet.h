/* Every trophy in the arcade in one row, which of them the player has, and the paws they earn. */
#ifndef APP_CABINET_H
#define APP_CABINET_H

#include "save/store.h"

typedef struct {
    const Game *game; /* NULL for a trophy of the whole arcade */
    const Trophy *trophy;
} Exhibit;

/* A look for the paw. It changes only what is drawn. */
typedef struct {
    const char *id; /* in the settings */
    const char *name;
    const Picture *picture;
    int trophies; /* how many earn it */
} PawLook;

extern const Trophies ARCADE_TROPHIES;
extern const PawLook PAW_LOOKS[]; /* the first is there from the start */
extern const int PAW_LOOK_COUNT;

/* Each game's in turn, and then the arcade's. */
int cabinet_count(void);
Exhibit cabinet_at(int index);
int cabinet_count_earned(const Store *store);

/* The one chosen, if it has been earned, or else the first. */
const PawLook *cabinet_paw(const Store *store);

TrophyKey exhibit_key(Exhibit exhibit);
bool exhibit_is_earned(Exhibit exhibit, const Store *store);

/* What the records hold of each thing that the trophy's haul asks for. */
Haul exhibit_haul_so_far(Exhibit exhibit, const Progress *progress);
bool exhibit_haul_is_in(Exhibit exhibit, const Progress *progress);

/* On its cup or rosette, or all in silhouette. At a `scale` of 1 it is 96 by 120. */
void exhibit_draw(Exhibit exhibit, bool is_earned, Vec2 center, float scale, DrawList *list);

#endif
