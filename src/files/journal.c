#include "files/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files/digest.h"
#include "files/disk.h"

#define HEADING "softwind-journal "

enum { LINE_SIZE = 256, CHECKSUM_SIZE = sizeof " 12345678" - 1 };

typedef struct checksum_text {
    char text[CHECKSUM_SIZE + 1];
} checksum_text;

static checksum_text checksum_of(const char *text, size_t length)
{
    checksum_text checksum;
    snprintf(checksum.text, sizeof checksum.text, " %08" PRIx32,
             (uint32_t)sw_checksum(0, text, length));
    return checksum;
}

/* Uses a single write, so that a killed process leaves all of the line or none. */
static bool write_line(int journal, const char *text)
{
    char line[LINE_SIZE + CHECKSUM_SIZE + 1];
    const int length =
        snprintf(line, sizeof line, "%s%s\n", text, checksum_of(text, strlen(text)).text);
    return sw_write_all(journal, line, (size_t)length);
}

int sw_journal_open(const char *path, const sw_saved_run *run, off_t kept)
{
    char heading[LINE_SIZE];
    snprintf(heading, sizeof heading, HEADING "%d %s %" PRIu64, SW_JOURNAL_FORMAT, run->id.text,
             run->commands);
    const int journal = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, SW_PRIVATE_FILE);
    if (journal < 0 || (ftruncate(journal, kept) == 0 && (kept || write_line(journal, heading))))
        return journal;
    sw_close(journal, false);
    return -1;
}

bool sw_journal_append(int journal, const sw_saved_run *run, sw_command command)
{
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "%" PRIu64 " =%08" PRIx32 " %s", run->commands,
             sw_view_digest(sw_game_view(run->game)), sw_command_format(command).text);
    return write_line(journal, text);
}

static bool ends_with_checksum(const char *text, size_t length)
{
    return length > CHECKSUM_SIZE &&
           memcmp(text + length - CHECKSUM_SIZE, checksum_of(text, length - CHECKSUM_SIZE).text,
                  CHECKSUM_SIZE) == 0;
}

/* A torn line is a last one that was never finished, so its result was never shown. */
typedef enum line_state { INTACT, DAMAGED, TORN } line_state;

/* Steps past one line. If it is intact, it is cut off before its checksum. */
static line_state take_line(char **next, const char *end)
{
    char *text = *next;
    const char *newline = memchr(text, '\n', (size_t)(end - text));
    size_t length = (size_t)((newline ? newline : end) - text);
    *next += length + (newline != NULL);
    if (!newline) /* unless the newline itself is what was damaged */
        return length && ends_with_checksum(text, length - 1) ? DAMAGED : TORN;
    length -= length && text[length - 1] == '\r';
    if (!ends_with_checksum(text, length))
        return DAMAGED;
    text[length - CHECKSUM_SIZE] = '\0';
    return INTACT;
}

typedef struct entry {
    uint64_t serial;
    bool has_digest;
    uint32_t digest;
    const char *command;
} entry;

static entry parse_entry(char *text)
{
    entry line = {.serial = strtoull(text, &text, 10)};
    line.has_digest = strncmp(text, " =", 2) == 0;
    if (line.has_digest)
        line.digest = (uint32_t)strtoul(text + 2, &text, 16);
    line.command = text;
    return line;
}

static sw_replay_stop play(sw_saved_run *run, entry line)
{
    sw_errors ignored = {0};
    sw_command command;
    if (!sw_command_parse(run->assets->content, line.command, &command, &ignored) ||
        sw_game_submit(run->game, command).outcome != SW_DONE)
        return SW_REPLAY_REFUSED;
    if (line.has_digest ? sw_view_digest(sw_game_view(run->game)) != line.digest
                        : sw_run_status(run)->fate == SW_DEAD && command.type != SW_COMMAND_ABANDON)
        return SW_REPLAY_OVERSHOT;
    run->commands++;
    return SW_REPLAY_NOT_STOPPED;
}

/* Returns whether the game has now had this command, with a result that could be checked. */
static bool replay_entry(sw_journal_progress *progress, entry line)
{
    sw_saved_run *run = progress->run;
    if (line.serial <= run->commands)
        return true;
    if (line.serial == run->commands + 1 && line.serial <= progress->limit && !progress->stop)
        progress->stop = play(run, line);
    return line.serial == run->commands && line.has_digest;
}

/* A damaged line costs nothing if the snapshot already has its command. Otherwise nothing after it
 * can be played, and the rest is read only to count it. `serial` is the number before the first
 * line's. Returns the end of the last whole line. */
static const char *replay_lines(char *next, const char *end, uint64_t serial,
                                sw_journal_progress *progress, sw_journal_report *report)
{
    char *text = next;
    for (line_state state; (state = take_line(&next, end)) != TORN; text = next) {
        if (state == INTACT) {
            const entry line = parse_entry(text);
            serial = line.serial;
            report->set_aside |= !replay_entry(progress, line);
        } else {
            serial++;
            report->set_aside = true;
        }
    }
    progress->latest = serial > progress->latest ? serial : progress->latest;
    return text;
}

static bool replay_bytes(const char *path, sw_bytes bytes, sw_journal_progress *progress,
                         sw_journal_report *report, sw_errors *errors)
{
    char *next = bytes.data;
    const char *end = bytes.data + bytes.size;
    const line_state heading = take_line(&next, end);
    const bool labelled = heading == INTACT && strncmp(bytes.data, HEADING, strlen(HEADING)) == 0;
    const uint64_t format = labelled ? strtoull(bytes.data + strlen(HEADING), NULL, 10) : 0;
    if (format > SW_JOURNAL_FORMAT)
        return sw_errors_add(errors, path, 0,
                             "this journal is in format %" PRIu64 ", from a newer Softwind",
                             format);
    if (labelled && !strstr(bytes.data, progress->run->id.text)) {
        report->set_aside = next < end;
        return true;
    }
    report->set_aside = !labelled && heading != TORN;
    const uint64_t before = format == SW_JOURNAL_FORMAT
                                ? strtoull(strrchr(bytes.data, ' '), NULL, 10)
                                : progress->run->commands;
    const char *whole = replay_lines(next, end, before, progress, report);
    if (format == SW_JOURNAL_FORMAT && !report->set_aside)
        report->kept = whole - bytes.data;
    return true;
}

bool sw_journal_replay(const char *path, sw_journal_progress *progress, sw_journal_report *report,
                       sw_errors *errors)
{
    sw_bytes bytes;
    *report = (sw_journal_report){0};
    if (!sw_read_file(path, &bytes))
        return errno == ENOENT || sw_errors_add(errors, path, 0, "%s", sw_read_error_text(errno));
    const bool readable = replay_bytes(path, bytes, progress, report, errors);
    free(bytes.data);
    return readable;
}
