/* Paths and whole files. Whatever returns false here leaves the cause in errno. */
#ifndef SW_FILES_DISK_H
#define SW_FILES_DISK_H

#include <stdbool.h>
#include <stddef.h>

typedef struct sw_path {
    char text[4096];
} sw_path;

/* The caller frees `data`, which has a NUL after its last byte. */
typedef struct sw_bytes {
    char *data;
    size_t size;
} sw_bytes;

enum { SW_PRIVATE_FILE = 0600, SW_PRIVATE_FOLDER = 0700 };

/* Whether a write waits for the disk. Either survives a crash, but only SW_SYNC is sure to survive
 * a power cut. */
typedef enum sw_sync_mode { SW_NO_SYNC, SW_SYNC } sw_sync_mode;

bool sw_set_path(sw_path *path, const char *text);

/* Makes "folder/namesuffix". It fails, leaving "", if that is too long or `folder` is "". */
bool sw_join_path(sw_path *path, const char *folder, const char *name, const char *suffix);

/* Reads pipes too. A file larger than SW_MAX_FILE_SIZE is EFBIG. */
bool sw_read_file(const char *path, sw_bytes *bytes);
bool sw_read_up_to(const char *path, size_t limit, sw_bytes *bytes);

/* As strerror, but it states the limit of sw_read_file. */
const char *sw_read_error_text(int cause);

/* Makes the folder and any above it, private to the user. */
bool sw_make_folders(const char *path);
bool sw_make_folders_above(const char *path);
sw_path sw_folder_of(const char *path);

/* Whether there is nothing at `path`, or an ordinary file that the user may write. */
bool sw_may_replace(const char *path);

/* Whether `file` is open, and has not been deleted. */
bool sw_is_linked(int file);

bool sw_write_all(int file, const char *bytes, size_t size);

/* Writes a private file, and removes it again if it could not be written whole. */
bool sw_write_file(const char *path, const char *text, sw_sync_mode sync_mode);

/* Writes over a file that exists, in the room that it already has on the disk. */
bool sw_overwrite_file(const char *path, const char *text);

/* Renames a file, untouched, to a name that nothing will ever read or overwrite. A missing file is
 * not a failure. */
bool sw_set_aside(const char *path, sw_path *kept_as);

/* Waits until a file, or the names in a folder, have reached the disk. */
bool sw_sync_path(const char *path);

/* Closes a file. If `ok_so_far` is false it returns false, and errno keeps the earlier cause. */
bool sw_close(int file, bool ok_so_far);

#endif
