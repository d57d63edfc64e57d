/* The whole collision library. C++ includes this in place of the other headers. */
#ifndef COLLIDE_COLLIDE_H
#define COLLIDE_COLLIDE_H

#ifdef __cplusplus
#include <math.h> /* first, as C++ has its own, which is not C */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic" /* about (Vec2){x, y} */
extern "C" {
#endif

#include "collide/body.h"
#include "collide/bounce.h"
#include "collide/box.h"
#include "collide/chip.h"
#include "collide/circle.h"
#include "collide/grid.h"
#include "collide/hex.h"
#include "collide/mask.h"
#include "collide/pair.h"
#include "collide/separate.h"
#include "collide/slide.h"
#include "collide/sweep.h"
#include "collide/tracker.h"
#include "collide/walk.h"

#ifdef __cplusplus
}
#pragma GCC diagnostic pop
#endif

#endif
