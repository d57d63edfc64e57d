#include "sim/chapter.h"

#include <assert.h>

int chapter_path_length(const Chapter *chapter)
{
    return chapter->last - chapter->first + 1 + (chapter->boss != 0);
}

int chapter_stop_count(const Chapter *chapter)
{
    return chapter_path_length(chapter) + (chapter->bonus != 0);
}

int chapter_level_at(const Chapter *chapter, int stop)
{
    assert(stop >= 0 && stop < chapter_stop_count(chapter) && "the chapter has no such stop");
    if (chapter->first + stop <= chapter->last) {
        return chapter->first + stop;
    }
    return stop < chapter_path_length(chapter) ? chapter->boss : chapter->bonus;
}

int chapter_stop_of(const Chapter *chapter, int level)
{
    for (int stop = 0; stop < chapter_stop_count(chapter); stop++) {
        if (chapter_level_at(chapter, stop) == level) {
            return stop;
        }
    }
    return -1;
}
