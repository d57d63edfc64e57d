#include "platform/loader.h"

#include "platform/threads.h"

static bool has_started(const Loader *loader)
{
    return loader->task.run != NULL;
}

bool loader_is_busy(const Loader *loader)
{
    return has_started(loader) && !loader->task.is_done;
}

void loader_ask(Loader *loader, Pictures *pictures, Hash key, Source source, Pose pose)
{
    bool is_wanted = !has_started(loader) && loader->count < MAX_ORDERS;
    for (int i = 0; is_wanted && i < loader->count; i++) {
        is_wanted = !sources_equal(loader->orders[i].source, source);
    }
    if (is_wanted) {
        loader->orders[loader->count++] = (Order){
            .key = key, .source = source, .pose = pose, .sheet = pictures_borrow(pictures, source)};
    }
}

static void make_all(void *data)
{
    Loader *const loader = data;
    for (; loader->made < loader->count; loader->made++) {
        Order *const order = &loader->orders[loader->made];
        if (order->sheet == NULL) {
            order->sheet = source_load(order->source, &order->problem);
        }
        if (order->sheet != NULL) {
            order->pixels =
                copy_of_frame(order->sheet, order->source.picture, order->pose, &order->problem);
        }
    }
}

void loader_start(Loader *loader)
{
    if (!has_started(loader) && loader->count > 0) {
        loader->task.run = make_all;
        loader->task.data = loader;
        threads_starter()(&loader->task);
    }
}

bool loader_deliver(Loader *loader, Pictures *pictures, Stamps *stamps, Problem *problem)
{
    const bool is_done = has_started(loader) && loader->task.is_done;
    bool is_well = true;
    for (; loader->delivered < loader->made; loader->delivered++) {
        const Order *const order = &loader->orders[loader->delivered];
        if (order->sheet != NULL) {
            pictures_keep(pictures, order->source, order->sheet);
        }
        if (order->pixels != NULL) {
            stamps_remove(stamps, order->key); /* a frame with no deadline may have made its own */
            stamps_add(stamps, order->key, order->pixels);
        } else {
            *problem = order->problem;
            is_well = false;
        }
    }
    if (is_done) {
        *loader = (Loader){0};
    }
    return is_well;
}
