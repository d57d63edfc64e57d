/* The options that there are, and the words typed after each. options.c says what they mean. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "core/problem.h"

typedef enum {
    OPTION_GAME,
    OPTION_MODE,
    OPTION_LEVEL,
    OPTION_PACK,
    OPTION_LECTURE,
    OPTION_SEED,
    OPTION_DATE,
    OPTION_BEARS,
    OPTION_PLAYERS,
    OPTION_BOT,
    OPTION_REPLAY, /* those above say what to play, which a replay says for itself */
    OPTION_RESUME,
    OPTION_EDIT,
    OPTION_RECORD,
    OPTION_SCREENSHOT,
    OPTION_TICKS,
    OPTION_HEADLESS,
    OPTION_EVENTS,
    OPTION_XRAY,
    OPTION_MUTE,
    OPTION_FULLSCREEN,
    OPTION_CHECK,
    OPTION_EXPORT,
    OPTION_IMPORT,
    OPTION_LIST,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} Option;

/* What was typed after each option: "" after a flag, and NULL if the option was not given. */
typedef const char *Typed[OPTION_COUNT];

extern const char ARGUMENTS_HELP[];

/* Fails on an unknown option, a missing value or a stray word. */
bool arguments_split(int argc, char *argv[], Typed typed, Problem *problem);

/* Leaves `number` alone if the option was not given. */
bool arguments_read_number(const Typed typed, Option option, int64_t low, int64_t high,
                           int64_t *number, Problem *problem);

/* Always returns false. */
bool arguments_refuse_pair(Option one, Option other, Problem *problem);

/* Without its two dashes. */
const char *option_name(Option option);

#endif
