/* The number of elements in an array whose size the compiler knows. */
#ifndef CORE_ARRAY_H
#define CORE_ARRAY_H

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#endif
