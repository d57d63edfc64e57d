/* Walks the lines of another game's file, which may have any line ends and any encoding. */
#ifndef FORMATS_IMPORT_LINES_H
#define FORMATS_IMPORT_LINES_H

#include "core/text.h"

/* A place in the file. Copy it to look ahead. */
typedef struct {
    Text line;  /* without its end, or the spaces and tabs round it */
    int number; /* from 1 */
    bool is_over;
    Text rest;
} SetLines;

/* At the first line. */
SetLines set_lines_start(Text file);
void set_lines_next(SetLines *lines);

/* Stays where it is, unless that line is blank. */
void set_lines_skip_blanks(SetLines *lines);

/* In any letter case. */
bool set_line_is(const SetLines *lines, const char *words);
bool set_line_starts_with(const SetLines *lines, const char *words);

/* Its place in `letters`, or -1. */
int set_letter_find(const char *letters, char letter);

/* Copies as much as fits, as printable UTF-8. What is not UTF-8 is taken to be Latin-1. */
void set_text_copy(char *copy, size_t capacity, Text text);

#endif
