/* Imports the file as a Frozen Bubble set. */
#include "app/catalog.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_import(catalog_find("bubbles"), (Text){(const char *)bytes, size});
    return 0;
}
