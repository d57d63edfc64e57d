#include "grid_strip.h"

PairList collide_sweep_portable(Entries entries, Strip strip, PairList list)
{
    for (uint32_t a = strip.first; a < strip.end; a++) {
        const Box box = {
            .x = entries.left[a],
            .y = entries.top[a],
            .w = entries.right[a] - entries.left[a],
            .h = entries.bottom[a] - entries.top[a],
        };
        for (uint32_t b = a + 1; b < entries.stop[a]; b++) {
            if (meets_in_strip(entries, strip, b, box)) {
                list = pair_list_add(list, entries.index[a], entries.index[b]);
            }
        }
    }
    return list;
}
