/* Finds a pack, or a level, in a message: between a greeting and a sign-off, in ``` fences, or
 * quoted with "> ". */
#ifndef FORMATS_MESSAGE_H
#define FORMATS_MESSAGE_H

#include "core/text.h"

/* Adds just the pack to `found`. Any other text, such as a replay, is added as it is.
 *
 * A last line that looks like a slip of the pen is kept, so that reading it names the mistake.
 * Returns any sign-off that touches the pack, since that too may be one and the player should be
 * told. It is a view of `message`. */
Text message_unwrap(Text message, TextBuffer *found);

#endif
