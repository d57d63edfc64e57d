#include "save/key_names.h"

#include <stdio.h>

#include "core/array.h"
#include "formats/punctuation.h"

/* Where the file's name is not the host's, which is often a bare sign such as ; or #. */
static const struct {
    int position;
    const char *name;
} OWN_NAMES[] = {
    {40, "Enter"},           {45, "Minus"},        {46, "Equals"},       {47, "Left bracket"},
    {48, "Right bracket"},   {49, "Backslash"},    {50, "Hash"},         {51, "Semicolon"},
    {52, "Apostrophe"},      {53, "Grave"},        {54, "Comma"},        {55, "Full stop"},
    {56, "Slash"},           {57, "Caps lock"},    {70, "Print screen"}, {71, "Scroll lock"},
    {75, "Page up"},         {78, "Page down"},    {83, "Num lock"},     {84, "Keypad divide"},
    {85, "Keypad times"},    {86, "Keypad minus"}, {87, "Keypad plus"},  {99, "Keypad point"},
    {100, "Angle brackets"}, {101, "Menu"},        {227, "Left logo"},   {231, "Right logo"},
};

static void name_by_number(Key key, char name[KEY_NAME_SIZE])
{
    snprintf(name, KEY_NAME_SIZE, "key %d", (int)key);
}

Key key_from_name(PositionNamer namer, const char *name)
{
    for (int i = 0; i < COUNT_OF(OWN_NAMES); i++) {
        if (text_matches(name, OWN_NAMES[i].name)) {
            return (Key)OWN_NAMES[i].position;
        }
    }
    for (Key key = KEY_NONE + 1; key < KEY_COUNT && name[0] != '\0'; key++) {
        char numbered[KEY_NAME_SIZE];
        name_by_number(key, numbered);
        if (text_matches(name, namer(key)) || text_matches(name, numbered)) {
            return key;
        }
    }
    return KEY_NONE;
}

void key_to_name(PositionNamer namer, Key key, char name[KEY_NAME_SIZE])
{
    text_copy(name, KEY_NAME_SIZE, namer(key));
    for (int i = 0; i < COUNT_OF(OWN_NAMES); i++) {
        if (OWN_NAMES[i].position == (int)key) {
            text_copy(name, KEY_NAME_SIZE, OWN_NAMES[i].name);
        }
    }
    const bool would_be_cut = name[comment_start(name, BARE_WORDS)] != '\0';
    if (would_be_cut || key_from_name(namer, name) != key) {
        name_by_number(key, name);
    }
}
