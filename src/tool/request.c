#include "tool/request.h"

#include <stdio.h>
#include <string.h>

#define BLANKS " \t"

/* Every word that a line may start with, for suggestions. */
static const char *const first_words[] = {
    "north", "east",   "south",   "west",    "step",   "wait", "leap", "descend", "use",
    "drop",  "choose", "buy",     "explore", "travel", "run",  "rest", "look",    "preview",
    "save",  "load",   "abandon", "jump",    "place",  "skip", NULL};

typedef struct word {
    char text[64];
} word;

/* Takes the text up to any of `separators`, and steps past those. */
static word take_word(const char **text, const char *separators)
{
    word taken;
    const size_t length = strcspn(*text, separators);
    snprintf(taken.text, sizeof taken.text, "%.*s",
             (int)(length < sizeof taken.text ? length : sizeof taken.text - 1), *text);
    *text += length + strspn(*text + length, separators);
    return taken;
}

static bool take_coordinate(const char **text, int limit, int *coordinate)
{
    uint64_t number;
    if (!sw_parse_unsigned(take_word(text, BLANKS ",").text, &number) || number >= (uint64_t)limit)
        return false;
    *coordinate = (int)number;
    return true;
}

static bool read_look(const char *text, sw_request *request, sw_errors *errors)
{
    request->type = *text ? SW_REQUEST_LOOK_AT : SW_REQUEST_LOOK;
    return !*text ||
           (take_coordinate(&text, SW_MAX_WIDTH, &request->at.x) &&
            take_coordinate(&text, SW_MAX_HEIGHT, &request->at.y) && !*text) ||
           sw_errors_add(errors, NULL, 0,
                         "look takes nothing, or an X from 0 to %d and a Y from 0 to %d",
                         SW_MAX_WIDTH - 1, SW_MAX_HEIGHT - 1);
}

static bool read_name(const char *text, sw_request *request, sw_errors *errors)
{
    const word name = take_word(&text, BLANKS);
    if (!sw_check_save_name(name.text, errors))
        return false;
    memcpy(request->name, name.text, strlen(name.text) + 1);
    return !*text || sw_errors_add(errors, NULL, 0, "'%.60s' makes no sense after the name", text);
}

/* The library suggests only among its own commands, so an unknown word is reported here. */
static bool read_command(const sw_content *content, const char *text, word first,
                         sw_request *request, sw_errors *errors)
{
    sw_errors why = {0};
    if (sw_command_parse(content, text, &request->command, &why))
        return true;
    if (!*first.text || sw_same_word(first.text, sw_nearest_word(first_words, first.text)))
        return sw_errors_add(errors, NULL, 0, "%s", why.lines[0]);
    return sw_errors_add(errors, NULL, 0, "unknown command '%.60s'; %s", first.text,
                         sw_suggest(first_words, first.text).text);
}

bool sw_request_parse(const sw_content *content, const char *text, sw_request *request,
                      sw_errors *errors)
{
    const int errors_before = errors->count;
    const char *rest = text + strspn(text, BLANKS);
    const word first = take_word(&rest, BLANKS);
    const bool saves = sw_same_word(first.text, "save");
    *request = (sw_request){0};
    if (sw_same_word(first.text, "look"))
        return read_look(rest, request, errors);
    if (sw_same_word(first.text, "skip")) {
        request->type = SW_REQUEST_SKIP;
        return !*rest || sw_errors_add(errors, NULL, 0, "'%.60s' makes no sense after skip", rest);
    }
    if (saves || sw_same_word(first.text, "load")) {
        request->type = saves ? SW_REQUEST_SAVE : SW_REQUEST_LOAD;
        return read_name(rest, request, errors);
    }
    if (sw_same_word(first.text, "preview")) {
        request->type = SW_REQUEST_PREVIEW;
        if (sw_goal_parse(rest, &request->goal, &(sw_errors){0}))
            return sw_errors_add(errors, NULL, 0,
                                 "preview takes one move, and '%.60s' may take many turns", rest);
        return sw_command_parse(content, rest, &request->command, errors);
    }
    if (sw_goal_parse(text, &request->goal, errors)) {
        request->type = SW_REQUEST_JOURNEY;
        return true;
    }
    return errors->count == errors_before && read_command(content, text, first, request, errors);
}
