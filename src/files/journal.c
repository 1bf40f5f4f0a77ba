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

enum { LINE_SIZE = 256, CHECK_SIZE = sizeof " 12345678" - 1 };

static uint32_t check_of(const char *text, size_t length)
{
    return (uint32_t)sw_checksum(0, text, length);
}

/* One write, so that a kill leaves all of the line or none. */
static bool write_line(int journal, const char *text)
{
    char line[LINE_SIZE + CHECK_SIZE + 1];
    const int length =
        snprintf(line, sizeof line, "%s %08" PRIx32 "\n", text, check_of(text, strlen(text)));
    return sw_write_all(journal, line, (size_t)length);
}

static void spell_heading(char heading[LINE_SIZE], sw_journal_label label)
{
    snprintf(heading, LINE_SIZE, HEADING " %s %" PRIu64, label.run, label.stamp);
}

int sw_journal_open(const char *path, sw_journal_label label, off_t kept)
{
    char heading[LINE_SIZE];
    spell_heading(heading, label);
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

/* Steps past one line, and returns its text without the check; or NULL if the line is torn. */
static char *take_line(char **next, const char *end)
{
    char *text = *next;
    char *line_end = memchr(text, '\n', (size_t)(end - text));
    *next += line_end ? line_end + 1 - text : end - text;
    if (line_end && line_end > text && line_end[-1] == '\r')
        line_end--;
    if (!line_end || line_end - text <= CHECK_SIZE)
        return NULL;
    *line_end = '\0';
    char *check = line_end - CHECK_SIZE;
    const bool sound = strtoul(check, NULL, 16) == check_of(text, (size_t)(check - text));
    *check = '\0';
    return sound ? text : NULL;
}

static bool play(const sw_replay *replay, const char *words, sw_errors *ignored)
{
    sw_command command;
    return sw_command_parse(replay->content, words, &command, ignored) &&
           sw_game_submit(replay->game, command).outcome == SW_DONE;
}

/* It reads on past a fault only to learn how much was lost. */
static void replay_lines(sw_replay *replay, sw_bytes bytes)
{
    sw_errors ignored = {0};
    char expected[LINE_SIZE];
    char *next = bytes.data;
    const char *end = bytes.data + bytes.size;
    const char *heading = take_line(&next, end);
    spell_heading(expected, replay->label);
    if (heading && !strstr(heading, replay->label.run))
        return;
    const bool ours = heading && strcmp(heading, expected) == 0;
    for (bool good = ours;;) {
        replay->kept = good ? next - bytes.data : replay->kept;
        if (next == end)
            return;
        char *words = take_line(&next, end);
        const uint64_t serial = words ? strtoull(words, &words, 10) : 0;
        if (good && serial == replay->serial + 1 && play(replay, words, &ignored))
            replay->serial++;
        good &= words && serial <= replay->serial;
        replay->foreign |= heading && !ours && serial > replay->serial;
        replay->latest = serial > replay->latest ? serial : replay->latest;
    }
}

bool sw_journal_replay(const char *path, sw_replay *replay)
{
    sw_bytes bytes;
    replay->kept = 0;
    if (!sw_read_file(path, &bytes))
        return errno == ENOENT;
    replay_lines(replay, bytes);
    free(bytes.data);
    return true;
}
