#include "files/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <time.h>
#include <unistd.h>

#include "files/disk.h"

int sw_lock(const char *path, sw_lock_report *report)
{
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, SW_PRIVATE_FILE);
    *report = (sw_lock_report){0};
    if (file < 0 || fcntl(file, F_SETLK, &whole) == 0)
        return file;
    report->unsupported =
        errno == ENOLCK || errno == EINVAL || errno == ENOSYS || errno == EOPNOTSUPP;
    if (report->unsupported)
        return file;
    if (errno == EAGAIN || errno == EACCES) {
        const bool known =
            fcntl(file, F_GETLK, &whole) == 0 && whole.l_type != F_UNLCK && whole.l_pid > 0;
        report->holder = known ? (long)whole.l_pid : -1;
    }
    sw_close(file, false);
    return -1;
}

/* F_SETLKW has no time limit, and a holder may have been stopped. */
int sw_lock_within(const char *path, int milliseconds, sw_lock_report *report)
{
    enum { PAUSE_MILLISECONDS = 10 };
    int file = sw_lock(path, report);
    for (; report->holder && milliseconds > 0; milliseconds -= PAUSE_MILLISECONDS) {
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_MILLISECONDS * 1000000L}, NULL);
        file = sw_lock(path, report);
    }
    return file;
}
