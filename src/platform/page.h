/* What the game asks of the web page that it runs in. Only the *_browser.c files may call these.
 *
 * They are JavaScript: web/link/page.js passes each on to the modules in web/. */
#ifndef PLATFORM_PAGE_H
#define PLATFORM_PAGE_H

#include <stdbool.h>

/* Whether an asset has been downloaded. One that has not goes to the front of the queue. */
bool page_has_asset(const char *name);

/* Whether WebGL would be drawn by a GPU, and not by a slow imitation of one. */
bool page_has_gpu(void);

/* In pixels: as many as the screen has, unless they take too long to draw. */
int page_canvas_width(void);
int page_canvas_height(void);

/* Puts a patch on the canvas. Its pixels are row after row of red, green, blue and alpha bytes. */
void page_show_pixels(const void *pixels, int x, int y, int width, int height);

/* The browser may refuse, and the player can leave fullscreen without asking the game. */
void page_set_fullscreen(bool fullscreen);
bool page_is_fullscreen(void);

#endif
