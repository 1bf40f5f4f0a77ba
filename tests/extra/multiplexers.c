/* The game with its default settings inside GNU screen and tmux, each with a socket of its own. */
#include "support/screen.h"

#define GAME "softwind --level level.ini"
#define SCREEN "env SCREENDIR=\"$PWD/sockets\" screen"
#define TMUX "tmux -S \"$PWD/sockets/tmux\""

/* Both servers outlive their clients, if a test fails. */
static void stop_server(void *command)
{
    run(command);
}

static void launch_in(const char *multiplexer, const char *command, const char *stop)
{
    require(format("command -v %s && mkdir -m 700 sockets", multiplexer));
    write_text("level.ini", "[level]\nname = Yard\nrow = .........\nrow = ....@....\n");
    at_end(stop_server, format("%s", stop));
    launch(command);
}

/* `status_rows` is how many rows the multiplexer keeps for itself. */
static void escape_paste_resize_and_save(int status_rows)
{
    await("Enter menu");
    type("i");
    await("Pack");
    type("\033");
    await("Enter menu");
    type("\033[C");
    await("Turn 1");

    /* A terminal brackets a paste only if it has been asked to. */
    await_output("\033[?2004h", 1);
    type("\033[200~hh..\033[201~");
    type("?");
    await("Step north");
    type("\033");
    await("Enter menu");
    assert_int_equal(turn_shown(), 1);

    resize(120, 40);
    await(format("%30sWind", ""));
    type(".");
    await("Turn 2");
    await_row(39 - status_rows, "Enter menu");
    type("S");
    assert_int_equal(await_exit(), 0);
    await_success("softwind --screen-reader </dev/null | grep 'Turn 2\\.'");
}

TEST(it_plays_in_gnu_screen)
{
    launch_in("screen", SCREEN " -c /dev/null -S game " GAME, SCREEN " -S game -X quit");
    escape_paste_resize_and_save(0);
}

TEST(it_plays_in_tmux_with_the_mouse_and_says_what_the_status_line_leaves)
{
    launch_in("tmux", TMUX " -f /dev/null new-session '" GAME "'", TMUX " kill-server");
    await("needs 80x24, and has 80x23");
    resize(80, 25);
    await_output("\033[?1000h", 1);
    escape_paste_resize_and_save(1);
}
