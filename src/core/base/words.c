#include "base/words.h"

#include <string.h>

#include "base/text.h"

static char fold(char letter)
{
    if (letter == ' ' || letter == '_')
        return '-';
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

bool sw_same_word(const char *a, const char *b)
{
    for (; *a == *b || ((*a < 'a' || *b < 'a') && fold(*a) == fold(*b)); a++, b++)
        if (!*a)
            return true;
    return false;
}

unsigned sw_hash_last_part(const char *word)
{
    unsigned hash = 0;
    for (; *word; word++)
        hash = fold(*word) == '-' ? 0 : hash * 31 + (unsigned char)fold(*word);
    return hash;
}

bool sw_parse_unsigned(const char *text, uint64_t *value)
{
    uint64_t total = 0;
    do {
        const unsigned digit = (unsigned)(*text - '0');
        if (!is_digit(*text) || total > (UINT64_MAX - digit) / 10)
            return false;
        total = total * 10 + digit;
    } while (*++text);
    *value = total;
    return true;
}

static bool is_space(char letter)
{
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
}

static const char *skip_spaces(const char *text)
{
    while (is_space(*text))
        text++;
    return text;
}

sw_word sw_take_word(const char **text)
{
    sw_word word;
    sw_text out = sw_text_in(word.text, sizeof word.text);
    const char *start = skip_spaces(*text);
    const size_t length = strcspn(start, " \t\r\n");
    sw_text_add_bytes(&out, start, length);
    *text = skip_spaces(start + length);
    return word;
}

sw_word sw_take_until(const char **text, const char *end)
{
    sw_word word;
    sw_text out = sw_text_in(word.text, sizeof word.text);
    size_t length = (size_t)(end - *text);
    while (length > 0 && (*text)[length - 1] == ' ')
        length--;
    sw_text_add_bytes(&out, *text, length);
    *text = end;
    return word;
}

bool sw_take_number(const char **text, int *number)
{
    const char *at = skip_spaces(*text);
    const int sign = *at == '-' ? -1 : 1;
    at += *at == '-' || *at == '+';
    const size_t digits = strspn(at, "0123456789");
    if (digits == 0 || digits > 9)
        return false;
    for (*number = 0; is_digit(*at); at++)
        *number = *number * 10 + sign * (*at - '0');
    *text = skip_spaces(at);
    return true;
}

bool sw_take_range(const char **text, sw_range *range)
{
    static const char *const joints[] = {"to", "To", "TO", "..", "-", "\xe2\x80\x93"};
    const char *at = *text;
    if (!sw_take_number(&at, &range->low))
        return false;
    range->high = range->low;
    for (int i = 0; i < SW_COUNT(joints); i++) {
        if (strncmp(at, joints[i], strlen(joints[i])) != 0)
            continue;
        at += strlen(joints[i]);
        if (!sw_take_number(&at, &range->high))
            return false;
        break;
    }
    *text = at;
    return true;
}

bool sw_take_pair(const char **text, int *first, int *second)
{
    const char *at = *text;
    if (!sw_take_number(&at, first))
        return false;
    at += *at == ',';
    if (!sw_take_number(&at, second))
        return false;
    *text = at;
    return true;
}

int sw_find_word(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++)
        if (sw_matches(words[i], word))
            return i;
    return -1;
}

sw_word sw_word_as_id(const char *word)
{
    sw_word id;
    sw_text out = sw_text_in(id.text, sizeof id.text);
    sw_text_add(&out, word);
    for (char *letter = id.text; *letter; letter++)
        *letter = fold(*letter);
    return id;
}
