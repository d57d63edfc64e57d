#include "sim/drops.h"

void drops_add(Drops *drops, int kind, Vec2 from, float speed)
{
    for (int i = 0; i < MAX_DROPS; i++) {
        if (!drops->items[i].sprite.active) {
            drops->items[i] =
                (Drop){kind, sprite_make(from, DROP_SIZE, DROP_SIZE, (Vec2){0.0f, speed})};
            return;
        }
    }
}

void drops_fall(Drops *drops, int floor_y)
{
    for (int i = 0; i < MAX_DROPS; i++) {
        Sprite *const sprite = &drops->items[i].sprite;
        if (sprite->active) {
            sprite->active = sprite_box(sprite).y < floor_y;
            sprite_move(sprite);
        }
    }
}

/* All the ground that it covered in this tick, so that no speed takes it past a thin bat. */
static Box fallen_box(const Sprite *sprite)
{
    const Box was = box_around(sprite->previous, DROP_SIZE, DROP_SIZE);
    return (Box){was.x, was.y, was.w, box_bottom(sprite_box(sprite)) - was.y};
}

int drop_find_catcher(const Drop *drop, const Box *catchers, int count)
{
    if (!drop->sprite.active) {
        return NO_CATCHER;
    }
    const Box fallen = fallen_box(&drop->sprite);
    int nearest = NO_CATCHER;
    float least_distance = 0.0f;
    for (int i = 0; i < count; i++) {
        const float distance = vec2_distance(drop->sprite.previous, box_center(catchers[i]));
        if (box_overlaps(fallen, catchers[i]) &&
            (nearest == NO_CATCHER || distance < least_distance)) {
            nearest = i;
            least_distance = distance;
        }
    }
    return nearest;
}

void drops_hash(Hash *hash, const Drops *drops)
{
    for (int i = 0; i < MAX_DROPS; i++) {
        if (drops->items[i].sprite.active) {
            hash_int(hash, drops->items[i].kind);
            sprite_hash(hash, &drops->items[i].sprite);
        }
    }
}

void xray_drops(Xray *xray, const Drops *drops, DropKinds kinds)
{
    for (int i = 0; i < MAX_DROPS; i++) {
        xray_sprite(xray, kinds.rows[drops->items[i].kind].name, &drops->items[i].sprite);
    }
}
