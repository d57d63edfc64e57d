#include "formats/letters.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

/* -1 if the alphabet lacks it. */
static int value_of(Alphabet alphabet, unsigned char letter)
{
    for (int value = 0; alphabet.letters[value] != '\0'; value++) {
        if (tolower((unsigned char)alphabet.letters[value]) == tolower(letter)) {
            return value;
        }
    }
    return -1;
}

static bool refuse_letter(const Entry *entry, Alphabet alphabet, unsigned char letter, int place)
{
    TextBuffer known = {0};
    for (const char *at = alphabet.letters; *at != '\0'; at++) {
        text_printf(&known, " %c", *at);
    }
    entry_refuse(entry, "unknown %s '%c' at place %d; the %ss are%s", alphabet.noun,
                 isprint(letter) ? letter : '?', place, alphabet.noun, known.bytes);
    text_free(&known);
    return false;
}

/* `count` is how many the entry has, even if only `capacity` of them were kept. */
static bool letters_read(const Entry *entry, Alphabet alphabet, uint8_t *cells, int capacity,
                         int *count)
{
    char typed[MAX_LINE_SIZE];
    entry_bare_value(entry, typed);
    *count = 0;
    for (const char *at = typed; *at != '\0'; at++) {
        const unsigned char letter = (unsigned char)*at;
        if (isspace(letter)) {
            continue;
        }
        const int value = value_of(alphabet, letter);
        if (value < 0) {
            return refuse_letter(entry, alphabet, letter, *count + 1);
        }
        if (*count < capacity) {
            cells[*count] = (uint8_t)value;
        }
        (*count)++;
    }
    return true;
}

bool letters_read_row(const Entry *entry, Alphabet alphabet, int row, uint8_t *cells, int length)
{
    int count = 0;
    return letters_read(entry, alphabet, cells, length, &count) &&
           (count == length ||
            entry_refuse(entry, "row %d needs %d cells, but has %d", row + 1, length, count));
}

void letters_write(Alphabet alphabet, const uint8_t *cells, int count, TextBuffer *file)
{
    for (int i = 0; i < count; i++) {
        assert(cells[i] < strlen(alphabet.letters) && "this cell has no letter");
        text_append(file, (Text){(const char[]){' ', alphabet.letters[cells[i]]}, 2});
    }
    text_append(file, text_of("\n"));
}
