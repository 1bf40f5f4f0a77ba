/* Keys and the mouse. */
#include <time.h>

#include "curses/terminal/held_key.h"
#include "support/screen.h"

#define FIELD "row = .........\nrow = ....@....\nrow = .........\n"
#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"

TEST(arrows_letters_and_the_pad_all_step)
{
    launch_level("", FIELD, "");
    const sw_point start = await_cursor_on('@');
    type("\033[C\033OC\033Ov6\033[1;5Dhk\033[E\033Ou");
    await("Turn 9");
    assert_at(await_cursor_on('@'), start.x + 4, start.y - 1);
}

TEST(a_paste_or_an_unknown_sequence_costs_no_turn)
{
    launch_level("", FIELD, "");
    assert_has(raw_output(), "\033[?2004h");
    type("\033[200~llll\033[201~\033[25;6l\033[99~\033[?1;2c\033[>0;95;0c\033[[Z\033l\033]11;rgb:0/"
         "0/0\a.?");
    await("Step north");
    type("\033");
    await("Enter menu");
    assert_int_equal(turn_shown(), 1);
}

/* The pause is the input here. A longer one on a busy machine passes too. */
TEST(escdelay_is_how_long_an_arrow_may_take_to_arrive)
{
    launch_level("ESCDELAY=9000", FIELD, "");
    type("\033");
    nanosleep(&(struct timespec){.tv_nsec = 200000000}, NULL);
    type("[C");
    await("Turn 1");
}

TEST(a_diagonal_key_gets_a_hint_and_costs_no_turn)
{
    static const char *const keys[] = {"y", "u", "b",      "n",       "7",     "9",
                                       "1", "3", "\033[H", "\033[6~", "\033Oq"};
    launch_level("", FIELD, "");
    for (int i = 0; i < SW_COUNT(keys); i++) {
        type(keys[i]);
        await("walks four ways");
        type("~");
        await("does nothing");
    }
    assert_int_equal(turn_shown(), 0);
}

static void assert_stops_at(const char *level, const char *keys, int turn)
{
    launch_level("", level, "");
    type(keys);
    await(format("Turn %d", turn));
    type("@");
    await("Status");
    assert_int_equal(turn_shown(), turn);
}

TEST(queued_keys_are_dropped_for_a_monster_a_wound_or_a_mark)
{
    assert_stops_at("row = @.........s\nplace = s monster pink-slime habit=stays\n", "lllllll", 2);
    assert_stops_at("row = @^.....\n", "llll", 1);
    assert_stops_at("row = ....\nrow = @..p\nplace = p monster page\n", "........", 3);
}

TEST(a_queued_save_is_not_dropped)
{
    launch_level("", "row = @^.....\n", "");
    type("llllS");
    assert_int_equal(await_exit(), 0);
}

TEST(a_held_key_stops_at_danger_and_a_tapped_one_does_not)
{
    sw_held_key held = {0};
    assert_false(sw_held_key_ignores(&held, 'l', 5000));
    assert_false(sw_held_key_ignores(&held, 'l', 5500));
    assert_false(sw_held_key_ignores(&held, 'l', 5530));
    held.blocked = true;
    assert_true(sw_held_key_ignores(&held, 'l', 5560));
    assert_true(sw_held_key_ignores(&held, 'l', 5590));
    assert_false(sw_held_key_ignores(&held, 'l', 5900)); /* let go, and held again */
    assert_false(sw_held_key_ignores(&held, 'l', 6400));
    assert_false(sw_held_key_ignores(&held, 'l', 6430));
    for (int gap = 20; gap <= 320; gap *= 2) {
        sw_held_key tapped = {0};
        for (int time = 5000; time < 7000; time += gap) {
            assert_false(sw_held_key_ignores(&tapped, 'l', time));
            tapped.blocked = true;
        }
    }
}

TEST(no_movement_key_answers_yes_even_if_it_is_y)
{
    static const char *const keys[] = {"l", ".", " ", RIGHT, "y"};
    write_text(".config/softwind/config", "[keys]\nnorth = y\n");
    launch_level("", FIELD, "");
    for (int i = 0; i < SW_COUNT(keys); i++) {
        type("Q");
        await("Enter to answer");
        type(keys[i]);
        await("Enter menu");
    }
    assert_int_equal(turn_shown(), 0);
}

static void choose(const char *entry)
{
    await("select");
    for (int presses = 0;; presses++) {
        assert_in_range(presses, 0, 40);
        if (strstr(screen(), entry) && paint_at(find_on_screen(entry)).reverse)
            break;
        const int row = cursor().y;
        const char *before = screen_row(row);
        type(DOWN);
        while (cursor().y == row && strcmp(screen_row(row), before) == 0)
            await("select");
    }
    type("\r");
}

static void choose_command(const char *entry)
{
    await("Enter menu");
    type("\r");
    await("Commands");
    choose(entry);
}

TEST(arrows_enter_and_escape_are_enough)
{
    launch_level("", "row = @h..s..\nplace = h loot hook\nplace = s monster pink-slime\n", "");
    type(RIGHT);
    await("Turn 1");
    choose_command("Drop something");
    await("hook (3 left");
    type("\r");
    await("You put down the hook");
    choose_command("Read the book");
    await("monsters met");
    type(RIGHT);
    await("items met");
    type("\033");
    choose_command("Abandon the run");
    await("(y/n)");
    type("\r");
    await("Yes");
    assert_true(paint_at(find_on_screen("No")).reverse);
    choose("Yes");
    await("gave up");
    choose("Quit");
    assert_int_equal(await_exit(), 0);
}

TEST(one_key_runs_round_a_bend_to_the_next_junction)
{
    static const char *const keys[] = {"L", "\033[1;2C"};
    for (int i = 0; i < SW_COUNT(keys); i++) {
        launch_level("", "row = @...####\nrow = ###.##.#\nrow = ###.....\n", "");
        type(keys[i]);
        await("Turn 8");
        await("Enter menu");
        assert_int_equal(turn_shown(), 8);
    }
}

static void click(int button, sw_point cell)
{
    type(format("\033[<%d;%d;%dM\033[<%d;%d;%dm", button, cell.x + 1, cell.y + 1, button,
                cell.x + 1, cell.y + 1));
}

TEST(the_mouse_travels_looks_and_chooses)
{
    launch_level("", "row = @....=\n", "");
    const sw_point her = await_cursor_on('@');
    assert_has(raw_output(), "\033[?1000h");
    click(2, (sw_point){her.x + 10, her.y});
    await("Oak and iron");
    type("\033");
    await("Enter menu");
    click(0, (sw_point){her.x + 7, her.y});
    await("Turn 3");
    await("Enter menu"); /* a click before the journey has ended would only stop it */
    type(format("\033[M %c%c", her.x + 8 + 33, her.y + 33)); /* the older form */
    await("Turn 4");
    type("\r");
    await("Commands");
    click(0, find_on_screen("Wait a turn"));
    await("Turn 5");
}

TEST(the_mouse_is_left_alone_if_unwanted_or_absent)
{
    launch_level("", FIELD, "--mouse=no");
    assert_lacks(raw_output(), "?1000h");
    launch_level("TERM=vt100", FIELD, "");
    assert_lacks(raw_output(), "?1000h");
}

TEST(under_gnu_screen_the_mouse_is_off_unless_it_is_asked_for)
{
    static const struct {
        const char *environment, *flags;
        bool mouse;
    } cases[] = {{"TERM=screen", "", false},
                 {"TERM=screen.xterm-256color", "", false},
                 {"STY=1.game", "", false},
                 {"TERM=screen TMUX=socket", "", true},
                 {"TERM=screen", "--mouse", true}};
    for (int i = 0; i < SW_COUNT(cases); i++) {
        launch_level(cases[i].environment, FIELD, cases[i].flags);
        assert_int_equal(count_in(raw_output(), "?1000h"), cases[i].mouse);
    }
}

TEST(a_function_key_can_be_bound_and_ctrl_c_saves_however_it_is_sent)
{
    write_text(".config/softwind/config", "[keys]\nhelp = f1\n");
    write_text("level.ini", "[level]\n" FIELD);
    launch("softwind --level level.ini");
    await("F1 help");
    type("~");
    await("Press F1 for help");
    type("\033OP");
    await("Step north");
    type("\033[27;5;99~");
    assert_int_equal(await_exit(), 0);
}
