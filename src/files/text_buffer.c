#include "files/text_buffer.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool sw_text_buffer_open(sw_text_buffer *buffer)
{
    *buffer = (sw_text_buffer){0};
    buffer->out = open_memstream(&buffer->text, &buffer->size);
    return buffer->out != NULL;
}

void sw_text_buffer_discard(sw_text_buffer *buffer)
{
    fclose(buffer->out);
    free(buffer->text);
}

void sw_print_quoted(FILE *out, const char *value)
{
    fputc('"', out);
    for (; *value; value++)
        fprintf(out, "%c%s", *value, *value == '"' ? "\"" : "");
    fputs("\"\n", out);
}

static bool replace(const char *path, const char *text, sw_sync_mode sync_mode)
{
    sw_path temporary;
    errno = *path ? ENAMETOOLONG : ENOENT;
    return *path &&
           (size_t)snprintf(temporary.text, sizeof temporary.text, "%s.unfinished", path) <
               sizeof temporary.text &&
           sw_make_folders_above(path) && sw_write_file(temporary.text, text, sync_mode) &&
           rename(temporary.text, path) == 0 &&
           (sync_mode == SW_NO_SYNC || sw_sync_path(sw_folder_of(path).text));
}

/* A failure keeps the cause that made the room necessary. */
static bool replace_using(const char *room, const char *path, const char *text)
{
    const int cause = errno;
    const bool saved = room && sw_overwrite_file(room, text) && rename(room, path) == 0;
    errno = cause;
    return saved;
}

static bool save(sw_text_buffer *buffer, const char *path, sw_sync_mode sync_mode, const char *room)
{
    const bool whole = !ferror(buffer->out);
    const bool saved =
        fclose(buffer->out) == 0 && whole &&
        (replace(path, buffer->text, sync_mode) || replace_using(room, path, buffer->text));
    const int cause = errno;
    free(buffer->text);
    errno = cause;
    return saved;
}

bool sw_text_buffer_save(sw_text_buffer *buffer, const char *path, sw_sync_mode sync_mode)
{
    return save(buffer, path, sync_mode, NULL);
}

bool sw_text_buffer_save_with_room(sw_text_buffer *buffer, const char *path, const char *room)
{
    return save(buffer, path, SW_NO_SYNC, room);
}
