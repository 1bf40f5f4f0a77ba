#include "support/shell.h"

TEST(nothing_invisible_is_drawn)
{
    const char *out = run("softwind-tool map --seed 1 --count 60 --depth 4").out;
    assert_has(out, "OO");
    assert_lacks(out, "?");
}
