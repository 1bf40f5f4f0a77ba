/* The recording of a whole win, drawn by the game's own panes. */
#include <locale.h>

#include "bots/bot.h"
#include "curses/panes/hit_animation.h"
#include "curses/panes/layout.h"
#include "recording/recorder.h"
#include "support/scene.h"
#include "support/shell.h"

/* Returns the size of the file. */
static size_t record_run(sw_terminal *terminal, uint64_t seed)
{
    sw_game *game = start((sw_setup){.seed = seed});
    sw_bot *bot = hire(SW_CAREFUL, seed);
    sw_hit_animation *animation = scratch(sizeof *animation);
    sw_recorder recorder = {0};
    sw_camera camera = {0};
    sw_game_subscribe(game, SW_EVENT_ANY, sw_hit_animation_listen, animation);
    sw_recorder_start(&recorder, sw_recording_path(in_folder(""), format("%d", (int)seed)));
    for (int64_t time = 1000; status()->fate == SW_PLAYING; time += 700) {
        *animation = (sw_hit_animation){0};
        sw_game_submit(game, sw_bot_choose(bot, view()));
        const sw_frame_info info = {.turn = status()->turn, .depth = status()->depth};
        const int frames = sw_hit_animation_frames(animation, view());
        for (int frame = 0; frame < frames; frame++) {
            const int early = (frames - frame) * sw_frame_milliseconds(frames);
            sw_draw_panes(terminal, view(), &camera, (sw_pane_options){.focus = status()->at});
            sw_hit_animation_draw(animation, frame, terminal, view(), &camera);
            sw_record(&recorder, &terminal->picture, info, time - early);
        }
        terminal->picture.cursor =
            sw_draw_panes(terminal, view(), &camera, (sw_pane_options){.focus = status()->at});
        sw_record(&recorder, &terminal->picture, info, time);
        assert_int_equal(recorder.error, 0);
    }
    const size_t size = recorder.size;
    sw_recorder_stop(&recorder);
    return size;
}

TEST(a_win_takes_under_two_megabytes)
{
    sw_settings settings;
    sw_terminal terminal = {&settings, .display.palette.depth = SW_DIRECT_COLOURS, .unicode = true};
    size_t size = 0;
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        terminal.unicode = false;
    with_data("[player princess]\nhealth = 999\n"); /* so that a quick bot can win */
    sw_settings_init(&settings);
    assert_true(sw_picture_reset(&terminal.picture, (sw_point){80, 24}));
    at_end(free, terminal.picture.cells);
    for (uint64_t seed = 1; !size || status()->fate != SW_WON; seed++) {
        assert_in_range(seed, 1, 40);
        size = record_run(&terminal, seed);
    }
    print_message("%d turns: %zu bytes\n", status()->turn, size);
    assert_in_range(size, 100000, 2000000);
}
