/* What each tool does, on Bubbles' honeycomb and on the things of Bumper Bears. */
#include <string.h>

#include "edit/gestures.h"
#include "games/bears/bears.h"
#include "games/bubbles/bubbles.h"
#include "support/check.h"

static const float GRIP = 20.0f;

static Vec2 center_of(const Draft *draft, int row, int column)
{
    return box_center(draft->game->kit->layers->box(draft->level, (GridCell){row, column}));
}

static void drag(Tools *tools, Draft *draft, Tool tool, Vec2 from, Vec2 to)
{
    gesture_press(tools, draft, tool, from);
    gesture_drag(tools, draft, vec2_lerp(from, to, 0.5f));
    gesture_drag(tools, draft, to);
    gesture_release(tools, draft);
}

static void expect_row(const Draft *draft, int row, const char *expected)
{
    const Layer *const layer = draft->game->kit->layers;
    char found[32] = "";
    for (int column = 0; column < layer->columns(draft->level, row); column++) {
        found[column] = layer->get(draft->level, (GridCell){row, column}) != EMPTY_CELL ? 'o' : '.';
    }
    assert_string_equal(found, expected);
}

static void a_quick_stroke_leaves_no_gaps_and_is_one_step(void **state)
{
    (void)state;
    Draft draft;
    Tools tools = {.mirrors = true};
    draft_open(&draft, &BUBBLES_GAME, NULL);
    drag(&tools, &draft, TOOL_PAINT, center_of(&draft, 0, 0), center_of(&draft, 0, 2));
    expect_row(&draft, 0, "ooo..ooo");
    drag(&tools, &draft, TOOL_ERASE, center_of(&draft, 0, 1), center_of(&draft, 0, 1));
    expect_row(&draft, 0, "o.o..o.o");
    draft_undo(&draft);
    draft_undo(&draft);
    expect_row(&draft, 0, "........");
    assert_false(draft_can_undo(&draft));
    draft_close(&draft);
}

static void a_block_keeps_its_shape_and_harms_nothing_on_its_way(void **state)
{
    (void)state;
    Draft draft;
    Tools tools = {0};
    draft_open(&draft, &BUBBLES_GAME, NULL);
    drag(&tools, &draft, TOOL_PAINT, center_of(&draft, 0, 0), center_of(&draft, 0, 1));
    drag(&tools, &draft, TOOL_PAINT, center_of(&draft, 1, 0), center_of(&draft, 1, 0));
    drag(&tools, &draft, TOOL_PAINT, center_of(&draft, 0, 3), center_of(&draft, 0, 3));
    drag(&tools, &draft, TOOL_MOVE, center_of(&draft, 3, 1), center_of(&draft, 0, 0));
    assert_int_equal(tools.selection.kind, SELECTED_BLOCK);
    drag(&tools, &draft, TOOL_MOVE, center_of(&draft, 0, 0), center_of(&draft, 1, 5));
    expect_row(&draft, 0, "...o....");
    expect_row(&draft, 1, ".....oo");
    expect_row(&draft, 2, "......o.");
    assert_int_equal(draft.mark_count, 3); /* they float */
    tools.selection = (Selection){0};
    gesture_flip(&tools, &draft);
    expect_row(&draft, 0, "....o...");
    expect_row(&draft, 1, "oo.....");
    expect_row(&draft, 2, ".o......");
    draft_close(&draft);
}

static int brush_that(const Game *game, bool resizes)
{
    for (int brush = 0; brush < game->kit->brush_count(); brush++) {
        Draft draft;
        draft_open(&draft, game, NULL);
        const Things *const things = game->kit->things;
        const int added =
            things->add(draft.level, game->kit->brush(brush).value, (Point){600, 400});
        const Thing thing = things->get(draft.level, added);
        draft_close(&draft);
        if (resizes ? thing.can_resize : thing.can_aim) {
            return brush;
        }
    }
    fail();
    return 0;
}

static Thing selected(const Tools *tools, const Draft *draft)
{
    assert_int_equal(tools->selection.kind, SELECTED_THING);
    return draft->game->kit->things->get(draft->level, tools->selection.thing);
}

static void a_thing_snaps_and_is_aimed_copied_and_flipped(void **state)
{
    (void)state;
    Draft draft;
    Tools tools = {.snaps = true, .grip = GRIP, .brush = brush_that(&BEARS_GAME, false)};
    draft_open(&draft, &BEARS_GAME, NULL);
    const int before = kit_thing_count(BEARS_GAME.kit, draft.level);
    drag(&tools, &draft, TOOL_PAINT, (Vec2){200, 200}, (Vec2){407, 294});
    check_vec2_near("snapped", box_center(selected(&tools, &draft).box), (Vec2){400, 300}, 0.6f);
    drag(&tools, &draft, TOOL_PAINT, tools_aim_handle(&tools, &draft, selected(&tools, &draft)),
         (Vec2){500, 395});
    check_near("aimed", selected(&tools, &draft).degrees, 45.0f, 0.6f);
    gesture_copy(&tools, &draft);
    drag(&tools, &draft, TOOL_PAINT, (Vec2){700, 300}, (Vec2){700, 300});
    gesture_flip(&tools, &draft);
    check_vec2_near("copied", box_center(selected(&tools, &draft).box), (Vec2){700, 300}, 0.6f);
    check_near("flipped", selected(&tools, &draft).degrees, 135.0f, 0.6f);
    assert_int_equal(kit_thing_count(BEARS_GAME.kit, draft.level), before + 2);
    draft_close(&draft);
}

static void a_thing_is_resized_by_its_corner(void **state)
{
    (void)state;
    Draft draft;
    Tools tools = {.grip = GRIP, .brush = brush_that(&BEARS_GAME, true)};
    draft_open(&draft, &BEARS_GAME, NULL);
    drag(&tools, &draft, TOOL_PAINT, (Vec2){400, 300}, (Vec2){400, 300});
    const Thing placed = selected(&tools, &draft);
    const Vec2 corner = tools_resize_handle(placed);
    drag(&tools, &draft, TOOL_PAINT, corner, vec2_add(corner, (Vec2){70, 30}));
    const Box expected = {placed.box.x, placed.box.y, placed.box.w + 70, placed.box.h + 30};
    const Box found = selected(&tools, &draft).box;
    assert_memory_equal(&found, &expected, sizeof found);
    draft_close(&draft);
}

static void the_level_as_it_was_opened_outlasts_any_number_of_edits(void **state)
{
    (void)state;
    Draft draft;
    draft_open(&draft, &BUBBLES_GAME, NULL);
    LevelHead *const head = draft.level;
    const uint32_t first = head->seed;
    for (int edit = 0; edit < 2 * MAX_UNDO_STEPS; edit++) {
        head->seed++;
        assert_true(draft_commit(&draft));
    }
    int undone = 0;
    for (; draft_can_undo(&draft); undone++) {
        draft_undo(&draft);
    }
    assert_int_equal(undone, MAX_UNDO_STEPS);
    assert_int_equal(head->seed, first);
    draft_close(&draft);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quick_stroke_leaves_no_gaps_and_is_one_step),
        cmocka_unit_test(a_block_keeps_its_shape_and_harms_nothing_on_its_way),
        cmocka_unit_test(a_thing_snaps_and_is_aimed_copied_and_flipped),
        cmocka_unit_test(a_thing_is_resized_by_its_corner),
        cmocka_unit_test(the_level_as_it_was_opened_outlasts_any_number_of_edits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
