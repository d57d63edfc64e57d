#include "host/host.h"

Key host_shortcut(const Host *host, DeviceEvent event)
{
    if (event.kind != DEVICE_KEY || !event.down || !event.with_ctrl) {
        return KEY_NONE;
    }
    /* A layout with no Latin letters, such as Russian, has its shortcuts where a US one does. */
    const Key meaning = host->key_meaning(host->context, event.key_pressed);
    return meaning != KEY_NONE ? meaning : event.key_pressed;
}
