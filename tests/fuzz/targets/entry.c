/* libFuzzer's way in. $TARGET names the parser. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/targets/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const char *name = getenv("TARGET");
    for (const fuzz_target *target = fuzz_targets; name && target->name; target++) {
        if (strcmp(target->name, name) == 0) {
            target->run((sw_source){"input", bytes, size});
            return 0;
        }
    }
    abort();
}
