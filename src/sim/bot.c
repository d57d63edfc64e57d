#include "sim/bot.h"

Bot bot_make(BotKind kind, uint32_t seed)
{
    /* Seeds have 32 bits, so this stream of numbers is never the game's own. */
    return (Bot){.kind = kind, .rng = rng_from_seed(UINT64_C(1) << 32 | seed)};
}

const char *bot_name(BotKind kind)
{
    static const char *const names[BOT_KIND_COUNT] = {"idle", "random", "skilled"};
    return names[kind];
}
