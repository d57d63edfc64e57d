#include "app/cabinet.h"

#include <stdio.h>
#include <string.h>

#include "app/catalog.h"
#include "app/results.h"
#include "core/array.h"

static const Picture PRIZES = {"ui/prizes", 3, 1, 96, 120};
static const Picture EMBLEMS = {"ui/emblems", 3, 1, 48, 48};
static const Picture PANDA_PAW = {"ui/paw_panda", 2, 1, 48, 48};
static const Picture TIGER_PAW = {"ui/paw_tiger", 2, 1, 48, 48};
static const Picture STARRY_PAW = {"ui/paw_starry", 2, 1, 48, 48};
static const Picture GOLDEN_PAW = {"ui/paw_golden", 2, 1, 48, 48};

static const float EMBLEM_SIZE = 44.0f;
static const float EMBLEM_RISE = 16.0f; /* above the middle of the prize */
static const float EMBLEM_GROUND_RADIUS = 26.0f;
static const Color PRIZE_SHADOW = 0x45406effU;
static const Color EMBLEM_SHADOW = 0x14122affU;

static const Trophy TROPHIES[] = {
    {"grand-tour", "Grand Tour", "Set a score or earn a star in four different games.",
     PRIZE_ROSETTE, &EMBLEMS, 0, .haul = {.games = 4}},
    {"paw-in-paw", "Paw in Paw", "Win a level with a friend: choose two players on the same side.",
     PRIZE_ROSETTE, &EMBLEMS, 1, .feat = {.is_won = true, .players = 2}},
    {"regular", "Regular", "Win seven Dailies. Each day of the week has its own twist.",
     PRIZE_SILVER, &EMBLEMS, 2, .haul = {.dailies = 7}},
    {"milky-way", "Milky Way", "Earn 250 stars. Every game with a map adds to them.", PRIZE_GOLD,
     &PICTURE_STAR, 1, .haul = {.stars = 250}},
};
const Trophies ARCADE_TROPHIES = {TROPHIES, COUNT_OF(TROPHIES)};

const PawLook PAW_LOOKS[] = {
    {"plain", "Teddy paw", &PICTURE_PAW, 0},   {"panda", "Panda paw", &PANDA_PAW, 3},
    {"tiger", "Tiger paw", &TIGER_PAW, 9},     {"starry", "Starry paw", &STARRY_PAW, 18},
    {"golden", "Golden paw", &GOLDEN_PAW, 28},
};
const int PAW_LOOK_COUNT = COUNT_OF(PAW_LOOKS);

int cabinet_count(void)
{
    int count = ARCADE_TROPHIES.count;
    for (int i = 0; i < GAME_COUNT; i++) {
        count += game_trophies(GAMES[i]).count;
    }
    return count;
}

Exhibit cabinet_at(int index)
{
    for (int i = 0; i < GAME_COUNT; i++) {
        const Trophies trophies = game_trophies(GAMES[i]);
        if (index < trophies.count) {
            return (Exhibit){GAMES[i], &trophies.items[index]};
        }
        index -= trophies.count;
    }
    return (Exhibit){NULL, &ARCADE_TROPHIES.items[index]};
}

int cabinet_count_earned(const Store *store)
{
    int earned = 0;
    for (int i = 0; i < cabinet_count(); i++) {
        earned += exhibit_is_earned(cabinet_at(i), store);
    }
    return earned;
}

const PawLook *cabinet_paw(const Store *store)
{
    for (int i = 1; i < PAW_LOOK_COUNT; i++) {
        if (text_matches(PAW_LOOKS[i].id, store->settings.paw) &&
            cabinet_count_earned(store) >= PAW_LOOKS[i].trophies) {
            return &PAW_LOOKS[i];
        }
    }
    return &PAW_LOOKS[0];
}

TrophyKey exhibit_key(Exhibit exhibit)
{
    TrophyKey key;
    snprintf(key.text, sizeof key.text, "%s.%s", exhibit.game != NULL ? exhibit.game->id : "arcade",
             exhibit.trophy->id);
    return key;
}

bool exhibit_is_earned(Exhibit exhibit, const Store *store)
{
    return trophy_set_has(&store->trophies, exhibit_key(exhibit));
}

static void add_records(Haul *haul, const Progress *progress, const Game *game, int wanted_level)
{
    bool has_record = false;
    Date last_day = {0}; /* an old table may hold a day twice */
    for (size_t i = 0; i < progress->count; i++) {
        const Record *const record = &progress->records[i];
        if (record->pack[0] != '\0' || strcmp(record->game, game->id) != 0) {
            continue;
        }
        has_record = true;
        haul->level = max_int(haul->level, record->level == wanted_level ? wanted_level : 0);
        if (strcmp(record->mode, DAILY_MODE_ID) == 0) {
            haul->dailies += date_number(record->date) != date_number(last_day);
            last_day = record->date;
        }
    }
    haul->games += has_record;
    for (int mode = 0; mode < game->mode_count; mode++) {
        haul->stars += results_total_stars(progress, game, &game->modes[mode]);
    }
}

Haul exhibit_haul_so_far(Exhibit exhibit, const Progress *progress)
{
    Haul haul = {0};
    for (int i = 0; i < GAME_COUNT; i++) {
        if (exhibit.game == NULL || exhibit.game == GAMES[i]) {
            add_records(&haul, progress, GAMES[i], exhibit.trophy->haul.level);
        }
    }
    return haul;
}

bool exhibit_haul_is_in(Exhibit exhibit, const Progress *progress)
{
    if (!trophy_is_for_haul(exhibit.trophy)) {
        return false;
    }
    const Haul wanted = exhibit.trophy->haul;
    const Haul held = exhibit_haul_so_far(exhibit, progress);
    return held.stars >= wanted.stars && held.level == wanted.level &&
           held.dailies >= wanted.dailies && held.games >= wanted.games;
}

void exhibit_draw(Exhibit exhibit, bool is_earned, Vec2 center, float scale, DrawList *list)
{
    const Trophy *const trophy = exhibit.trophy;
    const Vec2 prize = {(float)PRIZES.width, (float)PRIZES.height};
    const Vec2 emblem = {(float)trophy->emblem->width, (float)trophy->emblem->height};
    const float fit = scale * EMBLEM_SIZE / max_float(emblem.x, emblem.y);
    const Vec2 emblem_center = {center.x, center.y - scale * EMBLEM_RISE};
    draw_image(list, (Image){&PRIZES, (int)trophy->prize, center, vec2_scale(prize, scale),
                             .tint = is_earned ? 0 : PRIZE_SHADOW});
    if (!is_earned) {
        draw_disc(list, emblem_center, scale * EMBLEM_GROUND_RADIUS, COLOR_DUSK);
    }
    draw_image(list, (Image){trophy->emblem, trophy->frame, emblem_center, vec2_scale(emblem, fit),
                             .tint = is_earned ? 0 : EMBLEM_SHADOW});
}
