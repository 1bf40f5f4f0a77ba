#include "files/saved_run.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "files/paths.h"
#include "softwind/version.h"

sw_run_id sw_fresh_run_id(void)
{
    sw_run_id id = {""};
    struct timespec now;
    struct tm utc;
    clock_gettime(CLOCK_REALTIME, &now);
    const long parts[] = {now.tv_nsec, (long)getpid()};
    const size_t length =
        gmtime_r(&now.tv_sec, &utc) ? strftime(id.text, 20, "%Y%m%d-%H%M%S-", &utc) : 0;
    snprintf(id.text + length, sizeof id.text - length, "%09" PRIu64,
             sw_checksum(0, parts, sizeof parts) % 1000000000);
    return id;
}

bool sw_parse_run_id(const char *text, sw_run_id *id)
{
    if (!*text || text[strspn(text, "0123456789-")])
        return false;
    snprintf(id->text, sizeof id->text, "%s", text);
    return true;
}

uint64_t sw_run_start_time(sw_run_id id)
{
    uint64_t day;
    uint64_t clock;
    id.text[strlen("YYYYMMDD")] = id.text[strlen("YYYYMMDD-HHMMSS")] = '\0';
    if (strlen(id.text) != strlen("YYYYMMDD") || !sw_parse_unsigned(id.text, &day) ||
        !sw_parse_unsigned(id.text + strlen("YYYYMMDD-"), &clock))
        return 0;
    return sw_midnight((int)day) +
           1000 * (clock / 10000 * 3600 + clock / 100 % 100 * 60 + clock % 100);
}

const char *sw_attempt_word(sw_attempt attempt)
{
    if (attempt.secret)
        return attempt.retry ? "secret-retry" : "secret";
    return attempt.retry ? "retry" : "first";
}

sw_attempt sw_parse_attempt(const char *date, const char *word)
{
    sw_attempt attempt = {.retry = strstr(word, "retry") != NULL,
                          .secret = strstr(word, "secret") != NULL};
    return *date && sw_parse_date(date, &attempt.date) ? attempt : (sw_attempt){0};
}

char *sw_run_save(const sw_saved_run *run)
{
    const sw_asset_paths *origin = &run->assets->origin;
    sw_path level;
    char commands[24];
    char played[24];
    char level_checksum[24];
    snprintf(commands, sizeof commands, "%" PRIu64, run->commands);
    snprintf(played, sizeof played, "%" PRIu64, run->played);
    snprintf(level_checksum, sizeof level_checksum, "%" PRIu64, origin->level_checksum);
    if (!sw_escape(&level, origin->level.text, SW_PATH_LETTERS))
        return NULL;
    const sw_entry notes[] = {
        {"version", SW_VERSION, 0},
        {"run", run->id.text, 0},
        {"commands", commands, 0},
        {"played", played, 0},
        {"daily", run->daily.date.text, 0},
        {"attempt", *run->daily.date.text ? sw_attempt_word(run->daily) : "", 0},
        {"level", level.text, 0},
        {"level-checksum", level_checksum, 0},
        {"level-kinds", origin->level_kinds ? "yes" : "", 0},
        {"data", origin->mods.text, 0}};
    return sw_game_save(run->game, notes, sizeof notes / sizeof *notes);
}

void sw_run_read_notes(const sw_snapshot *snapshot, sw_saved_run *run, sw_asset_paths *origin)
{
    *run = (sw_saved_run){.id = sw_fresh_run_id()};
    *origin = (sw_asset_paths){0};
    sw_parse_run_id(sw_snapshot_note(snapshot, "run"), &run->id);
    sw_parse_unsigned(sw_snapshot_note(snapshot, "commands"), &run->commands);
    sw_parse_unsigned(sw_snapshot_note(snapshot, "played"), &run->played);
    run->daily = sw_parse_attempt(sw_snapshot_note(snapshot, "daily"),
                                  sw_snapshot_note(snapshot, "attempt"));
    sw_parse_unsigned(sw_snapshot_note(snapshot, "level-checksum"), &origin->level_checksum);
    origin->level_kinds = sw_same_word(sw_snapshot_note(snapshot, "level-kinds"), "yes");
    sw_unescape(&origin->level, sw_snapshot_note(snapshot, "level"));
    snprintf(origin->mods.text, sizeof origin->mods.text, "%s", sw_snapshot_note(snapshot, "data"));
}

bool sw_run_is_false_start(const sw_saved_run *run)
{
    const sw_status *status = sw_run_status(run);
    return status->fate == SW_DEAD && status->turn == 0 && !*run->daily.date.text;
}

bool sw_run_is_scored(const sw_saved_run *run)
{
    const sw_asset_paths *origin = &run->assets->origin;
    return !*origin->level.text && !*origin->mods.text && !sw_run_status(run)->developer &&
           !sw_run_is_false_start(run);
}
