#include "files/end_marker.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* The parts of the name, in order, with a comma between each two. */
enum {
    PREFIX,
    RUN,
    RANKED,
    STATE,
    POINTS,
    DEPTH,
    TURNS,
    SEED,
    ENDED,
    EDICTS,
    HEALTH,
    LIMIT,
    SECONDS,
    DAILY,
    ATTEMPT,
    PRINCESS,
    CAUSE,
    PARTS
};

/* A name has at most 255 bytes, which only a mod's cause or princess can overrun. */
enum { NAME_SIZE = 256, PRINCESS_SIZE = 20 };

bool sw_end_marker_write(const sw_slot *slot, const sw_saved_run *run)
{
    const sw_score score = sw_score_of(slot, run);
    const sw_xlog_figures figures = sw_xlog_figures_of(run);
    const bool daily = *score.daily.date.text;
    sw_path cause;
    sw_path princess;
    sw_path path;
    char name[4 * NAME_SIZE];
    if (!sw_escape(&cause, score.cause, " -'") || !sw_escape(&princess, score.princess, " -'"))
        return false;
    snprintf(name, sizeof name,
             "ended,%s,%s,%s,%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64
             ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%s,%s,%.*s,%.*s",
             score.run.text, figures.ranked ? "ranked" : "unranked", score.state, score.points,
             score.depth, score.turns, score.seed, score.ended, score.edicts, figures.health,
             figures.limit, figures.seconds, daily ? score.daily.date.text : "-",
             daily ? sw_attempt_word(score.daily) : "-", PRINCESS_SIZE, princess.text, NAME_SIZE,
             cause.text);
    name[NAME_SIZE - 1] = '\0';
    return sw_join_path(&path, slot->folder.text, name, "") &&
           sw_write_file(path.text, "", SW_NO_SYNC);
}

static bool parse_numbers(const char *const parts[PARTS], sw_end_marker *marker)
{
    sw_score *score = &marker->score;
    sw_xlog_figures *figures = &marker->figures;
    uint64_t *const numbers[] = {&score->points,   &score->depth,   &score->turns,
                                 &score->seed,     &score->ended,   &score->edicts,
                                 &figures->health, &figures->limit, &figures->seconds};
    for (int part = POINTS; part <= SECONDS; part++)
        if (!sw_parse_unsigned(parts[part], numbers[part - POINTS]))
            return false;
    snprintf(score->date, sizeof score->date, "%s", sw_date_at(score->ended).text);
    return true;
}

bool sw_parse_end_marker(const sw_slot *slot, const char *name, sw_end_marker *marker)
{
    char copy[NAME_SIZE];
    char *rest;
    const char *parts[PARTS];
    sw_path cause = {""};
    sw_path princess = {""};
    sw_score *score = &marker->score;
    snprintf(copy, sizeof copy, "%.*s", NAME_SIZE - 1, name);
    for (int i = 0; i < PARTS; i++)
        if ((parts[i] = strtok_r(i ? NULL : copy, ",", &rest)) == NULL)
            return false;
    sw_unescape(&cause, parts[CAUSE]);
    sw_unescape(&princess, parts[PRINCESS]);
    snprintf(score->princess, sizeof score->princess, "%.*s", PRINCESS_SIZE, princess.text);
    sw_make_printable(score->princess);
    marker->figures.ranked = strcmp(parts[RANKED], "ranked") == 0;
    score->daily = sw_parse_attempt(parts[DAILY], parts[ATTEMPT]);
    snprintf(score->name, sizeof score->name, "%s", slot->name);
    snprintf(score->state, sizeof score->state, "%s", parts[STATE]);
    sw_make_printable(score->state);
    snprintf(score->cause, sizeof score->cause, "%.*s", NAME_SIZE, cause.text);
    sw_make_printable(score->cause);
    return strcmp(parts[PREFIX], "ended") == 0 && sw_parse_run_id(parts[RUN], &score->run) &&
           parse_numbers(parts, marker) && sw_join_path(&marker->path, slot->folder.text, name, "");
}

bool sw_end_marker_find(const sw_slot *slot, const sw_run_id *id, sw_end_marker *marker)
{
    DIR *folder = opendir(slot->folder.text);
    bool found = false;
    if (!folder)
        return false;
    for (const struct dirent *entry; !found && (entry = readdir(folder)) != NULL;)
        found = sw_parse_end_marker(slot, entry->d_name, marker) &&
                (!id || strcmp(marker->score.run.text, id->text) == 0);
    closedir(folder);
    return found;
}
