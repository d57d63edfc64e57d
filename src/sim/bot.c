#include "sim/bot.h"

Bot bot_in_seat(BotKind kind, uint32_t seed, int seat)
{
    /* Seeds have 32 bits, so this stream of numbers is never the game's or the other seat's. */
    const uint64_t stream = (uint64_t)(seat + 1) << 32 | seed;
    return (Bot){.kind = kind, .seat = seat, .rng = rng_from_seed(stream)};
}

Bot bot_make(BotKind kind, uint32_t seed)
{
    return bot_in_seat(kind, seed, 0);
}

const char *bot_name(BotKind kind)
{
    static const char *const names[BOT_KIND_COUNT] = {"idle", "random", "skilled"};
    return names[kind];
}
