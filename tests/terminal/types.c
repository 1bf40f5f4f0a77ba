/* Terminal types, colours and locales. */
#include "support/screen.h"

#define YARD "row = @.k.=..s\nplace = s monster page\n"

/* In colour the game paints every cell, so that it is the same on a light terminal. */
static int count_painted(void)
{
    int count = 0;
    for (sw_point at = {0, 0}; at.y < 23; at.y++)
        for (at.x = 0; at.x < 80; at.x++)
            count += paint_at(at).paper != OWN_COLOUR;
    return count;
}

/* Whether a cell has another background than the screen's, by either means. */
static bool stands_out(sw_point at)
{
    return paint_at(at).reverse || paint_at(at).paper != paint_at((sw_point){0, 3}).paper;
}

static void play_on(const char *name, bool coloured)
{
    launch_level(format("TERM=%s", name), YARD, "");
    take_turns("ll");
    assert_has(screen(), count_in(screen(), "·░") ? "·░·░@ ·░= " : "· · @ · = ");
    assert_has(screen(), "─ Crawl ─");
    await_cursor_on('@');
    assert_int_equal(count_painted(), coloured ? 80 * 23 : 0);
    type("S");
    assert_int_equal(await_exit(), 0);
    assert_true(is_restored());
    assert_lacks(raw_output(), "\033(0"); /* the three ways into the alternate characters */
    assert_lacks(raw_output(), "\016");
    assert_lacks(raw_output(), "\033[11m");
    assert_lacks(raw_output(), "\033]4;"); /* the two ways to redefine a colour */
    assert_lacks(raw_output(), "\033]P");
}

TEST(it_plays_legibly_on_the_common_terminals_and_leaves_no_trace)
{
    static const char *const names[] = {"xterm",  "xterm-256color", "tmux-256color",
                                        "screen", "linux",          "vt100"};
    for (int i = 0; i < SW_COUNT(names); i++) {
        require(format("infocmp %s", names[i]));
        play_on(names[i], strcmp(names[i], "vt100") != 0);
    }
}

TEST(it_plays_on_putty_and_with_sixteen_and_direct_colours)
{
    require("infocmp putty && infocmp xterm-16color && infocmp xterm-direct");
    play_on("putty", true);
    play_on("xterm-16color", true);
    play_on("xterm-direct", true);
    assert_has(raw_output(), "48;2;18;18;18m"); /* the ground */
}

TEST(colorterm_turns_on_direct_colours_except_under_gnu_screen)
{
    require("infocmp screen-256color");
    launch_level("COLORTERM=truecolor", YARD, "");
    assert_int_equal(paint_at(await_cursor_on('@')).paper, DIRECT_COLOUR);
    launch_level("COLORTERM=truecolor TERM=screen-256color", YARD, "");
    assert_in_range(paint_at(await_cursor_on('@')).paper, 16, 255);
}

TEST(a_change_of_theme_leaves_nothing_of_the_last_one)
{
    launch_level("", YARD, "");
    const char *before = screen();
    type("O");
    await("Colours");
    type("\r");
    await("theme = terminal");
    assert_int_equal(count_painted(), 0);
    type("\r\r\r");
    await("theme = default");
    type("q");
    await(before);
    assert_int_equal(count_painted(), 80 * 23);
}

TEST(no_attribute_is_lost_where_terminfo_bars_it_with_colour)
{
    static const char *const names[] = {"putty-256color", "putty", "linux", "xterm-256color"};
    for (int i = 0; i < SW_COUNT(names); i++) {
        require(format("infocmp %s", names[i]));
        launch_level(format("TERM=%s", names[i]),
                     "row = ....\nrow = @..p\nplace = p monster page\n", "--animation=no");
        assert_int_not_equal(paint_at(find_on_screen("20/20")).ink, OWN_COLOUR);
        take_turns("...");
        const sw_point page = find_on_screen("p!");
        assert_true(stands_out((sw_point){page.x + 1, page.y}));
        type("\r");
        await("Commands");
        const paint chosen = paint_at(find_on_screen("Wait a turn"));
        assert_true(chosen.reverse || chosen.paper != paint_at(find_on_screen("Commands")).paper);
    }
    launch_level("TERM=linux", "row = @...............\n", "--theme terminal");
    take_turns("llllllllll");
    assert_has(raw_output(), ";2m"); /* remembered floor is dim */
}

TEST(an_unknown_terminal_falls_back_and_a_dumb_one_is_refused_in_one_line)
{
    play_on("never-heard-of-it", true);
    play_on("", true);
    launch("env TERM=dumb softwind");
    assert_int_equal(await_exit(), 1);
    assert_has(raw_output(), "cannot move its cursor");
    assert_int_equal(count_in(raw_output(), "\n"), 1);
}

TEST(each_theme_has_its_own_colours_and_no_color_has_none_unless_one_is_chosen)
{
    static const struct {
        const char *environment, *flags;
        int health;
    } cases[] = {{"", "", 114},
                 {"", "--theme terminal", 64},
                 {"TERM=xterm", "--theme terminal", 2},
                 {"", "--theme colour-blind", 39},
                 {"", "--theme monochrome", OWN_COLOUR},
                 {"NO_COLOR=1", "", OWN_COLOUR},
                 {"NO_COLOR=", "", 114},
                 {"NO_COLOR=1", "--theme default", 114},
                 {"NO_COLOR=1", "--config coloured", 114}};
    write_text("coloured", "[display]\ntheme = default\n");
    for (int i = 0; i < SW_COUNT(cases); i++) {
        launch_level(cases[i].environment, YARD, cases[i].flags);
        assert_int_equal(paint_at(find_on_screen("20/20")).ink, cases[i].health);
        assert_int_equal(paint_at((sw_point){0, 3}).paper != OWN_COLOUR,
                         cases[i].health != OWN_COLOUR && !strstr(cases[i].flags, "terminal"));
    }
}

TEST(outside_utf8_every_byte_is_ascii)
{
    static const char *const ways[][2] = {
        {"LC_ALL=C", ""}, {"LC_ALL=xx_XX.UTF-8", ""}, {"", "--ascii"}};
    for (int i = 0; i < SW_COUNT(ways); i++) {
        launch_level(ways[i][0], "row = @a..\nplace = a announcer “Café”\n",
                     format("--name 姫 %s", ways[i][1]));
        take_turns("l");
        assert_has(screen(), ". @ . .");
        assert_has(screen(), "\"Caf?\"");
        type("Qyt");
        await("New run");
        for (const char *byte = raw_output(); *byte; byte++)
            assert_in_range((unsigned char)*byte, 1, 127);
    }
}

TEST(wide_and_combining_characters_shift_no_column)
{
    write_text("mod/a.ini", "[monster page]\nname = 小姓e\xcc\x81小姓小姓小姓小姓小姓\n");
    launch_level("", YARD "[room 王女の庭]\narea = 0,0 to 7,0\n", "--data mod");
    assert_has(screen(), "小姓e\xcc\x81小");
    assert_int_equal(paint_at((sw_point){51, 1}).character, 0x252c);
    assert_int_equal(paint_at((sw_point){79, 11}).character, 'f');
    const char *before = screen();
    type("\r");
    await("Commands");
    type("q");
    await(before);
}

TEST(no_control_character_in_a_file_or_a_name_reaches_the_terminal)
{
    write_text(".config/softwind/config", "[display]\ntheme = \033]0;x\a\n[player]\nname = \xc2\x9b"
                                          "2J\n");
    write_text("\033]0;x\a.ini", "[level]\nname = \033]0;x\a\nrow = @\n");
    static const char *const commands[] = {"--level ?\\]*.ini", "--config ?\\]*.ini --settings",
                                           "--replay ?\\]*.ini", "--name ?\\]*.ini", "--settings"};
    for (int i = 0; i < SW_COUNT(commands); i++) {
        launch(format("softwind %s", commands[i]));
        assert_int_not_equal(await_exit(), 0);
        assert_lacks(raw_output(), "\033");
        assert_lacks(raw_output(), "\xc2\x9b");
    }
}
