#include "curses/words/record.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "files/text.h"

enum { KILLERS_SHOWN = 5 };

static void add(sw_record_entry *entry, const char *format, ...) SW_PRINTF(2, 3);

static void add(sw_record_entry *entry, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    sw_append_list(entry->text, sizeof entry->text, format, arguments);
    va_end(arguments);
}

static void start_line(sw_record_entry *entry)
{
    if (*entry->text)
        add(entry, "\n");
}

sw_times_text sw_describe_times(int count)
{
    sw_times_text words = {"once"};
    if (count != 1)
        snprintf(words.text, sizeof words.text, count == 2 ? "twice" : "%d times", count);
    return words;
}

static int total(const sw_profile *profile, const char *id)
{
    return sw_profile_get(profile, SW_TOTAL, id);
}

static void describe_runs(sw_record_entry *entry, const sw_profile *profile)
{
    const int runs = total(profile, SW_TOTAL_RUNS);
    if (runs)
        add(entry, "%d finished, and %d won. The best scored %d, and the deepest reached depth %d.",
            runs, total(profile, SW_TOTAL_WINS), total(profile, SW_TOTAL_BEST_SCORE),
            total(profile, SW_TOTAL_DEEPEST));
}

static void describe_streaks(sw_record_entry *entry, const sw_profile *profile)
{
    const int best = total(profile, SW_TOTAL_BEST_STREAK);
    if (best)
        add(entry, "The longest is %d win%s, and the present one is %d.", best, sw_plural_s(best),
            sw_profile_streak(profile));
}

static void describe_princesses(sw_record_entry *entry, const sw_profile *profile)
{
    const sw_facts *runs = &profile->topics[SW_PRINCESS_RUNS];
    for (int i = 0; i < runs->count; i++) {
        const sw_fact *hers = &runs->items[i];
        const int wins = sw_profile_get(profile, SW_PRINCESS_WINS, hers->id);
        const int edicts = sw_profile_get(profile, SW_EDICTS_WON, hers->id);
        start_line(entry);
        add(entry, "The %s has won %d of %d run%s", hers->id, wins, hers->number,
            sw_plural_s(hers->number));
        if (edicts)
            add(entry, ", at best under %d edict%s", edicts, sw_plural_s(edicts));
        add(entry, ".");
    }
}

/* The commonest first; of two alike, the one that came first. */
static void describe_deaths(sw_record_entry *entry, const sw_profile *profile)
{
    const sw_facts *killers = &profile->topics[SW_KILLER];
    bool told[SW_MAX_FACTS] = {false};
    for (int line = 0; line < sw_min(KILLERS_SHOWN, killers->count); line++) {
        int worst = -1;
        for (int i = 0; i < killers->count; i++)
            if (!told[i] && (worst < 0 || killers->items[i].number > killers->items[worst].number))
                worst = i;
        told[worst] = true;
        start_line(entry);
        const sw_fact *death = &killers->items[worst];
        char cause[sizeof death->id];
        memcpy(cause, death->id, sizeof cause);
        sw_capitalise(cause);
        add(entry, "%s, %s.", cause, sw_describe_times(death->number).text);
    }
}

static void describe_etudes(sw_record_entry *entry, const sw_profile *profile)
{
    if (profile->topics[SW_ETUDE_SOLVED].count)
        add(entry, "%d solved.", profile->topics[SW_ETUDE_SOLVED].count);
}

sw_record_entry sw_describe_record(const sw_profile *profile, int index)
{
    static const struct {
        const char *heading;
        void (*describe)(sw_record_entry *entry, const sw_profile *profile);
    } rows[] = {{"Runs", describe_runs},
                {"Streaks", describe_streaks},
                {"Princesses", describe_princesses},
                {"Deaths", describe_deaths},
                {"Etudes", describe_etudes}};
    sw_record_entry entry = {0};
    if (index >= (int)(sizeof rows / sizeof *rows))
        return entry;
    entry.heading = rows[index].heading;
    rows[index].describe(&entry, profile);
    if (!*entry.text)
        add(&entry, "None so far.");
    return entry;
}
