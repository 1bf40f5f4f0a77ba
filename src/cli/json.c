#include "cli/json.h"

#include <inttypes.h>
#include <stdio.h>

#include "softwind/records.h"

/* Escapes more than JSON requires, since these characters can confuse a terminal or a program that
 * splits lines. */
static bool needs_escape(uint32_t character)
{
    return character < ' ' || (character >= 0x7f && character < 0xa0) || character == 0x2028 ||
           character == 0x2029 || character == 0xfffd;
}

static void put_string(const char *text)
{
    putchar_unlocked('"');
    while (*text) {
        const char *start = text;
        if (*text >= ' ' && *text <= '~' && *text != '"' && *text != '\\') {
            putchar_unlocked(*text++); /* nearly all text, and a score table has a great deal */
            continue;
        }
        const uint32_t character = sw_next_character(&text);
        if (character == '"' || character == '\\')
            putchar_unlocked('\\');
        if (needs_escape(character))
            printf("\\u%04" PRIx32, character);
        else
            fwrite(start, 1, (size_t)(text - start), stdout);
    }
    putchar_unlocked('"');
}

static void start_value(sw_json *json, const char *key)
{
    if (json->needs_comma)
        putchar_unlocked(',');
    json->needs_comma = true;
    if (key) {
        put_string(key);
        putchar_unlocked(':');
    }
}

void sw_json_open(sw_json *json, const char *key, char bracket)
{
    start_value(json, key);
    putchar_unlocked(bracket);
    json->needs_comma = false;
}

void sw_json_close(sw_json *json, char bracket)
{
    putchar_unlocked(bracket);
    json->needs_comma = true;
}

void sw_json_string(sw_json *json, const char *key, const char *value)
{
    start_value(json, key);
    put_string(value);
}

void sw_json_number(sw_json *json, const char *key, int value)
{
    start_value(json, key);
    printf("%d", value);
}

void sw_json_unsigned(sw_json *json, const char *key, uint64_t value)
{
    start_value(json, key);
    printf("%" PRIu64, value);
}

void sw_json_flag(sw_json *json, const char *key, bool value)
{
    start_value(json, key);
    fputs(value ? "true" : "false", stdout);
}

void sw_json_seed(sw_json *json, uint64_t seed)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, seed);
    sw_json_unsigned(json, "seed", seed);
    sw_json_string(json, "seed_text", digits);
}
