#include "fuzz/targets/exercise.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "softwind/forecast.h"
#include "softwind/journey.h"
#include "softwind/save.h"
#include "softwind/terrain.h"
#include "softwind/wares.h"

enum { TURNS = 24, DESCRIBED = 12 };

void insist(bool holds, const char *why)
{
    if (holds)
        return;
    fprintf(stderr, "%s\n", why);
    abort();
}

void insist_printable(const char *text)
{
    for (const char *next = text; *next;) {
        const uint32_t character = sw_next_character(&next);
        insist((character >= ' ' && character < 0x7f) || character >= 0xa0,
               "a control character got through");
    }
}

const sw_content *usual_content(void)
{
    static const sw_content *content;
    if (!content)
        content = sw_content_load(NULL, 0, &(sw_errors){0});
    return content;
}

static const sw_kind *some_carried_kind(const sw_content *content, const sw_view *view,
                                        sw_random *random)
{
    const sw_kind *chosen = sw_content_kind(content, 0);
    const sw_kind *kind;
    for (int i = 0, count = 0; (kind = sw_content_kind(content, i)) != NULL; i++)
        if (sw_view_carried(view, kind) && sw_roll(random, 0, count++) == 0)
            chosen = kind;
    return chosen;
}

static sw_command some_command(const sw_content *content, const sw_view *view, sw_random *random)
{
    static const sw_command_type types[] = {SW_COMMAND_STEP, SW_COMMAND_STEP,   SW_COMMAND_STEP,
                                            SW_COMMAND_WAIT, SW_COMMAND_LEAP,   SW_COMMAND_USE,
                                            SW_COMMAND_DROP, SW_COMMAND_DESCEND};
    const sw_thing *target = sw_view_thing(view, sw_roll(random, 0, 5));
    sw_command command;
    sw_ware ware;
    if (sw_roll(random, 0, 5) || !sw_view_route(view, (sw_goal){.errand = SW_EXPLORE}, &command)) {
        command = (sw_command){.type = types[sw_roll(random, 0, 7)],
                               .at = target ? target->at : (sw_point){0, 0}};
        command.direction = (sw_direction)sw_roll(random, 0, 3);
        command.kind = some_carried_kind(content, view, random);
    }
    if (target && sw_view_ware(view, target, sw_roll(random, 0, 9), &ware))
        command = (sw_command){.type = SW_COMMAND_BUY, .kind = ware.kind};
    command.confirmed = true;
    return command;
}

static void read_everything(const sw_view *view)
{
    const sw_thing *thing;
    const sw_line *line;
    for (int i = 0; i < DESCRIBED && (thing = sw_view_thing(view, i)) != NULL; i++) {
        insist_printable(sw_kind_name(thing->kind, 2));
        sw_view_describe(view, thing);
        sw_view_describe_kind(view, thing->kind);
        sw_view_terrain(view, thing);
        sw_view_influence(view, thing->at);
    }
    for (int i = 0; (line = sw_view_line(view, i)) != NULL; i++)
        insist_printable(line->text);
    insist_printable(sw_view_status(view)->level_name);
}

static void save_and_load(const sw_content *content, const sw_game *game)
{
    sw_errors errors = {0};
    sw_snapshot_fault fault;
    char *text = sw_game_save(game, NULL, 0);
    insist(text, "the game cannot be saved");
    sw_snapshot *snapshot =
        sw_snapshot_read((sw_source){"save", text, strlen(text)}, &fault, &errors);
    sw_game *loaded = snapshot ? sw_game_load(content, snapshot, &errors) : NULL;
    insist(loaded, errors.lines[0]);
    sw_game_free(loaded);
    sw_snapshot_free(snapshot);
    free(text);
}

void exercise(const sw_content *content, sw_game *game, uint64_t seed)
{
    sw_errors errors = {0};
    sw_random random = {seed};
    if (!game)
        return;
    const sw_view *view = sw_game_view(game);
    for (int turn = 0; turn < TURNS; turn++) {
        const sw_command command = some_command(content, view, &random);
        sw_view_forecast(view, command);
        sw_game_submit(game, command);
    }
    insist(sw_game_check(game, &errors), errors.lines[0]);
    read_everything(view);
    save_and_load(content, game);
    sw_game_free(game);
}
