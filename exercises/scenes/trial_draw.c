#include "trial_draw.h"

#include "core/array.h"
#include "draw/panel.h"

static const Picture DESK = {"rooms/desk", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT};
static const Color CORNFLOWER_BLUE = 0x6495edffU;
static const float GHOST_OPACITY = 0.35f;

static const Box TITLE = {12, 8, 806, 52};
static const Box FIELD = {15, 70, SCENE_WIDTH, SCENE_HEIGHT};
static const Box FAULT = {75, 330, 680, 230};
static const Box TALLY = {830, 8, 438, 52};
static const Box STORY = {830, 68, 438, 150};
static const Box LATEST = {830, 226, 438, 219};
static const Box FIRST_WRONG = {830, 453, 438, 219};
static const Box KEYS = {12, 679, 1256, 36};
static const int MARGIN = 16;

static const TextStyle HEADING = {.size = 16.0f, .color = COLOR_MIST};
static const TextStyle PROSE = {.size = 20.0f, .color = COLOR_CREAM};
static const TextStyle CODE = {.size = 18.0f, .color = COLOR_CREAM, .font = FONT_MONO};

/* `down` is from the top of the pill to the middle of the text. */
static void write_in(DrawList *list, Box pill, int down, TextStyle style, const char *text)
{
    style.width = (float)(pill.w - 2 * MARGIN);
    draw_text(list, point_to_vec2((Point){pill.x + MARGIN, pill.y + down}), style, text);
}

static void draw_field(const Trial *trial, DrawList *list)
{
    draw_box(list, box_grown(FIELD, 3), 5.0f, COLOR_MIDNIGHT);
    draw_box(list, FIELD, 0.0f, CORNFLOWER_BLUE);
    list->view = (View){.offset = {(float)FIELD.x, (float)FIELD.y}, .scale = 1.0f, .clip = FIELD};
    trial->scene->draw(trial->yours, trial->calls.job, list);
    list->opacity = GHOST_OPACITY;
    trial->scene->draw_ghost(trial->ghost, trial->calls.job, list);
    list->opacity = 1.0f;
    list->view = view_whole_canvas();
}

static void draw_headings(const Trial *trial, DrawList *list)
{
    const Calls *const calls = &trial->calls;
    TextStyle style = {.size = 25.0f, .color = COLOR_CREAM};
    panel_pill(list, TITLE);
    write_in(list, TITLE, TITLE.h / 2, style,
             words_of("Lecture %d: %s, with your %s", job_lecture(calls->job), trial->scene->title,
                      job_name(calls->job))
                 .text);
    style = PROSE;
    style.color = calls->wrong_count > 0 ? COLOR_ROSE : COLOR_CREAM;
    panel_pill(list, TALLY);
    write_in(
        list, TALLY, TALLY.h / 2, style,
        words_of("Tick %d.  Wrong answers: %d of %d", calls->tick, calls->wrong_count, calls->count)
            .text);
}

static void draw_story(const Trial *trial, DrawList *list)
{
    const Job job = trial->calls.job;
    panel_pill(list, STORY);
    write_in(list, STORY, 24, HEADING, "With your function");
    write_in(list, STORY, 50, PROSE,
             trial->calls.fault != NULL ? "The scene has stopped."
                                        : trial->scene->describe(trial->yours, job).text);
    write_in(list, STORY, 94, HEADING, "With a right one (the ghost, outlined in white)");
    write_in(list, STORY, 120, PROSE, trial->scene->describe(trial->ghost, job).text);
}

static void draw_call(const Call *call, bool returned, Box pill, const char *title, DrawList *list)
{
    panel_pill(list, pill);
    if (call->tick == 0) {
        write_in(list, pill, 24, HEADING, title);
        write_in(list, pill, 50, PROSE, "None so far.");
        return;
    }
    const Job job = call->question.job;
    const bool is_right = returned && answers_agree(call->yours, call->right);
    TextStyle style = CODE;
    style.wraps = true;
    write_in(list, pill, 24, HEADING, words_of("%s, on tick %d", title, call->tick).text);
    write_in(list, pill, 66, style, job_call_words(&call->question).text);
    style = CODE;
    style.color = is_right ? COLOR_MINT : COLOR_ROSE;
    write_in(list, pill, 114, HEADING, is_right ? "Yours returned, rightly" : "Yours returned");
    write_in(list, pill, 138, style,
             returned ? job_answer_words(job, call->yours).text : "nothing");
    write_in(list, pill, 170, HEADING, "The right answer");
    write_in(list, pill, 194, CODE, job_answer_words(job, call->right).text);
}

static void draw_fault(const Trial *trial, DrawList *list)
{
    const Box inside = box_grown(FAULT, -20);
    TextStyle style = {.size = 28.0f, .color = COLOR_ROSE};
    panel_card(list, FAULT);
    write_in(list, inside, 28, style, "Your function did not return");
    style = PROSE;
    style.wraps = true;
    write_in(list, inside, 110, style, trial_fault(trial).cause);
}

static void draw_keys(const Scene *scene, bool is_paused, bool is_slow, DrawList *list)
{
    const struct {
        const char *key, *meaning;
    } keys[] = {{"P", is_paused ? "Go on" : "Pause"},
                {".", "One tick"},
                {"M", is_slow ? "Full speed" : "Slow motion"},
                {"R", "Start again"},
                {"Esc", "Quit"},
                {"Arrows", scene->steering}};
    panel_pill(list, KEYS);
    for (int i = 0; i < (int)COUNT_OF(keys) && keys[i].meaning != NULL; i++) {
        const Box cap = {KEYS.x + MARGIN + 208 * i, KEYS.y + 6, 68, 24};
        panel_keycap(list, cap, keys[i].key);
        draw_text(list, (Vec2){(float)box_right(cap) + 10.0f, box_center(cap).y}, HEADING,
                  keys[i].meaning);
    }
}

void trial_draw(const Trial *trial, bool is_paused, bool is_slow, DrawList *list)
{
    const Calls *const calls = &trial->calls;
    draw_list_clear(list);
    draw_backdrop(list, &DESK);
    draw_field(trial, list);
    draw_headings(trial, list);
    draw_story(trial, list);
    draw_call(&calls->latest, calls->fault == NULL, LATEST, "The latest call", list);
    draw_call(&calls->first_wrong, true, FIRST_WRONG, "The first wrong answer", list);
    draw_keys(trial->scene, is_paused, is_slow, list);
    if (calls->fault != NULL) {
        draw_fault(trial, list);
    }
}
