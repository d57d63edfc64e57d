/* Painting only what has changed must give the very pixels that painting everything does. */
#include <string.h>

#include "core/rng.h"
#include "platform/painter.h"
#include "platform/shapes.h"
#include "support/check.h"

enum {
    ITEMS = 40,
    FRAMES = 40,
};

static SDL_Surface *new_screen(Point size)
{
    return SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888);
}

static Uint32 color_at(const SDL_Surface *screen, int x, int y)
{
    return ((const Uint32 *)screen->pixels)[y * screen->pitch / 4 + x] & 0xffffffU;
}

static void check_same_pixels(const SDL_Surface *found, const SDL_Surface *expected)
{
    for (int i = 0; i < found->w * found->h; i++) {
        if (color_at(found, i, 0) != color_at(expected, i, 0)) {
            fail_msg("the frames differ at %d, %d", i % found->w, i / found->w);
        }
    }
}

/* Returns how many pixels that was. */
static int paint_by(int64_t deadline_us, Painter *painter, const DrawList *list,
                    SDL_Surface *screen)
{
    Problem problem;
    int area = 0;
    assert_true(
        painter_prepare(painter, list, (Point){screen->w, screen->h}, deadline_us, &problem));
    for (int i = 0; i < painter->damage.patch_count; i++) {
        const Patch patch = painter->damage.patches[i];
        painter_paint(painter, list, patch, raster_medium(screen));
        area += patch.box.w * patch.box.h;
    }
    return area;
}

static int paint_changes(Painter *painter, const DrawList *list, SDL_Surface *screen)
{
    return paint_by(NO_DEADLINE, painter, list, screen);
}

static void add_item(DrawList *list, uint64_t seed)
{
    Rng rng = rng_from_seed(seed);
    const Vec2 at = {rng_float(&rng, -50.0f, 1330.0f), rng_float(&rng, -50.0f, 770.0f)};
    const float size = rng_float(&rng, 1.0f, 200.0f);
    const Color color = rng_next(&rng) | (rng_int(&rng, 0, 1) == 0 ? 0xffU : 0U);
    const Box box = box_around(at, 3 * (int)size, (int)size);
    const float degrees = rng_float(&rng, -400.0f, 400.0f);
    list->view.clip =
        rng_int(&rng, 0, 3) == 0 ? (Box){203, 111, 801, 407} : view_whole_canvas().clip;
    switch (rng_int(&rng, 0, 7)) {
    case 0:
        draw_box(list, box, rng_float(&rng, 0.0f, size / 2.0f), color);
        break;
    case 1:
        draw_disc(list, at, size, color);
        break;
    case 2:
        draw_arc(list, at, size + 9.0f, 9.0f, rng_float(&rng, 0.0f, 1.0f), color);
        break;
    case 3:
        draw_line(list, at, (Vec2){at.x + degrees, at.y - size}, 7.0f, color);
        break;
    case 4:
        draw_text(list, at, (TextStyle){.size = 30.0f, .color = color}, "Honey");
        break;
    case 5:
        draw_dots(list, 3.0f, color);
        draw_dot(list, at);
        break;
    default:
        draw_image(list, (Image){&PICTURE_BEAR,
                                 0,
                                 at,
                                 {size, size / 2.0f + 1.0f},
                                 seed % 2 == 0 ? degrees : 0.0f,
                                 .tint = color});
    }
}

static void check_random_frames(Point size)
{
    Problem problem;
    Painter *const painter = painter_create(&problem);
    SDL_Surface *const patched = new_screen(size);
    SDL_Surface *const whole = new_screen(size);
    Rng rng = rng_from_seed((uint64_t)size.x);
    uint32_t seeds[ITEMS] = {0};
    DrawList list = {0};
    for (int frame = 0; frame < FRAMES; frame++) {
        draw_list_clear(&list);
        draw_box(&list, view_whole_canvas().clip, 0.0f, COLOR_NIGHT);
        for (int i = 0; i < ITEMS; i++) {
            seeds[i] = frame == 0 || rng_int(&rng, 0, 9) == 0 ? rng_next(&rng) : seeds[i];
            add_item(&list, seeds[i]);
        }
        paint_changes(painter, &list, patched);
        painter_paint(painter, &list, (Patch){.box = {0, 0, size.x, size.y}}, raster_medium(whole));
        check_same_pixels(patched, whole);
    }
    draw_list_free(&list);
    SDL_FreeSurface(patched);
    SDL_FreeSurface(whole);
    painter_free(painter);
}

static void patches_add_up_to_the_whole_frame(void **state)
{
    (void)state;
    check_random_frames((Point){640, 360});
    check_random_frames((Point){1009, 567});
}

/* By the nearest point on the line down the middle of the stroke, or on the box inside the corners.
 */
static double cover_of(DrawKind kind, Shape shape, double x, double y)
{
    const double reach_x = (double)shape.reach.x;
    const double reach_y = (double)shape.reach.y;
    const double radius = (double)shape.radius;
    const double half = (double)shape.thickness / 2;
    double outside = 0;
    if (kind == DRAW_LINE) {
        const double along = (x * reach_x + y * reach_y) / (reach_x * reach_x + reach_y * reach_y);
        const double share = fmin(fmax(along, -1), 1);
        outside = hypot(x - share * reach_x, y - share * reach_y) - half;
    } else {
        const double across = fabs(x) - (reach_x - radius);
        const double down = fabs(y) - (reach_y - radius);
        outside = hypot(fmax(across, 0), fmax(down, 0)) + fmin(fmax(across, down), 0) - radius;
        outside = half > 0 ? fabs(outside + half) - half : outside;
    }
    return fmin(fmax(0.5 - outside, 0), 1);
}

static void skipping_between_edges_changes_no_pixel(void **state)
{
    (void)state;
    const Box all = {0, 0, 120, 90};
    Rng rng = rng_from_seed(1);
    for (int round = 0; round < 300; round++) {
        const DrawKind kind = (DrawKind)rng_int(&rng, DRAW_BOX, DRAW_LINE);
        const float radius = rng_float(&rng, 1.0f, 50.0f);
        const bool is_round = kind == DRAW_ARC || round % 3 == 0;
        const float straight = is_round ? 0.0f : rng_float(&rng, 0.0f, 20.0f);
        const float thickness = rng_float(&rng, 0.3f, kind == DRAW_ARC ? radius : 12.0f);
        const Shape shape = {{rng_float(&rng, 20.0f, 100.0f), rng_float(&rng, 40.0f, 50.0f)},
                             {radius + straight, radius + straight / 2.0f},
                             radius,
                             kind == DRAW_BOX && round % 2 == 0 ? 0.0f : thickness,
                             1.0f};
        SDL_Surface *const screen = new_screen((Point){all.w, all.h});
        shape_draw(raster_medium(screen), kind, shape, COLOR_WHITE, all);
        for (int i = 0; i < all.w * all.h; i++) {
            const Point pixel = {i % all.w, i / all.w};
            const double cover = cover_of(kind, shape, pixel.x + 0.5 - (double)shape.center.x,
                                          pixel.y + 0.5 - (double)shape.center.y);
            check_near("cover", (float)(color_at(screen, i, 0) & 0xffU), (float)(255 * cover),
                       2.0f);
        }
        SDL_FreeSurface(screen);
    }
}

static void what_is_still_or_hidden_is_not_painted(void **state)
{
    (void)state;
    Problem problem;
    Painter *const painter = painter_create(&problem);
    SDL_Surface *const screen = new_screen((Point){CANVAS_WIDTH, CANVAS_HEIGHT});
    static const struct {
        float x;
        int painted;
    } STEPS[] = {{110.0f, CANVAS_WIDTH * CANVAS_HEIGHT},
                 {110.0f, 0},
                 {111.0f, 400},
                 {810.0f, 400},
                 {850.0f, 0}};
    DrawList list = {0};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        draw_list_clear(&list);
        draw_box(&list, view_whole_canvas().clip, 0.0f, COLOR_NIGHT);
        draw_disc(&list, (Vec2){STEPS[i].x, 310.0f}, 5.0f, COLOR_HONEY);
        draw_box(&list, (Box){600, 100, 500, 500}, 20.0f, COLOR_DUSK);
        assert_int_equal(paint_changes(painter, &list, screen), STEPS[i].painted);
    }
    draw_list_free(&list);
    SDL_FreeSurface(screen);
    painter_free(painter);
}

static const Picture ROOMS[] = {{"rooms/attic", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
                                {"rooms/bathroom", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
                                {"rooms/rooftop", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT}};
static const Picture GUESTS[] = {{"bears/big", 1, 1, 300, 80},   {"bears/shy", 1, 1, 300, 80},
                                 {"bears/cub", 1, 1, 300, 80},   {"bears/knight", 1, 1, 300, 80},
                                 {"bears/grump", 1, 1, 300, 80}, {"rooms/attic", 1, 1, 160, 90}};

/* The bear in the corner is in every frame, and is a new stamp at each size. */
static void draw_scene(DrawList *list, const Picture *room, Rng *rng)
{
    draw_list_clear(list);
    draw_backdrop(list, room);
    const float size = rng_float(rng, 60.0f, 120.0f);
    draw_image(list,
               (Image){.picture = &PICTURE_BEAR, .center = {90.0f, 90.0f}, .size = {size, size}});
    for (int i = 1; i <= 3; i++) {
        const Picture *const guest = &GUESTS[rng_int(rng, 0, COUNT_OF(GUESTS) - 1)];
        const float degrees = (float)(30 * rng_int(rng, 0, 1));
        draw_image(list, (Image){guest, 0, {640.0f, 150.0f * (float)i}, .degrees = degrees});
    }
}

static void free_once_loaded(Painter *painter)
{
    while (loader_is_busy(&painter->stamper.loader)) {
        SDL_Delay(1);
    }
    painter_free(painter);
}

/* With a deadline long past, every room and every new file is late. */
static void check_hurried_frames(uint64_t seed, Painter *patient, SDL_Surface *whole)
{
    Problem problem;
    Painter *const hurried = painter_create(&problem);
    SDL_Surface *const shown = new_screen((Point){whole->w, whole->h});
    Rng rng = rng_from_seed(seed);
    DrawList list = {0};
    int room = 0;
    for (int frame = 0; frame < 12; frame++) {
        room = rng_int(&rng, 0, 2) == 0 ? rng_int(&rng, 0, COUNT_OF(ROOMS) - 1) : room;
        draw_scene(&list, &ROOMS[room], &rng);
        paint_by(frame == 0 ? NO_DEADLINE : 0, hurried, &list, shown);
        assert_int_equal(hurried->marks[0].solid.w, shown->w);
        assert_false(box_is_empty(hurried->marks[1].bounds));
    }
    while (hurried->stamper.has_gone_without) {
        paint_by(0, hurried, &list, shown);
    }
    paint_changes(patient, &list, whole);
    check_same_pixels(shown, whole);
    draw_list_free(&list);
    SDL_FreeSurface(shown);
    free_once_loaded(hurried);
}

static void late_pictures_leave_no_hole_and_then_arrive(void **state)
{
    (void)state;
    Problem problem;
    Painter *const patient = painter_create(&problem);
    SDL_Surface *const whole = new_screen((Point){640, 360});
    for (uint64_t seed = 1; seed <= 8; seed++) {
        check_hurried_frames(seed, patient, whole);
    }
    SDL_FreeSurface(whole);
    painter_free(patient);
}

/* A tale's backdrops are not in the folder of rooms. */
static void a_backdrop_that_comes_while_a_room_loads_leaves_no_hole(void **state)
{
    (void)state;
    static const Picture night = {"tales/night", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT};
    const Picture *const backdrops[] = {&ROOMS[0], &night};
    const Point size = {640, 360};
    Problem problem;
    Painter *const painter = painter_create(&problem);
    DrawList list = {0};
    for (int i = 0; i < COUNT_OF(backdrops); i++) {
        draw_list_clear(&list);
        draw_backdrop(&list, backdrops[i]);
        assert_true(painter_prepare(painter, &list, size, 0, &problem));
        assert_int_equal(painter->marks[0].solid.w, size.x);
    }
    draw_list_free(&list);
    free_once_loaded(painter);
}

static void a_late_picture_that_cannot_load_is_reported(void **state)
{
    (void)state;
    static const Picture missing = {"rooms/nowhere", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT};
    Problem problem;
    Painter *const painter = painter_create(&problem);
    DrawList list = {0};
    draw_list_clear(&list);
    draw_backdrop(&list, &missing);
    while (painter_prepare(painter, &list, (Point){640, 360}, 0, &problem)) {
        assert_true(painter->stamper.has_gone_without);
    }
    assert_non_null(strstr(problem.cause, "rooms/nowhere.png"));
    draw_list_free(&list);
    painter_free(painter);
}

static void expect_color(Uint32 found, Uint32 expected)
{
    for (int shift = 0; shift < 24; shift += 8) {
        check_near("a channel", (float)(found >> shift & 0xffU), (float)(expected >> shift & 0xffU),
                   2.0f);
    }
}

static void a_stamp_is_faded_and_turned_clockwise(void **state)
{
    (void)state;
    Uint32 pixels[] = {0xffff0000U, 0xff00ff00U, 0x80000080U, 0};
    SDL_Surface source = {.w = 2, .h = 2, .pitch = 8, .pixels = pixels};
    Stamp stamp = {.pixels = &source, .width = 2, .height = 2};
    SDL_Surface *const screen = new_screen((Point){4, 2});
    const Medium medium = raster_medium(screen);
    medium.fill(screen, &(SDL_Rect){0, 0, 4, 2}, 1, 0x404040ffU);
    medium.press(screen, (Impression){&stamp, {0, 0}, 0.0f, 128}, (Box){0, 0, 2, 2});
    medium.press(screen, (Impression){&stamp, {2, 0}, 90.0f, 255}, (Box){2, 0, 2, 2});
    const Uint32 expected[] = {0xa02020, 0x20a020, 0x2020a0, 0xff0000,
                               0x303070, 0x404040, 0x404040, 0x00ff00};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        expect_color(color_at(screen, i % 4, i / 4), expected[i]);
    }
    SDL_FreeSurface(screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patches_add_up_to_the_whole_frame),
        cmocka_unit_test(skipping_between_edges_changes_no_pixel),
        cmocka_unit_test(what_is_still_or_hidden_is_not_painted),
        cmocka_unit_test(late_pictures_leave_no_hole_and_then_arrive),
        cmocka_unit_test(a_backdrop_that_comes_while_a_room_loads_leaves_no_hole),
        cmocka_unit_test(a_late_picture_that_cannot_load_is_reported),
        cmocka_unit_test(a_stamp_is_faded_and_turned_clockwise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
