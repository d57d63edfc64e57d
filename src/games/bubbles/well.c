#include "games/bubbles/well.h"

#include <limits.h>
#include <string.h>

#include "games/bubbles/cues.h"
#include "games/bubbles/deal.h"
#include "games/bubbles/scoring.h"

static const int LONG_AGO_TICKS = 1000;
static const Vec2 BANK_CAPTION_OFFSET = {0.0f, -90.0f}; /* from the launcher */
static const HexCell CLEAR_CAPTION_CELL = {5, 3};

bool well_is_ready(const Well *well)
{
    return well->flying == NO_BUBBLE && well->since[SINCE_LANDED] >= RELOAD_TICKS;
}

bool well_is_clear(const Well *well)
{
    return board_is_clear(&well->board);
}

bool well_has_overflowed(const Well *well)
{
    return board_rows_to_spare(&well->board) < 0;
}

bool well_has_lost(const Well *well)
{
    const bool has_run_out = deal_bubbles_left(well) == 0 && well->flying == NO_BUBBLE;
    return well_has_overflowed(well) || (has_run_out && !well_is_clear(well));
}

Shot well_aimed_shot(const Well *well)
{
    return shot_trace(&well->board, shot_launcher(&well->board), well->aim_degrees);
}

int well_hurry_ticks_left(const Well *well, const BubblesLevel *level)
{
    return level->hurry_seconds > 0 ? level->hurry_seconds * TICKS_PER_SECOND - well->waiting_ticks
                                    : INT_MAX;
}

/* A refill counts as one. */
static int pushes_so_far(const Well *well)
{
    return well->rows_added + well->board.drops;
}

static void add_rows(Well *well, const BubblesLevel *level, int count)
{
    for (int row = 0; row < count; row++) {
        deal_row(well, bubbles_colors_after(level, pushes_so_far(well)));
    }
}

void well_start(Well *well, const BubblesLevel *level, int left, uint32_t seed)
{
    *well = (Well){.board = bubbles_level_board(level),
                   .rng = rng_from_seed(seed),
                   .shot_limit = level->shot_limit,
                   .score = well->score,
                   .rounds_won = well->rounds_won};
    well->board.left = left;
    well->shots_to_drop = bubbles_drop_shots_after(level, pushes_so_far(well));
    for (int i = 0; i < SINCE_COUNT; i++) {
        well->since[i] = LONG_AGO_TICKS;
    }
    add_rows(well, level, level->random_rows);
    deal_refresh(well, level);
}

void well_age(Well *well, Events *events)
{
    well->previous_aim_degrees = well->aim_degrees;
    for (int i = 0; i < SINCE_COUNT; i++) {
        well->since[i] = min_int(well->since[i] + 1, LONG_AGO_TICKS);
    }
    for (int i = 0; i < BOARD_CELLS; i++) {
        Leaver *const leaver = &well->leavers[i];
        if (leaver->color == NO_BUBBLE) {
            continue;
        }
        leaver->age_ticks++;
        if (leaver->age_ticks == 0 && !leaver->falls) {
            events_add(events, bubbles_pop_event(leaver->color, leaver->position, leaver->place));
        }
        if (leaver->age_ticks >= (leaver->falls ? FALL_TICKS : POP_TICKS)) {
            *leaver = (Leaver){0};
        }
    }
}

static void aim(Well *well, Controls controls)
{
    const bool steering = !controls.pointing && controls.move.x != 0;
    well->turning_ticks = steering ? min_int(well->turning_ticks + 1, TURN_SPEED_UP_TICKS) : 0;
    const float speed = lerp(FIRST_TURN_DEGREES, TOP_TURN_DEGREES,
                             (float)well->turning_ticks / TURN_SPEED_UP_TICKS);
    const float steered = well->aim_degrees + speed * (float)controls.move.x / MOVE_FULL;
    well->aim_degrees = controls.pointing
                            ? shot_aim_at(&well->board, controls.pointer)
                            : clamp_float(steered, -WIDEST_AIM_DEGREES, WIDEST_AIM_DEGREES);
    if (well->aim_degrees != well->previous_aim_degrees) {
        well->since[SINCE_TURNED] = 0;
    }
}

static void swap(Well *well, Events *events)
{
    const BubbleColor loaded = well->loaded;
    well->loaded = well->next;
    well->next = loaded;
    well->since[SINCE_SWAPPED] = 0;
    events_add_at(events, &BUBBLES_SWAP, shot_launcher(&well->board));
}

static void fire(Well *well, const BubblesLevel *level, Events *events)
{
    well->shot = well_aimed_shot(well);
    well->flying = well->loaded;
    well->loaded = well->next;
    well->shots++;
    well->next = deal_bubbles_left(well) > 1 ? deal_next(well, level) : NO_BUBBLE;
    well->trigger_ticks = 0;
    well->waiting_ticks = 0;
    well->since[SINCE_FIRED] = 0;
    events_add_at(events, &BUBBLES_SHOOT, shot_launcher(&well->board));
}

static void wait_to_fire(Well *well, const BubblesLevel *level, Events *events)
{
    well->waiting_ticks += level->hurry_seconds > 0 ? 1 : 0;
    const int ticks_left = well_hurry_ticks_left(well, level);
    if (well->trigger_ticks > 0 || ticks_left == 0) {
        fire(well, level, events);
    } else if (ticks_left <= HURRY_WARNING_TICKS && ticks_left % TICKS_PER_SECOND == 0) {
        events_add_at(events, &BUBBLES_HURRY, shot_launcher(&well->board));
    }
}

/* Pops ripple outwards from the shot, and then the loose bubbles let go together. */
static void see_off(Well *well, const Board *before, const Harvest *harvest)
{
    const int popped = harvest->popped.count;
    for (int i = 0; i < popped + harvest->fallen.count; i++) {
        const bool falls = i >= popped;
        const HexCell cell = falls ? harvest->fallen.cells[i - popped] : harvest->popped.cells[i];
        well->leavers[well->cleared++ % BOARD_CELLS] =
            (Leaver){.color = board_color(before, cell),
                     .position = board_center(before, cell),
                     .falls = falls,
                     .place = i + 1,
                     .age_ticks = -1 - POP_EVERY_TICKS * (falls ? SMALLEST_MATCH : i)};
    }
}

/* It falls without scoring or counting as cleared, so it borrows the place of an old leaver. */
static void discard(Well *well, BubbleColor color, Vec2 position, int place)
{
    well->leavers[(well->cleared + BOARD_CELLS / 2 + place) % BOARD_CELLS] =
        (Leaver){.color = color, .position = position, .falls = true, .place = place};
}

/* Pegs come down with the board, and fall off at the line, before they can block the launcher. */
static void shed_low_pegs(Well *well)
{
    const Cluster pegs = board_pegs(&well->board);
    for (int i = 0; i < pegs.count; i++) {
        if (pegs.cells[i].row + well->board.drops >= BOARD_SAFE_ROWS) {
            discard(well, BUBBLE_PEG, board_center(&well->board, pegs.cells[i]), i + 1);
            board_set(&well->board, pegs.cells[i], NO_BUBBLE);
        }
    }
}

/* One event for each bubble that has turned into another. */
static void report_changes(const Board *before, const Board *after, const EventKind *kind,
                           Events *events)
{
    for (int i = 0; i < BOARD_CELLS; i++) {
        const BubbleColor was = before->colors[i];
        const BubbleColor now = after->colors[i];
        if (was != now && was != NO_BUBBLE && now != NO_BUBBLE) {
            events_add(events, (Event){kind, board_center(after, board_cell_at(i)),
                                       .tint = kind == &BUBBLES_SPLASH ? bubbles_tint(now) : 0});
        }
    }
}

static void award(Well *well, Event event, Events *events)
{
    well->score = score_plus(well->score, event.points);
    events_add(events, event);
}

static void land(Well *well, const BubblesLevel *level, Events *events)
{
    const Shot *const shot = &well->shot;
    Board before = well->board;
    if (board_can_hold(&before, shot->cell)) {
        board_place(&before, shot->cell, well->flying);
    } else {
        discard(well, well->flying, shot->points[shot->point_count - 1], 0);
    }
    report_changes(&well->board, &before, &BUBBLES_SPLASH, events);
    const Harvest harvest = board_land(&well->board, shot->cell, well->flying);
    well->flying = NO_BUBBLE;
    well->since[SINCE_LANDED] = 0;
    events_add(events, (Event){&BUBBLES_STICK, shot->stop.point, .normal = shot->stop.normal});
    report_changes(&before, &well->board, &BUBBLES_CRACK, events);
    see_off(well, &before, &harvest);
    if (harvest.popped.count > 0) {
        award(well,
              (Event){&BUBBLES_MATCH, board_center(&before, shot->cell),
                      .points = scoring_pop_points(well, level, harvest.popped.count),
                      .count = harvest.popped.count},
              events);
    }
    if (harvest.popped.count > 0 && scoring_is_bank_shot(well, level)) {
        events_add_at(events, &BUBBLES_BANK,
                      vec2_add(shot_launcher(&well->board), BANK_CAPTION_OFFSET));
    }
    if (harvest.fallen.count > 0) {
        const Vec2 lowest = board_center(&before, harvest.fallen.cells[harvest.fallen.count - 1]);
        award(well,
              (Event){&BUBBLES_FALL, vec2_add(lowest, (Vec2){0.0f, CEILING_STEP}),
                      .points = scoring_fall_points(well, level, harvest.fallen.count),
                      .count = harvest.fallen.count},
              events);
        well->outgoing += harvest.fallen.count;
        well->since[SINCE_CHEERED] = 0;
    }
}

static void count_down_to_drop(Well *well, const BubblesLevel *level, Events *events)
{
    const Vec2 top = {shot_launcher(&well->board).x, board_grid(&well->board).origin.y};
    well->shots_to_drop--;
    if (well->shots_to_drop > 0) {
        if (well->shots_to_drop <= WARNING_SHOTS) {
            events_add_at(events, &BUBBLES_WARNING, top);
        }
        return;
    }
    if (level->push == PUSH_CEILING) {
        well->board.drops++;
    } else {
        add_rows(well, level, 1);
        well->rows_added++;
    }
    well->shots_to_drop = bubbles_drop_shots_after(level, pushes_so_far(well));
    well->since[SINCE_DROPPED] = 0;
    events_add_at(events, &BUBBLES_DROP, top);
}

/* The opponent's bubbles float straight up. They never pop anything, nor cross the line. */
static void take_incoming(Well *well, Events *events)
{
    const int count = min_int(well->incoming, MOST_SENT_AT_ONCE);
    for (int i = 0; i < count; i++) {
        const float across =
            rng_float(&well->rng, BUBBLE_RADIUS + 1.0f, WELL_WIDTH - BUBBLE_RADIUS - 1.0f);
        const Shot rise =
            shot_trace(&well->board, (Vec2){(float)well->board.left + across, LAUNCHER_Y}, 0.0f);
        if (rise.cell.row + well->board.drops < BOARD_SAFE_ROWS &&
            board_can_hold(&well->board, rise.cell)) {
            board_set(&well->board, rise.cell, deal_from_board(well));
            well->just_sent[hex_index(board_grid(&well->board), rise.cell)] = true;
        }
    }
    well->incoming -= count;
    if (count > 0) {
        events_add_at(events, &BUBBLES_SENT, shot_launcher(&well->board));
    }
}

/* The board changes only here and on landing, so it is still while a shot is in the air. */
static void end_turn(Well *well, const BubblesLevel *level, Events *events)
{
    memset(well->just_sent, 0, sizeof well->just_sent);
    if (well_is_clear(well) && level->refill_rows > 0) {
        award(well,
              (Event){&BUBBLES_CLEAR, board_center(&well->board, CLEAR_CAPTION_CELL),
                      .points = scoring_clear_points(well, level)},
              events);
        add_rows(well, level, level->refill_rows);
        well->rows_added++;
        well->since[SINCE_DROPPED] = 0;
    } else if (well_is_clear(well) || well_has_lost(well)) {
        return;
    } else {
        count_down_to_drop(well, level, events);
    }
    shed_low_pegs(well);
    if (!well_has_overflowed(well)) {
        take_incoming(well, events);
    }
    deal_refresh(well, level);
}

static void fly(Well *well, const BubblesLevel *level, Events *events)
{
    const Shot *const shot = &well->shot;
    const float distance = BUBBLE_SPEED * (float)well->since[SINCE_FIRED];
    const int bounces = shot_place(shot, distance).bounces;
    for (int i = shot_place(shot, distance - BUBBLE_SPEED).bounces + 1; i <= bounces; i++) {
        const Bounce bounce = shot->bounces[i];
        events_add(events, (Event){bounce.is_off_peg ? &BUBBLES_PING : &BUBBLES_BOUNCE,
                                   bounce.point, .normal = bounce.normal});
    }
    if (distance >= shot->length) {
        land(well, level, events);
        end_turn(well, level, events);
    }
}

bool well_drop_can_come(const Well *well)
{
    /* A shot is spent when it is fired, but counts towards the drop only when it lands. */
    const int in_the_air = well->flying != NO_BUBBLE;
    return well->shots_to_drop - in_the_air < deal_bubbles_left(well);
}

void well_step(Well *well, const BubblesLevel *level, Controls controls, Events *events)
{
    well_age(well, events);
    aim(well, controls);
    if (controls_pressed(controls, BUTTON_SECOND) && well->next != NO_BUBBLE) {
        swap(well, events);
    }
    well->trigger_ticks = controls_pressed(controls, BUTTON_ACTION)
                              ? EARLY_PRESS_TICKS
                              : max_int(well->trigger_ticks - 1, 0);
    if (well->flying != NO_BUBBLE) {
        fly(well, level, events);
    } else if (well_is_ready(well)) {
        wait_to_fire(well, level, events);
    }
}
