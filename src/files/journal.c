#include "files/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files/disk.h"

#define HEADING "softwind-journal 1"

enum { LINE_SIZE = 256, CHECKSUM_SIZE = sizeof " 12345678" - 1 };

static uint32_t checksum_of(const char *text, size_t length)
{
    return (uint32_t)sw_checksum(0, text, length);
}

/* Uses a single write, so that a killed process leaves all of the line or none. */
static bool write_line(int journal, const char *text)
{
    char line[LINE_SIZE + CHECKSUM_SIZE + 1];
    const int length =
        snprintf(line, sizeof line, "%s %08" PRIx32 "\n", text, checksum_of(text, strlen(text)));
    return sw_write_all(journal, line, (size_t)length);
}

static void format_heading(char heading[LINE_SIZE], sw_journal_label label)
{
    snprintf(heading, LINE_SIZE, HEADING " %s %" PRIu64, label.run, label.stamp);
}

int sw_journal_open(const char *path, sw_journal_label label, off_t kept)
{
    char heading[LINE_SIZE];
    format_heading(heading, label);
    const int journal = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, SW_PRIVATE_FILE);
    if (journal < 0 || (ftruncate(journal, kept) == 0 && (kept || write_line(journal, heading))))
        return journal;
    sw_close(journal, false);
    return -1;
}

bool sw_journal_append(int journal, uint64_t serial, sw_command command)
{
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "%" PRIu64 " %s", serial, sw_command_format(command).text);
    return write_line(journal, text);
}

/* Steps past one line, and returns its text without the checksum; or NULL if the line is incomplete
 * or damaged. */
static char *take_line(char **next, const char *end)
{
    char *text = *next;
    char *line_end = memchr(text, '\n', (size_t)(end - text));
    *next += line_end ? line_end + 1 - text : end - text;
    if (line_end && line_end > text && line_end[-1] == '\r')
        line_end--;
    if (!line_end || line_end - text <= CHECKSUM_SIZE)
        return NULL;
    *line_end = '\0';
    char *check = line_end - CHECKSUM_SIZE;
    const bool intact = strtoul(check, NULL, 16) == checksum_of(text, (size_t)(check - text));
    *check = '\0';
    return intact ? text : NULL;
}

static bool play(const sw_journal_progress *progress, const char *words, sw_errors *ignored)
{
    sw_command command;
    return sw_command_parse(progress->content, words, &command, ignored) &&
           sw_game_submit(progress->game, command).outcome == SW_DONE;
}

/* After a bad line it keeps reading, but only to count how many commands were lost. */
static void replay_lines(sw_journal_progress *progress, sw_bytes bytes)
{
    sw_errors ignored = {0};
    char expected[LINE_SIZE];
    char *next = bytes.data;
    const char *end = bytes.data + bytes.size;
    const char *heading = take_line(&next, end);
    format_heading(expected, progress->label);
    if (heading && !strstr(heading, progress->label.run))
        return;
    const bool ours = heading && strcmp(heading, expected) == 0;
    for (bool good = ours;;) {
        progress->kept = good ? next - bytes.data : progress->kept;
        if (next == end)
            return;
        char *words = take_line(&next, end);
        const uint64_t serial = words ? strtoull(words, &words, 10) : 0;
        if (good && serial == progress->serial + 1 && play(progress, words, &ignored))
            progress->serial++;
        good &= words && serial <= progress->serial;
        progress->foreign |= heading && !ours && serial > progress->serial;
        progress->latest = serial > progress->latest ? serial : progress->latest;
    }
}

bool sw_journal_replay(const char *path, sw_journal_progress *progress)
{
    sw_bytes bytes;
    progress->kept = 0;
    if (!sw_read_file(path, &bytes))
        return errno == ENOENT;
    replay_lines(progress, bytes);
    free(bytes.data);
    return true;
}
