#include "sim/events.h"

void events_add(Events *events, Event event)
{
    if (events->count < events->capacity) {
        events->items[events->count++] = event;
    }
}

void events_add_at(Events *events, const EventKind *kind, Vec2 position)
{
    events_add(events, (Event){.kind = kind, .position = position});
}

void events_add_contact(Events *events, const EventKind *kind, Contact contact)
{
    events_add(events, (Event){.kind = kind,
                               .position = contact.point,
                               .normal = contact.normal,
                               .overlap = contact.overlap});
}
