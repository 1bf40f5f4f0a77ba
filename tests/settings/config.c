#include "settings/config.h"

#include <unistd.h>

#include "recording/themes.h"
#include "support/shell.h"

static sw_settings settings;
static sw_errors config_errors;

static void read_bytes(const char *bytes, size_t size)
{
    config_errors = (sw_errors){0};
    sw_settings_init(&settings);
    sw_config_read(&settings, (sw_source){"config", bytes, size}, &config_errors);
}

static void read_config(const char *text)
{
    read_bytes(text, strlen(text));
}

static const char *keys_of(sw_key_action action)
{
    return format("%s", sw_format_keys(&settings.keymap.keys[action], sw_key_name).text);
}

static size_t as_utf16(char *out, const char *text)
{
    size_t size = 0;
    for (const char *next = format("\xef\xbb\xbf%s", text); *next;) {
        const uint32_t character = sw_next_character(&next);
        out[size++] = (char)(character & 0xff);
        out[size++] = (char)(character >> 8);
    }
    return size;
}

TEST(a_file_as_people_save_it_reads_as_the_clean_one)
{
    static const char *const files[] = {
        "[display]\nlean = yes\ntheme = colour-blind\n[keys]\nrest = é Home\n",
        "\xef\xbb\xbf[display]\r\nlean = on\r\ntheme = Color_Blind\r\n[keys]\r\nrest = é, home",
        " [ DISPLAY ] \n\tLean\t=\t'TRUE' \nTheme=\"colour blind\";\n[Keys]\nREST=\"é\",'Home'",
        "[display]\rlean = 1 # slow\rtheme = colourblind\r[keys]\rrest = \xe9,HOME # near\r"};
    for (int i = 0; i <= SW_COUNT(files); i++) {
        char wide[400];
        if (i < SW_COUNT(files))
            read_config(files[i]);
        else
            read_bytes(wide, as_utf16(wide, files[0]));
        assert_string_equal(config_errors.lines[0], "");
        assert_int_equal(settings.values[SW_LEAN], true);
        assert_int_equal(settings.values[SW_THEME], SW_COLOUR_BLIND);
        assert_string_equal(keys_of(SW_ACTION_REST), "é Home");
    }
}

TEST(a_mistake_has_its_line_and_the_nearest_word_and_costs_no_other_line)
{
    static const char *const cases[][2] = {
        {"[dispaly]\nascii = yes", "config:1: unknown section 'dispaly'; the nearest is 'display'"},
        {"[display]\nascii = yse", "config:2: ascii cannot be 'yse'; the nearest is 'yes'"},
        {"[keys]\nnroth = w", "config:2: unknown setting 'nroth'; the nearest is 'north'"},
        {"[keys]\nnorth = Hom", "config:2: unknown key 'Hom'; the nearest is 'Home'"},
        {"[keys]\nascii = yes", "config:2: 'ascii' belongs under [display]"},
        {"[keys]\nnorth =", "config:2: the key is missing; for no key, write 'none'"},
        {"[keys]\nnorth = ^Z",
         "config:2: Ctrl-Z does the same on every screen, and cannot be rebound"},
        {"[keys]\nnorth = i", "config:2: north takes i, which leaves 'pack' with no key"},
        {"[keys]\nrest = z\nwait = z", "config:3: wait takes z, which leaves 'rest' with no key"},
        {"[player]\nname =", "config:2: a name cannot be blank"}};
    for (int i = 0; i < SW_COUNT(cases); i++) {
        read_config(format("%s\n[display]\nlean = yes\n", cases[i][0]));
        assert_string_equal(config_errors.lines[0], cases[i][1]);
        assert_int_equal(config_errors.count, 1);
        assert_true(settings.values[SW_LEAN]);
    }
}

TEST(a_rebinding_takes_the_key_and_two_commands_can_swap)
{
    read_config("[keys]\nnorth = Space\npack = x\nlook = i\nrest = none\nhelp = #\nmap = ,\n");
    assert_int_equal(config_errors.count, 0);
    assert_string_equal(keys_of(SW_ACTION_NORTH), "Space Up 8");
    assert_string_equal(keys_of(SW_ACTION_WAIT), ". 5");
    assert_string_equal(format("%s%s%s%s", keys_of(SW_ACTION_PACK), keys_of(SW_ACTION_REST),
                               keys_of(SW_ACTION_HELP), keys_of(SW_ACTION_MAP)),
                        "x#,");
    assert_int_equal(sw_action_for_key(&settings.keymap, 'k'), SW_NO_ACTION);
}

TEST(a_file_that_uses_the_key_of_a_newer_command_keeps_it_unreported)
{
    read_config("[keys]\nhelp = F1\n");
    assert_int_equal(config_errors.count, 0);
    assert_int_equal(sw_action_for_key(&settings.keymap, SW_KEY_F1), SW_ACTION_HELP);
    assert_string_equal(keys_of(SW_ACTION_TOOL_1), "");
    assert_string_equal(keys_of(SW_ACTION_TOOL_2), "F2");
    read_config("[keys]\nhelp = F4\n");
    assert_int_equal(config_errors.count, 0);
    assert_string_equal(keys_of(SW_ACTION_TOOL_4), "");
    read_config("[keys]\npreset = wasd\nrest = z\n");
    assert_int_equal(config_errors.count, 0);
    assert_string_equal(keys_of(SW_ACTION_DROP), "p");
    read_config("[keys]\ntool-1 = z\nhelp = z\n");
    assert_has(config_errors.lines[0], "leaves 'tool-1' with no key");
}

TEST(in_every_preset_every_command_has_a_key)
{
    for (sw_preset preset = 0; preset <= SW_WASD_KEYS; preset++) {
        sw_settings_init(&settings);
        sw_settings_set(&settings, SW_PRESET, (int)preset);
        for (sw_key_action action = 0; action < SW_KEY_ACTIONS; action++) {
            const sw_key_action_row *row = &sw_key_actions[action];
            assert_has(keys_of(action),
                       preset == SW_WASD_KEYS && row->wasd ? row->wasd : row->keys);
        }
    }
}

TEST(any_key_that_is_stored_reads_back)
{
    const char *path = in_folder("new/config");
    for (sw_key key = 1; key < SW_KEY_CLICK; key = key == SW_KEY_BACKSPACE ? SW_KEY_UP : key + 1) {
        if (sw_key_is_reserved(key) || key == '\n' || key == 28)
            continue;
        assert_true(sw_config_store(path, "keys", "rest", sw_key_config_name(key).text));
        read_config(read_text(path));
        assert_int_equal(sw_action_for_key(&settings.keymap, key), SW_ACTION_REST);
        assert_int_equal(count_in(read_text(path), "\n"), 2);
    }
}

TEST(storing_keeps_line_ends_tabs_wrong_lines_and_a_link)
{
    write_text("real", "#\tmine\r\n[Display]\r\n\tASCII=no ; why\r\nnonsense\r\n[player]");
    assert_int_equal(symlink("real", in_folder("link")), 0);
    assert_true(sw_config_store(in_folder("link"), "display", "ascii", "yes"));
    assert_true(sw_config_store(in_folder("link"), "display", "lean", "yes"));
    assert_true(sw_config_store(in_folder("link"), "keys", "rest", "z"));
    assert_string_equal(read_text(in_folder("real")),
                        "#\tmine\r\n[Display]\r\n\tASCII=yes ; why\r\nlean = yes\r\nnonsense\r\n"
                        "[player]\r\n\r\n[keys]\r\nrest = z\r\n");
}

TEST(storing_keeps_the_files_mode_and_a_link_that_leads_to_no_file_yet)
{
    run("mkdir dotfiles; ln -s dotfiles/config link");
    assert_true(sw_config_store(in_folder("link"), "display", "ascii", "yes"));
    assert_has(read_text(in_folder("dotfiles/config")), "ascii = yes");
    run("chmod 644 link");
    assert_true(sw_config_store(in_folder("link"), "display", "lean", "yes"));
    assert_has(run("test -L link && ls -lL link").out, "-rw-r--r--");
}

TEST(the_printed_settings_read_back_as_the_same)
{
    write_text("a", "[player]\nname = Zoë \"Z\"  # me\n[keys]\npreset = wasd\nsave = Hash\nrest = "
                    "none\n[display]\nmouse = off\n");
    const outcome printed = run("softwind --config a --settings | tee b");
    assert_has(printed.out, "\nsave = Hash Ctrl-C ");
    assert_string_equal(run("softwind --config b --settings").out, printed.out);
}
