/* `play`: a command a line in, a JSON line out. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files/materials.h"
#include "tool/objects.h"
#include "tool/tool.h"

typedef struct table {
    const sw_content *content;
    sw_game *game;
} table;

static void write_player(sw_json *json, const table *t)
{
    const sw_view *view = sw_game_view(t->game);
    const sw_status *status = sw_view_status(view);
    const sw_kind *kind;
    sw_json_open(json, "player", '{');
    sw_json_point(json, status->at);
    sw_json_body(json, &status->body);
    sw_json_number(json, "keys", status->keys);
    sw_json_open(json, "pack", '{');
    for (int i = 0; (kind = sw_content_kind(t->content, i)) != NULL; i++)
        if (sw_view_carried(view, kind))
            sw_json_number(json, sw_kind_id(kind), sw_view_carried(view, kind));
    sw_json_close(json, '}');
    sw_json_close(json, '}');
}

static void write_messages(sw_json *json, const sw_view *view, bool done)
{
    const sw_line *line;
    sw_json_open(json, "messages", '[');
    for (int i = 0; done && (line = sw_view_line(view, i)) != NULL; i++)
        for (int said = 0; said < line->fresh; said++)
            sw_json_string(json, NULL, line->text);
    sw_json_close(json, ']');
}

/* `trouble` is NULL, or the field that gives `why` the command was not done. */
static void write_line(const table *t, const char *trouble, const char *why)
{
    const sw_view *view = sw_game_view(t->game);
    const sw_status *status = sw_view_status(view);
    sw_json json = {0};
    sw_json_open(&json, NULL, '{');
    sw_json_number(&json, "turn", status->turn);
    sw_json_number(&json, "depth", status->depth);
    sw_json_string(&json, "state", sw_fate_name(status->fate));
    if (status->fate != SW_PLAYING)
        sw_json_string(&json, "cause", status->ending);
    if (trouble)
        sw_json_string(&json, trouble, why);
    write_player(&json, t);
    sw_json_objects(&json, view, false);
    write_messages(&json, view, !trouble);
    sw_json_close(&json, '}');
    putchar('\n');
}

static void obey(const table *t, const char *text, size_t length)
{
    sw_errors errors = {0};
    sw_command command;
    if (strlen(text) != length) {
        write_line(t, "error", "the command holds a NUL byte");
    } else if (!sw_command_parse(t->content, text, &command, &errors)) {
        write_line(t, "error", errors.lines[0]);
    } else {
        const sw_answer answer = sw_game_submit(t->game, command);
        write_line(t, answer.outcome == SW_DONE ? NULL : "refused", answer.reason);
    }
}

static void play(const table *t)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    char *line = NULL;
    size_t capacity = 0;
    ssize_t length;
    write_line(t, NULL, NULL);
    while (fflush(stdout) == 0 && (length = getline(&line, &capacity, stdin)) >= 0) {
        const size_t skip = strncmp(line, byte_order_mark, 3) == 0 ? 3 : 0;
        obey(t, line + skip, (size_t)length - skip);
    }
    free(line);
}

sw_exit sw_tool_play(char *const *arguments)
{
    sw_setup setup = {0};
    const char *level = NULL;
    const char *data = NULL;
    const sw_flag flags[] = {
        {"--seed", "N", "The dungeon to play; 0 unless given", .number = &setup.seed,
         .most = UINT64_MAX},
        {"--level", "FILE", "Start in this level file", .text = &level},
        {"--learn", NULL, "Play the learning level", .given = &setup.practice},
        {"--data", "DIR", "Lay these data files over the built-in ones", .text = &data},
        {"--developer", NULL, "List every object, and allow jump and place",
         .given = &setup.developer},
        {0},
    };
    sw_exit status;
    if (!sw_tool_read_flags(arguments, "play [FLAG]... < COMMANDS", flags, NULL, &status))
        return status;
    sw_errors errors = {0};
    sw_materials materials;
    table t = {0};
    const sw_source lesson = sw_learning_level();
    if (sw_materials_load(&materials, data, level, &errors)) {
        setup.level = setup.practice && !level ? &lesson : sw_materials_level(&materials);
        t = (table){materials.content, sw_game_new(materials.content, setup, &errors)};
    }
    if (t.game)
        play(&t);
    sw_game_free(t.game);
    sw_materials_free(&materials);
    return errors.count ? sw_complain(SW_TOOL, &errors, SW_EXIT_FAILURE)
                        : sw_finish_output(SW_TOOL);
}
