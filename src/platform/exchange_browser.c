/* SDL's clipboard and drops go nowhere in a browser, so web/exchange.js does that work. */
#include "platform/exchange.h"
#include "platform/page_files.h"

void exchange_get_clipboard(void *context, TextBuffer *text)
{
    (void)context;
    page_fill(text, page_pasted());
}

bool exchange_set_clipboard(void *context, const char *text)
{
    (void)context;
    return page_copy(text);
}

static void download(const char *name, Text contents)
{
    page_download(name, contents.bytes, contents.size);
}

static void copy_link(Text pack)
{
    page_copy_link(pack.bytes, pack.size);
}

static bool take_delivery(Delivery *delivery)
{
    const int kind = page_delivery_kind();
    if (kind < 0) {
        return false;
    }
    *delivery = (Delivery){.kind = (DeliveryKind)kind};
    page_fill(&delivery->source, page_delivery_source());
    page_fill(&delivery->contents, page_delivery_contents());
    return true;
}

static bool take_news(Problem *news, bool *is_trouble)
{
    TextBuffer words = {0};
    page_fill(&words, page_news(is_trouble));
    const bool has_news = words.size > 0;
    if (has_news) {
        problem_set(news, 0, "%s", words.bytes);
    }
    text_free(&words);
    return has_news;
}

const Browser *exchange_browser(void)
{
    static const Browser browser = {.download = download,
                                    .pick_file = page_pick_file,
                                    .ask_for_clipboard = page_ask_for_clipboard,
                                    .copy_link = copy_link,
                                    .take_delivery = take_delivery,
                                    .take_news = take_news};
    return &browser;
}
