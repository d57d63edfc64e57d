/* A controller for the window tests, loaded into the unchanged game with LD_PRELOAD.
 *
 * It obeys orders from the pipe named by VIRTUAL_PAD, one each time that the game has read all
 * of its events, so no press is missed. controller.py sends them. */
#include <SDL.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

typedef enum {
    ORDER_PLUG_IN,
    ORDER_UNPLUG,
    ORDER_BUTTON,
    ORDER_AXIS,
} OrderKind;

typedef struct {
    Sint16 kind, control, value;
} Order;

static void obey(Order order)
{
    static int index;
    static SDL_Joystick *joystick;
    if (order.kind == ORDER_PLUG_IN) {
        index = SDL_JoystickAttachVirtual((SDL_JoystickType)order.value, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
        joystick = SDL_JoystickOpen(index);
    } else if (order.kind == ORDER_UNPLUG) {
        SDL_JoystickClose(joystick);
        SDL_JoystickDetachVirtual(index);
    } else if (order.kind == ORDER_BUTTON) {
        SDL_JoystickSetVirtualButton(joystick, order.control, (Uint8)order.value);
    } else if (order.kind == ORDER_AXIS) {
        SDL_JoystickSetVirtualAxis(joystick, order.control, order.value);
    }
}

int SDL_PollEvent(SDL_Event *event)
{
    static int (*real_poll)(SDL_Event * event);
    static int orders;
    if (real_poll == NULL) {
        void *const address = dlsym(RTLD_NEXT, "SDL_PollEvent");
        memcpy(&real_poll, &address, sizeof address);
        orders = open(SDL_getenv("VIRTUAL_PAD"), O_RDONLY | O_NONBLOCK);
    }
    const int found = real_poll(event);
    Order order;
    if (!found && SDL_WasInit(SDL_INIT_GAMECONTROLLER) &&
        read(orders, &order, sizeof order) == (ssize_t)sizeof order) {
        obey(order);
    }
    return found;
}
