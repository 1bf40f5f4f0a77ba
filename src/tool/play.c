/* `play`: reads one command from each line, and prints one line of JSON for each. */
#include "tool/play.h"
#include <stdlib.h>
#include <string.h>

#include "files/assets.h"
#include "files/text_buffer.h"
#include "softwind/forecast.h"
#include "softwind/journey.h"
#include "tool/commands.h"
#include "tool/json_forecasts.h"
#include "tool/json_objects.h"
#include "tool/outfit.h"
#include "tool/tool.h"

typedef struct script {
    const sw_content *content;
    sw_game *game;
    sw_text_buffer *messages; /* since the last line, each ending in a NUL */
} script;

static void write_player(sw_json *json, const script *t)
{
    const sw_view *view = sw_game_view(t->game);
    const sw_status *status = sw_view_status(view);
    const sw_kind *kind;
    sw_json_open(json, "player", '{');
    sw_json_point(json, status->at);
    sw_json_body(json, &status->body);
    sw_json_number(json, "keys", status->keys);
    sw_json_number(json, "leaps", status->leaps);
    sw_json_number(json, "favour", status->favour);
    sw_json_string(json, "princess", sw_kind_id(status->princess));
    sw_json_number(json, "tool_slots", status->tool_slots);
    sw_json_number(json, "regalia_slots", status->regalia_slots);
    sw_json_open(json, "pack", '{');
    for (int i = 0; (kind = sw_content_kind(t->content, i)) != NULL; i++)
        if (sw_view_carried(view, kind))
            sw_json_number(json, sw_kind_id(kind), sw_view_carried(view, kind));
    sw_json_close(json, '}');
    sw_json_open(json, "charges", '{');
    for (int i = 0; (kind = sw_content_kind(t->content, i)) != NULL; i++)
        if (sw_view_carried(view, kind) && sw_kind_slot(kind) == SW_TOOL_SLOT)
            sw_json_number(json, sw_kind_id(kind), sw_view_charges(view, kind));
    sw_json_close(json, '}');
    sw_json_close(json, '}');
}

static void write_place(sw_json *json, const sw_view *view)
{
    const sw_status *status = sw_view_status(view);
    const sw_room *room = sw_view_room(view, sw_view_tile(view, status->at).room);
    sw_json_number(json, "wind_turns", status->wind_turns);
    sw_json_string(json, "wing", status->wing);
    sw_json_string(json, "room", room ? room->name : "");
    sw_json_string(json, "decree", status->decree);
    if (!status->fight.on)
        return;
    sw_json_open(json, "fight", '{');
    sw_json_number(json, "brisk_turns", status->fight.brisk_turns);
    sw_json_flag(json, "unhurt", status->fight.unhurt);
    sw_json_number(json, "stakes_kept", status->fight.stakes_kept);
    sw_json_number(json, "stakes_lost", status->fight.stakes_lost);
    sw_json_close(json, '}');
}

/* The crawl marks only the latest command's lines as fresh, so a journey collects them after each
 * step. */
static void gather_lines(const script *t)
{
    const sw_line *line;
    for (int i = 0; (line = sw_view_line(sw_game_view(t->game), i)) != NULL; i++)
        for (int said = 0; said < line->fresh; said++)
            fwrite(line->text, 1, strlen(line->text) + 1, t->messages->out);
}

static void write_messages(sw_json *json, sw_text_buffer *messages)
{
    const size_t size = fflush(messages->out) == 0 ? (size_t)ftell(messages->out) : 0;
    sw_json_open(json, "messages", '[');
    for (size_t at = 0; at < size; at += strlen(messages->text + at) + 1)
        sw_json_string(json, NULL, messages->text + at);
    sw_json_close(json, ']');
    rewind(messages->out);
}

/* An extra JSON field that says why a command failed or a journey stopped. */
typedef struct explanation {
    const char *key, *text;
    const sw_command *preview; /* or instead, a command to show */
} explanation;

static void write_line(const script *t, explanation why)
{
    const sw_view *view = sw_game_view(t->game);
    const sw_status *status = sw_view_status(view);
    sw_json *json = &(sw_json){0};
    sw_json_open(json, NULL, '{');
    sw_json_number(json, "turn", status->turn);
    sw_json_number(json, "depth", status->depth);
    sw_json_string(json, "state", sw_fate_name(status->fate));
    if (status->fate != SW_PLAYING)
        sw_json_string(json, "cause", status->ending);
    if (why.key)
        sw_json_string(json, why.key, why.text);
    sw_json_number(json, "score", status->score);
    sw_json_string(json, "wind", sw_wind_name(status->wind));
    write_place(json, view);
    write_player(json, t);
    sw_json_objects(json, view, false);
    write_messages(json, t->messages);
    sw_json_marks(json, view);
    sw_json_forecasts(json, view);
    if (why.preview)
        sw_json_preview(json, view, *why.preview);
    sw_json_close(json, '}');
    putchar('\n');
}

static explanation submit(const script *t, sw_command command)
{
    const sw_answer answer = sw_game_submit(t->game, command);
    if (answer.outcome != SW_DONE)
        return (explanation){"refused", .text = answer.reason};
    gather_lines(t);
    return (explanation){0};
}

static explanation go_on_journey(const script *t, sw_goal goal)
{
    sw_journey journey = {.goal = goal};
    sw_command command;
    const char *why;
    while (sw_journey_next(&journey, sw_game_view(t->game), &command, &why))
        submit(t, command);
    return (explanation){*why ? "stopped" : NULL, .text = why};
}

/* What follows the word "preview", or NULL if the line does not start with that. */
static const char *previewed_in(const char *text)
{
    char word[sizeof "preview"] = "";
    text += strspn(text, " \t");
    const size_t length = strcspn(text, " \t");
    if (length != sizeof word - 1)
        return NULL;
    memcpy(word, text, length);
    return sw_same_word(word, "preview") ? text + length : NULL;
}

static explanation preview(const script *t, const sw_command *command)
{
    if (sw_view_forecast(sw_game_view(t->game), *command).possible)
        return (explanation){.preview = command};
    return (explanation){
        "refused",
        .text = "Only a move, use, drop, choice or purchase that she can make now has a preview."};
}

static void run_line(const script *t, const char *text, size_t length)
{
    sw_errors errors = {0};
    sw_command command;
    sw_goal goal;
    explanation why = {"error", .text = errors.lines[0]};
    if (strlen(text) != length)
        why.text = "the command holds a NUL byte";
    else if (previewed_in(text))
        why = sw_command_parse(t->content, previewed_in(text), &command, &errors)
                  ? preview(t, &command)
                  : why;
    else if (sw_goal_parse(text, &goal, &errors))
        why = go_on_journey(t, goal);
    else if (!errors.count && sw_command_parse(t->content, text, &command, &errors))
        why = submit(t, command);
    write_line(t, why);
}

static void play(const script *t, FILE *commands)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    char *line = NULL;
    size_t capacity = 0;
    ssize_t length;
    gather_lines(t);
    write_line(t, (explanation){0});
    while (fflush(stdout) == 0 && (length = getline(&line, &capacity, commands)) >= 0) {
        while (length > 0 && (line[length - 1] == '\n' || line[length - 1] == '\r'))
            line[--length] = '\0';
        const size_t skip = strncmp(line, byte_order_mark, 3) == 0 ? 3 : 0;
        run_line(t, line + skip, (size_t)length - skip);
    }
    free(line);
}

bool sw_play_script(const sw_content *content, sw_game *game, FILE *commands)
{
    sw_text_buffer messages;
    if (!sw_text_buffer_open(&messages))
        return false;
    play(&(script){content, game, &messages}, commands);
    sw_text_buffer_discard(&messages);
    return true;
}

sw_exit sw_tool_play(char *const *arguments)
{
    sw_setup setup = {0};
    sw_outfit outfit = {0};
    const char *level = NULL;
    sw_flag_values data = {0};
    const sw_flag flags[] = {
        {"--seed", "N", "The dungeon to play; 0 unless given", .number = &setup.seed,
         .most = UINT64_MAX},
        SW_OUTFIT_FLAGS(outfit),
        {"--level", "FILE", "Start in this level file", .text = &level},
        {"--learn", NULL, "Play the learning level", .given = &setup.practice},
        SW_DATA_FLAG(data),
        {"--developer", NULL, "List every object, and allow jump and place",
         .given = &setup.developer},
        {0},
    };
    sw_exit status;
    if (!sw_tool_read_flags(arguments, "play [FLAG]... < COMMANDS", flags, NULL, &status))
        return status;
    sw_errors errors = {0};
    sw_assets assets;
    sw_game *game = NULL;
    const sw_source lesson = sw_learning_level();
    if (sw_assets_load(&assets, data.items, level, &errors) &&
        sw_outfit_apply(&outfit, &assets, &setup, &errors)) {
        setup.level = setup.practice && !level ? &lesson : sw_assets_level(&assets);
        game = sw_game_new(assets.content, setup, &errors);
    }
    if (game && !sw_play_script(assets.content, game, stdin))
        sw_errors_add(&errors, NULL, 0, "out of memory");
    sw_game_free(game);
    sw_assets_free(&assets);
    return errors.count ? sw_print_first_error(SW_TOOL, &errors, SW_EXIT_FAILURE)
                        : sw_finish_output(SW_TOOL);
}
