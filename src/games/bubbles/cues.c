#include "games/bubbles/cues.h"

#include "games/bubbles/tuning.h"

static const Picture SHARD = {"bubbles/shard", 4, 1, 24, 24};
static const Picture DROPLET = {"bubbles/droplet", 4, 1, 24, 24};

const EventKind BUBBLES_SHOOT = {.name = "shoot", .sound = "shoot"};
const EventKind BUBBLES_SWAP = {.name = "swap", .sound = "swap"};
const EventKind BUBBLES_BOUNCE = {
    .name = "bounce", .is_collision = true, .sound = "bounce", .sprays = {{&DROPLET, 2, 3.0f, 0}}};
const EventKind BUBBLES_STICK = {.name = "stick", .is_collision = true, .sound = "stick"};
const EventKind BUBBLES_POP = {
    .name = "pop", .sound = "pop", .rises = true, .sprays = {{&DROPLET, 5, 7.0f, 0}}};
const EventKind BUBBLES_MATCH = {.name = "match"};
const EventKind BUBBLES_BANK = {.name = "bank", .caption = "Bank shot: double!"};
const EventKind BUBBLES_FALL = {
    .name = "fall", .sound = "fall", .sprays = {{&PICTURE_SPARKLE, 6, 7.0f, 0}}, .shake = 2.0f};
const EventKind BUBBLES_WARNING = {.name = "warning", .sound = "warning"};
const EventKind BUBBLES_DROP = {.name = "drop", .sound = "thud", .shake = 7.0f};
const EventKind BUBBLES_SENT = {.name = "sent", .sound = "whoosh"};
const EventKind BUBBLES_HURRY = {.name = "hurry", .sound = "tick"};
const EventKind BUBBLES_CLEAR = {.name = "clear",
                                 .sound = "bonus",
                                 .caption = "All clear!",
                                 .sprays = {{&PICTURE_SPARKLE, 24, 12.0f, 0}},
                                 .slow_ticks = 8};
const EventKind BUBBLES_OVERFLOW = {
    .name = "overflow", .sound = "oops", .caption = "Over the line!", .shake = 6.0f};
const EventKind BUBBLES_RUN_OUT = {
    .name = "run out", .sound = "oops", .caption = "Out of bubbles!"};
const EventKind BUBBLES_PING = {.name = "ping",
                                .is_collision = true,
                                .sound = "bubble_ping",
                                .sprays = {{&PICTURE_SPARKLE, 3, 4.0f, 0}}};
const EventKind BUBBLES_CRACK = {
    .name = "crack", .sound = "bubble_crack", .sprays = {{&SHARD, 7, 6.0f, 0}}};
const EventKind BUBBLES_SPLASH = {
    .name = "splash", .sound = "splat", .sprays = {{&DROPLET, 6, 6.0f, 0}}};
const EventKind BUBBLES_BLAST = {.name = "blast",
                                 .sound = "bubble_blast",
                                 .sprays = {{&PICTURE_SPARKLE, 12, 11.0f, 0}},
                                 .shake = 6.0f};
const EventKind BUBBLES_BANG = {
    .name = "bang", .sound = "bubble_bang", .sprays = {{&SHARD, 8, 10.0f, 0}}, .shake = 3.0f};
const EventKind BUBBLES_SHIMMER = {
    .name = "shimmer", .sound = "bubble_shimmer", .sprays = {{&PICTURE_SPARKLE, 8, 7.0f, 0}}};

typedef struct {
    const EventKind *pop;
    Color tint;   /* 0 for that of its colour */
    float radius; /* of the flash when it pops */
} KindCue;

static const KindCue KIND_CUES[BUBBLE_KIND_COUNT] = {
    [BUBBLE_KIND_PLAIN] = {.pop = &BUBBLES_POP},
    [BUBBLE_KIND_ICE] = {.pop = &BUBBLES_CRACK},
    [BUBBLE_KIND_BOMB] = {&BUBBLES_BLAST, COLOR_AMBER, .radius = 3.0f * BUBBLE_RADIUS},
    [BUBBLE_KIND_RAINBOW] = {&BUBBLES_SHIMMER, .tint = COLOR_WHITE},
    [BUBBLE_KIND_STONE] = {.tint = COLOR_MIST},
    [BUBBLE_KIND_PAINT] = {&BUBBLES_SPLASH, .tint = COLOR_CREAM},
    [BUBBLE_KIND_BALLOON] = {&BUBBLES_BANG, .tint = COLOR_ROSE},
    [BUBBLE_KIND_PEG] = {.tint = COLOR_HONEY},
};

Color bubbles_tint(int color)
{
    static const Color tints[] = {COLOR_WHITE, COLOR_BERRY, COLOR_AMBER, 0xffe05aff, COLOR_MINT,
                                  COLOR_SKY,   0xb583eeff,  COLOR_CREAM, 0x9893b0ff};
    const Color own = KIND_CUES[bubble_kind((BubbleColor)color)].tint;
    return own != 0 ? own : tints[bubble_thawed((BubbleColor)color)];
}

Event bubbles_pop_event(BubbleColor color, Vec2 position, int place)
{
    const KindCue *const cue = &KIND_CUES[bubble_kind(color)];
    return (Event){cue->pop, position, .count = place, .radius = cue->radius,
                   .tint = bubbles_tint(color)};
}
