#include "sim/sprite.h"

#include "core/angle.h"

Sprite sprite_make(Vec2 center, int width, int height, Vec2 velocity)
{
    return (Sprite){
        .body = {.center = center, .velocity = velocity, .width = width, .height = height},
        .previous = center,
        .active = true,
    };
}

Vec2 sprite_random_velocity(Rng *rng, float min_speed, float max_speed)
{
    const float degrees = rng_float(rng, 0.0f, 360.0f);
    const float speed = rng_float(rng, min_speed, max_speed);
    return vec2_scale(angle_direction(degrees), speed);
}

void sprite_move(Sprite *sprite)
{
    sprite->previous = sprite->body.center;
    if (sprite->active) {
        sprite->body.center = vec2_add(sprite->body.center, sprite->body.velocity);
    }
}

void sprite_place(Sprite *sprite, Vec2 center)
{
    sprite->body.center = center;
    sprite->previous = center;
}

Box sprite_box(const Sprite *sprite)
{
    return sprite->active ? body_box(sprite->body) : (Box){0};
}

Vec2 sprite_drawn_center(const Sprite *sprite, float blend)
{
    return vec2_lerp(sprite->previous, sprite->body.center, blend);
}

void sprite_hash(Hash *hash, const Sprite *sprite)
{
    hash_vec2(hash, sprite->body.center);
    hash_vec2(hash, sprite->body.velocity);
    hash_int(hash, sprite->body.width);
    hash_int(hash, sprite->body.height);
    hash_int(hash, sprite->active);
}

void mask_hash(Hash *hash, const Mask *mask)
{
    const size_t word_count = MASK_WORDS_PER_ROW(mask->width) * (size_t)mask->height;
    for (size_t i = 0; i < word_count; i++) {
        hash_word(hash, mask->words[i]);
    }
}

void xray_sprite(Xray *xray, const char *name, const Sprite *sprite)
{
    if (!sprite->active) {
        return;
    }
    const Box box = sprite_box(sprite);
    const Body body = sprite->body;
    xray_box(xray, box);
    xray_velocity(xray, body.center, body.velocity);
    xray_note(xray, box, "%s\ncentre   %.1f, %.1f\nvelocity %.2f, %.2f\nbox      %d, %d, %d x %d",
              name, (double)body.center.x, (double)body.center.y, (double)body.velocity.x,
              (double)body.velocity.y, box.x, box.y, box.w, box.h);
}
