#include "games/bubbles/draw_rival.h"

#include "draw/panel.h"
#include "games/bubbles/draw.h"
#include "games/bubbles/rival.h"

static const Box CARD = {536, 96, 208, 216};
static const Box SPEECH = {536, 332, 208, 84};
static const float PORTRAIT_SIZE = 168.0f;

static int rival_lead(const Bubbles *game)
{
    return game->wells[1].rounds_won - game->wells[0].rounds_won;
}

/* With nothing else on its mind, a rival's face shows how the match stands. */
static Mood face_of(const Bubbles *game, Mood mood)
{
    const int lead = rival_lead(game);
    if (mood == MOOD_CHEERING || mood == MOOD_WORRIED || mood == MOOD_SAD || lead == 0) {
        return mood;
    }
    return lead > 0 ? MOOD_CHEERING : MOOD_WORRIED;
}

static const char *talk_of(const Bubbles *game, const Rival *rival, Mood mood)
{
    if (mood == MOOD_CHEERING) {
        return rival->pleased_talk;
    }
    if (mood == MOOD_WORRIED || mood == MOOD_SAD) {
        return rival->worried_talk;
    }
    if (rival_lead(game) != 0) {
        return rival_lead(game) > 0 ? rival->ahead_talk : rival->behind_talk;
    }
    return game->round > 1 ? rival->level_talk : rival->calm_talk;
}

static void draw_speech(const char *words, DrawList *list)
{
    const Vec2 center = box_center(SPEECH);
    const TextStyle style = {.size = 21.0f,
                             .color = COLOR_INK,
                             .align = ALIGN_CENTER,
                             .width = (float)SPEECH.w - 24.0f,
                             .wraps = true};
    draw_box(list, SPEECH, 24.0f, COLOR_CREAM);
    draw_disc(list, (Vec2){center.x + 62.0f, (float)SPEECH.y - 4.0f}, 11.0f, COLOR_CREAM);
    draw_disc(list, (Vec2){center.x + 70.0f, (float)SPEECH.y - 25.0f}, 6.0f, COLOR_CREAM);
    draw_text(list, center, style, words);
}

void bubbles_draw_rival(const Bubbles *game, RivalKind kind, DrawList *list)
{
    const Mood mood = bubbles_mood_of(game, 1);
    const float middle = box_center(CARD).x;
    panel_pill(list, CARD);
    draw_image(list, (Image){&RIVAL_PICTURES[kind],
                             (int)face_of(game, mood),
                             {middle, (float)CARD.y + 8.0f + PORTRAIT_SIZE / 2.0f},
                             .size = {PORTRAIT_SIZE, PORTRAIT_SIZE}});
    draw_text(list, (Vec2){middle, (float)box_bottom(CARD) - 22.0f},
              (TextStyle){.size = 26.0f, .color = COLOR_HONEY, .align = ALIGN_CENTER},
              RIVALS[kind].name);
    draw_speech(talk_of(game, &RIVALS[kind], mood), list);
}
