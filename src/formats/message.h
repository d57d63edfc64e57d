/* Finds a pack, or a level, in a message: between a greeting and a sign-off, in ``` fences, or
 * quoted with "> ". */
#ifndef FORMATS_MESSAGE_H
#define FORMATS_MESSAGE_H

#include "core/text.h"

/* Adds just the pack to `found`. Any other text, such as a replay, is added as it is. */
void message_unwrap(Text message, TextBuffer *found);

#endif
