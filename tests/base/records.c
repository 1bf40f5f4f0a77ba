#include "base/fields.h"
#include "support/scene.h"

/* The sections and entries in one canonical spelling, and then the errors. */
static const char *parsed_bytes(const void *bytes, size_t size)
{
    sw_errors errors = {0};
    sw_text out = sw_text_in(scratch(8192), 8192);
    sw_records *records = sw_records_read((sw_source){"f", bytes, size}, &errors);
    const sw_section *section;
    for (int i = 0; records && (section = sw_records_section(records, i)) != NULL; i++) {
        sw_text_printf(&out, "[%s|%s]", section->type, section->name);
        for (int e = 0; e < section->entry_count; e++)
            sw_text_printf(&out, "%d:%s=%s;", section->entries[e].line, section->entries[e].key,
                           section->entries[e].value);
    }
    for (int i = 0; i < errors.count; i++)
        sw_text_add(&out, errors.lines[i]);
    sw_records_free(records);
    return out.bytes;
}

static const char *parsed(const char *text)
{
    return parsed_bytes(text, strlen(text));
}

#define CLEAN "[room|Café]2:say=Hi there;"

TEST(a_file_as_people_save_it_reads_as_the_clean_one)
{
    static const char *const variants[] = {
        "[room Café]\nsay = Hi there\n",
        "[room Café]\r\nsay = Hi there\r\n",
        "[room Café]\rsay = Hi there\r",
        "\xef\xbb\xbf[room Café]\nsay=Hi there",
        "  [ room\tCafé ]  # note\n\tsay\t=\tHi there  \n\n; done\n",
        "[room \"Café\"]\nsay = 'Hi there'\n",
        "[room Caf\xe9]\nsay =\xa0Hi there\n",
    };
    for (int i = 0; i < SW_COUNT(variants); i++)
        assert_string_equal(parsed(variants[i]), CLEAN);
}

TEST(utf16_reads_in_either_order_with_or_without_a_mark)
{
    static const char latin[] = "[room Caf\xe9]\r\nsay = Hi there\r\n";
    for (int form = 0; form < 4; form++) {
        const int low = form % 2;
        unsigned char bytes[2 * sizeof latin] = {0};
        bytes[low] = 0xff;
        bytes[!low] = 0xfe;
        for (size_t i = 0; latin[i]; i++)
            bytes[2 + 2 * i + (size_t)low] = (unsigned char)latin[i];
        const size_t skipped = form < 2 ? 0 : 2;
        assert_string_equal(parsed_bytes(bytes + skipped, sizeof bytes - skipped), CLEAN);
    }
}

TEST(a_value_keeps_its_hashes_and_inner_quotes)
{
    assert_string_equal(parsed("[a]\nrow = #.=;#"), "[a|]2:row=#.=;#;");
    assert_string_equal(parsed("[a]\ns = \"Yes,\" she said, \"now\""),
                        "[a|]2:s=\"Yes,\" she said, \"now\";");
}

TEST(a_quoted_string_reads_back_exactly)
{
    sw_text text = sw_text_in(scratch(100), 100);
    sw_write_quoted(&text, " \"a\" 'b' ");
    assert_string_equal(parsed(format("[a]\ns = %s", text.bytes)), "[a|]2:s= \"a\" 'b' ;");
}

TEST(each_mistake_names_its_line_and_cause)
{
    assert_has(parsed("a = b"), "f:1: this line comes before any [section]");
    assert_has(parsed("\n[a\nb = c"), "f:2: this heading lacks its closing ]");
    assert_has(parsed("[a]\n\nwhat"), "f:3: expected 'key = value'");
    assert_has(parsed("[a]\n= b"), "f:2: there is no key");
    assert_has(parsed("[a]\nb = \033[2J"), "f:2: this line holds a control character");
    assert_has(parsed(format("[a]\nb = %05000d", 0)), "f:2: this line is longer");
    assert_has(parsed_bytes(scratch(SW_MAX_FILE_SIZE + 1), SW_MAX_FILE_SIZE + 1),
               "f: the file is larger");
}

TEST(an_error_cannot_carry_an_escape_sequence)
{
    sw_errors errors = {0};
    sw_errors_add(&errors, "a\033[2Jb", 3, "%s", "c\n\xc2\x9b\xff");
    assert_string_equal(errors.lines[0], "a?[2Jb:3: c???");
}

TEST(numbers_do_not_overflow)
{
    uint64_t value;
    assert_true(sw_parse_unsigned("18446744073709551615", &value));
    assert_true(value == UINT64_MAX);
    assert_false(sw_parse_unsigned("18446744073709551616", &value));
    assert_false(sw_parse_unsigned("", &value));
    assert_false(sw_parse_unsigned("-1", &value));
}

TEST(a_full_text_is_cut_between_characters)
{
    char buffer[5];
    sw_text text = sw_text_in(buffer, sizeof buffer);
    sw_text_add(&text, "café");
    assert_string_equal(buffer, "caf");
    assert_true(text.cut);
}

TEST(only_a_mark_set_well_apart_starts_a_comment_after_a_value)
{
    static const char text[] =
        "[s]\na = 5  # five\nb = \"x  ; y\"\nc = Room # 4; #.#\nd = \"q\"  ; why\n";
    sw_errors errors = {0};
    sw_records *records = sw_records_read((sw_source){"f", text, sizeof text - 1}, &errors);
    const sw_section *section = sw_records_section(records, 0);
    assert_string_equal(sw_section_value(section, "a"), "5");
    assert_string_equal(sw_section_value(section, "b"), "x  ; y");
    assert_string_equal(sw_section_value(section, "c"), "Room # 4; #.#");
    assert_string_equal(sw_section_value(section, "d"), "q");
    sw_records_free(records);
}
