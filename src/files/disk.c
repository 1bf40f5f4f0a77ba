#include "files/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "softwind/records.h"

static bool fail(int cause)
{
    errno = cause;
    return false;
}

bool sw_set_path(sw_path *path, const char *text)
{
    return (size_t)snprintf(path->text, sizeof path->text, "%s", text) < sizeof path->text ||
           fail(ENAMETOOLONG);
}

bool sw_join_path(sw_path *path, const char *folder, const char *name, const char *suffix)
{
    const char *slash = *folder && folder[strlen(folder) - 1] == '/' ? "" : "/";
    const int length =
        snprintf(path->text, sizeof path->text, "%s%s%s%s", folder, slash, name, suffix);
    if (*folder && (size_t)length < sizeof path->text)
        return true;
    *path->text = '\0';
    return fail(*folder ? ENAMETOOLONG : ENOENT);
}

bool sw_close(int file, bool ok_so_far)
{
    const int cause = errno;
    const bool closed = close(file) == 0;
    return ok_so_far ? closed : fail(cause);
}

static bool read_all(int file, size_t limit, sw_bytes *bytes)
{
    for (size_t room = 0; bytes->size <= limit;) {
        if (bytes->size == room) {
            room = room > limit / 2 ? limit + 1 : 2 * room + 1024;
            char *data = realloc(bytes->data, room + 1);
            if (!data)
                return fail(ENOMEM);
            bytes->data = data;
        }
        const ssize_t count = read(file, bytes->data + bytes->size, room - bytes->size);
        bytes->size += count > 0 ? (size_t)count : 0;
        bytes->data[bytes->size] = '\0';
        if (count == 0 || (count < 0 && errno != EINTR))
            return count == 0;
    }
    return fail(EFBIG);
}

bool sw_read_file(const char *path, sw_bytes *bytes)
{
    return sw_read_up_to(path, SW_MAX_FILE_SIZE, bytes);
}

bool sw_read_up_to(const char *path, size_t limit, sw_bytes *bytes)
{
    *bytes = (sw_bytes){0};
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    if (sw_close(file, read_all(file, limit, bytes)))
        return true;
    const int cause = errno;
    free(bytes->data);
    *bytes = (sw_bytes){0};
    return fail(cause);
}

const char *sw_read_error_text(int cause)
{
    return cause == EFBIG ? "the file is larger than 4 MiB" : strerror(cause);
}

bool sw_make_folders(const char *path)
{
    sw_path part;
    if (mkdir(path, SW_PRIVATE_FOLDER) == 0 || errno == EEXIST)
        return true;
    if (!sw_set_path(&part, path))
        return false;
    for (char *end = part.text + (*path == '/');; *end++ = '/') {
        end += strcspn(end, "/");
        const bool last = !*end;
        *end = '\0';
        if (access(part.text, F_OK) != 0 && mkdir(part.text, SW_PRIVATE_FOLDER) != 0 &&
            errno != EEXIST)
            return false;
        if (last)
            return true;
    }
}

sw_path sw_folder_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    sw_path folder = {"."};
    if (slash)
        snprintf(folder.text, sizeof folder.text, "%.*s", (int)(slash - path) + (slash == path),
                 path);
    return folder;
}

bool sw_make_folders_above(const char *path)
{
    return sw_make_folders(sw_folder_of(path).text);
}

bool sw_may_replace(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT;
    return S_ISREG(status.st_mode) ? access(path, W_OK) == 0 : fail(ENOTSUP);
}

bool sw_is_linked(int file)
{
    struct stat status;
    return file >= 0 && fstat(file, &status) == 0 && status.st_nlink > 0;
}

bool sw_write_all(int file, const char *bytes, size_t size)
{
    for (const char *end = bytes + size; bytes < end;) {
        const ssize_t count = write(file, bytes, (size_t)(end - bytes));
        if (count == 0 || (count < 0 && errno != EINTR))
            return fail(count ? errno : EIO);
        bytes += count > 0 ? count : 0;
    }
    return true;
}

/* Some file systems cannot sync a folder, and say so with EINVAL. On macOS fsync stops at the
 * drive's cache; F_FULLFSYNC goes on, on the file systems that have it. */
static bool sync_file(int file)
{
#ifdef F_FULLFSYNC
    if (fcntl(file, F_FULLFSYNC) != -1)
        return true;
#endif
    return fsync(file) == 0 || errno == EINVAL;
}

bool sw_write_file(const char *path, const char *text, sw_sync_mode sync_mode)
{
    const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, SW_PRIVATE_FILE);
    if (file < 0)
        return false;
    if (sw_close(file, sw_write_all(file, text, strlen(text)) &&
                           (sync_mode == SW_NO_SYNC || sync_file(file))))
        return true;
    const int cause = errno;
    unlink(path);
    return fail(cause);
}

bool sw_overwrite_file(const char *path, const char *text)
{
    const size_t size = strlen(text);
    const int file = open(path, O_WRONLY | O_CLOEXEC);
    return file >= 0 &&
           sw_close(file, sw_write_all(file, text, size) && ftruncate(file, (off_t)size) == 0);
}

bool sw_sync_path(const char *path)
{
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    return file >= 0 && sw_close(file, sync_file(file));
}

bool sw_set_aside(const char *path, sw_path *kept_as)
{
    int number = 0;
    if (!*path)
        return fail(ENOENT);
    do {
        if ((size_t)snprintf(kept_as->text, sizeof kept_as->text, "%s.aside-%d", path, ++number) >=
            sizeof kept_as->text)
            return fail(ENAMETOOLONG);
    } while (access(kept_as->text, F_OK) == 0);
    return rename(path, kept_as->text) == 0 || errno == ENOENT;
}
