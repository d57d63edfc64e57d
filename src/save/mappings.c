#include "save/mappings.h"

#include <string.h>

#include "formats/keyfile.h"
#include "save/stored_file.h"

enum {
    FORMAT = 1,
    MAX_MAPPINGS = 64,
};

static const char STEM[] = "controllers";

static const char *const PART_KEYS[PART_COUNT] = {
    [PAD_A] = "a",
    [PAD_B] = "b",
    [PAD_X] = "x",
    [PAD_Y] = "y",
    [PAD_BACK] = "back",
    [PAD_START] = "start",
    [PAD_LEFT_STICK] = "left stick",
    [PAD_RIGHT_STICK] = "right stick",
    [PAD_LEFT_SHOULDER] = "left shoulder",
    [PAD_RIGHT_SHOULDER] = "right shoulder",
    [PAD_LEFT_TRIGGER] = "left trigger",
    [PAD_RIGHT_TRIGGER] = "right trigger",
    [PAD_UP] = "pad up",
    [PAD_DOWN] = "pad down",
    [PAD_LEFT] = "pad left",
    [PAD_RIGHT] = "pad right",
    [PART_STICK_UP] = "stick up",
    [PART_STICK_DOWN] = "stick down",
    [PART_STICK_LEFT] = "stick left",
    [PART_STICK_RIGHT] = "stick right",
};

typedef struct {
    Mapping items[MAX_MAPPINGS];
    int count;
    Mapping *open; /* the one being read, */
    int open_line; /* and the line of its heading */
} Mappings;

/* `count` if there is none. */
static int index_of(const Mappings *mappings, const char *guid)
{
    int index = 0;
    while (index < mappings->count && strcmp(mappings->items[index].model.guid, guid) != 0) {
        index++;
    }
    return index;
}

/* Where this model's mapping belongs, or NULL if there is no room. */
static Mapping *place_for(Mappings *mappings, const char *guid)
{
    const int index = index_of(mappings, guid);
    if (index == MAX_MAPPINGS) {
        return NULL;
    }
    mappings->count += index == mappings->count;
    return &mappings->items[index];
}

static bool read_guid(Mappings *mappings, const Entry *entry)
{
    char guid[MAX_LINE_SIZE];
    entry_lower_case(entry, guid);
    if (strlen(guid) != GUID_SIZE - 1 || strspn(guid, "0123456789abcdef") != GUID_SIZE - 1) {
        return entry_refuse(entry, "a guid is %d hexadecimal digits", GUID_SIZE - 1);
    }
    mappings->open = place_for(mappings, guid);
    mappings->open_line = entry->section_line;
    if (mappings->open == NULL) {
        return entry_refuse(entry, "more than the limit of %d controllers", MAX_MAPPINGS);
    }
    *mappings->open = (Mapping){0};
    text_copy(mappings->open->model.guid, GUID_SIZE, guid);
    return true;
}

static bool is_control(const char *text)
{
    const bool is_half = text[0] == '+' || text[0] == '-';
    const char *const kind = text + is_half;
    const size_t digits = *kind == '\0' ? 0 : strspn(kind + 1, "0123456789");
    if (digits == 0 || strlen(text) >= CONTROL_SIZE) {
        return false;
    }
    const char *const rest = kind + 1 + digits;
    if (*kind == 'h' && !is_half) {
        return strlen(rest) == 2 && rest[0] == '.' && strchr("1248", rest[1]) != NULL;
    }
    return *kind == 'a' ? *rest == '\0' || strcmp(rest, "~") == 0
                        : *kind == 'b' && !is_half && *rest == '\0';
}

static bool read_control(const Entry *entry, char control[CONTROL_SIZE])
{
    char value[MAX_LINE_SIZE];
    entry_lower_case(entry, value);
    if (!is_control(value)) {
        return entry_refuse(entry, "expected a control, such as b3, h0.4 or -a1");
    }
    text_copy(control, CONTROL_SIZE, value);
    return true;
}

static bool read_entry(void *target, const Entry *entry)
{
    Mappings *const mappings = target;
    if (entry_in(entry, STEM) && entry_is(entry, "format")) {
        return entry_format(entry, FORMAT);
    }
    if (!entry_in(entry, "controller")) {
        return entry_unknown(entry);
    }
    if (entry_is(entry, "guid")) {
        return read_guid(mappings, entry);
    }
    if (mappings->open == NULL || mappings->open_line != entry->section_line) {
        return entry_refuse(entry, "a [controller] starts with its guid");
    }
    if (entry_is(entry, "name")) {
        return entry_text(entry, mappings->open->model.name, JOYSTICK_NAME_SIZE);
    }
    for (int part = 0; part < PART_COUNT; part++) {
        if (entry_is(entry, PART_KEYS[part])) {
            return read_control(entry, mappings->open->controls[part]);
        }
    }
    return entry_unknown(entry);
}

static bool read_file(Text file, void *target, Problem *problem)
{
    ((Mappings *)target)->open = NULL;
    return keyfile_read(file, read_entry, target, problem);
}

bool mappings_find(Disk disk, const char *guid, Mapping *mapping, Problem *damage)
{
    if (disk.read == NULL) {
        return false;
    }
    Mappings mappings = {0};
    const StoredFile file = stored_file_read(disk, STEM, read_file, &mappings);
    if (file.is_damaged) {
        *damage = file.damage;
    }
    const int index = index_of(&mappings, guid);
    if (index < mappings.count) {
        *mapping = mappings.items[index];
    }
    return index < mappings.count;
}

static void write_mapping(const Mapping *mapping, TextBuffer *text)
{
    text_printf(text, "\n[controller]\nguid = %s\n", mapping->model.guid);
    keyfile_write_text(text, "name", mapping->model.name);
    for (int part = 0; part < PART_COUNT; part++) {
        if (mapping->controls[part][0] != '\0') {
            text_printf(text, "%s = %s\n", PART_KEYS[part], mapping->controls[part]);
        }
    }
}

static bool add_to_file(Disk disk, const Mapping *mapping, Problem *problem)
{
    Mappings mappings = {0};
    const StoredFile file = stored_file_read(disk, STEM, read_file, &mappings);
    Mapping *const place = place_for(&mappings, mapping->model.guid);
    if (place == NULL) {
        return problem_set(problem, 0, "more than the limit of %d controllers", MAX_MAPPINGS);
    }
    *place = *mapping;
    TextBuffer text = {0};
    text_printf(&text, "[%s]\nformat = %d\n", STEM, FORMAT);
    for (int i = 0; i < mappings.count; i++) {
        write_mapping(&mappings.items[i], &text);
    }
    const bool written = stored_file_write(&file, disk, text_in(&text), problem);
    text_free(&text);
    return written;
}

LockResult mappings_save(Disk disk, const Mapping *mapping, Problem *problem)
{
    if (disk.write == NULL) {
        return LOCK_TAKEN;
    }
    const LockResult lock = disk.lock(disk.context, problem);
    if (lock != LOCK_TAKEN) {
        return lock;
    }
    const bool saved = add_to_file(disk, mapping, problem);
    disk.unlock(disk.context);
    return saved ? LOCK_TAKEN : LOCK_FAILED;
}
