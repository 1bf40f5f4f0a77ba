#include "curses/screens/help.h"

#include <stdio.h>

#define INTRODUCTION                                                                          \
    "Go down to the last level. Walk into things to attack, open, search or pull them. Most " \
    "monsters keep three paces off and back away from you: drive them into corners, spikes, " \
    "pits and one another's marks. The forecast says what each move would cost, "             \
    "and the preview, or a click on its row, draws one on the map. From depth 2, "            \
    "spend Favour at the dressmaker on regalia that set one another off. The title screen "   \
    "has four princesses, who each herd in their own way."

/* The symbols that the frontend chooses, and the commonest of the built-in data's. The look command
 * explains the rest. */
static const struct {
    const char *unicode, *ascii;
    sw_colour colour;
    bool marked;
    const char *meaning;
} legend[] = {
    {"", "", SW_PLAIN, false, ""},
    {"@", "@", SW_PLAIN, false, "You. Look at anything else to learn about it"},
    {"p3", "p3", SW_YELLOW, false, "A monster and its count, which a flinch holds. At 0 it marks"},
    {"p!", "p!", SW_YELLOW, false, "Its marks are laid, and go off after your next move"},
    {"×p", "xp", SW_YELLOW, true, "A mark on the floor, and whose it is"},
    {"↔h", "}h", SW_CYAN, true, "A carried mark. It moves with its monster before it goes off"},
    {"×↔", "x}", SW_VIOLET, true, "Several marks on one tile, each in its monster's colour"},
    {"@X", "@X", SW_RED, true, "You, on several floor marks"},
    {"@⇔", "@{", SW_RED, true, "You, on several carried marks"},
    {"@↮", "@]", SW_RED, true, "You, on marks of both sorts"},
    {"", "", SW_PLAIN, false, "One shape always leaves you a way out. Several may not"},
    {"s<", "s<", SW_PINK, false, "A monster that is cornered"},
    {"s*", "s*", SW_PINK, false, "One that is angry"},
    {"sZ", "sZ", SW_PINK, false, "One that is stunned, and loses its next move"},
    {"sz", "sz", SW_PINK, false, "One that is peaceful until it is hurt"},
    {"W↻", "Wc", SW_ORANGE, false, "One that circles you clockwise"},
    {"J↺", "Ja", SW_PINK, false, "One that circles you anticlockwise"},
    {"D♡", "D)", SW_PINK, false, "One that is on your side"},
    {"s•", "s$", SW_PINK, false, "One that stands on a key or loot"},
    {"**", "**", SW_PINK, false, "One has just died here"},
    {"▵▵", "^,", SW_BROWN, false, "Spikes that are down. They hurt you, but not monsters"},
    {"◭◭", "^~", SW_YELLOW, false, "Spikes about to rise"},
    {"▲▲", "^^", SW_RED, false, "Spikes that are up"},
    {"▁▁", "^.", SW_GREY, false, "Spikes that a lever holds down"},
    {"◖◗", "OO", SW_BLUE, false, "A pit"},
    {"⇒2", ">2", SW_CYAN, false, "A vent, and the turns until it blows along the arrows"},
    {"↻2", "(2", SW_GREEN, false, "A turntable's hub, and the turns until its rim goes round"},
    {"·▾", ".;", SW_YELLOW, false, "A chandelier's shadow. It falls when its rope is trodden on"},
    {"·◇", ".'", SW_GREY, false, "Beside a mirror, where a monster reverses your step"},
    {"∷!", ":!", SW_RED, false, "Ground about to catch fire, or to be fallen on"},
    {"◎a", "{a", SW_PINK, false, "A chute, which comes out at the one with the same letter"},
    {"/", "/", SW_CYAN, false, "A lever, which is \\ once pulled"},
    {"+", "+", SW_BROWN, false, "A door, which is ' once open"},
    {">", ">", SW_VIOLET, false, "The way down, which is ># while barred"},
    {"=", "=", SW_YELLOW, false, "A locked chest; =! is open with loot inside, and =_ empty"},
    {"&✦", "&;", SW_YELLOW, false, "Furniture with something in it"},
    {")", ")", SW_CYAN, false, "A tool"},
    {"[", "[", SW_PINK, false, "Regalia. One's effect can set off another: they combine"},
    {"$", "$", SW_PINK, false, "The dressmaker, who sells those, and improves them, for Favour"},
    {"?", "?", SW_GREY, false, "Developer mode: an announcer's proxy"},
    {"::", "::", SW_GREEN, false, "Developer mode: a primary link; .. is a secondary one"},
};

/* The last two are for developers. */
enum { SIGNS = sizeof legend / sizeof *legend, DEVELOPER_SIGNS = 2 };

static const struct {
    const char *word, *meaning;
} glossary[] = {
    {"", ""},
    {"Favour", "Money and score. Kills by hazards and marks earn it, and the blade does not. A "
               "cleared room pays if you were brisk, were unhurt, or kept its stakes."},
    {"Stake", "Something in a fight that can be lost, such as a vase. The forecast warns you."},
    {"Wind", "A level's time limit. When it runs out you stop healing, and then comes the gale."},
    {"Household", "A family of monsters, such as the Guard. Each level has one, and a way down "
                  "says which lives below."},
    {"Title", "One extra rule for one monster: a Gliding page flinches three tiles. Look at it to "
              "read the rule."},
    {"Decree", "One changed rule, while you are in its room."},
    {"Errand", "What must be done to unbar the ways down. The announcement of their room says "
               "how, and the history keeps it."},
    {"Officer", "A boss who bars the ways down. Only one thing in his room can hurt him, and his "
                "Health is how often you must use it."},
    {"Edict", "A harder rule for a whole run. Each win unlocks the next."},
};

/* The introduction and a gap are items, so that they scroll away. */
enum { INTRODUCTION_ROWS = 2 };

/* The movement keys come last in the menu, but first here. */
static void describe_key(const sw_terminal *terminal, int row, sw_list_item *item)
{
    const int action = row >= SW_ACTION_UNDO ? row : (row + SW_ACTION_NORTH) % SW_ACTION_UNDO;
    const sw_keys *keys = &sw_terminal_keys(terminal)->keys[action];
    snprintf(item->label, sizeof item->label, "%.40s",
             keys->count ? sw_format_keys(keys, sw_key_name).text : "(no key)");
    snprintf(item->text, sizeof item->text, "%s", sw_key_actions[action].help);
}

static void describe_word(int row, sw_list_item *item)
{
    snprintf(item->label, sizeof item->label, "%s", glossary[row].word);
    snprintf(item->text, sizeof item->text, "%s", glossary[row].meaning);
}

static void describe_sign(const sw_terminal *terminal, int row, sw_list_item *item)
{
    const sw_colour colour = legend[row].colour;
    item->sign =
        sw_map_cell_of(sw_unicode_or_ascii(terminal, legend[row].unicode, legend[row].ascii),
                       sw_on(SW_BOLD_IN(colour), legend[row].marked ? SW_TINT(colour) : SW_GROUND));
    snprintf(item->text, sizeof item->text, "%s", legend[row].meaning);
}

static bool help_item(const void *context, int index, sw_list_item *item)
{
    const sw_session *session = context;
    const sw_terminal *terminal = session->terminal;
    const bool developer = session->game && sw_session_status(session)->developer;
    const int signs = terminal->screen_reader ? 0 : SIGNS - DEVELOPER_SIGNS * !developer;
    const int first_word = INTRODUCTION_ROWS + (int)sw_key_actions_end(developer);
    const int first_sign = first_word + (int)(sizeof glossary / sizeof *glossary);
    item->wide = index < INTRODUCTION_ROWS;
    if (index < INTRODUCTION_ROWS)
        snprintf(item->text, sizeof item->text, "%s", index ? "" : INTRODUCTION);
    else if (index < first_word)
        describe_key(terminal, index - INTRODUCTION_ROWS, item);
    else if (index < first_sign)
        describe_word(index - first_word, item);
    else if (index < first_sign + signs)
        describe_sign(terminal, index - first_sign, item);
    return index < first_sign + signs;
}

void sw_show_help(sw_session *session)
{
    sw_list list = {.title = "Help", .source = help_item, .context = session};
    sw_list_run(session->terminal, &list);
}
