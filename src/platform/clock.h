/* The time, from some moment that never changes while the program runs. */
#ifndef PLATFORM_CLOCK_H
#define PLATFORM_CLOCK_H

#include <stdint.h>

enum {
    US_PER_SECOND = 1000000
};

int64_t clock_now_us(void);

#endif
