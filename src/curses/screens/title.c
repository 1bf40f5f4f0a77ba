#include "curses/screens/title.h"

#include <stdio.h>
#include <string.h>

#include "curses/screens/artwork.h"
#include "curses/screens/book.h"
#include "curses/screens/boxed_menu.h"
#include "curses/screens/edicts.h"
#include "curses/screens/help.h"
#include "curses/screens/next_menu.h"
#include "curses/screens/options.h"
#include "curses/screens/princesses.h"
#include "files/profile_runs.h"
#include "files/text.h"
#include "softwind/version.h"

/* The picture is laid out for 80x24, and centred on a larger screen. */
enum { NAME_TOP = 1, WORDS_TOP = 6, MENU_TOP = 9, MENU_LEFT = 42, HORIZON = 21 };

static sw_point margins(const sw_terminal *terminal)
{
    const sw_point size = terminal->picture.size;
    return (sw_point){(size.x - SW_MIN_COLUMNS) / 2, (size.y - SW_MIN_ROWS) * 2 / 3};
}

/* The space on each side keeps a star from reading as a full stop. */
static void write_centred(const sw_terminal *terminal, int row, sw_style style, const char *text)
{
    char spaced[SW_MIN_COLUMNS + 1];
    snprintf(spaced, sizeof spaced, " %s ", text);
    const int left = (terminal->picture.size.x - sw_columns(terminal, spaced)) / 2;
    sw_write_over(terminal, (sw_point){left, row}, style, spaced);
}

typedef struct banner {
    sw_terminal *terminal;
    int depths;
    char mods[SW_MIN_COLUMNS]; /* ", with the mod NAME", or "" */
} banner;

/* Only the top mod's folder is named, since a whole stack would not fit. */
static void name_mods(char *text, size_t size, const sw_mod_stack *mods)
{
    const int count = sw_mod_stack_count(mods);
    sw_path top = {""};
    *text = '\0';
    for (const char *rest = mods->text; *rest;)
        if (!sw_mod_stack_next(&rest, &top))
            return;
    const char *slash = strrchr(top.text, '/');
    const char *name = slash ? slash + 1 : top.text;
    if (count > 1)
        snprintf(text, size, ", with %d mods, the last of them %.30s", count, name);
    else if (count)
        snprintf(text, size, ", with the mod %.45s", name);
    sw_make_printable(text);
}

static void draw_banner(void *context)
{
    const banner *b = context;
    const sw_terminal *terminal = b->terminal;
    char version[sizeof b->mods + sizeof "Softwind " SW_VERSION];
    snprintf(version, sizeof version, "Softwind " SW_VERSION "%s", b->mods);
    const sw_point at = margins(terminal);
    const sw_point last = sw_terminal_area(terminal).max;
    sw_draw_sky(terminal, (sw_rect){{0, 0}, {last.x, at.y + HORIZON - 1}}, SW_DUSK);
    sw_draw_palace(terminal, (sw_point){at.x + 2, at.y + HORIZON - SW_PALACE_HEIGHT}, SW_DUSK);
    sw_draw_wind(terminal, (sw_point){at.x + 1, at.y + 4}, 8);
    sw_draw_wind(terminal, (sw_point){at.x + 69, at.y + 3}, 8);
    sw_draw_wind(terminal, (sw_point){at.x + 28, at.y + 10}, 11);
    sw_draw_name(terminal, at.y + NAME_TOP);
    write_centred(terminal, at.y + WORDS_TOP, SW_NORMAL,
                  b->depths == 10 ? "A wind blows from under the palace, ten levels down."
                                  : "A wind blows from under the palace.");
    write_centred(terminal, at.y + WORDS_TOP + 1, SW_NORMAL,
                  "Her Highness is going to have a word with it.");
    sw_write_over(terminal, (sw_point){at.x + 2, last.y - 1}, *b->mods ? SW_NORMAL : SW_FAINT,
                  version);
}

/* Shows the help or the options, after which the title screen returns. False for any other key. */
static bool show_side_screen(banner *b, sw_key key)
{
    if (key == '?')
        sw_show_help(&(sw_session){.terminal = b->terminal});
    else if (key == 'o')
        sw_show_options(b->terminal, draw_banner, b);
    return key == '?' || key == 'o';
}

static void name_new_run(char *text, size_t size, const sw_kind *princess, int edicts)
{
    if (edicts)
        snprintf(text, size, "New run: %.60s, %d edict%s", sw_kind_name(princess, 1), edicts,
                 sw_plural_s(edicts));
    else
        snprintf(text, size, "New run as the %.60s", sw_kind_name(princess, 1));
}

/* Each trouble is told once. One that stops the profile from being saved is told again on exit. */
static void report_on_profile(sw_terminal *terminal, sw_profile_store *store)
{
    char text[sizeof store->error + 100];
    snprintf(text, sizeof text, "The profile cannot be kept: %s. Its files are left as they are.",
             store->error);
    if (*store->damage || store->unreadable)
        sw_show_text(terminal, "The profile", *store->damage ? store->damage : text);
    *store->damage = '\0';
    store->unreadable = false;
}

sw_next_screen sw_show_title(sw_terminal *terminal, const sw_autosave *autosave,
                             const sw_assets *assets, sw_profile_store *store,
                             const sw_kind **princess, int *edicts)
{
    const sw_content *content = assets->content;
    const sw_status *run = autosave->run.game ? sw_run_status(&autosave->run) : NULL;
    char resume[64] = "";
    char new_run[100] = "";
    if (run && *autosave->run.assets->origin.mods.text)
        snprintf(resume, sizeof resume, "Resume with mods at depth %d", run->depth);
    else if (run)
        snprintf(resume, sizeof resume, "Resume at depth %d, turn %d", run->depth, run->turn);
    const sw_next_entry entries[] = {
        {{'r', resume}, SW_NEXT_PLAY, run && run->fate == SW_PLAYING},
        {{'n', new_run}, SW_NEXT_NEW_RUN, true},
        {{'p', "Choose another princess"}, SW_NEXT_TITLE, sw_nth_princess(content, 1) != NULL},
        {{'c', "Choose edicts"}, SW_NEXT_TITLE, true},
        {{'d', "Today's dungeon"}, SW_NEXT_DAILY, true},
        {{'t', "Learn to play (ten minutes)"}, SW_NEXT_LEARN, true},
        {{'e', "Etudes: small puzzles"}, SW_NEXT_ETUDES, true},
        {{'b', "Book, feats and record"}, SW_NEXT_TITLE, true},
        {{'s', "Scores and recordings"}, SW_NEXT_SCORES, true},
        {{'w', "Watch a game being played"}, SW_NEXT_WATCH, terminal->server_mode},
        {{'o', "Options"}, SW_NEXT_TITLE, true},
        {{'?', "Help"}, SW_NEXT_TITLE, true},
        {{'q', "Quit"}, SW_NEXT_QUIT, true},
        {.offered = false}};
    banner b = {terminal, sw_content_depths(content), ""};
    name_mods(b.mods, sizeof b.mods, &assets->origin.mods);
    char spoken[sizeof b.mods + sizeof "Softwind"];
    snprintf(spoken, sizeof spoken, "Softwind%s", b.mods);
    sw_list list = sw_menu_of(terminal->screen_reader ? spoken : "", NULL, draw_banner, &b);
    list.min_top =
        margins(terminal).y + MENU_TOP - terminal->server_mode; /* which has an entry more */
    list.min_left = MENU_LEFT;
    sw_profile_add_run(store, &autosave->slot, &autosave->run);
    sw_profile_add_feats_of_wins(store, content);
    const sw_profile *profile = sw_stored_profile(store);
    report_on_profile(terminal, store);
    for (;;) {
        name_new_run(new_run, sizeof new_run, *princess, *edicts);
        const sw_next_entry chosen = sw_choose_next(terminal, &list, entries);
        const sw_key key = chosen.choice.key;
        if (key == 'p')
            *princess = sw_choose_princess(terminal, content, *princess);
        else if (key == 'c')
            *edicts = sw_choose_edicts(terminal, content, profile, *edicts);
        else if (key == 'b')
            sw_show_book_contents(terminal, content, profile);
        else if (!show_side_screen(&b, key))
            return chosen.next;
        if (key == 'p' || key == 'c')
            list.selected = entries[0].offered; /* so that Enter starts her run */
    }
}
