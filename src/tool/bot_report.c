#include "tool/bot_report.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void sw_count_kill(const sw_event *event, void *kills)
{
    sw_kills *counted = kills;
    if (sw_is_harm(event->type))
        counted->last_harm = event->type;
    if (event->type != SW_EVENT_DIED || sw_kind_class(event->target.kind) != SW_MONSTER)
        return;
    if (counted->last_harm == SW_EVENT_HIT)
        counted->counts[SW_BY_BLADE]++;
    else
        counted->counts[counted->last_harm == SW_EVENT_STRUCK ? SW_BY_MARK : SW_BY_HAZARD]++;
}

/* Once the table is full, every new cause is counted in its last row. */
static void add_cause(sw_bot_report *report, const char *text)
{
    sw_cause *cause = report->causes;
    while (cause < report->causes + report->cause_count &&
           strncmp(cause->text, text, sizeof cause->text - 1) != 0)
        cause++;
    if (cause == report->causes + SW_MAX_CAUSES)
        cause--;
    else if (cause == report->causes + report->cause_count)
        snprintf(cause->text, sizeof cause->text, "%s",
                 ++report->cause_count == SW_MAX_CAUSES ? "something else" : text);
    cause->count++;
}

void sw_bot_report_add(sw_bot_report *report, const sw_status *status, const sw_run_notes *notes)
{
    report->runs++;
    report->avoidable += notes->avoidable;
    report->wins += status->fate == SW_WON;
    report->turns += (uint64_t)status->turn;
    report->depths += (uint64_t)status->depth;
    for (int i = 0; i < SW_KILL_METHODS; i++)
        report->kills.counts[i] += notes->kills.counts[i];
    if (status->fate == SW_WON) {
        report->winning_turns += (uint64_t)status->turn;
        report->quiet_winning_turns += (uint64_t)notes->quiet_turns;
        return;
    }
    report->ended_at[status->depth]++;
    add_cause(report, notes->cause);
}

static double share(uint64_t part, uint64_t whole)
{
    return whole ? (double)part / (double)whole : 0;
}

static int commonest_first(const void *first, const void *second)
{
    const sw_cause *a = first;
    const sw_cause *b = second;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return strcmp(a->text, b->text);
}

void sw_bot_report_print(sw_bot_report *report, const char *skill)
{
    const uint64_t *kills = report->kills.counts;
    const uint64_t all_kills = kills[SW_BY_BLADE] + kills[SW_BY_HAZARD] + kills[SW_BY_MARK];
    printf("Skill   %s\nRuns    %" PRIu64 "\nWins    %" PRIu64 " (%.0f%%)\n", skill, report->runs,
           report->wins, 100 * share(report->wins, report->runs));
    printf("Depth   %.1f on average\nTurns   %.0f on average\n",
           share(report->depths, report->runs), share(report->turns, report->runs));
    if (report->wins)
        printf("A win   %.0f turns on average, %.0f%% of them with no monster in sight\n",
               share(report->winning_turns, report->wins),
               100 * share(report->quiet_winning_turns, report->winning_turns));
    printf("Kills   %" PRIu64 ": %.0f%% by hazards, %.0f%% by marks, %.0f%% by blade or leap\n",
           all_kills, 100 * share(kills[SW_BY_HAZARD], all_kills),
           100 * share(kills[SW_BY_MARK], all_kills), 100 * share(kills[SW_BY_BLADE], all_kills));
    if (!report->cause_count)
        return;
    printf("Deaths  %" PRIu64 ": %.0f%% avoidable in the last five turns\n",
           report->runs - report->wins,
           100 * share(report->avoidable, report->runs - report->wins));
    puts("\nDeaths by depth");
    for (size_t depth = 0; depth < sizeof report->ended_at / sizeof *report->ended_at; depth++)
        if (report->ended_at[depth])
            printf("%6" PRIu64 "  at depth %zu\n", report->ended_at[depth], depth);
    puts("\nDeaths by cause");
    qsort(report->causes, (size_t)report->cause_count, sizeof *report->causes, commonest_first);
    for (int i = 0; i < report->cause_count; i++)
        printf("%6" PRIu64 "  %s\n", report->causes[i].count, report->causes[i].text);
}
