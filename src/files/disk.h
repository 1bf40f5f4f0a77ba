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

/* Makes "folder/namesuffix". */
bool sw_join_path(sw_path *path, const char *folder, const char *name, const char *suffix);

/* Reads pipes too. A file larger than SW_MAX_FILE_SIZE is EFBIG. */
bool sw_read_file(const char *path, sw_bytes *bytes);

#endif
