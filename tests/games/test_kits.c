/* Every game's Kit: its palette, its flaws, and that it can say all that the game's levels do. */
#include <string.h>

#include "app/catalog.h"
#include "edit/gestures.h"
#include "formats/load.h"
#include "games/bears/bears.h"
#include "games/bread/bread.h"
#include "games/bubbles/bubbles.h"
#include "games/bubbles/level.h"
#include "games/invaders/invaders.h"
#include "support/check.h"

enum {
    MOST_TABS = 4,
    MOST_BRUSHES_IN_A_TAB = 24,
    LONGEST_TAB_NAME = 9,
};

static const char ROW[] = "row =";

static void for_each_kit(void (*check)(const Game *game))
{
    int count = 0;
    for (int i = 0; i < GAME_COUNT; i++) {
        if (GAMES[i]->kit != NULL) {
            check(GAMES[i]);
            count++;
        }
    }
    assert_true(count >= 3);
}

static void check_brush(Brush brush)
{
    assert_true(strlen(brush.name) > 0 && strlen(brush.help) > 0);
    assert_null(strchr(brush.help, '{'));
    assert_in_range(strlen(brush.tab), 1, LONGEST_TAB_NAME);
    assert_in_range(brush.frame, 0, brush.picture->columns * brush.picture->rows - 1);
}

static void check_palette(const Game *game)
{
    const Kit *const kit = game->kit;
    int tabs = 0;
    int in_tab = 0;
    for (int i = 0; i < kit->brush_count(); i++) {
        check_brush(kit->brush(i));
        if (i == 0 || strcmp(kit->brush(i).tab, kit->brush(i - 1).tab) != 0) {
            tabs++;
            in_tab = 0;
        }
        assert_true(++in_tab <= MOST_BRUSHES_IN_A_TAB);
    }
    assert_in_range(tabs, 1, MOST_TABS);
}

static void every_palette_fits_the_editor(void **state)
{
    (void)state;
    for_each_kit(check_palette);
}

static void check_first_stroke(const Game *game)
{
    const Kit *const kit = game->kit;
    const Brush brush = kit->brush(0);
    Draft draft;
    draft_open(&draft, game, NULL);
    if (brush.layer == NO_LAYER) {
        kit->things->add(draft.level, brush.value,
                         point_nearest(box_center(kit->area(draft.level))));
    } else {
        kit->layers[brush.layer].set(draft.level, (GridCell){0, 0}, brush.value);
    }
    draft_settle(&draft);
    assert_true(draft.is_playable);
    draft_close(&draft);
}

static void one_touch_of_the_first_brush_makes_a_level(void **state)
{
    (void)state;
    for_each_kit(check_first_stroke);
}

static size_t size_of(const Field *field)
{
    if (field->kind == FIELD_TEXT || field->kind == FIELD_LETTERS) {
        return (size_t)field->high;
    }
    return field->kind == FIELD_YES_NO ? sizeof(bool)
                                       : sizeof(int32_t) * (size_t)max_int(field->count, 1);
}

static void fill_in(Draft *draft, Form form, const void *model)
{
    for (int i = 0; i < form.fields.count; i++) {
        const Field *const field = &form.fields.items[i];
        const size_t offset = form.offset + field->offset;
        memcpy((char *)draft->level + offset, (const char *)model + offset, size_of(field));
    }
    draft_settle(draft);
}

static void fill_in_settings(Draft *draft, const void *model)
{
    const Kit *const kit = draft->game->kit;
    *(LevelHead *)draft->level = *(const LevelHead *)model;
    fill_in(draft, (Form){.fields = draft->game->level_format->fields}, model);
    Form form;
    for (int i = 0; kit->form != NULL && kit->form(draft->level, i, &form); i++) {
        fill_in(draft, form, model);
    }
}

static bool has_brush(const Kit *kit, int layer, int value)
{
    for (int i = 0; i < kit->brush_count(); i++) {
        if (kit->brush(i).layer == layer && kit->brush(i).value == value) {
            return true;
        }
    }
    return false;
}

static void paint_layer(Draft *draft, int index, const void *model)
{
    const Kit *const kit = draft->game->kit;
    const Layer *const layer = &kit->layers[index];
    for (int row = 0; row < layer->rows(draft->level); row++) {
        for (int column = 0; column < layer->columns(draft->level, row); column++) {
            const GridCell cell = {row, column};
            const int value = layer->get(model, cell);
            if (has_brush(kit, index, value)) {
                layer->set(draft->level, cell, value);
            }
        }
    }
    draft_settle(draft);
}

static void place_things(Draft *draft, const void *model)
{
    const Kit *const kit = draft->game->kit;
    for (int i = 0; kit->things != NULL && i < kit->things->count(model); i++) {
        const Thing thing = kit->things->get(model, i);
        const int added = kit->things->add(draft->level, kit->brush(thing.brush).value,
                                           point_nearest(box_center(thing.box)));
        assert_int_equal(added, i);
        kit->things->shape(draft->level, added, thing.box, thing.degrees);
        fill_in(draft, kit->things->get(draft->level, added).form, model);
    }
}

static TextBuffer text_of_level(const Game *game, const void *level)
{
    TextBuffer file = {0};
    level_write(game->level_format, level, &file);
    return file;
}

/* A file may end a grid with empty rows. They say nothing, and a brush leaves none. */
static TextBuffer trimmed_text_of_level(const Game *game, const void *level)
{
    TextBuffer file = text_of_level(game, level);
    TextBuffer trimmed = {0};
    const char *unwritten = file.bytes;
    for (const char *line = file.bytes; *line != '\0';) {
        const char *const next = strchr(line, '\n') + 1;
        const bool is_row = strncmp(line, ROW, strlen(ROW)) == 0;
        if (!is_row || line[strlen(ROW) + strspn(line + strlen(ROW), " .")] != '\n') {
            const char *const from = is_row ? unwritten : line;
            text_append(&trimmed, (Text){from, (size_t)(next - from)});
            unwritten = next;
        }
        line = next;
    }
    text_free(&file);
    return trimmed;
}

static void check_same_text(const Game *game, const void *level, const void *model)
{
    TextBuffer made = trimmed_text_of_level(game, level);
    TextBuffer wanted = trimmed_text_of_level(game, model);
    assert_string_equal(made.bytes, wanted.bytes);
    text_free(&made);
    text_free(&wanted);
}

static void check_rebuilt(const Game *game, const void *model)
{
    Draft draft;
    draft_open(&draft, game, NULL);
    fill_in_settings(&draft, model);
    for (int i = 0; i < game->kit->layer_count; i++) {
        paint_layer(&draft, i, model);
    }
    place_things(&draft, model);
    fill_in_settings(&draft, model);
    check_same_text(game, draft.level, model);
    draft_close(&draft);
}

static void check_opened_unchanged(const Game *game, const void *model)
{
    Draft draft;
    draft_open(&draft, game, model);
    assert_true(draft.is_playable);
    assert_memory_equal(draft.level, model, game->level_format->size);
    draft_close(&draft);
}

static void check_built_in_levels(const Game *game)
{
    for (const Mode *mode = game->modes; mode < game->modes + game->mode_count; mode++) {
        for (int number = 1; number <= max_int(mode->level_count, 1); number++) {
            Setup setup = {.mode = mode, .level = number, .one_level = true, .date = {2027, 1, 1}};
            Problem problem;
            assert_true(setup_load_levels(&setup, game, &problem));
            check_opened_unchanged(game, levels_at(&setup.levels, 0));
            check_rebuilt(game, levels_at(&setup.levels, 0));
            levels_free(&setup.levels);
        }
    }
}

static void every_built_in_level_can_be_made_from_nothing(void **state)
{
    (void)state;
    for_each_kit(check_built_in_levels);
}

static void open_text(Draft *draft, const Game *game, const char *text)
{
    Levels levels = {0};
    void *const level = level_add(game->level_format, &levels);
    Problem problem;
    if (!level_read_unfinished(game->level_format, text_of(text), level, &problem)) {
        fail_msg("line %d: %s, in\n%s", problem.line, problem.cause, text);
    }
    draft_open(draft, game, level);
    levels_free(&levels);
}

static void check_comes_back(const Draft *draft)
{
    TextBuffer file = text_of_level(draft->game, draft->level);
    Draft again;
    open_text(&again, draft->game, file.bytes);
    assert_memory_equal(again.level, draft->level, draft->game->level_format->size);
    draft_close(&again);
    text_free(&file);
}

/* In the editor a backdrop would cover the tools, and a mask would outlive its rows. */
static void check_drawn(const Draft *draft)
{
    DrawList list = {0};
    draw_list_clear(&list);
    for (int layer = NO_LAYER; layer < draft->game->kit->layer_count; layer++) {
        draft->game->kit->draw(draft->level, layer, &list);
    }
    assert_true(list.count > 0);
    for (size_t i = 0; i < list.count; i++) {
        assert_true(list.items[i].kind != DRAW_BACKDROP && list.items[i].kind != DRAW_MASK);
    }
    draw_list_free(&list);
}

typedef struct {
    const Game *game;
    const char *text;
    const char *cause; /* or any part of it */
    int mark_count;
    Point last_mark; /* its centre */
} Unfinished;

#define NINE_RED_ROWS                                                                   \
    "row=r.......\nrow=r......\nrow=r.......\nrow=r......\nrow=r.......\nrow=r......\n" \
    "row=r.......\nrow=r......\nrow=r.......\n"

static const Unfinished UNFINISHED[] = {
    {&BREAD_GAME, "", .cause = "some tomatoes"},
    {&BREAD_GAME, "[level]\ncolumns=4\n[layout]\nrow=....\n[drops]\nrow=.b..\n",
     .cause = "some tomatoes"},
    {&BREAD_GAME,
     "[level]\ncolumns=4\n[layout]\nrow=t.t.\nrow=XXXX\nrow=t...\n",
     "shuts it in",
     2,
     {760, 144}},
    {&BREAD_GAME, "[level]\nnew drops = b \"q\"\n", .cause = "“Drops to explain” must"},
    {&BUBBLES_GAME, "", .cause = "some bubbles"},
    {&BUBBLES_GAME, "[board]\nrow=r.......\nrow=...gg..\n", "floating", 2, {688, 150}},
    {&BUBBLES_GAME,
     "[level]\nrandom rows=1\n[board]\nrow=........\nrow=g......\n",
     "floating",
     1,
     {496, 191}},
    {&BUBBLES_GAME,
     "[level]\nrandom rows=10\n[board]\n" NINE_RED_ROWS,
     "at most 10 rows",
     2,
     {496, 565}},
    {&BUBBLES_GAME, "[level]\nrounds to win=2\npar=9 3\ndeal=s.x+\n", .cause = "“Shots” is"},
    {&BUBBLES_GAME, "[level]\ndeal=g\n[board]\nrow=r.......\n", .cause = "“First bubbles” has 'g'"},
    {&BUBBLES_GAME, "[level]\ndeal=`\n[board]\nrow=r.......\n", .cause = "colour '`' at"},
    {&BEARS_GAME, "[level]\npots=4\nhand=h p\n[bears]\ncount=9\n",
     .cause = "“Kinds of pot” has 2 pots, but “Pots” says 4"},
    {&BEARS_GAME,
     "[furniture]\nslider=100 100 50 50 61 0 10\n",
     "give it more “Travel time”",
     1,
     {155, 125}},
    {&INVADERS_GAME, "", .cause = "at least one toy"},
    {&INVADERS_GAME,
     "[toys]\nrow=r..........\n[drops]\nrow=s....h....k\n",
     "no toy",
     2,
     {920, 160}},
    {&INVADERS_GAME,
     "[boss]\nkind=moon\n[reserve drops]\nrow=.....h.....\n",
     "of the reserves",
     1,
     {640, 160}},
};

static void unfinished_levels_are_marked_drawn_and_kept(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(UNFINISHED); i++) {
        const Unfinished *const level = &UNFINISHED[i];
        Draft draft;
        open_text(&draft, level->game, level->text);
        assert_false(draft.is_playable);
        assert_non_null(strstr(draft.flaw.problem.cause, level->cause));
        assert_int_equal(draft.mark_count, level->mark_count);
        if (level->mark_count > 0) {
            check_vec2_near(level->text, box_center(draft.marks[level->mark_count - 1]),
                            point_to_vec2(level->last_mark), 1.0f);
        }
        check_drawn(&draft);
        check_comes_back(&draft);
        draft_close(&draft);
    }
}

static void a_smaller_grid_keeps_the_pieces_that_fit(void **state)
{
    (void)state;
    Draft draft;
    Draft smaller;
    open_text(&draft, &BREAD_GAME, "[level]\ncolumns=5\ngrid rows=9\n[layout]\nrow=t..23\n");
    open_text(&smaller, &BREAD_GAME, "[level]\ncolumns=4\n[layout]\nrow=t..2\n");
    for (int i = 0; i < BREAD_GAME.kit->layer_count; i++) {
        BREAD_GAME.kit->layers[i].set(draft.level, (GridCell){8, 0}, 1);
    }
    fill_in_settings(&draft, smaller.level);
    check_same_text(&BREAD_GAME, draft.level, smaller.level);
    check_comes_back(&draft);
    draft_close(&draft);
    draft_close(&smaller);
}

static void the_eraser_spares_the_formation_that_is_not_shown(void **state)
{
    (void)state;
    Draft draft;
    Draft erased;
    open_text(&draft, &INVADERS_GAME, "[toys]\nrow=mr.........\n[reserves]\nrow=dd.........\n");
    open_text(&erased, &INVADERS_GAME, "[toys]\nrow=.r.........\n[reserves]\nrow=dd.........\n");
    Tools tools = {0};
    const Vec2 first = box_center(INVADERS_GAME.kit->layers[0].box(draft.level, (GridCell){0, 0}));
    gesture_press(&tools, &draft, TOOL_ERASE, first);
    gesture_release(&tools, &draft);
    check_same_text(&INVADERS_GAME, draft.level, erased.level);
    draft_close(&draft);
    draft_close(&erased);
}

static void a_pickup_stays_only_on_a_toy(void **state)
{
    (void)state;
    const Kit *const kit = INVADERS_GAME.kit;
    Draft draft;
    open_text(&draft, &INVADERS_GAME, "[toys]\nrow=r..........\n");
    Tools tools = {0};
    while (strcmp(kit->brush(tools.brush).name, "Heart") != 0) {
        tools.brush++;
    }
    const Layer *const pickups = tools_layer(&tools, &draft);
    for (int column = 0; column < 2; column++) {
        const GridCell cell = {0, column};
        gesture_press(&tools, &draft, TOOL_PAINT, box_center(pickups->box(draft.level, cell)));
        gesture_release(&tools, &draft);
        assert_int_equal(pickups->get(draft.level, cell) != EMPTY_CELL, column == 0);
        assert_true(draft.is_playable);
    }
    draft_close(&draft);
}

static void par_comes_only_from_a_trial_with_a_win(void **state)
{
    (void)state;
    BubblesLevel level = {.par = {20, 30}};
    BUBBLES_GAME.kit->take_stars(&level, &(Verdict){0});
    assert_true(level.par[0] == 20 && level.par[1] == 30);
    BUBBLES_GAME.kit->take_stars(&level, &(Verdict){.wins = 5, .marks = {14, 11, 7}});
    assert_true(level.par[0] == 7 && level.par[1] == 11);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_palette_fits_the_editor),
        cmocka_unit_test(one_touch_of_the_first_brush_makes_a_level),
        cmocka_unit_test(every_built_in_level_can_be_made_from_nothing),
        cmocka_unit_test(unfinished_levels_are_marked_drawn_and_kept),
        cmocka_unit_test(a_smaller_grid_keeps_the_pieces_that_fit),
        cmocka_unit_test(the_eraser_spares_the_formation_that_is_not_shown),
        cmocka_unit_test(a_pickup_stays_only_on_a_toy),
        cmocka_unit_test(par_comes_only_from_a_trial_with_a_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
