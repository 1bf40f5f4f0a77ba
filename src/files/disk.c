#include "files/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "softwind/records.h"

static bool fail(int cause)
{
    errno = cause;
    return false;
}

bool sw_join_path(sw_path *path, const char *folder, const char *name, const char *suffix)
{
    const char *slash = *folder && folder[strlen(folder) - 1] == '/' ? "" : "/";
    const int length =
        snprintf(path->text, sizeof path->text, "%s%s%s%s", folder, slash, name, suffix);
    return (size_t)length < sizeof path->text || fail(ENAMETOOLONG);
}

static bool read_all(int file, sw_bytes *bytes)
{
    enum { CHUNK = 65536 };
    while (bytes->size <= SW_MAX_FILE_SIZE) {
        char *data = realloc(bytes->data, bytes->size + CHUNK + 1);
        if (!data)
            return fail(ENOMEM);
        bytes->data = data;
        data[bytes->size] = '\0';
        const ssize_t count = read(file, data + bytes->size, CHUNK);
        if (count == 0 || (count < 0 && errno != EINTR))
            return count == 0;
        bytes->size += count > 0 ? (size_t)count : 0;
    }
    return fail(EFBIG);
}

bool sw_read_file(const char *path, sw_bytes *bytes)
{
    *bytes = (sw_bytes){0};
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    const bool whole = read_all(file, bytes);
    const int cause = errno;
    close(file);
    if (whole)
        return true;
    free(bytes->data);
    *bytes = (sw_bytes){0};
    return fail(cause);
}
