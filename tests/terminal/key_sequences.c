/* The bytes that each terminal sends, decoded without a game. */
#include <unistd.h>

#include "curses/terminal/keyboard.h"
#include "support/shell.h"

/* The names of the keys in these bytes, each followed by a space. */
static const char *decoded(const char *bytes)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], bytes, strlen(bytes)), strlen(bytes));
    dup2(ends[0], STDIN_FILENO);
    close(ends[0]);
    close(ends[1]);
    const char *names = "";
    for (sw_keyboard keyboard = {0}; !keyboard.ended;) {
        const sw_key key = sw_read_key(&keyboard);
        assert_in_range(key, SW_KEY_NONE, SW_KEY_WHEEL_DOWN);
        if (key != SW_KEY_NONE)
            names = format("%s%s ", names, sw_key_name(key).text);
    }
    return names;
}

TEST(every_key_that_terminfo_lists_is_the_key_pressed)
{
    static const char *const types[] = {"xterm",  "linux",         "rxvt", "rxvt-unicode", "putty",
                                        "screen", "tmux-256color", "vte",  "konsole"};
    for (int i = 0; i < SW_COUNT(types); i++) {
        require(format("infocmp %s", types[i]));
        const outcome keys =
            run(format("for key in kcuu1 kcud1 kcub1 kcuf1 khome kend kpp knp kich1 kdch1 kcbt kf1 "
                       "kf2 kf3 kf4 kf5 kf6 kf7 kf8 kf9 kf10 kf11 kf12; do tput -T %s $key; done",
                       types[i]));
        assert_string_equal(decoded(keys.out),
                            "Up Down Left Right Home End PageUp PageDown Insert Delete Shift-Tab "
                            "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 ");
    }
}

TEST(in_rxvt_shift_runs_and_ctrl_does_not)
{
    assert_string_equal(decoded("\033[a\033[b\033[c\033[d"),
                        "Shift-Up Shift-Down Shift-Right Shift-Left ");
    assert_string_equal(decoded("\033Oa\033Ob\033Oc\033Od"), "Up Down Right Left ");
    assert_string_equal(decoded("\033[7$\033[8^\033[5@\033[11^\033[34~"),
                        "Home End PageUp F1 F20 ");
}

TEST(the_number_pad_and_the_older_modifiers_work_in_application_mode)
{
    assert_string_equal(decoded("\033Ok\033Om\033On\033Op\033Oy\033OM"), "+ - . 0 9 Enter ");
    assert_string_equal(decoded("\033O2A\033O1;2B\033O5C"), "Shift-Up Shift-Down Right ");
}

TEST(xterms_modify_other_keys_gives_the_key_pressed)
{
    assert_string_equal(decoded("\033[27;5;99~\033[27;5;122~\033[27;6;76~\033[27;5;91~"),
                        "Ctrl-C Ctrl-Z Ctrl-L Escape ");
    assert_string_equal(decoded("\033[27;2;83~\033[27;2;63~\033[27;2;9~\033[27;5;13~\033[62;2u"),
                        "S ? Shift-Tab Enter > ");
    assert_string_equal(decoded("\033[27;3;108~\033[27;5;46~\033[27;5;52~"), "");
}

TEST(kittys_protocol_gives_the_key_pressed)
{
    assert_string_equal(decoded("\033[27u\033[99;5u\033[99;133u\033[1089::99;5u\033[13u\033[9;2u"),
                        "Escape Ctrl-C Ctrl-C Ctrl-C Enter Shift-Tab ");
    assert_string_equal(decoded("\033[108u\033[108;2u\033[108;65u\033[46:62;2u\033[47;2;63u"),
                        "l L L > ? ");
    assert_string_equal(decoded("\033[1094u\033[57403;129u\033[57414u\033[57417;2u\033[57427~"),
                        "ц 4 Enter Shift-Left 5 ");
    assert_string_equal(decoded("\033[1;130A\033[1;1:2B\033[P\033[13~\033[57376u"),
                        "Shift-Up Down F1 F3 F13 ");
}

TEST(a_release_a_bare_modifier_a_reply_or_a_doubtful_key_is_nothing)
{
    assert_string_equal(decoded("\033[108;1:3u\033[1;1:3A\033[57441;2u\033[?1u\033[108;3u\033[46;2u"
                                "\033[99999999999u\033[12;40R\033[u\033[1;2;3;4;5:6:7:8:9x."),
                        ". ");
}

TEST(no_sequence_leaks_its_bytes_or_takes_the_next_key)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(300, 10000)) {
        sw_random random = {seed};
        const char *bytes = sw_roll(&random, 0, 1) ? "\033[1" : "\033O";
        for (int length = sw_roll(&random, 0, 16); length > 0; length--)
            bytes = format("%s%c", bytes, "0123456789;;::"[sw_roll(&random, 0, 13)]);
        const char *names = decoded(format("%s%c§", bytes, "u~ACPac^x"[sw_roll(&random, 0, 8)]));
        assert_in_range(count_in(names, " "), 1, 2);
        assert_has(names, "§ ");
    }
}
