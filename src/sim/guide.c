#include "sim/guide.h"

const char *guide_name(int guide)
{
    static const char *const names[GUIDE_COUNT] = {"full", "bounce", "short"};
    return names[guide];
}
