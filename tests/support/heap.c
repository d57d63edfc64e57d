#include "support/heap.h"

#include "support/check.h"

static const size_t MAX_FRAME_BYTES = 16 * 1024 * 1024;

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define HAS_SANITIZER
#endif
#endif

#if defined(HAS_SANITIZER) || defined(__SANITIZE_ADDRESS__)
/* gcc ships the function without its header. NOLINTNEXTLINE(bugprone-reserved-identifier) */
size_t __sanitizer_get_current_allocated_bytes(void);

size_t heap_live_bytes(void)
{
    return __sanitizer_get_current_allocated_bytes();
}
#else
size_t heap_live_bytes(void)
{
    return 0;
}
#endif

size_t heap_without_frame(App *app)
{
    const size_t with_frame = heap_live_bytes();
    draw_list_free(&app->output.frame);
    assert_in_range(with_frame - heap_live_bytes(), 0, MAX_FRAME_BYTES);
    return heap_live_bytes();
}
