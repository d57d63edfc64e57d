/* Lecture 1: a thing with a box, a velocity and an active flag. */
#ifndef SIM_SPRITE_H
#define SIM_SPRITE_H

#include "collide/body.h"
#include "collide/mask.h"
#include "core/hash.h"
#include "core/rng.h"
#include "draw/xray.h"

typedef struct {
    Body body;
    Vec2 previous; /* its centre a tick ago, so that it can be drawn between two ticks */
    bool active;   /* an inactive sprite does not move, show or collide */
} Sprite;

Sprite sprite_make(Vec2 center, int width, int height, Vec2 velocity);

/* Any direction, at a speed from `min_speed` up to `max_speed`. */
Vec2 sprite_random_velocity(Rng *rng, float min_speed, float max_speed);

void sprite_move(Sprite *sprite);

/* Puts it somewhere else at once, without being drawn on the way. */
void sprite_place(Sprite *sprite, Vec2 center);

/* Empty while the sprite is inactive, so that it hits nothing. */
Box sprite_box(const Sprite *sprite);

/* Where to draw it: `blend` of the way from the last tick to this one. */
Vec2 sprite_drawn_center(const Sprite *sprite, float blend);

void sprite_hash(Hash *hash, const Sprite *sprite);
void mask_hash(Hash *hash, const Mask *mask);

/* An active sprite's box, velocity and numbers. */
void xray_sprite(Xray *xray, const char *name, const Sprite *sprite);

#endif
