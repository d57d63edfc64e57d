/* Text files that are built into the program: levels, masks and the source that lessons show.
 *
 * The rules can then use them without touching a disk. cmake/embed.cmake writes the table. */
#ifndef SIM_CONTENT_H
#define SIM_CONTENT_H

#include "collide/mask.h"
#include "core/text.h"

typedef struct {
    const char *path; /* from the project's root */
    Text text;        /* followed by a zero byte */
} ContentFile;

extern const ContentFile CONTENT_FILES[];
extern const int CONTENT_FILE_COUNT;

/* `bytes` is NULL if no such file was built in. */
FORMATS_LIKE_PRINTF(1) Text content_find(const char *path_format, ...);

bool content_has_mask(const char *picture_name);

/* The mask of a picture's first frame, at the size it is drawn. Release it with mask_free. */
Mask *content_mask(const char *picture_name, int width, int height);

#endif
