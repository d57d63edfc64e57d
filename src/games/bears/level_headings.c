/* A level's [headings]. The INI reader reports only keys, so it would pass over a section that
 * has none, and a key typed on a heading's line. */
#include <ctype.h>
#include <string.h>

#include "games/bears/level.h"
#include "sim/keyfile.h"

typedef struct {
    int line; /* 0 once a key has followed it */
    char name[MAX_LINE_SIZE];
} Heading;

/* Takes one line off the front, and keeps what comes before any comment, without its spaces. */
static void take_line(Text *rest, char line[MAX_LINE_SIZE])
{
    size_t end = 0;
    size_t size = 0;
    for (; end < rest->size && rest->bytes[end] != '\n' && rest->bytes[end] != '\r'; end++) {
        if (size < MAX_LINE_SIZE - 1 && !isblank((unsigned char)rest->bytes[end])) {
            line[size++] = rest->bytes[end];
        }
    }
    line[size] = '\0';
    line[strcspn(line, ";#")] = '\0';
    const bool crlf = rest->size - end >= 2 && memcmp(rest->bytes + end, "\r\n", 2) == 0;
    end += crlf ? 2 : (size_t)(end < rest->size);
    *rest = (Text){rest->bytes + end, rest->size - end};
}

static bool check_may_be_empty(const Heading *heading, Problem *problem)
{
    if (heading->line == 0 || text_matches(heading->name, "[level]") ||
        text_matches(heading->name, "[furniture]")) {
        return true;
    }
    if (text_matches(heading->name, "[bears]")) {
        return problem_set(problem, heading->line, "this [bears] is empty; give it a count");
    }
    return problem_set(problem, heading->line, "the section %s is not known", heading->name);
}

bool bears_level_check_headings(Text file, Problem *problem)
{
    if (file.size >= 3 && memcmp(file.bytes, "\xEF\xBB\xBF", 3) == 0) {
        file = (Text){file.bytes + 3, file.size - 3};
    }
    Heading heading = {0};
    for (int number = 1; file.size > 0; number++) {
        char line[MAX_LINE_SIZE];
        take_line(&file, line);
        if (line[0] != '[') {
            heading.line = line[0] == '\0' ? heading.line : 0;
            continue;
        }
        if (!check_may_be_empty(&heading, problem)) {
            return false;
        }
        if (strcspn(line, "]") + 1 != strlen(line)) {
            return problem_set(problem, number, "a [section] needs a line to itself");
        }
        heading.line = number;
        text_copy(heading.name, sizeof heading.name, line);
    }
    return check_may_be_empty(&heading, problem);
}
