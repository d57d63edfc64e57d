#include "games/bears/draw_paws.h"

#include "core/angle.h"
#include "games/bears/draw_hand.h"
#include "games/bears/goals.h"
#include "sim/seat_badge.h"

enum {
    REACH_DASHES = 16
};

static const Vec2 BADGE_OFFSET = {26.0f, 24.0f};
static const float FEED_DIAL_RADIUS = 36.0f;

/* Broken while letting go would light nothing, and whole once it would light a bear. */
static void draw_light_reach(const Paw *paw, Circle reach, Color color, DrawList *list)
{
    if (paw->pot.is_down && paw->pot.marked_bear != NO_BEAR) {
        draw_ring(list, reach.center, reach.radius + 2.0f, 9.0f, COLOR_INK);
        draw_ring(list, reach.center, reach.radius, 5.0f, color);
        return;
    }
    const float pitch = 360.0f / REACH_DASHES;
    for (int dash = 0; dash < REACH_DASHES; dash++) {
        const float degrees = pitch * (float)dash;
        const Vec2 from =
            vec2_add(reach.center, vec2_scale(angle_direction(degrees), reach.radius));
        const Vec2 to = vec2_add(reach.center,
                                 vec2_scale(angle_direction(degrees + pitch / 2.0f), reach.radius));
        draw_line(list, from, to, paw->pot.is_down ? 4.0f : 2.0f, color);
    }
}

/* It fills as the chain grows, where the player is already looking. */
static void draw_feed_dial(const Bears *game, const BearsLevel *level, Vec2 center, DrawList *list)
{
    const bool is_open = !bears_is_too_soon_to_feed(game, level);
    const Color color = is_open ? COLOR_MINT : COLOR_MIST;
    const float share = min_float((float)game->chain / (float)level->feed_after, 1.0f);
    const TextStyle style = {.size = 22.0f, .color = color, .width = 72.0f, .align = ALIGN_CENTER};
    const Vec2 above = {center.x, center.y - FEED_DIAL_RADIUS - 17.0f};
    draw_ring(list, center, FEED_DIAL_RADIUS + 1.5f, 9.0f, color_faded(COLOR_INK, 0.7f));
    draw_arc(list, center, FEED_DIAL_RADIUS, 6.0f, share, color);
    draw_box(list, box_around(above, 80, 26), 13.0f, COLOR_MIDNIGHT);
    if (is_open) {
        draw_text(list, above, style, "Feed!");
    } else {
        draw_textf(list, above, style, "%d / %d", game->chain, level->feed_after);
    }
}

static void draw_paw(const Bears *game, const BearsLevel *level, int seat, const Look *look,
                     DrawList *list)
{
    const Paw *const paw = &game->paws[seat];
    const Vec2 center = vec2_lerp(paw->cursor.previous, paw->cursor.position, look->blend);
    const bool has_company = game->paw_count > 1;
    const bool has_a_pot = paw->pots_left > 0 && !game->finishing;
    if (level->feed_after > 0 && bears_chain_is_running(game) && has_a_pot && !paw->pot.is_down) {
        draw_feed_dial(game, level, center, list);
    } else if (level->light_reach > 0 && (has_a_pot || paw->pot.is_down)) {
        const float radius = (float)level->light_reach * bears_view(game, level, look->blend).scale;
        const Box whole_clip = list->view.clip;
        list->view.clip = CAMERA_WINDOW; /* to keep it off the panel */
        draw_light_reach(paw, (Circle){center, radius},
                         has_company ? SEAT_COLORS[seat] : COLOR_WHITE, list);
        list->view.clip = whole_clip;
    }
    /* A pot stands in for the paw, unless the paw has a job to do or the pot is too far to see. */
    if (!paw->pot.is_down || level->light_reach > 0 || level->has_camera || has_company) {
        cursor_draw(&paw->cursor, look, list);
    }
    if (level->hand[0] != '\0') {
        bears_draw_chosen_pot(paw, center, list);
    }
    if (has_company) {
        seat_draw_badge(list, seat, vec2_add(center, BADGE_OFFSET));
    }
}

void bears_draw_paws(const Bears *game, const BearsLevel *level, const Look *look, DrawList *list)
{
    for (int seat = 0; seat < game->paw_count; seat++) {
        draw_paw(game, level, seat, look, list);
    }
}
