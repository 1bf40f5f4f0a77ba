#include "curses/screens/lessons.h"

#include <stdio.h>

#include "curses/screens/history.h"
#include "curses/screens/play.h"

typedef struct key_namer {
    const sw_terminal *terminal;
    char name[80];
} key_namer;

static const char *name_key(const char *id, void *context)
{
    key_namer *namer = context;
    const sw_key_action action = sw_key_action_named(id);
    if (action == SW_NO_ACTION)
        return NULL;
    const sw_key_text key = sw_first_key(sw_terminal_keys(namer->terminal), action);
    if (*key.text)
        snprintf(namer->name, sizeof namer->name, "%.60s", key.text);
    else
        snprintf(namer->name, sizeof namer->name, "the menu's \"%s\"", sw_key_actions[action].help);
    return namer->name;
}

static void count_task(const sw_event *event, void *count)
{
    (void)event;
    ++*(int *)count;
}

static sw_next_screen show_report(sw_session *session, int tasks)
{
    static const sw_next_entry entries[] = {{{'n', "On to the real thing"}, SW_NEXT_NEW_RUN, true},
                                            {{'p', "Practise with etudes"}, SW_NEXT_ETUDES, true},
                                            {{'r', "The lessons again"}, SW_NEXT_LEARN, true},
                                            {{'m', "Read the history"}, SW_NEXT_TITLE, true},
                                            {{'t', "Title screen"}, SW_NEXT_TITLE, true},
                                            {{'q', "Quit"}, SW_NEXT_QUIT, true},
                                            {.offered = false}};
    const bool finished = sw_session_status(session)->fate == SW_WON;
    char report[200];
    snprintf(report, sizeof report, "%s\nLessons passed: %d. Skipped: %d.",
             !finished                  ? "School is out."
             : session->lessons_skipped ? "Her Highness has attended most of her education."
                                        : "Her Highness's education is complete.",
             tasks - session->lessons_skipped, session->lessons_skipped);
    sw_list list = sw_menu_of("School report", NULL, sw_session_backdrop, session);
    list.introduction = report;
    for (;;) {
        const sw_next_entry chosen = sw_choose_next(session->terminal, &list, entries);
        if (chosen.choice.key != 'm')
            return chosen.next;
        sw_show_history(session);
    }
}

sw_next_screen sw_give_lessons(sw_terminal *terminal, const sw_content *content, sw_setup setup,
                               const char *config_warning, sw_errors *errors)
{
    const sw_source lessons = sw_learning_level();
    key_namer namer = {terminal, ""};
    sw_session session;
    int tasks = 0;
    sw_game *game = sw_game_new(content,
                                (sw_setup){.seed = setup.seed,
                                           .level = &lessons,
                                           .developer = setup.developer,
                                           .practice = true,
                                           .wording = {terminal->screen_reader, name_key, &namer}},
                                errors);
    if (!game)
        return SW_NEXT_QUIT;
    sw_session_open(&session, terminal, content, game);
    sw_game_subscribe(game, SW_EVENT_TASK_DONE, count_task, &tasks);
    session.config_warning = config_warning;
    sw_play(&session);
    const sw_next_screen next = sw_session_status(&session)->fate == SW_PLAYING
                                    ? SW_NEXT_TITLE
                                    : show_report(&session, tasks);
    sw_game_free(game);
    return next;
}
