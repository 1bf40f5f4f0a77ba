#include "curses/screens/hindsight.h"

#include <stdio.h>

#include "curses/panes/last_row.h"
#include "curses/panes/preview.h"
#include "curses/terminal/speech.h"
#include "curses/words/moves.h"
#include "files/text.h"

/* Frame 0 is the turn on which she went wrong. Each move then has a frame, and the last frame is
 * where they leave her. */
typedef struct showing {
    sw_terminal *terminal;
    const sw_saving_moves *found;
    const sw_game *start;
    sw_camera camera;
    int frame;
} showing;

/* The caller frees it. NULL if there is no memory. */
static sw_game *game_after(const showing *shown, int moves)
{
    sw_game *game = sw_game_copy(shown->start);
    for (int i = 0; game && i < moves; i++)
        sw_game_submit(game, shown->found->moves[i]);
    return game;
}

static sw_spoken_text name_move(const sw_view *view, sw_command move)
{
    sw_spoken_text words = {""};
    const bool described = move.type == SW_COMMAND_WAIT || move.type == SW_COMMAND_STEP ||
                           move.type == SW_COMMAND_LEAP || move.type == SW_COMMAND_USE;
    sw_add_spoken(&words, "%s",
                  described ? sw_describe_move(view, move).text : sw_command_format(move).text);
    return words;
}

static sw_spoken_text describe_start(const showing *shown)
{
    const sw_saving_moves *found = shown->found;
    sw_game *game = game_after(shown, 0);
    sw_spoken_text words = {""};
    sw_add_spoken(&words, "Here your move was: %s.\nThese would have saved you: ",
                  name_move(sw_game_view(shown->start), found->instead_of).text);
    for (int i = 0; game && i < found->count; i++) {
        sw_add_spoken(&words, "%s%s", name_move(sw_game_view(game), found->moves[i]).text,
                      i + 1 < found->count ? "; " : ".");
        sw_game_submit(game, found->moves[i]);
    }
    sw_game_free(game);
    return words;
}

static sw_point draw_panes(showing *shown, const sw_view *view, const char *title, const char *text)
{
    return sw_draw_panes(
        shown->terminal, view, &shown->camera,
        (sw_pane_options){.focus = sw_view_status(view)->at, .title = title, .text = text});
}

static sw_point draw_move(showing *shown, const sw_view *view)
{
    const sw_terminal *terminal = shown->terminal;
    const sw_command move = shown->found->moves[shown->frame - 1];
    sw_preview preview;
    char title[512];
    snprintf(title, sizeof title, "Move %d of %d: %.400s", shown->frame, shown->found->count,
             name_move(view, move).text);
    if (move.type == SW_COMMAND_DESCEND)
        return draw_panes(shown, view, title, "You take the way down, and nothing follows.");
    sw_view_preview(view, move, &preview);
    sw_preview_text words = sw_describe_preview(view, &preview, terminal->screen_reader);
    if (!terminal->screen_reader)
        sw_append(words.text, sizeof words.text, "%s", sw_preview_legend(terminal));
    sw_point cursor = draw_panes(shown, view, title, words.text);
    sw_point her;
    sw_draw_preview(terminal, view, &shown->camera, &preview);
    if (sw_camera_cell(&shown->camera, preview.forecast.at, &her))
        cursor = her;
    return cursor;
}

static sw_point draw_frame(showing *shown, const sw_view *view)
{
    const sw_status *status = sw_view_status(view);
    char words[120];
    if (shown->frame == 0) {
        snprintf(words, sizeof words, "%d turn%s before the end", shown->found->turns_back,
                 sw_plural_s(shown->found->turns_back));
        return draw_panes(shown, view, words, describe_start(shown).text);
    }
    if (shown->frame <= shown->found->count)
        return draw_move(shown, view);
    snprintf(
        words, sizeof words,
        "You would have seen turn %d, with %d Health. None of those moves needed luck to survive.",
        status->turn, status->body.health);
    return draw_panes(shown, view, "Alive", words);
}

static void draw_banner_and_hints(const showing *shown)
{
    const sw_style style = {.colour = SW_VIOLET, .bold = true, .reverse = true};
    sw_pen pen = sw_pen_in(shown->terminal, shown->camera.area, -1);
    sw_write(&pen, style, " HINDSIGHT: what might have been");
    sw_write_fill(&pen, style, " ");
    sw_draw_hints(shown->terminal, "Enter|or click: next|arrows|back and forth|Esc|leave");
    if (shown->frame == 0)
        sw_speak(shown->terminal,
                 "Enter goes through them one at a time, Left goes back, and Escape leaves.");
}

/* 1 for the next frame, -1 for the one before, and otherwise 0. */
static int step_for(const sw_terminal *terminal, sw_key key)
{
    sw_direction way;
    if (sw_key_direction(sw_terminal_keys(terminal), key, &way))
        return way == SW_EAST || way == SW_SOUTH ? 1 : -1;
    if (key == SW_KEY_WHEEL_UP)
        return -1;
    return key == SW_KEY_ENTER || key == ' ' || key == SW_KEY_CLICK || key == SW_KEY_WHEEL_DOWN;
}

void sw_show_saving_moves(const sw_session *session, const sw_saving_moves *found)
{
    sw_game *start = sw_hindsight_rewind(session->hindsight, found->turns_back);
    showing shown = {session->terminal, found, start, session->camera, 0};
    while (start && shown.frame <= found->count + 1) {
        sw_game *game = game_after(&shown, sw_max(0, shown.frame - 1));
        if (!game)
            break;
        const sw_point cursor = draw_frame(&shown, sw_game_view(game));
        sw_game_free(game);
        draw_banner_and_hints(&shown);
        const sw_key key = sw_terminal_get_key(shown.terminal, cursor);
        if (key == SW_KEY_ESCAPE || key == 'q' || key == SW_KEY_RIGHT_CLICK)
            break;
        shown.frame = sw_max(0, shown.frame + step_for(shown.terminal, key));
    }
    sw_game_free(start);
}
