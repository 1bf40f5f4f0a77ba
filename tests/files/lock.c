/* Saving on a file system whose locks do not work. */
#include <errno.h>
#include <fcntl.h>

#include "files/saving.h"

static int answer;

static void mend_disk(void)
{
}

/* This program's own fcntl stands in for libc's. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int fcntl(int file, int command, ...)
{
    (void)file;
    (void)command;
    errno = answer;
    return -1;
}

TEST(where_there_are_no_locks_it_saves_and_says_so)
{
    static const int answers[] = {ENOLCK, ENOSYS, EINVAL, EOPNOTSUPP};
    for (int i = 0; i < SW_COUNT(answers); i++) {
        answer = answers[i];
        begin_as("Ada");
        walk(3);
        assert_true(autosave.slot.lock_report.unsupported);
        assert_true(sw_autosave_flush(&autosave));
        assert_int_equal(resumed_turn(), 3);
    }
}

TEST(a_lock_that_is_held_still_stops_it)
{
    answer = EAGAIN;
    begin_as("Ada");
    assert_false(sw_autosave_flush(&autosave));
    assert_string_equal(autosave.error, "another game is using this name");
}
