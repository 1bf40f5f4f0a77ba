/* For the scripts here, which point $BUILD at the folder of an installed or packaged game. */
#include "support/screen.h"

TEST(it_plays_saves_and_resumes)
{
    assert_string_equal(run("command -v softwind").out, format("%s/softwind\n", getenv("BUILD")));
    launch("softwind");
    await("New run");
    type("\r");
    await("Enter menu");
    take_turns("..");
    type("S");
    assert_int_equal(await_exit(), 0);
    launch("softwind");
    await("Turn 2");
}
