#include "lessons/listing.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "draw/panel.h"
#include "sim/content.h"

enum {
    SOURCE_LINE_SIZE = 256,
    VALUE_SIZE = 64,
    BADGE_SIZE = 32,
    VALUE_GAP = 3,
    VALUE_ROWS = 3, /* kept free, so that the letters do not change size from tick to tick */
    FOLD_INDENT = 4,
    DEEPEST_INDENT = 10,
    ROW_MARGIN = 6,
    BADGE_MARGIN = 6,
};

const Box LISTING_PANEL = {622, 73, 646, 449};
static const Color BAND_RAN = 0x7a5410ffU;
static const Color BAND_TRUE = 0x17603fffU;
static const Color BAND_FALSE = 0x5c2338ffU;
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
static void add_rows(Listing *listing, const char *line, TracedLine traced)
{
    const char *rest = line + strspn(line, " \t");
    const int own_indent = min_int((int)(rest - line) / 2, DEEPEST_INDENT);
    const bool is_comment =
        strncmp(rest, "/*", 2) == 0 || strncmp(rest, "* ", 2) == 0 || strncmp(rest, "//", 2) == 0;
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
        *row = (Row){.kind = is_comment ? ROW_COMMENT : ROW_CODE,
                     .line = is_comment ? (TracedLine){0} : traced,
                     .continues = indent > own_indent};
        snprintf(row->text, sizeof row->text, "%*s%.*s", indent, "", length, rest);
        rest += length;
        rest += strspn(rest, " ");
    }
}

static void write_value(ValueType type, Value value, char text[VALUE_SIZE])
{
    if (type == TYPE_BOOL) {
        snprintf(text, VALUE_SIZE, "%s", value.truth ? "true" : "false");
    } else if (type == TYPE_INT) {
        snprintf(text, VALUE_SIZE, "%d", value.whole);
    } else if (type == TYPE_POINT) {
        snprintf(text, VALUE_SIZE, "{%d,%d}", value.point.x, value.point.y);
    } else if (type == TYPE_VEC2) {
        snprintf(text, VALUE_SIZE, "{%.7g,%.7g}", (double)value.vec2.x, (double)value.vec2.y);
    } else if (type == TYPE_BOX) {
        const Box box = value.box;
        snprintf(text, VALUE_SIZE, "{%d,%d,%d,%d}", box.x, box.y, box.w, box.h);
    } else if (type == TYPE_CIRCLE) {
        const Circle circle = value.circle;
        snprintf(text, VALUE_SIZE, "{{%.7g,%.7g},%.7g}", (double)circle.center.x,
                 (double)circle.center.y, (double)circle.radius);
    } else {
        snprintf(text, VALUE_SIZE, "%.7g",
                 type == TYPE_FLOAT ? (double)value.single : value.precise);
    }
}

/* Adds "x 3", or "x 3 to 0" if the call changed it, to the last row of values or to a new one. */
static void add_value(Listing *listing, const TracedValue *value)
{
    char first[VALUE_SIZE];
    char last[VALUE_SIZE];
    char words[LISTING_COLUMNS + 1];
    write_value(value->type, value->first, first);
    write_value(value->type, value->last, last);
    const bool changed = strcmp(first, last) != 0;
    const int length = snprintf(words, sizeof words, "%s %s%s%s", value->name, first,
                                changed ? " to " : "", changed ? last : "");
    if (length > LISTING_COLUMNS) {
        return; /* cut short, it would be another number */
    }
    Row *row = &listing->rows[listing->count - 1];
    const size_t used = strlen(row->text);
    if (row->kind == ROW_VALUES && (int)used + VALUE_GAP + length <= LISTING_COLUMNS) {
        snprintf(row->text + used, sizeof row->text - used, "%*s%s", VALUE_GAP, "", words);
    } else if (listing->count < MAX_LISTING_ROWS) {
        row = &listing->rows[listing->count++];
        *row = (Row){.kind = ROW_VALUES};
        memcpy(row->text, words, (size_t)length + 1);
    }
}

Listing listing_make(Function function, const Call *call)
{
    Listing listing = {0};
    char line[SOURCE_LINE_SIZE] = "";
    const char *source = content_find("%s", function.file).bytes;
    for (int number = 1; source != NULL && *source != '\0'; number++) {
        source = take_line(source, line);
        if (listing.first_line == 0) {
            if (call->was_made ? number != call->first_line : !defines(line, function.name)) {
                continue;
            }
            listing.first_line = number;
        }
        add_rows(&listing, line, call_line(call, number));
        if (call->was_made ? number == call->last_line : line[0] == '}') {
            break;
        }
    }
    listing.code_rows = listing.count;
    for (int i = 0; i < call->value_count && listing.count > 0; i++) {
        if (call->values[i].role != VALUE_BADGED) {
            add_value(&listing, &call->values[i]);
        }
    }
    return listing;
}

/* "true" or "false", or "true 1/3" in a loop where it was both. Short of room, "t" or "1/3". */
static void write_badge(TracedLine line, bool is_short, char text[BADGE_SIZE])
{
    if (line.times_true > 0 && line.times_false > 0) {
        snprintf(text, BADGE_SIZE, "%s%d/%d", is_short ? "" : "true ", line.times_true,
                 line.times_true + line.times_false);
    } else {
        snprintf(text, is_short ? 2 : BADGE_SIZE, "%s", line.times_true > 0 ? "true" : "false");
    }
}

static void draw_badge(TracedLine line, Box band, int room, DrawList *list)
{
    const TextStyle style = {
        .size = min_float(17.0f, (float)band.h - 2.0f), .color = COLOR_INK, .align = ALIGN_CENTER};
    char text[BADGE_SIZE];
    write_badge(line, false, text);
    if (draw_measure_text(list, style, text).x + 2 * BADGE_MARGIN > room) {
        write_badge(line, true, text);
    }
    const int width = draw_measure_text(list, style, text).x + 2 * BADGE_MARGIN;
    const Box badge = {box_right(band) - width, band.y + 1, width, band.h - 2};
    draw_box(list, badge, 6.0f, line.times_true > 0 ? COLOR_MINT : COLOR_ROSE);
    draw_text(list, box_center(badge), style, text);
}

static void draw_band(TracedLine line, Box band, DrawList *list)
{
    if (line.times_true > 0) {
        draw_box(list, band, 0.0f, BAND_TRUE);
    } else if (line.ran) {
        draw_box(list, band, 0.0f, line.times_false > 0 ? BAND_FALSE : BAND_RAN);
    }
}

static void draw_row(const Row *row, Box band, float letter_size, DrawList *list)
{
    const Color letters[] = {
        [ROW_CODE] = COLOR_WHITE, [ROW_COMMENT] = COLOR_LAVENDER, [ROW_VALUES] = COLOR_HONEY};
    const TracedLine line = row->line;
    const TextStyle style = {.size = letter_size, .color = letters[row->kind], .font = FONT_MONO};
    draw_text(list, (Vec2){(float)(band.x + ROW_MARGIN), box_center(band).y}, style, row->text);
    if (line.times_true + line.times_false > 0 && !row->continues) {
        const int room = band.w - 2 * ROW_MARGIN - draw_measure_text(list, style, row->text).x;
        draw_badge(line, band, room, list);
    }
}

static void draw_heading(Function function, const char *whose, const Call *call, int first_line,
                         DrawList *list)
{
    const Vec2 left = {(float)LISTING_PANEL.x + 14.0f, (float)LISTING_PANEL.y + 18.0f};
    const Vec2 right = {(float)box_right(LISTING_PANEL) - 14.0f, left.y};
    const TextStyle who = {.size = 20.0f, .color = COLOR_HONEY, .width = 300.0f};
    const TextStyle where = {.size = 17.0f, .color = COLOR_MIST, .align = ALIGN_RIGHT};
    if (first_line == 0) {
        draw_textf(list, left, who, "%s has gone", function.name);
    } else if (!call->was_made) {
        draw_textf(list, left, who, "%s: not called yet", whose);
    } else if (!call->is_followed) {
        draw_text(list, left, who, "The Lab cannot follow this code");
    } else {
        draw_textf(list, left, who, "%s, tick %d", whose, call->tick);
    }
    draw_textf(list, right, where, "%s, line %d", function.file, max_int(first_line, 1));
}

static Box band_of(int row, float shrink)
{
    const int top = round_to_int((float)row * ROW_HEIGHT * shrink);
    const int bottom = round_to_int((float)(row + 1) * ROW_HEIGHT * shrink);
    return (Box){LISTING_PANEL.x + 4, LISTING_PANEL.y + 35 + top, LISTING_PANEL.w - 8,
                 bottom - top};
}

void listing_draw(Function function, const char *whose, const Call *call, DrawList *list)
{
    const Listing listing = listing_make(function, call);
    const int rows = max_int(listing.count, listing.code_rows + VALUE_ROWS);
    const float shrink = min_float(1.0f, (float)LISTING_ROWS / (float)rows);
    panel_pill(list, LISTING_PANEL);
    draw_heading(function, whose, call, listing.first_line, list);
    /* Bands first, or on a small screen each would cover the underscores of the row above. */
    for (int i = 0; i < listing.count; i++) {
        draw_band(listing.rows[i].line, band_of(i, shrink), list);
    }
    for (int i = 0; i < listing.count; i++) {
        draw_row(&listing.rows[i], band_of(i, shrink), LETTER_SIZE * shrink, list);
    }
}
