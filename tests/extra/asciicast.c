/* An exported recording, played by asciinema. */
#include "support/screen.h"

TEST(asciinema_plays_a_cast_to_the_same_last_screen)
{
    require("command -v asciinema");
    launch_level("", "row = @a/.\nplace = a announcer \"Mind\" the 王女.\n", "");
    take_turns("ll");
    const char *last = screen();
    type("S");
    await_exit();
    assert_int_equal(run("softwind-tool cast .local/state/softwind/recordings/* >run.cast").status,
                     0);
    launch("asciinema play --speed 10 run.cast");
    assert_int_equal(await_exit(), 0);
    assert_string_equal(screen(), last);
}
