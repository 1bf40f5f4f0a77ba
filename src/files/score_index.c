#include "files/score_index.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files/sharing.h"

#define HEADING "softwind-score-index 1\n"

enum { MAX_LINE_SIZE = 2048 };

static const char *next_field(const char *field)
{
    return field + strlen(field) + 1;
}

const char *sw_score_field_of(const sw_score_index *index, const sw_score_entry *entry,
                              sw_score_field field)
{
    const char *text = index->text.data + entry->offset;
    for (; field > 0; field--)
        text = next_field(text);
    return text;
}

static bool add_entry(sw_score_index *index, sw_score_entry entry)
{
    if (index->count == index->room) {
        const size_t room = 2 * index->room + 64;
        sw_score_entry *entries = realloc(index->entries, room * sizeof *entries);
        if (!entries)
            return false;
        index->entries = entries;
        index->room = room;
    }
    index->entries[index->count++] = entry;
    return true;
}

/* Ends each field of the line from `start` to the newline at `end` with a NUL, and adds its entry.
 */
static bool take_line(sw_score_index *index, char *start, char *end, bool present)
{
    const char *fields[SW_SCORE_FIELDS] = {start};
    int count = 1;
    *end = '\0';
    if (strlen(start) != (size_t)(end - start))
        return false;
    for (char *tab = start; (tab = strchr(tab, '\t')) != NULL; fields[count++] = tab) {
        *tab++ = '\0';
        if (count == SW_SCORE_FIELDS)
            return false;
    }
    sw_score_entry entry = {.offset = (uint32_t)(start - index->text.data), .present = present};
    uint64_t edicts;
    if (count != SW_SCORE_FIELDS || !sw_parse_unsigned(fields[SW_SCORE_POINTS], &entry.points) ||
        !sw_parse_unsigned(fields[SW_SCORE_TURNS], &entry.turns) ||
        !sw_parse_unsigned(fields[SW_SCORE_ENDED], &entry.ended) ||
        !sw_parse_unsigned(fields[SW_SCORE_INODE], &entry.inode) ||
        !sw_parse_unsigned(fields[SW_SCORE_EDICTS], &edicts) || edicts > SW_MAX_SCORE_EDICTS)
        return false;
    entry.edicts = (uint16_t)edicts;
    entry.seed_digits = (uint8_t)strnlen(fields[SW_SCORE_SEED], 20);
    entry.retry = *fields[SW_SCORE_RETRY] == '1';
    return add_entry(index, entry);
}

sw_score_index sw_score_index_parse(sw_bytes bytes)
{
    sw_score_index index = {.text = bytes, .text_room = bytes.size};
    if (!bytes.data || strncmp(bytes.data, HEADING, strlen(HEADING)) != 0)
        return index;
    const char *last = bytes.data + bytes.size;
    for (char *start = bytes.data + strlen(HEADING), *end;
         (end = memchr(start, '\n', (size_t)(last - start))) != NULL; start = end + 1)
        take_line(&index, start, end, false);
    return index;
}

void sw_score_index_free(sw_score_index *index)
{
    free(index->entries);
    free(index->text.data);
    *index = (sw_score_index){0};
}

static bool make_room_for_line(sw_score_index *index)
{
    if (index->text.size + MAX_LINE_SIZE <= index->text_room)
        return true;
    const size_t room = index->text.size + index->text.size / 4 + (size_t)32 * MAX_LINE_SIZE;
    char *data = room < UINT32_MAX ? realloc(index->text.data, room) : NULL;
    if (!data)
        return false;
    index->text.data = data;
    index->text_room = room;
    return true;
}

/* A file whose name has a tab or a newline is listed under another, and so is read every time. */
bool sw_score_index_add(sw_score_index *index, const char *file, uint64_t inode,
                        const sw_score *score)
{
    const size_t length = strlen(score->run.text);
    const bool usual =
        strncmp(file, score->run.text, length) == 0 && strcmp(file + length, ".ini") == 0;
    const char *listed = strpbrk(file, "\t\n") ? "?" : file;
    char seed[24] = "";
    if (!score->daily.secret)
        snprintf(seed, sizeof seed, "%" PRIu64, score->seed);
    if (!make_room_for_line(index))
        return false;
    char *line = index->text.data + index->text.size;
    const int size = snprintf(line, MAX_LINE_SIZE,
                              "%.600s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%" PRIu64 "\t%" PRIu64
                              "\t%" PRIu64 "\t%" PRIu64 "\t%" PRIu64 "\t%d\t%" PRIu64,
                              usual ? "" : listed, score->run.text, score->name, score->date,
                              score->daily.date.text, seed, score->princess, score->state,
                              score->cause, score->depth, score->points, score->turns, score->ended,
                              score->edicts, score->daily.retry, inode);
    index->text.size += (size_t)size + 1;
    return take_line(index, line, line + size, true);
}

static bool print_lines(const sw_score_index *index, FILE *out)
{
    fputs(HEADING, out);
    for (size_t i = 0; i < index->count; i++) {
        const char *field = sw_score_field_of(index, &index->entries[i], 0);
        for (int left = SW_SCORE_FIELDS; left > 0; left--, field = next_field(field)) {
            fputs(field, out);
            fputc(left > 1 ? '\t' : '\n', out);
        }
    }
    return !ferror(out);
}

/* Several programs may write it at once, so each has a temporary file of its own. */
bool sw_score_index_write(const sw_score_index *index, const char *path)
{
    sw_path temporary;
    if (!sw_join_path(&temporary, sw_folder_of(path).text, "score-index.XXXXXX", ""))
        return false;
    const int file = mkstemp(temporary.text);
    FILE *out = file < 0 ? NULL : fdopen(file, "w");
    if (file < 0)
        return false;
    const bool printed = out && print_lines(index, out);
    const bool closed = out ? fclose(out) == 0 : sw_close(file, false);
    if (printed && closed && sw_sync_path(temporary.text) && rename(temporary.text, path) == 0) {
        sw_share(path);
        return true;
    }
    const int cause = errno;
    unlink(temporary.text);
    errno = cause;
    return false;
}

/* Nearly all text is plain ASCII, which needs no decoding to be known printable. */
static void copy_printable(char *to, size_t size, const char *from)
{
    bool plain = true;
    size_t length = 0;
    for (; from[length] && length + 1 < size; length++) {
        to[length] = from[length];
        plain &= from[length] >= ' ' && from[length] <= '~';
    }
    to[length] = '\0';
    if (!plain)
        sw_make_printable(to);
}

sw_score sw_score_at(const sw_score_index *index, size_t place)
{
    const sw_score_entry *entry = &index->entries[place];
    const char *fields[SW_SCORE_DEPTH + 1] = {sw_score_field_of(index, entry, 0)};
    for (int i = 1; i <= SW_SCORE_DEPTH; i++)
        fields[i] = next_field(fields[i - 1]);
    sw_score score = {.points = entry->points,
                      .turns = entry->turns,
                      .edicts = entry->edicts,
                      .ended = entry->ended,
                      .daily.retry = entry->retry};
    copy_printable(score.run.text, sizeof score.run.text, fields[SW_SCORE_RUN]);
    copy_printable(score.name, sizeof score.name, fields[SW_SCORE_NAME]);
    copy_printable(score.date, sizeof score.date, fields[SW_SCORE_DATE]);
    copy_printable(score.princess, sizeof score.princess, fields[SW_SCORE_PRINCESS]);
    copy_printable(score.state, sizeof score.state, fields[SW_SCORE_STATE]);
    copy_printable(score.cause, sizeof score.cause, fields[SW_SCORE_CAUSE]);
    if (*fields[SW_SCORE_DAILY])
        sw_parse_date(fields[SW_SCORE_DAILY], &score.daily.date);
    score.daily.secret = !sw_parse_unsigned(fields[SW_SCORE_SEED], &score.seed);
    sw_parse_unsigned(fields[SW_SCORE_DEPTH], &score.depth);
    return score;
}
