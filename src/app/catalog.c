#include "app/catalog.h"

#include "core/array.h"
#include "games/bears/bears.h"
#include "games/bread/bread.h"
#include "games/bubbles/bubbles.h"
#include "games/invaders/invaders.h"
#include "lessons/lessons.h"

const Game *const GAMES[] = {
    &BEARS_GAME,
    &BUBBLES_GAME,
    &INVADERS_GAME,
    &BREAD_GAME,
};
const int GAME_COUNT = COUNT_OF(GAMES);

const Game *const LESSONS[] = {
    &LECTURE_1, &LECTURE_2, &LECTURE_3, &LECTURE_4, &LECTURE_5,
};
const int LESSON_COUNT = COUNT_OF(LESSONS);

static const Game *game_or_lesson(int index)
{
    return index < GAME_COUNT ? GAMES[index] : LESSONS[index - GAME_COUNT];
}

bool catalog_check(Problem *problem)
{
    for (int i = 0; i < GAME_COUNT + LESSON_COUNT; i++) {
        if (!game_check(game_or_lesson(i), problem)) {
            return false;
        }
    }
    return true;
}

const Game *catalog_find(const char *id)
{
    for (int i = 0; i < GAME_COUNT + LESSON_COUNT; i++) {
        const Game *const game = game_or_lesson(i);
        const Mode *const mode = game_find_mode(game, id);
        if (text_matches(game->id, id) || (mode != NULL && mode->card != NULL)) {
            return game;
        }
    }
    return NULL;
}

int catalog_lecture_of(const Game *game)
{
    for (int i = 0; i < LESSON_COUNT; i++) {
        if (LESSONS[i] == game) {
            return i + 1;
        }
    }
    return 0;
}
