#include "support/screen.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"
#ifdef HAVE_VTERM
#include <vterm.h>
#endif

/* Polls that may find nothing before a wait is given up: half a minute. */
enum { POLL_MILLISECONDS = 5, PATIENCE = 6000 };

typedef struct terminal {
    int master, slave;
    pid_t child;
    sw_point size;
    struct termios modes;
    size_t fed; /* how much of `output` the emulator has had */
    sw_text output;
    double asked; /* when it was launched, or last typed at */
    bool stalled; /* output is left unread */
    struct VTerm *emulator;
} terminal;

static terminal *current;

static double milliseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

#ifdef HAVE_VTERM
static void emulator_open(terminal *t)
{
    t->emulator = vterm_new(t->size.y, t->size.x);
    vterm_set_utf8(t->emulator, 1);
    vterm_screen_enable_altscreen(vterm_obtain_screen(t->emulator), 1);
    vterm_screen_reset(vterm_obtain_screen(t->emulator), 1);
}

static VTermScreenCell cell_at(sw_point at)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(current->emulator), (VTermPos){at.y, at.x}, &cell);
    return cell;
}

static int colour_of(VTermColor colour)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour))
        return OWN_COLOUR;
    return VTERM_COLOR_IS_INDEXED(&colour) ? colour.indexed.idx : DIRECT_COLOUR;
}

paint paint_at(sw_point cell)
{
    const VTermScreenCell found = cell_at(cell);
    return (paint){found.chars[0], colour_of(found.fg), colour_of(found.bg), found.attrs.reverse};
}

const char *screen_row(int row)
{
    const size_t size = 8 * (size_t)current->size.x;
    char *text = scratch(size + 1);
    vterm_screen_get_text(vterm_obtain_screen(current->emulator), text, size,
                          (VTermRect){row, row + 1, 0, current->size.x});
    for (size_t end = strlen(text); end > 0 && text[end - 1] == ' ';)
        text[--end] = '\0';
    return text;
}

sw_point cursor(void)
{
    VTermPos at;
    vterm_state_get_cursorpos(vterm_obtain_state(current->emulator), &at);
    return (sw_point){at.col, at.row};
}
#else
static void emulator_open(terminal *t)
{
    (void)t;
    if (getenv("CI"))
        FAIL("libvterm is missing, and CI may not skip the terminal tests");
    puts("libvterm is missing");
    skip();
}

/* Every test starts with `launch`, so none gets as far as these. */
#define vterm_free(emulator) (void)0
#define vterm_input_write(emulator, bytes, count) ((void)(bytes), abort())
#define vterm_set_size(emulator, rows, columns) abort()
sw_point cursor(void)
{
    FAIL("no emulator for the cursor");
}

paint paint_at(sw_point cell)
{
    FAIL("no emulator for cell %d,%d", cell.x, cell.y);
}

const char *screen_row(int row)
{
    FAIL("no emulator for row %d", row);
}
#endif

static void close_terminal(void *opened)
{
    terminal *t = opened;
    current = NULL;
    if (t->child > 0 && kill(t->child, SIGKILL) == 0)
        waitpid(t->child, NULL, 0);
    close(t->master);
    close(t->slave);
    free(t->output.bytes);
    vterm_free(t->emulator);
}

static void set_size(const terminal *t)
{
    const struct winsize size = {.ws_row = (unsigned short)t->size.y,
                                 .ws_col = (unsigned short)t->size.x};
    assert_int_equal(ioctl(t->slave, TIOCSWINSZ, &size), 0);
}

static void open_pair(terminal *t)
{
    t->master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(t->master >= 0 && grantpt(t->master) == 0 && unlockpt(t->master) == 0);
    fcntl(t->master, F_SETFD, FD_CLOEXEC);
    t->slave = open(ptsname(t->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_int_equal(tcgetattr(t->slave, &t->modes), 0);
    set_size(t);
}

static _Noreturn void run_on(const terminal *t, const char *command)
{
    setsid();
    ioctl(t->slave, TIOCSCTTY, 0);
    for (int stream = 0; stream < 3; stream++)
        dup2(t->slave, stream);
    setenv("TERM", "xterm-256color", 1);
    unsetenv("STY");
    unsetenv("TMUX");
    setenv("LC_ALL", "C.UTF-8", 1);
    become_shell(format("exec %s", command));
}

void launch(const char *command)
{
    terminal *t = scratch(sizeof *t);
    *t = (terminal){.master = -1, .slave = -1, .size = {80, 24}};
    emulator_open(t);
    in_folder("");
    current = at_end(close_terminal, t);
    open_pair(t);
    sw_text_add(&t->output, "");
    t->asked = milliseconds_now();
    t->child = fork();
    if (t->child == 0)
        run_on(t, command);
}

/* False if there was nothing to read. */
static bool read_output(int milliseconds)
{
    struct pollfd source = {current->stalled ? -1 : current->master, POLLIN, 0};
    char bytes[16384];
    const ssize_t count =
        poll(&source, 1, milliseconds) > 0 ? read(current->master, bytes, sizeof bytes) : 0;
    if (count <= 0)
        return false;
    sw_text_add_bytes(&current->output, bytes, (size_t)count);
    return true;
}

/* libvterm can garble a character that comes in two pieces, so half of one waits for the rest. */
static void feed_emulator(void)
{
    const unsigned char *bytes = (const unsigned char *)current->output.bytes;
    size_t end = current->output.length;
    for (size_t back = 1; back <= 3 && back <= current->output.length - current->fed; back++) {
        const unsigned lead = bytes[current->output.length - back];
        if (lead >= 0xc0 && back < 2U + (lead >= 0xe0) + (lead >= 0xf0))
            end = current->output.length - back;
    }
    vterm_input_write(current->emulator, current->output.bytes + current->fed, end - current->fed);
    current->fed = end;
}

static bool take_output(int milliseconds)
{
    if (!read_output(milliseconds))
        return false;
    feed_emulator();
    return true;
}

const char *screen(void)
{
    const size_t size = 8 * (size_t)(current->size.x * current->size.y);
    sw_text text = sw_text_in(scratch(size), size);
    for (int row = 0; row < current->size.y; row++)
        sw_text_printf(&text, "%s\n", screen_row(row));
    return text.bytes;
}

/* Whether the program in the foreground is running, or waiting for a processor or the disk. Without
 * Linux's /proc, a poll's worth of silence has to do. */
static bool is_busy(void)
{
    char path[64];
    char status[256] = "";
    poll(&(struct pollfd){current->slave, POLLIN, 0}, 1, 0); /* delivers keys still on their way */
    snprintf(path, sizeof path, "/proc/%d/stat", (int)tcgetpgrp(current->master));
    const int file = open(path, O_RDONLY);
    const bool known = file >= 0 && read(file, status, sizeof status - 1) > 0;
    if (file >= 0)
        close(file);
    return known && (strstr(status, ") R ") || strstr(status, ") D "));
}

/* A frame can arrive in pieces, with any delay between them on a busy machine. */
static void finish_frame(void)
{
    for (int idle = 0; idle < PATIENCE;) {
        const bool busy = is_busy();
        if (take_output(POLL_MILLISECONDS))
            continue;
        if (!busy)
            return;
        idle++;
    }
    FAIL("the game is still busy:\n%s", screen());
}

/* Takes more output. False once `idle`, which starts at 0, shows that none is coming. */
static bool keep_waiting(int *idle)
{
    while (!take_output(POLL_MILLISECONDS))
        if (++*idle >= PATIENCE)
            return false;
    return true;
}

void await_at(const char *text, bool wanted, const char *file, int line)
{
    for (int idle = 0; (strstr(screen(), text) != NULL) != wanted;)
        if (!keep_waiting(&idle))
            check_has(screen(), text, wanted, file, line);
    finish_frame();
}

void await_row(int row, const char *text)
{
    for (int idle = 0; !strstr(screen_row(row), text);)
        if (!keep_waiting(&idle))
            FAIL("row %d should have \"%s\" in:\n%s", row, text, screen());
    finish_frame();
}

void await_output(const char *bytes, int count)
{
    for (int idle = 0; count_in(raw_output(), bytes) < count;)
        if (!keep_waiting(&idle))
            FAIL("the awaited bytes did not come %d times, for:\n%s", count, screen());
    finish_frame();
}

void await_success(const char *script)
{
    enum { TRIES = 300, PAUSE = 100 };
    for (int tries = 1; run(script).status != 0; tries++) {
        if (tries == TRIES)
            FAIL("this never succeeded: %s\n%s", script, run(script).err);
        poll(NULL, 0, PAUSE);
    }
}

sw_point await_cursor_on(char character)
{
    finish_frame();
    for (int idle = 0; paint_at(cursor()).character != (uint32_t)character;)
        if (!keep_waiting(&idle))
            FAIL("the cursor should be on '%c' in:\n%s", character, screen());
    return cursor();
}

pid_t game_process(void)
{
    return current->child;
}

/* The emulator is given nothing until the end, so that its time is not counted. */
double settle(int first, int quiet)
{
    double last = current->asked;
    for (int wait = first; read_output(wait); wait = quiet)
        last = milliseconds_now();
    feed_emulator();
    return last - current->asked;
}

void type(const char *keys)
{
    current->asked = milliseconds_now();
    assert_int_equal(write(current->master, keys, strlen(keys)), strlen(keys));
}

sw_point find_on_screen(const char *text)
{
    for (sw_point at = {0, 0}; at.y < current->size.y; at.y++) {
        const char *row = screen_row(at.y);
        const char *found = strstr(row, text);
        for (at.x = 0; found && row < found; at.x++)
            sw_next_character(&row);
        if (found)
            return at;
    }
    FAIL("there is no \"%s\" in:\n%s", text, screen());
}

void click_on(const char *text)
{
    const sw_point at = find_on_screen(text);
    type(format("\033[<0;%d;%dM\033[<0;%d;%dm", at.x + 1, at.y + 1, at.x + 1, at.y + 1));
}

/* A game that is still running could write to the state folder while that is being removed. */
static void forget_last_game(void)
{
    if (current && current->child > 0) {
        send_signal(SIGKILL);
        await_exit();
    }
    run("rm -rf .local");
}

const char *hear(const char *flags, const char *keys)
{
    forget_last_game();
    write_text("keys", keys);
    const outcome result = run(format("softwind --screen-reader %s <keys", flags));
    assert_int_equal(result.status, 0);
    return result.out;
}

void launch_level(const char *before, const char *level, const char *flags)
{
    forget_last_game();
    write_text("level.ini", format("[level]\nname = Yard\n%s", level));
    launch(format("env %s softwind --level level.ini --seed 1 %s", before, flags));
    await("? help");
}

int turn_shown(void)
{
    const char *turn = strstr(screen_row(0), "Turn ");
    assert_non_null(turn);
    return (int)strtol(turn + strlen("Turn "), NULL, 10);
}

/* Presses of one key can be spaced by chance as a held key's are, and danger stops those. So the
 * wheel, which does nothing on the map, is turned in between. */
void tap(char key)
{
    type(format("\033[<64;1;1M%c", key));
}

void take_turns(const char *keys)
{
    for (int turn = turn_shown(); *keys; keys++) {
        tap(*keys);
        await(format("Turn %d", ++turn));
    }
}

void resize(int columns, int rows)
{
    current->size = (sw_point){columns, rows};
    vterm_set_size(current->emulator, rows, columns);
    set_size(current);
}

void hang_up(void)
{
    close(current->master);
    current->master = -1;
}

void stop_reading(const char *keys)
{
    struct pollfd line = {current->slave, POLLOUT, 0};
    current->stalled = true;
    for (int tries = 0; poll(&line, 1, 0) > 0; tries++) {
        assert_in_range(tries, 0, PATIENCE);
        type(keys);
        poll(NULL, 0, POLL_MILLISECONDS);
    }
    type(keys);
}

void send_signal(int number)
{
    assert_int_equal(kill(current->child, number), 0);
}

int await_exit(void)
{
    int status;
    for (int idle = 0; waitpid(current->child, &status, WNOHANG) == 0;
         idle += !take_output(POLL_MILLISECONDS))
        if (idle == PATIENCE)
            FAIL("the game is still running:\n%s", screen());
    current->child = 0;
    while (take_output(POLL_MILLISECONDS)) {
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

const char *raw_output(void)
{
    return current->output.bytes;
}

static bool is_undone(const char *on, const char *off)
{
    const char *last = raw_output();
    for (const char *found = last; (found = strstr(found, on)) != NULL; found++)
        last = found;
    return !strstr(last, on) || strstr(last, off);
}

bool is_raw(void)
{
    struct termios now;
    assert_int_equal(tcgetattr(current->slave, &now), 0);
    return !(now.c_lflag & (ICANON | ISIG)) && !(now.c_iflag & IXON);
}

bool is_restored(void)
{
    struct termios now;
    return tcgetattr(current->slave, &now) == 0 && now.c_lflag == current->modes.c_lflag &&
           now.c_iflag == current->modes.c_iflag && now.c_oflag == current->modes.c_oflag &&
           is_undone("\033[?1049h", "\033[?1049l") && is_undone("\033[?2004h", "\033[?2004l") &&
           is_undone("\033[?1000h", "\033[?1000l") && is_undone("\033[?25l", "?25h");
}
