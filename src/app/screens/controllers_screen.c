/* Setting up a joystick: choose one, then press each of its controls in turn.
 *
 * The subject's number is 0 to start at the list, or 1 more than the joystick to start on. */
#include <string.h>

#include "app/screens/pad_diagram.h"
#include "app/screens/page.h"
#include "core/array.h"
#include "formats/printable.h"
#include "save/mappings.h"

static const Box CARD = {230, 36, 820, 626};
static const Box FIRST_JOYSTICK = {340, 172, 600, 44};
static const int JOYSTICK_PITCH = 50;
static const Point DIAGRAM = {640, 322};
static const Point LOW_DIAGRAM = {640, 432}; /* under a list of joysticks, */
static const int MOST_ABOVE_DIAGRAM = 2;     /* ... if it is no longer than this */

/* From the top of the card. */
static const float NAME_DOWN = 102.0f;
static const float QUESTION_DOWN = 106.0f;
static const float REQUEST_DOWN = 464.0f;
static const float HINT_DOWN = 508.0f;

/* Action comes first, so that it can then skip whatever the joystick lacks. */
static const struct {
    int part;
    const char *request;
} STEPS[] = {
    {PAD_A, "Press the button for Action"},
    {PART_STICK_UP, "Push up"},
    {PART_STICK_DOWN, "Push down"},
    {PART_STICK_LEFT, "Push left"},
    {PART_STICK_RIGHT, "Push right"},
    {PAD_X, "Press the button for Second action"},
    {PAD_B, "Press the button for going back"},
    {PAD_START, "Press the button for Pause"},
    {PAD_BACK, "Press the button for X-ray"},
    {PAD_Y, "Press the button for Y"},
    {PAD_LEFT_SHOULDER, "Press the left shoulder button"},
    {PAD_RIGHT_SHOULDER, "Press the right shoulder button"},
    {PAD_LEFT_TRIGGER, "Pull the left trigger"},
    {PAD_RIGHT_TRIGGER, "Pull the right trigger"},
    {PAD_UP, "Press up on the D-pad"},
    {PAD_DOWN, "Press down on the D-pad"},
    {PAD_LEFT, "Press left on the D-pad"},
    {PAD_RIGHT, "Press right on the D-pad"},
};

typedef enum {
    CHOOSING,
    ASKING,
    FINISHED
} Phase;

typedef struct {
    Phase phase;
    int joystick, step;
    Mapping mapping;
    bool is_listening; /* not until a tick has passed, as one press may be reported twice */
    bool is_unsaved;
} SetUp;

static Joystick joystick_at(const App *app, int joystick)
{
    Joystick found = app->host.joystick(app->host.context, joystick);
    if (found.model.name[0] == '\0' || !text_is_printable(found.model.name)) {
        text_copy(found.model.name, sizeof found.model.name, "Joystick");
    }
    return found;
}

static void begin(App *app, int joystick)
{
    *(SetUp *)app_state(app) = (SetUp){
        .phase = ASKING, .joystick = joystick, .mapping.model = joystick_at(app, joystick).model};
    app->banner = app->banner.is_trouble ? app->banner : (Banner){0};
    app->menu.focus = 0;
}

static void open_screen(App *app)
{
    page_show_any_game(app);
    if (app_subject(app)->number > 0) {
        begin(app, app_subject(app)->number - 1);
    }
}

static void save(App *app, SetUp *set_up)
{
    Problem problem;
    const LockResult result = mappings_save(app->host.disk, &set_up->mapping, &problem);
    set_up->is_unsaved = result == LOCK_BUSY;
    if (result == LOCK_FAILED) {
        Problem notice;
        problem_set(&notice, 0, "Could not save (%s). The joystick works until you quit.",
                    problem.cause);
        banner_show(&app->banner, notice.cause, true);
    }
}

static void finish(App *app, int unused)
{
    (void)unused;
    SetUp *const set_up = app_state(app);
    set_up->phase = FINISHED;
    app->menu.focus = 0;
    app->host.map_joystick(app->host.context, &set_up->mapping);
    save(app, set_up);
}

static void go_on(App *app, int unused)
{
    SetUp *const set_up = app_state(app);
    do {
        set_up->step++;
    } while (set_up->step < COUNT_OF(STEPS) &&
             set_up->mapping.controls[STEPS[set_up->step].part][0] != '\0');
    if (set_up->step == COUNT_OF(STEPS)) {
        finish(app, unused);
    }
}

/* PART_COUNT if the control is still free. */
static int part_worked_by(const Mapping *mapping, const char *control)
{
    int part = 0;
    while (part < PART_COUNT && strcmp(mapping->controls[part], control) != 0) {
        part++;
    }
    return part;
}

/* A stick that is made of switches is really a D-pad. */
static int part_for(int wanted, const char *control)
{
    const bool is_switch = control_is_button(control) || control_is_hat(control);
    return wanted >= PART_STICK_UP && is_switch ? PAD_UP + wanted - PART_STICK_UP : wanted;
}

static void take_control(App *app, SetUp *set_up, const char *control)
{
    const int owner = part_worked_by(&set_up->mapping, control);
    set_up->is_listening = false;
    if (owner == PART_COUNT) {
        const int part = part_for(STEPS[set_up->step].part, control);
        text_copy(set_up->mapping.controls[part], CONTROL_SIZE, control);
    }
    if (owner == PART_COUNT || owner == PAD_A) {
        app_sound(app, owner == PAD_A ? "ui_move" : "ui_select");
        go_on(app, 0);
    } else {
        app_sound(app, "ui_deny");
    }
}

static bool handle(App *app, DeviceEvent event)
{
    SetUp *const set_up = app_state(app);
    const bool is_press = event.kind == DEVICE_JOYSTICK_PRESS;
    if (set_up->phase != ASKING) {
        if (is_press && control_is_button(event.text) && !joystick_at(app, event.code).is_mapped) {
            begin(app, event.code);
        }
        return false;
    }
    if (event.kind == DEVICE_JOYSTICK_REMOVED && event.code == set_up->joystick) {
        *set_up = (SetUp){0};
    } else if (is_press && event.code == set_up->joystick && set_up->is_listening) {
        take_control(app, set_up, event.text);
    }
    /* Its old mapping must not work the menu meanwhile. */
    return event.kind == DEVICE_PAD_BUTTON || event.kind == DEVICE_PAD_STICK;
}

static void tick(App *app)
{
    SetUp *const set_up = app_state(app);
    set_up->is_listening = true;
    if (set_up->is_unsaved) {
        save(app, set_up);
    }
}

static void list_joysticks(const App *app, Menu *menu)
{
    for (int joystick = 0; joystick < MAX_JOYSTICKS; joystick++) {
        const Joystick found = joystick_at(app, joystick);
        if (found.connected) {
            Box box = FIRST_JOYSTICK;
            box.y += JOYSTICK_PITCH * menu->count;
            menu_add(menu, box, found.model.name, begin, joystick);
        }
    }
    page_add_back(menu, CARD);
}

static void list_items(const App *app, Menu *menu)
{
    const SetUp *const set_up = app_state(app);
    const Box middle = page_right_button(CARD, 1, PAGE_BUTTON_WIDTH);
    const Box right = page_right_button(CARD, 0, PAGE_BUTTON_WIDTH);
    if (set_up->phase == CHOOSING) {
        list_joysticks(app, menu);
    } else if (set_up->phase == FINISHED) {
        menu_add(menu, right, "Done", app_go_back, 0);
        menu_add(menu, middle, "Start again", begin, set_up->joystick);
    } else {
        if (set_up->step > 0) {
            menu_add(menu, middle, "Skip", go_on, 0);
            menu_add(menu, right, "Finish", finish, 0);
        }
        menu_add(menu, page_back_button(CARD), "Cancel", app_go_back, 0);
    }
}

static void draw_stage(DrawList *list, const Mapping *mapping, int wanted, const char *request,
                       const char *hint)
{
    pad_diagram_draw(list, DIAGRAM, mapping, wanted);
    page_draw_line(list, CARD, NAME_DOWN, 20.0f, COLOR_MIST, mapping->model.name);
    page_draw_line(list, CARD, REQUEST_DOWN, 32.0f, COLOR_CREAM, request);
    page_draw_line(list, CARD, HINT_DOWN, 20.0f, COLOR_MIST, hint);
}

static void draw_choice(DrawList *list, const Menu *menu, const Mapping *blank)
{
    const int joystick_count = menu->count - 1; /* the last item is Back */
    page_draw_line(list, CARD, QUESTION_DOWN, 22.0f, COLOR_CREAM, "Which one?");
    if (joystick_count <= MOST_ABOVE_DIAGRAM) {
        pad_diagram_draw(list, LOW_DIAGRAM, blank, PART_COUNT);
    }
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const SetUp *const set_up = app_state(app);
    page_draw(app, look, CARD, "Set up a controller", list);
    if (set_up->phase == ASKING) {
        draw_stage(list, &set_up->mapping, STEPS[set_up->step].part, STEPS[set_up->step].request,
                   set_up->step == 0 ? "Pick the one that you like best. It also chooses in menus."
                                     : "None left for this? Press your Action button to skip it.");
    } else if (set_up->phase == FINISHED) {
        draw_stage(list, &set_up->mapping, PART_COUNT,
                   set_up->is_unsaved ? "Saving..." : "All set!",
                   "You can do this again under Options.");
    } else if (app->menu.count > 1) {
        draw_choice(list, &app->menu, &set_up->mapping);
    } else {
        draw_stage(list, &set_up->mapping, PART_COUNT, "Plug in a controller or a joystick",
                   "Most work at once. The rest can be set up here.");
    }
    menu_draw(&app->menu, list);
}

const Screen CONTROLLERS_SCREEN = {.name = "controllers",
                                   .state_size = sizeof(SetUp),
                                   .open = open_screen,
                                   .list_items = list_items,
                                   .handle = handle,
                                   .back = app_go_back,
                                   .tick = tick,
                                   .draw = draw};
