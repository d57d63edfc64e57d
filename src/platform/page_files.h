/* What the game asks of the web page about files. Only the *_browser.c files may call these.
 *
 * They are JavaScript: web/link/page_files.js passes each on to web/disk.js or web/exchange.js. */
#ifndef PLATFORM_PAGE_FILES_H
#define PLATFORM_PAGE_FILES_H

#include "core/text.h"

/* A function that gives a size has set that many bytes aside, for the next call of this to take. */
void page_take_bytes(char *into);

/* Adds them to an empty buffer. This one is C, in storage_browser.c. */
void page_fill(TextBuffer *buffer, int size);

/* -1 if there is no such file. */
int page_find_file(const char *name);
int page_file_stamp(const char *name);

/* The whole names of the files in a folder, with a zero between them. */
int page_list_files(const char *folder);

void page_write_file(const char *name, const char *bytes, size_t size);
void page_remove_file(const char *name);

bool page_claim(const char *name);
void page_release(const char *name);

void page_download(const char *name, const char *bytes, size_t size);
void page_pick_file(void);

/* Only what the player has just pasted: a page may not look at the clipboard unasked. */
int page_pasted(void);
void page_ask_for_clipboard(void);
bool page_copy(const char *text);
void page_copy_link(const char *bytes, size_t size);

/* The oldest delivery's DeliveryKind, or -1. Taking its contents lets it go. */
int page_delivery_kind(void);
int page_delivery_source(void);
int page_delivery_contents(void);

/* -1 if there is none. */
int page_news(bool *is_trouble);

#endif
