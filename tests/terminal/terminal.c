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
    await(format("%40sWind", ""));
    await_cursor_on('@');
    resize(40, 10);
    await("needs 80x24");
    resize(6, 2);
    await("\n80x24");
    resize(80, 24);
    await("Enter menu");
    assert_has(screen_row(23), "Enter menu");
    assert_has(screen_row(0), "Turn 0");
}

TEST(without_utf8_or_colour_there_is_none)
{
    launch_playing("LC_ALL=C NO_COLOR=1");
    for (const char *byte = raw_output(); *byte; byte++)
        assert_in_range((unsigned char)*byte, 1, 127);
    assert_has(screen(), ". . @ . .");
    assert_false(is_coloured((sw_point){8, 0}));
}

TEST(arrows_letters_and_the_pad_all_step)
{
    launch_playing("");
    const sw_point start = await_cursor_on('@');
    type("\033[C\033OC\033Ov6\033[1;5Dhk");
    await("Turn 7");
    await("Enter menu");
    assert_at(await_cursor_on('@'), start.x + 4, start.y - 1);
}

TEST(a_paste_or_an_unknown_sequence_costs_no_turn)
{
    launch_playing("");
    type("\033[200~llll\033[201~\033[25;6l\033[15~.?");
    await("Wait a turn");
    type("q");
    await("Turn 1");
    assert_has(screen_row(0), "Turn 1");
}

TEST(an_unknown_terminal_falls_back_and_a_dumb_one_is_refused)
{
    launch_playing("TERM=never-heard-of-it");
    launch("env TERM=dumb softwind");
    assert_int_equal(await_exit(), 1);
    assert_has(screen(), "cannot move its cursor");
}

TEST(a_broken_level_is_reported_before_curses_starts)
{
    write_text("bad.ini", "[level]\nrow = @z\n");
    launch("softwind --level bad.ini");
    assert_int_equal(await_exit(), 1);
    assert_has(screen_row(0), "bad.ini:2: no place line");
    assert_lacks(raw_output(), "\033");
}
