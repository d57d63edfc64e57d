/* Setting aside everything that a level needs, so that no tick has to allocate. */
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "draw/panel.h"
#include "games/bears/bears.h"
#include "games/bears/state.h"
#include "sim/content.h"

/* Bears are pushed apart every tick, so none overlaps many others for long. */
static const size_t PAIRS_PER_BEAR = 8;
static const int EVENTS_PER_BEAR = 8;
static const int SPARE_EVENTS = 16000; /* in a large crowd, few bears have one in any tick */
static const int RUSH_CAPACITY = 3 * RUSH_CROWD;
static const int PUFFS_PER_ROCKET = ROCKET_FLIGHT_TICKS / ROCKET_PUFF_EVERY_TICKS;

static bool read_level(const Setup *setup, BearsLevel *level, Problem *problem)
{
    if (setup->mode == &BEARS_MODES[BEARS_RUSH]) {
        bears_level_rush(level);
        return true;
    }
    if (setup->mode == &BEARS_MODES[BEARS_DAILY]) {
        bears_level_daily(level, setup->date);
        return true;
    }
    if (setup->mode == &BEARS_MODES[BEARS_STAMPEDE]) {
        bears_level_stampede(level, setup->dial);
        return true;
    }
    return bears_level_read(setup_level_text(setup, "bears"), level, problem);
}

static void lay_out_state(BearsStage *stage)
{
    const BearsLevel *const level = &stage->level;
    stage->capacity = level->is_rush ? RUSH_CAPACITY : bears_level_population(level);
    const int rockets = level->is_rush ? RUSH_CROWD : bears_level_count_of(level, BEAR_ROCKET);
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
    Mask *const mask = mask_from_alpha(alpha, size, size);
    free(alpha);
    return mask;
}

bool bears_open_stage(const Setup *setup, Stage *opened, Problem *problem)
{
    BearsStage *const stage = memory_new(1, sizeof *stage);
    if (!read_level(setup, &stage->level, problem)) {
        free(stage);
        return false;
    }
    setup_heading(stage->heading, sizeof stage->heading, setup, "BUMPER BEARS");
    lay_out_state(stage);
    for (BearKind kind = 0; kind < BEAR_KIND_COUNT; kind++) {
        const int size = bears_level_size_of(&stage->level, kind);
        stage->masks[kind] = content_mask(BEAR_KINDS[kind].picture.name, size, size);
        stage->box_masks[kind] = solid_mask(size);
    }
    const size_t capacity = (size_t)stage->capacity;
    stage->has_cubs = stage->level.is_rush || bears_level_count_of(&stage->level, BEAR_CUB) > 0;
    stage->has_grumps = stage->level.is_rush || bears_level_count_of(&stage->level, BEAR_GRUMP) > 0;
    stage->grid = grid_create(capacity);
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
                      .own_seed = stage->level.seed,
                      .music = DECORS[stage->level.decor].id};
    text_copy(opened->title, sizeof opened->title, stage->level.name);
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

Mask fort_mask(const Bears *game, const BearsStage *stage, int piece)
{
    const Box box = stage->level.furniture[piece].box;
    return (Mask){box.w, box.h, (const void *)((const char *)game + stage->fort_offsets[piece])};
}

MaskRows fort_rows(Bears *game, const BearsStage *stage, int piece)
{
    const Box box = stage->level.furniture[piece].box;
    return (MaskRows){box.w, box.h, (void *)((char *)game + stage->fort_offsets[piece])};
}
