#include "support/shell.h"

TEST(nothing_invisible_is_drawn)
{
    const char *out = run("softwind-tool map --seed 1 --count 60 --depth 4").out;
    assert_has(out, "OO");
    assert_lacks(out, "?");
}

TEST(a_wing_is_drawn_at_its_first_depth_or_at_the_one_given)
{
    const char *json = run("softwind-tool map --wing crypt --json").out;
    assert_has(json, "\"depth\":7,\"name\":\"The Crypt\",\"wing\":\"crypt\"");
    assert_int_equal(count_in(json, "\"shape\":\""), count_in(json, "\"width\":"));
    assert_lacks(json, "\"shape\":\"\"");
    assert_has(run("softwind-tool map --wing crypt --depth 2").out, "depth 2: The Crypt");
    assert_has(run("softwind-tool map --wing crpyt").err, "the nearest is 'crypt'");
}

TEST(a_level_file_is_drawn)
{
    write_text("a.ini", "[level]\nname = Mine\nrow = #####\nrow = #@.>#\nrow = #####\n");
    assert_has(run("softwind-tool map --level a.ini").out, "##@ . > ##");
    assert_has(run("softwind-tool map --level a.ini --json").out, "\"wing\":\"\"");
    assert_int_equal(run("softwind-tool map --level b.ini").status, 1);
    assert_has(run("softwind-tool map --level a.ini --wing crypt").err, "cannot go with --level");
}

TEST(the_wings_and_shapes_are_listed)
{
    const char *json = run("softwind-tool list --json").out;
    assert_int_equal(count_in(json, "{\"class\":\"wing\""), 16);
    assert_has(json, "{\"class\":\"wing\",\"kind\":\"library\",\"name\":\"The Library\"}\n");
    assert_has(json, "{\"class\":\"shape\",\"kind\":\"bridge\",\"description\":\"The one dry");
    assert_has(run("softwind-tool list").out, "\nshape       bridge\n");
}
