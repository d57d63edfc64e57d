#include "app/awards.h"

#include <string.h>

#include "app/results.h"
#include "core/ease.h"
#include "draw/panel.h"

static const int SHOWN_TICKS = 3 * TICKS_PER_SECOND;
static const float SLIDE_TICKS = 12.0f;
static const int PICTURE_ROOM = 44;
static const float PRIZE_SCALE = 0.5f;

static void announce(Awards *awards, Announcement announcement)
{
    if (awards->count < MAX_ANNOUNCEMENTS) {
        awards->waiting[awards->count++] = announcement;
    }
}

static void award(Awards *awards, Exhibit exhibit, Store *store)
{
    const int before = cabinet_count_earned(store);
    if (!store_add_trophy(store, exhibit_key(exhibit))) {
        return;
    }
    store_save_trophies(store);
    announce(awards, (Announcement){.exhibit = exhibit});
    const int after = cabinet_count_earned(store);
    for (int i = 0; i < PAW_LOOK_COUNT; i++) {
        if (before < PAW_LOOKS[i].trophies && PAW_LOOKS[i].trophies <= after) {
            announce(awards, (Announcement){.paw = &PAW_LOOKS[i]});
        }
    }
}

static bool is_haul_due(Exhibit exhibit, const Store *store)
{
    return !exhibit_is_earned(exhibit, store) && exhibit_haul_is_in(exhibit, &store->progress);
}

void awards_open(Awards *awards, Store *store)
{
    *awards = (Awards){.results_seen = store->results_added};
    for (int i = 0; i < cabinet_count(); i++) {
        if (is_haul_due(cabinet_at(i), store)) {
            store_add_trophy(store, exhibit_key(cabinet_at(i)));
        }
    }
}

static void award_newly_done(Awards *awards, const Game *game, const FeatSheet *before,
                             const FeatSheet *now, Store *store)
{
    const Trophies trophies = game != NULL ? game_trophies(game) : ARCADE_TROPHIES;
    for (int i = 0; i < trophies.count; i++) {
        if (now->is_done[i] && !before->is_done[i]) {
            award(awards, (Exhibit){game, &trophies.items[i]}, store);
        }
    }
}

/* A level of the player's own could hand over any trophy. */
void awards_follow(Awards *awards, Play *play, Store *store)
{
    awards->is_in_match = playthrough_status(&play->run).is_match;
    if (!results_are_fair(play) || play->run.recording.setup.pack[0] != '\0') {
        return;
    }
    const Feats before = play->feats;
    feats_follow(&play->feats, &play->run, ARCADE_TROPHIES);
    award_newly_done(awards, play->run.game, &before.own, &play->feats.own, store);
    award_newly_done(awards, NULL, &before.shared, &play->feats.shared, store);
}

static void award_hauls(Awards *awards, Store *store)
{
    for (int i = 0; i < cabinet_count(); i++) {
        if (is_haul_due(cabinet_at(i), store)) {
            award(awards, cabinet_at(i), store);
        }
    }
}

void awards_tick(Awards *awards, Store *store, const DrawList *last_frame, Sounds *sounds)
{
    if (awards->results_seen != store->results_added) {
        awards->results_seen = store->results_added;
        award_hauls(awards, store);
    }
    if (awards->count == 0 || last_frame->has_introduction) {
        return;
    }
    if (awards->ticks == 0 && !store_is_settled(store)) {
        return; /* a kill could still take it away */
    }
    if (awards->ticks == 0) {
        sounds_add(sounds, (Sound){.name = "extra_life"});
    }
    if (++awards->ticks == SHOWN_TICKS) {
        awards->ticks = 0;
        awards->count--;
        memmove(awards->waiting, awards->waiting + 1,
                (size_t)awards->count * sizeof *awards->waiting);
    }
}

void awards_draw(const Awards *awards, DrawList *list)
{
    if (awards->ticks == 0 || list->has_introduction) {
        return;
    }
    const Announcement shown = awards->waiting[0];
    const int from_either_end = min_int(awards->ticks, SHOWN_TICKS - awards->ticks);
    Box pill = awards->is_in_match ? PANEL_MIDDLE : PANEL_LEFT;
    pill.y = round_to_int(lerp((float)(-pill.h - pill.y), (float)pill.y,
                               ease_out((float)from_either_end / SLIDE_TICKS)));
    const Vec2 picture_center = {(float)pill.x + 32.0f, box_center(pill).y};
    const Box words = {pill.x + PICTURE_ROOM, pill.y, pill.w - PICTURE_ROOM, pill.h};
    draw_box(list, box_grown(pill, 3), 21.0f, COLOR_HONEY);
    draw_box(list, pill, 18.0f, COLOR_DUSK);
    if (shown.paw != NULL) {
        draw_image(list, (Image){shown.paw->picture, .center = picture_center});
        panel_heading(list, words, "NEW ON THE TROPHY SHELF", shown.paw->name);
    } else {
        exhibit_draw(shown.exhibit, true, picture_center, PRIZE_SCALE, list);
        panel_heading(list, words, "TROPHY EARNED", shown.exhibit.trophy->name);
    }
}
