#include "check.h"

int main(void)
{
    CHECK(timer, "too soon for the next frame", advance_timer((Timer){0, 16}, 16, 50),
          ((Timer){0, 32}), "Start by adding passed_ms to elapsed_ms.");
    CHECK(timer, "a frame with time to spare", advance_timer((Timer){0, 48}, 16, 50),
          ((Timer){1, 14}), "Subtract frame_ms. Zeroing the timer loses the spare time.");
    CHECK(timer, "exactly one frame's time", advance_timer((Timer){2, 34}, 16, 50), ((Timer){3, 0}),
          "Exactly frame_ms is enough: use >=.");
    CHECK(timer, "a long pause", advance_timer((Timer){1, 0}, 130, 40), ((Timer){4, 10}),
          "An if moves one frame at most. Try a while.");
    return 0;
}
