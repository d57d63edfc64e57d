/* One value that an author can set: a field of a level, or one number of a field that has several.
 *
 * Says how it reads, steps it, and takes it as typed. Whatever it does, a file can say. */
#ifndef APP_WORKSHOP_EDITOR_KNOB_H
#define APP_WORKSHOP_EDITOR_KNOB_H

#include "formats/level_format.h"

typedef struct {
    const Field *field;
    size_t offset; /* of the field's member, from the start of the level */
    int part;      /* which of its numbers, from 0 */
} Knob;

typedef struct {
    char text[HINT_SIZE];
} Words;

Words words_capitalised(const char *text);

/* "Arrival gap: first". */
Words knob_name(Knob knob);

/* As it would be typed. A choice that has no name is "None". */
Words knob_value(Knob knob, const void *level);

/* "From 1 to 9", or nothing if it is not a number. */
Words knob_range(Knob knob);

bool knob_is_number(Knob knob);
bool knob_is_text(Knob knob);

bool knob_is_same(Knob knob, const void *level, const void *other);
void knob_copy(Knob knob, void *level, const void *from);

/* Numbers stop at their limits, and go further at a time the more `repeats` there have been.
 * Choices go round, by way of the one in `usual` if that has no name. */
void knob_step(Knob knob, void *level, const void *usual, int direction, int repeats);

/* Leaves the level alone if the text will not do. */
bool knob_read(Knob knob, void *level, const char *text, Problem *problem);

#endif
