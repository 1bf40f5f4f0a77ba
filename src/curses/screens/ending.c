#include "curses/screens/ending.h"

#include "curses/screens/artwork.h"
#include "curses/screens/boxed_menu.h"
#include "curses/screens/ending_text.h"
#include "curses/screens/hindsight.h"
#include "curses/screens/history.h"
#include "curses/screens/next_menu.h"
#include "curses/screens/replay.h"
#include "curses/screens/scores.h"
#include "files/level_summary.h"

/* The box leaves these columns to the palace, whose right half it covers at 80x24. */
enum { LAST_TURNS = 20, PICTURE_COLUMNS = 27 };

/* The palace in the morning if she has won, and otherwise in the dark with the wind still up and
 * her crown left lying. */
static void draw_palace(void *context)
{
    const sw_session *session = context;
    const sw_terminal *terminal = session->terminal;
    const sw_point last = sw_terminal_area(terminal).max;
    const bool won = sw_session_status(session)->fate == SW_WON;
    const sw_sky sky = won ? SW_MORNING : SW_NIGHT;
    const int horizon = last.y - 3;
    const sw_point corner = {(last.x + 1 - SW_MIN_COLUMNS) / 4 - 6, horizon - SW_PALACE_HEIGHT};
    sw_session_backdrop(context); /* for the status, which stays */
    for (int y = 1; y <= last.y; y++)
        sw_write_fill(&(sw_pen){terminal, {0, y}, last.x}, SW_NORMAL, " ");
    sw_draw_sky(terminal, (sw_rect){{0, 1}, {last.x, horizon - 1}}, sky);
    sw_draw_palace(terminal, corner, sky);
    for (int gust = 0; gust < 3 && !won; gust++)
        sw_draw_wind(terminal, (sw_point){corner.x + 7 + 5 * (gust % 2), corner.y - 2 - 2 * gust},
                     9 + 3 * gust);
    if (won)
        sw_draw_garden(terminal, (sw_rect){{0, horizon}, {last.x, last.y - 1}});
    sw_write_over(terminal, (sw_point){corner.x + SW_PALACE_WIDTH / 2 - 1, horizon + 1},
                  won ? SW_BOLD : SW_WARNING, won ? "@" : sw_unicode_or_ascii(terminal, "♕", "+"));
}

static void show_epilogue(sw_session *session)
{
    static const sw_choice choices[] = {{'c', "Curtsey"}, {0}};
    sw_list list = sw_menu_of("The garden", choices, draw_palace, session);
    list.introduction = sw_session_status(session)->epilogue;
    list.min_left = PICTURE_COLUMNS;
    if (*list.introduction)
        sw_list_run(session->terminal, &list);
}

/* The columns and rows that the box is sure to have for text, above its menu. The other rows are
 * the status, the borders and a blank. */
static sw_point room_above(const sw_terminal *terminal, const sw_next_entry *entries)
{
    enum { BORDER_COLUMNS = 5, OTHER_ROWS = 4, WIDEST_TEXT = 56 };
    const sw_point last = sw_terminal_area(terminal).max;
    sw_point room = {sw_min(last.x + 1 - PICTURE_COLUMNS - BORDER_COLUMNS, WIDEST_TEXT),
                     last.y - OTHER_ROWS};
    for (; entries->choice.text; entries++)
        room.y -= entries->offered;
    room.x = sw_max(room.x, 1);
    return room;
}

sw_next_screen sw_show_ending(sw_session *session)
{
    sw_terminal *terminal = session->terminal;
    const sw_autosave *autosave = session->autosave;
    const sw_saving_moves found =
        session->hindsight ? sw_hindsight_search(session->hindsight) : (sw_saving_moves){0};
    enum { EACH_LEVEL = 3 };
    sw_next_entry entries[] = {
        {{'n', "Another run"}, SW_NEXT_NEW_RUN, true},
        {{'e', "Another run, with that edict too"},
         SW_NEXT_HARDER_RUN,
         sw_edict_opened(session).id != NULL},
        {{'w', "See what would have saved her"}, SW_NEXT_TITLE, found.turns_back > 0},
        [EACH_LEVEL] = {{'a', "All the levels"}, SW_NEXT_TITLE, false},
        {{'r', "The same seed again"}, SW_NEXT_SAME_SEED, !terminal->server_mode},
        {{'v', "Watch the last turns"},
         SW_NEXT_TITLE,
         !terminal->screen_reader && !sw_run_is_false_start(&autosave->run)},
        {{'m', "Read the history"}, SW_NEXT_TITLE, true},
        {{'s', "Scores"}, SW_NEXT_SCORES, true},
        {{'t', "Title screen"}, SW_NEXT_TITLE, true},
        {{'q', "Quit"}, SW_NEXT_QUIT, true},
        {.offered = false}};
    char summary[sizeof(sw_level_summary) + 2400];
    sw_list list =
        sw_menu_of(sw_session_status(session)->fate == SW_WON ? "All is calm" : "The end", NULL,
                   draw_palace, session);
    list.introduction = summary;
    list.min_left = PICTURE_COLUMNS;
    list.min_top = 1;
    entries[EACH_LEVEL].offered = sw_write_ending_text(
        session, &found, room_above(terminal, entries), summary, sizeof summary);
    show_epilogue(session);
    for (;;) {
        sw_write_ending_text(session, &found, room_above(terminal, entries), summary,
                             sizeof summary);
        const sw_next_entry chosen = sw_choose_next(terminal, &list, entries);
        if (chosen.choice.key == 'm')
            sw_show_history(session);
        else if (chosen.choice.key == 'a')
            sw_show_text(terminal, "All the levels",
                         sw_summarise_levels(sw_session_view(session)).text);
        else if (chosen.choice.key == 'w')
            sw_show_saving_moves(session, &found);
        else if (chosen.choice.key == 's')
            sw_show_scores(terminal, autosave);
        else if (chosen.choice.key == 'v')
            sw_watch_run(terminal, autosave->slot.state_dir.text, autosave->run.id, LAST_TURNS);
        else
            return chosen.next;
    }
}
