#include "sim/guide.h"

Guide guide_shorter(Guide a, Guide b)
{
    return a > b ? a : b;
}

const char *guide_name(int guide)
{
    static const char *const names[GUIDE_COUNT] = {"full", "bounce", "short"};
    return names[guide];
}
