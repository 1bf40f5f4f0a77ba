/* The past is two snapshots and the commands since the older. A snapshot on every turn would be
 * slow, and whole copies of the game would take a fifth of the program's memory. The search replays
 * the real game, but chooses each move from its view. */
#include "softwind/hindsight.h"

#include <stdlib.h>
#include <string.h>

#include "game/state.h"
#include "player/survival.h"
#include "softwind/save.h"

enum { SAVE_EVERY = 32 };

/* How many turns each choice looks ahead, and how many turns may be imagined for each turn that is
 * taken back. The second keeps the whole search well under a second. */
enum { FORESIGHT = 4, BUDGET = 6000 };

struct sw_hindsight {
    const sw_content *content;
    char *older; /* NULL only after a lack of memory */
    char *newer; /* SAVE_EVERY commands later; or NULL */
    sw_command commands[2 * SAVE_EVERY];
    int count;
    bool died;
};

sw_hindsight *sw_hindsight_new(const sw_game *game)
{
    sw_hindsight *hindsight = calloc(1, sizeof *hindsight);
    if (hindsight && (hindsight->older = sw_game_save(game, NULL, 0)) != NULL) {
        hindsight->content = game->world->content;
        return hindsight;
    }
    free(hindsight);
    return NULL;
}

void sw_hindsight_free(sw_hindsight *hindsight)
{
    if (!hindsight)
        return;
    free(hindsight->older);
    free(hindsight->newer);
    free(hindsight);
}

void sw_hindsight_note(sw_hindsight *hindsight, const sw_game *game, sw_command command)
{
    hindsight->commands[hindsight->count++] = command;
    hindsight->died = sw_player_is_dead(game->world);
    if (hindsight->count == 2 * SAVE_EVERY) {
        free(hindsight->older);
        hindsight->older = hindsight->newer;
        hindsight->count = SAVE_EVERY;
        memcpy(hindsight->commands, hindsight->commands + SAVE_EVERY, SAVE_EVERY * sizeof command);
    }
    if (hindsight->count == SAVE_EVERY)
        hindsight->newer = sw_game_save(game, NULL, 0);
}

static bool play(sw_game *game, sw_command command)
{
    command.confirmed = true;
    return sw_game_submit(game, command).outcome == SW_DONE;
}

static sw_game *load(const sw_content *content, const char *saved)
{
    sw_errors errors = {0};
    sw_snapshot_fault fault;
    sw_snapshot *snapshot =
        sw_snapshot_read((sw_source){"hindsight", saved, strlen(saved)}, &fault, &errors);
    sw_game *game = snapshot ? sw_game_load(content, snapshot, &errors) : NULL;
    sw_snapshot_free(snapshot);
    return game;
}

sw_game *sw_hindsight_rewind(const sw_hindsight *hindsight, int turns)
{
    if (turns < 0 || turns > hindsight->count || !hindsight->older)
        return NULL;
    const int end = hindsight->count - turns;
    const bool from_newer = hindsight->newer && end >= SAVE_EVERY;
    sw_game *game = load(hindsight->content, from_newer ? hindsight->newer : hindsight->older);
    for (int i = from_newer ? SAVE_EVERY : 0; game && i < end; i++)
        play(game, hindsight->commands[i]);
    return game;
}

/* Poison goes down the stairs with her. A refusal costs nothing, and tells her nothing new. */
static bool take_stairs(sw_game *game, sw_saving_moves *line)
{
    const sw_command descend = {.type = SW_COMMAND_DESCEND};
    const sw_body *body = &game->view.status.body;
    if (body->poison >= body->health || !play(game, descend))
        return false;
    line->moves[line->count++] = descend;
    return true;
}

/* Plays `move`, and then the first move that looks survivable on each turn. True if she lives. */
static bool play_out(sw_game *game, sw_command move, sw_saving_moves *line, int *budget)
{
    const int length = line->turns_back + SW_HINDSIGHT_MARGIN;
    for (line->count = 0; play(game, move) && !sw_is_over(game->world);) {
        line->moves[line->count++] = move;
        const int left = length - line->count;
        if (left > 0 && take_stairs(game, line))
            return true;
        const sw_surviving_moves next =
            sw_find_surviving_moves(&game->view, sw_min(left + 1, FORESIGHT), 1, budget);
        if (!next.count || left == 0)
            return next.count > 0;
        move = next.moves[0];
    }
    return false;
}

static bool is_same_move(sw_command a, sw_command b)
{
    return strcmp(sw_command_format(a).text, sw_command_format(b).text) == 0;
}

/* `then` is the game at the turn to start from. It may be played on. */
static bool search_from(sw_game *then, sw_saving_moves *line)
{
    int budget = BUDGET;
    bool saved = false;
    line->count = 0;
    if (line->instead_of.type != SW_COMMAND_DESCEND && take_stairs(then, line))
        return true;
    const sw_surviving_moves first =
        sw_find_surviving_moves(&then->view, 2, SW_MAX_SURVIVING_MOVES, &budget);
    for (int i = 0; i < first.count && !saved && budget > 0; i++) {
        sw_game *game = is_same_move(first.moves[i], line->instead_of) ? NULL : sw_game_copy(then);
        saved = game && play_out(game, first.moves[i], line, &budget);
        sw_game_free(game);
    }
    return saved;
}

sw_saving_moves sw_hindsight_search(const sw_hindsight *hindsight)
{
    int searched = 0;
    while (hindsight->died && searched < SW_HINDSIGHT_TURNS) {
        sw_game *then = sw_hindsight_rewind(hindsight, searched + 1);
        if (!then)
            break;
        searched++;
        sw_saving_moves line = {searched, searched,
                                .instead_of = hindsight->commands[hindsight->count - searched]};
        const bool saved = search_from(then, &line);
        sw_game_free(then);
        if (saved)
            return line;
    }
    return (sw_saving_moves){.turns_searched = searched};
}
