/* Work for callgrind to count: only what is inside `measured` is collected. See core.sh.
 * Usage: core levels|turns|monsters|objects COUNT. It prints how many times it measured. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "bots/bot.h"
#include "game/state.h"

static int times;

__attribute__((noinline)) static void measured(sw_game *game, sw_command command)
{
    times += sw_game_submit(game, command).outcome == SW_DONE;
}

/* A jump is a descent without the walk to it. */
static void build_levels(const sw_content *content, int count)
{
    for (int seed = 1; seed <= count; seed++) {
        sw_game *game = sw_game_new(content, (sw_setup){.seed = (uint64_t)seed, .developer = true},
                                    &(sw_errors){0});
        for (int depth = 1; depth <= sw_content_depths(content); depth++)
            measured(game, (sw_command){SW_COMMAND_JUMP, .depth = depth, .confirmed = true});
        sw_game_free(game);
    }
}

static void play_runs(const sw_content *content, int count)
{
    for (uint64_t seed = 1; seed <= (uint64_t)count; seed++) {
        sw_game *game = sw_game_new(content, (sw_setup){.seed = seed}, &(sw_errors){0});
        sw_bot bot;
        sw_bot_open(&bot, SW_CAREFUL, content, seed);
        while (sw_view_status(sw_game_view(game))->fate == SW_PLAYING) {
            const sw_command command = sw_bot_choose(&bot, sw_game_view(game));
            if (command.type == SW_COMMAND_DESCEND)
                sw_game_submit(game, command);
            else
                measured(game, command);
        }
        sw_bot_close(&bot);
        sw_game_free(game);
    }
}

/* She waits at the corner of an open field, with these on every third tile of its far rows. */
static void wait_among(const sw_content *content, const char *kind, int count)
{
    enum { WIDTH = 78, HEIGHT = 60, TURNS = 50 };
    sw_text level = {0};
    sw_text_printf(&level, "[level]\nplace = x %s", kind);
    for (int tile = 0; tile < WIDTH * HEIGHT; tile++) {
        const bool taken = tile % 3 == 0 && tile >= WIDTH * HEIGHT - 3 * count;
        sw_text_add(&level, tile % WIDTH ? "" : "\nrow = ");
        sw_text_add_bytes(&level, &".x@"[tile ? taken : 2], 1);
    }
    sw_game *game =
        sw_game_new(content, (sw_setup){.level = &(sw_source){"field", level.bytes, level.length}},
                    &(sw_errors){0});
    for (int turn = 0; turn < TURNS; turn++)
        measured(game, (sw_command){SW_COMMAND_WAIT, .confirmed = true});
    sw_game_free(game);
    free(level.bytes);
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    sw_content *content = sw_content_load(NULL, 0, &(sw_errors){0});
    const int count = (int)strtol(argv[2], NULL, 10);
    if (strcmp(argv[1], "levels") == 0)
        build_levels(content, count);
    else if (strcmp(argv[1], "turns") == 0)
        play_runs(content, count);
    else
        wait_among(content, strcmp(argv[1], "monsters") == 0 ? "monster page" : "spikes", count);
    sw_content_free(content);
    printf("%d\n", times);
    return 0;
}
