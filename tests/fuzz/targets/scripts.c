#include "fuzz/targets/scripts.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files/digest.h"
#include "files/journal.h"
#include "fuzz/targets/exercise.h"
#include "fuzz/targets/input.h"
#include "softwind/journey.h"
#include "softwind/save.h"
#include "tool/play.h"
#include "tool/request.h"

static const char yard[] = "[level]\n"
                           "row = k=#.~O\n"
                           "row = @.+.^s\n"
                           "row = h-#/.>\n"
                           "place = h loot hook\n"
                           "place = s monster pink-slime habit=stays\n"
                           "place = - terrain ice\n"
                           "place = ~ terrain south-current\n"
                           "place = O pit\n";

static sw_game *start_in(sw_source level)
{
    sw_errors errors = {0};
    sw_game *game =
        sw_game_new(usual_content(), (sw_setup){.level = &level, .developer = true}, &errors);
    insist(game, errors.lines[0]);
    return game;
}

static sw_source take_level(sw_source *input)
{
    const char *bytes = input->bytes;
    if (!input->size || *bytes != 'L')
        return (sw_source){"yard", yard, sizeof yard - 1};
    *input = (sw_source){input->name, bytes + 1, input->size - 1};
    return sw_learning_level();
}

/* Most mutations only spoil a line, and leave a game that has been played before. A hash that is
 * pushed out of the table only has its game played again. */
static bool is_new(uint64_t hash)
{
    enum { SLOTS = 1 << 20 };
    static uint64_t seen[SLOTS];
    uint64_t *slot = &seen[(hash ^ hash >> 32) % SLOTS];
    const bool known = *slot == hash;
    *slot = hash;
    return !known;
}

static uint64_t hash_text(uint64_t hash, const char *text)
{
    return sw_checksum(hash, text, strlen(text) + 1);
}

/* A game's save says whether it has been reached before. Frees the game. */
static void exercise_if_new(sw_game *game)
{
    char *save = sw_game_save(game, NULL, 0);
    insist(save, "the game cannot be saved");
    const uint64_t hash = hash_text(0, save);
    free(save);
    if (is_new(hash))
        exercise(usual_content(), game, hash);
    else
        sw_game_free(game);
}

/* The caller frees it. */
static char *take_line(sw_source *input)
{
    const char *start = input->bytes;
    const char *newline = memchr(start, '\n', input->size);
    const size_t length = newline ? (size_t)(newline - start) + 1 : input->size;
    sw_text line = {0};
    sw_text_add_bytes(&line, start, length - (newline != NULL));
    *input = (sw_source){input->name, start + length, input->size - length};
    return line.bytes;
}

/* A hash of the requests in a script, however they are spelt, and of nothing else. */
static uint64_t hash_of_orders(sw_source script, uint64_t hash)
{
    sw_errors errors = {0};
    while (script.size) {
        char *line = take_line(&script);
        sw_request request;
        errors.count = 0;
        if (sw_request_parse(usual_content(), line, &request, &errors)) {
            const sw_goal goal = request.goal;
            const int parts[] = {(int)request.type, (int)goal.errand, (int)goal.direction,
                                 goal.to.x,         goal.to.y,        request.at.x,
                                 request.at.y};
            hash = sw_checksum(hash, parts, sizeof parts);
            hash =
                hash_text(hash_text(hash, request.name), sw_command_format(request.command).text);
        }
        free(line);
    }
    return hash;
}

/* The JSON goes nowhere, but is still made. */
static void play_script(sw_game **game, sw_source script)
{
    const sw_assets assets = {.content = (sw_content *)usual_content()};
    FILE *commands = fmemopen((void *)script.bytes, script.size, "r");
    const int nowhere = open("/dev/null", O_WRONLY);
    const int out = dup(STDOUT_FILENO);
    insist(commands && fflush(stdout) == 0 && dup2(nowhere, STDOUT_FILENO) >= 0, "cannot redirect");
    sw_play_script(&assets, game, NULL, commands);
    dup2(out, STDOUT_FILENO);
    close(out);
    close(nowhere);
    fclose(commands);
}

/* It refuses every command and has nothing to forecast, so one will do for every input. */
static sw_game **ended_game(void)
{
    static const char cell[] = "[level]\nrow = @\n";
    static sw_game *game;
    if (!game) {
        game = start_in((sw_source){"cell", cell, sizeof cell - 1});
        sw_game_submit(game, (sw_command){SW_COMMAND_ABANDON, .confirmed = true});
    }
    return &game;
}

/* That game's answer to a line does not depend on the others, so each need be given only once. */
static void answer_new_lines(sw_source script)
{
    sw_text lines = {0};
    while (script.size) {
        const char *start = script.bytes;
        free(take_line(&script));
        const size_t length = (size_t)((const char *)script.bytes - start);
        if (is_new(sw_checksum(hash_text(0, "line"), start, length)))
            sw_text_add_bytes(&lines, start, length);
    }
    if (lines.length)
        play_script(ended_game(), (sw_source){script.name, lines.bytes, lines.length});
    free(lines.bytes);
}

/* Every line is read and answered, and the script is played too unless its commands have been. */
void fuzz_commands(sw_source input)
{
    const sw_source level = take_level(&input);
    const uint64_t hash = hash_of_orders(input, hash_text(0, level.name));
    if (!input.size) /* fmemopen may refuse it */
        return;
    answer_new_lines(input);
    if (!is_new(hash))
        return;
    sw_game *game = start_in(level);
    play_script(&game, input);
    exercise_if_new(game);
}

/* A second game, which finds the digests. It is started only for commands that are new, and then
 * catches up on the others. */
typedef struct twin {
    sw_source level;
    sw_game *game;
    sw_text unplayed; /* commands, one to a line */
    uint64_t hash;    /* of the level and every command so far */
} twin;

static void catch_up(twin *t)
{
    sw_errors ignored = {0};
    t->game = t->game ? t->game : start_in(t->level);
    for (sw_source rest = {"", t->unplayed.bytes, t->unplayed.length}; rest.size;) {
        char *line = take_line(&rest);
        sw_command command;
        if (sw_command_parse(usual_content(), line, &command, &ignored))
            sw_game_submit(t->game, command);
        free(line);
    }
    free(t->unplayed.bytes);
    t->unplayed = (sw_text){0};
}

static uint32_t digest_after(twin *t, sw_command command)
{
    enum { SLOTS = 1 << 16 };
    static struct {
        uint64_t hash;
        uint32_t digest;
    } known[SLOTS];
    sw_text_printf(&t->unplayed, "%s\n", sw_command_format(command).text);
    t->hash = hash_text(t->hash, sw_command_format(command).text);
    const size_t slot = (t->hash ^ t->hash >> 32) % SLOTS;
    if (known[slot].hash != t->hash) {
        catch_up(t);
        known[slot].hash = t->hash;
        known[slot].digest = sw_view_digest(sw_game_view(t->game));
    }
    return known[slot].digest;
}

/* The caller frees the bytes. */
static sw_text with_digests(sw_source journal, sw_source level)
{
    sw_errors ignored = {0};
    sw_text text = {0};
    twin t = {level, .hash = hash_text(0, level.name)};
    sw_text_add(&text, "");
    while (journal.size) {
        const char *start = journal.bytes;
        char *line = take_line(&journal);
        const char *blank = strstr(line, " = ");
        sw_command command;
        if (blank && sw_command_parse(usual_content(), blank + 2, &command, &ignored)) {
            sw_text_add_bytes(&text, start, (size_t)(blank + 2 - line));
            sw_text_printf(&text, "%08" PRIx32, digest_after(&t, command));
            start += blank + 2 - line;
        }
        sw_text_add_bytes(&text, start, (size_t)((const char *)journal.bytes - start));
        free(line);
    }
    sw_game_free(t.game);
    free(t.unplayed.bytes);
    return text;
}

static void add_journal_check(sw_text *text, size_t start)
{
    sw_text_printf(text, " %08" PRIx32,
                   (uint32_t)sw_checksum(0, text->bytes + start, text->length - start));
}

void fuzz_journal(sw_source input)
{
    const sw_source level = take_level(&input);
    const sw_text filled = with_digests(input, level);
    const sw_text text =
        with_checks((sw_source){input.name, filled.bytes, filled.length}, "", add_journal_check);
    const sw_path path = as_file(text.bytes, text.length);
    const sw_assets assets = {.content = (sw_content *)usual_content()};
    sw_saved_run run = {{"1"}, start_in(level), .assets = &assets};
    sw_journal_progress progress = {&run, .limit = UINT64_MAX};
    sw_journal_report report;
    sw_errors errors = {0};
    check_errors(&errors, !sw_journal_replay(path.text, &progress, &report, &errors));
    unlink(path.text);
    insist((size_t)report.kept <= text.length, "more is kept than there was");
    if (run.commands || progress.stop == SW_REPLAY_OVERSHOT)
        exercise_if_new(run.game);
    else
        sw_game_free(run.game);
    free(text.bytes);
    free(filled.bytes);
}
