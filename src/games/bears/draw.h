/* What Bumper Bears looks like: the room in draw.c, and the scores over it in draw_panel.c. */
#ifndef GAMES_BEARS_DRAW_H
#define GAMES_BEARS_DRAW_H

#include "games/bears/state.h"

extern const Picture BEARS_POT_PICTURE;
extern const Picture BEARS_BLOCK_PICTURE;
extern const Picture BEARS_BUMPER_PICTURE;
extern const Picture BEARS_FORT_PICTURE;

void bears_draw_furniture(const Bears *game, const BearsStage *stage, DrawList *list);
void bears_draw(const Bears *game, const BearsStage *stage, const Look *look, DrawList *list);
void bears_draw_panel(const Bears *game, const BearsStage *stage, const Look *look, DrawList *list);

/* draw_stampede.c */
void stampede_draw_floor(Box room, DrawList *list);
void stampede_draw_from_afar(const Bears *game, const BearsLevel *level, float blend,
                             DrawList *list);
void stampede_draw_panel(const Bears *game, const BearsStage *stage, const Look *look,
                         DrawList *list);

void bears_xray(const Bears *game, const BearsStage *stage, Xray *xray);

#endif
