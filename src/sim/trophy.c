#include "sim/trophy.h"

#include <stddef.h>

bool trophy_is_for_haul(const Trophy *trophy)
{
    const Haul haul = trophy->haul;
    return haul.stars > 0 || haul.level > 0 || haul.dailies > 0 || haul.games > 0;
}

static bool counts(FeatTally tally, const Feat *feat, const Event *event)
{
    return event->kind == feat->event && event->count >= feat->count &&
           event->points >= feat->points && (feat->after == NULL || tally.is_armed);
}

void tally_events(FeatTally *tally, const Feat *feat, const Events *events)
{
    if (feat->is_at_once) {
        tally->times = 0;
    }
    for (int i = 0; i < events->count; i++) {
        const Event *const event = &events->items[i];
        if (event->kind == feat->since) {
            tally->times = 0;
            tally->is_armed = false;
        }
        if (counts(*tally, feat, event)) {
            tally->times++;
            tally->is_reached = tally->is_reached || tally->times >= feat->times;
        }
        tally->is_armed = tally->is_armed || event->kind == feat->after;
        tally->slips += event->kind == feat->without;
    }
}

bool tally_is_enough(FeatTally tally, const Feat *feat)
{
    return (feat->event == NULL || tally.is_reached) && tally.slips <= feat->allowed;
}
