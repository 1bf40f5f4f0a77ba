#include "recording/tail.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *start_of_line(const char *first, const char *within)
{
    while (within > first && within[-1] != '\n')
        within--;
    return within;
}

/* Nothing before the last keyframe affects the latest picture. `end` follows a newline. */
static const char *last_keyframe(const char *first, const char *end)
{
    while (end > first) {
        const char *next = start_of_line(first, end - 1);
        const sw_frame_line line = sw_take_frame_line(&next, end);
        sw_frame_info info;
        if (*line.start == SW_KEYFRAME && sw_read_frame_info(line, &info))
            return line.start;
        end = line.start;
    }
    return first;
}

bool sw_tail_take(sw_tail *tail, sw_bytes bytes)
{
    const char *end = start_of_line(bytes.data, bytes.data + bytes.size);
    bool changed = false;
    for (const char *next = last_keyframe(bytes.data, end); next < end;) {
        const sw_frame_line line = sw_take_frame_line(&next, end);
        sw_frame_info info;
        if (line.start == line.end)
            continue;
        tail->intact = sw_read_frame_info(line, &info) && (tail->intact || info.keyframe) &&
                       sw_read_frame(line, &tail->history, &tail->scratch_picture);
        if (tail->intact)
            tail->info = info;
        changed |= tail->intact;
    }
    tail->offset += end - bytes.data;
    return changed;
}

static bool read_new_lines(sw_tail *tail, int file, off_t size)
{
    if (size - tail->offset > SW_MAX_TAIL_SIZE) {
        tail->offset = size - SW_MAX_TAIL_SIZE;
        tail->intact = false;
    }
    const size_t wanted = (size_t)(size - tail->offset);
    char *data = calloc(wanted + 1, 1);
    const ssize_t count = data ? pread(file, data, wanted, tail->offset) : 0;
    const bool changed = count > 0 && sw_tail_take(tail, (sw_bytes){data, (size_t)count});
    free(data);
    return changed;
}

/* The file is opened afresh, since it is deleted and begun again if it outgrows its space. */
bool sw_tail_update(sw_tail *tail)
{
    struct stat status;
    const int file = open(tail->path.text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    bool changed = false;
    if (file < 0)
        return false;
    if (fstat(file, &status) == 0) {
        if (status.st_ino != tail->inode || status.st_size < tail->offset) {
            tail->offset = 0;
            tail->intact = false;
        }
        tail->inode = status.st_ino;
        tail->changed = status.st_mtime;
        changed = status.st_size > tail->offset && read_new_lines(tail, file, status.st_size);
    }
    close(file);
    return changed;
}

void sw_tail_free(sw_tail *tail)
{
    sw_frame_history_free(&tail->history);
    sw_picture_free(&tail->scratch_picture);
    *tail = (sw_tail){0};
}
