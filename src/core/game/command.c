/* Commands as words, for scripts and journals. */
#include "softwind/command.h"

#include "base/grid.h"
#include "content/content.h"
#include "softwind/journey.h"

/* sw_command_format writes a step as its direction alone. */
static const char *const command_names[] = {
    [SW_COMMAND_WAIT] = "wait",       [SW_COMMAND_STEP] = "step",
    [SW_COMMAND_DESCEND] = "descend", [SW_COMMAND_USE] = "use",
    [SW_COMMAND_ABANDON] = "abandon", [SW_COMMAND_JUMP] = "jump",
    [SW_COMMAND_PLACE] = "place",     [SW_COMMAND_LEAP] = "leap",
    [SW_COMMAND_DROP] = "drop",       [SW_COMMAND_CHOOSE] = "choose",
    [SW_COMMAND_BUY] = "buy",         NULL,
};

/* An item's name may have several words, so it runs up to the target's X Y or the end of the text.
 * Only an aimed item that is being used takes a target. */
static bool read_item(const char **text, sw_command *command, const sw_reading *reading)
{
    const char *end = *text;
    for (const char *rest = end; *end && !sw_take_pair(&rest, &command->at.x, &command->at.y);
         rest = end)
        sw_take_word(&end);
    command->kind = sw_expect_kind(reading, SW_CLASS_BIT(SW_LOOT), sw_take_until(text, end).text);
    command->at = (sw_point){0, 0};
    if (!command->kind || command->type != SW_COMMAND_USE || !sw_kind_is_aimed(command->kind))
        return command->kind != NULL;
    return sw_take_pair(text, &command->at.x, &command->at.y) ||
           sw_reject(reading, "use %s needs the X Y of its target", command->kind->id.text);
}

static bool read_direction(const char **text, sw_direction *way, const sw_reading *reading)
{
    const int direction =
        sw_expect_word(reading, "direction", sw_direction_names, sw_take_word(text).text);
    *way = (sw_direction)sw_max(0, direction);
    return direction >= 0;
}

static bool read_placing(const char **text, sw_command *command, const sw_reading *reading)
{
    const int class_ = sw_expect_class(reading, sw_take_word(text).text);
    if (class_ < 0)
        return false;
    command->kind = sw_expect_kind(reading, SW_CLASS_BIT(class_), sw_take_word(text).text);
    return command->kind && (sw_take_pair(text, &command->at.x, &command->at.y) ||
                             sw_reject(reading, "place needs a class, a kind and X Y"));
}

static bool read_arguments(const char **text, sw_command *command, const sw_reading *reading)
{
    switch (command->type) {
    case SW_COMMAND_STEP:
    case SW_COMMAND_LEAP:
        return read_direction(text, &command->direction, reading);
    case SW_COMMAND_USE:
    case SW_COMMAND_DROP:
    case SW_COMMAND_CHOOSE:
    case SW_COMMAND_BUY:
        return read_item(text, command, reading);
    case SW_COMMAND_JUMP:
        return sw_take_number(text, &command->depth) || sw_reject(reading, "jump needs a depth");
    case SW_COMMAND_PLACE:
        return read_placing(text, command, reading);
    default:
        return true;
    }
}

static bool read_type(const char **text, sw_command *command, const sw_reading *reading)
{
    const char *start = *text;
    const sw_word word = sw_take_word(text);
    int type = sw_find_word(command_names, word.text);
    if (sw_find_word(sw_direction_names, word.text) >= 0) {
        type = SW_COMMAND_STEP;
        *text = start;
    }
    command->type = (sw_command_type)sw_max(0, type);
    if (type >= 0)
        return true;
    sw_guess guess = sw_guess_among(command_names, word.text);
    for (const char *const *name = sw_direction_names; *name; name++)
        sw_guess_consider(&guess, *name);
    return sw_reject_unknown(reading, "command", guess);
}

bool sw_command_parse(const sw_content *content, const char *text, sw_command *command,
                      sw_errors *errors)
{
    const sw_reading reading = {.errors = errors, .context = content};
    *command = (sw_command){.confirmed = true};
    return read_type(&text, command, &reading) && read_arguments(&text, command, &reading) &&
           (!*text || sw_reject(&reading, "'%.60s' makes no sense after the command", text));
}

bool sw_goal_parse(const char *text, sw_goal *goal, sw_errors *errors)
{
    static const char *const names[] = {"explore", "travel", "rest", "run", NULL};
    static const sw_errand errands[] = {SW_EXPLORE, SW_TO_WAY_DOWN, SW_REST, SW_RUN};
    const int found = sw_find_word(names, sw_take_word(&text).text);
    if (found < 0)
        return false;
    *goal = (sw_goal){.errand = errands[found]};
    if (goal->errand == SW_RUN &&
        !read_direction(&text, &goal->direction, &(sw_reading){.errors = errors}))
        return false;
    if (goal->errand == SW_TO_WAY_DOWN && sw_take_pair(&text, &goal->to.x, &goal->to.y))
        goal->errand = SW_TRAVEL;
    return !*text ||
           sw_errors_add(errors, NULL, 0, "'%.60s' makes no sense after %s", text, names[found]);
}

sw_command_text sw_command_format(sw_command command)
{
    sw_command_text words;
    sw_text out = sw_text_in(words.text, sizeof words.text);
    sw_text_add(&out, command.type == SW_COMMAND_STEP ? sw_direction_name(command.direction)
                                                      : command_names[command.type]);
    if (command.type == SW_COMMAND_USE && sw_kind_is_aimed(command.kind))
        sw_text_printf(&out, " %s %d %d", command.kind->id.text, command.at.x, command.at.y);
    else if (command.type == SW_COMMAND_USE || command.type == SW_COMMAND_DROP ||
             command.type == SW_COMMAND_CHOOSE || command.type == SW_COMMAND_BUY)
        sw_text_printf(&out, " %s", command.kind->id.text);
    else if (command.type == SW_COMMAND_LEAP)
        sw_text_printf(&out, " %s", sw_direction_name(command.direction));
    else if (command.type == SW_COMMAND_JUMP)
        sw_text_printf(&out, " %d", command.depth);
    else if (command.type == SW_COMMAND_PLACE)
        sw_text_printf(&out, " %s %s %d %d", sw_class_name(command.kind->class_),
                       command.kind->id.text, command.at.x, command.at.y);
    return words;
}
