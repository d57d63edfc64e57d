#include "app/ready.h"

#include "core/array.h"
#include "draw/panel.h"
#include "sim/seat_badge.h"

static const Box CARDS[MAX_PLAYERS] = {{220, 210, 380, 320}, {680, 210, 380, 320}};
static const Box LONE_CARD = {130, 300, 380, 320}; /* it leaves the rival in view */
static const int ROW_PITCH = 38;

static bool is_everyone_ready(const Play *play)
{
    for (int seat = 0; seat < play_people(play); seat++) {
        if (!play->is_ready[seat]) {
            return false;
        }
    }
    return true;
}

bool ready_is_awaited(const Play *play)
{
    return play->run.tick == 0 && !is_everyone_ready(play) &&
           playthrough_status(&play->run).is_match;
}

bool ready_notice(Play *play, Input people, Sounds *sounds)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (!play->is_ready[seat] && controls_pressed(people.players[seat], BUTTON_ACTION)) {
            play->is_ready[seat] = true;
            sounds_add(sounds, (Sound){.name = "ui_select"});
        }
    }
    return !ready_is_awaited(play);
}

static const char *verb_or(const char *verb, const char *usual)
{
    return verb != NULL ? verb : usual;
}

static void draw_controls(Box card, const Game *game, const PlayerNames *names, DrawList *list)
{
    const char *const rows[][2] = {{verb_or(game->move_verb, "Move"), names->move},
                                   {verb_or(game->action_verb, "Action"), names->action},
                                   {verb_or(game->second_verb, "Second"), names->second}};
    for (int row = 0; row < COUNT_OF(rows) && rows[row][1][0] != '\0'; row++) {
        const Box keycap = {card.x + 140, card.y + 86 + ROW_PITCH * row, card.w - 184, 30};
        draw_text(list, (Vec2){(float)card.x + 44.0f, box_center(keycap).y},
                  (TextStyle){.size = 22.0f, .color = COLOR_CREAM}, rows[row][0]);
        panel_keycap(list, keycap, rows[row][1]);
    }
    if (names->device != NULL) {
        const TextStyle style = {.size = 20.0f, .color = COLOR_MIST, .align = ALIGN_CENTER};
        draw_textf(list, (Vec2){box_center(card).x, (float)card.y + 216.0f}, style, "or use %s",
                   names->device);
    }
}

void ready_draw(const Play *play, const Look *look, DrawList *list)
{
    const Game *const game = play->run.game;
    const int people = play_people(play);
    for (int seat = 0; seat < people; seat++) {
        const Box card = people == 1 ? LONE_CARD : CARDS[seat];
        const Vec2 title = {box_center(card).x, (float)card.y + 50.0f};
        const bool is_ready = play->is_ready[seat];
        TextStyle style = {.size = 32.0f, .color = SEAT_COLORS[seat], .align = ALIGN_CENTER};
        panel_card(list, card);
        seat_draw_badge(list, seat, (Vec2){title.x - 86.0f, title.y});
        draw_textf(list, title, style, "Player %d", seat + 1);
        draw_controls(card, game, &look->players[seat], list);
        style.size = is_ready ? 36.0f : 24.0f;
        style.color = is_ready ? COLOR_MINT : COLOR_HONEY;
        const Vec2 foot = {title.x, (float)card.y + 266.0f};
        if (is_ready) {
            draw_text(list, foot, style, "Ready!");
        } else if (look->by_touch) {
            draw_text(list, foot, style,
                      people > 1 ? "Tap your side when ready" : "Tap when ready");
        } else {
            draw_textf(list, foot, style, "Press %s when ready",
                       verb_or(game->action_verb, "Action"));
        }
    }
}
