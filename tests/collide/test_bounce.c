#include "collide/bounce.h"

#include "shapes.h"

/* The centre of a 20 by 20 body may go from 10 to 90 across, and from 10 to 50 down. */
static const Box room = {0, 0, 100, 60};

typedef struct {
    const char *name;
    Vec2 center, velocity;
    Vec2 center_after, velocity_after, normal;
} BounceCase;

static const BounceCase cases[] = {
    {"mid-room", {50, 30}, {5, 2}, {50, 30}, {5, 2}, {0, 0}},
    {"touching is not yet a bounce", {10, 50}, {-5, 2}, {10, 50}, {-5, 2}, {0, 0}},
    {"3 past the left comes 3 back", {7, 30}, {-5, 2}, {13, 30}, {5, 2}, {1, 0}},
    {"the right", {90.25f, 30}, {5, 2}, {89.75f, 30}, {-5, 2}, {-1, 0}},
    {"the top", {50, 9}, {5, -2}, {50, 11}, {5, 2}, {0, 1}},
    {"the bottom", {50, 51}, {5, 2}, {50, 49}, {5, -2}, {0, -1}},
    {"a corner", {8, 53}, {-5, 4}, {12, 47}, {5, -4}, {0.70711f, -0.70711f}},
    {"shoved in while leaving", {7, 30}, {1, 0}, {13, 30}, {1, 0}, {1, 0}},
    {"shoved in while still", {7, 30}, {0, 0}, {13, 30}, {0, 0}, {1, 0}},
    {"two walls in one tick", {175, 30}, {125, 0}, {15, 30}, {125, 0}, {-1, 0}},
    {"three walls in one tick", {255, 30}, {205, 0}, {85, 30}, {-205, 0}, {-1, 0}},
};

static void the_overshoot_is_reflected(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const BounceCase test = cases[i];
        Body body = {test.center, test.velocity, 20, 20};
        const Contact contact = bounce_off_walls(&body, room);
        expect_int(test.name, contact.hit, !vec2_is_zero(test.normal));
        check_vec2_near(test.name, body.center, test.center_after, 0);
        check_vec2_near(test.name, body.velocity, test.velocity_after, 0);
        check_vec2_near(test.name, contact.normal, test.normal, 1e-5f);
        assert_true(box_is_empty(contact.overlap));
    }
}

static void the_contact_is_on_the_wall(void **state)
{
    (void)state;
    Body left = {{7, 30}, {-5, 0}, 20, 20};
    check_vec2_near("left", bounce_off_walls(&left, room).point, (Vec2){0, 30}, 0);
    Body corner = {{93, 52}, {5, 5}, 20, 20};
    check_vec2_near("corner", bounce_off_walls(&corner, room).point, (Vec2){100, 60}, 0);
}

static void a_body_with_no_room_to_move_is_held_in_the_middle(void **state)
{
    (void)state;
    Body body = {{53, 28}, {3, -2}, 100, 75};
    assert_true(bounce_off_walls(&body, room).hit);
    check_vec2_near("centre", body.center, (Vec2){50, 30}, 0);
    assert_false(bounce_off_walls(&body, room).hit); /* once there, it has met nothing */
}

static Box random_room(Rng *rng)
{
    return random_box(rng, 500, 65, 900);
}

static void no_speed_takes_a_body_out_of_the_room(void **state)
{
    (void)state;
    const float max_speeds[] = {0.1f, 5, 300, 1e4f, 1e9f, 1e30f};
    Rng rng = rng_from_seed(5);
    for (int trial = 0; trial < 600; trial++) {
        const Box walls = random_room(&rng);
        Body body = random_body(&rng, 1000, max_speeds[trial % COUNT_OF(max_speeds)]);
        const Vec2 speeds = {fabsf(body.velocity.x), fabsf(body.velocity.y)};
        for (int tick = 0; tick < 100; tick++) {
            move_one_tick(&body);
            bounce_off_walls(&body, walls);
            const Box box = body_box(body);
            assert_false(box_is_empty(box));
            expect_box("the part inside the room", box_intersection(box, walls), box);
            const Vec2 now = {fabsf(body.velocity.x), fabsf(body.velocity.y)};
            check_vec2_near("speed", now, speeds, 0);
        }
    }
}

/* The slow way to the same answer: one pixel at a time, turning on meeting a wall. */
static void walk_across(Body *body, Box walls)
{
    for (int steps = (int)fabsf(body->velocity.x); steps > 0; steps--) {
        const Box box = body_box(*body);
        if (body->velocity.x < 0 ? box.x == walls.x : box_right(box) == box_right(walls)) {
            body->velocity.x = -body->velocity.x;
        }
        body->center.x += body->velocity.x < 0 ? -1.0f : 1.0f;
    }
}

static void agrees_with_walking_a_pixel_at_a_time(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(6);
    for (int trial = 0; trial < 200; trial++) {
        const Box walls = random_room(&rng);
        const int width = rng_int(&rng, 1, 64);
        const Vec2 velocity = {(float)rng_int(&rng, -1000, 1000), 0};
        const Box start = {walls.x, walls.y, width, 10};
        Body body = {box_center(start), velocity, start.w, start.h};
        Body walker = body;
        for (int tick = 0; tick < 20; tick++) {
            move_one_tick(&body);
            bounce_off_walls(&body, walls);
            walk_across(&walker, walls);
            check_vec2_near("centre", body.center, walker.center, 0);
        }
    }
}

static void a_body_in_a_wall_bounces_once_and_leaves(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(7);
    for (int trial = 0; trial < 1000; trial++) {
        const float depth = rng_float(&rng, 0.01f, 30);
        const float velocity = rng_float(&rng, -4, 4);
        Body body = {{10 - depth, 30}, {velocity, 0}, 20, 20};
        assert_true(bounce_off_walls(&body, room).hit);
        for (int tick = 0; tick < 10; tick++) {
            move_one_tick(&body);
            assert_false(bounce_off_walls(&body, room).hit);
        }
        check_near("distance", body.center.x, 10 + depth + 10 * fabsf(velocity), 1e-3f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_overshoot_is_reflected),
        cmocka_unit_test(the_contact_is_on_the_wall),
        cmocka_unit_test(a_body_with_no_room_to_move_is_held_in_the_middle),
        cmocka_unit_test(no_speed_takes_a_body_out_of_the_room),
        cmocka_unit_test(agrees_with_walking_a_pixel_at_a_time),
        cmocka_unit_test(a_body_in_a_wall_bounces_once_and_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
