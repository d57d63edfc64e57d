#include "games/bears/stage.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "sim/content.h"

/* Bears are pushed apart every tick, so none overlaps many others for long. */
static const size_t PAIRS_PER_BEAR = 8;
static const int EVENTS_PER_BEAR = 8;
static const int SPARE_EVENTS = 16000; /* in a large crowd, few bears have one in any tick */
static const int PUFFS_PER_ROCKET = ROCKET_FLIGHT_TICKS / ROCKET_PUFF_EVERY_TICKS;

static int count_guests_to_spare(const Arrivals *arrivals)
{
    int count = 0;
    for (int i = 0; i < arrivals->guest_count; i++) {
        const Guest guest = arrivals->guests[i];
        count += BEAR_KINDS[guest.kind].must_be_spared ? guest.most : 0;
    }
    return count;
}

/* Newcomers take the places of bears that have gone. Each of their crowd may split in two, and
 * there is as much again for Cubs, and for Rockets in flight. */
static int count_places(const BearsLevel *level)
{
    const int crowd = level->arrivals.crowd;
    const int visiting_cubs = count_guests_to_spare(&level->arrivals);
    const int cubs = bears_level_population(level) - bears_level_catchable(level) + visiting_cubs;
    return max_int(bears_level_population(level) + visiting_cubs, 2 * crowd + max_int(crowd, cubs));
}

/* What the kinds in this level call for, so that the others cost nothing. Returns how many fly. */
static int note_kinds(BearsStage *stage)
{
    int rockets = 0;
    for (BearKind kind = 0; kind < BEAR_STARTING_KINDS; kind++) {
        if (bears_level_has(&stage->level, kind)) {
            stage->has_cubs = stage->has_cubs || BEAR_KINDS[kind].must_be_spared;
            stage->has_grumps = stage->has_grumps || BEAR_KINDS[kind].appetite == HONEY_EATEN;
            rockets += BEAR_KINDS[kind].flies ? bears_level_count_of(&stage->level, kind) : 0;
        }
    }
    return max_int(rockets, stage->level.arrivals.crowd);
}

static void lay_out_state(BearsStage *stage, int rockets)
{
    const BearsLevel *const level = &stage->level;
    stage->capacity = count_places(level);
    stage->blast_capacity = stage->capacity + rockets * PUFFS_PER_ROCKET;

    size_t size = sizeof(Bears) + (size_t)stage->capacity * sizeof(Bear) +
                  (size_t)stage->blast_capacity * sizeof(Blast);
    size += sizeof(uint64_t) - size % sizeof(uint64_t); /* a mask's words must be aligned */
    for (int i = 0; i < level->furniture_count; i++) {
        const Furniture piece = level->furniture[i];
        stage->fort_offsets[i] = size;
        if (piece.kind == FURNITURE_FORT) {
            size += MASK_WORDS_PER_ROW(piece.box.w) * (size_t)piece.box.h * sizeof(uint64_t);
        }
    }
    stage->state_size = size;
}

static Mask *solid_mask(int size)
{
    uint8_t *const alpha = memory_new((size_t)size, (size_t)size);
    memset(alpha, UINT8_MAX, (size_t)size * (size_t)size);
    Mask *const mask = memory_or_exit(mask_from_alpha(alpha, size, size));
    free(alpha);
    return mask;
}

bool bears_open_stage(const Setup *setup, Stage *opened, Problem *problem)
{
    if (!bear_kinds_check(BEAR_KINDS, BEAR_KIND_COUNT, problem)) {
        return false;
    }
    BearsStage *const stage = memory_new(1, sizeof *stage);
    stage->level = *(const BearsLevel *)levels_at(&setup->levels, 0);
    stage->players = max_int(setup->players, 1);
    stage->has_fuses = bears_level_has_fuses(&stage->level);
    bears_level_find_refuge(&stage->level, &stage->refuge);
    setup_heading(stage->heading, sizeof stage->heading, setup, "BUMPER BEARS");
    lay_out_state(stage, note_kinds(stage));
    for (BearKind kind = 0; kind < BEAR_KIND_COUNT; kind++) {
        const int size = bears_level_size_of(&stage->level, kind);
        stage->masks[kind] = content_mask(BEAR_KINDS[kind].picture.name, size, size);
        stage->box_masks[kind] = solid_mask(size);
    }
    const size_t capacity = (size_t)stage->capacity;
    stage->grid = memory_or_exit(grid_create(capacity));
    stage->boxes = memory_new(capacity, sizeof(Box));
    stage->nearby = memory_new(capacity, sizeof(uint32_t));
    stage->queue = memory_new(capacity, sizeof(int));
    stage->pair_capacity = capacity * PAIRS_PER_BEAR;
    stage->pairs = memory_new(stage->pair_capacity, sizeof(Pair));
    stage->daydream = memory_new(1, stage->state_size);

    *opened = (Stage){.data = stage,
                      .state_size = stage->state_size,
                      .max_events = min_int((stage->capacity + 2) * EVENTS_PER_BEAR,
                                            stage->capacity + SPARE_EVENTS),
                      .music = stage->level.has_boss ? "boss" : DECORS[stage->level.decor].id};
    return true;
}

void bears_close_stage(void *stage)
{
    BearsStage *const closing = stage;
    for (int kind = 0; kind < BEAR_KIND_COUNT; kind++) {
        mask_free(closing->masks[kind]);
        mask_free(closing->box_masks[kind]);
    }
    grid_free(closing->grid);
    free(closing->boxes);
    free(closing->nearby);
    free(closing->queue);
    free(closing->pairs);
    free(closing->daydream);
    free(closing);
}

static Box fort_box(const BearsStage *stage, int piece)
{
    assert(piece >= 0 && piece < stage->level.furniture_count);
    assert(stage->level.furniture[piece].kind == FURNITURE_FORT && "only a fort has rows");
    return stage->level.furniture[piece].box;
}

Mask fort_mask(const Bears *game, const BearsStage *stage, int piece)
{
    const Box box = fort_box(stage, piece);
    return (Mask){box.w, box.h, (const void *)((const char *)game + stage->fort_offsets[piece])};
}

MaskRows fort_rows(Bears *game, const BearsStage *stage, int piece)
{
    const Box box = fort_box(stage, piece);
    return (MaskRows){box.w, box.h, (void *)((char *)game + stage->fort_offsets[piece])};
}
