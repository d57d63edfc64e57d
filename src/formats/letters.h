/* Rows of cells, typed as one letter each: `row = . r r g .`
 *
 * A cell's value is its letter's place in an alphabet. Spaces and letter case do not matter. */
#ifndef FORMATS_LETTERS_H
#define FORMATS_LETTERS_H

#include "formats/keyfile.h"

typedef struct {
    const char *letters;
    const char *noun; /* what a letter stands for, in a message: "colour" */
} Alphabet;

/* Row number `row`, from 0, which must have exactly `length` cells. */
bool letters_read_row(const Entry *entry, Alphabet alphabet, int row, uint8_t *cells, int length);

/* Writes the cells, each after a space, and ends the line. */
void letters_write(Alphabet alphabet, const uint8_t *cells, int count, TextBuffer *file);

#endif
