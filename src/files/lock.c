#include "files/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files/disk.h"

int sw_lock(const char *path, long *holder)
{
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, SW_PRIVATE_FILE);
    *holder = 0;
    if (file < 0 || fcntl(file, F_SETLK, &whole) == 0)
        return file;
    if (errno == EAGAIN || errno == EACCES) {
        const bool known =
            fcntl(file, F_GETLK, &whole) == 0 && whole.l_type != F_UNLCK && whole.l_pid > 0;
        *holder = known ? (long)whole.l_pid : -1;
    }
    sw_close(file, false);
    return -1;
}

bool sw_lock_is_valid(int lock)
{
    struct stat status;
    return lock >= 0 && fstat(lock, &status) == 0 && status.st_nlink > 0;
}
