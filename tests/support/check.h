/* cmocka, with the headers it needs first, and checks for floats that NaN cannot pass. */
#ifndef SUPPORT_CHECK_H
#define SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "core/array.h"
#include "core/text.h"
#include "core/vec2.h"

/* `what` names the case in the failure message. */
void check_near(const char *what, float actual, float expected, float tolerance);
void check_vec2_near(const char *what, Vec2 actual, Vec2 expected, float tolerance);

/* All of a file, by its path from the project's root. Fails the test if there is none. */
TextBuffer check_read_file(const char *path);

#endif
