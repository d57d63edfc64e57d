#include "core/angle.h"

#include "core/rng.h"
#include "support/check.h"

static const double RADIANS_PER_DEGREE = 3.14159265358979323846 / 180.0;

static void angles_turn_clockwise_on_screen(void **state)
{
    (void)state;
    check_vec2_near("down", angle_direction(90), (Vec2){0, 1}, 1e-5f);
    check_vec2_near("turned", angle_rotate((Vec2){3, 4}, 90), (Vec2){-4, 3}, 1e-4f);
    check_near("up", angle_of((Vec2){0, -2}), -90, 0.01f);
    check_near("zero", angle_of((Vec2){0, 0}), 0, 0);
}

static void any_angle_agrees_with_libm(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(1);
    for (int i = 0; i < 5000; i++) {
        const float degrees = rng_float(&rng, -1080, 1080);
        const double radians = (double)degrees * RADIANS_PER_DEGREE;
        const Vec2 way = {(float)cos(radians), (float)sin(radians)};
        check_near("sine", angle_sine(degrees), way.y, 1e-4f);
        check_vec2_near("direction", angle_direction(degrees), way, 1e-4f);
        check_near("angle", remainderf(angle_of(way) - degrees, 360), 0, 0.02f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(angles_turn_clockwise_on_screen),
        cmocka_unit_test(any_angle_agrees_with_libm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
