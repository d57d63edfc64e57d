/* Particular calls, with their lights and values worked out from the lectures. */
#include "core/array.h"
#include "lessons/lessons.h"
#include "live_values.h"

typedef struct {
    const char *name;
    const Game *lesson;
    int preset, ticks;
    const char *whose;
    int tick;
    const char
        *lights; /* of each lit line: * if it ran, T, F, or M if it was both; a dot if unlit */
    const char *value;
} LightCase;

static const LightCase CASES[] = {
    /* From x = 268 and x = 468 at 5 a tick, tick 54 takes the bears to -2 and 738. */
    {"before the wall", &LECTURE_1, 0, 53, "Bear a", 53, "F..F...F..F", "box->x 3 "},
    {"the left wall", &LECTURE_1, 0, 54, "Bear a", 54, "T**....F..F", "box->x -2 to 0"},
    {"the right wall", &LECTURE_1, 0, 80, "Bear b", 54, "F..T**.F..F", "box->x 738 to 736"},
    {"nearly met", &LECTURE_1, 0, 121, "Bears a and b", 121, "**TF.......*", "returns false"},
    {"the collision", &LECTURE_1, 0, 122, "Bears a and b", 122, "**TT******", "{396,168,8,64}"},
    /* A frame lasts four ticks of 16 ms. */
    {"a frame waits", &LECTURE_1, 0, 133, "The explosion", 133, "T*F", "32000 to 48000"},
    {"a frame is due", &LECTURE_1, 0, 134, "The explosion", 134, "T*T*T*", "frame 2 to 3"},
    /* They meet on tick 23, and each of nine frames lasts two ticks. */
    {"the strip stops", &LECTURE_1, 2, 99, "The explosion", 41, "T*T*F.**", "true to false"},
    {"touching", &LECTURE_2, 1, 150, "Player a, enemy b", 150, "FFFFF..*", "a {200,140,80,80}"},
    {"the cast", &LECTURE_2, 1, 200, "The player", 200, "***F", "x 200"},
    /* Column 13 is within the width of shield 1 only. */
    {"below a shield", &LECTURE_4, 0, 80, "The missile", 80, "F..****MF.....*", "returns -1"},
    {"a shield is hit", &LECTURE_4, 0, 90, "The missile", 90, "F..****MTT**", "returns 1"},
    {"down and right", &LECTURE_5, 2, 1, "The tangerine", 1, "*T*...T*...*", "returns {2,2}"},
    {"both score", &LECTURE_5, 3, 99, "The tangerine", 91, "T**.T**", "0 to -10"},
};

static char letter_of(TracedLine line)
{
    const char *const letters = line.times_true > 0 ? "TM" : "*F";
    return letters[line.times_false > 0];
}

/* From the first lit line to the last. */
static void write_lights(const Call *call, char lights[MAX_TRACED_LINES + 1])
{
    int length = 0;
    int lit_length = 0;
    for (int i = 0; i < MAX_TRACED_LINES; i++) {
        if (call->lines[i].ran) {
            lights[length++] = letter_of(call->lines[i]);
            lit_length = length;
        } else if (length > 0) {
            lights[length++] = '.';
        }
    }
    lights[lit_length] = '\0';
}

static bool shows_value(const Listing *listing, const char *words)
{
    for (int i = 0; i < listing->count; i++) {
        if (listing->rows[i].kind == ROW_VALUES && strstr(listing->rows[i].text, words) != NULL) {
            return true;
        }
    }
    return false;
}

static void each_call_is_shown_as_it_ran(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const LightCase *const c = &CASES[i];
        Playthrough run = run_preset(c->lesson, c->preset, false, c->ticks);
        const Shown shown = shown_in(&run);
        playthrough_close(&run);
        char lights[MAX_TRACED_LINES + 1];
        write_lights(&shown.call, lights);
        if (strcmp(shown.whose, c->whose) != 0 || shown.call.tick != c->tick ||
            strcmp(lights, c->lights) != 0) {
            fail_msg("%s: %s, tick %d, %s", c->name, shown.whose, shown.call.tick, lights);
        }
        if (!shows_value(&shown.listing, c->value)) {
            fail_msg("%s: no value says %s", c->name, c->value);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_call_is_shown_as_it_ran)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
