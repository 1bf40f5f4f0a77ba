#include "curses/screens/hindsight.h"

#include <stdio.h>

#include "curses/panes/last_row.h"
#include "curses/panes/preview.h"
#include "curses/terminal/speech.h"
#include "curses/words/moves.h"
#include "files/text.h"

/* Frame 0 is the turn on which she went wrong. Each move then has a frame, and the last frame is
 * where they leave her. */
typedef struct viewer {
    sw_terminal *terminal;
    const sw_saving_moves *found;
    const sw_game *start;
    sw_camera camera;
    int frame;
} viewer;

/* The caller frees it. NULL if there is no memory. */
static sw_game *game_after(const viewer *v, int moves)
{
    sw_game *game = sw_game_copy(v->start);
    for (int i = 0; game && i < moves; i++)
        sw_game_submit(game, v->found->moves[i]);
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

static sw_spoken_text describe_start(const viewer *v)
{
    const sw_saving_moves *found = v->found;
    sw_game *game = game_after(v, 0);
    sw_spoken_text words = {""};
    sw_add_spoken(&words, "Here your move was: %s.\nThese would have saved you: ",
                  name_move(sw_game_view(v->start), found->instead_of).text);
    for (int i = 0; game && i < found->count; i++) {
        sw_add_spoken(&words, "%s%s", name_move(sw_game_view(game), found->moves[i]).text,
                      i + 1 < found->count ? "; " : ".");
        sw_game_submit(game, found->moves[i]);
    }
    sw_game_free(game);
    return words;
}

static sw_point draw_panes(viewer *v, const sw_view *view, const char *title, const char *text)
{
    return sw_draw_panes(
        v->terminal, view, &v->camera,
        (sw_pane_options){.focus = sw_view_status(view)->at, .title = title, .text = text});
}

static sw_point draw_move(viewer *v, const sw_view *view)
{
    const sw_terminal *terminal = v->terminal;
    const sw_command move = v->found->moves[v->frame - 1];
    sw_preview preview;
    char title[512];
    snprintf(title, sizeof title, "Move %d of %d: %.400s", v->frame, v->found->count,
             name_move(view, move).text);
    if (move.type == SW_COMMAND_DESCEND)
        return draw_panes(v, view, title, "You take the way down, and nothing follows.");
    sw_view_preview(view, move, &preview);
    sw_preview_text words = sw_describe_preview(view, &preview, terminal->screen_reader);
    if (!terminal->screen_reader)
        sw_append(words.text, sizeof words.text, "%s", sw_preview_legend(terminal));
    sw_point cursor = draw_panes(v, view, title, words.text);
    sw_point her;
    sw_draw_preview(terminal, view, &v->camera, &preview);
    if (sw_camera_cell(&v->camera, preview.forecast.at, &her))
        cursor = her;
    return cursor;
}

static sw_point draw_frame(viewer *v, const sw_view *view)
{
    const sw_status *status = sw_view_status(view);
    char words[120];
    if (v->frame == 0) {
        snprintf(words, sizeof words, "%d turn%s before the end", v->found->turns_back,
                 sw_plural_s(v->found->turns_back));
        return draw_panes(v, view, words, describe_start(v).text);
    }
    if (v->frame <= v->found->count)
        return draw_move(v, view);
    snprintf(
        words, sizeof words,
        "You would have seen turn %d, with %d Health. None of those moves needed luck to survive.",
        status->turn, status->body.health);
    return draw_panes(v, view, "Alive", words);
}

static void draw_banner_and_hints(const viewer *v)
{
    const sw_style style = {.colour = SW_VIOLET, .bold = true, .reverse = true};
    sw_pen pen = sw_pen_in(v->terminal, v->camera.area, -1);
    sw_write(&pen, style, " HINDSIGHT: what might have been");
    sw_write_fill(&pen, style, " ");
    sw_draw_hints(v->terminal, "Enter|or click: next|arrows|back and forth|Esc|leave");
    if (v->frame == 0)
        sw_speak(v->terminal,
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
    viewer v = {session->terminal, found, start, session->camera, 0};
    while (start && v.frame <= found->count + 1) {
        sw_game *game = game_after(&v, sw_max(0, v.frame - 1));
        if (!game)
            break;
        const sw_point cursor = draw_frame(&v, sw_game_view(game));
        sw_game_free(game);
        draw_banner_and_hints(&v);
        const sw_key key = sw_terminal_get_key(v.terminal, cursor);
        if (key == SW_KEY_ESCAPE || key == 'q' || key == SW_KEY_RIGHT_CLICK)
            break;
        v.frame = sw_max(0, v.frame + step_for(v.terminal, key));
    }
    sw_game_free(start);
}
