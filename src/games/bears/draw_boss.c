#include "games/bears/draw_boss.h"

#include <stdio.h>

#include "core/angle.h"
#include "draw/panel.h"
#include "games/bears/goals.h"
#include "sim/fight_draw.h"

const Picture BEARS_WEAK_SPOT_PICTURE = {"bosses/spot", 2, 1, 61, 61};

enum {
    ADVICE_TICKS = 4 * TICKS_PER_SECOND,
    GUST_ARROWS = 12,
    SHIELD_PLATES = 14,
    HEALTH_BAR_WIDTH = 132,
    STAR_SPACING = 26,
};

static const float SHIELD_THICKNESS = 22.0f;

static const struct {
    const char *cry;
    Color color;
} WARNINGS[TRICK_COUNT] = {
    [TRICK_THROW] = {"Catch!", COLOR_MINT},
    [TRICK_BLOW] = {"Stand back!", COLOR_SKY},
    [TRICK_GULP] = {"Mmm, honey!", COLOR_ROSE},
};

/* The boss as it is between two ticks. */
static Boss blended(const Bears *game, float blend)
{
    Boss boss = game->boss;
    boss.center = vec2_lerp(boss.previous, boss.center, blend);
    return boss;
}

static Vec2 out_from(const Boss *boss, float degrees, float distance)
{
    return vec2_add(boss->center, vec2_scale(angle_direction(degrees), distance));
}

static BossFace face_of(const Boss *boss)
{
    if (boss_is_beaten(boss)) {
        return BOSS_FACE_BEATEN;
    }
    if (boss->dazed_ticks > 0) {
        return BOSS_FACE_HURT;
    }
    return boss_is_warning(boss) || boss_is_playing_trick(boss) ? BOSS_FACE_WARNING
                                                                : BOSS_FACE_IDLE;
}

/* The ring closes as the warning runs out. Arrows show whether things will go out or come in. */
static void draw_trick_range(const Boss *boss, DrawList *list)
{
    const Trick trick = boss_phase(boss)->trick;
    const Color color = WARNINGS[trick].color;
    const Circle range = boss_trick_range(boss);
    const float age_ticks = (float)boss_trick_age_ticks(boss);
    const float ready = min_float(1.0f + age_ticks / BOSS_WARNING_TICKS, 1.0f);
    const float outwards = trick == TRICK_BLOW ? 1.0f : -1.0f;
    const float middle = 0.7f * range.radius + outwards * 2.0f * max_float(age_ticks, 0.0f);
    draw_disc(list, range.center, range.radius,
              color_faded(color, age_ticks < 0.0f ? 0.14f : 0.3f));
    draw_arc(list, range.center, range.radius, 6.0f, ready, color);
    for (int arrow = 0; arrow < GUST_ARROWS; arrow++) {
        const float degrees = 360.0f * (float)arrow / GUST_ARROWS;
        draw_arrow(list, out_from(boss, degrees, middle - 18.0f * outwards),
                   out_from(boss, degrees, middle + 18.0f * outwards), 5.0f,
                   color_faded(color, ready));
    }
}

void bears_draw_boss(const Bears *game, float blend, DrawList *list)
{
    const Boss boss = blended(game, blend);
    const Picture *const picture = &boss_kind(&boss)->picture;
    const BossFace face = face_of(&boss);
    if (face == BOSS_FACE_WARNING && boss_phase(&boss)->trick != TRICK_THROW) {
        draw_trick_range(&boss, list);
    }
    const float tick = (float)game->tick + blend;
    const float breath = 0.02f * angle_sine((face == BOSS_FACE_WARNING ? 20.0f : 4.0f) * tick);
    const float reel =
        12.0f * (float)boss.dazed_ticks / BOSS_DAZED_TICKS * angle_sine(14.0f * tick);
    const Vec2 size = {(float)picture->width * (1.0f + breath),
                       (float)picture->height * (1.0f - breath)};
    draw_disc(list, boss.center, boss_body(&boss).radius, color_faded(COLOR_MIDNIGHT, 0.45f));
    draw_image(list, (Image){picture, (int)face, boss.center, size, .degrees = reel});
}

static void draw_shield_stroke(const Boss *boss, float thickness, Color color, DrawList *list)
{
    const float width = boss_phase(boss)->shield_degrees;
    const float first = boss_shield_degrees(boss) - width / 2.0f;
    const float radius = BOSS_RADIUS + BOSS_SPOT_RADIUS;
    for (int plate = 0; plate < SHIELD_PLATES; plate++) {
        const float from = first + width * (float)plate / SHIELD_PLATES;
        draw_line(list, out_from(boss, from, radius),
                  out_from(boss, from + width / SHIELD_PLATES, radius), thickness, color);
    }
}

static void draw_weak_spot(const Boss *boss, int tick, DrawList *list)
{
    const Circle spot = boss_weak_spot(boss);
    const bool is_open = boss_is_open(boss);
    if (is_open) {
        const float across = 130.0f + 20.0f * angle_sine(8.0f * (float)tick);
        draw_image(list, (Image){&PICTURE_GLOW, .center = spot.center, .size = {across, across},
                                 .tint = COLOR_HONEY});
    }
    draw_image(list, (Image){&BEARS_WEAK_SPOT_PICTURE, !is_open, .center = spot.center});
    if (boss_phase(boss)->shut_ticks > 0) {
        draw_ring(list, spot.center, spot.radius + 10.0f, 10.0f, COLOR_INK);
        draw_arc(list, spot.center, spot.radius + 8.0f, 6.0f, boss_lid_share_left(boss),
                 boss_lid_is_shut(boss) ? COLOR_MIST : COLOR_MINT);
    }
}

void bears_draw_boss_marks(const Bears *game, float blend, DrawList *list)
{
    const Boss boss = blended(game, blend);
    if (boss_is_beaten(&boss)) {
        return;
    }
    draw_weak_spot(&boss, game->tick, list);
    if (boss_phase(&boss)->shield_degrees > 0.0f) {
        draw_shield_stroke(&boss, SHIELD_THICKNESS, COLOR_INK, list);
        draw_shield_stroke(&boss, SHIELD_THICKNESS - 5.0f, COLOR_SKY, list);
        draw_shield_stroke(&boss, 4.0f, COLOR_WHITE, list);
    }
    if (boss_is_warning(&boss)) {
        const Trick trick = boss_phase(&boss)->trick;
        const TextStyle style = {.size = 30.0f,
                                 .color = WARNINGS[trick].color,
                                 .outline = COLOR_INK,
                                 .align = ALIGN_CENTER};
        draw_text(list, out_from(&boss, -90.0f, BOSS_RADIUS + 48.0f), style, WARNINGS[trick].cry);
    }
}

void bears_draw_boss_panel(const Bears *game, const BearsLevel *level, DrawList *list)
{
    const Boss *const boss = &game->boss;
    const Box pill = PANEL_MIDDLE;
    const int stars_x = box_right(pill) - MAX_STARS * STAR_SPACING;
    const int bar_x = stars_x - STAR_SPACING + 6 - HEALTH_BAR_WIDTH;
    const int stars =
        game->outcome == OUTCOME_LOST ? 0 : boss_stars_for(&level->boss, bears_pots_left(game));
    const Health health = boss_kind(boss)->health;
    char phase[TITLE_SIZE];
    snprintf(phase, sizeof phase, "PHASE %d OF %d", fight_shown_phase(&boss->fight, health) + 1,
             health.phase_count);
    panel_heading(list, (Box){pill.x, pill.y, bar_x - pill.x + 12, 0}, phase,
                  boss_kind(boss)->name);
    const TextStyle label = {.size = 14.0f, .color = COLOR_MIST, .align = ALIGN_RIGHT};
    const float label_y = (float)pill.y + 15.0f;
    draw_text(list, (Vec2){(float)(bar_x + HEALTH_BAR_WIDTH - 2), label_y}, label, "HITS TO GO");
    draw_text(list, (Vec2){(float)box_right(pill) - 14.0f, label_y}, label, "AT STAKE");
    fight_draw_bar(list, (Box){bar_x, pill.y + 27, HEALTH_BAR_WIDTH, 20}, &boss->fight, health);
    for (int star = 0; star < MAX_STARS; star++) {
        const Vec2 center = {(float)(stars_x + STAR_SPACING * star), (float)pill.y + 37.0f};
        draw_image(list, (Image){&PICTURE_STAR, star < stars, center, .size = {28, 28}});
    }
}

const char *bears_boss_advice(const Boss *boss)
{
    const bool is_first_hit = boss->fight.phase == 0 && boss->dazed_ticks > 0;
    if (is_first_hit) {
        return "A hit wins the pot back, and moves the target.";
    }
    const bool is_new = boss->fight.phase > 0 && boss->phase_ticks < ADVICE_TICKS;
    return is_new && !boss_is_beaten(boss) ? boss_phase(boss)->advice : "";
}
