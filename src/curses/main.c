/* From the command line to the title, through runs, and out again. */
#include <time.h>
#include <unistd.h>

#include "curses/options.h"
#include "curses/screens/screens.h"
#include "files/materials.h"

typedef struct program {
    sw_options options;
    sw_materials materials;
    sw_terminal terminal;
    sw_errors errors;
    uint64_t seed; /* of the latest run */
} program;

/* Nine digits at most, so that it can be read out to a friend. */
static uint64_t fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_sec * 2654435761U + (uint64_t)now.tv_nsec + (uint64_t)getpid()) %
           1000000000;
}

static sw_game *start_game(program *p, bool learning)
{
    const sw_source lessons = sw_learning_level();
    const sw_setup setup = {.seed = p->seed,
                            .level = learning ? &lessons : sw_materials_level(&p->materials),
                            .developer = p->options.developer,
                            .practice = learning};
    return sw_game_new(p->materials.content, setup, &p->errors);
}

static sw_next play_game(program *p, bool learning)
{
    sw_session session = {
        .terminal = &p->terminal, .content = p->materials.content, .game = start_game(p, learning)};
    if (!session.game)
        return SW_NEXT_QUIT;
    sw_play(&session);
    const sw_next next = sw_show_ending(&session);
    sw_game_free(session.game);
    if (next == SW_NEXT_SAME_SEED)
        return learning ? SW_NEXT_LEARN : next;
    p->seed = fresh_seed();
    return next;
}

static sw_next first_screen(const sw_options *options)
{
    if (options->learn)
        return SW_NEXT_LEARN;
    return options->new_run || options->seeded || options->level ? SW_NEXT_NEW_RUN : SW_NEXT_TITLE;
}

/* Every file is read and checked first, so that a mistake is reported on a plain terminal. */
static bool prepare(program *p)
{
    if (!sw_materials_load(&p->materials, p->options.data, p->options.level, &p->errors))
        return false;
    if (p->options.level)
        sw_game_free(start_game(p, false));
    return !p->errors.count && sw_terminal_open(&p->terminal, p->options.ascii, &p->errors);
}

int main(int argc, char **argv)
{
    program p = {0};
    sw_exit status;
    if (!sw_read_options(argv + (argc > 0), &p.options, &status))
        return (int)status;
    p.seed = p.options.seeded ? p.options.seed : fresh_seed();
    if (prepare(&p)) {
        for (sw_next next = first_screen(&p.options); next != SW_NEXT_QUIT;)
            next = next == SW_NEXT_TITLE ? sw_show_title(&p.terminal)
                                         : play_game(&p, next == SW_NEXT_LEARN);
        sw_terminal_close(&p.terminal);
    }
    sw_materials_free(&p.materials);
    return (int)(p.errors.count ? sw_complain(SW_GAME, &p.errors, SW_EXIT_FAILURE)
                                : SW_EXIT_SUCCESS);
}
