#include "app/bindings.h"

Bindings bindings_default(void)
{
    return (Bindings){{
        {KEY_W, KEY_S, KEY_A, KEY_D, KEY_SPACE, KEY_E},
        {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_ENTER, KEY_RIGHT_SHIFT},
    }};
}
