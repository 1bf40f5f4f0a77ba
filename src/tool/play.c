/* `play`: reads one command from each line, and prints one line of JSON for each. */
#include "tool/play.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "files/assets.h"
#include "files/text_buffer.h"
#include "softwind/forecast.h"
#include "softwind/journey.h"
#include "softwind/lessons.h"
#include "tool/commands.h"
#include "tool/json_forecasts.h"
#include "tool/json_look.h"
#include "tool/json_objects.h"
#include "tool/json_status.h"
#include "tool/request.h"
#include "tool/setup_flags.h"
#include "tool/tool.h"

typedef struct script {
    sw_game *game;
    sw_named_saves saves;
    sw_text_buffer *messages; /* since the last line, each ending in a NUL */
} script;

/* The crawl marks only the latest command's lines as fresh, so a journey collects them after each
 * step. */
static void gather_lines(const script *s)
{
    const sw_line *line;
    for (int i = 0; (line = sw_view_line(sw_game_view(s->game), i)) != NULL; i++)
        for (int said = 0; said < line->fresh; said++)
            fwrite(line->text, 1, strlen(line->text) + 1, s->messages->out);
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
} explanation;

static void write_answer(sw_json *json, const sw_view *view, const sw_request *request)
{
    if (request->type == SW_REQUEST_PREVIEW)
        sw_json_preview(json, view, request->command);
    else if (request->type == SW_REQUEST_LOOK)
        sw_json_look(json, view);
    else if (request->type == SW_REQUEST_LOOK_AT)
        sw_json_descriptions(json, view, request->at);
}

/* `request` is NULL if none was read. */
static void write_line(const script *s, const sw_request *request, explanation why)
{
    const sw_view *view = sw_game_view(s->game);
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
    sw_json_status(json, view);
    sw_json_objects(json, view, false);
    write_messages(json, s->messages);
    sw_json_marks(json, view);
    sw_json_forecasts(json, view);
    if (request && !why.key)
        write_answer(json, view, request);
    sw_json_close(json, '}');
    putchar('\n');
}

static explanation submit(const script *s, sw_command command)
{
    const sw_answer answer = sw_game_submit(s->game, command);
    if (answer.outcome != SW_DONE)
        return (explanation){"refused", answer.reason};
    gather_lines(s);
    return (explanation){0};
}

static explanation go_on_journey(const script *s, sw_goal goal)
{
    sw_journey journey = {.goal = goal};
    sw_command command;
    const char *why;
    while (sw_journey_next(&journey, sw_game_view(s->game), &command, &why))
        submit(s, command);
    return (explanation){*why ? "stopped" : NULL, why};
}

static explanation report(const script *s, sw_event_type type)
{
    if (sw_game_report(s->game, type))
        gather_lines(s);
    return (explanation){0};
}

static explanation check_preview(const script *s, const sw_command *command)
{
    if (sw_view_forecast(sw_game_view(s->game), *command).possible)
        return report(s, SW_EVENT_PREVIEWED);
    return (explanation){
        "refused",
        "Only a move, use, drop, choice or purchase that she can make now has a preview."};
}

static bool load(script *s, const char *name, sw_errors *errors)
{
    sw_game *loaded = sw_load_named(&s->saves, name, errors);
    if (!loaded)
        return false;
    sw_game_free(s->game);
    s->game = loaded;
    return true;
}

static explanation skip(const script *s)
{
    if (!sw_game_skip_task(s->game))
        return (explanation){"refused", "There is no lesson left to skip."};
    gather_lines(s);
    return (explanation){0};
}

/* The explanation may point into `errors`. */
static explanation carry_out(script *s, const sw_request *request, sw_errors *errors)
{
    const explanation done = {0};
    const explanation failed = {"refused", errors->lines[0]};
    switch (request->type) {
    case SW_REQUEST_COMMAND:
        return submit(s, request->command);
    case SW_REQUEST_JOURNEY:
        return go_on_journey(s, request->goal);
    case SW_REQUEST_PREVIEW:
        return check_preview(s, &request->command);
    case SW_REQUEST_SKIP:
        return skip(s);
    case SW_REQUEST_SAVE:
        return sw_save_named(&s->saves, request->name, s->game, errors) ? done : failed;
    case SW_REQUEST_LOAD:
        return load(s, request->name, errors) ? done : failed;
    default:
        return report(s, SW_EVENT_LOOKED);
    }
}

static void run_line(script *s, const char *text, size_t length)
{
    sw_errors errors = {0};
    sw_request request;
    if (strlen(text) != length)
        write_line(s, NULL, (explanation){"error", "the command holds a NUL byte"});
    else if (!sw_request_parse(s->saves.assets->content, text, &request, &errors))
        write_line(s, NULL, (explanation){"error", errors.lines[0]});
    else
        write_line(s, &request, carry_out(s, &request, &errors));
}

static void play(script *s, FILE *commands)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    char *line = NULL;
    size_t capacity = 0;
    ssize_t length;
    gather_lines(s);
    write_line(s, NULL, (explanation){0});
    while (fflush(stdout) == 0 && (length = getline(&line, &capacity, commands)) >= 0) {
        while (length > 0 && (line[length - 1] == '\n' || line[length - 1] == '\r'))
            line[--length] = '\0';
        const size_t skip = strncmp(line, byte_order_mark, 3) == 0 ? 3 : 0;
        run_line(s, line + skip, (size_t)length - skip);
    }
    free(line);
}

bool sw_play_script(const sw_assets *assets, sw_game **game, const char *saves_folder,
                    FILE *commands)
{
    sw_text_buffer messages;
    if (!sw_text_buffer_open(&messages))
        return false;
    script s = {*game, {.assets = assets, .folder = saves_folder}, &messages};
    play(&s, commands);
    *game = s.game;
    sw_named_saves_free(&s.saves);
    sw_text_buffer_discard(&messages);
    return true;
}

sw_exit sw_tool_play(char *const *arguments)
{
    sw_setup setup = {0};
    sw_setup_flags chosen = {0};
    const char *level = NULL;
    const char *saves = NULL;
    sw_flag_values data = {0};
    const sw_flag flags[] = {
        {"--seed", "N", "The dungeon to play; 0 unless given", .number = &setup.seed,
         .most = UINT64_MAX},
        SW_SETUP_FLAGS(chosen),
        {"--level", "FILE", "Start in this level file", .text = &level},
        SW_ETUDE_FLAG(chosen),
        {"--learn", NULL, "Play the learning level", .given = &setup.practice},
        SW_DATA_FLAG(data),
        {"--saves", "DIR", "Have save and load use files in DIR, and not memory", .text = &saves},
        {"--developer", NULL, "List every object, and allow jump and place",
         .given = &setup.developer},
        {0},
    };
    sw_exit status;
    if (!sw_tool_read_flags(arguments, "play [FLAG]... < COMMANDS", flags, NULL, &status))
        return status;
    if (chosen.etude_number && (level || setup.practice))
        return sw_tool_wrong_call("--etude cannot go with --level or --learn");
    sw_errors errors = {0};
    sw_assets assets;
    sw_game *game = NULL;
    const sw_source lesson = sw_learning_level();
    if (sw_assets_load(&assets, data.items, level, &errors) &&
        sw_apply_setup_flags(&chosen, &assets, &setup, &errors)) {
        if (!setup.level)
            setup.level = setup.practice && !level ? &lesson : sw_assets_level(&assets);
        game = sw_game_new(assets.content, setup, &errors);
    }
    if (game && !sw_play_script(&assets, &game, saves, stdin))
        sw_errors_add(&errors, NULL, 0, "out of memory");
    else if (ferror(stdin))
        sw_errors_add(&errors, NULL, 0, "cannot read the commands: %s", strerror(errno));
    sw_game_free(game);
    sw_assets_free(&assets);
    return sw_tool_finish(&errors);
}
