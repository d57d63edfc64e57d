#include "collide/body.h"

Box body_box(Body body)
{
    return box_around(body.center, body.width, body.height);
}
