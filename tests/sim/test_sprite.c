#include "sim/sprite.h"

#include "support/check.h"

static void a_sprite_is_drawn_between_two_ticks_unless_placed(void **state)
{
    (void)state;
    Sprite sprite = sprite_make((Vec2){10, 20}, 4, 4, (Vec2){4, -8});
    sprite_move(&sprite);
    check_vec2_near("moved", sprite_drawn_center(&sprite, 0.25f), (Vec2){11, 18}, 0);
    sprite_place(&sprite, (Vec2){90, 90});
    check_vec2_near("placed", sprite_drawn_center(&sprite, 0.25f), (Vec2){90, 90}, 0);
}

static void an_inactive_sprite_neither_moves_nor_collides(void **state)
{
    (void)state;
    Sprite sprite = sprite_make((Vec2){10, 20}, 4, 4, (Vec2){4, -8});
    sprite.active = false;
    sprite_move(&sprite);
    check_vec2_near("centre", sprite.body.center, (Vec2){10, 20}, 0);
    assert_false(box_overlaps(sprite_box(&sprite), (Box){0, 0, 99, 99}));
}

static void random_velocities_go_every_way_at_the_speeds_asked(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(1);
    int quadrants[4] = {0};
    for (int i = 0; i < 1000; i++) {
        const Vec2 velocity = sprite_random_velocity(&rng, 2, 4);
        check_near("speed", vec2_length(velocity), 3, 1.001f);
        quadrants[2 * (velocity.x > 0) + (velocity.y > 0)]++;
    }
    for (int i = 0; i < COUNT_OF(quadrants); i++) {
        assert_in_range(quadrants[i], 200, 300);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sprite_is_drawn_between_two_ticks_unless_placed),
        cmocka_unit_test(an_inactive_sprite_neither_moves_nor_collides),
        cmocka_unit_test(random_velocities_go_every_way_at_the_speeds_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
