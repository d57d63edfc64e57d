#include "app/store.h"
void store_open(Store *store, Host host)
{
    *store = (Store){.host = host, .settings = settings_default()};
}
void store_close(Store *store)
{
    (void)store;
}
void store_save_settings(Store *store)
{
    (void)store;
}
bool store_add_result(Store *store, Record *record, Text replay)
{
    (void)store;
    (void)record;
    (void)replay;
    return false;
}
void store_rename(Store *store, Hash replay, const char *name)
{
    (void)store;
    (void)replay;
    (void)name;
}
bool store_read_replay(const Store *store, Hash replay, TextBuffer *file, Problem *problem)
{
    (void)store;
    (void)replay;
    (void)file;
    (void)problem;
    return false;
}
bool store_take_notice(Store *store, Problem *notice)
{
    (void)store;
    (void)notice;
    return false;
}
const Record *progress_level(const Progress *p, const Game *g, const Mode *m, int l)
{
    (void)p;
    (void)g;
    (void)m;
    (void)l;
    return NULL;
}
const Record *progress_table_row(const Progress *p, const Game *g, const Mode *m, int l)
{
    (void)p;
    (void)g;
    (void)m;
    (void)l;
    return NULL;
}
