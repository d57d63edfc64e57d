/* Every file that a player may type or edit reads the same, however it was typed and saved. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "app/catalog.h"
#include "formats/load.h"
#include "formats/replay_file.h"
#include "save/progress.h"
#include "support/driver.h"
#include "support/position_names.h"

enum {
    TICKS_PLAYED = 30
};

static const char AWKWARD_NAME[] = "Zoë %s %n; a=b [x] ../ #1";

/* Describes what a file means, in text that two readings can be compared by. */
typedef bool (*Describer)(const char *game, Text file, TextBuffer *meaning, Problem *problem);

static bool describe_level(const char *id, Text file, TextBuffer *meaning, Problem *problem)
{
    const Game *const game = catalog_find(id);
    const Setup setup = {.mode = game->modes, .level = 1, .level_file = file};
    Playthrough run;
    if (!playthrough_load(&run, game, setup, problem)) {
        return false;
    }
    while (run.tick < TICKS_PLAYED) {
        playthrough_step(&run, (Input){0});
    }
    const LevelHead *const head = levels_at(&run.recording.setup.levels, 0);
    text_printf(meaning, "%s %llx", head->name, (unsigned long long)playthrough_hash(&run));
    playthrough_close(&run);
    return true;
}

static bool describe_settings(const char *game, Text file, TextBuffer *meaning, Problem *problem)
{
    (void)game;
    Settings settings = settings_default();
    const bool read = settings_read(file, pretend_position_name, &settings, problem);
    settings_write(&settings, NULL, pretend_position_name, meaning);
    return read;
}

static bool describe_progress(const char *game, Text file, TextBuffer *meaning, Problem *problem)
{
    (void)game;
    Progress progress = {0};
    const bool read = progress_read(file, &progress, problem);
    progress_write(&progress, meaning);
    progress_free(&progress);
    return read;
}

static bool describe_replay(const char *game, Text file, TextBuffer *meaning, Problem *problem)
{
    (void)game;
    Replay replay;
    if (!replay_read(file, catalog_find, &replay, problem)) {
        return false;
    }
    replay_write(&replay, meaning);
    replay_free(&replay);
    return true;
}

typedef struct {
    const char *name; /* in tests/data/stored */
    Describer describe;
    const char *game;
} Format;

static const Format FORMATS[] = {
    {"bears-level-format-1.ini", describe_level, "bears"},
    {"bubbles-level-format-1.ini", describe_level, "bubbles"},
    {"bread-level-format-1.ini", describe_level, "bread"},
    {"settings-format-1.ini", describe_settings, NULL},
    {"progress-format-1.ini", describe_progress, NULL},
    {"format-1.replay", describe_replay, NULL},
};

/* A way of typing. Whatever is left out is as the game itself would write it. */
typedef struct {
    const char *name;
    const char *file_start, *line_start, *equals, *line_end;
    const char *space, *open_quote, *close_quote; /* these three are not for names and hints */
    bool shouts, omits_last_newline;
} Typist;

#define FIFTY_SPACES "                                                  "
#define LONG_GAP FIFTY_SPACES FIFTY_SPACES FIFTY_SPACES FIFTY_SPACES

static const Typist HABITS[] = {
    {"a BOM", .file_start = "\xEF\xBB\xBF"},
    {"two BOMs", .file_start = "\xEF\xBB\xBF\xEF\xBB\xBF"},
    {"CRLF", .line_end = "\r\n"},
    {"CR", .line_end = "\r"},
    {"capitals", .shouts = true},
    {"indentation", .line_start = " \t" LONG_GAP},
    {"trailing spaces", .line_end = " \t" LONG_GAP "\n"},
    {"blank lines", .file_start = "\n\n", .line_end = "\n \n\n"},
    {"comment lines", .line_start = "; a = 1\n  # [b]\n"},
    {"comments after ;", .line_end = " ; it's \"a = 1\n"},
    {"comments after #", .line_end = "\t# [b]\n"},
    {"long comments in Latin-1", .line_end = " ; caf\xE9" LONG_GAP "!\n"},
    {"no final newline", .omits_last_newline = true},
    {"no spaces", .equals = "="},
    {"colons", .equals = ": "},
    {"tabs", .equals = "\t=\t", .space = "\t"},
    {"non-breaking spaces", .line_start = "\u00A0", .equals = "\u00A0=\u202F",
     .line_end = "\u00A0\n", .space = "\u00A0"},
    {"double quotes", .open_quote = "\"", .close_quote = "\""},
    {"single quotes", .open_quote = "'", .close_quote = "' ; note"},
    {"curly quotes", .open_quote = "“", .close_quote = "”"},
};

static void add(TextBuffer *file, const char *words, const char *otherwise)
{
    text_append(file, text_of(words != NULL ? words : otherwise));
}

static void add_words(TextBuffer *file, const char *words, size_t size, const Typist *habit)
{
    for (size_t i = 0; i < size; i++) {
        const char letter = (char)(habit->shouts ? toupper((unsigned char)words[i]) : words[i]);
        add(file, letter == ' ' ? habit->space : NULL, (char[]){letter, '\0'});
    }
}

static void retype_line(TextBuffer *file, const char *line, const Typist *habit)
{
    const char *const equals = line[0] == ';' ? NULL : strstr(line, " = ");
    add(file, habit->line_start, "");
    add_words(file, line, equals != NULL ? (size_t)(equals - line) : strlen(line), habit);
    if (equals != NULL) {
        const char *const value = equals + strlen(" = ");
        add(file, habit->equals, " = ");
        if (strncmp(line, "name", 4) == 0 || strncmp(line, "hint", 4) == 0) {
            const bool has_comments = habit->line_end != NULL && strpbrk(habit->line_end, ";#");
            const char *const quote = has_comments && value[0] != '"' ? "\"" : "";
            text_printf(file, "%s%s%s", quote, value, quote);
        } else {
            add(file, habit->open_quote, "");
            if (strncmp(line, "text", 4) == 0) {
                add(file, value, ""); /* a replay's level, names and all */
            } else {
                add_words(file, value, strcspn(value, ";"), habit);
            }
            add(file, habit->close_quote, "");
        }
    }
    add(file, habit->line_end, "\n");
}

/* `name`, unless it is NULL, replaces every name in the sample. */
static TextBuffer retype(const Format *format, const Typist *habit, const char *name)
{
    char line[256];
    snprintf(line, sizeof line, "tests/data/stored/%s", format->name);
    FILE *const sample = fopen(line, "rb");
    assert_non_null(sample);
    TextBuffer file = {0};
    add(&file, habit->file_start, "");
    while (fgets(line, sizeof line, sample) != NULL) {
        line[strcspn(line, "\n")] = '\0';
        if (name != NULL && strncmp(line, "name", 4) == 0) {
            snprintf(line, sizeof line, "name = %s", name);
        }
        retype_line(&file, line, habit);
    }
    fclose(sample);
    file.size -= habit->omits_last_newline ? 1 : 0;
    return file;
}

static TextBuffer meaning_of(const Format *format, const Typist *habit, const char *name)
{
    TextBuffer file = retype(format, habit, name);
    TextBuffer meaning = {0};
    Problem problem;
    if (!format->describe(format->game, text_in(&file), &meaning, &problem)) {
        fail_msg("%s with %s, line %d: %s", format->name, habit->name, problem.line, problem.cause);
    }
    text_free(&file);
    return meaning;
}

static const Typist AS_WRITTEN = {.name = "no change"};

static void every_format_reads_the_same_with_every_habit(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        TextBuffer expected = meaning_of(&FORMATS[i], &AS_WRITTEN, NULL);
        for (int habit = 0; habit < COUNT_OF(HABITS); habit++) {
            TextBuffer meaning = meaning_of(&FORMATS[i], &HABITS[habit], NULL);
            if (strcmp(meaning.bytes, expected.bytes) != 0) {
                fail_msg("%s with %s: %s", FORMATS[i].name, HABITS[habit].name, meaning.bytes);
            }
            text_free(&meaning);
        }
        text_free(&expected);
    }
}

static void an_awkward_name_stays_text_in_the_file_and_on_the_screen(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        const Format *const format = &FORMATS[i];
        if (format->describe != describe_replay) {
            TextBuffer meaning = meaning_of(format, &AS_WRITTEN, AWKWARD_NAME);
            assert_non_null(strstr(meaning.bytes, AWKWARD_NAME));
            text_free(&meaning);
        }
        if (format->describe == describe_level) {
            TextBuffer file = retype(format, &AS_WRITTEN, AWKWARD_NAME);
            const Game *const game = catalog_find(format->game);
            const Setup setup = {.mode = game->modes, .level = 1, .level_file = text_in(&file)};
            App *const app = driver_play((PlayOrder){.game = game, .setup = setup});
            assert_true(driver_sees(app, AWKWARD_NAME));
            app_free(app);
            text_free(&file);
        }
    }
}

static void what_is_unclear_gets_its_line_and_cause(void **state)
{
    (void)state;
    static const struct {
        Format format;
        const char *file; /* its last line, the third, is at fault */
        const char *cause;
    } cases[] = {
        {{"", describe_level, "bears"}, "[bears]\n\nspeed = \"1,5\"", "unclear"},
        {{"", describe_level, "bears"}, "[bears]\n\ncount = \"4", "whole number"},
        {{"", describe_level, "bears"}, "[bears]\n\ncount = 1\u00A0000", "whole number"},
        {{"", describe_level, "bears"}, "[bears]\n\nat = 0x100 200", "whole numbers"},
        {{"", describe_level, "bread"}, "[level]\n\nname = Tea\u00A0; cake", "quotes"},
        {{"", describe_level, "bubbles"}, "[level]\n\ndrop = \x1B[2J", "not plain text"},
        {{"", describe_settings, NULL}, "[settings]\n\nname = a\x01z", "not plain text"},
        {{"", describe_settings, NULL}, "[settings]\n\na;b = 1", "key = value"},
        {{"", describe_progress, NULL}, "[record]\nscore = 1\nscore = 2", "already has"},
        {{"", describe_replay, NULL},
         "[replay]\nseed = 1\nseed = 2",
         "already given, 1 line above"},
        {{"", describe_replay, NULL}, "[replay]\nseed = 1\n[imputs]", "[imputs] is not known"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Format format = cases[i].format;
        TextBuffer meaning = {0};
        Problem problem = {0};
        assert_false(format.describe(format.game, text_of(cases[i].file), &meaning, &problem));
        if (problem.line != 3 || strstr(problem.cause, cases[i].cause) == NULL) {
            fail_msg("%s gave line %d: %s", cases[i].file, problem.line, problem.cause);
        }
        text_free(&meaning);
    }
}

/* Looking a key's name up is slow, so a file must not be able to ask for it line after line. */
static void only_the_first_line_for_a_key_is_looked_at(void **state)
{
    (void)state;
    Settings settings = settings_default();
    Problem problem;
    assert_false(settings_read(text_of("[keys 1]\nup = nowhere\nup = K"), pretend_position_name,
                               &settings, &problem));
    assert_int_equal(problem.line, 2);
    assert_int_equal(settings.bindings.keys[0][BIND_UP],
                     settings_default().bindings.keys[0][BIND_UP]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_reads_the_same_with_every_habit),
        cmocka_unit_test(an_awkward_name_stays_text_in_the_file_and_on_the_screen),
        cmocka_unit_test(what_is_unclear_gets_its_line_and_cause),
        cmocka_unit_test(only_the_first_line_for_a_key_is_looked_at),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
