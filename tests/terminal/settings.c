/* Settings as a player meets them. settings/config.c has the syntax. */
#include "support/screen.h"

#define CONFIG ".config/softwind/config"
#define FIELD "row = ...\nrow = .@.\nrow = ...\n"

TEST(a_file_from_notepad_is_obeyed_and_a_flag_overrides_it)
{
    write_text(CONFIG, "\xef\xbb\xbf[Display]\r\n\tASCII = \"True\" \r\n[KEYS]\r\nPreset=WASD");
    launch_level("", FIELD, "");
    assert_has(screen(), ". @ .");
    assert_has(screen(), "wasd step");
    take_turns("wasd");
    launch_level("", "row = @.k\n", "");
    type("g");
    await("b  key, 2 east");
    launch_level("", FIELD, "--ascii=no --preset vi");
    assert_has(screen(), "·░@ ·");
    assert_has(screen(), "hjkl step");
    assert_refused("softwind --theme monocrome", 2, "the nearest is 'monochrome'");
}

TEST(a_key_can_be_any_letter_and_the_help_shows_it)
{
    write_text("keys", "[keys]\nnorth = ц\nlook = ö\n");
    launch_level("", FIELD, "--config keys");
    assert_has(screen_row(23), "ö look");
    type("ц");
    await("Turn 1");
    type("k");
    await("does nothing");
    type("?");
    await("ц Up 8");
}

TEST(a_mistake_is_shown_and_keeps_nobody_from_a_saved_run)
{
    launch_level("", FIELD, "");
    take_turns("..");
    type("S");
    await_exit();
    write_text("my", "[display]\nasci = yes\n[keys]\nwait = i\n");
    launch("softwind --config my");
    await("my:2: unknown setting 'asci'");
    assert_has(screen(), "my:4: wait takes i, which leaves 'pack' with no");
    take_turns("i");
    assert_int_equal(turn_shown(), 3);
    type("S");
    assert_int_equal(await_exit(), 0);
    assert_has(screen(), "my:2: unknown setting 'asci'; the nearest is 'ascii'");
}

TEST(the_options_screen_acts_at_once_and_keeps_the_comments)
{
    write_text(CONFIG,
               "# mine\n[display]\nascii = no  # for now\n\n[keys]\n; left hand\nrest = z\n");
    launch_level("", FIELD, "");
    type("Oj\r");
    await("Saved: ascii = yes");
    assert_has(screen(), "+- Options -");
    type("jjjjjjjj\r");
    await("Press the new key for 'Wait a turn'");
    type("z");
    await("That leaves 'Rest until healed' with no key");
    assert_string_equal(read_text(in_folder(CONFIG)),
                        "# mine\n[display]\nascii = yes  # for now\n\n[keys]\n; left hand\nrest = "
                        "none\nwait = z\n");
    type("k\r\033");
    await(". wait");
    assert_has(read_text(in_folder(CONFIG)), "rest = default\nwait = default\n");
}

TEST(an_option_that_cannot_be_written_says_so_and_still_holds)
{
    launch_level("", FIELD, "--config /dev/null");
    type("Oj\r");
    await("the file was not written");
    assert_has(screen(), "+- Options -");
}

static bool blow_is_shown(const char *flags)
{
    write_text("mod/a.ini", "[monster page]\ndamage = 7 to 7\n");
    launch_level("", "row = ....\nrow = @..p\nplace = p monster page\n",
                 format("--data mod --ascii %s", flags));
    take_turns("....");
    await_cursor_on('@');
    type("S");
    await_exit();
    return strstr(run("softwind-tool cast .local/state/softwind/recordings/* | "
                      "grep -E -e -7")
                      .out,
                  "-");
}

TEST(a_blow_is_animated_unless_that_is_turned_off)
{
    assert_true(blow_is_shown(""));
    assert_false(blow_is_shown("--animation=no"));
    assert_false(blow_is_shown("--lean"));
}
