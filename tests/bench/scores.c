/* The score table with 100,000 files as release 0.1 wrote them. It prints figures and no verdict.
 */
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "files/date.h"
#include "files/disk.h"
#include "support/screen.h"

enum { SCORES = 100000, PLAYERS = 5000, KEYS = 20 };

#define GAME "softwind --state-dir state "

static void write_scores(void)
{
    const char *folder = in_folder("state/scores");
    assert_true(sw_make_folders(folder));
    for (int i = 0; i < SCORES; i++) {
        const sw_date day = sw_date_at(sw_midnight(20260101) + (uint64_t)i * 300000);
        char id[40];
        char text[400];
        sw_path path;
        snprintf(id, sizeof id, "%d-120000-%09d", day.digits, i);
        snprintf(text, sizeof text,
                 "[score]\nformat = 1\nversion = 0.1.0\nname = \"Player %d\"\ncause = \"killed by "
                 "a death fly\"\nstate = dead\npoints = %d\ndepth = %d\nturns = %d\nseed = "
                 "123456789%06d\ndate = %s\nrun = %s\n",
                 i % PLAYERS, i * 7919 % 3001, 1 + i % 10, i * 31 % 2003, i, day.text, id);
        assert_true(sw_join_path(&path, folder, id, ".ini") &&
                    sw_write_file(path.text, text, SW_NO_SYNC));
    }
}

static double seconds(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

/* A process knows only the peak of all its children, so each command has a parent of its own. */
static void measure(const char *label, const char *flags)
{
    int status;
    fflush(stdout);
    if (fork() == 0) {
        struct rusage used;
        const uint64_t start = sw_now();
        if (fork() == 0)
            become_shell(format("exec " GAME "--scores %s >/dev/null", flags));
        wait(&status);
        getrusage(RUSAGE_CHILDREN, &used);
        printf("%-28s %6.2f s, %5.2f s of CPU, %5.1f MB\n", label, (double)(sw_now() - start) / 1e3,
               seconds(used.ru_utime) + seconds(used.ru_stime), (double)used.ru_maxrss * 1024e-6);
        fflush(stdout);
        _exit(status != 0);
    }
    assert_true(wait(&status) > 0 && status == 0);
}

static double slowest_of(const char *key, int times)
{
    double slowest = 0;
    for (int i = 0; i < times; i++) {
        type(key);
        const double taken = settle(5000, 50);
        slowest = taken > slowest ? taken : slowest;
    }
    return slowest;
}

TEST(a_hundred_thousand_scores)
{
    write_scores();
    measure("--scores, making the index", "");
    measure("--scores", "");
    measure("--scores --json", "--json");
    measure("--scores --name", "--name 'Player 7'");
    measure("--scores --table players", "--table players");
    launch(GAME);
    await("Learn to play");
    printf("The score screen opens in %.0f ms\n", slowest_of("s", 1));
    printf("The slowest of %d arrow keys takes %.1f ms\n", KEYS, slowest_of("\033[B", KEYS));
    printf("The slowest change of table takes %.0f ms\n", slowest_of("\t", 6));
    printf("%s", run(format("grep VmHWM /proc/%ld/status", (long)game_process())).out);
}
