#include "files/profile.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files/array.h"

enum { RUNS_REMEMBERED = 8 };

/* The cause that a score gives for an abandoned run. */
#define GAVE_UP "gave up"

void sw_profile_free(sw_profile *profile)
{
    for (sw_topic topic = 0; topic < SW_TOPICS; topic++)
        free(profile->topics[topic].items);
    *profile = (sw_profile){0};
}

static sw_fact *find(const sw_facts *facts, const char *id)
{
    for (int i = 0; i < facts->count; i++)
        if (strcmp(facts->items[i].id, id) == 0)
            return &facts->items[i];
    return NULL;
}

int sw_profile_get(const sw_profile *profile, sw_topic topic, const char *id)
{
    const sw_fact *fact = find(&profile->topics[topic], id);
    return fact ? fact->number : 0;
}

static sw_fact *append(sw_facts *facts, const char *id)
{
    if (!*id || strlen(id) > SW_MAX_FACT_ID || facts->count == SW_MAX_FACTS)
        return NULL;
    sw_fact *items = sw_room_for_one_more(facts->items, (size_t)facts->count, sizeof *items);
    if (!items)
        return NULL;
    facts->items = items;
    items[facts->count].number = 0;
    snprintf(items[facts->count].id, sizeof items->id, "%s", id);
    return &items[facts->count++];
}

bool sw_profile_note(sw_profile *profile, sw_topic topic, const char *id, int number)
{
    if (number <= 0)
        return true;
    number = sw_min(number, SW_MAX_FACT_NUMBER);
    sw_fact *known = find(&profile->topics[topic], id);
    sw_fact *fact = known ? known : append(&profile->topics[topic], id);
    if (!fact)
        return false;
    if (!known || (topic == SW_ETUDE_SOLVED ? number < fact->number : number > fact->number)) {
        fact->number = number;
        profile->changed = true;
    }
    return true;
}

static int total(const sw_profile *profile, const char *id)
{
    return sw_profile_get(profile, SW_TOTAL, id);
}

static void forget_old_runs(sw_profile *profile)
{
    sw_facts *runs = &profile->topics[SW_RUN_COUNTED];
    int kept = 0;
    for (int i = 0; i < runs->count; i++)
        if (runs->items[i].number > total(profile, SW_TOTAL_RUNS) - RUNS_REMEMBERED)
            runs->items[kept++] = runs->items[i];
    runs->count = kept;
}

void sw_profile_merge(sw_profile *into, const sw_profile *from)
{
    for (sw_topic topic = 0; topic < SW_TOPICS; topic++)
        for (int i = 0; i < from->topics[topic].count; i++)
            sw_profile_note(into, topic, from->topics[topic].items[i].id,
                            from->topics[topic].items[i].number);
    forget_old_runs(into);
}

static int add_one(sw_profile *profile, sw_topic topic, const char *id)
{
    const int number = sw_profile_get(profile, topic, id) + 1;
    sw_profile_note(profile, topic, id, number);
    return number;
}

static int as_number(uint64_t value)
{
    return value < SW_MAX_FACT_NUMBER ? (int)value : SW_MAX_FACT_NUMBER;
}

void sw_profile_count_run(sw_profile *profile, const sw_score *score)
{
    if (sw_profile_get(profile, SW_RUN_COUNTED, score->run.text))
        return;
    const int run = add_one(profile, SW_TOTAL, SW_TOTAL_RUNS);
    sw_profile_note(profile, SW_RUN_COUNTED, score->run.text, run);
    forget_old_runs(profile);
    add_one(profile, SW_PRINCESS_RUNS, score->princess);
    sw_profile_note(profile, SW_TOTAL, SW_TOTAL_BEST_SCORE, as_number(score->points));
    sw_profile_note(profile, SW_TOTAL, SW_TOTAL_DEEPEST, as_number(score->depth));
    if (strcmp(score->state, sw_fate_name(SW_WON)) != 0) {
        sw_profile_note(profile, SW_TOTAL, SW_TOTAL_LAST_LOSS, run);
        if (strcmp(score->cause, GAVE_UP) != 0)
            add_one(profile, SW_KILLER, score->cause);
        return;
    }
    add_one(profile, SW_TOTAL, SW_TOTAL_WINS);
    add_one(profile, SW_PRINCESS_WINS, score->princess);
    sw_profile_note(profile, SW_TOTAL, SW_TOTAL_BEST_STREAK, sw_profile_streak(profile));
    sw_profile_note(profile, SW_EDICTS_WON, score->princess, as_number(score->edicts));
}

int sw_profile_streak(const sw_profile *profile)
{
    return sw_max(0, total(profile, SW_TOTAL_RUNS) - total(profile, SW_TOTAL_LAST_LOSS));
}

int sw_profile_edicts_unlocked(const sw_profile *profile)
{
    const sw_facts *won = &profile->topics[SW_EDICTS_WON];
    int unlocked = total(profile, SW_TOTAL_WINS) > 0;
    for (int i = 0; i < won->count; i++)
        unlocked = sw_max(unlocked, won->items[i].number + 1);
    return unlocked;
}

int sw_profile_lessons_done(const sw_profile *profile)
{
    return sw_max(0, total(profile, SW_TOTAL_LESSONS) - total(profile, SW_TOTAL_OLD_LESSONS));
}

void sw_profile_set_lessons_done(sw_profile *profile, int count)
{
    if (count < sw_profile_lessons_done(profile))
        sw_profile_note(profile, SW_TOTAL, SW_TOTAL_OLD_LESSONS, total(profile, SW_TOTAL_LESSONS));
    sw_profile_note(profile, SW_TOTAL, SW_TOTAL_LESSONS,
                    total(profile, SW_TOTAL_OLD_LESSONS) + count);
}
