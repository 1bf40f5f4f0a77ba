#include "files/end_marker.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* The parts of the name, in order, with a comma between each two. */
enum { PREFIX, RUN, RANKED, STATE, POINTS, DEPTH, TURNS, SEED, DATE, PRINCESS, CAUSE, PARTS };

/* A name has at most 255 bytes. Only a mod's cause or princess can be longer than these. */
enum { NAME_SIZE = 256, CAUSE_SIZE = 130, PRINCESS_SIZE = 20 };

bool sw_end_marker_write(const sw_slot *slot, const sw_stored_run *run)
{
    const sw_score score = sw_score_of(slot, run);
    sw_path cause;
    sw_path princess;
    sw_path path;
    char name[2 * NAME_SIZE];
    if (!sw_escape(&cause, score.cause, " -'") || !sw_escape(&princess, score.princess, " -'"))
        return false;
    snprintf(name, sizeof name,
             "ended,%s,%s,%s,%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%s,%.*s,%.*s",
             score.run.text, sw_run_is_scored(run) ? "ranked" : "unranked", score.state,
             score.points, score.depth, score.turns, score.seed, score.date, PRINCESS_SIZE,
             princess.text, CAUSE_SIZE, cause.text);
    return sw_join_path(&path, slot->folder.text, name, "") &&
           sw_write_file(path.text, "", SW_NO_SYNC);
}

static bool parse(const sw_slot *slot, const char *name, sw_end_marker *marker)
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
    marker->ranked = strcmp(parts[RANKED], "ranked") == 0;
    snprintf(score->name, sizeof score->name, "%s", slot->name);
    snprintf(score->state, sizeof score->state, "%s", parts[STATE]);
    snprintf(score->date, sizeof score->date, "%s", parts[DATE]);
    snprintf(score->cause, sizeof score->cause, "%.*s", NAME_SIZE, cause.text);
    sw_make_printable(score->cause);
    return strcmp(parts[PREFIX], "ended") == 0 && sw_parse_run_id(parts[RUN], &score->run) &&
           sw_parse_unsigned(parts[POINTS], &score->points) &&
           sw_parse_unsigned(parts[DEPTH], &score->depth) &&
           sw_parse_unsigned(parts[TURNS], &score->turns) &&
           sw_parse_unsigned(parts[SEED], &score->seed) &&
           sw_join_path(&marker->path, slot->folder.text, name, "");
}

bool sw_end_marker_find(const sw_slot *slot, const sw_run_id *id, sw_end_marker *marker)
{
    DIR *folder = opendir(slot->folder.text);
    bool found = false;
    if (!folder)
        return false;
    for (const struct dirent *entry; !found && (entry = readdir(folder)) != NULL;)
        found = parse(slot, entry->d_name, marker) &&
                (!id || strcmp(marker->score.run.text, id->text) == 0);
    closedir(folder);
    return found;
}
