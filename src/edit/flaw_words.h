/* Puts a level's flaw in the words of the editor's forms, which are not always those of a file. */
#ifndef EDIT_FLAW_WORDS_H
#define EDIT_FLAW_WORDS_H

#include "edit/kit.h"

/* Replaces each `key` in its cause with that key's label, in quotation marks. */
void flaw_use_labels(Flaw *flaw, const Game *game, const void *level);

#endif
