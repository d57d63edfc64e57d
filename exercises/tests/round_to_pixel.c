#include "check.h"

int main(void)
{
    CHECK(int, "rounding down", round_to_pixel(2.4f), 2, "A cast to int drops the fraction.");
    CHECK(int, "a half", round_to_pixel(2.5f), 3,
          "A fraction of 0.5 or more goes to the next number.");
    CHECK(int, "below zero", round_to_pixel(-2.7f), -3,
          "A cast moves towards zero, so negative numbers need their own case.");
    CHECK(int, "below zero, rounding towards it", round_to_pixel(-2.2f), -2,
          "-2.2 is nearer to -2 than to -3.");
    CHECK(int, "a half below zero", round_to_pixel(-0.5f), -1,
          "Halves go away from zero on both sides.");
    return 0;
}
