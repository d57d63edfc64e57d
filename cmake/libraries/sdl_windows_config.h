/* SDL's own settings for Windows, less the parts whose headers Debian's packages lack. */
#include "SDL_config_windows.h"

#undef SDL_JOYSTICK_WGI
#undef HAVE_WINDOWS_GAMING_INPUT_H
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_RENDER_OGL_ES2
#undef SDL_VIDEO_VULKAN
