/* How to play: the game's tips, six to a page. */
#include "app/listing.h"
#include "app/screens/page.h"

enum {
    COLUMNS = 2,
    TIPS_PER_PAGE = 6,
    TIP_WIDTH = 506,
    TIP_HEIGHT = 134,
    TIP_SIZE = 256, /* in bytes, once its prompts are filled in */
    FIRST_TIP_DOWN = 98,
    COLUMN_GAP = 16,
    ROW_GAP = 12,
};

static void focus_on_last_button(App *app)
{
    app_refresh_menu(app);
    app->menu.focus = app->menu.count - 1; /* Next, if there is more than one page */
}

static int page_count(const App *app)
{
    return (listing_of(app_subject(app)).tip_count + TIPS_PER_PAGE - 1) / TIPS_PER_PAGE;
}

static void list_items(const App *app, Menu *menu)
{
    page_add_back(menu, PAGE);
    page_add_turning(menu, PAGE, app, page_count(app));
}

static void draw_tip(const Tip *tip, Box box, const Look *look, DrawList *list)
{
    char text[TIP_SIZE];
    look_fill_prompts(text, sizeof text, look, tip->text);
    const Vec2 picture = {(float)box.x + 68.0f, box_center(box).y};
    const float x = (float)box.x + 140.0f;
    draw_box(list, box, 18.0f, COLOR_MIDNIGHT);
    draw_disc(list, picture, 58.0f, COLOR_DUSK);
    page_draw_fitted(list, tip->picture, tip->frame, picture, 92.0f);
    draw_text(list, (Vec2){x, (float)box.y + 24.0f},
              (TextStyle){.size = 24.0f, .color = COLOR_HONEY, .width = 350.0f}, tip->title);
    draw_text(list, (Vec2){x, (float)box.y + 82.0f},
              (TextStyle){.size = 19.0f, .color = COLOR_CREAM, .width = 354.0f, .wraps = true},
              text);
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const Listing listing = listing_of(app_subject(app));
    const int first = app_front(app)->page * TIPS_PER_PAGE;
    page_draw(app, look, PAGE, "How to play", list);
    for (int i = 0; i < TIPS_PER_PAGE && first + i < listing.tip_count; i++) {
        const Box box = {PAGE.x + PAGE_MARGIN + i % COLUMNS * (TIP_WIDTH + COLUMN_GAP),
                         PAGE.y + FIRST_TIP_DOWN + i / COLUMNS * (TIP_HEIGHT + ROW_GAP), TIP_WIDTH,
                         TIP_HEIGHT};
        draw_tip(listing.tips[first + i], box, look, list);
    }
    page_draw_number(list, (Vec2){box_center(PAGE).x, page_foot_text_y(PAGE)}, ALIGN_CENTER,
                     app_front(app)->page, page_count(app));
    menu_draw(&app->menu, list);
}

const Screen HELP_SCREEN = {.name = "help",
                            .open = focus_on_last_button,
                            .enter = page_show_subject,
                            .list_items = list_items,
                            .back = app_go_back,
                            .draw = draw};
