#include "edit/flaw_words.h"

#include <ctype.h>
#include <string.h>

#include "edit/reach.h"

/* The level's own keys come first, and then those of each thing in it. NULL if none has this. */
static const Field *field_called(const char *key, const Game *game, const void *level)
{
    const Entry entry = {.key = key};
    const Field *field = fields_find(game->level_format->fields, &entry);
    for (int i = 0; field == NULL && i < kit_thing_count(game->kit, level); i++) {
        field = fields_find(game->kit->things->get(level, i).form.fields, &entry);
    }
    return field;
}

static void add_label(TextBuffer *words, const Field *field)
{
    const char *const label = field->label != NULL ? field->label : field->key;
    text_printf(words, "“%c%s”", toupper((unsigned char)label[0]), label + 1);
}

/* The field whose `key` starts this text, or NULL. */
static const Field *field_quoted(const char *text, const Game *game, const void *level)
{
    const char *const end = text[0] == '`' ? strchr(text + 1, '`') : NULL;
    if (end == NULL) {
        return NULL;
    }
    char key[PROBLEM_SIZE];
    text_copy(key, (size_t)(end - text), text + 1);
    return field_called(key, game, level);
}

void flaw_use_labels(Flaw *flaw, const Game *game, const void *level)
{
    TextBuffer words = {0};
    for (const char *at = flaw->problem.cause; *at != '\0'; at++) {
        const Field *const field = field_quoted(at, game, level);
        if (field != NULL) {
            add_label(&words, field);
            at = strchr(at + 1, '`');
        } else {
            text_append(&words, (Text){at, 1});
        }
    }
    if (words.size > 0) {
        problem_set(&flaw->problem, 0, "%s", words.bytes);
    }
    text_free(&words);
}
