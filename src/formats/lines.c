#include "formats/lines.h"

#include <string.h>

static const Text BYTE_ORDER_MARK = {"\xEF\xBB\xBF", 3};

Text text_after(Text text, size_t count)
{
    return count > 0 ? (Text){text.bytes + count, text.size - count} : text;
}

Text text_without_mark(Text file)
{
    const size_t size = BYTE_ORDER_MARK.size;
    const bool is_marked =
        file.size >= size && memcmp(file.bytes, BYTE_ORDER_MARK.bytes, size) == 0;
    return is_marked ? text_after(file, size) : file;
}

Text text_take_line(Text *rest)
{
    Text line = {rest->bytes, 0};
    while (line.size < rest->size && line.bytes[line.size] != '\n' &&
           line.bytes[line.size] != '\r') {
        line.size++;
    }
    const size_t left = rest->size - line.size;
    const bool is_crlf = left >= 2 && memcmp(line.bytes + line.size, "\r\n", 2) == 0;
    *rest = text_after(*rest, line.size + (left > 0) + is_crlf);
    return line;
}
