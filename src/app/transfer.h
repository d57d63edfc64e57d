/* Exporting and importing what the player has, and telling them how it went. */
#ifndef APP_TRANSFER_H
#define APP_TRANSFER_H

#include "app/shared.h"
#include "save/backup.h"

/* `news` is a sentence for the player. The caller frees the file. */
TextBuffer transfer_export(App *app, Problem *news);

/* False if the file is refused or any of it is left out. Either way, `news` says what happened. */
bool transfer_import(App *app, Text file, const char *source, Problem *news);

#endif
