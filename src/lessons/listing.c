#include "lessons/listing.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "draw/panel.h"
#include "sim/content.h"

enum {
    SOURCE_LINE_SIZE = 128,
    FOLD_INDENT = 4,
    DEEPEST_INDENT = 10,
    ROW_MARGIN = 6,
    BADGE_MARGIN = 6,
};

static const Box PANEL = {622, 73, 646, 449};
static const float ROW_HEIGHT = 21.4f;
static const float LETTER_SIZE = 18.0f;

/* Copies the line at `source`, and returns where the next one starts. */
static const char *take_line(const char *source, char line[SOURCE_LINE_SIZE])
{
    snprintf(line, SOURCE_LINE_SIZE, "%.*s", (int)strcspn(source, "\r\n"), source);
    source += strcspn(source, "\n");
    return *source == '\n' ? source + 1 : source;
}

/* A definition starts at the margin with its return type, and does not end in a semicolon. */
static bool defines(const char *line, const char *function)
{
    const char *const name = strstr(line, function);
    return isalpha((unsigned char)line[0]) && name != NULL && name > line &&
           strchr(" *", name[-1]) != NULL && name[strlen(function)] == '(' &&
           strchr(line, ';') == NULL;
}

/* Halves the indentation, and folds at spaces, so that large letters fit. */
static void add_rows(Listing *listing, const char *line, const LitLine *lit)
{
    const char *rest = line + strspn(line, " ");
    const int own_indent = min_int((int)(rest - line) / 2, DEEPEST_INDENT);
    const bool is_comment = strncmp(rest, "/*", 2) == 0 || strncmp(rest, "* ", 2) == 0;
    for (int indent = own_indent; *rest != '\0' && listing->count < MAX_LISTING_ROWS;
         indent = own_indent + FOLD_INDENT) {
        int length = (int)strlen(rest);
        if (indent + length > LISTING_COLUMNS) {
            length = LISTING_COLUMNS - indent;
            while (length > 1 && rest[length] != ' ') {
                length--;
            }
        }
        Row *const row = &listing->rows[listing->count++];
        *row = (Row){.is_comment = is_comment, .lit = lit, .continues = indent > own_indent};
        snprintf(row->text, sizeof row->text, "%*s%.*s", indent, "", length, rest);
        rest += length;
        rest += strspn(rest, " ");
    }
}

Listing listing_make(const Explanation *explanation)
{
    Listing listing = {0};
    bool found[MAX_LIT_LINES] = {0};
    char line[SOURCE_LINE_SIZE] = "";
    const char *source = content_find("%s", explanation->file).bytes;
    for (int number = 1; source != NULL && *source != '\0'; number++) {
        source = take_line(source, line);
        if (listing.first_line == 0) {
            if (!defines(line, explanation->function)) {
                continue;
            }
            listing.first_line = number;
        }
        const LitLine *lit = NULL;
        for (int i = 0; lit == NULL && i < explanation->lit_count; i++) {
            if (!found[i] && strstr(line, explanation->lit[i].words) != NULL) {
                found[i] = true;
                lit = &explanation->lit[i];
                listing.lit_lines_found++;
            }
        }
        add_rows(&listing, line, lit);
        if (line[0] == '}') {
            break;
        }
    }
    return listing;
}

/* A word where there is room for one, and otherwise its first letter. */
static void draw_verdict(bool is_true, Box band, int room, DrawList *list)
{
    const TextStyle style = {.size = 17.0f, .color = COLOR_INK, .align = ALIGN_CENTER};
    const int word_width = draw_measure_text(list, style, "false").x + 2 * BADGE_MARGIN;
    const int letter_width = draw_measure_text(list, style, "f").x + 2 * BADGE_MARGIN;
    const bool word_fits = word_width <= room;
    const int width = word_fits ? word_width : letter_width;
    const Box badge = {box_right(band) - width, band.y + 1, width, band.h - 2};
    const char *const word = is_true ? "true" : "false";
    draw_box(list, badge, 6.0f, is_true ? COLOR_MINT : COLOR_ROSE);
    draw_text(list, box_center(badge), style, word_fits ? word : (const char[]){word[0], '\0'});
}

static void draw_row(const Row *row, Box band, float letter_size, DrawList *list)
{
    static const Color bands[] = {
        [LINE_TAKEN] = 0x7a5410ffU, [LINE_TRUE] = 0x17603fffU, [LINE_FALSE] = 0x5c2338ffU};
    const float y = box_center(band).y;
    if (row->lit != NULL) {
        draw_box(list, band, 0.0f, bands[row->lit->mark]);
    }
    const Color color = row->is_comment ? COLOR_LAVENDER : COLOR_WHITE;
    const TextStyle style = {.size = letter_size, .color = color, .font = FONT_MONO};
    draw_text(list, (Vec2){(float)(band.x + ROW_MARGIN), y}, style, row->text);
    if (row->lit != NULL && row->lit->mark != LINE_TAKEN && !row->continues) {
        const int room = band.w - 2 * ROW_MARGIN - draw_measure_text(list, style, row->text).x;
        draw_verdict(row->lit->mark == LINE_TRUE, band, room, list);
    }
}

void listing_draw(const Explanation *explanation, DrawList *list)
{
    const Listing listing = listing_make(explanation);
    const float shrink = min_float(1.0f, (float)LISTING_ROWS / (float)max_int(listing.count, 1));
    panel_pill(list, PANEL);
    draw_textf(list, (Vec2){(float)PANEL.x + 14.0f, (float)PANEL.y + 18.0f},
               (TextStyle){.size = 19.0f, .color = COLOR_HONEY}, "%s, line %d", explanation->file,
               listing.first_line);
    for (int i = 0; i < listing.count; i++) {
        const int top = round_to_int((float)i * ROW_HEIGHT * shrink);
        const int bottom = round_to_int((float)(i + 1) * ROW_HEIGHT * shrink);
        const Box band = {PANEL.x + 4, PANEL.y + 35 + top, PANEL.w - 8, bottom - top};
        draw_row(&listing.rows[i], band, LETTER_SIZE * shrink, list);
    }
}
