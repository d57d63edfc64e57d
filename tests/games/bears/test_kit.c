/* Bumper Bears in the editor: what each edit brings along, and that any result can be kept. */
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "edit/gestures.h"
#include "games/bears/bears.h"
#include "games/bears/kit_brushes.h"
#include "games/bears/kit_things.h"
#include "support/check.h"

static const Point MIDDLE = {640, 396};

static int open_draft(void **state)
{
    *state = memory_new(1, sizeof(Draft));
    draft_open(*state, &BEARS_GAME, NULL);
    return 0;
}

static int close_draft(void **state)
{
    draft_close(*state);
    free(*state);
    return 0;
}

static int place(Draft *draft, int brush, Point center)
{
    const int thing = BEARS_THINGS.add(draft->level, brush, center);
    draft_settle(draft);
    return thing;
}

static void take_away(Draft *draft, int thing)
{
    BEARS_THINGS.remove(draft->level, thing);
    draft_settle(draft);
}

static void check_stars(const BearsLevel *level, int one, int two, int three)
{
    assert_int_equal(level->catches_for_star[0], one);
    assert_int_equal(level->catches_for_star[1], two);
    assert_int_equal(level->catches_for_star[2], three);
}

static void stars_follow_the_bears_until_they_are_chosen(void **state)
{
    Draft *const draft = *state;
    BearsLevel *const level = draft->level;
    place(draft, BEARS_BRUSH_ROOMFUL, MIDDLE);
    check_stars(level, 10, 14, 18);
    level->groups[0].count = 10;
    draft_settle(draft);
    check_stars(level, 5, 7, 9);
    level->catches_for_star[2] = 10;
    draft_settle(draft);
    place(draft, BEARS_BRUSH_RING, MIDDLE);
    check_stars(level, 5, 7, 10);
    take_away(draft, 0);
    check_stars(level, 5, 7, 8);
}

static void any_brush_in_any_corner_is_playable_and_can_be_taken_back(void **state)
{
    static const Point corners[] = {{0, 0}, {1279, 0}, {0, 719}, {1279, 719}};
    Draft *const draft = *state;
    place(draft, BEAR_PLAIN, MIDDLE);
    draft_commit(draft);
    for (int brush = 0; brush < BEARS_BRUSH_COUNT; brush++) {
        for (int i = 0; i < COUNT_OF(corners); i++) {
            const int thing = place(draft, brush, corners[i]);
            assert_int_equal(BEARS_THINGS.get(draft->level, thing).brush, brush);
            assert_true(draft->is_playable);
            take_away(draft, thing);
            assert_false(draft_commit(draft));
        }
    }
}

static void the_hand_and_the_pots_keep_in_step(void **state)
{
    Draft *const draft = *state;
    BearsLevel *const level = draft->level;
    memcpy(level->hand, "pj", 3);
    draft_settle(draft);
    assert_int_equal(level->pots, 2);
    level->pots = 4;
    draft_settle(draft);
    assert_string_equal(level->hand, "pjhh");
    level->pots = 1;
    draft_settle(draft);
    assert_string_equal(level->hand, "p");
}

static void a_mirror_turns_only_bears_that_are_aimed(void **state)
{
    Draft *const draft = *state;
    const Group *const groups = ((const BearsLevel *)draft->level)->groups;
    place(draft, BEAR_PLAIN, (Point){200, 300});
    place(draft, BEARS_BRUSH_RING, MIDDLE);
    gesture_flip(&(Tools){0}, draft);
    assert_int_equal(groups[0].from.x, 1080);
    assert_false(groups[0].has_heading);
    assert_float_equal(groups[1].heading, 270.0f, 0.0f);

    BEARS_THINGS.shape(draft->level, 0, BEARS_THINGS.get(draft->level, 0).box, 90.0f);
    assert_true(groups[0].has_heading);
    assert_float_equal(groups[0].heading, 90.0f, 0.0f);
}

static void a_bear_with_company_is_a_row_that_stays_level(void **state)
{
    Draft *const draft = *state;
    Group *const row = ((BearsLevel *)draft->level)->groups;
    place(draft, BEAR_PLAIN, MIDDLE);
    row->count = 2;
    draft_settle(draft);
    assert_true(row->from.x == 510 && row->to.x == 770);

    const Thing thing = BEARS_THINGS.get(draft->level, 0);
    BEARS_THINGS.shape(draft->level, 0, (Box){thing.box.x, thing.box.y, 400, 60}, thing.degrees);
    assert_true(row->to.x == 858 && row->to.y == MIDDLE.y);
}

static void a_flaw_is_marked_on_its_thing(void **state)
{
    Draft *const draft = *state;
    place(draft, BEAR_PLAIN, (Point){200, 300});
    place(draft, BEAR_CUB, MIDDLE);
    ((BearsLevel *)draft->level)->groups[1].wears_fuse = true;
    draft_settle(draft);
    assert_int_equal(draft->mark_count, 1);
    check_vec2_near("the Cub", box_center(draft->marks[0]), point_to_vec2(MIDDLE), 1.0f);
}

/* To either end of its range, or anywhere between. */
static void scramble_a_field(Draft *draft, Form form, Rng *rng)
{
    if (form.fields.count == 0) {
        return;
    }
    const Field *const field = &form.fields.items[rng_int(rng, 0, form.fields.count - 1)];
    void *const member = (char *)draft->level + form.offset + field->offset;
    const int part = rng_int(rng, 0, max_int(field->count, 1) - 1);
    const float number =
        lerp(field->low, field->high, clamp_float(rng_float(rng, -0.5f, 1.5f), 0.0f, 1.0f));
    if (field->kind == FIELD_INT || field->kind == FIELD_CHOICE) {
        ((int *)member)[part] = round_to_int(number);
    } else if (field->kind == FIELD_FLOAT) {
        ((float *)member)[part] = number;
    } else if (field->kind == FIELD_YES_NO) {
        *(bool *)member = !*(bool *)member;
    }
}

static void edit_wildly(Draft *draft, Rng *rng)
{
    const Box box = {rng_int(rng, -200, 1400), rng_int(rng, -200, 900), rng_int(rng, 1, 1500),
                     rng_int(rng, 1, 900)};
    place(draft, rng_int(rng, 0, BEARS_BRUSH_COUNT - 1), (Point){box.x, box.y});
    const int thing = rng_int(rng, 0, BEARS_THINGS.count(draft->level) - 1);
    BEARS_THINGS.shape(draft->level, thing, box, rng_float(rng, -180.0f, 180.0f));
    scramble_a_field(draft, BEARS_THINGS.get(draft->level, thing).form, rng);
    scramble_a_field(draft, (Form){.fields = BEARS_GAME.level_format->fields}, rng);
    draft_settle(draft);
    if (BEARS_THINGS.count(draft->level) > 12) {
        take_away(draft, rng_int(rng, 0, 12));
    }
}

static void whatever_the_settings_it_is_drawn_and_read_back(void **state)
{
    Draft *const draft = *state;
    const LevelFormat *const format = BEARS_GAME.level_format;
    BearsLevel *const again = memory_new(1, sizeof *again);
    DrawList list = {0};
    Rng rng = rng_from_seed(1);
    for (int edit = 0; edit < 600; edit++) {
        edit_wildly(draft, &rng);
        TextBuffer file = {0};
        Problem problem;
        level_write(format, draft->level, &file);
        if (!level_read_unfinished(format, text_of(file.bytes), again, &problem)) {
            fail_msg("line %d: %s, in\n%s", problem.line, problem.cause, file.bytes);
        }
        assert_memory_equal(again, draft->level, sizeof *again);
        text_free(&file);
        draw_list_clear(&list);
        BEARS_GAME.kit->draw(draft->level, NO_LAYER, &list);
        assert_true(list.count > 0);
    }
    draw_list_free(&list);
    free(again);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(stars_follow_the_bears_until_they_are_chosen, open_draft,
                                        close_draft),
        cmocka_unit_test_setup_teardown(any_brush_in_any_corner_is_playable_and_can_be_taken_back,
                                        open_draft, close_draft),
        cmocka_unit_test_setup_teardown(the_hand_and_the_pots_keep_in_step, open_draft,
                                        close_draft),
        cmocka_unit_test_setup_teardown(a_mirror_turns_only_bears_that_are_aimed, open_draft,
                                        close_draft),
        cmocka_unit_test_setup_teardown(a_bear_with_company_is_a_row_that_stays_level, open_draft,
                                        close_draft),
        cmocka_unit_test_setup_teardown(a_flaw_is_marked_on_its_thing, open_draft, close_draft),
        cmocka_unit_test_setup_teardown(whatever_the_settings_it_is_drawn_and_read_back, open_draft,
                                        close_draft),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
