#include "app/effects.h"

#include <stdlib.h>

#include "core/array.h"
#include "core/ease.h"
#include "draw/panel.h"
#include "sim/sprite.h"

enum {
    PARTICLE_TICKS = 46,
    PARTICLE_SHRINK_TICKS = 12,
    FLOATER_TICKS = 56,
    JOINING_TICKS = 48, /* a number takes in others until it has nearly faded */
    SWELL_TICKS = 5,
    MOST_GROWTH = 7,
    FLASH_TICKS = 14,
    CAPTION_WIDTH = 320, /* at most: a longer one shrinks */
    CAPTION_HEIGHT = 44,
    CAPTION_MARGIN = 14,
    BEYOND_VIEW = 64,      /* an event this near the view may still spray into it */
    MAX_EVENTS_SHOWN = 48, /* in a tick; more would only replace each other */
};

static const float SLOWEST_PARTICLE = 0.4f; /* of its spray's speed */
static const float PARTICLE_DRAG = 0.93f;
static const float PARTICLE_GRAVITY = 0.07f;
static const float FLOATER_RISE = 46.0f;
static const float JOINING_REACH = 170.0f;
static const float FLOATER_FADE = 0.25f; /* the last part of its life */
static const float LEAST_SHAKE = 0.5f;
static const float MAX_SHAKE = 7.0f;
static const float SHAKE_DECAY = 0.84f;
static const float FAR_SCALE = 0.45f;
static const float STEREO_WIDTH = 0.5f;

/* A pentatonic scale, in which any notes sound well together. The top few repeat. */
static int note_for(int count)
{
    static const int semitones[] = {0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24};
    const int repeated = 4;
    const int first_repeated = COUNT_OF(semitones) - repeated;
    const int step = max_int(count - 1, 0);
    return semitones[step < first_repeated ? step
                                           : first_repeated + (step - first_repeated) % repeated];
}

static void spray(Effects *effects, const Event *event, Spray kind)
{
    for (int i = 0; i < kind.count; i++) {
        Particle *const particle = &effects->particles[effects->next_particle];
        effects->next_particle = (effects->next_particle + 1) % MAX_PARTICLES;
        particle->picture = kind.picture;
        particle->tint = event->tint != 0 ? event->tint : kind.tint;
        particle->position = event->position;
        particle->frame = rng_int(&effects->rng, 0, kind.picture->columns - 1);
        particle->velocity =
            sprite_random_velocity(&effects->rng, kind.speed * SLOWEST_PARTICLE, kind.speed);
        particle->ticks_left = rng_int(&effects->rng, PARTICLE_TICKS / 2, PARTICLE_TICKS);
    }
}

/* Numbers that come close together would hide the game, so the nearest takes in the new one.
 * A loss never joins a gain. Returns whether there was one. */
static bool join_number(Effects *effects, const Event *event)
{
    Floater *nearest = NULL;
    float least_distance = JOINING_REACH;
    for (int i = 0; i < MAX_FLOATERS; i++) {
        Floater *const other = &effects->floaters[i];
        const float distance = vec2_distance(other->position, event->position);
        if (other->caption == NULL && other->ticks_left > FLOATER_TICKS - JOINING_TICKS &&
            (other->points < 0) == (event->points < 0) && distance < least_distance) {
            nearest = other;
            least_distance = distance;
        }
    }
    if (nearest != NULL) {
        const int size = score_plus(abs(nearest->points), abs(event->points));
        nearest->points = event->points < 0 ? -size : size;
        nearest->ticks_left = FLOATER_TICKS;
        nearest->joined = min_int(nearest->joined + 1, MOST_GROWTH);
    }
    return nearest != NULL;
}

/* The same words twice say no more, and hide twice as much. */
static void withdraw_caption(Effects *effects, const char *caption)
{
    for (int i = 0; caption != NULL && i < MAX_FLOATERS; i++) {
        if (effects->floaters[i].caption == caption) {
            effects->floaters[i].ticks_left = 0;
        }
    }
}

/* Captions that come together would print over each other, so each moves clear of the last. */
static void add_floater(Effects *effects, const Event *event, View view)
{
    if (event->kind->caption == NULL && join_number(effects, event)) {
        return;
    }
    withdraw_caption(effects, event->kind->caption);
    Floater floater = {event->kind->caption, event->points, event->position,
                       .ticks_left = FLOATER_TICKS};
    for (int i = 0; floater.caption != NULL && i < MAX_FLOATERS; i++) {
        const Floater *const other = &effects->floaters[(effects->next_floater + i) % MAX_FLOATERS];
        const Box taken = box_around(other->position, 2 * CAPTION_WIDTH, 2 * CAPTION_HEIGHT);
        if (other->caption != NULL && other->ticks_left > 0 &&
            box_contains(taken, point_nearest(floater.position))) {
            const bool room_above = view_to_canvas(view, other->position).y > CANVAS_HEIGHT / 3.0f;
            floater.position.y = other->position.y + (room_above ? -2.0f : 1.0f) * CAPTION_HEIGHT;
        }
    }
    effects->floaters[effects->next_floater] = floater;
    effects->next_floater = (effects->next_floater + 1) % MAX_FLOATERS;
}

static void start_one(Effects *effects, const Event *event, View view)
{
    const EventKind *const kind = event->kind;
    for (int i = 0; i < MAX_SPRAYS; i++) {
        spray(effects, event, kind->sprays[i]);
    }
    if ((event->points != 0 || kind->caption != NULL) && view.scale >= FAR_SCALE) {
        add_floater(effects, event, view);
    }
    if (event->radius > 0.0f) {
        effects->flashes[effects->next_flash] =
            (Flash){event->position, event->radius, FLASH_TICKS};
        effects->next_flash = (effects->next_flash + 1) % MAX_FLASHES;
    }
    effects->shake = min_float(
        effects->shake + kind->shake * min_float(view.scale * view.scale, 1.0f), MAX_SHAKE);
    effects->slow_ticks = max_int(effects->slow_ticks, kind->slow_ticks);
}

void effects_start(Effects *effects, const Events *events, View view, Sounds *sounds)
{
    int shown = 0;
    for (int i = 0; i < events->count && shown < MAX_EVENTS_SHOWN; i++) {
        const Event *const event = &events->items[i];
        const Vec2 on_canvas = view_to_canvas(view, event->position);
        if (!box_contains(box_grown(view.clip, BEYOND_VIEW), point_nearest(on_canvas))) {
            continue;
        }
        /* From far away, only what is seen to burst is heard, and numbers are too small to read. */
        const bool is_far = view.scale < FAR_SCALE;
        const bool bursts = event->kind->sprays[0].count > 0;
        if (is_far && !bursts) {
            continue;
        }
        shown += bursts || event->points != 0;
        start_one(effects, event, view);
        if (event->kind->sound != NULL) {
            const float side = clamp_float(2.0f * on_canvas.x / CANVAS_WIDTH - 1.0f, -1.0f, 1.0f);
            sounds_add(sounds, (Sound){.name = event->kind->sound,
                                       .semitones = event->kind->rises ? note_for(event->count) : 0,
                                       .pan = side * STEREO_WIDTH});
        }
    }
}

static void count_down(int *ticks_left)
{
    *ticks_left = max_int(*ticks_left - 1, 0);
}

void effects_tick(Effects *effects)
{
    for (int i = 0; i < MAX_PARTICLES; i++) {
        Particle *const particle = &effects->particles[i];
        if (particle->ticks_left > 0) {
            particle->ticks_left--;
            particle->position = vec2_add(particle->position, particle->velocity);
            particle->velocity = vec2_scale(particle->velocity, PARTICLE_DRAG);
            particle->velocity.y += PARTICLE_GRAVITY;
        }
    }
    for (int i = 0; i < MAX_FLOATERS; i++) {
        Floater *const floater = &effects->floaters[i];
        count_down(&floater->ticks_left);
        floater->ticks_risen = min_int(floater->ticks_risen + 1, FLOATER_TICKS);
    }
    for (int i = 0; i < MAX_FLASHES; i++) {
        count_down(&effects->flashes[i].ticks_left);
    }
    count_down(&effects->slow_ticks);
    effects->shake = effects->shake > LEAST_SHAKE ? effects->shake * SHAKE_DECAY : 0.0f;
    effects->shake_offset = sprite_random_velocity(&effects->rng, effects->shake, effects->shake);
}

/* From 0, when an effect starts, to 1, when it ends. */
static float progress(int ticks_left, int ticks, float blend)
{
    return ((float)(ticks - ticks_left) + blend) / (float)ticks;
}

static void draw_flash(const Flash *flash, const Look *look, DrawList *list)
{
    const float age = progress(flash->ticks_left, FLASH_TICKS, look->blend);
    if (!look->calm && age < 0.3f) {
        draw_disc(list, flash->center, flash->radius * 0.8f,
                  color_faded(COLOR_CREAM, 0.6f - 2.0f * age));
    }
    draw_ring(list, flash->center, flash->radius * lerp(0.5f, 1.45f, ease_out(age)),
              lerp(7.0f, 1.5f, age), color_faded(COLOR_CREAM, 0.9f - 0.9f * age));
}

static void draw_particle(const Particle *particle, float blend, DrawList *list)
{
    const float share = min_float((float)particle->ticks_left / PARTICLE_SHRINK_TICKS, 1.0f);
    const Vec2 size = {(float)particle->picture->width, (float)particle->picture->height};
    draw_image(list,
               (Image){
                   .picture = particle->picture,
                   .frame = particle->frame,
                   .center = vec2_add(particle->position, vec2_scale(particle->velocity, blend)),
                   .size = vec2_scale(size, share),
                   .tint = particle->tint,
               });
}

/* The pills along the top are drawn later, and would hide it. */
static Vec2 below_panel(Vec2 position, View view)
{
    const float highest = (float)box_bottom(PANEL_MIDDLE) + 0.5f * CAPTION_HEIGHT * view.scale;
    position.y += max_float(highest - view_to_canvas(view, position).y, 0.0f) / view.scale;
    return position;
}

static void draw_floater(const Floater *floater, float blend, DrawList *list)
{
    const float age = progress(floater->ticks_left, FLOATER_TICKS, blend);
    const float opacity = (1.0f - age) / FLOATER_FADE;
    const float risen = ease_out(((float)floater->ticks_risen + blend) / FLOATER_TICKS);
    const Vec2 position = below_panel(
        (Vec2){floater->position.x, floater->position.y - FLOATER_RISE * risen}, list->view);
    const bool swells = floater->joined > 0 && floater->ticks_left > FLOATER_TICKS - SWELL_TICKS;
    const Color color = floater->points < 0 ? COLOR_ROSE : COLOR_WHITE;
    TextStyle style = {.size = (float)(24 + 2 * floater->joined + (swells ? 4 : 0)),
                       .color = color_faded(color, opacity),
                       .outline = COLOR_INK,
                       .align = ALIGN_CENTER};
    if (floater->caption != NULL) {
        style.size = 34.0f;
        style.color = color_faded(COLOR_HONEY, opacity);
        style.width = CAPTION_WIDTH - 2 * CAPTION_MARGIN;
        const Point words = draw_measure_text(list, style, floater->caption);
        const Box plate = box_around(position, words.x + 2 * CAPTION_MARGIN, CAPTION_HEIGHT);
        draw_box(list, plate, 22.0f, color_faded(COLOR_INK, opacity));
        draw_text(list, position, style, floater->caption);
    } else {
        draw_textf(list, position, style, "%+d", floater->points);
    }
}

/* Oldest first, so that the newest is on top. */
static void draw_floaters(const Effects *effects, bool captions, float blend, DrawList *list)
{
    for (int i = 0; i < MAX_FLOATERS; i++) {
        const Floater *const floater =
            &effects->floaters[(effects->next_floater + i) % MAX_FLOATERS];
        if (floater->ticks_left > 0 && (floater->caption != NULL) == captions) {
            draw_floater(floater, blend, list);
        }
    }
}

void effects_draw(const Effects *effects, const Look *look, DrawList *list)
{
    for (int i = 0; i < MAX_FLASHES; i++) {
        if (effects->flashes[i].ticks_left > 0) {
            draw_flash(&effects->flashes[i], look, list);
        }
    }
    for (int i = 0; i < MAX_PARTICLES; i++) {
        if (effects->particles[i].ticks_left > 0) {
            draw_particle(&effects->particles[i], look->blend, list);
        }
    }
    draw_floaters(effects, false, look->blend, list);
    draw_floaters(effects, true, look->blend, list);
}
