#include <signal.h>

#include "support/screen.h"

static void launch_playing(const char *settings)
{
    write_text("level.ini",
               "[level]\nname = Café\nrow = .........\nrow = ....@....\nrow = .........\n");
    launch(format("env %s softwind --level level.ini", settings));
    await("Enter menu");
}

TEST(every_way_out_restores_the_terminal)
{
    static const char *const keys[] = {"S", "\003", "?\003", "x\003", "Qyq"};
    static const int signals[] = {SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGABRT};
    for (int i = 0; i < SW_COUNT(keys) + SW_COUNT(signals); i++) {
        const int number = i < SW_COUNT(keys) ? 0 : signals[i - SW_COUNT(keys)];
        launch_playing(format("HOME=%s", in_folder(format("%d", i))));
        assert_false(is_restored());
        if (number)
            send_signal(number);
        else
            type(keys[i]);
        assert_int_equal(await_exit(), number == SIGABRT ? 128 + SIGABRT : 0);
        assert_true(is_restored());
    }
}

TEST(any_size_at_any_moment_costs_no_turn)
{
    launch_playing("");
    resize(120, 40);
    await(format("%30sWind", ""));
    await_cursor_on('@');
    resize(40, 10);
    await("has 40x10");
    assert_has(screen(), "needs 80x24");
    resize(600, 23);
    await("needs 80x24, and has 600x23");
    resize(6, 2);
    await("\n80x24");
    resize(80, 24);
    await("Enter menu");
    await_row(23, "Enter menu");
    assert_has(screen_row(0), "Turn 0");
}

/* Ctrl-L clears the screen, which shows that every key before it has been read. */
static void await_redrawing(void)
{
    const int before = count_in(raw_output(), "\033[2J");
    type("\f");
    await_output("\033[2J", before + 1);
}

TEST(every_screen_survives_every_size_and_comes_back_the_same)
{
    static const char *const screens[][2] = {{"", "? help"},
                                             {"?", "Step north"},
                                             {"x", "Looking"},
                                             {"i", "Pack"},
                                             {"m", "History"},
                                             {"M", "travel there"},
                                             {"\r", "Commands"},
                                             {"Q", "(y/n)"},
                                             {"Q\r", "Yes"},
                                             {"t", "Resume"},
                                             {"ts", "been scored"},
                                             {"f", "which way"},
                                             {"B", "Book"},
                                             {"O", "Options"},
                                             {"O\033[F\r", "new key"},
                                             {"e", "Exits"},
                                             {"g", "Go to"},
                                             {"Qy", "Another run"},
                                             {".Qyv\033[F", "Space play"}};
    for (int i = 0; i < SW_COUNT(screens); i++) {
        launch_level("", "row = ....@....\n", "");
        type(screens[i][0]);
        await(screens[i][1]);
        const char *before = screen();
        resize(1, 1);
        await("!");
        resize(400, 120);
        await(screens[i][1]);
        resize(79, 24);
        await("has 79x24");
        type("l.\r");
        await_redrawing();
        resize(20, 120);
        await("Too small: 80x24");
        resize(80, 24);
        await(before);
        type("\003");
        assert_int_equal(await_exit(), 0);
    }
}

TEST(it_starts_at_the_terminals_size_whatever_the_environment_says)
{
    launch_playing("LINES=50 COLUMNS=40");
    assert_has(screen_row(23), "Enter menu");
}

TEST(the_shell_scrolls_in_every_row_afterwards)
{
    static const int heights[] = {40, 300};
    for (int i = 0; i < SW_COUNT(heights); i++) {
        write_text("job", format("read -r _; LINES=24 softwind --seed 5 --name %d; seq 1000", i));
        launch("sh job");
        resize(80, heights[i]);
        type("\n");
        await("Enter menu");
        type("S");
        assert_int_equal(await_exit(), 0);
        assert_string_equal(screen_row(heights[i] - 2), "1000");
        assert_string_equal(screen_row(0), format("%d", 1002 - heights[i]));
    }
}

/* Curses allocates for the size that it believes, and shows that in the scrolling region. */
TEST(curses_is_never_given_more_of_a_huge_terminal_than_is_drawn_on)
{
    write_text("job", "set -m; stty rows 2000 cols 3000; softwind --seed 5; fg");
    launch("sh job");
    await_output("menu", 1);
    type("\032");
    await_output("menu", 2);
    type("S");
    assert_int_equal(await_exit(), 0);
    assert_has(raw_output(), "\033[1;256r");
    assert_lacks(raw_output(), "\033[1;2000r");
}

/* The mock does what NetBSD's curses does: its raw() leaves the saved modes as they were. */
TEST(a_redraw_stays_raw_where_curses_does_not_remember_that)
{
    write_text("raw.c", "#include <termios.h>\n"
                        "int raw(void) { struct termios modes; tcgetattr(0, &modes);\n"
                        "modes.c_lflag &= ~(ICANON | ISIG); modes.c_iflag &= ~IXON;\n"
                        "return tcsetattr(0, TCSANOW, &modes); }\n");
    require("cc -shared -fPIC -o raw.so raw.c");
    launch_playing("LD_PRELOAD=./raw.so ASAN_OPTIONS=verify_asan_link_order=0");
    assert_true(is_raw());
    await_redrawing();
    assert_true(is_raw());
}

TEST(ctrl_s_does_not_hang_and_ctrl_z_and_fg_restore_the_screen)
{
    write_text("job", "set -m; softwind --seed 5; echo in the shell; read -r _; fg >/dev/null");
    launch("sh job");
    await("Enter menu");
    type("\023.");
    await("Turn 1");
    const char *before = screen();
    type("\032");
    await("in the shell");
    assert_true(is_restored());
    type("\n");
    await(before);
    take_turns(".");
}

TEST(a_broken_level_is_reported_before_curses_starts)
{
    write_text("bad.ini", "[level]\nrow = @z\n");
    launch("softwind --level bad.ini");
    assert_int_equal(await_exit(), 1);
    assert_has(screen_row(0), "bad.ini:2: no place line");
    assert_lacks(raw_output(), "\033");
}
