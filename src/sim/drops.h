/* Things that fall for a player to catch.
 *
 * A game lists its kinds of drop in a table, and says what each does. This moves them and finds
 * who caught one; sim/held.h times those that last, and sim/drops_draw.h shows both. */
#ifndef SIM_DROPS_H
#define SIM_DROPS_H

#include "draw/picture.h"
#include "sim/sprite.h"

enum {
    MAX_DROPS = 32,
    DROP_SIZE = 40,
    NO_CATCHER = -1,
    UNTIL_USED = -1,
};

typedef struct {
    const char *name;
    const Picture *picture;
    int frame;
    int ticks;   /* that it is held for: 0 if it acts at once, or UNTIL_USED */
    int family;  /* unless 0, it takes the place of any other of its family */
    bool is_bad; /* better dodged */
} DropKind;

typedef struct {
    const DropKind *rows;
    int count;
} DropKinds;

typedef struct {
    int kind; /* its row in the game's table */
    Sprite sprite;
} Drop;

/* Starts as {0}. */
typedef struct {
    Drop items[MAX_DROPS];
} Drops;

/* Does nothing if MAX_DROPS are falling already. `speed` is in pixels a tick. */
void drops_add(Drops *drops, int kind, Vec2 from, float speed);

/* One tick. A drop that was already wholly below `floor_y` is lost. */
void drops_fall(Drops *drops, int floor_y);

/* Detection: which of the boxes it touched in this tick's fall, or NO_CATCHER. Of several, the
 * one whose middle is nearest. Resolution is the game's, and ends with `sprite.active = false`. */
int drop_find_catcher(const Drop *drop, const Box *catchers, int count);

void drops_hash(Hash *hash, const Drops *drops);
void xray_drops(Xray *xray, const Drops *drops, DropKinds kinds);

#endif
