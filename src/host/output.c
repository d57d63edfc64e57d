#include "host/output.h"

#include <string.h>

void sounds_add(Sounds *sounds, Sound sound)
{
    for (int i = 0; i < sounds->count; i++) {
        if (strcmp(sounds->items[i].name, sound.name) == 0) {
            return;
        }
    }
    if (sounds->count < MAX_SOUNDS_PER_FRAME) {
        sounds->items[sounds->count++] = sound;
    }
}
