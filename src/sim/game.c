#include "sim/game.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "core/array.h"

bool game_check(const Game *game, Problem *problem)
{
    const struct {
        const char *name;
        bool is_given;
    } needs[] = {
        {"id", game->id != NULL},       {"title", game->title != NULL},
        {"modes", game->modes != NULL}, {"mode_count", game->mode_count > 0},
        {"open", game->open != NULL},   {"start", game->start != NULL},
        {"step", game->step != NULL},   {"status", game->status != NULL},
        {"hash", game->hash != NULL},   {"draw", game->draw != NULL},
        {"xray", game->xray != NULL},
    };
    for (int i = 0; i < COUNT_OF(needs); i++) {
        if (!needs[i].is_given) {
            return problem_set(problem, 0, "the game '%s' has no .%s, which every Game needs",
                               game->id != NULL ? game->id : "", needs[i].name);
        }
    }
    if (game_trophies(game).count > MAX_TROPHIES_PER_GAME) {
        return problem_set(problem, 0, "the game '%s' has more than the limit of %d trophies",
                           game->id, MAX_TROPHIES_PER_GAME);
    }
    for (int i = 0; i < game->mode_count; i++) {
        if (game->modes[i].id == NULL || game->modes[i].title == NULL) {
            return problem_set(problem, 0, "mode %d of the game '%s' needs an .id and a .title",
                               i + 1, game->id);
        }
        if (game->modes[i].is_daily != (strcmp(game->modes[i].id, DAILY_MODE_ID) == 0)) {
            return problem_set(
                problem, 0,
                "mode %d of the game '%s' needs both .is_daily and the .id '%s', or neither", i + 1,
                game->id, DAILY_MODE_ID);
        }
    }
    return true;
}

const Mode *game_find_mode(const Game *game, const char *id)
{
    for (int i = 0; i < game->mode_count; i++) {
        if (text_matches(game->modes[i].id, id)) {
            return &game->modes[i];
        }
    }
    return NULL;
}

const Mode *game_default_mode(const Game *game)
{
    for (int i = 0; i < game->mode_count; i++) {
        if (game->modes[i].is_default) {
            return &game->modes[i];
        }
    }
    return game->modes;
}

const char *game_level_word(const Game *game)
{
    return game->level_word != NULL ? game->level_word : "level";
}

void game_name_level(char *name, size_t capacity, const Game *game, const Mode *mode, int level)
{
    const Chapter *const chapter = mode_chapter_of(mode, level);
    if (chapter != NULL && (level == chapter->boss || level == chapter->bonus)) {
        text_copy(name, capacity, level == chapter->boss ? "Boss" : "Bonus");
    } else {
        snprintf(name, capacity, "%s %d", game_level_word(game), level);
        name[0] = (char)toupper((unsigned char)name[0]);
    }
}

const Mode *game_mapped_mode(const Game *game)
{
    for (int i = 0; i < game->mode_count; i++) {
        if (game->modes[i].chapter_count > 0) {
            return &game->modes[i];
        }
    }
    return NULL;
}

Trophies game_trophies(const Game *game)
{
    return game->trophies != NULL ? *game->trophies : (Trophies){0};
}

const char *game_name(const Game *game, const Setup *setup)
{
    return setup->is_named_by_mode ? setup->mode->id : game->id;
}

int score_plus(int score, int points)
{
    return clamp_int(score + points, 0, MAX_SCORE);
}

void status_settle_match(Status *status, int first, int second)
{
    static const char *const headlines[] = {"A draw!", "Player 1 wins!", "Player 2 wins!"};
    status->winner = 0;
    if (first != second) {
        status->winner = first > second ? 1 : 2;
    }
    status->headline = headlines[status->winner];
}

const char *outcome_name(Outcome outcome)
{
    static const char *const names[] = {
        [OUTCOME_PLAYING] = "playing",
        [OUTCOME_WON] = "won",
        [OUTCOME_LOST] = "lost",
    };
    return names[outcome];
}
