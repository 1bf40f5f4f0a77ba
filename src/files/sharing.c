#include "files/sharing.h"

#include <errno.h>
#include <sys/stat.h>

#include "files/disk.h"

void sw_share(const char *path)
{
    const mode_t shared = S_ISGID | S_IRGRP;
    const int cause = errno;
    struct stat folder;
    struct stat file;
    if (stat(sw_folder_of(path).text, &folder) == 0 && (folder.st_mode & shared) == shared &&
        stat(path, &file) == 0 && !(file.st_mode & S_IRGRP))
        chmod(path, (file.st_mode & 0777) | S_IRGRP);
    errno = cause;
}
